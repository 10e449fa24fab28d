format: 1
title: The Raiding Season
description: >-
  A summer of raids on a coast that is new each time. Pick your prey, spend the plunder on the army
  or send it home, and end at the earl's own castle. Or hold the shire, and guess where the ships
  will land. One to two hours, and the computer will settle any raid for you.
ruleset: season
map: ../../maps/coast.tmx
other_maps:
  - {title: The stone castle is the earl's, path: ../../maps/castle.tmx}
  - {title: The fortress is the earl's, path: ../../maps/fortress.tmx}
order: 30
