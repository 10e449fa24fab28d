format: 1
title: A Field Battle
description: >-
  Two small armies meet at a crossroads. Throw as many dice as you dare: sixes succeed, and ones
  make men run. Whoever has more men still in their ranks at dusk has the day.
ruleset: risk
map: ../../maps/crossroads.tmx
order: 70
