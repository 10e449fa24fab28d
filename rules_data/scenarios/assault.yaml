format: 1
title: The Castle Assault
description: >-
  Ninety Vikings, twelve ladders and a ram against thirty men behind a dry moat.
  Take the castle before the relief force comes, or hold it until it does.
ruleset: assault
map: ../../maps/castle.tmx
other_maps:
  - {title: A bare ring of walls, path: ../../maps/starter.tmx}
order: 1
rules:
  plunder: {wall: 9}  # With less, a garrison that hoards or huddles gives up too little.
  victory: {handicap: -4}
