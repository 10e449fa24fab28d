"""Step 4 begins: giants and trolls set their hands to the castle."""

from collections.abc import Iterator
from functools import partial

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import checks, victory
from game.rules.works import damage, engines, units
from game.rules.works.actions import Aim, Strike, Target
from game.rules.works.events import Swung
from game.rules.works.state import Works


def targets(state: Works, man: int) -> list[Target]:
    """The parts that touch his place and, if he is colossal, the men on such a wall."""
    place = state.place[man]
    if place is None or not state.setup.troops[man].blow or man in state.engines.aboard:
        return []
    if state.castle.places[place].level or man in state.locked() or state.men_at[DEFENDER][place]:
        return []
    found = []
    for part in state.castle.parts.values():
        if place in dict(part.touches) and not state.is_down(part.id):
            found.append(Target("part", part.id))
            manned = part.kind == "wall" and state.men_at[DEFENDER].get(part.places[0])
            if manned and state.is_(man, "colossal"):
                found.append(Target("men", part.places[0]))
    return list(dict.fromkeys(found))


def ready(state: Works) -> list[int]:
    return [man for man in state.setup.smashers if targets(state, man)]


def proposal(state: Works) -> Strike:
    """At what promises a way in. Nobody pulls down a part that friends stand on, or a tower."""
    aims = []
    for man in ready(state):
        best = max(targets(state, man), key=partial(_appeal, state, man))
        aims += [Aim(man, best)] if _appeal(state, man, best) > 1 else []
    return Strike(tuple(aims))


def options(state: Works) -> Iterator[Strike]:
    return engines.variations(proposal(state), partial(targets, state))


def _appeal(state: Works, man: int, target: Target) -> float:
    if target.kind == "men":
        return 2
    part, blow = state.castle.parts[str(target.id)], state.setup.troops[man].blow
    assert blow is not None
    inside = not state.castle.places[state.place_of(man)].outside
    friends = state.men_on(part, ATTACKER)
    if friends or not any(
        harm.effect != "no_effect" for harm in state.damage.chances(state.rules.charts, part, blow)
    ):
        return 0
    if inside:
        foes = len(state.men_on(part, DEFENDER))
        return 2 + foes if foes and part.kind == "tower" else 0
    return engines.promise(state, part)


def _check(state: Works, side: Side, order: Strike) -> None:
    checks.own_men(state, side, *((aim.who,) for aim in order.aims))
    for man, target in order.aims:
        if target not in targets(state, man):
            title = state.setup.men[man].title
            raise IllegalAction(f"That {title} cannot strike there: it must be within his reach.")


def _strike_all(play: Play[Works], side: Side, order: Strike) -> None:
    state = play.state
    for man, target in order.aims:
        blow = state.setup.troops[man].blow
        if blow is None or target not in targets(state, man):
            continue  # An earlier blow has brought it down, perhaps on him.
        play.emit(Swung(man=man, target=target))
        if target.kind == "part":
            damage.strike_part(play, state.castle.parts[str(target.id)], blow)
        else:
            sweep, unit = (
                state.rules.siegecraft.colossal_sweep,
                state.men_at[DEFENDER][str(target.id)],
            )
            units.hit_unit(play, unit, sweep.count, sweep.strength, "sweep")
    victory.end_if_wiped_out(play)


STRIKE = Order(Strike, _check, _strike_all, ends_step=True)
