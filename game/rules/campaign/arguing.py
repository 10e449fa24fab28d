"""Making an argument, rating it, and rolling for it."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.odds import Die, chances, throw
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.campaign import argument_results, reasons
from game.rules.campaign.actions import Argue, Counter, Rate
from game.rules.campaign.chronicle import record
from game.rules.campaign.events import NO_EFFECT, Argued, CaseMade, CaseRated
from game.rules.campaign.model import AIMED, STRENGTHS, ArgumentStrength
from game.rules.campaign.state import Case, ReasonId, Siege

LONGEST_TEXT = 200


def succeeds(die: Die, needed: int) -> bool:
    return die() >= needed


def chance_of(state: Siege, strength: ArgumentStrength) -> Fraction:
    return chances(succeeds, state.rules.arguing.needed(strength))[True]


def built_strength(state: Siege, argument: str | None, steps_up: int) -> ArgumentStrength:
    rules = state.rules
    base = rules.arguments[argument].strength if argument else rules.arguing.no_effect
    return STRENGTHS[max(0, min(len(STRENGTHS) - 1, STRENGTHS.index(base) - steps_up))]


def strength_of(state: Siege, case: Case) -> ArgumentStrength:
    steps_up = len(case.reasons) - len(case.counters)
    return case.rating or built_strength(state, case.argument, steps_up)


def refusal(state: Siege, side: Side, name: str) -> str | None:
    """Why a side cannot make an argument today."""
    argument = state.rules.arguments[name]
    if argument.side not in (None, side):
        return f"Only {state.name(ENEMY[side])} can argue that."
    if why := argument_results.refusal(state, side, argument):
        return why
    for need in argument.needs:
        if not reasons.is_true(state, side, need):
            return f"It must first be true that {state.rules.reasons[need].says}."
    return None


def true_reasons(state: Siege, side: Side, argument: str | None) -> list[ReasonId]:
    """Those that bear on an argument and hold today. Typed facts bear on any."""
    bearing = state.rules.arguments[argument].reasons if argument else ()
    true = [it for it in dict.fromkeys(bearing) if reasons.is_true(state, side, it)]
    typed = [n for n, it in enumerate(state.facts) if it.text and not it.name and not it.cited]
    return [*true, *typed]


def true_counters(state: Siege, side: Side, argument: str | None) -> list[str]:
    """Those that the opponent of `side` could bring against it."""
    bearing = state.rules.arguments[argument].counters if argument else ()
    return [it for it in dict.fromkeys(bearing) if reasons.is_true(state, ENEMY[side], it)]


def built(state: Siege, side: Side, name: str, part: str | None = None) -> Argue:
    """With as many true reasons as it can have."""
    if part is None and state.rules.arguments[name].result in AIMED:
        part = argument_results.parts_for(state, state.rules.arguments[name])[0]
    given = true_reasons(state, side, name)[: state.rules.arguing.most_reasons]
    return Argue(name, tuple(given), part)


def prospect(state: Siege, side: Side, order: Argue) -> ArgumentStrength:
    """Its strength once the opponent has brought all that he can."""
    against = true_counters(state, side, order.argument)[: state.rules.arguing.most_reasons]
    return built_strength(state, order.argument, len(order.reasons) - len(against))


def contradict(state: Siege, one: str | None, other: str | None) -> bool:
    if one is None or other is None:
        return False
    arguments = state.rules.arguments
    return one in arguments[other].contradicts or other in arguments[one].contradicts


def _check_reasons(state: Siege, given: Sequence[ReasonId], true: Sequence[ReasonId]) -> None:
    if len(given) > (most := state.rules.arguing.most_reasons) or len(set(given)) < len(given):
        raise IllegalAction(f"Give at most {most} reasons, and each only once.")
    if not set(given) <= set(true):
        raise IllegalAction("A reason counts only if it bears on the argument and is true today.")


def _check_argue(state: Siege, side: Side, order: Argue) -> None:
    if len(order.text) > LONGEST_TEXT:
        raise IllegalAction(f"Say it in {LONGEST_TEXT} letters or fewer.")
    if any(unicodedata.category(it) in ("Cc", "Cs", "Zl", "Zp") for it in order.text):
        raise IllegalAction("An argument is one line of plain text.")
    parts: Sequence[str | None] = [None]
    if order.argument is None:
        if not order.text.strip():
            raise IllegalAction("Pick an argument, or type one of your own.")
    elif order.argument not in state.rules.arguments:
        raise IllegalAction("There is no such argument.")
    elif why := refusal(state, side, order.argument):
        raise IllegalAction(why)
    else:
        parts = argument_results.parts_for(state, state.rules.arguments[order.argument]) or parts
    if order.part not in parts:
        raise IllegalAction("The argument cannot be about that part of the castle.")
    _check_reasons(state, order.reasons, true_reasons(state, side, order.argument))


def _argue(play: Play[Siege], side: Side, order: Argue) -> None:
    state, text = play.state, unicodedata.normalize("NFC", order.text).strip()
    state.cases += (Case(side, order.argument, order.part, order.reasons, text),)
    state.facts = tuple(
        replace(fact, cited=True) if number in order.reasons else fact
        for number, fact in enumerate(state.facts)
    )
    effect = order.argument or NO_EFFECT
    play.emit(CaseMade(side=side, effect=effect, reasons=order.reasons, part=order.part, text=text))


def argue_options(state: Siege, side: Side) -> Iterator[Action]:
    yield Done()
    for name in state.rules.arguments:
        if refusal(state, side, name) is None:
            yield built(state, side, name)


def open_case(state: Siege) -> Case | None:
    """The speaker's, if he has made one."""
    return next((case for case in state.cases if case.side == state.speaker), None)


def can_be_answered(state: Siege) -> bool:
    case = open_case(state)
    return case is not None and bool(case.text or true_counters(state, case.side, case.argument))


def _check_counter(state: Siege, side: Side, order: Counter) -> None:
    case = state.cases[-1]
    _check_reasons(state, order.reasons, true_counters(state, case.side, case.argument))


def _counter(play: Play[Siege], side: Side, order: Counter) -> None:
    cases = play.state.cases
    play.state.cases = (*cases[:-1], replace(cases[-1], counters=order.reasons))


def _check_rate(state: Siege, side: Side, order: Rate) -> None:
    if not state.cases[-1].text:
        raise IllegalAction("A built argument is rated by its reasons.")


def _rate(play: Play[Siege], side: Side, order: Rate) -> None:
    cases = play.state.cases
    play.state.cases = (*cases[:-1], replace(cases[-1], rating=order.strength))


def counter_options(state: Siege, side: Side) -> Iterator[Action]:
    """Never a rating, so a computer player treats a free argument as a built one."""
    case = state.cases[-1]
    true = true_counters(state, case.side, case.argument)[: state.rules.arguing.most_reasons]
    yield from (Counter(tuple(true[:count])) for count in range(len(true), -1, -1))


def close_case(play: Play[Siege]) -> None:
    state = play.state
    if case := open_case(state):
        play.emit(
            CaseRated(
                side=case.side,
                counters=case.counters,
                strength=strength_of(state, case),
                free=bool(case.text),
                by_table=case.rating is not None,
            )
        )
    state.speaker = ENEMY[state.speaker]


def _roll(play: Play[Siege], case: Case, again: bool) -> bool:
    needed = play.state.rules.arguing.needed(strength_of(play.state, case))
    dice, won = throw(play.dice, succeeds, needed)
    effect = case.argument or NO_EFFECT
    play.emit(
        Argued(dice=dice, side=case.side, effect=effect, needed=needed, succeeded=won, again=again)
    )
    return won


def roll_for_all(play: Play[Siege]) -> None:
    state, cases = play.state, play.state.cases
    upheld = [case for case in cases if _roll(play, case, again=False)]
    if len(upheld) > 1 and contradict(state, *(case.argument for case in cases)):
        while len(upheld) != 1:
            upheld = [case for case in cases if _roll(play, case, again=True)]
    for case in cases:
        said = {"argument": case.argument, "part": case.part, "reasons": case.reasons}
        record(play, "argued", case.side, **said, upheld=case in upheld, quote=case.text)
        if case in upheld:
            state.establish(case.side, case.argument, case.text)
        if case in upheld and case.argument:
            argument_results.bring_about(play, case)
    state.cases = ()


ARGUE = Order(Argue, _check_argue, _argue, ends_step=True)
COUNTER = Order(Counter, _check_counter, _counter, ends_step=True)
RATE = Order(Rate, _check_rate, _rate, ends_step=True)
