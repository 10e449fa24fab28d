# The numbers of the calculated-risk land rules, for the field battle and every fight of the long
# siege. The rule book (F1 in the game) says how they are used. The tabletop rules have few
# numbers: "Ruling" marks a group that has none of theirs.
#
# To play by house rules, write only the keys that you want to change in a file of your own,
# and choose it on the new-game screen or with --rules.
#
# A tile is an inch. A number such as -1 is added to the sixes. `harmless_ones` is how many ones
# do no harm in each zone.

rounds: 8  # Ruling: then dusk ends the battle.

# Ruling: inches from the enemy at which each begins. `aware` is five more than `flight`, unless set.
zones: {flight: 8, fight: 2}

curve:
  most_dice: 30
  # What one six counts as, then two, and so on. More than are listed are too many.
  sixes_count_as: [1, 2, 3, 4, 5, 6, 5]
  too_many_costs: 1  # Men.

# `nerve` is added at every critical distance, and `closing` besides at the fight zone.
# Each man of a troop of `heroes` has a hero's save. One that never `fights` holds no place. One
# that is `hired` wants wages in a siege.
troops:
  knight:
    title: knights
    attacker_figure: attacker_knight
    defender_figure: horseman
    arm: cavalry
    nerve: 1
    heroes: true
  man_at_arms:
    title: men-at-arms
    attacker_figure: attacker_man_at_arms
    defender_figure: spearman
  archer:
    title: archers
    attacker_figure: viking_archer
    defender_figure: garrison_archer
    closing: -1
    bow: true
  peasant:
    title: peasants
    attacker_figure: attacker_peasant
    defender_figure: militia
    nerve: -1
    melee: -1
  gunner:
    title: gunners
    attacker_figure: gunner
    defender_figure: gunner
    arm: artillery
    nerve: -1
    melee: -1
    hired: true
  follower:
    title: camp followers
    attacker_figure: camp_follower
    defender_figure: camp_follower
    nerve: -1
    fights: false
    hired: true

# One who `leads` is a leader. The chronicle of a siege calls him by his `name`, if he has one.
heroes:
  earl: {title: the earl, figure: attacker_leader, leads: true}
  castellan: {title: the castellan, figure: defender_leader, leads: true}
  captain: {title: the new captain, figure: knight, leads: true}
  lady: {title: the lady, figure: damsel}
  spy: {title: the spy, figure: spy}

rally:
  harmless_ones: {out: 5, aware: 5, flight: 0, fight: 0}
  loose: 1         # For a loose stand.
  reach: 3         # Inches from a rally point within which a mob forms.
  breaks_below: 3  # The fewest men who keep a stand after a loss.

move:
  harmless_ones: {out: 5, aware: 4, flight: 2, fight: 1}
  sixes: {out: 0, aware: 0, flight: 0, fight: -1}
  rough_ground: -1  # For a unit that starts in a ford, a marsh or a moat.
  # The free moves. A turn is 45 degrees.
  infantry: {inches: 2, instead: about_face}
  cavalry: {inches: 4, turns: 1}
  artillery: {inches: 1, instead: pivot}
  mob_inches: 4
  # Ruling: inches, with no roll. `unopposed` times as far, while the enemy keeps to his castle.
  route_march: {infantry: 8, cavalry: 12, artillery: 6, unopposed: 2}
  floors: 2         # A move, in the castle.
  extra:            # For one six, for two, and so on.
    - {inches: 2}
    - {turns: 1}
    - {inches: 2, turns: 1}
    - {inches: 4}
    - {inches: 4, turns: 1}
    - {inches: 4, turns: 2}
  rout_spares_one_in: 3  # Of the stragglers of a move in the fight zone.

# Critical distances. `needed` is the sixes that it takes to enter each zone.
distance:
  harmless_ones: {out: 6, aware: 6, flight: 3, fight: 2}
  needed: {out: 0, aware: 1, flight: 2, fight: 3}
  formation: {formed: 0, loose: -1, mob: -1, floor: 0}
  closing: {formed: 0, loose: -1, mob: -1, floor: 0}  # Added besides, at the fight zone.
  leader: 1
  shamed: -1        # For a unit whose hero has looked a fool or a coward.
  failure_costs: 1  # Men who flee from a failed check.

melee:
  harmless_ones: {out: 5, aware: 3, flight: 2, fight: 1}
  formation: {formed: -1, loose: -2, mob: -3, floor: -1}
  flanked: -1  # For a stand that strikes to its side or rear.
  into_flank: 1  # For striking a stand in its side or rear.
  charge: 1    # Ruling: for a formed stand that has just closed, on open ground.
  uphill: -1
  ladder: -2   # For those who are crossing a wall.
  gate: -1
  breach: -1
  against_mob: 2
  cavalry_rides_down: 2  # Men of a mob killed by each six of a cavalry stand.

shooting:  # Ruling.
  sixes: -2
  height: 1             # For shooting down from behind a rampart.
  cover: -1             # For a target on a floor that still has its rampart.
  archers_to_a_kill: 3  # The archers needed for each man that a volley kills.

hero_save:
  harmless_ones: {out: 5, aware: 3, flight: 2, fight: 1}
  struck_at: 2  # Ruling: the men lost at a stroke at which a hero is struck.
  fates: [wounded, captured, fool, coward]  # For one harmful one, for two, and so on.

# What things are worth, in men killed. This changes no rule: the computer picks its dice by it.
judgement:
  runner: 0.5   # A man who straggles or flees.
  inch: 0.25    # Of a march.
  rallied: 0.5  # A man back in the ranks.
  aware: 2      # Entering each zone.
  flight: 3
  fight: 4
  hero: 3       # A hero's life.
