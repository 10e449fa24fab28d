"""What a side does without a roll: it builds, musters, plays a card or pushes a tower."""

from game.client.contract.narration import (
    Line,
    Missile,
    Sound,
    Told,
    literal,
)
from game.client.contract.shapes import tile_at
from game.client.modes.assault.narration.approach import over_the_wall
from game.client.modes.works.narration.setting import FLIGHT, SiegeSetting
from game.client.modes.works.words import forces_named
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, listed
from game.rules.works import cards
from game.rules.works import events as e
from game.rules.works.building.layout import keep_of, pieces_of


def tell_building(step: SiegeSetting, built: e.Built) -> Told:
    pieces = counted(len(pieces_of(built.layout)), "piece")
    yield Line(f"The castle is built: {pieces}, for {built.cost} points.", (), DEFENDER)
    if keep_of(built.layout):  # The briefing was given on a bare hill.
        yield Line("It has a keep. If that is taken, the castle falls.", (), DEFENDER)
    yield Sound("horn")


def tell_muster(step: SiegeSetting, muster: e.Mustered) -> Told:
    rules = step.works.rules
    things = [*map(literal, forces_named(rules, muster.side, muster.troops, muster.engines))]
    things += [counted(muster.cards, "card")] * bool(muster.cards)
    who = rules.sides[muster.side]
    musters = f"{literal(who.title)} {who.verb('muster', 'musters')}"
    yield Line(f"{musters}: {listed(things)}.", (), muster.side)
    yield Sound("march")


def tell_card(step: SiegeSetting, play: e.CardPlayed) -> Told:
    known = play.place in step.works.castle.places
    at = step.ground.middle_of(play.place) if known else step.part_at(play.place)
    title = cards.TITLES[play.card]
    yield Line(
        f"The {title} card is played at the {step.name_of(play.place)}.", (), play.side, tile_at(at)
    )
    yield Missile((at[0], at[1] + 6), at, f"cards/{play.card}", 4, 0.1, 0, FLIGHT)
    step.lands = FLIGHT
    yield step.say(at, f"{title}!", (), play.side)
    yield Sound("card")


def tell_round(step: SiegeSetting, began: e.BombardmentBegan) -> Told:
    yield Line(f"Bombardment {began.round} of {began.of}", heading=True)


def tell_haul(step: SiegeSetting, haul: e.Hauled) -> Told:
    at = step.now.engines[haul.engine][0]
    bridge = ", and drops its bridge" * bool(haul.bridge)
    text = f"The {step.title_of(haul.engine)} rolls to the {step.name_of(haul.to)}{bridge}."
    yield Line(text, (), ATTACKER, tile_at(at))
    yield Sound("ladder_up" if haul.bridge else "march")


def tell_charge(step: SiegeSetting, charge: e.Charged) -> Told:
    at, wall = step.engine_at(charge.engine), step.name_of(charge.place)
    news = [f"{step.named(charge.who)} onto the {wall}"] if charge.who else []
    news += [f"{len(charge.waiting)} left on the bridge for want of room"] * bool(charge.waiting)
    driven = f" The charge drives back {step.named(charge.driven)}." if charge.driven else ""
    yield Line(f"Out of the tower: {listed(news) or 'nobody'}.{driven}", (), ATTACKER, tile_at(at))
    if charge.who:
        yield from over_the_wall(step, charge.who, charge.place, at)


def tell_new_crew(step: SiegeSetting, crew: e.StoodIn) -> Told:
    text = f"New crew for the {step.title_of(crew.engine)}: {step.named(crew.who)}."
    yield Line(text, (), crew.side, tile_at(step.engine_at(crew.engine)))


def tell_gate_held(step: SiegeSetting, control: e.GateControlled) -> Told:
    at, name = step.part_at(control.gate), step.name_of(control.gate)
    seized = control.side == ATTACKER
    text = (
        f"From the wall beside it, the {name} is held open."
        if seized
        else f"The wall beside it is no longer held, and the {name} is shut again."
    )
    yield Line(text, (), control.side, tile_at(at))
    yield step.say(at, "Held open" if seized else "Shut again", (), control.side)
    yield Sound("ladder_up")
