"""The rule book of the warband battles."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.client.modes.warband import words
from game.client.teaching.pages import Block, Cell, Figure, Gallery, Heading, Page, Ruling, Table
from game.core.odds import Die, chances
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import counted, listed, sentence
from game.rules.warband import orders, rolls
from game.rules.warband.model import Rarity, WarbandRules
from game.rules.warband.profiles import profile_of


def pages(rules: WarbandRules) -> Iterator[Page]:
    def both(step: str) -> tuple[str, ...]:
        return tuple(f"{side}_{step}" for side in SIDES)

    yield Page("The battle", list(_battle(rules)), "props/banner_attacker")
    yield Page("The muster", list(_muster(rules)), "figures/viking_hearthguard", both("musters"))
    deploying = (*both("deploys"), "arrivals")
    yield Page("Deployment", list(_deployment(rules)), "figures/english_warrior", deploying)
    yield Page("Orders", list(_orders(rules)), "props/order_rare", both("orders"))
    yield Page("Activations", list(_activations(rules)), "figures/viking_warrior", both("acts"))
    yield Page("Fighting", list(_fighting(rules)), "props/clash", ("attack", "defence"))
    yield Page("Fatigue", list(_fatigue(rules)), "props/fatigue", ("hinder",))
    wet = "Tide and marsh" if words.has_tides(rules) else "Marsh and night"
    yield Page(wet, list(_tide(rules)), "figures/english_levy", ("tide",))
    yield Page("Who wins", list(_victory(rules)), "props/banner_defender", ("dusk",))


def _chance(needed: int) -> Fraction:
    def roll(die: Die) -> bool:
        return rolls.scores(die(), needed)

    return chances(roll).get(True, Fraction())


def _battle(rules: WarbandRules) -> Iterable[Block]:
    first, second = (rules.army(side).title for side in (DEFENDER, ATTACKER))
    yield (
        f"The {second}, under {words.warlords(rules, ATTACKER)}, fight the {first} of "
        f"{words.warlords(rules, DEFENDER)} for {rules.ground.hill}. The battle lasts "
        f"{counted(len(rules.tides), 'turn')}. In each, the {first} give their orders and act, "
        f"and then the {second} do."
    )
    yield Gallery(
        [Figure(f"figures/{rules.troops[it.warlord].figure}", it.title) for it in rules.warbands]
    )
    yield (
        "Dice are scarce, so not every unit can act. A unit may act again and again, but it tires, "
        "and its fatigue is the enemy's to spend. That is the heart of the game."
    )
    bands = rules.bands
    yield Table(
        ("Band", "Very short", "Short", "Medium", "Long"),
        [("Tiles", bands.very_short, bands.short, bands.medium, bands.long)],
    )
    yield Ruling(
        "A note like this is our decision, where the scenario leaves a gap. A tile is an inch and "
        "holds one man. Distances are straight lines between the middles of tiles."
    )


def _troops(rules: WarbandRules, side: Side) -> Table:
    warbands = [it for it in rules.warbands if it.side == side]
    hires = [troop for it in warbands for troop in it.hires]
    rows: list[tuple[Cell, ...]] = []
    for name in dict.fromkeys(
        (*(it.warlord for it in warbands), *rules.people(side).troops, *hires)
    ):
        troop, profile = rules.troops[name], profile_of(rules, name)
        men = troop.men or rules.class_of(name).men_a_point
        price = "free" if troop.points == 0 else f"{men} for {troop.points or 1}"
        figure = Figure(f"figures/{troop.figure}", sentence(troop.title))
        rows.append((figure, price, words.troop_line(rules, profile), words.rate(profile.worth)))
    return Table((rules.army(side).title, "Men for points", "In a fight", "Worth"), rows)


def _muster(rules: WarbandRules) -> Iterable[Block]:
    purses = listed([f"{it.title} {it.points}" for it in rules.warbands])
    yield (
        f"Each warband has points to spend: {purses}. A unit has {rules.units.least} to "
        f"{counted(rules.units.most)} of one troop, and a warband at most one unit a point."
    )
    for warband in rules.warbands:
        if hires := " or ".join(rules.troops[it].title for it in warband.hires):
            yield f"{warband.title} may hire one unit: {hires}."
    yield from (_troops(rules, side) for side in SIDES)
    yield (
        "Hired men give no orders dice, use no abilities, and act once a turn for free. Dane axes "
        "lower both sides' armour by 1 in a melee. A warlord's own kills score double while his "
        f"bard is within {rules.bands.short} tiles."
    )
    yield Ruling("Part of a point costs the whole point. A bard is not counted among the units.")


def _deployment(rules: WarbandRules) -> Iterable[Block]:
    bands, late = rules.bands, rules.sides.attacker
    if rules.ground.layout == "beck":
        yield (
            f"The {rules.sides.defender.title} deploy first, each warlord on the hill opposite his "
            f"ford. Then each warlord of the {late.title} stands south of the beck, within "
            f"{bands.long} tiles of his ford. Nobody deploys within {bands.short} of the beck."
        )
    else:
        yield f"The {rules.sides.defender.title} deploy first, each warband in its own camp."
    yield f"Units stand within {bands.long} tiles of their warlord, as far as there is room."
    if late.held_back:
        weary = f", with {late.arrival_fatigue} fatigue" if late.arrival_fatigue else ""
        yield (
            f"The {late.title} hold back {late.held_back} of each warband's units. These come on "
            f"at their own edge at the start of turn {late.arrives}{weary}, or when there is room."
        )
        yield Ruling("An odd unit is deployed. A unit gives no orders dice until it comes on.")


def _orders(rules: WarbandRules) -> Iterable[Block]:
    dice = rules.orders

    def face(rarity: Rarity) -> Figure:
        numbers = [str(number) for number, it in enumerate(dice.faces, 1) if it == rarity]
        return Figure(f"props/order_{rarity}", f"{sentence(rarity)}: {', '.join(numbers)}")

    givers = listed(
        [f"{it.orders_dice} for {name}" for name, it in rules.classes if it.orders_dice]
    )
    yield (
        f"A warband rolls dice for its units ({givers}), up to {dice.most_rolled}, less any still "
        f"on its board. A rare die may be traded for {dice.rare_buys} more, up to "
        f"{dice.most_in_all} in all. Dice left on abilities serve in the enemy's turn."
    )
    yield Gallery([face(rarity) for rarity in dict.fromkeys(dice.faces)])
    for side in SIDES:
        boxes = [rules.boxes[name] for name in rules.people(side).board]
        rows = [(it.title, orders.price_of(it), words.box_line(rules, it)) for it in boxes]
        yield Table((rules.army(side).title, "Takes", "Does"), rows)
    yield Ruling("Dice left from last turn keep their faces, and may be moved to other boxes.")


def _activations(rules: WarbandRules) -> Iterable[Block]:
    bands = rules.bands
    yield (
        "Each activation spends a die from the box of the unit's class. A warlord has one of his "
        f"own for free, and gives one free move a turn to a unit within {bands.short} tiles."
    )
    yield Table(
        ("Activation", "What it does"),
        [
            (
                "Move",
                f"Up to {bands.medium} tiles, or {bands.short} if any man goes through marsh.",
            ),
            ("Charge", f"A move that ends within {bands.very_short} tiles of an enemy unit."),
            ("Shoot", "Men in range and in sight shoot. The hill blocks sight across it."),
            ("Rest", "Removes 1 fatigue. Only as the unit's first activation of the turn."),
        ],
    )
    yield Ruling(
        f"A diagonal step counts one and a half. Men stay within {bands.very_short} tiles of one "
        "another. They pass through friends, but never next to an enemy whom they are not "
        "charging. A charge engages one unit. Men do not block sight."
    )


def _fighting(rules: WarbandRules) -> Iterable[Block]:
    fighting = rules.fighting
    yield (
        f"Each die at or above the target's armour hits. Each hit is saved on {fighting.shot_save} "
        f"or more against shots, and {fighting.melee_save} or more in a melee, where both units "
        "strike at once. An extra save is one more die, which cancels a hit like any other."
    )
    if not rules.options.attacker_saves:
        yield f"In this game the {rules.sides.attacker.title} never save."
    rows: list[tuple[Cell, ...]] = [
        (
            armour,
            *(
                _chance(armour) * (1 - _chance(save))
                for save in (fighting.melee_save, fighting.shot_save)
            ),
        )
        for armour in range(3, 7)
    ]
    yield Table(("Armour", "A melee die kills", "A shot kills"), rows)
    yield (
        "A charged unit may guard: it gives up half its dice, for half as many extra saves. The "
        f"unit that lost more men falls back {rules.bands.short} tiles; on a tie the charger does; "
        "if it has no room, the other does."
    )
    yield (
        f"A warlord ignores {counted(fighting.warlord_ignores, 'unsaved hit')} in each fight, and "
        f"may pass the rest to hearthguard or warriors within {rules.bands.very_short} tiles."
    )
    yield Ruling(
        f"Only men within {rules.tiles(fighting.reach)} tiles of the enemy unit add dice. The "
        "attacker says what he spends first. Armour stays from 2 to 6. Falling back is a move."
    )


def _fatigue(rules: WarbandRules) -> Iterable[Block]:
    yield (
        "A unit takes 1 fatigue for each move or shot after its first in a turn, for each melee, "
        f"for stopping in marsh, and when friends within {rules.bands.short} tiles are wiped out "
        "in a melee. An exhausted unit can only rest, and fights with half its dice."
    )
    yield Table(
        ("Class", "Exhausted at"), [(sentence(name), it.exhausted_at) for name, it in rules.classes]
    )
    yield Heading("Spending it")
    yield (
        "The enemy may remove a unit's fatigue, each way once an action: to cut its move by a "
        "band, to raise his own armour by 1, or to lower its armour by 1 in a melee."
    )
    yield (
        "So that play need not stop, the Reactions button sets a standing answer to each question: "
        "ask, take the best odds, or spend nothing."
    )


def _tide(rules: WarbandRules) -> Iterable[Block]:
    short = rules.bands.short
    yield "A unit that ends a move with any man in marsh, or in a flooded ford, takes 1 fatigue."
    if words.has_tides(rules):
        rows = [
            (
                turn,
                words.FLOODS[it.major],
                words.FLOODS[it.minor],
                listed(["high tide"] * it.high + ["darkness"] * it.dark),
            )
            for turn, it in enumerate(rules.tides, 1)
        ]
        yield Table(("Turn", "Major ford", "Minor ford", "Also"), rows)
        yield (
            "At the start of a turn, men in an impassable ford are lost. At high tide the flat is "
            f"boggy, and moves over it are {short} tiles at most. A unit that then stops in marsh "
            "rolls a die for each man, and loses one for each roll below its armour."
        )
        yield Ruling("The enemy scores for the drowned. The tide table is a device, not history.")
    yield f"In darkness moves are a band shorter, but at least {rules.bands.very_short} tiles."


def _victory(rules: WarbandRules) -> Iterable[Block]:
    victory, aftermath = rules.victory, rules.aftermath
    them, us = rules.sides.attacker.title, rules.sides.defender.title
    yield (
        "A side scores the worth of the enemies slain, rounded up, and "
        f"{counted(victory.hill_points, 'point')} for each unit with half or more of its men on "
        f"{rules.ground.hill}. The game ends at once if {words.warlords(rules, DEFENDER)} fall. "
        "The first row that fits decides."
    )
    endings = (
        (f"{us}, major", "A warlord of theirs lives, and no enemy one", victory.defender_major),
        (f"{us}, minor", "A warlord of theirs lives; more points", victory.defender_minor),
        (
            f"{them}, major",
            "Their warlords live, and no enemy one; more points",
            victory.attacker_major,
        ),
        (f"{them}, minor", "A warlord of theirs lives; more points", victory.attacker_minor),
        ("Draw", "Anything else", victory.draw),
    )
    yield Table(
        ("Result", "If", "What follows"), [(name, when, it.follows) for name, when, it in endings]
    )
    if any(it.marches_on for _, _, it in endings):
        recruits = listed([f"{men} {name}" for name, men in aftermath.recruits.items()])
        yield Heading("York")
        yield (
            f"A fallen warlord was only injured. He starts the next battle with "
            f"{aftermath.injured_fatigue} fatigue, and fights with "
            f"{words.dice(aftermath.injured_dice)} fewer. After a major victory each warband "
            f"recruits {recruits}, into units that have room. Hired units never recruit."
        )
        yield Ruling(f"A unit loses for good one in {aftermath.lost_one_in} of its casualties.")
