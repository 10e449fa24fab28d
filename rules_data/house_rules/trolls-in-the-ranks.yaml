# Two trolls march with the attackers. They fear nothing, and add 5 to their dice in melee.

format: 1
forces:
  attacker:
    troll: {title: troll, figure: troll, men: 2, melee: 5, morale: 7}
