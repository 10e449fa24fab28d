# The calculated-risk land rules, by which the field battle and every fight of the long siege
# are played. A player throws as many dice as he likes: sixes succeed, and ones make trouble.
#
# To play by house rules, write only the keys that you want to change in a file of your own,
# and choose it on the new-game screen or with --rules.
#
# A tile is an inch. A number such as -1 is added to the sixes, if at least one was thrown.
# `harmless_ones` is how many ones do no harm in each zone; each further one costs a man.

rounds: 10  # Then dusk ends the battle.

zones: {aware: 18, flight: 10, fight: 2}  # Inches from the enemy at which each begins.

curve:
  most_dice: 30
  # What one six counts as, then two, and so on. More than are listed are too many:
  # the roll fails, and costs `too_many_costs` men.
  sixes_count_as: [1, 2, 3, 4, 5, 6, 5]
  too_many_costs: 1

# `nerve` is added at every critical distance, and `closing` besides at the fight zone.
# Each man of a troop of `heroes` has a hero's save.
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
    attacker_figure: attacker_peasant
    defender_figure: militia
    arm: artillery
    nerve: -1
    melee: -1

# One who `leads` is a rally point, and steadies his own unit.
heroes:
  earl: {title: the earl, figure: attacker_leader, leads: true}
  castellan: {title: the castellan, figure: defender_leader, leads: true}
  lady: {title: the lady, figure: damsel}
  spy: {title: the spy, figure: spy}

# Each six brings a man into the ranks. Harmful ones make men flee.
rally:
  harmless_ones: {out: 5, aware: 5, flight: 0, fight: 0}
  loose: 1         # Loose stands rally faster.
  reach: 3         # A mob forms within so many inches of a rally point.
  breaks_below: 3  # A stand that loses men, and is left with fewer than this, is a mob.

# Sixes add to the free move. Harmful ones leave stragglers.
move:
  harmless_ones: {out: 5, aware: 3, flight: 2, fight: 1}
  sixes: {out: 0, aware: 0, flight: 0, fight: -1}
  rough_ground: -1  # For a unit that starts in a ford, a marsh or a moat.
  # The free moves. A turn is 45 degrees.
  infantry: {inches: 2, instead: about_face}
  cavalry: {inches: 4, turns: 1}
  artillery: {inches: 1, instead: pivot}
  mob_inches: 4     # Any way, and no roll.
  floors: 2         # In the castle, with no roll.
  extra:            # For one six, for two, and so on. A lesser result may be taken.
    - {inches: 2}
    - {turns: 1}
    - {inches: 2, turns: 1}
    - {inches: 4}
    - {inches: 4, turns: 1}
    - {inches: 4, turns: 2}
  rout_spares_one_in: 3  # The other stragglers of a move in the fight zone are killed.

# Thrown to enter a nearer zone. Harmful ones make men flee.
distance:
  harmless_ones: {out: 5, aware: 3, flight: 2, fight: 1}
  needed: {out: 0, aware: 1, flight: 2, fight: 3}
  formation: {formed: 0, loose: -1, mob: -1, floor: 0}
  closing: {formed: 0, loose: -1, mob: -1, floor: 0}  # Added besides, at the fight zone.
  leader: 1
  shamed: -1        # In place of that, once a hero of the unit has looked a fool or a coward.
  failure_costs: 1  # Men who flee from a failed check.

# Each six kills a man, up to one for each who strikes. Harmful ones send rear men back
# among the stragglers.
melee:
  harmless_ones: {out: 5, aware: 3, flight: 2, fight: 1}
  formation: {formed: -1, loose: -2, mob: -3, floor: -1}
  flanked: -1  # For a stand that strikes to its side or rear.
  uphill: -1
  ladder: -2   # For those who are crossing a wall.
  gate: -1
  breach: -1
  against_mob: 2
  cavalry_rides_down: 2  # Men of a mob killed by each six of a cavalry stand.

# Archers in the flight zone shoot by the melee roll, in place of a move.
shooting:
  sixes: -3
  cover: -1             # For a target on a floor that still has its rampart.
  archers_to_a_kill: 3  # A volley kills at most one man for so many archers.

# With no six a hero dies. The first harmful one brings the first fate, and so on.
hero_save:
  harmless_ones: {out: 5, aware: 3, flight: 2, fight: 1}
  struck_at: 2  # When his unit loses so many at a stroke, or its last man, one blow is his.
  fates: [wounded, captured, fool, coward]

# What things are worth, in men killed. This changes no rule: it sets the number of dice that
# the screen offers as the best.
judgement:
  runner: 0.5   # A man who straggles or flees.
  inch: 0.25    # Of a march.
  rallied: 0.5  # A man back in the ranks.
  aware: 2      # Entering each zone.
  flight: 3
  fight: 4
  hero: 3       # A hero's life.
