# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: Guard the gate
description: Crowds the gatehouse, shoots basket men and blocks the passage. The far walls are thin.
ruleset: assault

defender:
  gatehouse: 1/5       # The share that stands above the gate from the start, with rocks.
  gate: 3/10           # The share that blocks the passage when the gate is about to fall.
  keep: 1/10           # The share that never leaves the keep, where the ram goes next.
  shoots: gear         # Basket men and the ram's crew before any other mark.
