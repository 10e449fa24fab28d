# Most of the garrison begins where it is of no use.
format: 1
order: 6
title: Hold the wall
briefing: >-
  Vikings are at the east moat, and the wall is all but bare. Fill every crenel, with your best
  men where the ladders will come. After that, stand still: a man who moves drops no rock.
scenario: assault
side: defender
turns: 4
goal: {says: "Let fewer than {count} Vikings inside", measure: men_inside, keep_below: 4}

rules:
  morale: []

position:
  attacker:
    - {at: east moat edge, men: {berserk: 2, huscarl: 5, viking: 10, archer: 3}}
  defender:
    - {at: east wall, men: {militia: 2}}
    - {at: courtyard, men: {knight: 1, spearman: 3, militia: 4, archer: 2}}
    - {at: keep, men: {militia: 1}}
