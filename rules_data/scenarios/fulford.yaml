format: 1
title: Fulford Gate, 1066
description: >-
  Two earls hold a low hill in the marshes before York. Harald Hardrada has twice their men, two
  fords, and five turns before the tide shuts both. Warbands, orders dice and fatigue.
ruleset: warband
map: ../../maps/fulford.tmx
order: 20
