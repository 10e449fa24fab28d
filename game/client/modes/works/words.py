"""Damage, engines and cards, in words."""

from collections import Counter
from collections.abc import Iterable

from game.core.sides import Side
from game.core.words import counted, faces, listed, one_or_more, signed
from game.rules.castle.charts import Blow, Effect
from game.rules.works import cards
from game.rules.works.actions import Counts, Layout, Muster, Target
from game.rules.works.building import layout
from game.rules.works.model import Card, EngineKind, WorksRules, WorksTroop
from game.rules.works.setup import WorksSetup

EFFECTS: dict[Effect, str] = {
    "no_effect": "no effect",
    "shaken": "shaken",
    "severely_shaken": "severely shaken",
    "rampart_destroyed": "rampart destroyed",
    "breach": "breach",
    "partial_collapse": "partial collapse",
    "collapse": "collapse",
    "crack": "crack",
    "crunch": "crunch",
    "broken": "broken",
    "crushed": "crushed",
}

WHEN: dict[Card, str] = {
    "tar": "as the Ladders step begins",
    "reinforce": "in your move",
    "brace": "in your move, or in the bombardment",
    "ladders": "in your move, on men who already stand at a wall's foot",
    "battering_ram": "as the Ladders step begins",
}

_TRAITS = {
    "cavalry": "Cavalry never go up a wall, and use no ram.",
    "colossal": "The colossal never go up a wall, but can strike the men on it.",
    "large": "The large use no ladder.",
    "stupid": "The stupid use no ram.",
}

PIECES = {
    "wall": (
        "Wall",
        "Three crenels. Men on it have cover, drop rocks and fight from above. Ladders reach it, "
        "so each piece is more wall to man.",
    ),
    "tower": (
        "Tower",
        "No ladder reaches it. Archers on it have cover and see two sides from a corner, it bears "
        "an engine, and its share of the plunder is hard to get at.",
    ),
    "gate": ("Gate", "A castle needs one, between two walls. Rocks fall from its roof on the ram."),
    "metal_gate": ("Metal gate", "As a gate, but every blow at it is weaker."),
    "keep": (
        "Keep",
        "Four squares, inside the walls. It locks the hoard behind a door that only the ram can "
        "break. If it is taken, all is lost.",
    ),
    "stair": ("Stair", "Against a wall or a tower. It brings your reserve up, and the enemy down."),
}
"""The name and the use of each, by the key of its price."""


def card_text(rules: WorksRules, card: Card) -> str:
    cards = rules.cards
    return {
        "tar": f"Scalds an unengaged unit at the castle: {counted(cards.tar.count, 'hit')} of "
        f"strength {cards.tar.strength}, and {signed(cards.tar_courage)} courage for the turn.",
        "reinforce": "An unengaged unit goes from one wall or tower to any other. Its arrows this "
        f"turn count on {faces(cards.running_hits_on)}.",
        "brace": "A wall touched by your unengaged men loses 1 damage.",
        "ladders": "A unit at the wall foot goes up with no roll, and the ladder stays.",
        "battering_ram": "A gate takes 1 damage now, and 1 next turn if the unit is still there.",
    }[card]


def card_terms(rules: WorksRules, card: Card) -> str:
    """What the words on a card mean."""
    unit = _unit_text(rules) * (card != "brace")
    return unit + " Courage is morale, which says who dares a ladder." * (card == "tar")


def blow_text(blow: Blow) -> str:
    return f"{blow.strength} + {blow.wounds}"


def troop_text(troop: WorksTroop) -> str:
    facts = [f"melee {troop.melee:+}", f"morale {troop.morale}", *["bow"] * troop.bow]
    facts += [f"hits on {troop.hits_on}+"] * bool(troop.hits_on)
    facts += [f"armour {troop.armour}"] * bool(troop.armour)
    facts += [counted(troop.wounds, "wound")] * (troop.wounds > 1)
    facts += [f"strikes stone at {blow_text(troop.blow)}"] if troop.blow else []
    return ", ".join((*facts, *troop.traits))


def traits_text(troops: Iterable[WorksTroop]) -> str:
    """What the traits of these troops mean."""
    held = {trait for troop in troops for trait in troop.traits}
    return " ".join(text for trait, text in _TRAITS.items() if trait in held)


def terms_text(rules: WorksRules, side: Side) -> str:
    traits = traits_text(it for it in rules.forces.of(side).values() if it.cost)
    return (
        f"{traits} A blow, such as 7 + d6, is strength and a die: the higher, the sooner stone "
        f"falls. {_unit_text(rules)} A hit of more strength kills more often, and courage is a "
        "roll under morale."
    ).lstrip()


def _unit_text(rules: WorksRules) -> str:
    return f"A unit is up to {rules.unit} men in one place, or all on one wall."


def engine_text(engine: EngineKind) -> str:
    if engine.blow is None:
        return f"carries {engine.carries}, crew {engine.crew}"
    bolt = ", pierces" * engine.bolt
    return f"hits on {engine.hits_on}+, {blow_text(engine.blow)}{bolt}, crew {engine.crew}"


def target_named(setup: WorksSetup, target: Target) -> str:
    if target.kind == "engine":
        return f"the {setup.engines[int(target.id)].rules.title}"
    return f"the {'men at the ' * (target.kind == 'men')}{setup.ruins.whole.names[str(target.id)]}"


def castle_text(rows: Layout) -> str:
    pieces = Counter(layout.pieces_of(rows).values())
    names = {"W": "wall", "T": "tower", "G": "gate", "M": "metal gate"}
    things = [one_or_more(pieces[it], name) for it, name in names.items() if pieces[it]]
    things += ["a keep"] * bool(layout.keep_of(rows))
    return f"{len(rows[0])} by {len(rows)}: {listed(things)}"


def forces_named(rules: WorksRules, side: Side, troops: Counts, engines: Counts) -> list[str]:
    kinds = rules.forces.of(side)
    men = [one_or_more(count, kinds[name].title) for name, count in troops]
    return men + [one_or_more(count, rules.engines[kind].title) for kind, count in engines]


def army_text(rules: WorksRules, side: Side, order: Muster) -> str:
    things = forces_named(rules, side, order.troops, order.engines)
    return listed(things + [cards.TITLES[card] for card in order.cards])


def effect_named(effect: Effect, repeat: bool) -> str:
    """What a part can suffer only once adds no more than damage the second time."""
    return "more damage" if repeat else EFFECTS[effect]
