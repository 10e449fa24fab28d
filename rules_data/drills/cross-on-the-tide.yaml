# Fulford's turns 4 and 5. Harald's rear cannot be over the major ford before it shuts.
format: 1
order: 30
title: Cross on the tide
briefing: >-
  The major ford shuts after this turn, and the minor after the next: whoever is in one then drowns.
  Put your dice on activations. Hurry Harald's front over the major ford now, at the cost of fatigue,
  and send his rear round by the minor. A click on the hill sends a unit by the shortest way.
scenario: fulford
side: attacker
turns: 2
goal: {says: "Get {count} men over the beck", measure: men_across, reach: 30}

rules:
  tides:
    - {major: marsh, minor: open}
    - {major: impassable, minor: marsh}
    - {major: impassable, minor: impassable, high: true}

position:
  warbands:
    harald:
      at: [12, 25]
      units:
        - {troop: bondi, men: 8, at: [9, 25]}
        - {troop: hirdmen, men: 4, at: [15, 27]}
        - {troop: bondi, men: 8, at: [19, 29]}
    tostig:
      at: [29, 27]
      units:
        - {troop: bondi, men: 8, at: [26, 27]}
        - {troop: hirdmen, men: 4, at: [31, 29]}
    morcar:
      at: [14, 8]
      units: [{troop: fyrd, men: 8, at: [10, 8]}]
    edwin:
      at: [21, 8]
      units: [{troop: fyrd, men: 8, at: [25, 8]}]
