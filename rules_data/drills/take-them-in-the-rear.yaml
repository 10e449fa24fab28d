# The main battle cannot do it alone.
format: 1
order: 21
title: Take them in the rear
briefing: >-
  Your main battle has the spears by the front. The vanguard is behind them, facing away. A turn
  takes sixes, but an about-face is free: press Face, and click the enemy. Then charge: that gains a
  six, and so does a blow in the rear.
scenario: field-battle
side: attacker
turns: 3
goal: {says: "Kill {count} of the spears", measure: killed, reach: 8}

position:
  attacker:
    main: {at: [18, 15], facing: e, men: 4}
    vanguard: {at: [26, 15], facing: e}
  defender:
    spears: {at: [21, 15], facing: w, men: 12}
    household: {at: [40, 12], facing: w}
