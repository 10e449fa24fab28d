# The gate has one blow left in it, and the garrison has one move to get ready.
format: 1
order: 8
title: Meet the broken gate
briefing: >-
  The next blow will burst the gate. Pack the passage behind it with your best men: while it is
  full, the Vikings must fight their way in at a disadvantage. Fill each gap as it opens.
scenario: assault
side: defender
turns: 4
goal: {says: "Let fewer than {count} Vikings past the gate", measure: men_inside, keep_below: 4}

rules:
  morale: []
  plunder: {total: 0}
  ladders: {pool: 0}

position:
  earth: 50
  battered: {gate: 27}
  attacker:
    - {at: foot of the gate, men: {viking: 10}, ram: true}
    - {at: foot of the gate, men: {berserk: 2, huscarl: 3}}
    - {at: moat edge at the gate, men: {berserk: 1, huscarl: 4, viking: 5}}
  defender:
    - {at: courtyard, men: {knight: 2, spearman: 4, militia: 6}}
    - {at: gatehouse roof, men: {archer: 3}}
    - {at: keep, men: {militia: 1}}
