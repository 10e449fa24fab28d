format: 1
title: The Lake Fortress
description: >-
  Two wards, three gates and more wall than the garrison can man. The ditch guards only the south,
  and the lake only the keep. The attacker picks his ground; the defender must guess, and run.
ruleset: assault
map: ../../maps/fortress.tmx
order: 3
rules:
  forces:
    attacker:
      berserk: {men: 12}
      huscarl: {men: 24}
      viking: {men: 54}
      archer: {men: 30}
    defender:
      knight: {men: 5}
      spearman: {men: 12}
      militia: {men: 15}
      archer: {men: 14}
  ladders: {pool: 16}
  relief: {after_turns: 8}
  plunder: {tower: 16}
  victory: {handicap: 15}
  deployments:
    attacker:
      ladders_and_ram: {sides: 3}
