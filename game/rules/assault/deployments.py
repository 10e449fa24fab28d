"""Turns the ready deployments of the rules into posts on any castle."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain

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
    doubtful = []
    for plan in plans:
        if lacks_baskets(state, plan, deploy := deploy_attackers(state, plan)):
            doubtful.append(deploy)
        else:
            yield deploy
    yield from doubtful


def lacks_baskets(state: Assault, plan: AttackerDeployment, deploy: Deploy) -> bool:
    """Whether the army is too small for the plan's baskets, and those it has are unlikely to do."""
    return len(deploy.baskets) < plan.baskets and too_few_baskets(state, len(deploy.baskets))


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
        self._held: dict[str, int] = {}

    def room_in(self, place: Place) -> int:
        return len(place.tiles) - self._held.get(place.id, 0)

    def send(self, men: Iterable[int], *places: Place) -> None:
        """Each man to the first of the places that has room."""
        for man in list(men):
            fit = (
                it
                for it in places
                if self.room_in(it) and not self._state.variant.bars(self._state, man, it)
            )
            place = next(fit, None)
            if place and man in self.unposted:
                del self.unposted[man]
                self.posts.append(Post(man, place.id))
                self._held[place.id] = self._held.get(place.id, 0) + 1

    def share_out(self, men: Iterable[int], weights: list[tuple[Place, float]]) -> None:
        for man in list(men):
            needy = [((self._held.get(it.id, 0) + 0.5) / due, it) for it, due in weights if due]
            self.send([man], *(place for _, place in sorted(needy, key=lambda pair: pair[0])))


def start_for_the_ram(state: Assault) -> Place | None:
    """The start line before the weakest gate."""
    castle = state.castle
    starts = {it.sides: it for it in castle.of_kind("start")}
    gates = [it for it in ram.weakest_first(state) if castle.places[it.outer].sides in starts]
    return starts[castle.places[gates[0].outer].sides] if gates else None


def deploy_attackers(state: Assault, plan: AttackerDeployment) -> Deploy:
    castle, setup, rules = state.castle, state.setup, state.rules
    men = setup.best_first(state.variant.deployable(state, ATTACKER))
    posting = _Posting(state, men)
    starts = sorted(castle.of_kind("start"), key=lambda it: it.sides not in castle.fronts)
    if not castle.outer_walls:
        plan = plan.model_copy(update={"at_gate": Fraction(1)})
    at_gate = start_for_the_ram(state) if plan.at_gate else None

    baskets: list[int] = []
    crew: list[int] = []
    if at_gate:
        party = _cross_section(men, plan.at_gate)
        hands = sorted(party, key=lambda man: (man in setup.archers, setup.men[man].melee))
        hands = [man for man in hands if not state.variant.forbids(state, man, "ram")]
        crew = hands[: min(rules.ram.most_crew, len(at_gate.tiles))]
        crew = crew if len(crew) >= rules.ram.least_crew else []
        if _needs_earth(state):  # Archers are the cheapest to lose on the way.
            baskets = [man for man in reversed(party) if man not in crew][: plan.baskets]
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
    return [man for index, man in enumerate(men) if int((index + 1) * share) > int(index * share)]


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
