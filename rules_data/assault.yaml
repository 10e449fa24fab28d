# The rules of the castle assault. Every die is a d6.
#
# To play by house rules, write only the keys that you want to change in a file of your own,
# and choose it on the new-game screen or with --rules.

# Each man is a figure. `melee` is added to his die in a fight. An attacker crosses the moat,
# and climbs a ladder, on a roll below his `morale`. `figure` names his picture.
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
  mantlets: false  # Attackers who stand still on the hill or at the moat's edge save as on a wall.
  relief: true     # A relief force may end the assault; see `relief` below.

shooting:
  hits_on: 6       # An arrow hits on this or more.
  saves_up_to: 4   # A man in cover who is hit lives on this or less. 0 is no save.

moat:
  group: 10        # The most men who share one die.
  filled_at: 50    # Each basket adds a die to a tally. At this, the stretch is filled.

ladders:
  pool: 12
  per_side: 4      # The most that stand against one side of the castle.
  party: 4         # The most men in a party, and on a ladder.
  per_man: 1       # What each man who raises a ladder, or pushes at it, adds to his side's die.
  # A man who fails his escalade test still follows a braver one up if the roll is his morale,
  # or no more than this above it.
  follow_margin: 1

ram:
  least_crew: 4
  most_crew: 10
  per_man: 1       # What each man over the least crew adds to the die.
  gate: 30         # The tallies at which the gate, the keep's door and a tower's door fall.
  keep: 15
  tower: 10

rocks:
  ground_kills_on: 6                # Or more.
  ladder_kills_up_to: [4, 3, 2, 1]  # From the top man down, until the rock misses.
  rock_reach: 0                     # 1 lets a man hit ladders at the crenels beside his own.

melee:
  killing_lead: 2        # A smaller lead leaves the fight undecided.
  most_on_one: 2         # The most men who fight one enemy.
  pair_multiplies_by: 2  # Two men on one, or more, double their die.
  foothold: -1           # For attackers on a ladder or stair, or forcing a full gate or door.
  despair: -1            # For defenders who failed their last morale test.

# A side takes each test in the turn that its losses reach it, and the last on every turn after.
morale:
  - {losses: 1/3, fails_up_to: 2}
  - {losses: 1/2, fails_up_to: 3}
  - {losses: 2/3, fails_up_to: 4}

relief:
  after_turns: 6   # From then on a die is rolled before each further turn.
  arrives_on: 6    # Or more.

victory:
  last_turn: 30       # Then night falls.
  sack_attackers: 10  # The attacker may leave with the plunder when this many of his men,
  sack_defenders: 6   # and no more than this many defenders, are on the walks or in the courtyard.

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
