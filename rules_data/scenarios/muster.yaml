format: 1
title: Build and Besiege
description: >-
  The defender buys a castle, lays it out on a bare hill and garrisons it with what is left.
  The attacker looks it over and buys an army to take it.
ruleset: works
map: ../../maps/broad-hill.tmx
other_maps:
  - {title: The small hill, path: ../../maps/hill.tmx}
order: 21
rules:
  options: {muster: true}
  plunder: {total: 200, for_garrison: null, tower: 5, keep: 30}
  victory: {par: 107}
  relief: {after_turns: 9}
  ruin: {collapse: scramble}
  siegecraft: {bombardment: 3}
