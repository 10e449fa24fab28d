# The archers win if they are left alone, and careful throws are too slow.
format: 1
order: 20
title: Dare the dice
briefing: >-
  Archers hold the crossroads, and time is short. Charge them. A careful throw keeps your men, but
  here you have men to spare and no rounds: press Bold, and compare what hangs on each throw.
scenario: field-battle
side: attacker
turns: 2
goal: {says: "Kill {count} of the archers", measure: killed, reach: 4}

position:
  attacker:
    main: {at: [17, 15], facing: e, men: 12}
  defender:
    archers: {at: [21, 15], facing: w}
    spears: {at: [40, 12], facing: w}
