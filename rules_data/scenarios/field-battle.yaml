format: 1
title: A Field Battle
description: >-
  Two small armies race for ground that scores every round. Throw as many dice as you dare: sixes
  succeed, ones make men run, and only men in their ranks hold ground.
ruleset: risk
map: ../../maps/crossroads.tmx
other_maps:
  - {title: The fords, path: ../../maps/fords.tmx}
  - {title: The two camps, path: ../../maps/two-camps.tmx}
order: 70
