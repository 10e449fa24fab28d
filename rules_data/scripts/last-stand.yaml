# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: Last stand in the keep
description: Shoots from the towers, then gives up the walls. The plunder is yours; the keep is not.
ruleset: assault

defender:
  keep: 1/5          # The share that never leaves the keep.
  slits: 2           # What an archer is worth behind a slit, where 1 is a man on a wall.
  falls_back_at: 3   # With this many attackers inside, everyone runs for the keep.
  gives_ground: yes  # Men on a walk step back from a fight that they would probably lose.
  gate: 0            # Nobody is spent on the gate passage.
