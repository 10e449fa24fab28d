"""The siege's own events in the log. A line with typed words never has dice, so `{}` stays text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.client.contract.narration import (
    Beat,
    Callout,
    Die,
    Herald,
    Line,
    Sound,
    Stakes,
    Told,
    literal,
)
from game.client.contract.shapes import Point, Tone, centre
from game.client.modes.campaign import gunnery
from game.client.modes.campaign.scenery import scheme_spot, seat
from game.client.modes.campaign.sentences import Passage, passage, reason_words
from game.client.modes.campaign.words import strength_words
from game.client.modes.risk import narrator as battle
from game.core.dice import FACES
from game.core.events import Event
from game.core.sides import ATTACKER, ENEMY, SIDES
from game.core.words import counted, listed, sentence
from game.rules.campaign.arguing import MENDS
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
from game.rules.castle.damage import Damaged, Toppled
from game.rules.risk.events import EVENT_TYPES as BATTLE_EVENTS

_HEADLINES = {
    "relief": "The relief has come",
    "storm": "To the walls!",
    "storm_ended": "The storm is over",
    "ripened": "A scheme bears fruit",
    "took": "Ground is won",
}


def new_round(before: Siege, after: Siege) -> Iterator[Line]:
    if after.storm and before.storm and after.storm.turn != before.storm.turn:
        yield Line(f"Turn {after.storm.turn} of the storm", heading=True)
    elif before.called and after.called and 0 < before.field.turn < after.field.turn:
        yield Line(f"Round {after.field.turn}", heading=True)


def places_taken(before: Siege, after: Siege) -> Told:
    """As it happens. The chronicle tells of them when the battle is over."""
    for place, side in after.field.holders.items() if before.called and after.called else ():
        if side != before.field.holders[place]:
            at, news = centre(*after.field.ground.places[place]), f"The {place} is taken"
            yield from (Beat(), Line(f"{news}.", side=side), Callout(at, news, tone=side))


def accounts(before: Siege, after: Siege) -> Iterator[Line]:
    """No event tells of silver, so it is read from the purses."""
    for side in SIDES:
        if not (gain := after.silver[side] - before.silver[side]):
            continue
        paid = [f"the {after.field.units[n].title}" for n in before.unpaid if n not in after.unpaid]
        wages = f" in wages to {listed(paid)}" * (side == ATTACKER and gain < 0 < len(paid))
        deed = f"{abs(gain)} silver {'gained' if gain > 0 else 'paid'}{wages}"
        yield Line(
            f"{after.rules.sides[side].title}: {deed}; {after.silver[side]} in hand.", side=side
        )


def _chronicled(event: Chronicled, before: Siege, state: Siege) -> Told:
    told = passage(state, Entry(event.kind, event.side, (*event.facts.items(),)))
    argument = state.rules.arguments.get(str(event.facts.get("argument")))
    has_its_own = argument is not None and argument.result == "relief"
    if (headline := _HEADLINES.get(event.kind)) and not has_its_own:
        yield from (Beat(), Herald(headline, told.text, event.side, _scene(event, before, state)))
    yield Line(told.whole, side=event.side)


def _scene(event: Chronicled, before: Siege, after: Siege) -> Point | None:
    if event.kind == "relief" and after.relief:
        return centre(after.field.units[after.relief[0]].tile)
    own = (it for it in before.schemes if it.side == event.side)
    ripe = (it for it in own if it.argument == event.facts.get("argument"))
    return next((scheme_spot(before, it) for it in ripe), None)


def tell(events: Sequence[Event], before: Siege, after: Siege) -> Told:
    for kind, run in groupby(events, _kind):
        if kind == "cannon":
            yield from gunnery.tell(list(run), before, after)
        elif kind == "battle":
            yield from battle.tell(list(run), before.field, after.field)
        else:
            yield from (part for event in run for part in _of_the_day(event, before, after))


def _kind(event: Event) -> str:
    if isinstance(event, Damaged | Buried | Toppled):
        return "cannon"
    return "battle" if isinstance(event, BATTLE_EVENTS) else "day"


def _of_the_day(event: Event, before: Siege, after: Siege) -> Told:
    match event:
        case Chronicled():
            yield from _chronicled(event, before, after)
        case CaseMade() | CaseRated():
            yield _case(event, after)
        case Argued():
            yield from _verdict(event, before)
        case Searched():
            yield from _search(event, after)
        case ProblemsChanged():
            yield from _problem(event, after)


def _problem(event: ProblemsChanged, state: Siege) -> Told:
    title, most = state.rules.problems[event.problem].title, state.rules.gives_up_at
    who, at = state.rules.sides[event.side], seat(state, event.side)
    yield Beat(f"{who.title}: {event.count} of {counted(most, 'problem')}")
    if not event.gained:
        yield Callout(at, f"rid of {title}", tone=event.side)
    elif event.deserted or event.count == most - 1:
        has = sentence(who.does("have", "has"))
        detail = f"{has} {counted(event.count, 'problem')}"
        detail += f", and {event.deserted} deserted" * bool(event.deserted)
        detail += ". One more ends the siege" * (event.count == most - 1)
        yield Herald(sentence(title), detail, ENEMY[event.side], at, sound="despair")
    else:
        yield from (Callout(at, sentence(title), tone=ENEMY[event.side]), Sound("despair"))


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
        rated = "Judged by its reasons, it is"
    answer = f"The answer: {against}. " if against and not event.by_table else ""
    kept = f" {counted(len(event.kept), 'reason')} not needed, and kept." * bool(event.kept)
    return Line(f"{answer}{rated} {strength_words(state, event.strength)}.{kept}")


def _verdict(event: Argued, state: Siege) -> Told:
    die, title = Die(event.dice[0], event.side), _title(state, event.effect)
    upshot = "it succeeds" if event.succeeded else "it fails"
    again = "Rolled off: " if event.again else ""
    needs = state.rules.sides[event.side].verb("need", "needs")
    yield Beat(f"{again}{state.rules.sides[event.side].title} {needs} {event.needed}+")
    yield Line(f"{again}{{}} against {event.needed}+, {upshot}: {title}.", (die,), event.side)
    if _may_end_the_siege(event, state):
        enemy = state.rules.sides[ENEMY[event.side]]
        count = counted(len(state.problems[ENEMY[event.side]]), "problem")
        meanings = (
            (range(1, event.needed), "Nothing comes of it"),
            (range(event.needed, FACES + 1), _what_success_means(event, state)),
        )
        detail = f"{sentence(enemy.does('have', 'has'))} {count} already."
        yield Stakes(title, detail, die, meanings, ends_game=True)
    else:
        tone: Tone = event.side if event.succeeded else "plain"
        yield Callout(seat(state, event.side), f"{{}} {title}: {upshot}", (die,), tone)
        yield Sound("dice")


def _may_end_the_siege(event: Argued, state: Siege) -> bool:
    argument, problems = state.rules.arguments.get(event.effect), state.problems[ENEMY[event.side]]
    harms = argument is not None and argument.result == "inflict" and not argument.days
    return harms and len(problems) == state.rules.gives_up_at - 1


def _what_success_means(event: Argued, state: Siege) -> str:
    enemy, arguments = ENEMY[event.side], state.rules.arguments
    theirs = (arguments[it.argument] for it in state.cases if it.side == enemy and it.argument)
    unless = ", if no cure succeeds" * any(it.result in MENDS for it in theirs)
    return sentence(state.rules.sides[enemy].does("give up", "gives up")) + unless


def _search(event: Searched, state: Siege) -> Told:
    dice, upshot = (Die(event.dice[0], event.side),), "found out" if event.found else "still hidden"
    title = literal(_title(state, event.scheme))
    who = sentence(state.rules.sides[event.side].does("search", "searches"))
    yield Line(f"{who}, {{}} against {event.needed}+: “{title}” is {upshot}.", dice, event.side)
    for scheme in state.schemes if event.found else ():
        if scheme.side != event.side and scheme.argument == event.scheme:
            yield Beat(title)
            yield Callout(scheme_spot(state, scheme), "{} Found out!", dice, event.side)
