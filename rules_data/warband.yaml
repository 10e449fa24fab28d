# The numbers of the warband battles, as they stand at Fulford Gate. Distances are in tiles.
# The rule book (F1 in the game) says how they are used. "Ruling" marks those that this game
# adds to the tabletop scenario.
#
# To play by house rules, write only the keys that you want to change in a file of your own,
# and choose it on the new-game screen or with --rules. A list is replaced whole.

# ---- The scenario ----

bands: {very_short: 2, short: 4, medium: 6, long: 12}  # Ruling: their lengths.

options:
  attacker_saves: true  # Ruling. With false, the attacker never saves.

# `beck` holds the map to Fulford's limits, and works out from its terrain where men deploy.
# `drawn` takes any ground, with areas drawn for each warband.
ground: {layout: beck, size: 36, hill: the hill}

sides:
  # `held_back` is the share of each warband's units, rounded down, that come late: on the turn
  # `arrives`, with `arrival_fatigue`. Ruling: if it `arrives_marching`, each then acts once for free.
  # Each unit of a side that is `weary` begins with that much fatigue, and cannot rest below it.
  attacker: {title: Vikings, colour: red, people: vikings,
             held_back: 1/2, arrives: 2, arrival_fatigue: 0, arrives_marching: true}
  defender: {title: Anglo-Danes, colour: blue, people: anglo_danes}

# A warband deploys by its `ford`, and may take one unit of the troops that it `hires`.
# It begins with the first of its ready `lists`, in which each unit is [troop, men].
warbands:
  - name: harald
    title: Harald
    side: attacker
    warlord: harald
    points: 6
    ford: major
    hires: [bard, gall_gaedhil]
    lists:
      - title: The king's host
        units: [[hirdmen, 4], [hirdmen, 4], [berserks, 4], [bondi, 8], [bondi, 8], [bard, 1]]
      - title: Sons of death
        units: [[gall_gaedhil, 8], [hirdmen, 4], [hirdmen, 4], [bondi, 8]]
      - title: Bows and axes
        units: [[hirdmen, 6], [hirdmen, 6], [bondi, 8], [bowmen, 12], [bard, 1]]
  - name: tostig
    title: Tostig
    side: attacker
    warlord: tostig
    points: 6
    ford: minor
    hires: [flemings]
    lists:
      - title: The exile's men
        units: [[hirdmen, 4], [bondi, 8], [flemings, 8], [hirdmen, 4], [bondi, 8], [bowmen, 12]]
      - title: Ships' crews
        units: [[bondi, 12], [bondi, 12], [hirdmen, 4], [hirdmen, 4], [thralls, 12]]
      - title: Picked men
        units: [[hirdmen, 6], [hirdmen, 6], [berserks, 4], [bondi, 8], [bondi, 8]]
  - name: morcar
    title: Morcar
    side: defender
    warlord: morcar
    points: 3
    ford: major
    lists:
      - {title: Northumbrians, units: [[thegns, 4], [fyrd, 8], [slingers, 12]]}
      - {title: The earl's hearth, units: [[huscarls, 4], [thegns, 4], [fyrd, 8]]}
      - {title: Men of York, units: [[fyrd, 8], [fyrd, 8], [ceorls, 12]]}
  - name: edwin
    title: Edwin
    side: defender
    warlord: edwin
    points: 4
    ford: minor
    lists:
      - {title: Mercians, units: [[thegns, 4], [huscarls, 4], [fyrd, 8], [slingers, 12]]}
      - {title: The long wall, units: [[thegns, 8], [fyrd, 8], [fyrd, 8]]}
      - {title: Fen men, units: [[huscarls, 4], [fyrd, 8], [slingers, 12], [ceorls, 12]]}

# One row a turn: the game lasts as long as this table. A ford is open, marsh or impassable, and
# a turn may have a `high` tide or be `dark`.
tides:
  - {major: impassable, minor: marsh}
  - {major: marsh, minor: open}
  - {major: open, minor: open}
  - {major: marsh, minor: open}
  - {major: impassable, minor: marsh}
  - {major: impassable, minor: impassable, high: true}
  - {major: impassable, minor: impassable, high: true, dark: true}

victory:
  hill_points: 1  # For each unit on the hill.
  # What follows each result. An army that `marches_on` may fight the `aftermath` scenario.
  # {attacker} stands for that side's name, and {march|marches} for the word that agrees with it.
  defender_major:
    follows: The invasion is crushed. King Harold need not march north, and meets William fresh.
  defender_minor:
    follows: >-
      {Attacker} {run|runs} for the ships. King Harold need not fight at Stamford Bridge, but
      reaches Hastings tired.
  attacker_major:
    follows: "With fresh men from the ships, {attacker} {march|marches} on York."
    marches_on: true
    recruits: true
  attacker_minor:
    follows: "{Attacker} {hurry|hurries} on to York with the men {they have|it has}."
    marches_on: true
  draw:
    follows: "Unbeaten, {attacker} {march|marches} on York with the men {they have|it has}."
    marches_on: true

aftermath:
  scenario: stamford-bridge
  story: They spare the city, and agree to take hostages at Stamford Bridge.
  injured_fatigue: 1  # What an injured warlord starts with.
  injured_dice: 1     # The melee dice that he lacks.
  lost_one_in: 2      # Ruling: of its casualties, those that a unit loses for good.
  recruits: {hearthguard: 1, warriors: 2, levy: 3}  # For each warband.

# ---- The warband rules: Ruling, to the end of the file ----

# `melee` and `shooting` are dice a man, and `worth` is slaughter points a man. A rate such as 1/2
# is one for every two men.
classes:
  warlord: {men_a_point: 1, armour: 5, shot_armour: 6, melee: 5, shooting: 2,
            exhausted_at: 4, orders_dice: 2, worth: 3}
  hearthguard: {men_a_point: 4, armour: 5, melee: 2, shooting: 1,
                exhausted_at: 4, orders_dice: 1, worth: 1}
  warriors: {men_a_point: 8, armour: 4, melee: 1, shooting: 1/2,
             exhausted_at: 3, orders_dice: 1, worth: 1/2}
  levy: {men_a_point: 12, armour: 3, melee: 1/3, shooting: 1/2,
         exhausted_at: 2, orders_dice: 0, worth: 1/3}

units: {least: 4, most: 12}  # Men in a unit at the muster.

# A troop is as its class, but for what it says here. `figure` names its picture, and `range` is
# the band to which it shoots its `missile`. One with `men` is a single unit of just that size, and
# one with `points` has a price of its own. One may have `dane_axes` or `piercing` bolts, be
# `mounted`, be a `mercenary` (hired), or be a bard who `sings`.
troops:
  harald: {title: Harald Hardrada, figure: harald, of_class: warlord, points: 1, orders_dice: 3}
  tostig: {title: Tostig, figure: tostig, of_class: warlord, points: 0}
  hirdmen: {title: hirdmen, figure: viking_hearthguard, of_class: hearthguard}
  berserks: {title: berserks, figure: berserk, of_class: hearthguard, men: 4, melee: 4, armour: 3}
  bondi: {title: bondi, figure: viking_warrior, of_class: warriors}
  bowmen: {title: bowmen, figure: viking_archer, of_class: levy, range: long}
  thralls: {title: thralls, figure: viking_thrall, of_class: levy, range: medium, missile: javelin}
  bard: {title: bard, figure: bard, of_class: warriors, men: 1, points: 0, worth: 2, sings: true}
  gall_gaedhil: {title: Gall-Gaedhil, figure: gall_gaedhil, of_class: warriors, men: 8, points: 2,
                 melee: 2, orders_dice: 0, worth: 1, mercenary: true}
  flemings: {title: Flemings, figure: fleming, of_class: warriors, men: 8, points: 1,
             armour: 5, move: short, orders_dice: 0, worth: 1, mercenary: true}
  morcar: {title: Morcar, figure: morcar, of_class: warlord, points: 0}
  edwin: {title: Edwin, figure: edwin, of_class: warlord, points: 0}
  huscarls: {title: huscarls, figure: english_huscarl, of_class: hearthguard, dane_axes: true}
  thegns: {title: thegns, figure: english_thegn, of_class: hearthguard}
  fyrd: {title: fyrdmen, figure: english_warrior, of_class: warriors}
  slingers: {title: slingers, figure: english_levy, of_class: levy, range: long, missile: stone}
  ceorls: {title: ceorls, figure: english_ceorl, of_class: levy, range: medium, missile: javelin}

orders:
  faces: [common, common, common, uncommon, uncommon, rare]  # What 1 to 6 count as.
  most_rolled: 6  # Less any dice that are still on the board.
  rare_buys: 2    # A rare die may be given up for this many more,
  most_in_all: 8  # up to this many in a turn.

fighting:
  shot_save: 4        # A hit is saved on this or more.
  melee_save: 5
  warlord_ignores: 1  # Unsaved hits, in each fight.
  reach: short        # Men this near the enemy unit add their dice to a melee.

# The boxes of a warband's board. Each takes `dice` dice (1 unless it says) that show any of its
# `faces`, and is filled only once unless it `repeats`. A box does one of three things:
#   `activates` one unit of these classes;
#   is used in a fight, `when` the unit is charging, charged, shooting or shot_at. It gives
#     `attack` dice, `attack_a_man`, extra `saves`, changes `armour` or `enemy_armour`, adds
#     `fatigue` or `enemy_fatigue` afterwards, lets the unit `stand` though it loses, or `shrugs`
#     off whatever the enemy spends of its fatigue;
#   is a `ploy` in your own turn, on a `friend` or an `enemy` who is `within` a band of the warlord
#     (a friend) or of any of the warband (an enemy). It changes `fatigue`: that of `every` such
#     unit, or only of those `in_marsh`, if it says so. One that `feigns` also draws its target
#     after the nearest horsemen.
# A box may be `only` for units that are `mounted`, or on `foot`.
boxes:
  hearth: {title: Lord or hearth, faces: [common, uncommon, rare], repeats: true,
           activates: [warlord, hearthguard]}
  warriors: {title: Warriors, faces: [common, uncommon], repeats: true, activates: [warriors]}
  levy: {title: Levy, faces: [uncommon, rare], repeats: true, activates: [levy]}
  attack_die: {title: Attack die, faces: [common, uncommon, rare], repeats: true,
               when: [charging, charged, shooting], attack: 1}
  defence_die: {title: Defence die, faces: [common, uncommon, rare], repeats: true,
                when: [charged, charging, shot_at], saves: 1}

  wolfs_leap: {title: Wolf's Leap, faces: [common, uncommon], when: [charging],
               attack: 4, armour: -1}
  feed_the_ravens: {title: Feed the Ravens, faces: [uncommon, rare], when: [charging, charged],
                    attack_a_man: 2/3, fatigue: 1}
  swine_array: {title: Swine Array, faces: [common, uncommon], dice: 2, when: [charging],
                enemy_armour: -1, saves: 2}
  battle_joy: {title: Battle Joy, faces: [common], when: [charging, charged],
               attack: 2, fatigue: -1}
  laugh_at_wounds: {title: Laugh at Wounds, faces: [common, uncommon, rare],
                    when: [charging, charged], shrugs: true, saves: 1}
  oar_hardened: {title: Oar-Hardened, faces: [common, uncommon], ploy: friend, fatigue: -2}
  raise_the_raven: {title: Raise the Raven, faces: [rare], ploy: friend, within: medium,
                    every: true, fatigue: -1}

  shieldwall: {title: Shieldwall, faces: [common, uncommon], when: [charged, shot_at], saves: 3}
  not_one_step: {title: Not One Step, faces: [common], when: [charged], saves: 1, stand: true}
  linden_hedge: {title: Linden Hedge, faces: [rare], when: [charged, shot_at], armour: 1}
  grinding_press: {title: Grinding Press, faces: [uncommon, rare], when: [charging, charged],
                   attack: 1, enemy_fatigue: 1}
  out_out: {title: "Out! Out!", faces: [uncommon, rare], ploy: enemy, within: medium, fatigue: 1}
  fen_lore: {title: Fen Lore, faces: [common, rare], ploy: enemy, within: long, every: true,
             in_marsh: true, fatigue: 1}

# What each people may muster, and the boxes on its board. Ready orders fill abilities in the
# order given here.
peoples:
  vikings:
    troops: [hirdmen, berserks, bondi, bowmen, thralls]
    board: [hearth, warriors, levy, attack_die, defence_die,
            wolfs_leap, laugh_at_wounds, feed_the_ravens, battle_joy, swine_array,
            oar_hardened, raise_the_raven]
  anglo_danes:
    troops: [huscarls, thegns, fyrd, slingers, ceorls]
    board: [hearth, warriors, levy, attack_die, defence_die,
            shieldwall, not_one_step, linden_hedge, grinding_press, out_out, fen_lore]

# How each side answers until its player says otherwise: `ask` him, give the `ready` answer, or
# `never` spend anything.
standing_answers:
  march: ready    # A tired enemy moves: cut his move?
  charge: ask     # A tired enemy charges, and a cut would leave him short.
  shooting: ready
  shot_at: ready
  charging: ask
  charged: ask
