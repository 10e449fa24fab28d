# The wall is thinly held, but a reserve stands in the courtyard.
format: 1
order: 3
title: Win a foothold
briefing: >-
  You are under the north wall. Set your ladders where nobody stands above them, put a brave man
  in every party, and be quick, for the reserve is on its way up.
scenario: assault
side: attacker
turns: 3
goal: {says: "Get {count} men inside", measure: men_inside, reach: 6}

rules:
  morale: []

position:
  attacker:
    - {at: foot of the north wall, men: {berserk: 4, huscarl: 6, viking: 10}}
  defender:
    - {at: north wall, men: {spearman: 1, militia: 5, archer: 1}}
    - {at: courtyard, men: {knight: 1, spearman: 2}}
    - {at: keep, men: {militia: 1}}
