"""The five cards. Each is played once, from a hand that the other side does not see."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import checks, ladders, melee, shooting, victory, walks
from game.rules.assault.actions import Shoot, Volley
from game.rules.assault.events import Moved
from game.rules.works import gates, rolls, units
from game.rules.works.actions import Batter, Brace, CardPlay, PourTar, Reinforce, RushWall
from game.rules.works.events import CardPlayed, DamageShifted, RunningShot
from game.rules.works.model import Card
from game.rules.works.state import Works
from game.rules.works.variant import ALOFT

P = TypeVar("P", bound=CardPlay)

TITLES: dict[Card, str] = {
    "tar": "Tar",
    "reinforce": "Reinforce",
    "brace": "Brace",
    "ladders": "Ladders",
    "battering_ram": "Battering ram",
}
STEPS: dict[Card, tuple[str, ...]] = {
    "tar": ("tar",),
    "reinforce": ("defender_moves",),
    "brace": ("defender_moves", "defender_bombards"),
    "ladders": ("attacker_moves",),
    "battering_ram": ("blows",),
}
"""The phases in which each is played."""


def might_play(state: Works, side: Side, card: Card) -> bool:
    """As far as the other side can tell. Steps wait on this, so that waiting tells him nothing."""
    return bool(state.cards.hands[side]) and card in state.unplayed(side) and any(uses(state, card))


def plays(state: Works, side: Side, *cards: Card) -> Iterator[CardPlay]:
    return (play for card in cards if card in state.cards.hands[side] for play in uses(state, card))


def uses(state: Works, card: Card) -> Iterator[CardPlay]:
    """The plays that the position allows, whoever holds the card."""
    castle = state.castle
    match card:
        case "tar":
            held = (at for at, men in state.men_at[ATTACKER].items() if men)
            yield from (PourTar(at) for at in held if not cannot_tar(state, at))
        case "brace":
            yield from (
                Brace(wall) for wall in state.damage.points if not cannot_brace(state, wall)
            )
        case "battering_ram":
            ids = (gate.id for gate in gates.gates_of(state))
            yield from (Batter(gate) for gate in ids if not cannot_batter(state, gate))
        case "ladders":
            for walk in castle.walk_above.values():
                if men := rushers(state, ladders.at_foot(state, walk)):
                    open_to = (it for it in walk.crenels if not cannot_rush(state, men, it))
                    yield from (RushWall(men, crenel) for crenel in open_to)
        case "reinforce":
            pieces = [place for place in castle.inside if place.kind in ALOFT]
            for origin in pieces:
                men = reinforcements(state, state.men_at[DEFENDER][origin.id])
                for goal in pieces if men else ():
                    going = men[: state.room_in(goal.id)]
                    if going and not cannot_reinforce(state, going, goal.id):
                        yield Reinforce(going, goal.id)


# Tar.


def tar_unit(state: Works, place: str) -> list[int]:
    """The men nearest the wall: those on ladders, then the best."""
    sheltered, climbers = state.variant.sheltered(state), state.climbers()
    men = state.setup.best_first(it for it in state.men_at[ATTACKER][place] if it not in sheltered)
    size, locked = units.size_at(state, place, men), state.locked()
    return sorted((it for it in men if it not in locked), key=lambda it: it not in climbers)[:size]


def cannot_tar(state: Works, at: str) -> str | None:
    place = state.castle.places[at]
    if place.outside and place.kind != "foot":
        return "Tar falls only on men who touch the castle."
    if not place.outside and units.is_engaged(state, ATTACKER, at):
        return "Tar cannot be poured on men in a melee."
    return None if tar_unit(state, at) else f"No enemy can be reached at the {state.name_of(at)}."


def _check_tar(state: Works, order: PourTar) -> None:
    checks.refuse_if(cannot_tar(state, checks.known_place(state, order.place).id))


def _pour_tar(play: Play[Works], order: PourTar) -> None:
    state, hits = play.state, play.state.rules.cards.tar
    unit = tar_unit(state, order.place)
    state.cards.tarred |= set(unit)
    units.hit_unit(play, unit, hits.count, hits.strength, "tar")
    victory.end_if_wiped_out(play)


# Reinforce.


def reinforcements(state: Works, among: Sequence[int]) -> tuple[int, ...]:
    free = [
        it for it in among if it not in state.moved and not state.variant.forbids(state, it, "move")
    ]
    on_wall = free and state.crenel[free[0]] is not None
    return tuple(state.setup.best_first(free)[: None if on_wall else state.rules.unit])


def cannot_reinforce(state: Works, men: Sequence[int], to: str) -> str | None:
    origin, places = state.place_of(men[0]), state.castle.places
    if any(state.place[man] != origin for man in men):
        return "Reinforce moves one unit, from one piece of the castle."
    if places[origin].kind not in ALOFT or places[to].kind not in ALOFT or to == origin:
        return "Reinforce moves men from one wall or tower to another."
    if units.is_engaged(state, DEFENDER, origin):
        return "Men in a melee cannot be sent as reinforcements."
    if len(reinforcements(state, men)) < len(men):
        return f"Reinforce moves up to {state.rules.unit} men who are free to move."
    return (
        f"There is no room for them at the {state.name_of(to)}."
        if state.room_in(to) < len(men)
        else None
    )


def _check_reinforce(state: Works, order: Reinforce) -> None:
    checks.own_men(state, DEFENDER, order.men)
    goal = checks.known_place(state, order.to)
    if order.crenel is not None and order.crenel not in goal.crenels:
        raise IllegalAction(f"That crenel is not on the {state.name_of(order.to)}.")
    checks.refuse_if(cannot_reinforce(state, order.men, order.to))


def _reinforce(play: Play[Works], order: Reinforce) -> None:
    state = play.state
    crenels = list(state.castle.places[order.to].crenels)
    aim = crenels[len(crenels) // 2] if crenels and order.crenel is None else order.crenel
    for man in order.men:
        state.put(man, order.to, walks.nearest_free(state, crenels, aim))
    state.moved.update(order.men)
    state.cards.running |= set(order.men)
    play.emit(Moved(side=DEFENDER, who=order.men, to=order.to))


def _shoot(play: Play[Works], side: Side, order: Shoot) -> None:
    """A reinforcement's die is thrown before his arrow's, which comes to the same chance."""
    state, volleys = play.state, []
    for archers, at in order.volleys:
        steady = list(archers)
        for archer in (archer for archer in archers if archer in state.cards.running):
            dice, stands = throw(play.dice, rolls.reaches, state.rules.cards.running_hits_on)
            play.emit(RunningShot(dice=dice, archer=archer, stands=stands))
            if not stands:
                steady.remove(archer)
        volleys.append(Volley(tuple(steady), at))
    shooting.shoot(play, side, Shoot(tuple(volleys), order.stand_by))


# Brace.


def cannot_brace(state: Works, part_id: str) -> str | None:
    wall = state.castle.parts.get(part_id)
    if wall is None or wall.kind != "wall" or state.is_down(part_id):
        return "Only a standing wall can be braced."
    if not state.damage.points.get(part_id):
        return f"The {state.name_of(part_id)} has no damage."
    near = (
        place for place in (*wall.places, *dict(wall.touches)) if state.men_at[DEFENDER].get(place)
    )
    if all(units.is_engaged(state, DEFENDER, place) for place in near):
        return f"No unengaged men of yours touch the {state.name_of(part_id)}."
    return None


def _shift_damage(play: Play[Works], part: str, by: int) -> None:
    play.state.damage.points[part] = damage = play.state.damage.of(part) + by
    play.emit(DamageShifted(part_id=part, by=by, damage=damage))


# Ladders.


def rushers(state: Works, among: Sequence[int]) -> tuple[int, ...]:
    busy = state.moved | state.locked()
    return tuple(state.setup.best_first(it for it in among if it not in busy)[: state.rules.unit])


def cannot_rush(state: Works, men: Sequence[int], crenel: int) -> str | None:
    at = state.castle.crenels[crenel]
    if at.below is None or not state.castle.places[at.walk].overhangs:
        return "There is no ground below that crenel for a ladder."
    if crenel in state.ladders:
        return "A ladder stands there already."
    walk = state.castle.places[at.walk]
    if why := next(filter(None, (state.variant.forbids(state, man, "climb") for man in men)), None):
        return why
    if not set(men).issubset(ladders.at_foot(state, walk)):
        return f"The unit must be on the ground at the {state.name_of(walk.overhangs or walk.id)}."
    if len(rushers(state, men)) < len(men):
        return f"The card takes up to {state.rules.unit} men who have yet to move."
    return None


def _check_rush(state: Works, order: RushWall) -> None:
    checks.own_men(state, ATTACKER, order.men)
    checks.crenel_numbered(state, order.crenel)
    checks.refuse_if(cannot_rush(state, order.men, order.crenel))


def _rush(play: Play[Works], order: RushWall) -> None:
    state, crenel, party = play.state, order.crenel, play.state.rules.ladders.party
    state.cards.ladders |= {crenel}
    state.ladders[crenel] = order.men
    melee.step_on_from(play, crenel)
    below = state.ladders[crenel][party:]
    state.ladders[crenel] = state.ladders[crenel][:party]
    state.moved.update(man for man in order.men if man not in below)


# Battering ram.


def batterers(state: Works, gate: str) -> tuple[int, ...]:
    men = state.men_at[ATTACKER][state.castle.ways[gate].outer]
    able = (
        it for it in men if it not in state.locked() and not state.variant.forbids(state, it, "ram")
    )
    return tuple(state.setup.best_first(able)[: state.rules.unit])


def cannot_batter(state: Works, part_id: str) -> str | None:
    gate = state.castle.parts.get(part_id)
    if gate is None or gate.kind != "gate" or state.is_down(part_id):
        return "This card is played on a gate that still stands."
    if not batterers(state, part_id):
        return f"It needs men at the {state.name_of(part_id)} who are neither stupid nor cavalry."
    return None


def _batter(play: Play[Works], order: Batter) -> None:
    play.state.cards.batterers += ((order.gate, batterers(play.state, order.gate)),)
    _shift_damage(play, order.gate, 1)


def batter_again(play: Play[Works]) -> None:
    state = play.state
    for gate, unit in state.cards.batterers:
        there = state.men_at[ATTACKER][state.castle.ways[gate].outer]
        if not state.is_down(gate) and not set(unit).isdisjoint(there):
            _shift_damage(play, gate, 1)
    state.cards.batterers = ()


def _card_order(
    kind: type[P],
    check: Callable[[Works, P], None],
    apply: Callable[[Play[Works], P], None],
    where: Callable[[Works, P], str],
) -> Order[Works, P]:
    def check_play(state: Works, side: Side, order: P) -> None:
        if order.card not in state.cards.hands[side]:
            raise IllegalAction(f"You hold no {TITLES[order.card]} card.")
        check(state, order)

    def play_card(play: Play[Works], side: Side, order: P) -> None:
        state, hand = play.state, list(play.state.cards.hands[side])
        hand.remove(order.card)
        state.cards.hands[side] = tuple(hand)
        state.cards.played += (order.card,)
        play.reveal()
        play.emit(CardPlayed(side=side, card=order.card, place=where(state, order)))
        apply(play, order)

    return Order(kind, check_play, play_card)


TAR = _card_order(PourTar, _check_tar, _pour_tar, lambda state, order: order.place)
REINFORCE = _card_order(Reinforce, _check_reinforce, _reinforce, lambda state, order: order.to)
BRACE = _card_order(
    Brace,
    lambda state, order: checks.refuse_if(cannot_brace(state, order.wall)),
    lambda play, order: _shift_damage(play, order.wall, -1),
    lambda state, order: order.wall,
)
LADDERS = _card_order(
    RushWall, _check_rush, _rush, lambda state, order: state.castle.crenels[order.crenel].walk
)
BATTERING_RAM = _card_order(
    Batter,
    lambda state, order: checks.refuse_if(cannot_batter(state, order.gate)),
    _batter,
    lambda state, order: order.gate,
)
SHOOT: Order[Works, Shoot] = Order(Shoot, shooting.SHOOT.check, _shoot, ends_step=True)
