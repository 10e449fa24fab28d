# The long siege. Its battles are in land_rules.yaml, its arguments in arguments.yaml and
# argument_words.yaml, and the cannon's charts in damage_charts.yaml. One house-rules file can
# change keys of them all.
# The rule book (F1 in the game) says how they are used. "Ruling" marks the numbers that this
# game adds to the tabletop rules.

days: 30         # Ruling: the length of the siege.
extra_rounds: 4  # Ruling: the length of a second attack, by day or by night.

evening_volley: 2  # Ruling: each archer's dice at an enemy who stays within bowshot.

# Ruling: with fewer problems than this, defenders on a floor strike with a six more, and are struck
# with one fewer.
good_heart_below: 2

# Ruling: each purse, and the days between paydays. A hired company's wage is one piece.
silver: {attacker: 6, defender: 5}
payday_every: 6

# Who holds each place at the start.
places: {camp: attacker, bridge: defender, village: defender, castle: defender}

# A `colour` is a name such as green, or a code in quotes such as "#c03021".
sides:
  attacker: {title: Besiegers, colour: red}
  defender: {title: Garrison, colour: blue}

# A company's `stand` is formed, loose or mob, and `at` names the map's area in which it starts.
# It has at most 12 men, its `hero` among them, and may have the `standard`.
forces:
  attacker:
    formed_stands: 4
    loose_stands: 3
    companies:
      vanguard: {title: vanguard, troop: man_at_arms, men: 11, stand: formed, at: lines, hero: earl}
      main:
        {title: main battle, troop: man_at_arms, men: 11, stand: formed, at: lines, standard: true}
      rear: {title: rearguard, troop: man_at_arms, men: 11, stand: formed, at: lines}
      archers: {title: siege archers, troop: archer, men: 9, stand: loose, at: lines}
      knights: {title: earl's knights, troop: knight, men: 5, stand: formed, at: camp}
      gunners: {title: gunners, troop: gunner, men: 3, stand: loose, at: battery}
      followers: {title: camp followers, troop: follower, men: 6, stand: mob, at: camp}
  defender:
    formed_stands: 4
    loose_stands: 2
    companies:
      guard:
        {title: gate guard, troop: man_at_arms, men: 7, stand: formed, at: gate, standard: true}
      archers: {title: castle archers, troop: archer, men: 6, stand: loose, at: south-west tower}
      household:
        {title: household men, troop: man_at_arms, men: 7, stand: formed, at: keep, hero: castellan}
      villagers: {title: villagers, troop: peasant, men: 5, stand: mob, at: village, hero: lady}

# The relieving force.
relief:
  knights: {title: relieving knights, troop: knight, men: 4, stand: formed, at: north road}
  foot: {title: relieving foot, troop: man_at_arms, men: 8, stand: formed, at: north road}

# `ineffective` is the men who cannot fight while it lasts, and `move_risk` the harmless ones
# that it takes from a move roll.
problems:
  water: {title: bad water, ineffective: 1}
  food: {title: short rations}
  sickness: {title: sickness, ineffective: 1}
  weather: {title: foul weather, move_risk: 1}
  battered: {title: a battered castle}
  followers: {title: camp followers lost}
  discord: {title: quarrelling captains}
  disgrace: {title: a leader disgraced}
  leaderless: {title: a leader lost}

# Ruling: the problems that come of play, with no argument.
troubles:
  battered: battered
  camp_lost: followers
  leader_shamed: disgrace
  leader_lost: leaderless
  new_leader: captain  # The hero who takes command when that is cured.

thresholds:
  - {problems: 2, ineffective: 1}  # While there are so many or more.
  - {problems: 3, desert: 2}       # Each time that the count rises to this.
  - {problems: 4, desert: 3}
gives_up_at: 5

cannon:  # Ruling.
  blow: {strength: 10, wounds: d6}
  shots: 7                          # In one day's bombardment.
  mine: {strength: 18, wounds: d6}  # A mine is a single blow.
  # The least roll that kills a man on the part. With 2, a collapse is as deadly as in an assault.
  kills_on: {rampart_destroyed: 6, partial_collapse: 6, collapse: 5}
  topples_on: 4    # Or more, for a falling tower to strike its neighbour.
  battered_at: 2   # The parts with a way through that make a problem.
  repaired_to: 2   # The most damage that is left on a part that has been barricaded.

storm:  # Ruling.
  man_by_man: false  # A storm is fought under the assault's rules, in place of the land rules.
  turns: 16          # Then night falls.
  rest: 2            # The days on which there cannot be another.
  ladders: 3
  ram_strength: 2    # Of its blow at the gate, on the damage chart.
  gun_sweeps: true   # While the cannon can fire, no defender stands in a way in.
  rout_is_pursued: true  # Besiegers who break are chased like those who leave.
  heart: [4, 3, 2, 1]  # Added to each defender's melee factor: with no problems, one, and so on.
  troops:
    knight: {title: knight, melee: 3, morale: 6}
    man_at_arms: {title: man-at-arms, melee: 1, morale: 5}
    archer: {title: archer, melee: 0, morale: 4}
    peasant: {title: peasant, melee: 0, morale: 4}
