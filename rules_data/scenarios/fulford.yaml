format: 1
title: Fulford Gate, 1066
description: >-
  Two earls hold a low hill in the marshes before York. Harald Hardrada has the greater host, two
  fords, and five turns before the tide shuts both. Warbands, orders dice and fatigue.
ruleset: warband
map: ../../maps/fulford.tmx
other_maps:
  - {title: The narrows, path: ../../maps/fulford-narrows.tmx}
  - {title: The ings, path: ../../maps/fulford-ings.tmx}
order: 40
