"""Archers shoot at the end of their own side's move."""

from collections.abc import Iterable, Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.assault import checks, rolls, victory, walks
from game.rules.assault.actions import Shoot, Volley
from game.rules.assault.casualties import kill
from game.rules.assault.events import Shot
from game.rules.assault.state import Assault


def has_melee(state: Assault, where: str) -> bool:
    attackers, defenders = state.men_at[ATTACKER][where], state.men_at[DEFENDER][where]
    if not (mixed := bool(attackers and defenders)) and not state.fights:
        return False
    if not state.castle.places[where].crenels:
        return mixed
    if (locked := not state.locked().isdisjoint(attackers + defenders)) or not mixed:
        return locked
    held = (state.crenel[man] for man in attackers)
    return any(walks.enemies_next_to(state, ATTACKER, at) for at in held if at is not None)


def cannot_shoot(state: Assault, man: int) -> str | None:
    if man not in state.setup.archers:
        return f"That {state.setup.men[man].title} has no bow."
    if why := state.variant.forbids(state, man, "shoot"):
        return why
    if man in state.moved and state.variant.running_aim(state, man) is None:
        return "A man who has moved cannot shoot."
    if man in state.shot:
        return "A man shoots only once a turn."
    if man in state.crouched:
        return "A crouched man cannot shoot."
    if man in state.baskets or man in state.crew:
        return "A man cannot shoot with a full basket or the ram in his hands."
    if state.ladders and man in state.climbers():
        return "A man on a ladder cannot shoot."
    if has_melee(state, state.place_of(man)) or (state.fights and man in state.locked()):
        return "Nobody shoots out of a melee."
    return None


def archers_at(state: Assault, side: Side, at: str) -> list[int]:
    """Those who can shoot from a place: in a room, one to a slit."""
    place, archers = state.castle.places[at], state.setup.archers
    men = [it for it in state.men_at[side][at] if it in archers and not cannot_shoot(state, it)]
    return men[: len(place.slits)] if place.kind == "room" else men


def exposed(state: Assault, side: Side, at: str) -> list[int]:
    """The men of a side whom an arrow into a place may hit."""
    men = state.men_at[side][at]
    if not men or has_melee(state, at):
        return []
    hidden = state.crouched
    if (sheltered := state.variant.sheltered(state)) or state.fights:
        hidden = hidden.union(state.locked(), sheltered)
    return list(men) if hidden.isdisjoint(men) else [man for man in men if man not in hidden]


def has_cover(state: Assault, man: int, origin: str) -> bool:
    places = state.castle.places
    kind = places[place := state.place_of(man)].kind
    if (cover := state.variant.cover_of(state, man)) is not None:
        return cover
    if kind == "walk":
        return not places[origin].is_behind(places[place])
    return kind == "roof" or behind_mantlet(state, man)


def behind_mantlet(state: Assault, man: int) -> bool:
    if not state.rules.options.mantlets or man in state.moved:
        return False
    return state.castle.places[state.place_of(man)].kind in ("hill", "edge")


def targets(state: Assault, side: Side, origin: str) -> list[str]:
    """The places worth an arrow from here, the best first: no cover, then the most pressing."""
    enemy, places = ENEMY[side], state.castle.places
    ranked = []
    for at in places[origin].sees:
        if state.men_at[enemy][at] and (men := exposed(state, enemy, at)):
            gear = at == state.ram or (state.needs_earth(at) and men[0] in state.baskets)
            urgency = _URGENCY[places[at].kind] + 2 * gear
            ranked.append((has_cover(state, men[0], origin), -urgency, -len(men), at))
    return [at for *_, at in sorted(ranked)]


_URGENCY = {"hill": 0, "edge": 1, "roof": 1, "foot": 2, "walk": 5}
_URGENCY |= dict.fromkeys(("passage", "courtyard", "inner foot"), 3)


def proposal(state: Assault, side: Side) -> Shoot:
    """Every archer at his best target, but for one with a laden ladder to drop a rock on."""
    volleys, bows = [], state.setup.archers
    for origin, men in state.men_at[side].items():
        if men and not bows.isdisjoint(men) and (archers := archers_at(state, side, origin)):
            if side == DEFENDER:
                archers = [man for man in archers if not _over_climbers(state, man)]
            if archers and (seen := targets(state, side, origin)):
                volleys.append(Volley(tuple(archers), seen[0]))
    return Shoot(tuple(volleys), stand_by=side == ATTACKER)


def options(state: Assault, side: Side) -> Iterator[Shoot]:
    yield (proposed := proposal(state, side))
    if (volleys := proposed.volleys) or side == ATTACKER:
        yield Shoot()
    for index, (archers, _) in enumerate(volleys):
        for other in targets(state, side, state.place_of(archers[0]))[1:]:
            yield Shoot((*volleys[:index], Volley(archers, other), *volleys[index + 1 :]))


def cannot_target(state: Assault, side: Side, origin: str, at: str) -> str | None:
    places = state.castle.places
    if "start" in (places[origin].kind, places[at].kind):
        return "The start line is out of bowshot."
    if places[at].kind == "room":
        return "Men in a room or behind a slit cannot be hit."
    if at not in places[origin].sees:
        return f"The {state.name_of(at)} cannot be seen from the {state.name_of(origin)}."
    if has_melee(state, at):
        return "Nobody shoots into a melee."
    return (
        None
        if exposed(state, ENEMY[side], at)
        else f"No enemy can be hit at the {state.name_of(at)}."
    )


def loose(play: Play[Assault], side: Side, archers: Iterable[int], at: str) -> None:
    state = play.state
    men = exposed(state, ENEMY[side], at)
    for archer in archers:
        state.shot.add(archer)
        if not men:
            continue
        own = play.dice_for("arrow", archer)
        man, origin = own.lot(men), state.place_of(archer)
        cover = has_cover(state, man, origin)
        dice, killed = throw(own, rolls.arrow_kills, *state.setup.arrow(archer, man, cover))
        play.emit(
            Shot(
                dice=dice,
                cover=cover,
                killed=killed,
                side=side,
                archer=archer,
                origin=origin,
                man=man,
                place=at,
            )
        )
        if killed:
            kill(play, man, "arrow")
            men = exposed(state, ENEMY[side], at)


def _over_climbers(state: Assault, man: int) -> bool:
    crenel = state.crenel[man]
    return crenel is not None and bool(state.ladders.get(crenel))


def _check(state: Assault, side: Side, order: Shoot) -> None:
    checks.own_men(state, side, *(volley.archers for volley in order.volleys))
    shooting: dict[str, int] = {}
    for archers, at in order.volleys:
        checks.known_place(state, at)
        origins = [state.place_of(archer) for archer in archers]
        for archer, origin in zip(archers, origins, strict=True):
            checks.refuse_if(cannot_shoot(state, archer))
            shooting[origin] = shooting.get(origin, 0) + 1
            room = state.castle.places[origin]
            if room.kind == "room" and shooting[origin] > len(room.slits):
                raise IllegalAction(
                    f"The {state.name_of(origin)} has too few slits: each archer needs his own."
                )
        for origin in dict.fromkeys(origins):
            checks.refuse_if(cannot_target(state, side, origin, at))


def shoot(play: Play[Assault], side: Side, order: Shoot) -> None:
    if side == ATTACKER:
        play.state.archers_stand_by = order.stand_by
    for archers, at in order.volleys:
        loose(play, side, archers, at)
    victory.end_if_wiped_out(play)


SHOOT = Order(Shoot, _check, shoot, ends_step=True)
