# The siege is some way on, so "a week old" is true and "hardly begun" is not.
format: 1
order: 22
title: Win the argument
briefing: >-
  The ring is closed and their water is bad. A reason is spent for days, so put each where it makes
  a likely throw. One problem is a reason for the next: thirst for sickness, hunger for quarrels.
scenario: long-siege
side: attacker
turns: 6
goal: {says: "Give them {count} problems at once", measure: problems, reach: 3}

rules:
  payday_every: 0
  places: {bridge: attacker, village: attacker}
  reasons: {week: {at_least: 1}, early: {at_least: 1}, fortnight: {at_least: 1}}

position:
  truce: true
  problems: [water]
  attacker:
    vanguard: {at: [20, 19], facing: e}
    main: {at: [37, 3], facing: s}
    rear: {at: [37, 35]}
    archers: {at: [54, 19], facing: w}
    knights: {at: [4, 30], facing: e}
  defender:
    guard: {at: [31, 19], facing: w}
    household: {at: [38, 19], facing: w}
