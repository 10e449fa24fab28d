# House rules for the guided defence. The enemy comes at two walls with no ram, the defenders begin
# spread all round, and help is sure, so that the game is short and a beginner wins it.
forces:
  attacker:
    berserk: {men: 5}
    huscarl: {men: 12}
    viking: {men: 30}
    archer: {men: 9}
  defender:
    knight: {men: 4}
    spearman: {men: 8}
    militia: {men: 12}
    archer: {men: 6}

relief: {after_turns: 6, arrives_on: 1}

deployments:
  attacker:
    ladders_and_ram: null
    every_wall: null
    the_gate: null
  defender:
    face_them: null
    strong_reserve: null
    all_round: {reserve: 2/15, gatehouse: 0}
