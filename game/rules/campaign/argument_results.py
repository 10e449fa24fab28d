"""What an argument does when it succeeds."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.core.play import Play
from game.core.sides import ATTACKER, ENEMY, SIDES, Side
from game.rules.campaign import cannon, hirelings, problems
from game.rules.campaign.chronicle import record
from game.rules.campaign.model import AIMED, Argument, ArgumentResult
from game.rules.campaign.state import CalledBattle, Scheme, Siege
from game.rules.risk import setting_up

FULL_COMPANY = 12


class Upheld(NamedTuple):
    side: Side
    part: str | None


def parts_for(state: Siege, argument: Argument) -> list[str]:
    """Those that it could be about, the nearest to the besiegers first."""
    if argument.result not in AIMED:
        return []
    parts = cannon.ruins(state) if argument.result == "repair" else cannon.standing(state)
    floors, besiegers = state.field.ground.floors, state.field.army(ATTACKER)
    return sorted(parts, key=lambda it: sum(floors[it].gaps[unit.tile] for _, unit in besiegers))


def refusal(state: Siege, side: Side, argument: Argument) -> str | None:
    """Why its result would make no sense today."""
    result = argument.result
    if result == "inflict" and argument.of in state.problems[ENEMY[side]]:
        return "They have that problem already."
    if result == "cure" and argument.of not in state.problems[side]:
        return "You do not have that problem."
    if result in AIMED and not parts_for(state, argument):
        return "No part is in ruins." if result == "repair" else "The castle is level already."
    if result == "bombard" and cannon.gun_of(state, side) is None:
        return "You have no cannon."
    if result == "open_gate" and not cannon.gates(state):
        return "The castle has no gate."
    if result in ("open_gate", "shut_gate") and state.gate_open == (result == "open_gate"):
        return "The gate is so already."
    if result == "relief" and state.relief:
        return "There is only one relieving force."
    if result in ("attack", "night_attack") and state.unwilling[side] >= state.turn:
        return "Your men will not attack today."
    return _nothing_to_do(state, side, argument)


def _nothing_to_do(state: Siege, side: Side, argument: Argument) -> str | None:
    """For schemes to foil, and for hired men."""
    result = argument.result
    if result == "foil" and not any(it.found_out for it in schemes_foiled(state, side, argument)):
        afoot = schemes_foiled(state, side, argument)
        return "Your men have yet to find it out." if afoot else "They have no such scheme."
    if result == "pay" and not any(state.field.units[it].side == side for it in state.unpaid):
        return "You owe no wages."
    if result in ("lure", "hire"):
        whose = side if result == "hire" else ENEMY[side]
        units = [state.field.units[it] for it in hirelings.of_troop(state, whose, argument.of)]
        if not any(bool(it.ranks) == (result == "lure") for it in units):
            return "They have none to buy." if result == "lure" else "You have lost none."
    return None


def schemes_foiled(state: Siege, side: Side, argument: Argument) -> list[Scheme]:
    return [it for it in state.schemes if it.side != side and it.argument in argument.foils]


def bring_about(play: Play[Siege], side: Side, name: str, part: str | None, text: str = "") -> None:
    argument = play.state.rules.arguments[name]
    play.state.establish(side, name, text)
    led = {it: play.state.leader(it) for it in SIDES}
    _RESULTS[argument.result](play, Upheld(side, part), argument)
    for whose, led_by in led.items():
        problems.miss_leader(play, whose, led_by)


def _attack(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    state = play.state
    called = CalledBattle(case.side, state.rules.extra_rounds, argument.result == "night_attack")
    state.called = state.called or called


def _hold_back(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    for side in SIDES if argument.result == "truce" else (ENEMY[case.side],):
        play.state.unwilling[side] = play.state.turn + 1


def _batter(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    assert case.part
    cannon.bombard(play, case.part, *cannon.blow_of(play.state, argument.result))


def _set_gate(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    play.state.gate_open = argument.result == "open_gate"
    cannon.take_stock(play)


def _reinforce(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    state, field, joined = play.state, play.state.field, 0
    for _ in range(argument.men):
        foot = [
            (unit.alive, number)
            for number, unit in field.army(case.side)
            if field.troop(unit).arm == "infantry" and number not in state.relief
            if field.troop(unit).fights
        ]
        if foot and min(foot)[0] < FULL_COMPANY:
            unit, joined = field.units[number := min(foot)[1]], joined + 1
            field.change(number, ranks=unit.ranks + 1, raised=unit.raised + 1)
    record(play, "reinforced", case.side, men=joined)


def _relieve(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    state, came = play.state, []
    for name, company in state.rules.relief.items():
        number = setting_up.enlist(state.field, case.side, company) if company.men else None
        if number is not None:
            state.relief += (number,)
            came.append(name)
    record(play, "relief", case.side, companies=tuple(came))


def _take_men(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    state, enemy, captured = play.state, ENEMY[case.side], argument.result == "capture"
    taken = problems.take_men(state.field, enemy, argument.men, captured)
    problems.stand_down(state, enemy)
    record(play, "men_lost", whose=enemy, men=taken)


def _ransom(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    """Prisoners come back to their unit, or to the largest if theirs is gone."""
    state, field, freed = play.state, play.state.field, 0
    for number, unit in enumerate(field.units):
        home = number if unit.ranks else problems.largest(field, case.side)
        if unit.side != case.side or not unit.captured or home is None:
            continue
        count, freed = unit.captured, freed + unit.captured
        field.change(number, captured=0, raised=unit.raised - count)
        host = field.units[home]
        hero = host.hero or dict(state.captives).get(number)
        host = field.change(home, ranks=host.ranks + count, raised=host.raised + count, hero=hero)
        state.captives = tuple(it for it in state.captives if it[0] != number)
        if field.is_led(host) and hero != unit.hero:
            problems.cure(play, case.side, state.rules.troubles.leader_lost)
    record(play, "ransomed", case.side, men=freed)


def _send_spy(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    field = play.state.field
    for number, unit in reversed(field.fighters(case.side)):
        if unit.hero is None and field.troop(unit).arm == "infantry":
            field.units[number] = replace(unit, hero=argument.of)
            return


def _offer_terms(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    play.state.offers += (case.side,)


def _foil(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    state = play.state
    foiled = [it for it in schemes_foiled(state, case.side, argument) if it.found_out]
    state.schemes = tuple(it for it in state.schemes if it not in foiled)


def _raise_silver(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    play.state.silver[case.side] += argument.silver


def _pay_arrears(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    play.state.unpaid = ()


def _lure(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    for number in hirelings.of_troop(play.state, ENEMY[case.side], argument.of):
        hirelings.send_away(play.state, number)


def _hire(play: Play[Siege], case: Upheld, argument: Argument) -> None:
    for number in hirelings.of_troop(play.state, case.side, argument.of):
        if not hirelings.take_on(play.state, number):
            record(play, "hirelings", case.side, unit=number)


_RESULTS: dict[ArgumentResult, Callable[[Play[Siege], Upheld, Argument], None]] = {
    "nothing": lambda play, case, argument: None,
    "inflict": lambda play, case, it: problems.inflict(play, ENEMY[case.side], it.of or ""),
    "cure": lambda play, case, it: problems.cure(play, case.side, it.of or ""),
    "attack": _attack,
    "night_attack": _attack,
    "disobey": _hold_back,
    "truce": _hold_back,
    "bombard": _batter,
    "mine": _batter,
    "repair": lambda play, case, argument: cannon.repair(play, case.part or ""),
    "open_gate": _set_gate,
    "shut_gate": _set_gate,
    "reinforce": _reinforce,
    "relief": _relieve,
    "desert": _take_men,
    "capture": _take_men,
    "ransom": _ransom,
    "spy": _send_spy,
    "terms": _offer_terms,
    "foil": _foil,
    "silver": _raise_silver,
    "pay": _pay_arrears,
    "lure": _lure,
    "hire": _hire,
}
