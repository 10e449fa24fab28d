import pytest

from game import IllegalAction
from game.core.machine import Done
from game.rules.warband.actions import March
from game.rules.warband.paths import Paths
from tests.warband.positions import (
    EDWIN,
    HARALD,
    MAJOR_FORD,
    MARSH,
    MINOR_FORD,
    MORCAR,
    Position,
    block,
    of_kind,
)

TABLE = [
    (1, "impassable", "marsh"),
    (2, "marsh", "open"),
    (3, "open", "open"),
    (4, "marsh", "open"),
    (5, "impassable", "marsh"),
    (6, "impassable", "impassable"),
    (7, "impassable", "impassable"),
]
ORDERS = [1] * 4


def farthest(position, unit, column):
    """How many tiles it can go straight along its row, towards a column."""
    (x, y), grid = position.tiles(unit)[0], position.state.grid
    row = [it for it, row in grid.tiles_in(Paths(position.state, unit).destinations) if row == y]
    return max(row) - x if column > x else x - min(row)


@pytest.mark.parametrize(("turn", "major", "minor"), TABLE)
def test_each_turn_announces_its_row(turn, major, minor):
    (tide,) = of_kind(Position(turn - 1).begin("tide", *ORDERS), "tide")
    assert (tide.turn, tide.major, tide.minor) == (turn, major, minor)
    assert (tide.high, tide.dark) == (turn >= 6, turn == 7)


@pytest.mark.parametrize(("turn", "major", "minor"), TABLE)
def test_each_row_decides_what_a_ford_does_to_those_who_enter(turn, major, minor):
    for flood, (x, y) in ((major, MAJOR_FORD), (minor, MINOR_FORD)):
        position = Position(turn)
        position.put(HARALD, (x, y + 2))
        game = position.acting()
        if flood == "impassable":
            with pytest.raises(IllegalAction, match="impassable"):
                game.apply(March(HARALD, (x, y)))
        else:
            game.apply(March(HARALD, (x, y)))
            assert position.fatigue(HARALD) == (flood == "marsh")


def test_only_the_men_in_a_ford_that_shuts_are_lost_and_the_enemy_scores_them():
    position = Position(4)
    unit = position.add(HARALD, "bondi", block(8, 23, 8))
    dry = position.add(HARALD, "hirdmen", block(26, 22, 4, across=2))
    (fell,) = of_kind(position.begin("tide", *ORDERS), "casualties")
    assert (fell.cause, fell.tiles) == ("tide", tuple(block(8, 23, 4)))
    assert (position.men(unit), position.men(dry)) == (4, 4)
    assert position.state.slaughter["defender"] == 2 * 60


def test_the_game_ends_at_once_if_the_tide_takes_the_last_earl():
    position = Position(4)
    position.put(MORCAR, MAJOR_FORD)
    position.put(EDWIN)
    position.begin("tide")
    assert (position.game.result.reason, position.game.turn) == ("attacker_major", 5)


def test_one_man_in_marsh_tires_the_unit():
    position = Position()
    unit = position.add(HARALD, "bard", [(12, 17)])
    position.board(HARALD, "warriors")
    position.acting().apply(March(unit, (14, 17)))
    assert position.fatigue(unit) == 1


def test_men_sent_to_dry_ground_keep_out_of_the_marsh_beside_it():
    position = Position()
    unit = position.add(HARALD, "bondi", block(8, 17, 8))
    position.board(HARALD, "warriors")
    position.acting().apply(March(unit, (13, 17)))
    assert position.fatigue(unit) == 0
    assert (13, 17) in position.tiles(unit)


def test_crossing_marsh_without_stopping_is_short_but_does_not_tire():
    position = Position(2)
    position.put(HARALD, (9, 24))
    game = position.acting()
    assert "too far" in game.view().refusal(March(HARALD, (9, 19)))
    game.apply(March(HARALD, (9, 20)))
    assert position.fatigue(HARALD) == 0


def test_at_high_tide_marsh_takes_a_man_for_each_roll_below_armour():
    position = Position(6)
    unit = position.add(HARALD, "bondi", block(16, 14, 4))
    position.board(HARALD, "warriors")
    events = position.acting("attacker", 1, 3, 4, 6).apply(March(unit, MARSH))
    (bog,) = of_kind(events, "bog")
    assert (bog.dice, bog.armour, bog.killed) == ((1, 3, 4, 6), 4, 2)
    assert (position.men(unit), position.fatigue(unit)) == (2, 1)


def test_the_marsh_spares_no_warlord():
    position = Position(6)
    position.put(HARALD, (17, 15))
    position.acting("attacker", 4).apply(March(HARALD, MARSH))
    assert position.men(HARALD) == 0


def test_before_high_tide_marsh_rolls_no_dice():
    position = Position(5)
    position.put(HARALD, (17, 15))
    assert of_kind(position.acting().apply(March(HARALD, MARSH)), "bog") == []


@pytest.mark.parametrize(("turn", "flat", "hill"), [(5, 6, 6), (6, 4, 6), (7, 2, 4)])
def test_bog_and_darkness_shorten_moves(turn, flat, hill):
    position = Position(turn)
    position.put(HARALD, (15, 30))
    position.put(MORCAR, (15, 11))
    assert (farthest(position, HARALD, 35), farthest(position, MORCAR, 35)) == (flat, hill)


def test_no_move_is_cut_below_very_short():
    position = Position(7)
    unit = position.add(HARALD, "flemings", [(15, 30)])
    assert Paths(position.state, unit, cut=True).quick == 2


def test_night_ends_the_game_after_the_vikings_seventh_turn():
    assert Position(6).acting("attacker", *ORDERS).apply(Done())[-1].event == "orders"
    assert Position(7).acting().apply(Done())[-1].event == "result"
