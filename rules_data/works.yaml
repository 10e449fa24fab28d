# The numbers that engines, cards and a bought castle add to the castle assault.
# The rule book (F1 in the game) says how they are used. "Ruling" marks those that this game
# adds to the tabletop rules.
#
# This file is laid over assault.yaml and damage_charts.yaml, and house rules may change any key
# of the three. The forces set here are those of the `engines` scenario.

# Ruling. A man has `toughness` 3, `initiative` 3 and one of `wounds` unless it says otherwise.
# `cost` is his price at a muster, and `most` the most that one army may buy. `traits` are any of
# large, colossal, cavalry and stupid. `blow` is what he does to masonry.
forces:
  attacker:
    berserk: {men: 6, toughness: 4, initiative: 4, cost: 16, most: 12}
    huscarl: {men: 12, cost: 10}
    viking: {men: 24, cost: 6}
    archer: {men: 14, cost: 6}
    horseman:
      {title: horseman, figure: viking_horseman, men: 0, melee: 3, morale: 5, traits: [cavalry],
       cost: 11, most: 10}
    troll:
      {title: troll, figure: troll, men: 0, melee: 4, morale: 6, toughness: 5, initiative: 2,
       wounds: 2, traits: [large, stupid], blow: {strength: 7}, cost: 40, most: 4}
    giant:
      {title: giant, figure: giant, men: 0, melee: 5, morale: 7, toughness: 6, initiative: 2,
       wounds: 10, traits: [colossal, stupid], blow: {strength: 12}, cost: 170, most: 1}
    engineer: {title: engineer, figure: viking_engineer, men: 0, melee: 0}
  defender:
    knight: {toughness: 4, initiative: 4, cost: 22, most: 6}
    spearman: {cost: 11}
    militia: {cost: 7}
    archer: {cost: 11}
    horseman:
      {title: horseman, figure: horseman, men: 0, melee: 3, morale: 6, traits: [cavalry],
       cost: 16, most: 6}
    engineer: {title: engineer, figure: garrison_engineer, men: 0, melee: 0}

options:
  ground: false      # The charts do not know marsh from meadow, or timber from stone.
  metal_gate: false  # Every gate is of metal.
  muster: false      # Each side buys its army, in place of the set forces.

unit: 10  # Ruling: the most men in a unit.

# Ruling. `hits_on` is the least roll that hits, and `men_hit` how many men a stone hits. One with
# `bolt` shoots bolts in place of stones, and one that `carries` men is a siege tower.
engines:
  catapult:
    {title: catapult, figure: catapult, cost: 40, crew: 2, toughness: 7, wounds: 2,
     hits_on: 3, blow: {strength: 7}}
  great_catapult:
    {title: great catapult, figure: great_catapult, cost: 60, crew: 3, toughness: 8, wounds: 2,
     hits_on: 3, blow: {strength: 8}}
  trebuchet:
    {title: trebuchet, figure: trebuchet, cost: 60, crew: 3, toughness: 8, wounds: 3,
     hits_on: 4, blow: {strength: 9}}
  great_trebuchet:
    {title: great trebuchet, figure: great_trebuchet, cost: 80, crew: 4, toughness: 9, wounds: 3,
     hits_on: 4, blow: {strength: 10}, men_hit: 2}
  scorpion:
    {title: scorpion, figure: scorpion, cost: 55, crew: 2, toughness: 6, wounds: 2,
     hits_on: 4, blow: {strength: 6, wounds: d3}, bolt: true}
  siege_tower:
    {title: siege tower, figure: siege_tower, cost: 75, crew: 4, toughness: 8, wounds: 3,
     carries: 10}

# Where forces are set: each side's engines, and how many cards it keeps of its deal.
train:
  attacker: {engines: {great_trebuchet: 1, trebuchet: 1, great_catapult: 1, siege_tower: 1}, cards: 2}
  defender: {engines: {catapult: 1, scorpion: 1}, cards: 3}

siegecraft:  # Ruling, but for `tower_wrecked`.
  bombardment: 4       # Rounds in which only engines shoot, before turn 1. Up to 4.
  crewman: engineer    # The troop that comes with an engine.
  short_handed: -1     # To hit, once any of the crew is dead.
  blind: -2            # To hit, for the attacker's stones at anything inside the walls.
  bridge: 3            # How many crenels a siege tower's bridge spans.
  tower_baskets: 20    # How many men with baskets set up beside a siege tower.
  tower_wrecked: {count: 3, strength: 6}  # The hits on the unit aboard.
  ram_strength: 6      # Of its blow at a gate.
  ram_heavier_with: [7, 10]  # The crews at which that is 1 more.
  colossal_sweep: {count: 2, strength: 6}  # A giant's blow at the men on a wall.

ruin:
  collapse: crush       # Or scramble: what becomes of the men on a wall that falls.
  silenced_on: 4        # Or more, for a severely shaken unit.
  rampart_strength: 4   # Of the hits from a falling rampart.
  fall_strength: 5      # Of the hit on each man of a part that collapses,
  nearby_strength: 3    # and on men near it.
  topples_on: 4         # Ruling: or more, for a falling tower to strike its neighbour.
  toppling: {strength: 10}  # Ruling: that blow.
  scramble_damage: 3    # Men lost by a unit that cannot get off in time.
  jump_damage: 1        # Men lost by a stranded unit that jumps from a wall,
  tower_jump_damage: 3  # and from a tower.
  section_tiles: 6      # Ruling: a wall of more crenels than this is several sections.
  breach_tiles: 3       # Ruling: the length of a breach.
  breach_width: 6       # Ruling: men who pass through a breach in a turn.
  rubble_width: 12      # Ruling: men who climb onto rubble from one place in a turn.
  obstacle: -1          # Ruling: in melee, for attackers against men who hold rubble.
  high_ground: 1        # Ruling: in melee, for each level above the enemy.

cards:
  pack:  # Ruling.
    tar: {cost: 22, copies: 3}
    reinforce: {cost: 8, copies: 3}
    brace: {cost: 8, copies: 3}
    ladders: {cost: 20, copies: 3}
    battering_ram: {cost: 10, copies: 3}
  hand: 4               # Ruling: the most that a side may hold.
  spare: 2              # Ruling: how many more a side is dealt than it may keep.
  tar: {count: 4, strength: 5}
  tar_courage: -1
  running_hits_on: 4    # Ruling: or more, for the arrow of a reinforcement to count.

# Ruling. A ready list buys its engines and cards, then men in the proportions of `troops`.
muster:
  attacker:
    points: 920
    most_men: 120
    most_engines: 6
    lists:
      siege_train:
        title: Siege train
        engines: {great_trebuchet: 3, trebuchet: 1}
        cards: [ladders]
        troops: {berserk: 1, huscarl: 3, viking: 6, archer: 2}
      storm:
        title: Storming party
        cards: [ladders, ladders, battering_ram]
        troops: {berserk: 1, huscarl: 2, viking: 4, archer: 3}
      towers:
        title: Siege towers
        engines: {siege_tower: 2, scorpion: 1}
        cards: [ladders]
        troops: {berserk: 1, huscarl: 2, viking: 5, archer: 3}
      saga:
        title: Out of the sagas
        troops: {giant: 9, troll: 1, horseman: 2, huscarl: 4, viking: 10, archer: 5}
  defender:
    points: 700         # For the castle and the garrison together.
    most_men: 60
    most_engines: 4
    lists:
      garrison:
        title: Mixed company
        engines: {scorpion: 1}
        cards: [tar, brace]
        troops: {knight: 1, spearman: 2, militia: 4, archer: 3}
      bowmen:
        title: Bows and tar
        cards: [tar, tar, reinforce]
        troops: {knight: 1, spearman: 1, militia: 2, archer: 6}
      battery:
        title: Counter-battery
        engines: {great_catapult: 1, scorpion: 1}
        cards: [brace]
        troops: {horseman: 1, spearman: 3, militia: 4, archer: 2}

# The prices of pieces. Ruling, but for `pieces_per_stair`.
building:
  wall: 8
  tower: 20
  gate: 15
  metal_gate: 30
  keep: 60
  stair: 3
  pieces_per_stair: 3
  quarters: {wall: 2, tower: 4, keep: 6}  # The men that each piece houses. A gate is as a wall.
  kept_for_men: 200     # What a castle must leave of the defender's points.
  standing_castle: null  # A flat price for a castle that the map has already, in place of its pieces'.
  # W is a wall, T a tower, G a gate and M a metal gate, and a square of four K the keep.
  # A small w or t has a stair.
  castles:
    four_towers:
      title: Four towers
      rows: [TwWwT, w...w, W...W, TwGWT]
    great_ward:
      title: Great ward
      rows: [TWwWwWT, W.....W, w..t..w, W.....W, TwWMWwT]
    ringwork:
      title: Ringwork
      rows: [WwWwW, w...w, W...W, WWGWW]
    spur:
      title: The spur
      rows: [..TwT.., TWW.WWT, w.....w, w.....w, TWwGWWT]
    shell_keep:
      title: Bare keep
      rows: [WwWwW, wKK.w, WKK.W, WWGWW]
    donjon:
      title: Stronghold
      rows: [TwWwT, wKK.w, WKK.W, TwGWT]
