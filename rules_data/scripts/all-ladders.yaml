# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: All ladders
description: Storms every wall at once with every man, whatever it costs.
ruleset: assault

attacker:
  sides: 99        # How many sides get ladder parties: more than any castle has.
  ram: never
  archers: climb   # They storm the wall with the rest. `shoot` would keep them back.
  price: 30        # How many of his own men he will give for one defender.
  feints: no       # Men stay at the wall that they were sent to.
  stands_off: 100  # Inside, he never holds back from a melee to let archers work.
  plunder: take    # He leaves with it at the first chance.
