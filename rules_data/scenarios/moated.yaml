format: 1
title: The Castle in the Mere
description: >-
  Its walls rise out of deep water, so there are only two ways in. The front bridge lies behind a
  barbican and ends at a second gate. The back one ends in a bog, under a short wall and a postern.
ruleset: assault
map: ../../maps/moated.tmx
order: 5
rules:
  forces:
    attacker:
      berserk: {men: 6}
      huscarl: {men: 14}
      viking: {men: 28}
      archer: {men: 18}
    defender:
      knight: {men: 3}
      spearman: {men: 5}
      militia: {men: 8}
      archer: {men: 8}
  ladders: {pool: 6}
  plunder: {wall: 3, ward: 110, portable: 1/2, for_garrison: null}
  ram: {gate: 22, keep: 28}
  relief: {after_turns: 10, arrives_on: 5}
  victory: {handicap: -58}
