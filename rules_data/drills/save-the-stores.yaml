# The courtyard cannot be held, so the drill is won by what is no longer in it.
format: 1
order: 9
title: Save the stores
briefing: >-
  The gate is down, and so few cannot hold the courtyard. Pick the men there, press Carry, and
  send them into the towers and the keep. A door passes only four men in a move, so use several.
scenario: assault
side: defender
turns: 5
goal: {says: "Keep the plunder below {count}", measure: plunder, keep_below: 58}

rules:
  morale: []
  options: {relief: false}
  ladders: {pool: 0}
  plunder: {for_garrison: null, wall: 0}
  victory: {par: 57}

position:
  earth: 50
  broken: [gate]
  attacker:
    - {at: moat edge at the gate, men: {berserk: 5, huscarl: 10}}
    - {at: south hill, men: {huscarl: 5, viking: 10}}
  defender:
    - {at: courtyard, men: {militia: 11}}
    - {at: keep, men: {spearman: 1}}
