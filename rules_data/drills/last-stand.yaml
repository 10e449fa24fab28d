# The walls are lost. Only the keep matters.
format: 1
order: 10
title: The last stand
briefing: >-
  The Vikings are about to pour through the gate, and help is on the road. Men left in the
  courtyard will be cut down. Get them into the keep, the best first, for its door is narrow.
scenario: assault
side: defender
turns: 6
goal: {says: Hold the keep, measure: keeps_taken, keep_below: 1}

rules:
  morale: []
  options: {relief: false}
  ladders: {pool: 0}
  plunder: {total: 0}

position:
  earth: 50
  broken: [gate]
  attacker:
    - {at: moat edge at the gate, men: {viking: 10}, ram: true}
    - {at: moat edge at the gate, men: {berserk: 3, huscarl: 2}}
    - {at: south hill, men: {huscarl: 4, viking: 4}}
  defender:
    - {at: courtyard, men: {knight: 1, spearman: 2, militia: 3}}
    - {at: keep, men: {militia: 1}}
