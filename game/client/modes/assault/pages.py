"""The rule book of the castle assault."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.client.readouts import percent
from game.client.teaching.pages import (
    Block,
    Cell,
    Example,
    Figure,
    Gallery,
    Heading,
    Page,
    Ruling,
    Table,
    faces,
)
from game.core.odds import chances, mean, mean_rolls_to_reach
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, listed, plural, sentence
from game.rules.assault import rolls
from game.rules.assault.model import AssaultRules, Troop

NEVER = Fraction(0)


def pages(rules: AssaultRules) -> Iterator[Page]:
    yield Page("The assault", list(_assault(rules)), "props/banner_attacker")
    set_up = "attacker_sets_up", "defender_sets_up"
    yield Page("The armies", list(_armies(rules)), "figures/huscarl", set_up)
    moves = "attacker_moves", "defender_moves"
    yield Page("Moving", list(_moving()), "figures/viking", moves)
    yield Page("Shooting", list(_shooting(rules)), "figures/garrison_archer")
    yield Page("The moat", list(_moat(rules)), "props/basket", ("moat",))
    yield Page("Ladders", list(_ladders(rules)), "props/ladder", ("ladders",))
    yield Page("The ram", list(_ram(rules)), "props/ram")
    yield Page("Climbing", list(_climbing(rules)), "figures/berserk", ("escalade",))
    yield Page("Rocks", list(_rocks(rules)), "props/rock", ("rocks",))
    fighting = "contact", "attacker_pairs", "defender_pairs", "melee"
    fighting_over = "attacker_slays", "defender_slays", "footholds"
    yield Page("Melee", list(_melee(rules)), "props/clash", fighting + fighting_over)
    yield Page("Morale", list(_morale(rules)), "props/fallen_attacker", ("morale", "relief"))
    yield Page("Who wins", list(_victory(rules)), "props/banner_defender", ("sack",))


def _fielded(troops: dict[str, Troop]) -> list[Troop]:
    return [troop for troop in troops.values() if troop.men]


def _army(troops: dict[str, Troop]) -> int:
    return sum(troop.men for troop in troops.values())


def _figure(troop: Troop) -> Figure:
    return Figure(f"figures/{troop.figure}", sentence(troop.title))


def _assault(rules: AssaultRules) -> Iterable[Block]:
    forces = rules.forces
    yield (
        f"{_army(forces.attacker)} Vikings, with {counted(rules.ladders.pool, 'ladder')} and a "
        f"ram, fall on a castle held by {counted(_army(forces.defender))}. They must get in, over "
        "the walls or through the gate, before their nerve or their time runs out. Every die is "
        "an ordinary one, and the game throws them all."
    )
    yield Heading("A turn")
    yield Table(
        ("Step", "What happens"),
        [
            ("Attack", "The Vikings move, and their archers shoot."),
            ("Defend", "The garrison moves, and its archers shoot."),
            ("Moat", "Men try to cross the moat. Baskets are emptied into it."),
            ("Ladders", "Ladders go up or are tipped over. The ram strikes."),
            ("Climb", "Each ladder party finds out who dares."),
            ("Rocks", "Defenders who stood idle drop rocks."),
            ("Melee", "Men who have met fight."),
            ("Morale", "Heavy losses are tested, and help may come."),
        ],
    )
    yield "A step in which there is nothing to choose passes by itself."
    yield Ruling("A note like this is our decision, where the tabletop rules leave a gap.")


def _armies(rules: AssaultRules) -> Iterable[Block]:
    def row(troop: Troop, *morale: int) -> tuple[Cell, ...]:
        return _figure(troop), troop.men, f"{troop.melee:+}", *morale, "yes" * troop.bow

    yield (
        "Each figure is one man. His melee factor is added to his die in a fight. A Viking "
        "crosses the moat, and climbs a ladder, on a roll below his morale."
    )
    attackers = [row(troop, troop.morale) for troop in _fielded(rules.forces.attacker)]
    yield Table(("Vikings", "Men", "Melee", "Morale", "Bow"), attackers)
    yield Table(
        ("Garrison", "Men", "Melee", "Bow"), [row(it) for it in _fielded(rules.forces.defender)]
    )
    yield Heading("Setting up")
    ready = listed([f"“{plan.title}”" for plan in rules.deployments.attacker.values()])
    yield (
        "The Vikings begin on the start lines, out of bowshot, and the garrison anywhere inside. "
        f"Take a ready deployment, and change it as you like. The Vikings have {ready}."
    )
    yield Ruling("The Vikings set up first. Setting up is nobody's move.")


def _moving() -> Iterable[Block]:
    yield (
        "Nothing is measured. The board is divided into places, and once a turn each man may go "
        "to the next one. Anyone who reaches for a ruler has earned a shout of ODIN!"
    )
    yield Heading("Outside")
    yield (
        "Each side of the castle has a start line, a hill, the moat's edge and the foot of the "
        "wall, a move apart. Only the start line is out of bowshot."
    )
    yield Ruling(
        "A move may also go round to the same ground on the next side, or back over the moat "
        "with no test. Each section of wall has its own foot, and the gate its own foot and edge."
    )
    yield Heading("Inside")
    yield (
        "A move goes a level up or down, the length of a section of wall, or anywhere in the "
        "courtyard. A wall walk is single file, with one man to a crenel."
    )
    yield Ruling(
        "Friends pass each other on a walk, and enemies block it. Walks join at the corners, and "
        "each has an open stair to the courtyard. Any other place holds a man for each tile. "
        "A man stays in a melee that is undecided."
    )
    yield Ruling(
        "A gate, door or stair lets only so many through in a turn. Defenders use their doors "
        "freely, and never go outside. A door stops Vikings until it is broken, or opened in the "
        "Ladders step by one of them who is behind it and not fighting."
    )


def _shooting(rules: AssaultRules) -> Iterable[Block]:
    shooting = rules.shooting
    yield (
        f"Each archer who has not moved throws a die, and hits on {faces(shooting.hits_on)}. "
        f"A man in cover who is hit lives on {faces(highest=shooting.saves_up_to)}. The wall is "
        "cover against arrows from outside. A man behind an arrow slit shoots and cannot be hit."
    )
    if rules.options.mantlets:
        yield "Mantlets are in play: Vikings who stand still on the hill or at the edge have cover."
    volleys = 1, 5, 10, 20
    rows: list[tuple[Cell, ...]] = []
    for where, cover in (("In the open", False), ("In cover", True)):
        kills = chances(rolls.arrow_kills, rules, cover).get(True, NEVER)
        rows.append((where, *(1 - (1 - kills) ** arrows for arrows in volleys)))
    yield Table(("At least one falls", *(counted(it, "arrow") for it in volleys)), rows)
    yield "A man on the wall may crouch, and then cannot be shot. Standing up again is his move."
    yield Ruling(
        "Arrows fly as a side ends its move. The archer aims at a place, and the man hit is drawn "
        "by lot. A wall sees its own side of the castle and a tower both of its sides; walls, "
        "roofs and courtyard see each other. Against arrows from inside, only roofs are cover."
    )
    yield Ruling(
        "Nobody shoots into or out of a melee. Men in a room are no target, and shoot one to a "
        "slit. Climbers and the ram's crew do not shoot. Crouching is free. A crouched man fights "
        "if attacked, but does not shoot, drop rocks or push at ladders."
    )


def _moat(rules: AssaultRules) -> Iterable[Block]:
    moat = rules.moat
    yield (
        f"Men at the moat's edge try it in groups of up to {moat.group}, with one die to a group. "
        "Each man whose morale is above the roll crosses. The rest may try again next turn."
    )
    yield Table(
        ("Troop", "Crosses on", "Chance"),
        [
            (
                _figure(troop),
                faces(highest=troop.morale - 1),
                chances(rolls.who_crosses, [troop.morale]).get((True,), NEVER),
            )
            for troop in _fielded(rules.forces.attacker)
        ],
    )
    yield Ruling(
        "Crossing is a man's move, so he must have neither moved nor shot this turn. He picks any "
        "wall foot on that side, and may raise a ladder at once. An archer who fails shoots."
    )
    yield Heading("Baskets")
    baskets = mean_rolls_to_reach(moat.filled_at, chances(rolls.basket_adds))
    yield (
        "The ram needs a causeway. Each basket emptied at the edge before the gate adds a die to "
        f"a tally, and at {moat.filled_at} that stretch is filled: {float(baskets):.1f} baskets, "
        "on average. Filling a basket again takes a turn at the start line."
    )
    yield Ruling(
        "Any man may carry a basket, but cannot then shoot or carry the ram. He empties it on the "
        "turn he arrives. Anyone crosses a filled stretch as a plain move."
    )


def _ladders(rules: AssaultRules) -> Iterable[Block]:
    ladders = rules.ladders
    yield (
        f"A party of up to {counted(ladders.party)} at the foot of a wall sets a ladder to a "
        f"crenel, and throws a die plus {ladders.per_man} a man. The garrison does the same for "
        "its men at that crenel and those beside it. The ladder stands if the party's total is "
        "higher; if not, it may be tried again next turn. There are "
        f"{counted(ladders.pool, 'ladder')}, and at most {ladders.per_side} may stand against one "
        "side of the castle."
    )
    men, pushers = ladders.party, range(4)
    up = rolls.ladder_goes_up(iter((3, 4)).__next__, rules, men, 2)
    fate = "the ladder is up" if up else "the ladder is tipped"
    yield Example(f"{{}} + {counted(men)} against {{}} + 2 defenders: {fate}.", (3, 4))

    def stands(party: int, against: int) -> Cell:
        return chances(rolls.ladder_goes_up, rules, party, against).get(True, NEVER)

    yield Table(
        ("Party", *(counted(it, "defender") for it in pushers)),
        [(counted(n), *(stands(n, it) for it in pushers)) for n in range(men, 0, -1)],
    )
    yield Ruling(
        "Ladders are a common stock, which nobody has to carry. The roll is made even at an empty "
        "wall. A ladder stays up until the Vikings take it down, empty. Towers, the gatehouse and "
        "the keep are too tall."
    )


def _ram(rules: AssaultRules) -> Iterable[Block]:
    ram = rules.ram
    yield (
        f"The ram needs {ram.least_crew} to {counted(ram.most_crew)}, and cannot cross the moat "
        "until it is filled. In each Ladders step it adds a die to its door's tally, and "
        f"{ram.per_man} more for each man over {ram.least_crew}. It can be carried inside. Crew "
        "who are shot are replaced at once by friends close by."
    )
    crews = sorted({ram.least_crew, (ram.least_crew + ram.most_crew) // 2, ram.most_crew})
    blows = [chances(rolls.ram_adds, rules, crew) for crew in crews]
    doors = ("Gate", ram.gate), ("Keep door", ram.keep), ("Tower door", ram.tower)
    yield Table(
        ("Door", "Falls at", *(f"With {counted(crew)}" for crew in crews)),
        [
            (door, tally, *(f"{float(mean_rolls_to_reach(tally, it)):.1f} turns" for it in blows))
            for door, tally in doors
        ],
    )
    yield Gallery(
        [
            Figure("props/basket", "Fill the moat"),
            Figure("props/ram", "Bring up the ram"),
            Figure("props/gate_broken", "Break the gate"),
        ]
    )
    yield Ruling(
        "Close by is the same place or the next. The ram goes where its crew go, strikes on the "
        f"turn it arrives, and lies still with fewer than {counted(ram.least_crew)} free to swing. "
        "Others who stand at the door make up its crew."
    )


def _climbing(rules: AssaultRules) -> Iterable[Block]:
    ladders, troops = rules.ladders, _fielded(rules.forces.attacker)
    leader = max(troops, key=lambda troop: troop.morale)

    def climbs(*party: Troop) -> Fraction:
        outcomes = chances(rolls.who_climbs, rules, [troop.morale for troop in party])
        return sum((chance for who, chance in outcomes.items() if who[-1]), NEVER)

    yield (
        "Each party at a standing ladder throws one die. A man whose morale is above the roll "
        "climbs. One who fails narrowly still follows a braver man up, so give every party a "
        "leader. The rest stay below."
    )
    yield Table(
        ("Troop", "Climbs alone", f"Behind {plural(leader.title)}"),
        [(_figure(troop), climbs(troop), climbs(leader, troop)) for troop in troops],
    )
    margin = f" or up to {ladders.follow_margin} above it" if ladders.follow_margin else ""
    yield Ruling(
        f"Narrowly is a roll equal to his morale{margin}, and the braver man must climb too. A "
        f"ladder holds {counted(ladders.party)}. A new party fills it up without raising it again."
    )


def _rocks(rules: AssaultRules) -> Iterable[Block]:
    rocks, climbers = rules.rocks, rules.ladders.party
    ground = chances(rolls.rock_kills_on_ground, rules).get(1, NEVER)
    yield (
        "A defender who has neither moved nor shot this turn drops a rock on the men below him. "
        f"Rocks never run out. On the ground one kills on {faces(rocks.ground_kills_on)}, a "
        f"chance of {ground}. Down a ladder it takes the men from the top, until it misses."
    )
    killed = chances(rolls.rock_kills_on_ladder, rules, climbers)
    yield Table(
        ("From the top", "Is killed on", "The rock gets him"),
        [
            (
                f"Man {man}",
                faces(highest=up_to),
                sum((chance for dead, chance in killed.items() if dead >= man), NEVER),
            )
            for man, up_to in enumerate(rocks.ladder_kills_up_to[:climbers], 1)
        ],
    )
    yield (
        f"A rock down a full ladder kills {float(mean(killed)):.2f} men on average. "
        "Set your ladders where nobody stands above them."
    )
    reach = f", or within {counted(rocks.rock_reach, 'crenel')} of it," if rocks.rock_reach else ""
    yield Ruling(
        f"Below him are the ladder at his own crenel{reach} and the foot of his own section of "
        "wall. From the gatehouse roof, rocks fall before the gate. A man still locked in last "
        "turn's melee drops nothing."
    )


def _melee(rules: AssaultRules) -> Iterable[Block]:
    melee = rules.melee
    attackers, defenders = _fielded(rules.forces.attacker), _fielded(rules.forces.defender)

    def duels(foothold: bool) -> Table:
        def odds(ours: Troop, theirs: Troop) -> str:
            lose = chances(rolls.melee_loser, rules, [ours.melee], [theirs.melee], foothold)
            return " / ".join(percent(lose.get(it, NEVER)) for it in (DEFENDER, ATTACKER))

        head = "From a ladder" if foothold else "On the level"
        rows: list[tuple[Cell, ...]] = [
            (_figure(ours), *(odds(ours, theirs) for theirs in defenders)) for ours in attackers
        ]
        return Table((head, *(sentence(troop.title) for troop in defenders)), rows)

    yield (
        f"Each man throws a die and adds his melee factor. A lead of {melee.killing_lead} or more "
        "kills; otherwise they fight on next turn. Two men on one multiply their die by "
        f"{melee.pair_multiplies_by}, and if the lone man wins he picks which of them dies. At "
        f"most {melee.most_on_one} may fight one. A man fighting for a foothold is at "
        f"{melee.foothold:+}."
    )
    yield "In one turn, man to man, the chances that the Viking kills / is killed:"
    yield duels(foothold=False)
    yield duels(foothold=True)
    yield Ruling(
        "A pair throws one die and adds the better factor. A man fights once a turn. The top man "
        "on a ladder fights only the man at that crenel. If it is empty after the melee he steps "
        "on, and those below follow him along the section as far as there is room."
    )
    yield Ruling(
        "A man on a walk can be attacked from both ends, and a climber who pairs with a friend on "
        "the walk has no penalty. In an open place men pair off afresh each turn, as the larger "
        "side likes, and spare men double up. Forcing a full gate, door or stair is a foothold."
    )


def _morale(rules: AssaultRules) -> Iterable[Block]:
    armies = _army(rules.forces.attacker), _army(rules.forces.defender)
    if rules.morale:
        yield (
            "A side throws a die at the end of the turn in which its losses reach each mark on "
            "its bar, and every turn once past the last. Vikings who fail go home. The garrison "
            f"never flees, but despairs: it fights at {rules.melee.despair:+} until it passes."
        )
        yield Table(
            ("Losses", "Vikings dead", "Garrison dead", "Fails on", "Chance"),
            [
                (
                    str(test.losses),
                    *(-(-men * test.losses // 1) for men in armies),
                    faces(highest=test.fails_up_to),
                    chances(rolls.morale_fails, test).get(True, NEVER),
                )
                for test in rules.morale
            ],
        )
        yield Ruling("Two marks passed in one turn make one test, the harder.")
    else:
        yield "Under these rules nobody tests morale."
    yield Heading("Relief")
    if not rules.options.relief:
        yield "Under these rules no relief force is coming."
        return
    relief, arrives = rules.relief, chances(rolls.relief_arrives, rules)[True]
    yield (
        f"After {counted(relief.after_turns, 'turn')}, a die is thrown before each further one. "
        f"On {faces(relief.arrives_on)} a relief force appears, and the Vikings withdraw."
    )
    rolled = 1, 2, 4, 6
    yield Table(
        ("Before turn", *(str(relief.after_turns + it) for it in rolled)),
        [("Help has come", *(1 - (1 - arrives) ** it for it in rolled))],
    )


def _victory(rules: AssaultRules) -> Iterable[Block]:
    victory = rules.victory
    sack = (
        f"A turn ends with {victory.sack_attackers} or more Vikings, and at most "
        f"{counted(victory.sack_defenders, 'defender')}, on the walks and in the courtyard, and "
        "the Vikings choose to leave with the plunder."
    )
    relief = "The relief force appears, or night" if rules.options.relief else "Night"
    yield Table(
        ("Victory", "When"),
        [
            (
                "Vikings, major",
                "Only Vikings are in the keep and on its roof, or no defender lives.",
            ),
            ("Vikings, minor", sack),
            ("Garrison, minor", f"{relief} falls at the end of turn {victory.last_turn}."),
            ("Garrison, major", "The Vikings fail a morale test, all die, or give up."),
        ],
    )
    yield Ruling(
        "The tabletop rules name no victory, so all of this is ours. The keep falls before morale "
        "is tested. The sack is offered after that test and before the relief roll: Vikings who "
        "press on for the keep, whose door only the ram can break, stake their plunder."
    )
