# The arguments of the long siege. Ruling: all of this file.

arguing:
  # The least roll of a d6 on which an argument of each strength succeeds.
  very_strong: 2
  strong: 3
  average: 4
  weak: 5
  very_weak: 6
  most_reasons: 3     # For an argument, and again against it.
  no_effect: average  # A typed argument with no effect, if nobody at the table rates it.
  rests: 4            # The days for which a reason is spent, once given for or against.
  stale_for: 2        # The days for which an argument is a step weaker, once made.
  typed_steps: 2      # What a typed fact is worth as a reason, once.

# Each night a side throws to find out each scheme against it.
searching: {finds_on: 5, alert_finds_on: 3, alert: [watchful, spy]}

# A reason is put as its speaker would say it, and counts only while its `test` measures
# `at_least` (1 by default), `about` us (the default) or them. `denied` turns it round.
#
#   holds, guards   `of` a place: the side holds it; it has a unit in it
#   problem         `of` a problem: the days for which the side has had it
#   problems        how many it has
#   fact            `of` an argument: how often it has succeeded, `within` so many days. Also
#                   of fought, won, rash (too many sixes in a battle) and refused_terms
#   day             the day of the siege
#   outnumber       the side's effective men for each of the enemy's
#   surround        the points of the compass from which its units watch the castle
#   troop, hero     `of` a troop: its men on the board; `of` a hero: he is there
#   led             a leader is there
#   cannon          it has one; cannon_near: within the aware zone of the castle
#   ruins           parts with a way through; gate_open: the gate was opened by treachery
#   relief          its relieving force is on the map
#   captives        its men who are prisoners
#   ring            how many of the castle's four sides it has shut
#   under_walls     it has a unit within bowshot of the castle; cannon_close: that is its cannon
#   silver          its purse; unpaid, `of` a troop: it owes them wages
#
# A reason with `silver` costs so much each time, and needs no rest.
reasons:
  hold_bridge: {says: we hold the bridge, test: holds, of: bridge}
  hold_village: {says: we hold the village, test: holds, of: village}
  hold_camp: {says: we hold the camp, test: holds, of: camp}
  have_roofs: {says: we have the castle's roofs and cellars, test: holds, of: castle}
  guard_camp: {says: our camp is guarded, test: guards, of: camp}
  guard_bridge: {says: we have a guard on the bridge, test: guards, of: bridge}
  camp_bare: {says: their camp is unguarded, test: guards, of: camp, about: them, denied: true}
  encircled: {says: we ring the castle round, test: ring, at_least: 4}
  open_side: {says: the ring has gaps in it, test: ring, about: them, at_least: 4, denied: true}
  week: {says: the siege is a week old, test: day, at_least: 8}
  fortnight: {says: the siege is a fortnight old, test: day, at_least: 15}
  early: {says: the siege has hardly begun, test: day, at_least: 5, denied: true}
  twice_as_many: {says: we are two to their one, test: outnumber, at_least: 2}
  many_mouths: {says: they have many mouths to feed, test: outnumber, about: them}
  crowded: {says: the villagers are crowded in with them, test: troop, of: peasant, about: them}
  led: {says: our leader is among us, test: led}
  knights: {says: we have knights, test: troop, of: knight}
  archers: {says: we have archers, test: troop, of: archer}
  peasants: {says: our peasants know the ground, test: troop, of: peasant}
  lady: {says: the lady is with us, test: hero, of: lady}
  spy: {says: our spy knows their secrets, test: hero, of: spy}
  gun_near: {says: our cannon is close, test: cannon_near}
  gun_close: {says: our cannon is at point-blank range, test: cannon_close}
  under_walls: {says: we lie right under the walls, test: under_walls}
  silver: {says: silver talks, test: silver, silver: 1}
  gunners_paid: {says: our gunners are paid, test: unpaid, of: gunner, denied: true}
  gunners_owed: {says: their gunners are owed wages, test: unpaid, of: gunner, about: them}
  cooks_paid: {says: our followers are paid, test: unpaid, of: follower, denied: true}
  cooks_owed: {says: their followers are owed wages, test: unpaid, of: follower, about: them}
  squeezed: {says: they have bled the village dry, test: fact, of: tax, about: them, within: 8}
  plate: {says: the chapel still has its plate, test: fact, of: melt_plate, denied: true}
  their_gun: {says: they have a cannon, test: cannon, about: them}
  have_range: {says: our gunners have the range, test: fact, of: bombard, within: 3}
  gun_spiked: {says: we have spiked their gun, test: fact, of: spike_gun, within: 3}
  gun_sound: {says: our gun is not spiked, test: fact, of: spike_gun, about: them, within: 2, denied: true}
  breach: {says: the castle lies open, test: ruins}
  rubble: {says: the castle is half rubble, test: ruins, at_least: 4}
  whole: {says: the walls are whole, test: ruins, denied: true}
  gate_open: {says: the gate is unbarred, test: gate_open}
  relief: {says: our relieving force is at hand, test: relief}
  message: {says: our messenger got through, test: fact, of: slip_out}
  no_message: {says: no messenger has gone yet, test: fact, of: slip_out, denied: true}
  no_spy: {says: we have no spy, test: hero, of: spy, denied: true}
  watchful: {says: our watch is doubled, test: fact, of: watch, within: 3}
  hunted: {says: we have fresh game, test: fact, of: hunt, within: 5}
  jousted: {says: the joust has put heart in us, test: fact, of: joust, within: 5}
  foraged: {says: we have laid in stores, test: fact, of: forage, within: 4}
  dug: {says: we have a new well, test: fact, of: dig_well, within: 4}
  nursed: {says: we have a physician, test: fact, of: nurse, within: 4}
  reconciled: {says: our captains have sworn friendship, test: fact, of: reconcile, within: 4}
  won: {says: we had the better of the fighting, test: fact, of: won, within: 3}
  fought: {says: the dead lie unburied, test: fact, of: fought, within: 3}
  tired: {says: they are weary from fighting, test: fact, of: fought, about: them, within: 1}
  rash: {says: they risked too much in battle, test: fact, of: rash, about: them, within: 1}
  spurned: {says: their lord refused good terms, test: fact, of: refused_terms, about: them, within: 5}
  prisoners: {says: they hold men of ours, test: captives}
  thirsty: {says: their water is bad, test: problem, of: water, about: them}
  grumbling: {says: their men grumble for food, test: problem, of: food, about: them}
  sick: {says: they are sick, test: problem, of: sickness, about: them}
  wet: {says: the weather is against them, test: problem, of: weather, about: them}
  soaked: {says: it has rained on them for three days, test: problem, of: weather, about: them, at_least: 3}
  no_cooks: {says: their camp followers are gone, test: problem, of: followers, about: them}
  quarrelling: {says: their captains quarrel, test: problem, of: discord, about: them}
  disgraced: {says: their leader is disgraced, test: problem, of: disgrace, about: them}
  troubled: {says: they have three problems at once, test: problems, about: them, at_least: 3}
  untroubled: {says: we have not a care, test: problems, denied: true}
  desperate: {says: need drives us, test: problems, at_least: 3}
  long_rain: {says: it cannot rain for ever, test: problem, of: weather, at_least: 3}

# An argument is an action, one result and its reasons. It can be made only while all that it
# `needs` is true. `counters` are reasons for the opponent, and `contradicts` names the arguments
# that cannot succeed with it. It costs its `silver` if it succeeds. A `routine` one is never stale.
#
# With `days` it is a scheme, whose result comes so much later. Meanwhile its `picture` stands on
# its part, or `at` a place, the road, or the camp or castle that is ours or theirs.
#
# The chronicle tells it by `action`, `fails`, `found` and `ripens`. In them $we and $they are the
# two sides, $our_leader and $their_leader lead them, and $castle, $village and $part are places.
#
# Its `result` is one of these:
#
#   inflict, cure         `of` a problem: the enemy gains it; we lose it
#   attack, night_attack  another battle today; at night nobody shoots
#   disobey, truce        the enemy, or both sides, cannot give battle tomorrow
#   bombard, mine, repair a part of the castle is battered, or barricaded
#   open_gate, shut_gate
#   reinforce, desert, capture   so many `men` join us, leave them, or are our prisoners
#   ransom                our prisoners come home
#   relief                the relieving force arrives
#   spy                   one of our men becomes the hero named by `of`
#   terms                 the enemy must accept a minor defeat, or refuse
#   foil                  those of the schemes in `foils` that we have found out are ended
#   silver, pay           we gain its `silver`; we owe no more wages
#   lure, hire            `of` a hired troop: they leave the enemy; they join us again
#   nothing               only a fact, to be a reason later
arguments:
  foul_water:
    title: Foul their water
    action: the water of $they turned foul
    fails: $our_leader hoped to spoil their water, but it ran sweet
    result: inflict
    of: water
    strength: very_weak
    reasons: [hold_bridge, week, spy, fought, many_mouths]
    counters: [early, dug, watchful, led]
  dam_stream:
    title: Dam their stream
    action: $we began to dam the stream that feeds $castle
    fails: $we tried to dam the stream, and it swept the work away
    found: from the walls $their_leader saw the stream begin to fail
    ripens: the dam was closed, and the well of $castle sank to mud
    result: inflict
    of: water
    side: attacker
    days: 4
    at: bridge
    picture: dam
    strength: weak
    needs: [hold_bridge]
    reasons: [hold_bridge, hold_village, silver]
    counters: [early, wet]
  rotten_food:
    title: Their food rots
    action: the food of $they ran short and rotted
    fails: $our_leader counted on hunger, but $they still ate
    result: inflict
    of: food
    strength: very_weak
    reasons: [encircled, fortnight, no_cooks, cooks_owed, squeezed, soaked, relief]
    counters: [early, foraged, hunted, hold_village, silver]
  burn_stores:
    title: Burn their stores
    action: the spy of $we began laying straw among their stores
    fails: the spy could get nowhere near the stores of $they
    found: $their_leader was shown straw and pitch, hidden among the stores
    ripens: the stores of $they went up in flames
    result: inflict
    of: food
    days: 2
    picture: kindling
    strength: weak
    needs: [spy]
    reasons: [silver, quarrelling, week]
    counters: [watchful, wet]
  sickness:
    title: Sickness breaks out
    action: sickness broke out among $they
    fails: a fever was rumoured among $they, but it passed
    result: inflict
    of: sickness
    strength: very_weak
    reasons: [thirsty, grumbling, soaked, fought, fortnight, rubble, crowded]
    counters: [early, nursed, untroubled, lady]
  storm:
    title: The weather turns
    action: wind and rain beat upon $they
    fails: clouds gathered over $they, and blew by
    result: inflict
    of: weather
    strength: very_weak
    reasons: [have_roofs, fortnight, rubble]
    counters: [have_roofs, early]
  quarrel:
    title: Their captains quarrel
    action: the captains of $their_leader fell out
    fails: $their_leader kept the peace among the captains
    result: inflict
    of: discord
    strength: very_weak
    reasons: [grumbling, spurned, disgraced, won, fortnight, silver]
    counters: [led, jousted, reconciled]
  slander:
    title: Disgrace their leader
    action: $their_leader was shamed before the men
    fails: tales were told of $their_leader, and nobody believed them
    result: inflict
    of: disgrace
    strength: very_weak
    reasons: [rash, won, quarrelling, jousted, spy]
    counters: [won, jousted, untroubled, knights]
  raid:
    title: Raid their camp
    action: the relieving force fell on the camp and killed its followers
    fails: the relieving force rode at the camp, and was turned away
    result: inflict
    of: followers
    side: defender
    strength: weak
    needs: [relief]
    reasons: [camp_bare, knights, spy, hold_camp]
    counters: [guard_camp, watchful]
    contradicts: [watch]
  buy_followers:
    title: Buy their followers
    action: the cooks and carters of $they took $our_leader's silver and left
    fails: the cooks and carters of $they would not be bought
    result: inflict
    of: followers
    side: defender
    silver: 1
    strength: weak
    needs: [cooks_owed]
    reasons: [open_side, wet, grumbling, camp_bare]
    counters: [guard_camp, silver]

  dig_well:
    title: Dig a well
    action: $we dug a new well
    fails: $we dug for water, and struck rock
    result: cure
    of: water
    strength: weak
    reasons: [peasants, hold_village, desperate, silver]
    counters: [sick, rubble]
  forage:
    title: Bring in food
    action: $we brought in fresh food
    fails: the foragers of $we came back with empty sacks
    result: cure
    of: food
    strength: weak
    reasons: [hold_village, open_side, hunted, desperate, silver]
    counters: [encircled, relief, no_cooks]
  nurse:
    title: Nurse the sick
    action: the sick of $we recovered
    fails: the sick of $we were bled, and were no better for it
    result: cure
    of: sickness
    strength: weak
    reasons: [lady, hold_village, hunted, silver]
    counters: [thirsty, wet]
  fair_weather:
    title: The skies clear
    action: the skies cleared over $we
    fails: $we prayed for sun, and it rained on
    result: cure
    of: weather
    strength: weak
    reasons: [long_rain, early]
    counters: [fortnight]
  reconcile:
    title: Make peace in council
    action: $our_leader made the captains shake hands
    fails: the council of $we broke up in shouting
    result: cure
    of: discord
    strength: weak
    reasons: [led, lady, jousted, won]
    counters: [grumbling, troubled]
  redeem:
    title: Redeem our leader
    action: $our_leader won back a good name
    fails: $our_leader made a speech, and the men looked at their feet
    result: cure
    of: disgrace
    strength: weak
    reasons: [jousted, won, hunted, silver]
    counters: [quarrelling]
  new_captain:
    title: Choose a new captain
    action: $we chose a new captain
    fails: $we could not agree on a captain
    result: cure
    of: leaderless
    strength: average
    reasons: [knights, lady, desperate]
    counters: [quarrelling]
  hire_followers:
    title: Hire new followers
    action: $we found new cooks and carters in $village
    fails: nobody in $village would serve $we
    result: cure
    of: followers
    silver: 1
    strength: weak
    reasons: [hold_village, guard_camp]
    counters: [relief, squeezed]

  bombard:
    title: Bombard the castle
    action: the cannon played on $part all day
    fails: the cannon was laid on $part, but the powder would not take
    result: bombard
    side: attacker
    routine: true
    strength: weak
    needs: [gun_sound, gunners_paid]
    reasons: [gun_near, gun_close, have_range, hold_village]
    counters: [gun_spiked, wet, relief, archers]
    contradicts: [spike_gun, truce]
  mine:
    title: Undermine a part
    action: miners began to dig towards $part
    fails: a mine was begun towards $part, and fell in
    found: a bowl of water trembled on $part, and $their_leader knew of the mine
    ripens: the miners fired their props under $part
    result: mine
    side: attacker
    days: 3
    picture: mine
    strength: average
    reasons: [under_walls, week, encircled, spy, silver]
    counters: [watchful, wet]
  traitor:
    title: A traitor opens the gate
    action: the spy found a porter of $castle who would listen
    fails: the spy sounded the porters of $castle, and all were true
    found: $their_leader heard that a porter had more silver than his wages
    ripens: the traitor unbarred the gate of $castle
    result: open_gate
    side: attacker
    days: 2
    at: castle
    picture: key
    strength: average
    needs: [spy]
    reasons: [silver, grumbling, quarrelling, spurned]
    counters: [watchful, led]
    contradicts: [watch]
  bar_gate:
    title: Bar the gate again
    action: the gate was barred again
    fails: the bar of the gate could not be found
    result: shut_gate
    side: defender
    strength: average
    reasons: [led, watchful]
    counters: [spy]
  barricade:
    title: Barricade a breach
    action: $we barricaded $part
    fails: a barricade was raised in $part, and would not stand
    result: repair
    side: defender
    strength: weak
    reasons: [peasants, led, gun_spiked]
    counters: [have_range, sick, under_walls]
  spike_gun:
    title: Spike their cannon
    action: a party crept out and spiked the cannon
    fails: a party crept out to spike the cannon, and was seen
    result: nothing
    side: defender
    strength: weak
    needs: [their_gun]
    reasons: [open_side, spy, relief, peasants]
    counters: [watchful, encircled]
    contradicts: [watch]

  countermine:
    title: Countermine
    action: $we broke into the mine and smoked the diggers out
    fails: $we dug to meet the mine, and missed it
    result: foil
    side: defender
    strength: average
    foils: [mine]
    reasons: [peasants, watchful, led]
    counters: [sick, under_walls]
  break_dam:
    title: Break their dam
    action: $we stole out and broke the dam
    fails: a party stole out to break the dam, and was driven back
    result: foil
    side: defender
    strength: average
    foils: [dam_stream]
    reasons: [open_side, peasants, watchful]
    counters: [guard_bridge, encircled]
  unmask:
    title: Unmask their agent
    action: $our_leader caught their agent, and hanged him
    fails: $our_leader hunted for their agent, and hanged the wrong man
    result: foil
    strength: average
    foils: [send_spy, traitor, burn_stores]
    reasons: [watchful, led, spy, silver]
    counters: [quarrelling, grumbling]
  turn_back:
    title: Turn their relief back
    action: the relief was met on the road, and turned for home
    fails: $our_leader sent to stop the relief, but it came on
    result: foil
    side: attacker
    strength: weak
    foils: [relief]
    reasons: [guard_bridge, knights, silver, won]
    counters: [fortnight, grumbling]
  waylay:
    title: Waylay their column
    action: friends of $castle felled trees across the road, and the column went home
    fails: the road was to be blocked, but the column got round
    result: foil
    side: defender
    strength: weak
    foils: [reinforcements, hire_gunners]
    reasons: [message, open_side, silver, wet]
    counters: [guard_bridge, knights]

  second_attack:
    title: Attack again today
    action: $our_leader ordered one more attack that day
    fails: $our_leader called for one more attack, but the order came too late
    result: attack
    strength: weak
    reasons: [led, won, breach, twice_as_many]
    counters: [tired, grumbling, wet]
  night_attack:
    title: Attack by night
    action: $we stood to arms in the dark
    fails: $we were to attack by night, and lost one another in the dark
    result: night_attack
    strength: weak
    reasons: [spy, gate_open, peasants, led]
    counters: [watchful, tired]
  disobey:
    title: Their men disobey
    action: the men of $their_leader would not obey the order to attack
    fails: the men of $their_leader muttered, but stood ready
    result: disobey
    strength: weak
    reasons: [grumbling, no_cooks, quarrelling, disgraced, tired]
    counters: [led, won, jousted]
    contradicts: [second_attack, night_attack]
  truce:
    title: A day's truce
    action: heralds agreed a day of truce
    fails: $our_leader sent a herald to ask for a truce, and he was sent back
    result: truce
    strength: very_weak
    reasons: [fought, lady, sick, silver]
    counters: [twice_as_many, breach]
    contradicts: [second_attack, night_attack]
  cut_off:
    title: Cut off the rash
    action: men of $they who had pressed too far were taken
    fails: men of $they had pressed too far, but cut their way out
    result: capture
    men: 2
    strength: strong
    needs: [rash]
    reasons: [knights, won]
    counters: [led]
  bribe:
    title: Bribe men to desert
    action: men of $they slipped away with silver in their purses
    fails: the men of $their_leader spat on the silver that was offered
    result: desert
    men: 3
    silver: 1
    strength: weak
    reasons: [grumbling, troubled, spy, spurned]
    counters: [led, watchful]

  slip_out:
    title: A messenger slips out
    action: a messenger slipped out of $castle
    fails: a messenger tried the postern of $castle, and had to turn back
    result: nothing
    side: defender
    strength: average
    needs: [no_message]
    reasons: [open_side, peasants, wet]
    counters: [encircled, guard_bridge, watchful]
    contradicts: [watch]
  slip_in:
    title: Men slip in
    action: friends slipped into $castle by night
    fails: friends of $castle tried to slip in, and found the way watched
    result: reinforce
    men: 3
    side: defender
    strength: weak
    reasons: [open_side, message, wet]
    counters: [encircled, guard_bridge, watchful]
    contradicts: [watch]
  send_spy:
    title: Send a spy
    action: $our_leader sent a pedlar to worm his way in among $they
    fails: $our_leader sent a spy, who lost his nerve
    found: $their_leader began to wonder at a pedlar who sold so little
    ripens: the pedlar came back to $our_leader with all the secrets of $they
    result: spy
    of: spy
    days: 2
    picture: key
    strength: average
    needs: [no_spy]
    reasons: [hold_village, grumbling, breach, peasants, silver]
    counters: [watchful]
    contradicts: [watch]
  reinforcements:
    title: Send for more men
    action: $our_leader sent home for more men
    fails: $our_leader sent home for men, and got excuses
    found: a shepherd brought $their_leader word of a column on the march
    ripens: fresh men marched into the camp
    result: reinforce
    men: 6
    side: attacker
    days: 3
    at: road
    picture: banner_attacker
    strength: weak
    reasons: [hold_bridge, week, won, silver]
    counters: [relief, wet]
  relief:
    title: Send for a relief
    action: the friends of $our_leader gathered men, and set out for $castle
    fails: the friends of $our_leader promised much, and stayed at home
    found: scouts told $their_leader of a relief on the road
    ripens: the relieving force came down the road
    result: relief
    side: defender
    days: 4
    at: road
    picture: banner_defender
    strength: weak
    needs: [message]
    reasons: [week, fortnight, lady, silver]
    counters: [early, guard_bridge]
  ransom:
    title: Ransom our prisoners
    action: $our_leader paid a ransom
    fails: $our_leader haggled over a ransom, in vain
    result: ransom
    silver: 1
    strength: strong
    needs: [prisoners]
    reasons: [lady, knights, hold_village]
    counters: [spurned]

  tax:
    title: Squeeze the village
    action: $we squeezed silver out of $village
    fails: $village had buried its silver
    result: silver
    side: attacker
    silver: 3
    strength: average
    needs: [hold_village]
    reasons: [twice_as_many, led, knights]
    counters: [lady, relief]
  melt_plate:
    title: Melt the chapel plate
    action: the plate of the chapel went into the pot
    fails: the chaplain sat on the plate chest, and would not get off
    result: silver
    side: defender
    silver: 3
    strength: average
    needs: [plate]
    reasons: [lady, desperate, led]
    counters: [early]
  pay_arrears:
    title: Pay what is owed
    action: $our_leader paid all that was owed
    fails: $our_leader offered back pay, and was asked for more
    result: pay
    side: attacker
    silver: 1
    strength: very_strong
    reasons: [led]
    counters: [quarrelling]
  buy_gunners:
    title: Buy their gunners
    action: the gunners took the silver of $castle, and drove off with their cannon
    fails: the gunners listened to $our_leader's offer, and stayed
    result: lure
    of: gunner
    side: defender
    silver: 2
    strength: weak
    reasons: [gunners_owed, open_side, spy, wet]
    counters: [gunners_paid, silver, watchful]
  hire_gunners:
    title: Hire new gunners
    action: $our_leader sent for new gunners
    fails: no gunner would take service with $our_leader
    found: $their_leader learned that a cannon was being carted to the camp
    ripens: new gunners hauled their cannon into the camp
    result: hire
    of: gunner
    side: attacker
    silver: 1
    days: 2
    at: road
    picture: cannon
    strength: average
    reasons: [hold_bridge, won]
    counters: [relief, wet]

  honours:
    title: Offer the honours of war
    action: $our_leader offered the honours of war to $their_leader
    fails: $our_leader's herald was not let near the gate
    result: terms
    side: attacker
    strength: average
    reasons: [breach, troubled, twice_as_many]
    counters: [relief, whole]
  buy_off:
    title: Offer to buy them off
    action: $our_leader offered $their_leader silver to march away
    fails: $our_leader's herald was turned back at the lines
    result: terms
    side: defender
    strength: average
    reasons: [troubled, relief, fortnight]
    counters: [breach, twice_as_many]
  watch:
    title: Double the watch
    action: $our_leader doubled the watch
    fails: $our_leader called for a double watch, and the sentries slept
    result: nothing
    strength: strong
    reasons: [led, archers]
    counters: [sick, tired]
  hunt:
    title: Go hunting
    action: $our_leader went hunting, and brought home venison
    fails: $our_leader went hunting, and saw nothing but crows
    result: nothing
    strength: average
    reasons: [knights, archers, hold_village, open_side]
    counters: [encircled, wet]
  joust:
    title: Hold a joust
    action: a champion of $we won a joust before the gate
    fails: a champion of $we rode out to joust, and was put on his back
    result: nothing
    strength: average
    reasons: [knights, lady, led]
    counters: [knights, wet]
