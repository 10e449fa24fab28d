# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: Feint
description: Marches on two walls, then turns on the ones that you left bare.
ruleset: assault

attacker:
  sides: 2        # He shows his whole army on this many sides, and the garrison gathers there.
  swings: yes     # On the hill he turns aside to a barer wall.
  feints: yes     # At the foot, too, parties slip round to wherever there is a gap.
  ram: never
  price: 2        # He seeks gaps, not fights: this many of his men for one defender.
