# House rules for the guided defence. The enemy comes at two walls with no ram, the defenders begin
# spread all round, and help is sure. The game is short, and the courtyard decides it.
forces:
  attacker:
    berserk: {men: 9}
    huscarl: {men: 18}
    viking: {men: 30}
    archer: {men: 9}

relief: {after_turns: 8, arrives_on: 1}
plunder: {wall: 5}
victory: {par: 50}

deployments:
  attacker:
    ladders_and_ram: {title: Two walls, at_gate: 0, baskets: 0}
  defender:
    face_them: {title: Spread out, faces_enemy: false, reserve: 1/10, gatehouse: 0}
