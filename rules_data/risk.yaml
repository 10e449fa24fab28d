# The armies and the points of the field battle. Its rules, and the troops, are in land_rules.yaml.

# A `colour` is a name such as green, or a code in quotes such as "#c03021".
sides:
  attacker: {title: Earl's host, colour: red}
  defender: {title: Shire levy, colour: blue}

# A company's `stand` is formed, loose or mob, and `at` names the map's area in which it starts.
# It has at most 12 men, its `hero` among them, and may have the `standard`.
forces:
  attacker:
    formed_stands: 3
    loose_stands: 2
    companies:
      vanguard: {title: vanguard, troop: man_at_arms, men: 10, stand: formed, at: west, hero: earl}
      main:
        {title: main battle, troop: man_at_arms, men: 10, stand: formed, at: west, standard: true}
      archers: {title: earl's archers, troop: archer, men: 8, stand: loose, at: west}
      knights: {title: earl's knights, troop: knight, men: 6, stand: formed, at: west}
      foragers: {title: foragers, troop: peasant, men: 6, stand: mob, at: camp}
  defender:
    formed_stands: 3
    loose_stands: 2
    companies:
      household:
        {title: household men, troop: man_at_arms, men: 11, stand: formed, at: east, hero: castellan}
      spears:
        {title: town spears, troop: man_at_arms, men: 11, stand: formed, at: east, standard: true}
      archers: {title: shire archers, troop: archer, men: 8, stand: loose, at: east}
      knights: {title: shire knights, troop: knight, men: 6, stand: formed, at: east}
      villagers: {title: villagers, troop: peasant, men: 9, stand: mob, at: village}

# The points of a field battle.
scoring:  # Ruling.
  ground: 1        # Times the worth of each objective that is held when a round ends.
  kill: 1          # For each enemy killed or taken.
  stand_broken: 2
  shame: 2         # For each enemy hero who lives, but looks a fool or a coward.
  on_stand: 0      # For each of your own men who is on a stand.
  major_at: 15     # The lead that makes a victory major.
