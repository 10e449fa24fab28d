"""The defender's set-up: each man goes where he is worth most."""

from game.ai.assault.defence import walls
from game.ai.assault.defence.needs import needs
from game.ai.assault.defence.threats import threats
from game.ai.assault.doctrine import Defence
from game.ai.player import Advice
from game.core.machine import Done
from game.core.sides import DEFENDER
from game.rules.assault import carrying
from game.rules.assault.actions import Deploy, Post
from game.rules.assault.deployments import stands_as
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def set_up(state: Assault, doctrine: Defence) -> Advice:
    if not stands_as(state, deploy := deployment(state, doctrine)):
        crenels = sum(post.crenel is not None for post in deploy.posts)
        why = "gaps are kept short, since a party steps on only as far as there is room"
        return Advice(deploy, f"Man {crenels} of the {len(state.castle.crenels)} crenels: {why}.")
    ducking = walls.crouch(state, threats(state), doctrine)
    return next(ducking, Advice(Done(), "Begin: every man stands where he is worth most."))


def deployment(state: Assault, doctrine: Defence) -> Deploy:
    places, archers = state.castle.places, state.setup.archers
    wanted = needs(state, doctrine, threats(state))
    men = state.setup.best_first(state.living(DEFENDER))
    claims = sorted(
        (-need.of_man(rank), rank, at)
        for at, need in wanted.items()
        for rank in range(min(need.men, len(places[at].tiles)))
    )
    slots: list[tuple[int, str]] = []
    bows = len(archers.intersection(men))
    for _, rank, at in claims:
        needs_bow = wanted[at].who == "archers"
        if len(slots) < len(men) and bows >= needs_bow:
            slots.append((rank, at))
            bows -= needs_bow
    posted: dict[str, list[int]] = {place.id: [] for place in state.castle.inside}
    # Archers first, then those for whom the worst will do; the best are dealt round the rest.
    for _, at in sorted(slots, key=lambda it: _turn_to_pick(state, wanted[it[1]].who, *it)):
        among = men
        if wanted[at].who != "best":
            among = [it for it in men if (it in archers) == (wanted[at].who == "archers")] or men
        men.remove(man := among[0 if wanted[at].who == "best" else -1])
        posted[at].append(man)
    for place in (*state.castle.of_kind("courtyard"), *state.castle.inside):
        room = len(place.tiles) - len(posted[place.id])
        posted[place.id], men = posted[place.id] + men[:room], men[room:]
    if doctrine.carriers != 0 and not (doctrine.keep or doctrine.reserve):
        _by_way_of_the_stores(state, posted)
    return Deploy(tuple(it for at in posted for it in _posts(state, places[at], posted[at])))


def _by_way_of_the_stores(state: Assault, posted: dict[str, list[int]]) -> None:
    """Men for a tower or the keep begin in its courtyard, and take a load with them."""
    for ward in state.castle.of_kind("courtyard"):
        for room in carrying.strongrooms(state, ward.id):
            loads = min(len(carrying.loads(state, ward.id)), len(ward.tiles))
            count = max(0, min(loads - len(posted[ward.id]), len(posted[room])))
            posted[ward.id] += posted[room][:count]
            posted[room] = posted[room][count:]


def _turn_to_pick(state: Assault, who: str, rank: int, at: str) -> tuple[int, bool, int]:
    return ("archers", "worst", "best").index(who), bool(state.castle.places[at].crenels), rank


def _posts(state: Assault, place: Place, men: list[int]) -> list[Post]:
    """On a walk the gaps are spread evenly, and the best man has the head of the stair."""
    if not place.crenels or not men:
        return [Post(man, place.id) for man in men]
    length, gaps = len(place.crenels), len(place.crenels) - len(men)
    empty = {(2 * gap + 1) * length // (2 * gaps) for gap in range(gaps)}
    manned = [crenel for index, crenel in enumerate(place.crenels) if index not in empty]
    for way in state.castle.ways.values():
        if way.crenel in place.crenels and way.crenel is not None:
            head = way.crenel
            manned.remove(min(manned, key=lambda it: abs(it - head)))
            manned = [head, *sorted(manned, key=lambda it: -abs(it - head))]
    return [Post(man, place.id, crenel) for man, crenel in zip(men, manned, strict=True)]
