format: 1
title: The Siege of the Motte
description: >-
  A rebel baron has twenty-four days, no cannon and a full purse. The timber castle backs on a mere, so
  three stands can ring it, but its knights may ride out at any of them.
ruleset: campaign
map: ../../maps/motte-siege.tmx
order: 64
rules:
  days: 24
  good_heart_below: 0
  names: {castle: Eelsmere, village: Withy End}
  silver: {attacker: 9, defender: 2}
  heroes:
    earl: {title: the baron, name: Baron Fulk}
    castellan: {title: the constable, name: Sir Aymer}
    lady: {name: Dame Hawise}
  forces:
    attacker:
      companies:
        rear: {men: 12}
        knights: {title: baron's knights}
        gunners: {men: 0}
    defender:
      companies:
        guard: {men: 5}
        archers: {men: 5, at: north wall}
        household: {men: 4}
        riders: {title: castle knights, troop: knight, men: 4, stand: formed, at: courtyard}
  relief:
    knights: {men: 0}
    foot: {title: shire levy, men: 8, at: south road}
