"""The great siege, whose storm is fought man by man."""

from dataclasses import replace

import pytest

from game import BadFile, computer_player, load_game
from game.client.modes.campaign import storm_odds
from game.core.dice import Dice
from game.core.game import Game
from game.core.machine import Done, Frame, Resign
from game.rules.assault.actions import Leave, Move
from game.rules.assault.events import Pursued
from game.rules.campaign import cannon, problems, storming
from game.rules.campaign.actions import Storm
from game.rules.campaign.setting_up import begin
from game.rules.risk import walls
from tests.campaign.sieges import GUARD, GUNNERS, MAIN, VILLAGERS, told
from tests.campaign.test_maps import OUTWORKS, released_board
from tests.risk.fields import opening
from tests.workshop.castles import SHAPES, SQUARE, one_side


def at_the_walls(*ruins, board=None):
    """On day 9, with the outworks taken."""
    great = opening("great-siege")
    state = begin(great.state.rules, board) if board else great.state.copy()
    state.turn, field = 9, state.field
    field.holders |= {"bridge": "attacker", "village": "attacker"}
    field.change(VILLAGERS, ranks=0)
    field.change(MAIN, tile=min(next(iter(state.setup.ring.values()), field.ground.open)))
    for part, effect in ruins:
        state.damage.suffer(part, effect)
    field.breached = tuple(cannon.ruins(state))
    return Game.begin(great.ruleset, state, Dice.seeded(1), "attacker_calls")


def fought_out(game, who="veteran"):
    game.history.clear()
    player = computer_player(who, 1)
    while game.state.storm and not game.result:
        game.apply(player.choose(game.view()))
    assert game.state.faults() == []
    return game


def test_the_storm_has_the_fit_men_and_the_breaches_and_no_plunder():
    game = at_the_walls(("south_wall", "breach"), ("gate", "crushed"))
    game.state.problems["defender"] = ("water",)
    problems.stand_down(game.state, "defender")
    game.apply(Storm())
    storm = game.state.storm
    assert (storm.strength("attacker"), storm.strength("defender")) == (47, 19)
    assert ([it.id for it in storm.castle.gaps.values()], storm.open_doors) == (
        ["south_wall"],
        ("gate",),
    )
    assert not (storm.setup.hoards or storm.setup.engines or storm.rules.options.relief)
    assert game.state.faults() == []


def test_the_dead_and_the_damage_go_back_into_the_siege_and_the_men_must_rest(tmp_path):
    game = at_the_walls()
    game.apply(Storm())
    while not game.state.storm.turn:
        game.apply(Done())
    game.save(tmp_path / "storm.json")
    game = load_game(tmp_path / "storm.json")
    storm = game.state.storm
    for man in (*storm.living("attacker")[:3], storm.living("defender")[0]):
        storm.put(man, None)
    storm.damage.suffer("gate", "broken")
    storm.open_doors = ("gate",)
    game.apply(Leave())
    while game.state.storm:
        game.apply(game.view().proposal())
    state = game.state
    assert (state.strength("attacker"), state.strength("defender")) == (47, 19)
    assert (state.field.breached, game.phase) == (("gate",), "attacker_repositions")
    assert "drew off" in told(game)
    assert "last storm" in storming.refusal(state)


@pytest.mark.parametrize("troubles, factor", [((), 5), (("food", "weather"), 3)])
def test_problems_take_the_heart_out_of_the_defenders(troubles, factor):
    game = at_the_walls()
    game.state.problems["defender"] = troubles
    game.apply(Storm())
    setup = game.state.storm.setup
    best = {side: max(setup.men[it].melee for it in men) for side, men in setup.army.items()}
    assert best == {"attacker": 3, "defender": factor}


def test_the_army_begins_before_the_ways_in_with_the_ram_manned():
    game = at_the_walls(("south_wall", "breach"), ("gate", "crushed"))
    game.apply(Storm())
    storm = game.state.storm
    held = {at for at, men in storm.men_at["attacker"].items() if men}
    assert held == {"south_start_line", "west_start_line"}
    assert len(storm.crew) == storm.rules.ram.most_crew


def test_those_who_leave_a_storm_are_pursued_and_stay_dead():
    game = at_the_walls()
    game.apply(Storm())
    while not game.state.storm.turn:
        game.apply(Done())
    storm = game.state.storm
    for man in storm.living("attacker")[:8]:
        storm.put(man, "north_hill")
    events = game.apply(Leave())
    while game.state.storm:
        events += game.apply(game.view().proposal())
    (pursuit,) = (it for it in events if isinstance(it, Pursued))
    assert pursuit.killed and game.result is None
    assert game.state.strength("attacker") <= 50 - min(8, pursuit.killed)


def test_those_who_break_are_pursued_too():
    game = at_the_walls()
    game.apply(Storm())
    while not game.state.storm.turn:
        game.apply(Done())
    storm, events = game.state.storm, []
    for index, man in enumerate(storm.living("attacker")[:40]):
        storm.put(man, "north_hill" if index < 5 else None)
    while game.state.storm:
        events += game.apply(game.view().proposal())
    assert "broke" in told(game) and sum(isinstance(it, Pursued) for it in events) == 1
    assert game.state.strength("attacker") < 50 - 35


def test_when_the_keep_falls_the_siege_is_won():
    game = at_the_walls()
    game.apply(Storm())
    while not game.state.storm.turn:
        game.apply(Done())
    storm = game.state.storm
    for room in storm.castle.keep:
        for man in storm.men_at["defender"][room]:
            storm.put(man, "courtyard")
    storm.put(storm.living("attacker")[0], next(iter(storm.castle.keep)))
    game.stack[-1] = Frame("morale", "enter", storming.SUBGAME)
    game.play_on()
    assert (game.result.winner, game.result.reason) == ("attacker", "taken")


@pytest.mark.parametrize("side, reason", [("attacker", "withdrew"), ("defender", "yielded")])
def test_to_resign_in_a_storm_gives_up_the_siege_whatever_is_still_held(side, reason):
    game = at_the_walls()
    game.state.field.holders["village"] = "defender"
    game.state.field.change(VILLAGERS, ranks=5)
    game.apply(Storm())
    while game.side != side:
        game.apply(Done())
    game.apply(Resign())
    assert game.result and (game.result.level, game.result.reason) == ("major", reason)


def test_each_siege_has_one_way_over_the_walls():
    great, long = (opening(it).state for it in ("great-siege", "long-siege"))
    assert "within sight" in storming.refusal(great)
    assert "land rules" in storming.refusal(long)
    ways = [
        walls.way_across(it.field, it.field.units[MAIN], it.field.floor_of(it.field.units[GUARD]))
        for it in (great, long)
    ]
    assert ways == [None, "ladder"]


def test_a_castle_that_cannot_be_assaulted_is_refused_with_the_fix():
    board = one_side(SQUARE.replace("=", "."))
    with pytest.raises(BadFile, match="stair"):
        at_the_walls(board=replace(board, areas=board.areas + OUTWORKS))


@pytest.mark.slow
@pytest.mark.parametrize("castle", ["released", "moat, gate, tower and keep", "one side"])
def test_a_storm_is_fought_out_in_any_castle_however_ruined(castle):
    shape = SHAPES.get(castle)
    game = at_the_walls(
        board=replace(shape, areas=shape.areas + OUTWORKS) if shape else released_board()
    )
    for part in cannon.parts(game.state):
        game.state.damage.suffer(
            part, "crushed" if part in cannon.gates(game.state) else "collapse"
        )
    game.state.field.breached = tuple(cannon.ruins(game.state))
    game.apply(Storm())
    assert "lay dead" in told(fought_out(game))


def test_the_gate_is_attacked_from_the_side_that_it_faces_and_no_name_has_a_moat():
    castle = opening("great-siege").state.setup.storm_setup.castle
    assert castle.places[castle.ways["gate"].outer].sides == ("west",)
    assert not [it.name for it in castle.places.values() if "moat" in it.name or "hill" in it.name]


@pytest.mark.parametrize("paid", [True, False])
def test_a_cannon_that_can_fire_keeps_the_defenders_out_of_the_ways_in(paid):
    game = at_the_walls(("gate", "crushed"))
    game.state.unpaid = () if paid else (GUNNERS,)
    game.apply(Storm())
    while game.phase != "defender_moves":
        game.apply(game.view().proposal())
    man = game.state.storm.men_at["defender"]["courtyard"][0]
    refusal = game.view().refusal(Move((man,), "gate_passage"))
    assert ("cannon" in refusal) if paid else refusal is None


def test_the_price_of_a_storm_falls_with_each_problem_and_with_a_way_in():
    def cost(problems, *ruins):
        state = at_the_walls(*ruins).state
        state.problems["defender"] = ("food", "weather", "discord", "disgrace")[:problems]
        return storm_odds.cost(state)

    costs = [cost(3), *(cost(n, ("gate", "crushed")) for n in (3, 4))]
    fresh, worn = at_the_walls().state, at_the_walls(("gate", "crushed")).state
    worn.problems["defender"] = ("food", "weather", "discord", "disgrace")
    assert storm_odds.is_unwise(fresh) and not storm_odds.is_unwise(worn)
    assert cost(0) > 47 > costs[1] and costs == sorted(set(costs), reverse=True)
