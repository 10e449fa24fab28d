# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: Hold every wall
description: Shares his men round all the walls and never ducks. A feint draws nobody.
ruleset: assault

defender:
  carriers: 0     # Nobody is spared to carry stores.
  slits: 0        # Nor to stand at a slit.
  walls: all          # Every wall keeps its share. `threatened` would go to meet the enemy.
  crouches: never     # Always ready with a rock, and always a mark for arrows.
  gate: 1/7           # The share that blocks the gate passage when the gate is about to fall.
  keep_in_danger: 0   # The share that falls back to the keep when the ram may get there.
  sallies_at: 100     # The men to one that he needs to fight for the courtyard: so he never does.
  shoots: nearest     # `gear` would pick out basket men and the ram's crew.
