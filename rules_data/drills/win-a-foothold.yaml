# One wall is held, with a reserve behind it. The others are bare.
format: 1
order: 3
title: Win a foothold
briefing: >-
  The north wall is manned, but one move takes you round to the next. Take most of your men one
  way, and send one party the other to draw defenders off. Those who get up must move on, along the
  walls or down the stair, to make room for the rest.
scenario: assault
side: attacker
turns: 3
goal: {says: "Get {count} men inside", measure: men_inside, reach: 9}

rules:
  morale: []
  plunder: {total: 0}

position:
  attacker:
    - {at: foot of the north wall, men: {berserk: 4, huscarl: 6, viking: 10}}
  defender:
    - {at: north wall, men: {spearman: 1, militia: 5, archer: 1}}
    - {at: courtyard, men: {knight: 1, spearman: 2}}
    - {at: keep, men: {militia: 1}}
