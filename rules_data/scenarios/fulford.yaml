format: 1
title: Fulford Gate, 1066
description: >-
  Two earls hold a low hill in the marshes before York. Harald Hardrada lays out the ground, and has
  the greater host and five turns before the tide shuts both fords. Warbands, orders dice and fatigue.
ruleset: warband
map: ../../maps/fulford-field.tmx  # It is bare, so the attacker lays out the ground.
other_maps:
  - {title: The long hill, path: ../../maps/fulford.tmx}
  - {title: The narrows, path: ../../maps/fulford-narrows.tmx}
  - {title: The ings, path: ../../maps/fulford-ings.tmx}
order: 40
