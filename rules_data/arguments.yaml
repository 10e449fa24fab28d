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
reasons:
  hold_bridge: {says: we hold the bridge, test: holds, of: bridge}
  hold_village: {says: we hold the village, test: holds, of: village}
  hold_camp: {says: we hold the camp, test: holds, of: camp}
  have_roofs: {says: we have the castle's roofs and cellars, test: holds, of: castle}
  guard_camp: {says: our camp is guarded, test: guards, of: camp}
  guard_bridge: {says: we have a guard on the bridge, test: guards, of: bridge}
  camp_bare: {says: their camp is unguarded, test: guards, of: camp, about: them, denied: true}
  encircled: {says: we ring the castle round, test: surround, at_least: 3}
  open_side: {says: the ring has gaps in it, test: surround, about: them, at_least: 3, denied: true}
  week: {says: the siege is a week old, test: day, at_least: 8}
  fortnight: {says: the siege is a fortnight old, test: day, at_least: 15}
  early: {says: the siege has hardly begun, test: day, at_least: 5, denied: true}
  twice_as_many: {says: we are two to their one, test: outnumber, at_least: 2}
  many_mouths: {says: they have many mouths to feed, test: outnumber, about: them}
  led: {says: our leader is among us, test: led}
  knights: {says: we have knights, test: troop, of: knight}
  archers: {says: we have archers, test: troop, of: archer}
  peasants: {says: our peasants know the ground, test: troop, of: peasant}
  lady: {says: the lady is with us, test: hero, of: lady}
  spy: {says: our spy knows their secrets, test: hero, of: spy}
  gun_near: {says: our cannon is close, test: cannon_near}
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
  no_cooks: {says: their camp followers are dead, test: problem, of: followers, about: them}
  quarrelling: {says: their captains quarrel, test: problem, of: discord, about: them}
  disgraced: {says: their leader is disgraced, test: problem, of: disgrace, about: them}
  troubled: {says: they have three problems at once, test: problems, about: them, at_least: 3}
  untroubled: {says: we have not a care, test: problems, denied: true}
  desperate: {says: need drives us, test: problems, at_least: 3}
  long_rain: {says: it cannot rain for ever, test: problem, of: weather, at_least: 3}

# An argument is an action, one result and its reasons. In `action`, $we and $they are the two
# sides and $part is a part of the castle. It can be made only while all that it `needs` is
# true. `counters` are reasons for the opponent, and `contradicts` names the arguments that
# cannot succeed with it. Its `result` is one of these:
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
#   nothing               only a fact, to be a reason later
arguments:
  foul_water:
    title: Foul their water
    action: the water of $they turned foul
    result: inflict
    of: water
    strength: very_weak
    reasons: [hold_bridge, week, spy, fought, many_mouths]
    counters: [early, dug, watchful]
  rotten_food:
    title: Their food rots
    action: the food of $they ran short and rotted
    result: inflict
    of: food
    strength: very_weak
    reasons: [encircled, fortnight, no_cooks, soaked, many_mouths, relief]
    counters: [early, foraged, hunted]
  sickness:
    title: Sickness breaks out
    action: sickness broke out among $they
    result: inflict
    of: sickness
    strength: very_weak
    reasons: [thirsty, soaked, fought, fortnight, rubble]
    counters: [early, nursed, untroubled]
  storm:
    title: The weather turns
    action: wind and rain beat upon $they
    result: inflict
    of: weather
    strength: very_weak
    reasons: [have_roofs, fortnight, rubble]
    counters: [have_roofs]
  quarrel:
    title: Their captains quarrel
    action: the captains of $they fell out
    result: inflict
    of: discord
    strength: very_weak
    reasons: [grumbling, spurned, disgraced, won, fortnight]
    counters: [led, jousted, reconciled]
  slander:
    title: Disgrace their leader
    action: the leader of $they was shamed before his men
    result: inflict
    of: disgrace
    strength: very_weak
    reasons: [rash, won, quarrelling, jousted, spy]
    counters: [won, jousted, untroubled]
  raid:
    title: Raid their camp
    action: the relieving force fell on the camp and killed its followers
    result: inflict
    of: followers
    side: defender
    strength: weak
    needs: [relief]
    reasons: [camp_bare, knights, spy, hold_camp]
    counters: [guard_camp, watchful]
    contradicts: [watch]

  dig_well:
    title: Dig a well
    action: $we dug a new well
    result: cure
    of: water
    strength: weak
    reasons: [peasants, hold_village, desperate]
    counters: [sick, rubble]
  forage:
    title: Bring in food
    action: $we brought in fresh food
    result: cure
    of: food
    strength: weak
    reasons: [hold_village, hunted, desperate, message]
    counters: [encircled, relief, no_cooks]
  nurse:
    title: Nurse the sick
    action: the sick of $we recovered
    result: cure
    of: sickness
    strength: weak
    reasons: [lady, hold_village, hunted]
    counters: [thirsty, wet]
  fair_weather:
    title: The skies clear
    action: the skies cleared over $we
    result: cure
    of: weather
    strength: weak
    reasons: [long_rain, early]
    counters: [fortnight]
  reconcile:
    title: Make peace in council
    action: the captains of $we were reconciled
    result: cure
    of: discord
    strength: weak
    reasons: [led, lady, jousted, won]
    counters: [grumbling, troubled]
  redeem:
    title: Redeem our leader
    action: the leader of $we won back his name
    result: cure
    of: disgrace
    strength: weak
    reasons: [jousted, won, hunted]
    counters: [quarrelling]
  new_captain:
    title: Choose a new captain
    action: $we chose a new captain
    result: cure
    of: leaderless
    strength: average
    reasons: [knights, lady, desperate]
    counters: [quarrelling]
  hire_followers:
    title: Hire new followers
    action: $we found new cooks and carters
    result: cure
    of: followers
    strength: very_weak
    reasons: [hold_village, guard_camp]
    counters: [relief]

  bombard:
    title: Bombard the castle
    action: the cannon played on $part all day
    result: bombard
    side: attacker
    strength: average
    needs: [gun_sound]
    reasons: [gun_near, have_range, hold_village]
    counters: [gun_spiked, wet, relief]
    contradicts: [spike_gun, truce]
  mine:
    title: Undermine a part
    action: miners fired their props under $part
    result: mine
    side: attacker
    strength: very_weak
    reasons: [week, fortnight, encircled, spy]
    counters: [watchful, wet]
  traitor:
    title: A traitor opens the gate
    action: a traitor unbarred the gate
    result: open_gate
    side: attacker
    strength: very_weak
    reasons: [spy, grumbling, quarrelling, spurned]
    counters: [watchful, led]
    contradicts: [watch]
  bar_gate:
    title: Bar the gate again
    action: the gate was barred again
    result: shut_gate
    side: defender
    strength: strong
    reasons: [led, watchful]
    counters: [spy]
  barricade:
    title: Barricade a breach
    action: $we barricaded $part
    result: repair
    side: defender
    strength: weak
    reasons: [peasants, led, gun_spiked]
    counters: [have_range, sick]
  spike_gun:
    title: Spike their cannon
    action: a party crept out and spiked the cannon
    result: nothing
    side: defender
    strength: very_weak
    needs: [their_gun]
    reasons: [open_side, spy, relief, peasants]
    counters: [watchful]
    contradicts: [watch]

  second_attack:
    title: Attack again today
    action: $we were ordered to one more attack that day
    result: attack
    strength: weak
    reasons: [led, won, breach, twice_as_many]
    counters: [tired, grumbling, wet]
  night_attack:
    title: Attack by night
    action: $we stood to arms in the dark
    result: night_attack
    strength: weak
    reasons: [spy, gate_open, peasants, led]
    counters: [watchful, tired]
  disobey:
    title: Their men disobey
    action: the men of $they would not obey the order to attack
    result: disobey
    strength: weak
    reasons: [grumbling, no_cooks, quarrelling, disgraced, tired]
    counters: [led, won, jousted]
    contradicts: [second_attack, night_attack]
  truce:
    title: A day's truce
    action: heralds agreed a day of truce
    result: truce
    strength: very_weak
    reasons: [fought, lady, sick]
    counters: [twice_as_many, breach]
    contradicts: [second_attack, night_attack]
  cut_off:
    title: Cut off the rash
    action: men of $they who had pressed too far were taken
    result: capture
    men: 2
    strength: strong
    needs: [rash]
    reasons: [knights, won]
    counters: [led]
  bribe:
    title: Bribe men to desert
    action: men of $they slipped away with silver in their purses
    result: desert
    men: 2
    strength: very_weak
    reasons: [grumbling, troubled, spy, spurned]
    counters: [led, watchful]

  slip_out:
    title: A messenger slips out
    action: a messenger slipped out of the castle
    result: nothing
    side: defender
    strength: average
    needs: [no_message]
    reasons: [open_side, peasants, wet]
    counters: [encircled, guard_bridge, watchful]
    contradicts: [watch]
  slip_in:
    title: Men slip in
    action: friends slipped into the castle by night
    result: reinforce
    men: 3
    side: defender
    strength: weak
    reasons: [open_side, message, wet]
    counters: [encircled, guard_bridge, watchful]
    contradicts: [watch]
  send_spy:
    title: Send a spy
    action: a spy of $we went in and out among $they
    result: spy
    of: spy
    strength: weak
    needs: [no_spy]
    reasons: [hold_village, grumbling, breach, peasants]
    counters: [watchful]
    contradicts: [watch]
  reinforcements:
    title: Reinforcements arrive
    action: fresh men marched into the camp
    result: reinforce
    men: 4
    side: attacker
    strength: very_weak
    reasons: [hold_bridge, week, won]
    counters: [relief, wet]
  relief:
    title: A relieving force
    action: a relieving force came down the road
    result: relief
    side: defender
    strength: very_weak
    reasons: [message, week, fortnight, lady]
    counters: [early, guard_bridge]
  ransom:
    title: Ransom our prisoners
    action: $we paid ransom
    result: ransom
    strength: average
    needs: [prisoners]
    reasons: [lady, knights, hold_village]
    counters: [spurned]

  honours:
    title: Offer the honours of war
    action: the honours of war were offered to $they
    result: terms
    side: attacker
    strength: average
    reasons: [breach, troubled, twice_as_many]
    counters: [relief, whole]
  buy_off:
    title: Offer to buy them off
    action: silver was offered to $they to march away
    result: terms
    side: defender
    strength: average
    reasons: [troubled, relief, fortnight]
    counters: [breach, twice_as_many]
  watch:
    title: Double the watch
    action: $we doubled the watch
    result: nothing
    strength: average
    reasons: [led, archers]
    counters: [sick, tired]
  hunt:
    title: Go hunting
    action: the lords of $we went hunting
    result: nothing
    strength: average
    reasons: [knights, archers, hold_village]
    counters: [encircled, wet]
  joust:
    title: Hold a joust
    action: a champion of $we won a joust before the gate
    result: nothing
    strength: average
    reasons: [knights, lady, led]
    counters: [knights, wet]
