# A drill is a set position with a goal. README.md lists every key.
format: 1
order: 1
title: Cross the moat
briefing: >-
  Your men line the north moat under the garrison's bows. The brave cross more often than the
  rest, and an archer who shoots cannot cross at all that turn: pick your archers and hold
  their fire.
scenario: assault  # Its map and rules.
side: attacker     # The player's. The recruit takes the other, unless `opponent` names another.
turns: 3

# Goals are judged at the end of each turn.
goal: {says: "Get {count} men over the moat", measure: men_across, reach: 16}

# The points for a win. These are also the figures for a drill that gives none.
score: {goal: 500, turn_to_spare: 100, man_left: 10, enemy_slain: 10}

rules:        # Changes, as in house rules.
  morale: []  # So small a band would run after a few losses.
  plunder: {total: 0}  # Only the goal counts.

# The men listed are the whole of each army.
position:
  attacker:
    - {at: north moat edge, men: {berserk: 2, huscarl: 5, viking: 7, archer: 10}}
  defender:
    - {at: north wall, men: {archer: 2, militia: 2}}
    - {at: north-east tower roof, men: {archer: 1}}
    - {at: keep, men: {spearman: 1}}
