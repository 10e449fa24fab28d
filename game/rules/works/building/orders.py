"""The defender lays out his castle, and then has it built."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.works import mustering
from game.rules.works.actions import Lay, Layout
from game.rules.works.building import layout as layouts
from game.rules.works.building.layout import Fault
from game.rules.works.building.site import Site, budget_of, overspent
from game.rules.works.events import Built
from game.rules.works.setup import Army, WorksSetup
from game.rules.works.state import Works


def site_of(state: Works) -> Site:
    assert state.setup.site is not None, "nobody builds where a castle stands"
    return state.setup.site


def faults(state: Works, layout: Layout) -> list[Fault]:
    """What keeps a castle from being built."""
    if found := site_of(state).faults(state.rules, layout, state.setup.board.picture.images):
        return found
    bare = _bare(state, layout)
    if state.rules.options.muster:
        fits = all(mustering.can_field_any(bare, side) for side in SIDES)
    else:
        fits = all(len(bare.setup.army[it]) <= bare.setup.room[it] for it in SIDES)
    return (
        [] if fits else [Fault("This castle leaves too little room, or too few points, for men.")]
    )


def ready_castles(state: Works) -> Iterator[Lay]:
    return site_of(state).ready_castles(state.rules, state.setup.board.picture.images)


def options(state: Works, side: Side) -> Iterator[Action]:
    if not faults(state, state.buying.draft):
        yield Done()
    yield from ready_castles(state)


def setup_with(state: Works, layout: Layout) -> WorksSetup:
    return state.setup.with_purchases(state.setup.purchases._replace(layout=layout))


def _bare(state: Works, layout: Layout) -> Works:
    """A castle with nobody in it."""
    return Works.bare(setup_with(state, layout))


def _check_laying(state: Works, side: Side, order: Lay) -> None:
    site, layout = site_of(state), order.layout
    if len(layout) != site.rows or any(len(row) != site.columns for row in layout):
        raise IllegalAction(f"The site is {site.rows} rows of {site.columns} pieces.")
    if not set("".join(layout)) <= set(layouts.LETTERS):
        raise IllegalAction("A castle is made of walls, towers, gates, stairs and a keep.")
    if over := overspent(state.rules, layout):
        budget = budget_of(state.rules)
        raise IllegalAction(f"That would cost {over} more than the {budget} points for building.")


def _lay(play: Play[Works], side: Side, order: Lay) -> None:
    play.state.buying.draft = order.layout


def _check_finished(state: Works, side: Side, order: Done) -> None:
    if found := faults(state, state.buying.draft):
        raise IllegalAction(found[0].message)


def _finish(play: Play[Works], side: Side, order: Done) -> None:
    state, bare = play.state, _bare(play.state, play.state.buying.draft)
    purchases = bare.setup.purchases
    if state.rules.options.muster:  # Those who stand in until the muster must fit this castle.
        lists = {it: next(mustering.ready_lists(bare, it)) for it in SIDES}
        armies = {it: Army(order.troops, order.engines) for it, order in lists.items()}
        purchases = purchases._replace(attacker=armies[ATTACKER], defender=armies[DEFENDER])
    mustering.refit(state, purchases)
    state.buying.unbought = tuple(it for it in state.buying.unbought if it != "castle")
    play.emit(
        Built(
            layout=state.buying.draft,
            cost=layouts.cost_of(state.rules.building, state.buying.draft),
        )
    )


LAY = Order(Lay, _check_laying, _lay)
FINISH = Order(Done, _check_finished, _finish, ends_step=True)
