# Too few baskets are on their way, and the edge before the gate holds only so many men.
format: 1
order: 2
title: Fill the moat
briefing: >-
  The ram needs a causeway, and the baskets on the hill will not make one. Have the men on the
  start line fill more, and keep the edge before the gate clear for them.
scenario: assault
side: attacker
turns: 4
goal: {says: "Bring the earth at the gate to {count}", measure: earth, reach: 50}

rules:
  morale: []
  plunder: {total: 0}
  options: {relief: false}
  ladders: {pool: 0}

position:
  attacker:
    - {at: south hill, men: {viking: 8}, baskets: true}
    - {at: south start line, men: {viking: 10, archer: 4}}
    - {at: south hill, men: {huscarl: 6}, ram: true}
  defender:
    - {at: gatehouse roof, men: {archer: 4}}
    - {at: south-west tower roof, men: {archer: 2}}
    - {at: south-east tower roof, men: {archer: 2}}
    - {at: keep, men: {spearman: 1}}
