"""A battle's events as lines of the log and effects on the board. Each roll is a beat."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from game.client.contract.narration import (
    Beat,
    Burst,
    Callout,
    Die,
    Fall,
    Herald,
    Line,
    Litter,
    Lunge,
    Missile,
    Sound,
    Told,
    literal,
)
from game.client.contract.shapes import Tone, centre, worn_by
from game.client.modes.risk.pieces import men_of
from game.client.modes.risk.words import (
    FATES,
    SHAMES,
    ZONE_NAMES,
    leads_by,
    man_name,
    sixes_for,
    whereabouts,
)
from game.core.events import Event
from game.core.sides import ENEMY
from game.core.words import counted, sentence, signed
from game.rules.risk import fighting, scoring
from game.rules.risk.events import Broke, FateMet, GroundHeld, Lost, Marched, Rallied, Risked
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import DEPTH, zone_of

_LOSSES = {
    "killed": ("falls", "fall"),
    "straggled": ("straggles", "straggle"),
    "fled": ("flees", "flee"),
}
_MOST_SEEN_TO_STRIKE = 6


def tell(events: Sequence[Event], before: FieldBattle, after: FieldBattle) -> Told:
    for index, event in enumerate(events):
        thrown = index > 0 and isinstance(events[index - 1], Risked)
        match event:
            case Risked():
                yield from _roll(event, before, after)
            case Marched():
                yield from _march(event, before, after, thrown)
            case Lost():
                yield from _loss(event, before, after)
            case Rallied() if not thrown:  # A roll has said how many join.
                unit = after.units[event.unit]
                text = f"The {unit.title} rally, and have {counted(unit.ranks)} in the ranks."
                yield Line(text, side=event.side, tile=unit.tile)
            case Broke():
                yield from _breaking(event, after)
            case FateMet():
                yield from _fate(event, before, after)
            case GroundHeld():
                if not any(isinstance(it, GroundHeld) for it in events[:index]):
                    yield Beat(f"Round {event.turn} is scored")
                yield from _ground(event, after)


def last_round(state: FieldBattle) -> Told:
    side = scoring.result_at_dusk(state).winner
    standing = leads_by(state, side) if side else "The armies are level"
    yield from (Beat(), Herald("The last round", standing, side))


def _ground(event: GroundHeld, state: FieldBattle) -> Told:
    objective, army = state.ground.objectives[event.objective], state.rules.sides[event.side]
    holds = sentence(army.does("hold", "holds"))
    yield Line(f"{holds} the {objective.name}: +{event.points}.", (), event.side, objective.middle)
    words = f"{sentence(objective.name)}: +{event.points} to {army.title}"
    yield Callout(centre(objective.middle), words, tone=event.side)


def _march(event: Marched, before: FieldBattle, after: FieldBattle, thrown: bool) -> Told:
    was, unit = before.units[event.unit], after.units[event.unit]
    floor, text = after.floor_of(unit), None
    if floor and was.tile != unit.tile:
        text = f"The {unit.title} go to the {floor.name}."
    elif before.floor_of(was) and not floor:
        text = f"The {unit.title} leave the castle."
    elif (
        event.phase == "orders"
        and not thrown
        and (unit.tile, unit.facing) == (was.tile, was.facing)
    ):
        text = f"The {unit.title} stay as they were."
    yield Sound("march")
    if text:
        yield Line(text, side=event.side, tile=unit.tile)


def _loss(event: Lost, before: FieldBattle, after: FieldBattle) -> Told:
    unit, killed = after.units[event.unit], event.how == "killed"
    text = f"{sentence(unit.title)}: {counted(event.men)} {_LOSSES[event.how][event.men > 1]}"
    where = f" {whereabouts(after, unit.tile)}" * killed
    yield Line(f"{text}{where}.", side=event.side, tile=unit.tile)
    if killed:
        yield from _falls(before, event.unit, event.men, event)


def _falls(before: FieldBattle, number: int, dead: int, event: Event) -> Told:
    """The last men of the ranks, who are left lying where they stood."""
    for man in men_of(before, number)[::-1][:dead]:
        key = "dead", man.key, event.turn, event.subturn
        yield from (Fall(man.key, man.at), Burst(man.at, "bad", delay=0.3))
        yield Litter(replace(man, key=key, pose="dead", layer=0, pickable=False))
    yield Sound("death", 0.3)


def _breaking(event: Broke, state: FieldBattle) -> Told:
    unit, worth = state.units[event.unit], state.rules.scoring.stand_broken
    at, where = centre(unit.tile), whereabouts(state, unit.tile)
    how = "into a mob" if unit.ranks else "and run"
    yield Line(f"The {unit.title} break {how}, {where}!", side=event.side, tile=unit.tile)
    if DEPTH[zone_of(state, unit)] < DEPTH["flight"]:
        yield Callout(at, "Broken!", tone="bad", delay=0.5)
        return
    detail = f"Their stand is lost {where}"
    if worth and not state.in_siege and event.unit in state.broken:
        detail += f": +{worth} to {state.rules.sides[ENEMY[event.side]].title}"
    yield Herald(f"The {unit.title} break!", detail, ENEMY[event.side], at, sound="despair")


def _fate(event: FateMet, before: FieldBattle, after: FieldBattle) -> Told:
    if event.fate == "unharmed":  # The roll has said so.
        return
    unit, hero = after.units[event.unit], after.rules.heroes.get(event.hero or "")
    news = f"{sentence(man_name(after, event.unit, event.hero))} {FATES[event.fate]}"
    points = after.rules.scoring.shame * (event.fate in SHAMES and not after.in_siege)
    cost = f": +{points} to {after.rules.sides[ENEMY[event.side]].title}" * bool(points)
    yield Line(f"{news}{cost}.", side=event.side, tile=unit.tile)
    if event.fate == "killed":
        yield from _falls(before, event.unit, 1, event)
    if hero:
        detail = f"With the {unit.title}, {whereabouts(after, unit.tile)}"
        picture = worn_by(f"figures/{hero.figure}", event.side)
        yield Herald(news, detail, ENEMY[event.side], centre(unit.tile), picture, "despair")


def _roll(event: Risked, before: FieldBattle, after: FieldBattle) -> Told:
    """Only the sixes and the ones are shown; harmless ones are faint."""
    unit, gained = after.units[event.unit], event.sixes >= event.wanted
    ones = (Die(1, spent=n < event.harmless) for n in range(event.dice.count(1)))
    dice = (*[Die(6, event.side)] * event.dice.count(6), *ones)
    deed, upshot = _words(event, before, after)
    upshot = "too many sixes!" if event.too_many else upshot
    shown = "{}" * len(dice)
    # A dare that fails names the sixes that it had to throw, which allow for the modifier.
    counts = event.modifier and event.dice.count(6) and (gained or event.roll != "distance")
    modifier = f" {signed(event.modifier)}" if counts else ""
    who = literal(f"{sentence(_thrower(event, before))} {deed}")
    text = f"{who}, {counted(len(event.dice), 'die')}: {shown or 'no sixes or ones'}{modifier}"
    yield Beat(who, (centre(unit.tile),))
    yield Line(f"{text}: {upshot}" + "." * (not event.too_many), dice, event.side, unit.tile)
    yield Sound("dice")
    routine = event.roll == "move" or event.zone == "aware"
    if not routine or event.trouble or not gained:
        tone: Tone = event.side if gained else "bad" if event.trouble else "quiet"
        if event.trouble and event.roll != "hero":
            upshot += f"; {event.trouble} out of the ranks"
        at = after.units[event.unit if event.target is None else event.target].tile
        yield Callout(centre(at), f"{shown}{modifier}\n{upshot}".strip(), dice, tone)
    if event.target is not None:
        yield from _blows(event, before, event.target)


def _thrower(event: Risked, before: FieldBattle) -> str:
    if event.roll != "hero":
        return before.units[event.unit].title
    return man_name(before, event.unit, before.blows[0].hero)


def _blows(event: Risked, before: FieldBattle, target: int) -> Told:
    foes = men_of(before, target)
    yield Sound("bow" if event.shooting else "clash", 0.1)
    for n, man in enumerate(men_of(before, event.unit)[: _MOST_SEEN_TO_STRIKE * bool(foes)]):
        end = foes[-1 - n % len(foes)].at
        if event.shooting:
            yield Missile(man.at, end, delay=n * 0.03, seconds=0.35)
        else:
            yield Lunge(man.key, end, n * 0.03)


def _words(event: Risked, before: FieldBattle, state: FieldBattle) -> tuple[str, str]:
    if event.target is not None:
        charges = fighting.is_charging(before, event.unit, event.target)
        verb = "shoot at" if event.shooting else "charge" if charges else "strike"
        hits = {0: "no hit", 1: "a hit"}.get(event.sixes, f"{event.sixes} hits")
        return f"{verb} the {state.units[event.target].title}", hits
    if event.roll == "distance":
        needed = sixes_for(event.wanted, event.modifier)
        upshot = (
            "they go on" if event.sixes >= event.wanted else f"short of {needed}, they hang back"
        )
        return f"dare the {ZONE_NAMES[event.zone]}", upshot
    if event.roll == "hero":
        lives = "alive, but at a cost" if event.trouble else "unharmed"
        return "throws for dear life", lives if event.sixes else "no six"
    if event.roll == "rally":
        return "rally", {0: "none joins", 1: "one joins"}.get(event.sixes, f"{event.sixes} join")
    was, now = before.units[event.unit], state.units[event.unit]
    if state.check and state.check.unit == event.unit:
        return "march", f"they come to the {ZONE_NAMES[state.check.zone]}"
    if inches := round(dist(was.tile, now.tile)):
        return "march", f"they go {inches}″"
    return "march", "they turn" if was.facing != now.facing else "they get no further"
