format: 1
title: The Motte and Bailey
description: >-
  A ten-minute raid on a timber fort. The bridge is down, so the ram goes straight to a thin gate;
  but the keep stands on its mound behind a second one, and help is only hours away.
ruleset: assault
map: ../../maps/motte.tmx
order: 2
rules:
  forces:
    attacker:
      berserk: {men: 3}
      huscarl: {men: 7}
      viking: {men: 14}
      archer: {men: 8}
    defender:
      knight: {men: 2}
      spearman: {men: 4}
      militia: {men: 9}
      archer: {men: 6}
  ladders: {pool: 6, per_side: 2}
  ram: {most_crew: 8, gate: 14, keep: 14}
  relief: {after_turns: 6}
  victory: {last_turn: 14, handicap: 5}
  deployments:
    attacker:
      ladders_and_ram: {baskets: 0}
      the_gate: {baskets: 0}
    defender:
      face_them: {keep: 1/16}
      all_round: {keep: 1/16}
