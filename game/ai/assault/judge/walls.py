"""What the ladders should do to each wall in this turn, by the exact odds, and what looms."""

from typing import NamedTuple

from game.ai.assault.attack.ladders import FOOTHOLD, Party, typical_party
from game.ai.assault.judge.position import Position
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import ground, ladders, walks
from game.rules.assault.actions import RaiseLadders
from game.rules.castle.model import Castle
from game.rules.castle.places import Place, PlaceKind

_PRICE = 4
"""Attackers for a defender, as the veteran reckons when he picks crenels."""
_KINDS: tuple[PlaceKind, ...] = ("edge", "hill", "start")
_NAMES = {
    ring: tuple(
        f"{ring} {it}"
        for it in (
            *("crenels", "gaps", "gaps in reach", "gaps round the corner", "bare and threatened"),
            *("next at gaps", "next at guards", "later at gaps", "later at guards"),
            *("far at gaps", "far at guards", "guards needed", "guards idle", "guards' melee"),
            *("stair held", "stair's melee", "hard going", "low", "too many below", "well led"),
            *("outnumbering", "outnumbering at gaps", "attackers unopposed", "guards up"),
        )
    )
    for ring in ("outer", "inner")
}


class _Front(NamedTuple):
    """What never changes about a wall."""

    walk: Place
    terms: ground.Terms
    before: tuple[tuple[tuple[str, float], ...], ...]
    """Its share of the men at each place that faces it: the nearest ring, then two more."""
    moated: tuple[tuple[str, float], ...]
    corners: tuple[str, ...]
    stairs: tuple[tuple[str, int, tuple[tuple[int, int], ...]], ...]
    """Where each leads, its width, and each crenel from its head outwards with the one before."""


class _Try(NamedTuple):
    """What one party can expect."""

    crenel: int
    up: float
    kills: float
    losses: float


def look(at: Position) -> None:
    state, counts = at.state, at.counts
    castle, attackers, defenders = state.castle, state.men_at[ATTACKER], state.men_at[DEFENDER]
    busy = state.moved | at.shot if at.is_settled else set()
    busy |= state.locked() | state.crouched
    up = kills = losses = rocks = first = 0.0
    for front in _fronts(at, castle):
        walk = front.walk
        guards, below = defenders[walk.id], attackers.get(walk.overhangs or "", ())
        men, coming = _arriving(at, front, below)
        tries = _tries(at, front, men, coming, busy) if coming else ()
        arriving = _climbers(at, walk, busy) if below and state.ladders else {}
        none_up = 1.0
        for crenel, its_up, its_kills, its_losses in tries:
            kills, losses = kills + its_kills, losses + its_losses
            arriving[crenel] = arriving.get(crenel, 0) + its_up
            if its_kills and (man := state.at_crenel[crenel]) is not None:
                at.dies.setdefault(man, its_kills)
        for count in arriving.values():
            up, none_up = up + count, none_up * (1 - min(0.9, count))
        at.gained[walk.id] = 1.0 if attackers[walk.id] else 1 - none_up
        first += 0 if attackers[walk.id] else 1 - none_up
        rocks += min(1, coming) * (len(guards) - len(busy.intersection(guards)))
        if attackers[walk.id] or arriving:
            _descents(at, front, arriving)
        _looming(at, front, coming, men)
    rocks *= at.odds.ground_rock
    at.toll += losses + rocks
    counts[at.tense + "climbing"], counts[at.tense + "ladder kills"] = up, kills
    counts[at.tense + "ladder losses"], counts[at.tense + "rock kills"] = losses, rocks
    counts[at.tense + "new footholds"] = first


def _arriving(at: Position, front: _Front, below: tuple[int, ...]) -> tuple[tuple[int, ...], float]:
    """Who may be at the foot for the ladders, and how many of them should be."""
    state, men, coming = at.state, below, float(len(below))
    for edge, share in front.moated if at.stage != "ladders" and state.turn else ():
        if there := state.men_at[ATTACKER][edge]:
            busy = state.moved.union(at.shot, state.crew, state.baskets)
            if at.stage == "dawn":
                busy = busy | state.setup.archers
            still = tuple([man for man in there if man not in busy])
            if (key := ("crosses", front.terms.moat, still)) not in at.memory:
                morale = (ground.eased(state.setup.men[it].morale, key[1]) for it in still)
                at.memory[key] = sum(map(at.odds.crosses, morale))
            men, coming = men + still, coming + share * at.memory[key]
    return men, coming


def _tries(
    at: Position, front: _Front, men: tuple[int, ...], coming: float, busy: set[int]
) -> tuple[_Try, ...]:
    state, walk, who = at.state, front.walk, at.state.setup.men
    if isinstance(at.last, RaiseLadders):
        claimed: set[int] = set()
        return tuple(
            _try(
                at,
                front,
                crenel,
                tuple([(who[it].melee, who[it].morale) for it in party]),
                busy,
                claimed,
            )
            for party, crenel in at.last.parties
            if crenel in walk.crenels
        )
    garrison = state.setup.army[DEFENDER]
    line = tuple(
        [
            man is not None
            and (man not in garrison or (who[man].melee, man in busy, man in state.crouched))
            for man in map(state.at_crenel.__getitem__, walk.crenels)
        ]
    )
    standing = tuple(map(state.ladders.get, walk.crenels))
    key = walk.id, walk.crenels, line, standing, men, round(coming), state.despair
    if (known := at.memory.get(key)) is None:
        known = at.memory[key] = _best_tries(at, front, men, round(coming), busy)
    return known


def _best_tries(
    at: Position, front: _Front, men: tuple[int, ...], coming: int, busy: set[int]
) -> tuple[_Try, ...]:
    state, rules = at.state, at.state.rules.ladders
    climbers = state.climbers()
    free = state.setup.best_first(
        it for it in men if it not in climbers and not state.variant.forbids(state, it, "climb")
    )
    count = coming - (len(men) - len(free))
    if count <= 0 or not (parties := min(rules.per_side, rules.pool, -(-count // rules.party))):
        return ()
    party, claimed = typical_party(state, free, parties)[: -(-count // parties)], set[int]()
    tries = [
        _try(at, front, crenel, party, busy, claimed)
        for crenel in front.walk.crenels
        if state.castle.crenels[crenel].below is not None and not state.ladders.get(crenel)
    ]
    worths = {it: _PRICE * (it.kills + FOOTHOLD * it.up) - it.losses for it in tries}
    best = sorted(tries, key=lambda it: -worths[it])[:parties]
    return tuple([it for it in best if worths[it] > 0])


def _try(
    at: Position, front: _Front, crenel: int, party: Party, busy: set[int], claimed: set[int]
) -> _Try:
    state, man = at.state, at.state.at_crenel[crenel]
    pushers = None if crenel in state.ladders else ladders.pushers(state, crenel)
    if man is not None and man in state.setup.army[DEFENDER]:
        guard = None if state.ladders.get(crenel) else state.setup.men[man].melee
        terms = guard, man not in busy, state.despair, front.terms
        _, kills, losses = at.odds.assault_on(party, pushers, *terms)
        return _Try(crenel, kills, kills, losses)
    free = [it for it in walks.reach(state, ATTACKER, crenel) if state.at_crenel[it] is None]
    room = [it for it in free if it not in claimed][: len(party)]
    claimed.update(room)
    up, _, _ = at.odds.assault_on(party, pushers, None, False, False, front.terms)
    return _Try(crenel, up * len(room) / len(party), 0, 0)


def _climbers(at: Position, walk: Place, busy: set[int]) -> dict[int, float]:
    """How many of those who are on the ladders already should get off them, by crenel."""
    state, found = at.state, {}
    for crenel in walk.crenels:
        if men := state.ladders.get(crenel):
            man = state.at_crenel[crenel]
            if man is not None and man in state.setup.army[DEFENDER]:
                found[crenel] = at.dies.get(man, 0.0)
                at.counts["climbers under a rock"] += len(men) * (man not in busy)
            else:
                room = [state.at_crenel[it] for it in walks.reach(state, ATTACKER, crenel)]
                found[crenel] = min(len(men), room.count(None))
            at.counts["climbers"] += len(men)
    return found


def _descents(at: Position, front: _Front, arriving: dict[int, float]) -> None:
    """A man can go down next turn if every defender between him and the stair dies in this."""
    state, garrison = at.state, at.state.setup.army[DEFENDER]
    for below, width, line in front.stairs:
        is_open, men = {-1: 1.0}, 0.0
        for crenel, nearer in line:
            chance, man = is_open[nearer], state.at_crenel[crenel]
            if chance:
                men += chance * (
                    arriving.get(crenel, 0) + (man is not None and man not in garrison)
                )
                if man is not None and man in garrison:
                    chance *= at.dies.get(man, 0.0)
            is_open[crenel] = chance
        at.descending[below] += min(width, men)


def _looming(at: Position, front: _Front, coming: float, men: tuple[int, ...]) -> None:
    state, walk, rules = at.state, front.walk, at.state.rules.ladders
    attackers, guards = state.men_at[ATTACKER], state.men_at[DEFENDER][walk.id]
    most, length = rules.per_side * rules.party, len(walk.crenels)
    gaps = length - len(guards) - len(attackers[walk.id])
    rings = [0.0, 0.0, 0.0]
    for ring, places in enumerate(front.before):
        for place, share in places:
            if there := attackers[place]:
                rings[ring] += share * (len(there) - 0.6 * at.band(there).bows)
    below = len(attackers.get(walk.overhangs or "", ()))
    soon, later, far = min(most, below + rings[0]), min(most, rings[1]), min(most, rings[2])
    corner = sum([len(attackers[it]) for it in front.corners])
    bare, needed = gaps / length, min(1, (soon + later + far + 2 * len(attackers[walk.id])) / 4)
    head = state.at_crenel[front.stairs[0][2][0][0]] if front.stairs else None
    held = head is not None and head in guards
    weight = min(most, soon + later + far)
    found = (
        *(
            length,
            gaps,
            min(soon, gaps),
            min(corner, gaps),
            min(most, soon + corner) * (not guards),
        ),
        *(soon * bare, soon * (1 - bare), later * bare, later * (1 - bare)),
        *(far * bare, far * (1 - bare), len(guards) * needed, len(guards) * (1 - needed)),
        at.band(guards).melee * needed,
        held * needed,
        state.setup.men[head or 0].melee * held * needed,
        -weight * (front.terms.moat + front.terms.ladder + front.terms.climb),
        weight * front.terms.low,
        max(0, coming - most),
        min(most, at.band(men).melee) * (1 - bare),
        max(0, weight - 2 * len(guards)),
        min(weight, gaps) * bare,
        max(0, len(attackers[walk.id]) - len(guards)),
        min(len(guards), soon + len(attackers[walk.id])),
    )
    counts, facts = at.counts, at.facts
    facts["walls beset"] = facts.get("walls beset", 0) + needed / 4
    facts["weakest wall"] = max(facts.get("weakest wall", 0), needed * bare)
    facts["weakest wall soon"] = max(facts.get("weakest wall soon", 0), min(1, soon / 4) * bare)
    for name, count in zip(_NAMES["inner" if walk.faces else "outer"], found, strict=True):
        counts[name] += count


def _fronts(at: Position, castle: Castle) -> tuple[_Front, ...]:
    known = at.memory.get(id(castle))
    if known is None:
        fronts = tuple(_front(at, castle, walk) for walk in castle.of_kind("walk"))
        known = at.memory[id(castle)] = castle, fronts
    return known[1]


def _front(at: Position, castle: Castle, walk: Place) -> _Front:
    places, foot = castle.places, walk.overhangs
    near = places[foot].links if foot else {}
    corners = tuple(it for it in near if places[it].kind == "foot")
    moated = [it for it in near if any(link.moat for link in places[it].links.get(foot or "", ()))]
    fellows = [
        it for it in castle.walk_above.values() if (it.sides, it.faces) == (walk.sides, walk.faces)
    ]
    share = len(walk.crenels) / sum(len(it.crenels) for it in fellows) if foot else 0
    if walk.faces:
        on_walls = [it.id for it in castle.of_kind("walk") if walk.faces in it.wards and it != walk]
        before = [[walk.faces], on_walls, [it.id for it in castle.of_kind("foot")]]
    else:
        before = [
            [it.id for it in castle.of_kind(kind) if it.sides == walk.sides] for kind in _KINDS
        ]
    stairs = tuple(
        (below, castle.ways[link.way].width, _line_from(castle, link.leaves_by))
        for below, links in walk.links.items()
        for link in links
        if link.way and link.leaves_by is not None and places[below].kind == "courtyard"
    )
    return _Front(
        walk,
        ground.at(at.state, foot),
        tuple(tuple((it, share) for it in ring) for ring in before),
        tuple((it, share) for it in moated),
        corners,
        stairs,
    )


def _line_from(castle: Castle, head: int) -> tuple[tuple[int, int], ...]:
    line = {head: -1}
    for crenel in castle.along_walk(head)[1:]:
        line[crenel] = next((it for it in line if crenel in castle.crenels[it].beside), head)
    return tuple(line.items())
