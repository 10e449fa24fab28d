"""The siege's own events in the log. A line with typed words never has dice, so `{}` stays text."""

from collections.abc import Iterator, Sequence

from game.client.contract.narration import (
    Beat,
    Burst,
    Callout,
    Die,
    Effect,
    Herald,
    Line,
    Missile,
    Shake,
    Sound,
    literal,
)
from game.client.contract.shapes import centre
from game.client.modes.campaign.scenery import scheme_spot, seat
from game.client.modes.campaign.sentences import Passage, part_name, passage, reason_words
from game.client.modes.campaign.words import strength_words
from game.client.modes.risk import narrator as battle
from game.core.events import Event
from game.core.sides import ATTACKER
from game.core.words import counted, listed, sentence
from game.rules.campaign import cannon
from game.rules.campaign.events import (
    Argued,
    Buried,
    CaseMade,
    CaseRated,
    Chronicled,
    ProblemsChanged,
    Searched,
)
from game.rules.campaign.state import Entry, Siege
from game.rules.castle.charts import FINAL
from game.rules.castle.damage import Damaged, Toppled

SHOT_SECONDS = 0.3
_HEADLINES = {
    "relief": "The relief has come",
    "storm": "To the walls!",
    "ripened": "A scheme bears fruit",
}


def new_round(before: Siege, after: Siege) -> Iterator[Line]:
    if after.called and after.field.turn and after.field.turn != before.field.turn:
        yield Line(f"Round {after.field.turn} of the battle.")
    if after.storm and before.storm and after.storm.turn != before.storm.turn:
        yield Line(f"Turn {after.storm.turn} of the storm.")


def _chronicled(event: Chronicled, state: Siege) -> Iterator[Line | Effect]:
    told = passage(state, Entry(event.kind, event.side, (*event.facts.items(),)))
    if headline := _HEADLINES.get(event.kind):
        yield from (Beat(), Herald(headline, told.text, event.side))
    yield Line(told.whole, side=event.side)


def tell(events: Sequence[Event], before: Siege, after: Siege) -> Iterator[Line | Effect]:
    shots = 0
    for event in events:
        if isinstance(event, Chronicled):
            yield from _chronicled(event, after)
        elif isinstance(event, CaseMade | CaseRated):
            yield _case(event, after)
        elif isinstance(event, Argued):
            yield from _verdict(event, after)
        elif isinstance(event, Searched):
            yield from _search(event, after)
        elif isinstance(event, Damaged):
            yield from [Beat()] * (not shots)
            yield from _shot(event, before, shots := shots + 1)
        elif isinstance(event, Buried):
            yield _toll(event, before)
        elif isinstance(event, Toppled):
            where = f"onto the {part_name(after, event.onto)}" if event.onto else "where it stood"
            yield Line(f"{{}}: the {part_name(after, event.tower)} falls {where}.", event.dice)
        elif isinstance(event, ProblemsChanged) and event.gained:
            title = sentence(after.rules.problems[event.problem].title)
            yield Callout(seat(after, event.side), title, tone="bad", delay=0.6)
            yield Sound("despair", 0.6)
        else:
            yield from battle.tell(event, before.field, after.field)


def _title(state: Siege, effect: str) -> str:
    argument = state.rules.arguments.get(effect)
    return argument.title if argument else "Their own words"


def _case(event: CaseMade | CaseRated, state: Siege) -> Line:
    if isinstance(event, CaseMade):
        who = state.rules.sides[event.side]
        argues = f"{who.title} {who.verb('argue', 'argues')}"
        given = listed([reason_words(state, it) for it in event.reasons])
        because = f", because {given}" * bool(given)
        said = Passage(f"{argues}: {_title(state, event.effect)}{because}.", quote=event.text)
        return Line(said.whole, side=event.side)
    against = listed([f"“{reason_words(state, it)}”" for it in event.counters])
    rated = "The table rates it" if event.by_table else "It is"
    if event.free and not event.by_table:
        rated = "Rated as a built argument, it is"
    answer = f"The answer: {against}. " if against and not event.by_table else ""
    kept = f" {counted(len(event.kept), 'reason')} not needed, and kept." * bool(event.kept)
    return Line(f"{answer}{rated} {strength_words(state, event.strength)}.{kept}")


def _verdict(event: Argued, state: Siege) -> Iterator[Line | Effect]:
    dice, title = (Die(event.dice[0], event.side),), _title(state, event.effect)
    upshot = "it succeeds" if event.succeeded else "it fails"
    yield Beat()
    again = "Rolled off: " if event.again else ""
    yield Line(f"{again}{{}} against {event.needed}+, {upshot}: {title}.", dice, event.side)
    yield Sound("dice")
    if not event.again:
        yield Callout(
            seat(state, event.side),
            f"{{}} {title}: {upshot}",
            dice,
            "good" if event.succeeded else "quiet",
        )


def _search(event: Searched, state: Siege) -> Iterator[Line | Effect]:
    dice, upshot = (Die(event.dice[0], event.side),), "found out" if event.found else "still hidden"
    title = literal(_title(state, event.scheme))
    yield Line(
        f"{{}} against {event.needed}+ to find their scheme, {upshot}: {title}.", dice, event.side
    )
    for scheme in state.schemes if event.found else ():
        if scheme.side != event.side and scheme.argument == event.scheme:
            yield Callout(scheme_spot(state, scheme), "{} Found out!", dice, event.side, delay=0.8)


def _toll(event: Buried, state: Siege) -> Line:
    faces = "{}" * len(event.dice)
    toll = f"{counted(event.killed)} killed" if event.killed else "all stand clear"
    return Line(
        f"Stones fall on the men there, and kill on {event.kills_on}+. {faces}: {toll}.",
        tuple(Die(face, event.side) for face in event.dice),
        tile=state.field.ground.floors[event.part_id].anchor,
    )


def _shot(event: Damaged, state: Siege, number: int) -> Iterator[Line | Effect]:
    floor, delay = state.field.ground.floors[event.part_id], number * SHOT_SECONDS
    sums = f"{event.strength} + {{}}" + (f" + {event.before}" if event.before else "")
    effect = event.effect.replace("_", " ")
    yield Line(
        f"{sentence(floor.name)}: {sums} = {event.total}, {effect}.",
        event.dice,
        tile=floor.anchor,
    )
    at, gun = centre(floor.tiles[number * 5 % len(floor.tiles)]), cannon.gun_of(state, ATTACKER)
    if gun and event.strength == state.rules.cannon.blow.strength:
        yield Missile(centre(gun.tile), at, "props/boulder", 0.6, 0.08, delay, 0.45)
        yield from (Sound("cannon", delay), Burst(centre(gun.tile), "quiet", 1.2, delay))
    yield Burst(at, "plain", 3 if event.effect in FINAL else 1.5, delay + 0.45)
    if event.effect in FINAL:
        yield from (Sound("crash", delay + 0.45), Shake(1.6, delay + 0.45))
