"""A battle's events as lines of the log and effects on the board."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from game.board.model import Tile
from game.client.contract.narration import (
    Burst,
    Callout,
    Die,
    Effect,
    Line,
    Litter,
    Lunge,
    Missile,
    Sound,
)
from game.client.contract.shapes import Tone, centre
from game.client.modes.risk.pieces import unit_pieces
from game.client.modes.risk.readouts import ZONE_NAMES
from game.core.events import Event
from game.core.words import counted, sentence, signed
from game.rules.risk.events import Broke, FateMet, GroundHeld, Lost, Marched, Rallied, Risked
from game.rules.risk.state import FieldBattle

FATES = {
    "unharmed": "lives, unharmed",
    "killed": "is killed",
    "wounded": "is carried off wounded",
    "captured": "is taken prisoner",
    "fool": "lives, but looks a fool",
    "coward": "lives, but looks a coward",
}


def tell(event: Event, before: FieldBattle, after: FieldBattle) -> Iterator[Line | Effect]:
    if isinstance(event, GroundHeld):
        objective, army = after.ground.objectives[event.objective], after.rules.sides[event.side]
        holds = sentence(army.does("hold", "holds"))
        yield Line(
            f"{holds} the {objective.name}: +{event.points}.", (), event.side, objective.middle
        )
        yield Callout(centre(objective.middle), f"+{event.points}", tone=event.side)
    if not isinstance(event, Risked | Marched | Lost | Rallied | Broke | FateMet):
        return
    unit = after.units[event.unit]
    at = centre(unit.tile)

    def line(text: str) -> Line:
        return Line(text, side=event.side, tile=unit.tile)

    if isinstance(event, Risked):
        yield from _roll(event, before, after)
    elif isinstance(event, Marched):
        floor = after.floor_of(unit)
        yield Sound("march")
        if floor and before.units[event.unit].tile != unit.tile:
            yield line(f"The {unit.title} go to the {floor.name}.")
        elif event.phase == "orders" and (unit.tile, unit.facing) == _stance(before, event.unit):
            yield line(f"The {unit.title} stay as they were.")
    elif isinstance(event, Lost):
        one = event.men == 1
        verb = {
            "killed": ("falls", "fall"),
            "straggled": ("straggles", "straggle"),
            "fled": ("flees", "flee"),
        }
        yield line(f"{unit.title.capitalize()}: {counted(event.men)} {verb[event.how][not one]}.")
        if event.how == "killed":
            yield from (Burst(at, "bad", 1.3, 0.35), Sound("death", 0.35))
            yield from _the_fallen(event, before)
    elif isinstance(event, Rallied):
        yield line(f"The {unit.title} have {counted(unit.ranks)} in the ranks.")
    elif isinstance(event, Broke):
        yield line(f"The {unit.title} break" + (" into a mob!" if unit.ranks else " and run!"))
        yield from (Callout(at, "Broken!", tone="bad", delay=0.5), Sound("despair", 0.5))
    else:
        who = after.rules.heroes[event.hero].title if event.hero else f"one of the {unit.title}"
        yield line(f"{who.capitalize()} {FATES[event.fate]}.")


def _the_fallen(event: Lost, before: FieldBattle) -> Iterator[Effect]:
    """The last men of the ranks, who are left lying about the place where they stood."""
    unit = before.units[event.unit]
    men = [it for it in unit_pieces(before, event.unit, unit) if it.is_man][: unit.ranks]
    for man in men[::-1][: event.men]:
        yield Litter(
            replace(
                man,
                key=("dead", man.key, event.turn, event.subturn),
                pose="dead",
                layer=0,
                pickable=False,
            )
        )


def _stance(state: FieldBattle, number: int) -> tuple[Tile, int]:
    return state.units[number].tile, state.units[number].facing


def _roll(event: Risked, before: FieldBattle, after: FieldBattle) -> Iterator[Line | Effect]:
    """Only the sixes and the ones are shown; harmless ones are faint."""
    unit = after.units[event.unit]
    ones = (Die(1, spent=n < event.harmless) for n in range(event.dice.count(1)))
    dice = (*[Die(6, event.side)] * event.dice.count(6), *ones)
    deed, upshot = _words(event, before, after)
    if event.too_many:
        upshot = "too many sixes!"
    shown = "{}" * len(dice) or "no sixes or ones"
    modifier = f" {signed(event.modifier)}" if event.modifier and event.dice.count(6) else ""
    thrown = counted(len(event.dice), "die")
    text = f"{unit.title.capitalize()} {deed}, {thrown}: {shown}{modifier}: {upshot}"
    yield Line(text if event.too_many else f"{text}.", dice, event.side, unit.tile)
    tone: Tone = "good" if event.sixes >= event.wanted else "bad" if event.trouble else "quiet"
    yield Sound("dice")
    routine = event.roll == "move" or event.zone == "aware"
    if not routine or event.trouble or event.sixes < event.wanted:
        yield Callout(centre(unit.tile), f"{shown} {upshot}", dice, tone)
    if event.target is None:
        return
    start, end = centre(unit.tile), centre(after.units[event.target].tile)
    yield Sound("bow" if event.shooting else "clash", 0.1)
    for man in range(min(4, before.units[event.unit].ranks)):
        aside = (man - 1.5) * 0.4
        if event.shooting:
            yield Missile((start[0] + aside, start[1]), (end[0], end[1] + aside), delay=man * 0.06)
        else:
            yield Lunge((event.unit, man), end, man * 0.05)


def _words(event: Risked, before: FieldBattle, state: FieldBattle) -> tuple[str, str]:
    if event.target is not None:
        verb = "shoot at" if event.shooting else "strike"
        hits = {0: "no hit", 1: "a hit"}.get(event.sixes, f"{event.sixes} hits")
        return f"{verb} the {state.units[event.target].title}", hits
    if event.roll == "distance":
        passed = event.sixes >= event.wanted
        return f"dare the {ZONE_NAMES[event.zone]}", "they go on" if passed else "they hang back"
    if event.roll == "hero":
        return "see a hero struck", "he lives" if event.sixes else "no six"
    if event.roll == "rally":
        return "rally", {0: "none joins", 1: "one joins"}.get(event.sixes, f"{event.sixes} join")
    was, now = before.units[event.unit], state.units[event.unit]
    if state.check and state.check.unit == event.unit:
        return "march", f"they come to the {ZONE_NAMES[state.check.zone]}"
    if inches := round(dist(was.tile, now.tile)):
        return "march", f"they go {inches}″"
    return "march", "they turn" if was.facing != now.facing else "they get no further"
