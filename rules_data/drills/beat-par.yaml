# The courtyard and the walls fall short of par, and the keep is too well held.
format: 1
order: 5
title: Beat par
briefing: >-
  The courtyard is yours, but it is not enough. Send a man to each bare wall, and turn the ram on
  the towers with the fewest guards. Then press Leave, by the last turn and with a lead in hand,
  for the garrison will cut down stragglers.
scenario: assault
side: attacker
turns: 5
goal: {says: "Leave with a score of {count}", measure: score_on_leaving, reach: 141}

rules:
  morale: []
  options: {relief: false}
  ladders: {pool: 0}
  plunder: {for_garrison: null, wall: 5}
  victory: {par: 140}

position:
  earth: 50
  broken: [gate]
  attacker:
    - {at: courtyard, men: {viking: 10}, ram: true}
    - {at: courtyard, men: {berserk: 2, huscarl: 4, viking: 6}}
  defender:
    - {at: keep, men: {knight: 3, spearman: 3}}
    - {at: keep roof, men: {archer: 2}}
    - {at: north-east tower, men: {knight: 1, spearman: 2}}
    - {at: north-west tower, men: {spearman: 2, militia: 1}}
    - {at: south-west tower, men: {militia: 1}}
