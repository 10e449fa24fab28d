"""Making an argument, answering it, and rolling for it."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.campaign import argument_results, reading, reasons, schemes, strength
from game.rules.campaign.actions import Argue, Counter, Rate
from game.rules.campaign.chronicle import leaders, record
from game.rules.campaign.events import NO_EFFECT, Argued, CaseMade, CaseRated
from game.rules.campaign.model import AIMED
from game.rules.campaign.state import Case, Fact, ReasonId, Siege
from game.rules.campaign.strength import reasons_against, reasons_for, strength_of

LONGEST_TEXT = 200
MENDS = ("cure", "repair")
R = TypeVar("R", bound=ReasonId)


def open_to(state: Siege, side: Side) -> list[str]:
    """The arguments that a side can ever make."""
    return [name for name, it in state.rules.arguments.items() if it.side in (None, side)]


def refusal(state: Siege, side: Side, name: str) -> str | None:
    """Why a side cannot make an argument today."""
    argument = state.rules.arguments[name]
    if argument.side not in (None, side):
        return f"Only {state.name(ENEMY[side])} can argue that."
    if any(it.side == side and it.argument == name for it in state.schemes):
        return "That scheme is under way already."
    if why := argument_results.refusal(state, side, argument):
        return why
    for need in argument.needs:
        if not reasons.is_true(state, side, need):
            return f"It must first be true that {state.rules.reasons[need].says}."
    if (price := strength.price_of(state, name)) > state.silver[side]:
        return f"It takes {price} silver."
    return None


def built(state: Siege, side: Side, name: str, part: str | None = None) -> Argue:
    """With as many reasons as it can have."""
    if part is None and state.rules.arguments[name].result in AIMED:
        part = argument_results.parts_for(state, state.rules.arguments[name])[0]
    silver = state.silver[side] - strength.price_of(state, name)
    return Argue(name, tuple(affordable(state, reasons_for(state, side, name), silver)), part)


def affordable(state: Siege, names: Sequence[R], silver: int) -> list[R]:
    """The first of them, up to as many as may be given and paid for."""
    given: list[R] = []
    for name in names:
        given += [name] * (strength.cost_of(state, (*given, name)) <= silver)
    return given[: state.rules.arguing.most_reasons]


def answers_to(state: Siege, side: Side, name: str | None) -> tuple[str, ...]:
    """All that the opponent could bring at once."""
    silver = strength.purse(state, ENEMY[side])
    return tuple(affordable(state, reasons_against(state, side, name), silver))


def case_of(state: Siege, side: Side, order: Argue) -> Case:
    text = unicodedata.normalize("NFC", order.text).strip()
    stale = strength.is_stale(state, side, order.argument)
    return Case(
        side, order.argument, order.part, order.reasons, text, about=order.about, stale=stale
    )


def subject_of(state: Siege, case: Case) -> str | None:
    """What typed words will be a reason for. They must speak of it, or be rated by a person."""
    heeded = case.about and (
        case.rating or reading.arguments_in(state.rules, case.text, [case.about])
    )
    return case.about if heeded else None


def contradict(state: Siege, one: str | None, other: str | None) -> bool:
    if one is None or other is None:
        return False
    arguments = state.rules.arguments
    return one in arguments[other].contradicts or other in arguments[one].contradicts


def _check_reasons(
    state: Siege, given: Sequence[ReasonId], in_hand: Sequence[ReasonId], silver: int
) -> None:
    if len(given) > (most := state.rules.arguing.most_reasons) or len(set(given)) < len(given):
        raise IllegalAction(f"Give at most {most} reasons, and each only once.")
    if not set(given) <= set(in_hand):
        raise IllegalAction("A reason must bear on the argument, be true today, and not be spent.")
    if strength.cost_of(state, given) > silver:
        raise IllegalAction("You have too little silver for all of that.")


def _check_argue(state: Siege, side: Side, order: Argue) -> None:
    if len(order.text) > LONGEST_TEXT:
        raise IllegalAction(f"Say it in {LONGEST_TEXT} letters or fewer.")
    if any(unicodedata.category(it) in ("Cc", "Cs", "Zl", "Zp") for it in order.text):
        raise IllegalAction("An argument is one line of plain text.")
    if order.about is not None and (order.argument or order.about not in open_to(state, side)):
        raise IllegalAction("Only words with no effect can be kept, for an argument of your own.")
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
    silver = state.silver[side] - strength.price_of(state, order.argument)
    _check_reasons(state, order.reasons, reasons_for(state, side, order.argument), silver)


def _argue(play: Play[Siege], side: Side, order: Argue) -> None:
    state = play.state
    state.cases += (case := case_of(state, side, order),)
    if order.argument:
        state.argued[side][order.argument] = state.turn
    effect = order.argument or NO_EFFECT
    play.emit(
        CaseMade(side=side, effect=effect, reasons=case.reasons, part=case.part, text=case.text)
    )


def argue_options(state: Siege, side: Side) -> Iterator[Action]:
    yield Done()
    for name in state.rules.arguments:
        if refusal(state, side, name) is None:
            yield built(state, side, name)


def open_case(state: Siege) -> Case | None:
    """The speaker's, if he has made one."""
    return next((case for case in state.cases if case.side == state.speaker), None)


def can_be_answered(state: Siege) -> bool:
    """Nobody is asked for an answer that could change nothing."""
    if (case := open_case(state)) is None:
        return False
    answered = replace(case, counters=answers_to(state, case.side, case.argument))
    return bool(case.text) or strength_of(state, answered) != strength_of(state, case)


def _check_counter(state: Siege, side: Side, order: Counter) -> None:
    case = state.cases[-1]
    in_hand = reasons_against(state, case.side, case.argument)
    _check_reasons(state, order.reasons, in_hand, strength.purse(state, side))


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
    answers = answers_to(state, case.side, case.argument)
    yield from (Counter(answers[:count]) for count in range(len(answers) + 1))


def close_case(play: Play[Siege]) -> None:
    state = play.state
    if offered := open_case(state):
        case = strength.trimmed(state, offered)
        state.cases = (*state.cases[:-1], case)
        strength.spend(state, case.side, case.reasons)
        strength.spend(state, ENEMY[case.side], case.counters)
        play.emit(
            CaseRated(
                side=case.side,
                counters=case.counters,
                strength=strength_of(state, case),
                free=bool(case.text),
                by_table=case.rating is not None,
                kept=tuple(it for it in offered.reasons if it not in case.reasons),
            )
        )
    state.speaker = ENEMY[state.speaker]


def _roll(play: Play[Siege], case: Case, again: bool) -> bool:
    needed = play.state.rules.arguing.needed(strength_of(play.state, case))
    dice, won = throw(play.dice, strength.succeeds, needed)
    effect = case.argument or NO_EFFECT
    play.emit(
        Argued(dice=dice, side=case.side, effect=effect, needed=needed, succeeded=won, again=again)
    )
    return won


def roll_for_all(play: Play[Siege]) -> None:
    """Cures come first, so that a problem that is only exchanged for another drives nobody off."""
    state, cases = play.state, play.state.cases
    upheld = [case for case in cases if _roll(play, case, again=False)]
    if len(upheld) > 1 and contradict(state, *(case.argument for case in cases)):
        while len(upheld) != 1:
            upheld = [case for case in cases if _roll(play, case, again=True)]
    state.cases, arguments = (), state.rules.arguments
    mends = {case for case in cases if case.argument and arguments[case.argument].result in MENDS}
    for case in sorted(cases, key=lambda it: it not in mends):
        record(
            play,
            "argued",
            case.side,
            argument=case.argument,
            part=case.part,
            reasons=case.reasons,
            counters=case.counters,
            about=subject_of(state, case),
            leaders=leaders(state),
            upheld=case in upheld,
            quote=case.text,
        )
        if case in upheld:
            _uphold(play, case)
    schemes.ripen(play)
    schemes.search(play)


def _uphold(play: Play[Siege], case: Case) -> None:
    state, side = play.state, case.side
    state.silver[side] -= strength.price_of(state, case.argument)
    if case.argument is None:
        about = tuple(filter(None, [subject_of(state, case)]))
        state.facts += (Fact(side, state.turn, None, case.text, about=about),)
    elif state.rules.arguments[case.argument].days:
        schemes.begin(state, side, case.argument, case.part)
    else:
        argument_results.bring_about(play, side, case.argument, case.part, case.text)


ARGUE = Order(Argue, _check_argue, _argue, ends_step=True)
COUNTER = Order(Counter, _check_counter, _counter, ends_step=True)
RATE = Order(Rate, _check_rate, _rate, ends_step=True)
