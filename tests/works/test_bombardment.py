"""Each round has something to decide, or goes by on the orders that stand."""

from game.core.sides import ATTACKER, DEFENDER
from game.rules.works.actions import Aim, Brace, StandClear, Strike, Target
from tests.assault.positions import NORTH, of, play, refusal
from tests.works.positions import NORTH_START, SECTIONS, WALL, Siege

MIDDLE = f"{WALL}_section_2"


def under_fire(damage=0):
    siege = Siege(SECTIONS, turn=0)
    gun = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.state.damage.points |= {MIDDLE: damage} if damage else {}
    return siege, Strike((Aim(gun, Target("part", MIDDLE)),), keep_on=True)


def test_one_order_runs_every_round():
    siege, order = under_fire()
    game = siege.begin("bombardment")
    events = play(game, order, 1, 4, 3, 4, 1, 1)
    assert [it.hit for it in of(events, "engine")] == [False, True, True, False]
    assert (game.turn, game.phase) == (1, "attacker_moves")


def test_one_round_can_be_shot_alone_and_the_engine_stays_laid():
    siege, order = under_fire()
    game = siege.begin("bombardment")
    play(game, Strike(order.aims), 1)
    assert (game.phase, game.state.engines.rounds) == ("attacker_bombards", 2)
    assert game.view().proposal() == order


def test_it_stops_when_the_wall_gives_way():
    siege, order = under_fire(damage=4)
    game = siege.begin("bombardment")
    assert of(play(game, order, 1, 4, 5), "damage")[0].effect == "breach"
    assert (game.phase, game.state.engines.rounds) == ("attacker_bombards", 3)


def test_a_garrison_with_no_engine_is_asked_once_its_men_stand_on_a_damaged_wall():
    siege, order = under_fire()
    men = [siege.defender("militia", NORTH[it]) for it in (4, 5)]
    game = siege.begin("bombardment")
    play(game, order, 1, 4, 3)
    assert (game.phase, game.state.engines.rounds) == ("defender_bombards", 2)
    assert "only a damaged wall" in refusal(game, StandClear(f"{WALL}_section_1"))
    play(game, StandClear(MIDDLE), 1, 1)
    assert [game.state.crenel[man] for man in men] == [NORTH[3], NORTH[8]]
    assert game.turn == 1


def test_a_wall_can_be_braced_under_fire():
    siege, order = under_fire()
    siege.defender("militia", NORTH[0])
    siege.hold(DEFENDER, "brace")
    game = siege.begin("bombardment")
    play(game, order, 4, 3)
    play(game, Brace(MIDDLE), 1, 1, 1)
    assert game.state.damage.of(MIDDLE) == 0


def test_it_is_not_skipped_when_only_the_garrison_has_engines():
    siege = Siege(turn=0)
    siege.engine(DEFENDER, "catapult", "courtyard")
    game = siege.begin("bombardment")
    assert game.phase == "defender_bombards"
    play(game, game.view().proposal(), 1, 1, 1, 1)
    assert [it.round for it in of(game, "bombardment")] == [1, 2, 3, 4]
    assert [it.side for it in of(game, "engine")] == [DEFENDER] * 4
