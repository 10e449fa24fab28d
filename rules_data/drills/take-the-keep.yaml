# The last act of an assault: a door, a room and a stair, each letting few through at a time.
format: 1
order: 6
title: Take the keep
briefing: >-
  The courtyard is yours, and the last of the garrison have barred the keep. Its door and its
  stair let only a few through in a turn, so send your best men first.
scenario: assault
side: attacker
turns: 6
goal: {says: Take the keep, measure: keeps_taken, reach: 1}

rules:
  morale: []
  options: {relief: false}
  plunder: {total: 0}  # Only the keep counts.

position:
  earth: 50
  broken: [gate]
  attacker:
    - {at: courtyard, men: {viking: 8}, ram: true}
    - {at: courtyard, men: {berserk: 3, huscarl: 5, archer: 3}}
  defender:
    - {at: keep, men: {knight: 1, spearman: 2, militia: 1}}
    - {at: keep roof, men: {archer: 2}}
