# How a player's own words are read in the long siege. Ruling: all of this file.
#
# An entry of four letters or more matches any word that begins with it. A shorter one matches only
# itself and its plural. An entry of several words matches them in order and close together, and
# counts for more. House rules may replace any list, in any language that spaces its words.
words:
  arguments:
    foul_water: [water, well, spring, cistern, drink, poison, foul, taint, carcass, dysent, dung,
      dead river, dead stream, dead brook, dead well, into well, privy, latrine, sewage, filth]
    dam_stream: [dam, damm, stream, river, brook, divert, channel, water]
    rotten_food: [food, rot, rots, rott, hunger, hungry, starv, famin, grain, bread, meat, mould,
      mold, rat, weevil, maggot, ration, suppl, spoil, blockad, flour, worm, mice, larder]
    burn_stores: [burn, fire, arson, torch, blaze, granar, store, barn, straw, set fire, burn food,
      burn suppl, fire suppl, fire food, burn grain]
    sickness: [sick, plague, fever, disease, pox, flux, ill, illness, pestil, cough, infect, dysent,
      corps, outbreak, vomit, dying, cholera, ague, typh, leper, lice]
    storm: [rain, storm, weather, wind, snow, sleet, hail, thunder, flood, mud, frost, cloud, gale,
      downpour, swamp, freez, blizzard, tempest, pours, pouring]
    quarrel: [quarrel, argu, feud, captain, rival, jealous, squabbl, discord, bicker, fall out,
      fell out, blame, come blows, brawl, disput, row]
    slander: [shame, disgrac, coward, rumour, rumor, slander, mock, insult, scandal, liar, humiliat,
      lies, gossip, taunt, spread word, tell lie, accus, laugh, minstrel, ballad]
    raid: [raid, baggage, pillag, plunder, sally, attack camp, storm camp, burn tent, cut tent,
      ride out, sortie, charg camp]
    buy_followers: [follower, cook, carter, washer, sutler, buy]
    dig_well: [well, dig, dug, water, cistern, thirst, spring, sink shaft, find water, new well]
    forage: [food, forag, grain, bread, cattle, sheep, harvest, suppl, provision, smuggl, wagon,
      bring, herd, cow, fish]
    nurse: [nurs, heal, physic, doctor, herb, cure, recover, medic, leech, sick, surgeon, treat,
      bandag, fever, tend, tends, tending]
    fair_weather: [sun, sunn, sunshine, clear, dry, dries, skies, sky, weather, rain stop, rain end,
      storm pass, storm end]
    reconcile: [peace, reconcil, council, friend, forgiv, oath, feast, priest, bless, pray, morale,
      shake hand, make up, apolog]
    redeem: [redeem, honour, honor, speech, reputation, name, brave, priest, bless, morale, rally]
    new_captain: [captain, elect, successor, command, leader]
    hire_followers: [follower, cook, carter, hire]
    bombard: [cannon, gun, gunner, bombard, shot, shoot, batter, powder, artiller, ball, fire, wall,
      tower, catapult, trebuch, pound, blast]
    mine: [mine, miner, mining, undermin, tunnel, sap, sapp, dig, burrow, props, under, beneath,
      foundation]
    traitor: [traitor, treach, betray, porter, gate, unbar, key, postern, gate open, open gate]
    bar_gate: [gate, bar, barr, shut, bolt, portcullis, lock]
    barricade: [barricad, repair, mend, rebuild, timber, breach, patch, mason, wall, rubble,
      fill hole, fill gap, block gate, block breach]
    spike_gun: [spik, sabotag, cannon, gun, powder, nail, gunpowder, wet, damp]
    countermine: [countermin, mine, miner, tunnel, smoke, listen, listen dig, bowl water,
      their mine, their tunnel, their sapp]
    break_dam: [dam, stream, break, sluice, their dam, down dam]
    unmask: [unmask, spy, spies, traitor, agent, hang, arrest, seiz, their spy, hang pedlar,
      pedlar hang, catch spy, catch pedlar, hang spy, catch traitor]
    turn_back: [relief, reliev, ambush, intercept, road, their relief]
    waylay: [waylay, column, ambush, block, road, convoy, lie wait, their reinforc]
    second_attack: [attack, assault, charg, again, storm, wall, ladder, sally, sortie, escalad,
      once more]
    night_attack: [midnight, moon, attack, surpris, night attack, night assault, attack night,
      attack dark, storm night, assault night, tonight attack, attack tonight, fall dark,
      fall night, sleep, asleep, climb night]
    disobey: [disobey, mutin, refus, order, weary, balk, not obey, not fight]
    truce: [truce, parley, herald, holy, sunday, bury, ceasefire]
    cut_off: [rash, surround, captur, prisoner, trap]
    bribe: [brib, desert, gold, silver, coin, defect, homesick, change sides, come over, comes over]
    slip_out: [messeng, letter, message, pigeon, escap, sneak, slip, courier, send rider, send word]
    slip_in: [friend, volunteer, sneak, slip, reinforc, postern, join, climb in]
    send_spy: [spy, spies, pedlar, disguis, infiltrat, secret, scout, dress, monk, send spy,
      send pedlar]
    reinforcements: [reinforc, recruit, troops, levy, levies, mercenar, fresh, send more men,
      send home]
    relief: [relief, reliev, rescu, king, ally, allies, army, help]
    ransom: [ransom, prisoner, captive, exchang]
    tax: [tax, taxes, tithe, squeez, extort, village, loot, take villag]
    melt_plate: [melt, plate, chapel, chalice, candlestick, treasur, jewel, church, sell silver]
    pay_arrears: [pay, paid, wage, arrear, owe, owed, debt]
    buy_gunners: [gunner, buy, brib, wage, pay gunner, their gunner]
    hire_gunners: [gunner, hire, cannon, founder]
    honours: [offer, terms, surrend, honours, honors, yield, mercy, passage, spare, march out,
      offer lives]
    buy_off: [offer, off, tribute, danegeld, buy, leave, terms, go home, go away, pay leave]
    watch: [watch, sentry, sentries, guard, patrol, vigil, lookout, dog, oil, alert, post men,
      keep awake]
    hunt: [hunt, deer, boar, venison, hawk, hound, game, stag]
    joust: [joust, tourn, lance, champion, duel, challeng]

  reasons:
    hold_bridge: [bridge, river, upstream]
    hold_village: [village]
    hold_camp: [camp]
    have_roofs: [roof, cellar, shelter, indoors]
    guard_camp: [camp, guard]
    guard_bridge: [bridge]
    camp_bare: [unguard, undefend, empty, bare]
    encircled: [ring, surround, encircl, blockad]
    open_side: [gap, unwatch, open]
    week: [week, days, long]
    fortnight: [fortnight, weeks, long]
    early: [early, begun, soon]
    twice_as_many: [outnumber, twice, many]
    many_mouths: [mouth, many, crowd]
    crowded: [crowd, cramp, packed, villager, refugee]
    led: [leader, earl, castellan, lord, captain, baron, constable, ranulf, odo, fulk, aymer]
    knights: [knight, horse, rider, cavalry]
    archers: [archer, bow, bowm, arrow]
    peasants: [peasant, villager, local]
    lady: [lady, dame, isolde, hawise]
    spy: [spy, spies, agent, pedlar]
    gun_near: [close, near]
    gun_close: [close, blank]
    under_walls: [under, close, foot]
    silver: [silver, gold, coin, pay, brib, purse, money]
    gunners_paid: [paid, wage]
    gunners_owed: [unpaid, owed, wage]
    cooks_paid: [paid, wage]
    cooks_owed: [unpaid, owed, wage]
    squeezed: [tax, taxed, squeez, bled]
    have_range: [range, aim]
    gun_spiked: [spik]
    breach: [breach, gap, hole]
    rubble: [rubble, ruin]
    whole: [whole, sound]
    gate_open: [gate, unbar]
    relief: [relief, reliev]
    message: [messeng, message, letter]
    watchful: [watch, sentr, guard]
    hunted: [game, venison, hunt]
    jousted: [joust, champion]
    foraged: [store, forag]
    dug: [well]
    nursed: [physic, doctor]
    reconciled: [sworn, friend]
    won: [won, victor, beat]
    fought: [dead, corps, bodies, unburied]
    tired: [weary, tired, exhaust]
    rash: [rash, reckless]
    spurned: [refus, terms]
    thirsty: [water, thirst]
    grumbling: [hunger, hungry, grumbl, starv]
    sick: [sick, fever]
    wet: [rain, weather, wet, mud]
    soaked: [rain, soak, damp, wet]
    no_cooks: [follower, cook]
    quarrelling: [quarrel, feud]
    disgraced: [disgrac, shame]
    troubled: [trouble, problem, misery]
    untroubled: [cheer, content]
    desperate: [desperat, need]
    long_rain: [rain]
