# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: Fill and ram
description: Fills the moat, breaks the gate and goes for the keep. He scorns mere plunder.
ruleset: assault

attacker:
  sides: 1         # How many other sides get ladder parties, to pin the garrison.
  at_gate: 4/5     # The share of the army that goes for the gate.
  baskets: 20      # How many of those carry baskets. About 15 fill the stock moat.
  ram: always      # `weigh` would give it up when relief would probably come first.
  price: 1.5       # He is sparing of men on ladders: this many for one defender.
  feints: no
  plunder: refuse  # Only the keep will do.
