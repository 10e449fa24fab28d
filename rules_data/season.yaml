# The numbers and names of the raiding season. The rule book (F1 in the game) says how they are
# used. All of them are rulings.
#
# This file is laid over assault.yaml, damage_charts.yaml and works.yaml, by which the raids are
# fought. House rules may change any key of the four.
sides:
  defender: {title: Shire}

# `men` are the army that sets sail and the earl's household. A `cost` is in silver.
forces:
  attacker:
    berserk: {men: 4, cost: 8}
    huscarl: {men: 10, cost: 5}
    viking: {men: 26, cost: 3}
    archer: {men: 14, cost: 3}
  defender:
    knight: {men: 2, cost: 9}
    spearman: {men: 4, cost: 5}
    militia: {men: 0}
    archer: {men: 3, cost: 5}
engines:
  catapult: {cost: 14}
  great_trebuchet: {cost: 28}
  siege_tower: {cost: 30}
cards:
  pack:
    ladders: {cost: 4}
    battering_ram: {cost: 4}
    tar: {cost: 17}
    reinforce: {cost: 3}
    brace: {cost: 3}
options: {ground: true}
ladders: {pool: 6}  # Those that the army sets sail with.
relief: {after_turns: 12, arrives_on: 4}  # While there is no alarm.
plunder: {wall: 8, ward: 75, tower: 20, keep: 60}  # The proportions in which a place's silver lies.
victory: {pursuit_kills_up_to: 1, last_turn: 16}

season:
  fewest_raids: 5
  most_raids: 7
  months: [April, May, June, July, August, September, October]  # A short season has the last.
  par: 8/15           # Of the silver of an average place in each month, added up.
  major_margin: 100   # Silver this far from par is a major victory.
  raid_par: 1/2       # Of a place's silver.
  titles:             # What the saga calls the winner, from so much silver past par.
    attacker:
      - {at: 0, called: a ring-giver}
      - {at: 100, called: a jarl}
      - {at: 250, called: a sea-king}
      - {at: 450, called: a living legend}
    defender:
      - {at: 0, called: a good steward}
      - {at: 100, called: a staunch earl}
      - {at: 200, called: "the shire's shield"}
      - {at: 320, called: "the king's right hand"}
  own_castles: false  # Whether castles from your own maps and scenarios stand on the coast.

coast:
  spread: 1/5   # How far a place's silver and its men may each lie from those of its kind.
  growth: 1/20  # What each month adds to both.
  timber_gate: 2  # Added to the strength of the ram's blows, where the walls are of timber.
  stone_doors: 10  # Added to the tally at which a door falls, where they are of stone.
  # `castles` are the kinds of new castle that it may be, `often` is its weight when the coast is
  # drawn, `troops` are proportions, and `alarm` is what a raid on it adds. The attackers have the
  # `spoils` if they win the raid. One that is `last` is the earl's own, and `later` is turns
  # added to the wait for relief.
  kinds:
    minster:
      {title: minster, picture: place_minster, castles: [minster], often: 3, silver: 115, men: 15,
       troops: {spearman: 1, militia: 6, archer: 3}, alarm: 2,
       names: ["{} Minster", "{} Abbey", "{} Priory"]}
    ring_fort:
      {title: ring fort, picture: place_ring_fort, castles: [ring-fort], often: 2, silver: 140,
       men: 20, troops: {knight: 1, spearman: 5, militia: 8, archer: 5}, alarm: 1,
       spoils: {men: 6}, names: ["{} Ring", "{} Camp"]}
    motte:
      {title: motte, picture: place_motte, castles: [motte], often: 2, silver: 140, men: 19,
       troops: {knight: 2, spearman: 4, militia: 6, archer: 5}, alarm: 1,
       spoils: {calm: 2}, names: ["{} Motte", "{} Mount"]}
    town:
      {title: town, picture: place_town, castles: [town], often: 3, silver: 220, men: 30,
       troops: {knight: 1, spearman: 4, militia: 12, archer: 6}, alarm: 1,
       spoils: {taxes: 15}, names: ["{}", "Market {}", "King's {}"]}
    castle:
      {title: castle, picture: place_castle, castles: [castle], often: 2, silver: 260, men: 24,
       troops: {knight: 1, spearman: 2, militia: 4, archer: 3}, alarm: 1,
       spoils: {ransom: 30, engine: great_trebuchet}, names: ["{} Castle"]}
    earls_castle:
      {title: "earl's castle", picture: place_seat, castles: [castle, stronghold, concentric],
       last: true, silver: 330, men: 8, troops: {knight: 1, spearman: 2, militia: 4, archer: 3},
       later: 4, spoils: {ransom: 60}, names: ["{} Hold", "Great {}"]}
  heads:  # A place's name is one of these, and an ending that suits where it lies.
    [Alder, Ash, Bram, Brock, Cald, Crow, Dun, Elm, Fern, Gar, Grim, Hart, Hawk, Hazel, Ken, Lang,
     Mar, Oak, Otter, Raven, Red, Rook, Sax, Stan, Thorn, Wald, Wen, Whit, Win, Wolf, Yar]
  endings:
    river: [ford, wade, brook, ham, lode, bury]
    shore: [haven, mouth, wick, sand, ness, cliff]
    island: [holme, sey, ney, skerry]

fleet:
  berths: 96       # The most men that the ships hold, the engines' crews included.
  benches: 60      # So many of them ask for none of the plunder,
  share: 1/150     # and each man beyond takes this share of it.
  fewest_men: 40   # Men come from home to make a smaller army up to this.
  avengers: 2/3    # After a raid that is lost, this share of its dead come from home, unpaid.
  silver: 20       # In the chest when it sets sail.
  recruit: viking  # The troop of the men who come unpaid.
  fame: 25         # Each so much silver sent home brings one of them, a month later.
  for_hire: {berserk: 2, huscarl: 5, viking: 12, archer: 8}  # The most in one month.
  engines: [catapult, great_trebuchet, siege_tower]
  most_engines: 3
  ladder_cost: 2
  most_ladders: 10
  dropped: 1/3     # The share of its plunder that an army drops when it has to run.

shire:
  silver: 70       # At the start.
  taxes: 50        # Each month after the first,
  per_alarm: 3     # and so much more for each point of alarm.
  aid: 1/4         # The king sends this share of the attackers' lead over the course for par,
                   # and takes it of their lag.
  most_men: 15     # In the household.
  heirs: 3/4       # This share of its dead are replaced the next month, unpaid,
  recruit: spearman  # by men of this troop.
  for_hire: {knight: 1, spearman: 3, archer: 3}
  most_alarm: 5
  at_home: 2       # What a work's cost is multiplied by at the earl's castle.
  soonest_relief: 6  # The turns that are played, however great the alarm.
  # `walls` is one of ditch, no_bridge and stone. `sooner` is turns off the wait for relief,
  # and `carts` the share of the silver that is taken inland.
  works:
    company: {title: Company, cost: 14, most: 2, troops: {spearman: 1, militia: 2, archer: 2}}
    ditch: {title: Ditch, cost: 28, walls: ditch}
    bridge: {title: Broken bridge, cost: 27, walls: no_bridge}
    stone: {title: Stone walls, cost: 12, walls: stone}
    scorpion: {title: Scorpion, cost: 24, engine: scorpion}
    beacon: {title: Beacon chain, cost: 20, sooner: 2}
    carts: {title: Carts, cost: 20, carts: 1/5}

named:
  most: 4       # On each side.
  followers: 2  # The men of his own troop who join each of them every month.
  wergild: 5    # The silver that it costs when one falls: from the chest, or the next taxes.
  # `needs` is how many he must kill, and a `first` deed is to be first over the wall.
  deeds:
    slayer: {does: melee, needs: 2, adds_to: melee}
    marksman: {does: arrows, needs: 2, adds_to: aim}
    wall_leaper: {does: first, adds_to: morale}
  attacker:
    names:
      [Arni, Asgeir, Atli, Bardi, Bersi, Bjorn, Brand, Egil, Einar, Eyvind, Finn, Flosi, Geir, Gest,
       Gisli, Glum, Grim, Gunnar, Hakon, Halli, Helgi, Hrafn, Hroald, Ingolf, Ivar, Kari, Ketil,
       Kol, Leif, Njal, Odd, Orm, Ozur, Ragi, Sigurd, Skuli, Snorri, Solvi, Stein, Styr, Svein,
       Thord, Toki, Torfi, Ulf, Vagn, Vali, Vigfus]
    bynames:
      slayer:
        [Red-axe, Shield-biter, the Grim, Wolf-feeder, Iron-arm, the Bear, Helm-splitter, the Ox,
         Raven-friend, Long-reach, the Unwashed, Oar-breaker, the Silent, Two-blows, Storm-beard]
      marksman: [Hawk-eye, Far-shot, the Fletcher, Elm-bow, Gull-slayer, the Patient, Thin-string]
      wall_leaper: [Wall-leaper, the Goat, First-up, the Bold, the Squirrel, Rung-skipper, the Hasty]
  defender:
    names:
      [Aldred, Beorn, Cuthbert, Dunstan, Edric, Godric, Leofric, Osmund, Oswin, Siward, Wigmund,
       Wulfric, Aelfgar, Brihtric, Cenric, Eadwig, Ealdwin, Godwin, Hereward, Leofwin, Ordric,
       Saewulf, Thurstan, Wulfnoth]
    bynames:
      slayer: [the Steadfast, Stone-hand, the Boar, Gate-ward, the Oak, Ladder-bane, the Stubborn,
               Hard-helm, the Mastiff]
      marksman: [Sure-shaft, the Fowler, Keen-eye, Yew-arm, the Poacher, Crow-scarer]
