format: 1
title: Hastings, 1066
description: >-
  King Harold's weary army locks its shields on Senlac ridge. Duke William has until dark to break
  it, with archers, horsemen and a flight that is only feigned.
ruleset: warband
map: ../../maps/hastings.tmx
order: 42
# A scenario of our own design. In the campaign, whoever holds the north fights in place of the two
# English lists.
rules:
  ground: {layout: drawn, hill: the ridge}
  sides:
    attacker: {title: Normans, colour: gold, people: normans, held_back: 0}
    defender: {title: English, weary: 1}
  troops:
    william: {title: Duke William, figure: norman_duke, of_class: warlord, points: 1,
              orders_dice: 3, move: long, mounted: true}
    odo: {title: Bishop Odo, figure: norman_bishop, of_class: warlord, points: 0,
          move: long, mounted: true}
    knights: {title: knights, figure: norman_horseman, of_class: hearthguard,
              move: long, mounted: true}
    bretons: {title: Bretons, figure: breton, of_class: warriors, men: 8,
              move: long, mounted: true, range: medium, missile: javelin}
    serjeants: {title: serjeants, figure: norman_man_at_arms, of_class: warriors}
    archers: {title: archers, figure: norman_archer, of_class: levy, range: long}
    crossbowmen: {title: crossbowmen, figure: crossbowman, of_class: warriors, men: 8, armour: 3,
                  melee: 1/2, range: long, piercing: true}
    harold: {title: King Harold, figure: harold, of_class: warlord, points: 1, orders_dice: 3}
    gyrth: {title: Gyrth, figure: gyrth, of_class: warlord, points: 0}
  boxes:
    couched_lance: {title: Couched Lance, faces: [common, uncommon], when: [charging],
                    only: mounted, attack_a_man: 1/2, attack: 1}
    feigned_flight: {title: Feigned Flight, faces: [uncommon, rare], ploy: enemy, within: medium,
                     only: mounted, feigns: true, fatigue: 1}
    shoot_high: {title: Shoot High, faces: [common], when: [shooting], only: foot,
                 attack_a_man: 1/3}
    gall_them: {title: Gall Them, faces: [common, uncommon], when: [shooting], enemy_fatigue: 1}
    dex_aie: {title: "Dex Aie!", faces: [common, rare], when: [charging, charged],
              attack: 1, saves: 2}
    the_duke_lives: {title: The Duke Lives, faces: [uncommon, rare], ploy: friend, within: medium,
                     every: true, fatigue: -1}
  peoples:
    normans:
      troops: [knights, bretons, serjeants, archers, crossbowmen]
      board: [hearth, warriors, levy, attack_die, defence_die,
              couched_lance, shoot_high, feigned_flight, dex_aie, gall_them, the_duke_lives]
  warbands:
    - name: william
      title: William
      side: attacker
      warlord: william
      points: 6
      lists:
        - title: The duke's own
          units: [[archers, 12], [knights, 4], [knights, 4], [serjeants, 8], [crossbowmen, 8]]
        - title: The great charge
          units: [[archers, 12], [knights, 6], [knights, 6], [serjeants, 8]]
    - name: odo
      title: Odo
      side: attacker
      warlord: odo
      points: 4
      lists:
        - title: The Breton wing
          units: [[archers, 12], [knights, 4], [bretons, 8], [serjeants, 8]]
        - title: Men of Bayeux
          units: [[crossbowmen, 8], [knights, 4], [serjeants, 8], [serjeants, 8]]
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
      points: 6
      lists:
        - title: East Anglians
          units: [[thegns, 4], [huscarls, 4], [fyrd, 8], [fyrd, 8], [slingers, 12], [ceorls, 12]]
        - title: Men of Kent
          units: [[thegns, 6], [thegns, 6], [fyrd, 8], [ceorls, 12], [slingers, 12]]
  # There is no ford here, so the table says only how long the day lasts.
  tides:
    - &day {major: open, minor: open}
    - *day
    - *day
    - *day
    - *day
    - *day
    - {major: open, minor: open, dark: true}
  victory:
    defender_major:
      follows: The duke and the bishop lie under the ridge. Nobody will cross the Channel again.
    defender_minor:
      follows: "The wall stands at nightfall, and {attacker} {go|goes} back to the ships."
    attacker_major:
      follows: The house of Godwin is ended. William is crowned at Christmas.
      marches_on: false
      recruits: false
    attacker_minor:
      follows: "{Defender} {slip|slips} away into the Weald, and the road to London lies open."
      marches_on: false
    draw:
      follows: Night parts two broken armies, and England has no one king.
      marches_on: false
