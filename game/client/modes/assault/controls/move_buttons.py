"""The buttons of a move: for the whole army, or for the men picked."""

from collections.abc import Callable, Collection, Iterator

from game.client.modes.assault import bad_odds, score
from game.client.modes.assault.controls import advancing
from game.client.modes.assault.controls.aiming import ArcherAims
from game.client.modes.assault.controls.moat import is_level
from game.client.modes.base.mode import Command
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.assault import (
    baskets,
    crouching,
    leaving,
    marching,
    moat,
    ram,
    shooting,
    swapping,
    victory,
)
from game.rules.assault.actions import (
    Advance,
    Crouch,
    DropBaskets,
    FillBaskets,
    Leave,
    ManRam,
    March,
    Move,
    StandUp,
    Swap,
)
from game.rules.assault.state import Assault

ADVANCE_ALL = "Advance all"
_FOR_THOSE_WHO_CAN: tuple[
    tuple[str, str, Callable[[tuple[int, ...]], Action], Callable[[Assault, int], str | None], str],
    ...,
] = (
    ("Fill baskets", "B", FillBaskets, baskets.cannot_fill, "Earth for the moat at the gate."),
    ("Drop baskets", "D", DropBaskets, baskets.cannot_drop, "Frees their hands."),
    ("Crouch", "C", Crouch, crouching.cannot_crouch, "Safe from arrows, but they only fight."),
    ("Stand up", "S", StandUp, crouching.cannot_stand, "It counts as their move."),
)


def for_the_army(view: View[Assault]) -> Iterator[Command]:
    if view.side != ATTACKER:
        return
    goal = "moat" if view.state.castle.has_moat else "walls"
    hint = f"Everyone who has yet to move comes a step nearer the {goal}, or on through a way in."
    if archers := _giving_up_a_shot(view.state):
        hint += f" That costs {counted(archers, 'archer')} a shot."
    orders, gates = advancing.advance_all(view), list(advancing.through_inner_gates(view.state))
    if any(isinstance(it, Move) for it in orders):
        hint += " The ram cannot pass a gap, so its crew leave it."
    if orders:
        question = _second_thoughts(view, *orders)
        yield Command(ADVANCE_ALL, orders, "A", hint, confirm=question, unwise=True)
    elif not gates:
        yield Command(ADVANCE_ALL, Advance(), "A", hint, view.refusal(Advance()))
    for index, (gate, move) in enumerate(gates):
        hint = f"Send {counted(len(move.men))} on to the {view.state.name_of(move.to)}."
        key, question = None if index else "G", _second_thoughts(view, move)
        yield Command(f"Through the {gate.name}", move, key, hint, confirm=question, unwise=True)
    if not view.refusal(March()):
        hint = "Advance and end the move, each turn, until there is something to decide."
        yield Command(f"March to the {goal}", March(), "T", hint)
    if not marching.is_far_off(view.state) and not view.refusal(Leave()):
        hint = "This turn is fought to its end, and "
        hint += "then the score decides." if view.state.setup.hoards else "is the last."
        losing = victory.lead(view.state) <= score.pursuit_toll(view.state)
        yield Command("Leave", Leave(), "L", hint, confirm=_stakes(view.state), unwise=losing)


def best_forward(view: View[Assault], fighting: Collection[int]) -> Iterator[Command]:
    """On each walk, better fighters who are idle take over from the worst who fight."""
    state, side, men = view.state, view.side, view.state.setup.men
    aloft = state.setup.best_first(it for it in state.living(side) if state.crenel[it] is not None)
    idle, swaps = [man for man in aloft if man not in fighting], []
    for worse in (man for man in reversed(aloft) if man in fighting):
        for man in idle:
            better = men[man].melee > men[worse].melee
            if better and not swapping.cannot_swap(state, side, man, worse):
                swaps.append(Swap(man, worse))
                idle.remove(man)
                break
    if swaps:
        hint = f"Better men take over {counted(len(swaps), 'fight')} on the walls. "
        yield Command("Best men to the fights", tuple(swaps), "F", hint + "It is the move of both.")


def for_the_men(view: View[Assault], picked: list[int]) -> Iterator[Command]:
    state = view.state
    for label, hotkey, order, cannot, hint in _FOR_THOSE_WHO_CAN:
        men = tuple(man for man in picked if not cannot(state, man))
        if men and not view.refusal(order(men)):
            yield Command(label, order(men), hotkey, hint)
    crew = ram.best_crew(state, [man for man in picked if not ram.cannot_crew(state, man)])
    if crew and set(crew) == set(state.crew):
        yield Command("Leave ram", ManRam(()), "R", "They lay the ram down.")
    elif crew and not view.refusal(ManRam(crew)):
        yield Command("Man ram", ManRam(crew), "R", "The ram goes where its crew go.")


def for_the_archers(
    view: View[Assault], picked: list[int], aiming: ArcherAims
) -> Iterator[Command]:
    archers = aiming.archers_among(picked)
    unbidden = [it for it in archers if it not in aiming.chosen]
    if any(map(aiming.aim_of, archers)):
        hint = f"They may then {'cross the moat, or ' * view.state.castle.has_moat}drop rocks."
        yield Command("Hold fire", lambda: aiming.hold_fire(archers), "H", hint)
    elif aiming.targets_of(archers):
        yield Command("Open fire", lambda: aiming.open_fire(archers), "H")
    elif view.side == ATTACKER and any(_must_dare(view.state, it) for it in unbidden):
        hint = "They have no mark. The Moat step will ask whether they cross."
        yield Command("Try the moat", lambda: aiming.hold_fire(archers), "H", hint)


def _must_dare(state: Assault, man: int) -> bool:
    return not moat.cannot_cross(state, man) and not is_level(state, state.place_of(man))


def _second_thoughts(view: View[Assault], *orders: Advance | Move) -> str | None:
    odds = bad_odds.warning(view, *orders)
    return odds and f"{odds}\n\nHold them back, shoot first, or come two on one. Advance anyway?"


def _giving_up_a_shot(state: Assault) -> int:
    volleys, places = shooting.proposal(state, ATTACKER).volleys, state.castle.places
    return sum(
        len(it.archers) for it in volleys if places[state.place_of(it.archers[0])].kind == "hill"
    )


def _stakes(state: Assault) -> str:
    lead = victory.lead(state)
    now = f"You lead by {lead}" if lead > 0 else f"You trail by {-lead}"
    now = now if lead else "You would lose on the tie"
    now = now if state.setup.hoards else "You call off the attack"
    chase = ""
    if men := leaving.pursuers(state):
        toll = score.pursuit_toll(state)
        chase = f" Then {counted(men, 'defender')} will pursue, and kill {toll:.1f} on average"
        if state.setup.hoards and lead > 0:
            chase += ", which comes off your lead" if lead > toll else ", which would cost the lead"
        ends = "the relief or nightfall" if state.rules.options.relief else "nightfall"
        chase += f". If you stay until {ends}, nobody pursues."
    return f"{now}. This turn is still fought, and every death in it counts.{chase} Leave?"
