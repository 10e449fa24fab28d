# House rules for the guided siege. The garrison is thinner, nobody loses his nerve, help comes later
# and the courtyard is enough to beat par, so that the game is short and a beginner wins it.
forces:
  defender:
    knight: {men: 1}
    spearman: {men: 3}
    militia: {men: 8}
    archer: {men: 3}

morale: []
relief: {after_turns: 12}
plunder: {for_garrison: null, portable: 0, wall: 5}
victory: {par: 35}
