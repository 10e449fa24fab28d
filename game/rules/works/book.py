from collections.abc import Iterator

from game.board.model import Board
from game.board.outline import outline_of_areas
from game.core.errors import BadFile, Problem
from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.assault import book as assault
from game.rules.book import RuleBook, Switch
from game.rules.castle.charts import DAMAGE_CHARTS
from game.rules.castle.survey import outline
from game.rules.works import mustering
from game.rules.works.building.site import SITE, WORDS, castle_on, site_on
from game.rules.works.events import EVENT_TYPES
from game.rules.works.model import WorksRules
from game.rules.works.setup import Army, Purchases, WorksSetup
from game.rules.works.state import Works
from game.rules.works.turn import WORKS


def begin(rules: WorksRules, board: Board) -> Works:
    """With the set forces, or until the sides have bought their own, the first of what is ready."""
    site, layout = site_on(board), tuple[str, ...]()
    if site:
        ready = next(site.ready_castles(rules, board.picture.images), None)
        if ready is None:
            message = "No ready castle fits this site and the defender's points. Make it larger."
            raise BadFile(Problem(board.name, message, tile=site.corner))
        layout = ready.layout
        board, castle = site.built(layout, board.picture.images)
    else:
        castle = castle_on(board)
    purchases = Purchases(
        mustering.set_army(rules, ATTACKER), mustering.set_army(rules, DEFENDER), layout
    )
    state = Works.bare(WorksSetup(rules, board, castle, purchases, site))
    state.buying.draft, state.buying.unbought = layout, ("castle",) if site else ()
    if problems := [Problem(board.name, message) for message in _misfits(state)]:
        raise BadFile(*problems)
    if rules.options.muster:
        lists = (next(mustering.ready_lists(state, side)) for side in SIDES)
        attacker, defender = (Army(order.troops, order.engines) for order in lists)
        purchases = Purchases(attacker, defender, layout)
        state.buying.unbought += SIDES
    mustering.refit(state, purchases)
    if any(state.place[man] is None for man in state.variant.deployable(state, DEFENDER)):
        message = "The courtyard has no room for all the defenders who cannot go aloft."
        raise BadFile(Problem(board.name, f"{message} Make more room, or field fewer."))
    return state


def _misfits(state: Works) -> Iterator[str]:
    for side in SIDES:
        men, room = len(state.setup.army[side]), state.setup.room[side]
        if state.rules.options.muster:
            if not any(mustering.ready_lists(state, side)):
                yield f"The {side}'s points buy nobody from any ready list. Give him more."
        elif men > room:
            yield f"The {side} has {men} men, and room for {room}. Make more room, or field fewer."


BOOK = RuleBook(
    Ruleset("works", WORKS, Works, EVENT_TYPES),
    WorksRules,
    (*assault.BOOK.stock_files, DAMAGE_CHARTS, RULES_DATA / "works.yaml"),
    begin,
    (
        *assault.BOOK.switches,
        Switch("options.metal_gate", "Metal gate", "Every blow at a gate is 1 weaker."),
    ),
    outline=lambda board: (
        outline_of_areas(board) if board.areas_of(SITE) else outline(board, WORDS)
    ),
)
