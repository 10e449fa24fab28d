# Fulford's turns 3 to 5. There are too few dice to waste any on abilities.
format: 1
order: 30
title: Cross on the tide
briefing: >-
  The major ford shuts after turn 2 and the minor after turn 3, and whoever is in one then drowns.
  Put every die on activations, and use each warlord's free move. Move a unit twice when it would
  else be caught in the water. A click on the hill sends it by the shortest way.
scenario: fulford
side: attacker
turns: 3
goal: {says: "Get {count} men over the beck", measure: men_across, reach: 44}

rules:
  tides:
    - {major: open, minor: open}
    - {major: marsh, minor: open}
    - {major: impassable, minor: marsh}
    - {major: impassable, minor: impassable, high: true}

position:
  warbands:
    harald:
      at: [10, 31]
      units:
        - {troop: bondi, men: 8, at: [9, 28]}
        - {troop: hirdmen, men: 4, at: [14, 30]}
        - {troop: bondi, men: 8, at: [6, 33]}
    tostig:
      at: [27, 31]
      units:
        - {troop: bondi, men: 8, at: [26, 28]}
        - {troop: hirdmen, men: 4, at: [31, 30]}
        - {troop: bowmen, men: 12, at: [23, 33]}
    morcar:
      at: [15, 8]
    edwin:
      at: [21, 8]
