# Most of the garrison begins where it is of no use.
format: 1
order: 7
title: Hold the wall
briefing: >-
  Vikings are at the east moat, and four crenels are empty. The stair passes four men in a move, so
  send up your best, and fill each gap as it opens. Let the rest stand: a man who moves drops no rock.
scenario: assault
side: defender
turns: 4
goal: {says: "Let fewer than {count} Vikings inside", measure: men_inside, keep_below: 4}

rules:
  morale: []
  plunder: {total: 0}

position:
  attacker:
    - {at: east moat edge, men: {berserk: 2, huscarl: 5, viking: 10, archer: 3}}
  defender:
    - {at: east wall, men: {militia: 3}}
    - {at: courtyard, men: {knight: 1, spearman: 3, militia: 3, archer: 2}}
    - {at: keep, men: {militia: 1}}
