# The numbers of the castle assault. The rule book (F1 in the game) says how they are used.
# "Ruling" marks those that this game adds to the tabletop rules.
#
# To play by house rules, write only the keys that you want to change in a file of your own,
# and choose it on the new-game screen or with --rules.

# A `colour` is a name such as green, or a code in quotes such as "#c03021".
sides:
  attacker: {title: Vikings, colour: red}
  defender: {title: Garrison, colour: blue}

# `melee` is added to his die in a fight, `morale` is what he must roll below to dare, and
# `figure` names his picture. He may also have his own `plural`, `hits_on` and `armour`.
forces:
  attacker:
    berserk: {title: berserk, figure: berserk, men: 9, melee: 3, morale: 6}
    huscarl: {title: huscarl, figure: huscarl, men: 18, melee: 2, morale: 5}
    viking: {title: viking, figure: viking, men: 36, melee: 1, morale: 4}
    archer: {title: archer, figure: viking_archer, men: 27, melee: 0, morale: 4, bow: true}
  defender:
    knight: {title: knight, figure: knight, men: 3, melee: 3, morale: 6}
    spearman: {title: spearman, figure: spearman, men: 6, melee: 1, morale: 5}
    militia: {title: militiaman, figure: militia, men: 12, melee: 0}
    archer: {title: archer, figure: garrison_archer, men: 9, melee: 0, bow: true}

options:
  mantlets: false  # Attackers have cover outside the walls.
  relief: true     # A relief force may end the assault; see `relief` below.
  lookouts: true   # Ruling: it is seen coming. Without them it is a surprise, as at the table.
  ground: true     # Ruling: marsh, hills, wide moats and timber count; see `ground` below.

shooting:
  hits_on: 6       # An arrow hits on this or more.
  saves_up_to: 4   # A man in cover who is hit lives on this or less. 0 is no save.

moat:
  group: 10        # The most men who share one die.
  filled_at: 50    # The tally of baskets that fills a stretch.

ladders:
  pool: 12         # How many the attacker has.
  per_side: 4      # The most that stand against one side of the castle.
  party: 4         # The most men in a party, and on a ladder.
  per_man: 1       # What each man who raises a ladder, or pushes at it, adds to his side's die.
  follow_margin: 1  # Ruling: how far above his morale a roll may be, for a man who is led up.

ram:
  least_crew: 4
  most_crew: 10
  per_man: 1       # What each man over the least crew adds to the die.
  gate: 30         # The tallies at which the gate, the keep's door and a tower's door fall.
  keep: 15
  tower: 10

rocks:
  ground_kills_on: 6                # Or more.
  ladder_kills_up_to: [4, 3, 2, 1]  # The highest face that kills, from the top man down.
  rock_reach: 0                     # Ruling: crenels to either side that a rock reaches.

melee:
  killing_lead: 2        # The least lead that kills.
  most_on_one: 2         # The most men who fight one enemy.
  pair_multiplies_by: 2  # The die of two or more on one.
  foothold: -1           # For attackers who fight for one.
  despair: -1            # For defenders who failed their last morale test.

# Ruling. Each may add to a man's morale at the `moat` and to `climb`, to the die that raises a
# `ladder`, and to the tally at which a `door` falls. A `low` wall has no foothold modifier.
ground:
  marsh: {ladder: -2, door: 10}
  hill: {climb: -1, door: 5}     # Only where the wall has no moat.
  wet_moat: {moat: -1}
  double_ditch: {moat: -1}
  timber: {low: true, door: -3}

# The tests: the share of a side that is dead, and the highest face that fails.
morale:
  - {losses: 1/3, fails_up_to: 2}
  - {losses: 1/2, fails_up_to: 3}
  - {losses: 2/3, fails_up_to: 4}

relief:
  after_turns: 6   # The turns played before the first roll.
  arrives_on: 6    # Or more.
  warning: 2       # Ruling: how many turns ahead the lookouts see it.

plunder:  # Ruling. A map may give any place a worth of its own.
  wall: 5             # On each section of wall.
  ward: 75            # In each courtyard.
  tower: 30
  keep: 90
  for_garrison: 30    # Those worths grow with a larger garrison than this. With null, they do not.
  total: null         # A number here is shared out in those proportions, whatever is built.
  portable: 1/3       # The most of a courtyard's stores that can be carried behind a door.
  load: 1/6           # The share of what is left of that which each carrier takes; at least 1.
  stowing: 1          # The moves that he then loses.

victory:  # Ruling.
  last_turn: 30       # Then night falls.
  par: null           # The score to beat, never below the walls' plunder. null suits the castle.
  handicap: 0         # Added to a par of null.
  pursuit_kills_up_to: 2  # When the attackers leave, each living defender kills one on this or less.
  rout_is_pursued: false  # Attackers who break are chased in the same way.
  major_margin: 25    # A score this far from par is a major victory.

# Ready ways to set up, on any castle. A side begins in its first, unless the army is too small to
# carry the baskets that it needs.
deployments:
  # `sides` is how many sides get ladder parties, the longest walls first unless you add
  # `walls: shortest`. `at_gate` is the share of the army that goes for the gate: `baskets` of
  # them with baskets, then the ram's crew.
  attacker:
    ladders_and_ram: {title: Ladders and ram, sides: 2, at_gate: 2/5, baskets: 18}
    two_walls: {title: Two walls, sides: 2}
    every_wall: {title: Every wall, sides: 99}
    the_gate: {title: The gate, sides: 1, at_gate: 4/5, baskets: 22}
  # Shares of the garrison wait in the `keep`, as a `reserve` in the courtyard, and on the
  # `gatehouse` if the gate is threatened. Archers take the slits, and the rest the walls.
  defender:
    face_them: {title: Face them, keep: 1/30, reserve: 1/10, gatehouse: 1/10}
    all_round: {title: All round, keep: 1/30, gatehouse: 1/15, faces_enemy: false}
    strong_reserve: {title: Strong reserve, keep: 1/15, reserve: 1/3, gatehouse: 1/15}
