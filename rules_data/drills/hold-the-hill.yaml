# Fulford's last turns. The earls' men are behind and beside the hill, where they score nothing.
format: 1
order: 31
title: Hold the hill
briefing: >-
  The enemy is over the beck, few and tired, but each unit that he gets on the hill scores. So does each of
  yours: bring them all up at once. Sling at his bondi without tiring the slingers, leave dice on Shieldwall for his turn, and
  spend his fatigue when he charges.
scenario: fulford
side: defender
opponent: veteran
turns: 2
goal: {says: "Keep the enemy from the lead", measure: lead, keep_below: 1}

rules:
  tides:
    - {major: impassable, minor: marsh}
    - {major: impassable, minor: impassable, high: true}
    - {major: impassable, minor: impassable, high: true, dark: true}

position:
  warbands:
    harald:
      at: [12, 18]
      units:
        - {troop: bondi, men: 5, at: [9, 17], fatigue: 1}
        - {troop: hirdmen, men: 3, at: [5, 17], fatigue: 1}
    tostig:
      at: [24, 16]
      units:
        - {troop: bondi, men: 5, at: [26, 17], fatigue: 1}
    morcar:
      at: [15, 8]
      units:
        - {troop: fyrd, men: 8, at: [4, 7]}
        - {troop: thegns, men: 4, at: [2, 10]}
    edwin:
      at: [21, 8]
      units:
        - {troop: huscarls, men: 4, at: [33, 10]}
        - {troop: slingers, men: 12, at: [18, 5]}
        - {troop: fyrd, men: 8, at: [31, 7]}
