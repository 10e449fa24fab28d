"""The rule book of the land rules. Its numbers come from the rules in force."""

from collections.abc import Callable

from game.client.modes.risk.readouts import ZONE_NAMES
from game.client.teaching.pages import Example, Figure, Gallery, Page, Ruling, Table
from game.core.words import counted
from game.rules.risk.model import ByZone, Extra, Gait, RiskRules
from game.rules.risk.zones import ZONES


def pages(rules: RiskRules) -> list[Page]:
    field = Page(
        "The field battle",
        [
            "Two armies meet in the open. Every hard thing that a unit does is a calculated risk: "
            "you throw as many dice as you like, sixes succeed, and ones make trouble.",
            "In a round each side in turn gives each unit one order, to march, rally or shoot, "
            "and then strikes with every unit that is in the fight zone.",
            Ruling(
                f"Dusk falls after {rules.rounds} rounds. The side with more men on stands wins, "
                "and wins at once if the other has none."
            ),
        ],
        "props/clash",
        ("attacker_sets_up", "defender_sets_up"),
    )
    return [field, *land_pages(rules)]


def land_pages(rules: RiskRules) -> list[Page]:
    makers: tuple[Callable[[RiskRules], Page], ...] = (
        _roll,
        _units,
        _marching,
        _distances,
        _melee,
        _heroes,
    )
    return [make(rules) for make in makers]


def _by_zone(title: str, values: ByZone) -> list[str | int]:
    return [title, *map(values.at, ZONES)]


def _roll(rules: RiskRules) -> Page:
    curve = rules.curve.sixes_count_as
    return Page(
        "The calculated risk",
        [
            f"Throw up to {rules.curve.most_dice} dice. Sixes help, but only so far: "
            f"{len(curve) + 1} or more are too many. Each one past the harmless number takes a man "
            "out of the ranks, alive. The nearer the enemy, the sooner ones hurt.",
            Table(["Sixes thrown", *map(str, range(1, len(curve) + 1))], [["Count as", *curve]]),
            Table(
                ["Harmless ones", *(ZONE_NAMES[zone] for zone in ZONES)],
                [
                    _by_zone("Rally", rules.rally.harmless_ones),
                    _by_zone("Move", rules.move.harmless_ones),
                    _by_zone("Critical distance", rules.distance.harmless_ones),
                    _by_zone("Melee", rules.melee.harmless_ones),
                    _by_zone("Hero's save", rules.hero_save.harmless_ones),
                ],
            ),
            "The chooser draws both curves: in green the chance of what you want, and dotted in "
            "red the chance of trouble. Drag across it, turn the wheel, or press minus and plus. "
            "It opens at the best number, where the expected gain most exceeds the trouble.",
            Ruling(
                f"Too many sixes fail the roll and cost {counted(rules.curve.too_many_costs)}. "
                "A bonus is added only if at least one six was thrown."
            ),
        ],
        "props/die",
    )


def _units(rules: RiskRules) -> Page:
    rally = rules.rally
    figures = [Figure(f"figures/{it.attacker_figure}", it.title) for it in rules.troops.values()]
    return Page(
        "Stands and rallying",
        [
            Gallery(figures),
            "A commander has a fixed number of stands. Square ones are formed, and fight better. "
            f"Round ones are loose, and rally faster: {rally.loose:+} to sixes. Men on no stand "
            "are a mob. Each floor of a castle is a stand that needs no rally roll.",
            "In a rally each six brings a man into the ranks, and harmful ones make men flee. "
            "Within bowshot of the enemy it is a disaster.",
            Ruling(
                f"A mob forms on a spare stand within {rally.reach}″ of a leader, standard, camp, "
                "bridge, village or crossroads. A stand rallies its own stragglers anywhere. One "
                f"that loses men and is left with fewer than {rally.breaks_below} becomes a mob."
            ),
        ],
        "props/stand_formed_attacker",
    )


def _pace(pace: Gait | Extra) -> str:
    parts = [f"{pace.inches}″"] * bool(pace.inches) + [f"{45 * pace.turns}° of turn"] * bool(
        pace.turns
    )
    instead = pace.instead if isinstance(pace, Gait) else "nothing"
    other = {"nothing": "", "about_face": ", or an about-face", "pivot": ", or any pivot"}[instead]
    return (" and ".join(parts) or "nothing") + other


def _marching(rules: RiskRules) -> Page:
    move = rules.move
    free = [
        [arm.capitalize(), _pace(getattr(move, arm))]
        for arm in ("infantry", "cavalry", "artillery")
    ]
    return Page(
        "Marching",
        [
            "Pick a unit and click its goal. It goes as far as its free move and its sixes allow, "
            "and remembers the goal, so that Enter marches it on. Right-click to turn it. Box "
            "several units, or press G for all, to send them with their best dice.",
            Table(["Who", "Free move"], [*free, ["A mob", f"{move.mob_inches}″ any way"]]),
            Table(["Sixes", "More"], [[n, _pace(it)] for n, it in enumerate(move.extra, 1)]),
            "Harmful ones leave stragglers, who trail the unit and can be rallied. A move roll in "
            f"the fight zone is a rout: {move.sixes.fight:+} to sixes, and most stragglers die.",
            Ruling(
                f"A tile is an inch. A lesser result may be taken. Rough ground is "
                f"{move.rough_ground:+} to sixes. In a castle a unit goes {move.floors} floors."
            ),
        ],
        "figures/attacker_knight",
        ("orders",),
    )


def _distances(rules: RiskRules) -> Page:
    distance = rules.distance
    rows = [
        (ZONE_NAMES[it], f"{getattr(rules.zones, it)}″", distance.needed.at(it)) for it in ZONES[1:]
    ]
    troops = "; ".join(
        f"{it.title} {it.nerve + it.closing:+}"
        for it in rules.troops.values()
        if it.nerve + it.closing
    )
    return Page(
        "Critical distances",
        [
            "A unit halts at the edge of each zone, and must dare to enter it. Harmful ones "
            f"make men flee, and a failure makes {counted(distance.failure_costs)} more flee.",
            Table(["Zone", "Begins at", "Sixes needed"], rows),
            Ruling(
                f"Sixes: a loose stand {distance.formation.loose:+}, a mob "
                f"{distance.formation.mob:+}, a leader's unit {distance.leader:+}. To enter the "
                f"fight zone: a loose stand {distance.closing.loose:+} more, a mob "
                f"{distance.closing.mob:+} more; {troops}."
            ),
            Ruling(
                "Distances run from the middle of a stand to the enemy's edge. The aware and "
                "flight zones are dared once a battle, the fight zone every time. A unit may hold "
                "back instead."
            ),
        ],
        "figures/attacker_man_at_arms",
        ("distance",),
    )


def _melee(rules: RiskRules) -> Page:
    melee, shooting = rules.melee, rules.shooting
    modifiers = {
        "Formed": melee.formation.formed,
        "On a floor": melee.formation.floor,
        "Loose": melee.formation.loose,
        "A mob": melee.formation.mob,
        "Striking to the flank or rear": melee.flanked,
        "Uphill": melee.uphill,
        "By ladder": melee.ladder,
        "By the gate": melee.gate,
        "By a breach": melee.breach,
        "Against a mob": melee.against_mob,
    }
    kills = max(0, 3 + melee.formation.formed)
    return Page(
        "Melee and shooting",
        [
            "A unit in the fight zone must strike, with at least a die for each man. Each six "
            "that is left kills a man, and harmful ones send its own rear men back.",
            Example(
                f"A formed stand throws {{}}{{}}{{}} among its dice, and kills {counted(kills)}.",
                (6, 6, 6),
            ),
            Table(["Striker", "Sixes"], [[name, f"{it:+}"] for name, it in modifiers.items()]),
            Ruling(
                "A unit kills at most one man for each of its own. Each six of a cavalry stand "
                f"kills {melee.cavalry_rides_down} of a mob."
            ),
            Ruling(
                f"Archers in the flight zone may shoot instead of moving, at {shooting.sixes:+}, "
                f"and {shooting.cover:+} more against a rampart. A volley kills at most one man "
                f"for every {shooting.archers_to_a_kill} archers."
            ),
        ],
        "props/clash",
        ("melee",),
    )


def _heroes(rules: RiskRules) -> Page:
    save = rules.hero_save
    return Page(
        "Heroes",
        [
            Gallery([Figure(f"figures/{it.figure}", it.title) for it in rules.heroes.values()]),
            "A hero, and every mounted knight, throws when he would die. With no six he is killed. "
            "Otherwise he lives, but harmful ones bring a lesser fate. He may choose to die.",
            Table(["Harmful ones", "Fate"], list(enumerate(save.fates, 1))),
            Ruling(
                f"One blow is the hero's when his unit loses {save.struck_at} at a stroke, or its "
                "last man. The wounded leave the battle. A fool or a coward shames his unit: "
                f"{rules.distance.shamed:+} at critical distances."
            ),
        ],
        "figures/attacker_leader",
        ("save",),
    )
