"""The game that follows a finished warband battle."""

from dataclasses import replace
from typing import Any

from game.core.game import Game
from game.core.sides import ATTACKER
from game.library.games import load_sequel
from game.rules.road import battles
from game.rules.road.state import Road
from game.rules.warband import aftermath
from game.rules.warband.state import WarbandBattle

CAMPAIGN = "1066"


def march_on(game: Game[WarbandBattle]) -> Game[Any]:
    """The campaign from its first halt, or else the next battle of a player's own chain.

    Raises BadFile.
    """
    battle, result = game.state, game.result
    assert result, "only a finished battle has a sequel"
    if not aftermath.opens_the_campaign(battle.rules):
        opening = load_sequel(battle.rules.aftermath.scenario, game)
        army = aftermath.marched_on(battle, result, opening.state, str(opening.scenario.path))
        return replace(opening, state=army).begin()
    opening = load_sequel(CAMPAIGN, game)
    road = Road(opening.state.setup, battle.copy(), turn=1)
    battles.record(road, result)
    if road.army:
        bridge = road.setup.later[0].rules
        battles.must_have_room(battle.rules, ATTACKER, bridge, battle.rules.aftermath.scenario)
    return replace(opening, state=road).begin()
