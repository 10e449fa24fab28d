"""The rule book of a siege: the assault's, with what siege works add and change."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.client.modes.assault import pages as assault
from game.client.modes.assault.words import SIDE_NAMES, signed
from game.client.modes.works.words import EFFECTS, WHEN, blow_text, card_text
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
    extended,
    faces,
)
from game.core.sides import SIDES
from game.core.words import counted, listed, sentence
from game.rules.works import cards, odds, rolls
from game.rules.works.charts import Effect, PartKind, look_up
from game.rules.works.model import CARDS, WorksRules


def pages(rules: WorksRules) -> list[Page]:
    aiming = tuple(f"{it}_{step}" for it in SIDES for step in ("sites", "bombards", "engines"))
    buying = "defender_musters", "attacker_musters"
    plain = [_amended(rules, page) for page in assault.pages(rules)]
    return extended(
        plain,
        [
            Page("Melee", list(_high_ground(rules))),
            Page(
                "Engines",
                list(_engines(rules)),
                "props/trebuchet",
                (*aiming, "bombardment"),
                "Shooting",
            ),
            Page("Damage", list(_damage(rules)), "props/boulder", (), "Engines"),
            Page("Breaches", list(_ruin(rules)), "props/rubble", ("scramble",), "Damage"),
            Page("Siege towers", list(_towers(rules)), "props/siege_tower", (), "The ram"),
            Page("Cards", list(_cards(rules)), "cards/back", ("tar",), "Siege towers"),
            Page("Monsters", list(_monsters(rules)), "figures/giant", ("blows",), "Cards"),
            Page(
                "The muster",
                list(_muster(rules)),
                "props/banner_attacker",
                ("opening", *buying),
                "The armies",
            ),
            Page(
                "Building", list(_building(rules)), "props/gate", ("defender_builds",), "The muster"
            ),
        ],
    )


def _amended(rules: WorksRules, page: Page) -> Page:
    """Without what a siege makes untrue."""
    blocks = list(page.blocks)
    if page.title == "The assault":
        blocks[0] = (
            "Vikings with engines, ladders and a ram fall on a castle. They must get in, over the "
            "walls, through the gate or by a breach, before their nerve or their time runs out. "
            "Every die is an ordinary one, and the game throws them all."
        )
    elif page.title == "The armies" and rules.options.muster:
        blocks = [it for it in blocks if not isinstance(it, Table)]
    elif page.title == "The ram":
        blocks = [_without_gate(it) if isinstance(it, Table) else it for it in blocks]
        blocks[1:1] = _ram(rules)
    return replace(page, blocks=blocks)


def _without_gate(doors: Table) -> Table:
    return replace(doors, rows=[row for row in doors.rows if row[0] != "Gate"])


def _ram(rules: WorksRules) -> Iterable[Block]:
    craft = rules.siegecraft
    more = listed([f"{count}" for count in craft.ram_heavier_with])
    yield Ruling(
        f"A gate has no tally. The ram throws a die + {craft.ram_strength} on the gate chart"
        + f", with 1 more as its crew reaches each of {more}" * bool(more)
        + ". Inner doors keep their tallies."
    )
    yield (
        "Unengaged Vikings on the wall next to a gate control it. It stands open from that Ladders "
        "step, and shuts again in one that finds them gone or in a melee."
    )


def _high_ground(rules: WorksRules) -> Iterable[Block]:
    yield Heading("High ground")
    yield "A wall or a gatehouse is one level up, and a tower's roof two."
    yield Ruling(
        f"The higher man has {signed(rules.ruin.high_ground)} for each level, in place of the "
        "foothold's penalty. A tower's room, a siege tower's bridge and a colossal troop are "
        "one up."
    )


def _engines(rules: WorksRules) -> Iterable[Block]:
    yield (
        "Engines shoot after their side's archers, from any distance, at a part of the castle, an "
        "engine or men. A hit on a part is looked up on its chart."
    )
    rows: list[tuple[Cell, ...]] = [
        (
            Figure(f"props/{it.figure}", sentence(it.title)),
            odds.reach_chance(it.hits_on),
            blow_text(it.blow),
            it.crew,
            it.toughness,
            it.wounds,
        )
        for it in rules.engines.values()
        if it.blow
    ]
    yield Table(("Engine", "Hits", "Blow", "Crew", "Tough", "Wounds"), rows)
    if rounds := rules.siegecraft.bombardment:
        yield f"Before turn 1 the engines alone have {counted(rounds, 'round')} of bombardment."
    yield Ruling(
        "The figures are ours. The Vikings' engines stand on a start line, and reach their own "
        "side "
        "of the castle and what lies within it. The garrison's stand in the courtyard, or one to a "
        f"roof. None moves. A short crew is at {signed(rules.siegecraft.short_handed)} to hit, and "
        "an engine left alone with the enemy is broken up."
    )
    yield Heading("Hits on men and engines")
    yield (
        "A scorpion needs a clear line. Its bolt goes on to the next man, one strength weaker, for "
        "as long as it kills. Cover saves against a stone or a bolt as against an arrow."
    )
    leads = 2, 1, 0, -1, -2, -4
    yield Table(
        ("Strength less toughness", *map(signed, leads)),
        [("Wounds on", *(_needs(rolls.wounds_on(10 + lead, 10)) for lead in leads))],
    )


def _needs(face: int) -> str:
    return "never" if face > 6 else f"{face}+"


def _damage(rules: WorksRules) -> Iterable[Block]:
    yield (
        "Add the blow's strength, its die and the part's damage so far, and look the total up. "
        "Damage stays, so a castle is brought down little by little. A metal gate takes "
        f"{signed(rules.charts.metal_gate)} on every total."
    )
    total = look_up(rules.charts, "wall", 17)
    yield Example(f"Strength 10 + {{}} + 2 damage is 17 at a wall: {EFFECTS[total.effect]}.", (5,))
    kinds: tuple[PartKind, ...] = ("wall", "tower", "gate")
    for kind in kinds:
        yield Table((sentence(kind), "Damage", "Effect"), list(_chart(rules, kind)))
    yield "A second lost rampart, breach or partial collapse on one part only adds its damage."


def _chart(rules: WorksRules, kind: PartKind) -> Iterator[tuple[Cell, ...]]:
    ruin, rows = rules.ruin, rules.charts.rows(kind)
    meanings: dict[Effect, str] = {
        "severely_shaken": f"on {faces(ruin.silenced_on)} a unit on it cannot shoot next turn",
        "rampart_destroyed": f"a die of strength {ruin.rampart_strength} hits a unit; no more "
        "cover",
        "breach": "a way through",
        "partial_collapse": "each man rolls under initiative, or takes a strength "
        f"{ruin.fall_strength} hit",
        "collapse": "it is rubble",
        "broken": "open to half as many",
        "crushed": "open",
    }
    tops = [row.at_least - 1 for _, row in rows[1:]]
    for (effect, row), top in zip(rows, (*tops, None), strict=True):
        totals = str(row.at_least) + ("+" if top is None else f" to {top}" * (top > row.at_least))
        meaning = f": {meanings[effect]}" if effect in meanings else ""
        yield totals, f"+{row.damage}" * bool(row.damage), f"{sentence(EFFECTS[effect])}{meaning}."


def _ruin(rules: WorksRules) -> Iterable[Block]:
    ruin = rules.ruin
    marks = (
        ("cracks_2", "Shaken"),
        ("broken_rampart", "No rampart"),
        ("breach", "Breach"),
        ("rubble", "Rubble"),
    )
    yield Gallery([Figure(f"props/{picture}", name) for picture, name in marks])
    yield Ruling(
        f"A breach cuts the walk, and lets {counted(ruin.breach_width)} through in a turn. Men who "
        "fill it plug it, and are fought as across a gate. Rubble lets "
        f"{ruin.rubble_width} on, is hard cover, and costs attackers {signed(ruin.obstacle)} "
        "against those who hold it. Archers see through both. The moat must still be crossed. "
        "Men in either count towards a sack."
    )
    yield Heading("When it falls")
    crush = (
        f"each man on it takes a strength {ruin.fall_strength} hit, and men next to it a strength "
        f"{ruin.nearby_strength} hit."
    )
    if ruin.collapse == "crush":
        yield f"When a wall or a tower collapses, {crush}"
    else:
        yield (
            "When a wall collapses, unengaged men scramble to a neighbouring piece or down a "
            f"stair, as their player chooses. Those who cannot lose {counted(ruin.scramble_damage)}"
            " and test courage, and lose their next move if they fail. Men in a melee all die. "
            f"When a tower collapses, {crush}"
        )
    yield Ruling(
        "Next to it are the places that touch it, with as many men, drawn by lot, as each has "
        f"tiles that touch. On {faces(ruin.topples_on)} a tower also topples onto a neighbouring "
        f"part, with a blow of {blow_text(ruin.toppling)}."
    )
    yield Heading("Stranded men")
    yield (
        "Men aloft with no way down and no enemy in reach may be ordered to jump, one unit a turn. "
        f"On a roll under their best morale they do, and lose {counted(ruin.jump_damage)}, or "
        f"{ruin.tower_jump_damage} from a tower. Otherwise they hold."
    )


def _towers(rules: WorksRules) -> Iterable[Block]:
    craft, wrecked = rules.siegecraft, rules.siegecraft.tower_wrecked
    for tower in (it for it in rules.engines.values() if it.carries):
        yield (
            f"A {tower.title} carries {counted(tower.carries)}, whom nothing can hit. Its crew of "
            f"{tower.crew} push it a place a turn. It has toughness {tower.toughness} and "
            f"{counted(tower.wounds, 'wound')}."
        )
    yield (
        "At the wall its men charge over, or walk on if nobody is there. If it is destroyed first, "
        f"they take {counted(wrecked.count, 'hit')} of strength {wrecked.strength}."
    )
    yield Ruling(
        f"It crosses only where baskets have filled the moat, at {rules.moat.filled_at} on any "
        f"side. Its bridge spans {counted(craft.bridge, 'crenel')} and stays, for others to climb "
        "as ladders. Men on it fight on the level, and no rock reaches them."
    )


def _cards(rules: WorksRules) -> Iterable[Block]:
    yield (
        "Your hand lies in the side panel, and a card lights up when it can be played. Click it, "
        "then click where. Each is played once. The enemy sees only how many you hold."
    )
    for side in SIDES:
        rows: list[tuple[Cell, ...]] = [
            (
                Figure(f"cards/{card}", cards.TITLES[card]),
                f"{sentence(WHEN[card])}. {card_text(rules, card)}",
            )
            for card in CARDS[side]
        ]
        yield Table((SIDE_NAMES[side], "When and what"), rows)
    yield Ruling(
        f"A unit is up to {counted(rules.unit)} in one open place, or a side's men on one wall. "
        "Where forces are set, hands are dealt. The game stops for a card whenever you might hold "
        "it, so that stopping gives nothing away."
    )


def _monsters(rules: WorksRules) -> Iterable[Block]:
    yield Table(
        ("Trait", "What it means"),
        [
            ("Large", "Uses no ladder."),
            ("Colossal", "Stays on the ground, and may strike a wall or the men on it."),
            ("Cavalry", "Stays on the ground, and uses no ladder and no ram."),
            ("Stupid", "Uses no ram."),
        ],
    )
    troops = [it for side in SIDES for it in rules.forces.of(side).values() if it.traits]
    rows: list[tuple[Cell, ...]] = [
        (
            Figure(f"figures/{it.figure}", sentence(it.title)),
            ", ".join(it.traits),
            it.toughness,
            it.wounds,
            blow_text(it.blow) if it.blow else "",
        )
        for it in troops
    ]
    yield Table(("Troop", "Traits", "Tough", "Wounds", "Blow"), rows)
    sweep = rules.siegecraft.colossal_sweep
    yield Ruling(
        "Whatever would kill a man takes one wound. As the Ladders step begins, a troop with a "
        "blow "
        "strikes a part that touches his place, and always hits. A colossal one may instead give "
        f"the men on a wall {counted(sweep.count, 'hit')} of strength {sweep.strength}."
    )


def _muster(rules: WorksRules) -> Iterable[Block]:
    if not rules.options.muster:
        yield "In this scenario the forces are set. In others each side buys its own, as follows."
    attacker, defender = rules.muster.attacker, rules.muster.defender
    yield (
        f"The garrison has {defender.points} points for its castle, men, engines and cards. The "
        f"Vikings look the castle over, and then spend {attacker.points}. An engine comes with its "
        f"crew, and a hand holds up to {counted(rules.cards.hand, 'card')}."
    )
    for side in SIDES:
        rows: list[tuple[Cell, ...]] = [
            (
                Figure(f"figures/{it.figure}", sentence(it.title)),
                it.cost,
                signed(it.melee),
                it.morale,
                "yes" * it.bow,
            )
            for it in rules.forces.of(side).values()
            if it.cost
        ]
        yield Table((SIDE_NAMES[side], "Points", "Melee", "Morale", "Bow"), rows)


def _building(rules: WorksRules) -> Iterable[Block]:
    prices = rules.building
    yield (
        "On a bare hill the garrison buys its castle, and lays it out. It needs a stair for every "
        f"{prices.pieces_per_stair} pieces, and every piece must be reachable from the ground."
    )
    yield Table(
        ("Wall", "Tower", "Gate", "Metal gate", "Stair"),
        [(prices.wall, prices.tower, prices.gate, prices.metal_gate, prices.stair)],
    )
    yield Ruling(
        "The pieces make one ring, with a gate between two walls, and lone towers may stand inside "
        "it. A wall leads up to a tower that it joins. The moat is dug for nothing. There is no "
        f"keep, so the Vikings win by the sack or by killing all. {prices.kept_for_men} points "
        "must be left for men."
    )
    yield "“Keep as map” writes the castle to your maps folder, to edit in Tiled or to play again."
