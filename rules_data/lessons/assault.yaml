# House rules for the guided assault. The armies are smaller, help comes later, and the courtyard
# is enough to beat par, so that the game is short and a beginner wins it.
forces:
  attacker:
    berserk: {men: 7}
    huscarl: {men: 13}
    viking: {men: 26}
    archer: {men: 14}
  defender:
    knight: {men: 2}
    spearman: {men: 3}
    militia: {men: 10}
    archer: {men: 5}

relief: {after_turns: 12}
plunder: {for_garrison: null, portable: 0, wall: 5}
victory: {par: 45}

deployments:
  attacker:
    ladders_and_ram: {title: Ladders and ram, sides: 1, at_gate: 1/2, baskets: 18}
  defender:
    face_them: {keep: 1/15}
