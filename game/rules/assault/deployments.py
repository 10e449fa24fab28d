"""Turns the ready deployments of the rules into posts on any castle."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import ram
from game.rules.assault.actions import Deploy, Post
from game.rules.assault.model import AttackerDeployment, DefenderDeployment
from game.rules.assault.state import Assault
from game.rules.castle.places import Place, Way

_MEAN_BASKET = 3.5


def ready_deployments(state: Assault, side: Side) -> Iterator[Deploy]:
    ready = state.rules.deployments
    if side == ATTACKER:
        return chain(_at_the_ways_in(state), _sound_first(state, ready.attacker.values()))
    return (deploy_defenders(state, plan) for plan in ready.defender.values())


def ways_from_outside(state: Assault) -> list[Way]:
    """Into each breach, heap of rubble and open gate."""
    ways, places = state.castle.ways.values(), state.castle.places
    return [it for it in ways if places[it.outer].outside and not state.is_shut(it.id)]


def _at_the_ways_in(state: Assault) -> Iterator[Deploy]:
    """In a castle that lies open already, the army is shared among the sides where it does."""
    castle = state.castle
    sides = {castle.places[it.outer].sides for it in ways_from_outside(state)}
    if not (starts := [it for it in castle.of_kind("start") if it.sides in sides]):
        return
    posting = _Posting(state, state.setup.best_first(state.variant.deployable(state, ATTACKER)))
    posting.share_out(posting.unposted, [(it, 1) for it in starts])
    posting.send(posting.unposted, *castle.of_kind("start"))
    # The ram is still wanted, for the keep's door, and of the open ways only a gate lets it in.
    wanted = start_for_the_ram(state)
    at = wanted.id if wanted and wanted.sides in sides else starts[0].id
    hands = [it.man for it in posting.posts if it.place == at]
    crew = ram.best_crew(state, hands) if len(hands) >= state.rules.ram.least_crew else ()
    yield Deploy(tuple(posting.posts), crew=crew, title="The ways in")


def _sound_first(state: Assault, plans: Iterable[AttackerDeployment]) -> Iterator[Deploy]:
    """An army begins in the first, so one that would strand the ram comes last."""
    in_order = sorted(plans, key=lambda it: lacks_baskets(state, it))
    return (deploy_attackers(state, plan) for plan in in_order)


def lacks_baskets(state: Assault, plan: AttackerDeployment) -> bool:
    """Whether the army is too small for the plan's baskets, and those it has are unlikely to do."""
    baskets = len(_gate_party(state, plan).baskets) if plan.baskets else 0
    return baskets < plan.baskets and too_few_baskets(state, baskets)


def too_few_baskets(state: Assault, baskets: int) -> bool:
    return _needs_earth(state) and baskets * _MEAN_BASKET < state.rules.moat.filled_at


def _needs_earth(state: Assault) -> bool:
    """Whether a moat lies before even the weakest gate."""
    return any(ram.is_moated(state, gate) for gate in ram.weakest_first(state)[:1])


def stands_as(state: Assault, deploy: Deploy) -> bool:
    """Whether a side is set up just as a deployment would have it."""
    men = {post.man for post in deploy.posts}
    gear = state.baskets & men == set(deploy.baskets) and men.intersection(state.crew) == set(
        deploy.crew
    )
    return gear and all(
        (state.place[man], state.crenel[man]) == (place, crenel)
        for man, place, crenel in deploy.posts
    )


class _Posting:
    """Posts men where they are wanted, and keeps those for whom there is no room."""

    def __init__(self, state: Assault, men: Iterable[int]) -> None:
        self._state = state
        self.unposted = dict.fromkeys(men)
        self.posts: list[Post] = []
        self._held = dict.fromkeys(state.castle.places, 0)

    def send(self, men: Iterable[int], *places: Place) -> None:
        """Each man to the first of the places that has room."""
        for man in [it for it in men if it in self.unposted]:
            self._post(man, places)

    def share_out(self, men: Iterable[int], weights: list[tuple[Place, float]]) -> None:
        held, due = self._held, {it.id: weight for it, weight in weights}
        places = [it for it, weight in weights if weight]
        for man in list(men):
            self._post(man, sorted(places, key=lambda it: (held[it.id] + 0.5) / due[it.id]))

    def _post(self, man: int, places: Iterable[Place]) -> None:
        state, held = self._state, self._held
        for place in places if man in self.unposted else ():
            if held[place.id] < len(place.tiles) and not state.variant.bars(state, man, place):
                del self.unposted[man]
                self.posts.append(Post(man, place.id))
                held[place.id] += 1
                return


def start_for_the_ram(state: Assault) -> Place | None:
    """The start line before the weakest gate."""
    castle = state.castle
    starts = {it.sides: it for it in castle.of_kind("start")}
    gates = [it for it in ram.weakest_first(state) if castle.places[it.outer].sides in starts]
    return starts[castle.places[gates[0].outer].sides] if gates else None


class _GateParty(NamedTuple):
    start: Place | None
    men: list[int]
    crew: list[int]
    baskets: list[int]


def _gate_party(state: Assault, plan: AttackerDeployment) -> _GateParty:
    setup, rules = state.setup, state.rules.ram
    share = plan.at_gate if state.castle.outer_walls else Fraction(1)
    if not share or not (start := start_for_the_ram(state)):
        return _GateParty(None, [], [], [])
    party = _cross_section(setup.best_first(state.variant.deployable(state, ATTACKER)), share)
    hands = sorted(party, key=lambda man: (man in setup.archers, setup.men[man].melee))
    hands = [man for man in hands if not state.variant.forbids(state, man, "ram")]
    crew = hands[: min(rules.most_crew, len(start.tiles))]
    crew = crew if len(crew) >= rules.least_crew else []
    spare = [man for man in reversed(party) if man not in crew]  # Archers are the cheapest to lose.
    return _GateParty(start, party, crew, spare[: plan.baskets] if _needs_earth(state) else [])


def deploy_attackers(state: Assault, plan: AttackerDeployment) -> Deploy:
    castle = state.castle
    posting = _Posting(state, state.setup.best_first(state.variant.deployable(state, ATTACKER)))
    starts = sorted(castle.of_kind("start"), key=lambda it: it.sides not in castle.fronts)
    at_gate, party, crew, baskets = _gate_party(state, plan)
    if at_gate:
        posting.send(crew + baskets + party, at_gate)

    def wall_length(start: Place) -> int:
        return sum(len(it.crenels) for it in castle.outer_walls if it.sides == start.sides)

    sign = -1 if plan.walls == "longest" else 1
    ways_in = [it for it in starts if it.sides in castle.fronts] or starts
    ways_in = [it for it in ways_in if wall_length(it)] or ways_in
    fronts = sorted(ways_in, key=lambda it: (it is at_gate, sign * wall_length(it)))[: plan.sides]
    posting.share_out(posting.unposted, [(it, wall_length(it) ** 0.5) for it in fronts])
    posting.send(posting.unposted, *starts)
    return Deploy(tuple(posting.posts), tuple(baskets), tuple(crew), plan.title)


def deploy_defenders(state: Assault, plan: DefenderDeployment) -> Deploy:
    castle, setup = state.castle, state.setup
    men = setup.best_first(state.variant.deployable(state, DEFENDER))
    posting = _Posting(state, men)
    threat = dict.fromkeys(castle.sides, 0 if plan.faces_enemy else 1)
    for start in castle.of_kind("start") if plan.faces_enemy else ():
        threat[start.sides[0]] = len(state.men_at[ATTACKER][start.id])

    def facing(place: Place) -> int:
        return sum(threat[side] for side in place.sides)

    def fighters(share: Fraction, best: bool = False) -> list[int]:
        left = [man for man in posting.unposted if man not in setup.archers]
        return (left if best else left[::-1])[: round(share * len(men))]

    posting.send(fighters(plan.keep), *(it for it in castle.of_kind("room") if it.keep))
    posting.send(fighters(plan.reserve, best=True), *castle.of_kind("courtyard"))
    if state.crew or not plan.faces_enemy:
        above_gate = [roof for roof in castle.of_kind("roof") if roof.overhangs and facing(roof)]
        posting.share_out(fighters(plan.gatehouse), [(roof, 1) for roof in above_gate])
    archers = [man for man in men if man in setup.archers]
    for room in sorted(filter(facing, castle.of_kind("room")), key=facing, reverse=True):
        posting.send([man for man in archers if man in posting.unposted][: len(room.slits)], room)

    walks = castle.outer_walls
    posting.share_out(posting.unposted, [(it, facing(it) * len(it.crenels) ** 0.5) for it in walks])
    posting.send(posting.unposted, *castle.of_kind("courtyard"), *castle.inside)
    return Deploy(_spread_along_walks(state, posting.posts), title=plan.title)


def _cross_section(men: list[int], share: Fraction) -> list[int]:
    """That share of the men, evenly from the best to the worst."""
    some, of = share.as_integer_ratio()
    return [man for index, man in enumerate(men) if (index + 1) * some // of > index * some // of]


def _spread_along_walks(state: Assault, posts: list[Post]) -> tuple[Post, ...]:
    """Even gaps, and the best men from the middle outwards."""
    by_place: dict[str, list[int]] = {}
    for man, at, _ in posts:
        by_place.setdefault(at, []).append(man)
    spread = []
    for at, men in by_place.items():
        crenels, count = state.castle.places[at].crenels, len(men)
        for rank, slot in enumerate(sorted(range(count), key=lambda it: abs(it - count // 2))):
            crenel = crenels[(2 * slot + 1) * len(crenels) // (2 * count)] if crenels else None
            spread.append(Post(men[rank], at, crenel))
    return tuple(spread)
