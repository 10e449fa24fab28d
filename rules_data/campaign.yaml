# The long siege. Its battles are in land_rules.yaml, its arguments in arguments.yaml, and the
# cannon's charts in damage_charts.yaml. One house-rules file can change keys of all four.

days: 30         # The defender wins if the last of them ends and he still holds a place.
extra_rounds: 5  # The length of a second attack, by day or by night.

# Who holds each place at the start. The attacker needs all four.
places: {camp: attacker, bridge: defender, village: defender, castle: defender}

# A commander has a fixed number of stands. A company starts on a formed stand, on a loose one
# or as a mob, in the map's area named by `at`. It has at most 12 men, its hero among them.
# One with the `standard` is a rally point.
forces:
  attacker:
    title: Besiegers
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
  defender:
    title: Garrison
    formed_stands: 4
    loose_stands: 2
    companies:
      guard:
        {title: gate guard, troop: man_at_arms, men: 7, stand: formed, at: gate, standard: true}
      archers: {title: castle archers, troop: archer, men: 6, stand: loose, at: south-west tower}
      household:
        {title: household men, troop: man_at_arms, men: 7, stand: formed, at: keep, hero: castellan}
      villagers: {title: villagers, troop: peasant, men: 5, stand: mob, at: village, hero: lady}

# It comes once, if it is argued for, and brings its own stands.
relief:
  knights: {title: relieving knights, troop: knight, men: 4, stand: formed, at: north road}
  foot: {title: relieving foot, troop: man_at_arms, men: 8, stand: formed, at: north road}

# Each counts as one problem. `ineffective` men cannot fight while it lasts, and `move_risk`
# makes so many fewer ones harmless on a move roll.
problems:
  water: {title: bad water, ineffective: 1}
  food: {title: short rations}  # The men grumble, which is a reason in other arguments.
  sickness: {title: sickness, ineffective: 1}
  weather: {title: foul weather, move_risk: 1}
  battered: {title: a battered castle}
  followers: {title: camp followers killed}
  discord: {title: quarrelling captains}
  disgrace: {title: a leader disgraced}
  leaderless: {title: a leader lost}

# The problems that come of play, with no argument.
troubles:
  battered: battered
  camp_lost: followers
  leader_shamed: disgrace
  leader_lost: leaderless

thresholds:
  - {problems: 2, ineffective: 1}  # While there are so many or more, on top of the above.
  - {problems: 3, desert: 2}       # Each time that the count rises to this.
  - {problems: 4, desert: 3}
gives_up_at: 5

cannon:
  blow: {strength: 10, wounds: d6}
  shots: 7                          # In one day's bombardment.
  mine: {strength: 15, wounds: d6}  # A mine is a single blow.
  # Each man on the part throws a die, and dies on this or more. The gun takes two hours to
  # load, so most stand clear. With 2, a collapse is as deadly as in an assault.
  kills_on: {rampart_destroyed: 6, partial_collapse: 6, collapse: 5}
  topples_on: 4    # A falling tower strikes a part beside it on this or more.
  battered_at: 2   # So many breached or fallen parts are a problem.
  repaired_to: 2   # The most damage that is left on a part that has been barricaded.
