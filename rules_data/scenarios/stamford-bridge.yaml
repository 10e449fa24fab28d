format: 1
title: Stamford Bridge, 1066
description: >-
  Five days after Fulford the Vikings wait for hostages by the Derwent, their mail left at the
  ships. The dust on the York road is King Harold. They must hold Battle Flat until the ship
  guard comes.
ruleset: warband
map: ../../maps/stamford-bridge.tmx
order: 41
# A scenario of our own design. An army that has come from Fulford fights in place of the two
# Viking lists.
rules:
  ground: {layout: drawn, hill: Battle Flat}
  sides:
    # The ship guard runs from Riccall in its mail, and is spent when it arrives.
    attacker: {held_back: 1/2, arrives: 3, arrival_fatigue: 1}
    defender: {title: English}
  troops:
    harold: {title: King Harold, figure: harold, of_class: warlord, points: 1, orders_dice: 3}
    gyrth: {title: Gyrth, figure: gyrth, of_class: warlord, points: 0}
    hirdmen: {armour: 4}
  warbands:
    - name: harald
      title: Harald
      side: attacker
      warlord: harald
      points: 5
      hires: [bard, gall_gaedhil]
      lists:
        - title: The king's host
          units: [[hirdmen, 4], [bondi, 8], [bard, 1], [berserks, 4], [bondi, 8]]
        - {title: Sons of death, units: [[gall_gaedhil, 8], [hirdmen, 4], [bondi, 8]]}
    - name: tostig
      title: Tostig
      side: attacker
      warlord: tostig
      points: 5
      hires: [flemings]
      lists:
        - title: The exile's men
          units: [[flemings, 8], [hirdmen, 4], [bondi, 8], [bondi, 8], [bowmen, 12]]
        - title: Ships' crews
          units: [[bondi, 12], [hirdmen, 4], [bondi, 12], [thralls, 12]]
    - name: harold
      title: Harold
      side: defender
      warlord: harold
      points: 6
      lists:
        - title: The king's huscarls
          units: [[huscarls, 6], [thegns, 6], [fyrd, 8], [fyrd, 8]]
        - title: The southern shires
          units: [[huscarls, 4], [thegns, 4], [fyrd, 8], [fyrd, 8], [slingers, 12]]
    - name: gyrth
      title: Gyrth
      side: defender
      warlord: gyrth
      points: 5
      lists:
        - title: East Anglians
          units: [[thegns, 4], [huscarls, 4], [fyrd, 8], [fyrd, 8], [slingers, 12]]
        - {title: The riders, units: [[thegns, 6], [thegns, 6], [fyrd, 8], [ceorls, 12]]}
  # The Derwent has no tide here. Its one ford is deep, and counts as marsh.
  tides:
    - &day {major: open, minor: marsh}
    - *day
    - *day
    - *day
    - *day
    - *day
    - {major: open, minor: marsh, dark: true}
  victory:
    defender_major:
      follows: Harald has his seven feet of English ground. Twenty-four ships take the rest home.
    defender_minor:
      follows: "{Attacker} {sue|sues} for peace. Harold turns south, for William has landed."
    attacker_major:
      follows: The house of Godwin is ended. Hardrada will meet William for the crown.
      marches_on: false
      recruits: false
    attacker_minor:
      follows: "{Defender} {draw|draws} off. {Attacker} {keep|keeps} York, and {hold|holds} the north."
      marches_on: false
    draw:
      follows: Night parts two broken armies, and only William is the better for it.
      marches_on: false
