# The ram begins with the smallest crew that can lift it.
format: 1
order: 4
title: Break the gate
briefing: >-
  The moat is filled, but four men will never break the gate in time. Pick everyone at the ram
  and man it in full, then bring friends along to take the places of those who are shot.
scenario: assault
side: attacker
turns: 4
goal: {says: Break the gate, measure: gates_open, reach: 1}

rules:
  morale: []
  plunder: {total: 0}
  ladders: {pool: 0}  # No way round.

position:
  earth: 50  # The moat is filled.
  attacker:
    - {at: moat edge at the gate, men: {viking: 4}, ram: true}
    - {at: moat edge at the gate, men: {huscarl: 2, viking: 7}}
    - {at: south moat edge, men: {archer: 5}}
  defender:
    - {at: gatehouse roof, men: {archer: 4, militia: 3}}
    - {at: south-west tower roof, men: {archer: 1}}
    - {at: south-east tower roof, men: {archer: 1}}
    - {at: keep, men: {spearman: 1}}
