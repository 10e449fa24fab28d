"""Damage, engines and cards, in words."""

from game.core.words import counted, faces, listed, one_or_more, signed
from game.rules.castle.charts import Blow, Effect
from game.rules.works.actions import Counts, Target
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
    "brace": "in your move",
    "ladders": "in your move",
    "battering_ram": "as the Ladders step begins",
}


def card_text(rules: WorksRules, card: Card) -> str:
    cards = rules.cards
    return {
        "tar": f"An unengaged unit touching the castle takes {counted(cards.tar.count, 'hit')} of "
        f"strength {cards.tar.strength}, and has {signed(cards.tar_courage)} courage this turn.",
        "reinforce": "An unengaged unit goes from one wall or tower to any other. Its arrows this "
        f"turn count on {faces(cards.running_hits_on)}.",
        "brace": "A wall touched by your unengaged men loses 1 damage.",
        "ladders": "A unit at the wall foot goes up with no roll, and the ladder stays.",
        "battering_ram": "A gate takes 1 damage now, and 1 next turn if the unit is still there.",
    }[card]


def blow_text(blow: Blow) -> str:
    return f"{blow.strength} + {blow.wounds}"


def troop_text(troop: WorksTroop) -> str:
    facts = [f"melee {troop.melee:+}", f"morale {troop.morale}", *["bow"] * troop.bow]
    facts += [f"hits on {troop.hits_on}+"] * bool(troop.hits_on)
    facts += [f"armour {troop.armour}"] * bool(troop.armour)
    facts += [counted(troop.wounds, "wound")] * (troop.wounds > 1)
    return ", ".join((*facts, *troop.traits))


def engine_text(engine: EngineKind) -> str:
    if engine.blow is None:
        return f"carries {engine.carries}, crew {engine.crew}"
    bolt = ", pierces" * engine.bolt
    return f"hits on {engine.hits_on}+, {blow_text(engine.blow)}{bolt}, crew {engine.crew}"


def engines_named(rules: WorksRules, engines: Counts) -> str:
    titles = ((rules.engines[kind].title, count) for kind, count in engines)
    return listed([one_or_more(count, title) for title, count in titles])


def target_named(setup: WorksSetup, target: Target) -> str:
    if target.kind == "engine":
        return f"the {setup.engines[int(target.id)].rules.title}"
    return f"the {'men at the ' * (target.kind == 'men')}{setup.castle.names[str(target.id)]}"
