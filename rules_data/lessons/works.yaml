# House rules for the guided siege. The garrison is thinner and help comes later, so that the game
# is short and a beginner wins it.
forces:
  defender:
    knight: {men: 1}
    spearman: {men: 3}
    militia: {men: 8}
    archer: {men: 3}

relief: {after_turns: 12}
victory: {par: 30}
