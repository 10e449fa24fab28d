"""Before the first turn: the attacker sets up out of bowshot, then the defender inside."""

from collections import Counter
from collections.abc import Iterator

from game.board.model import Board
from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault import baskets, checks, crouching, moving, ram
from game.rules.assault.actions import Deploy
from game.rules.assault.deployments import ready_deployments, start_for_the_ram
from game.rules.assault.model import AssaultRules
from game.rules.assault.state import Assault, Setup
from game.rules.castle.survey import Means, survey


def begin(rules: AssaultRules, board: Board) -> Assault:
    """Both sides in their first ready deployment."""
    forces = {ATTACKER: rules.forces.attacker, DEFENDER: rules.forces.defender}
    armies = {side: sum(troop.men for troop in forces[side].values()) for side in SIDES}
    means = Means(bool(rules.ladders.pool and rules.ladders.per_side), rules.ram.least_crew)
    castle = survey(board, armies, means=means)
    state = Assault.empty(Setup(rules, board, castle), garrison_unseen=True)
    for side in SIDES:
        deploy(state, side, next(ready_deployments(state, side)))
    return state


def face_the_attacker(play: Play[Assault]) -> None:
    play.state.garrison_unseen = False
    deploy(play.state, DEFENDER, next(ready_deployments(play.state, DEFENDER)))


def options(state: Assault, side: Side) -> Iterator[Action]:
    yield Done()
    yield from ready_deployments(state, side)
    yield from moving.options(state, side)
    if side == ATTACKER:
        yield from baskets.options(state)
        yield from ram.crew_options(state)
    else:
        yield from crouching.options(state, side)


def deploy(state: Assault, side: Side, order: Deploy) -> None:
    for man in state.living(side):
        state.put(man, None)
    for post in order.posts:
        state.put(*post)
    if side == ATTACKER:
        state.baskets, state.crew = set(order.baskets), order.crew
        start = start_for_the_ram(state) or state.castle.of_kind("start")[0]
        state.ram = state.place[order.crew[0]] if order.crew else start.id


def _check(state: Assault, side: Side, order: Deploy) -> None:
    checks.own_men(state, side, [post.man for post in order.posts])
    if len(order.posts) != len(state.variant.deployable(state, side)):
        raise IllegalAction("Every man needs a place.")
    for at, men in Counter(post.place for post in order.posts).items():
        place = checks.known_place(state, at)
        checks.refuse_if(moving.barred(state, side, place))
        if men > len(place.tiles):
            raise IllegalAction(
                f"The {place.name} holds only {checks.count_of_men(len(place.tiles))}."
            )
    for man, at, _ in order.posts:
        checks.refuse_if(state.variant.bars(state, man, state.castle.places[at]))
    crenels = [post.crenel for post in order.posts if post.crenel is not None]
    if len(set(crenels)) < len(crenels) or any(
        crenel not in (state.castle.places[at].crenels or [None]) for _, at, crenel in order.posts
    ):
        raise IllegalAction("Each man on a walk, and no other, needs a crenel of his own on it.")
    _check_gear(state, side, order)


def _check_gear(state: Assault, side: Side, order: Deploy) -> None:
    if not order.baskets and not order.crew:
        return
    if side != ATTACKER:
        raise IllegalAction("Defenders have no baskets and no ram.")
    if not set(order.baskets).isdisjoint(order.crew):
        raise IllegalAction("The ram's crew cannot carry baskets.")
    checks.own_men(state, side, order.baskets + order.crew)
    for man in order.crew:
        checks.refuse_if(state.variant.forbids(state, man, "ram"))
    if order.crew:
        ram.check_crew(state, order.crew, {it.place for it in order.posts if it.man in order.crew})


DEPLOY: Order[Assault, Deploy] = Order(
    Deploy, _check, lambda play, side, order: deploy(play.state, side, order)
)
