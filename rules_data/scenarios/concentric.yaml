format: 1
title: Walls Within Walls
description: >-
  A castle by the sea, with one ring of walls inside another. The outer ring is too long to man, and
  the wealth is behind the inner. The attacker must storm twice; the defender must choose where
  to stand.
ruleset: assault
map: ../../maps/concentric.tmx
order: 4
rules:
  forces:
    attacker:
      berserk: {men: 10}
      huscarl: {men: 20}
      viking: {men: 44}
      archer: {men: 26}
    defender:
      knight: {men: 4}
      spearman: {men: 9}
      militia: {men: 15}
      archer: {men: 12}
  plunder: {wall: 3, for_garrison: null}
  ram: {keep: 25}
  relief: {after_turns: 11, arrives_on: 4}
  victory: {handicap: -38}
