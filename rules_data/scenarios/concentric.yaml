format: 1
title: Walls Within Walls
description: >-
  A castle by the sea, with one ring of walls inside another. The outer ring is too long to man, and
  the wealth is behind the inner. The defender must choose when to fall back, and the attacker must
  storm twice.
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
  relief: {after_turns: 8}
  victory: {handicap: 0}
