format: 1
title: "1066: the whole campaign"
description: >-
  Fulford Gate, Stamford Bridge and Hastings in one game. Each result decides the next battle and
  its armies. Whoever loses the north takes the Normans, and the crown goes to the last victor.
ruleset: road
map: ../../maps/fulford-field.tmx  # Fulford's. It is bare, so the attacker lays out the ground.
other_maps:
  - {title: The long hill, path: ../../maps/fulford.tmx}
  - {title: The narrows, path: ../../maps/fulford-narrows.tmx}
  - {title: The ings, path: ../../maps/fulford-ings.tmx}
order: 43
