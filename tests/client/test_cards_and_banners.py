"""What floats over the table keeps near what it tells of, and hides little."""

from math import dist

import pytest
from pygame import Rect

from game.client.contract.shapes import tile_at
from game.client.screens.teaching import pointing
from tests.client.fights import played
from tests.client.test_repainting import trails

pytestmark = pytest.mark.slow


def in_hot_seat(window, scenario, turn):
    game = played(scenario, turn)
    game.notes["players"] = {"attacker": "human", "defender": "human"}
    driver = window(game)
    driver.draws = True
    driver.drawn()
    return driver


def test_a_units_long_card_is_in_the_panel_and_leaves_no_trail(window):
    driver = in_hot_seat(window, "fulford", 3)
    play, long_cards = driver.play, 0
    for man in list(play.board.stage.pickable())[::25]:
        driver.hover(tile_at(man.at))
        long_cards += bool(play.inspector.overhang)
        assert play.inspector.tooltip.lines and not play.notices.tooltip
        assert trails(driver) is None
    driver.move((5, 5))
    assert long_cards and not play.inspector.overhang and trails(driver) is None


def test_a_card_that_floats_keeps_by_the_pointer_in_a_crowd(window):
    driver = in_hot_seat(window, "fulford", 3)
    play = driver.play
    play.inspector.has_room_for = lambda *_: False
    for man in list(play.board.stage.pickable())[::12]:
        driver.move(at := driver.position_at(man.at))
        card = play.notices._tip[2]
        assert dist(Rect(at, (0, 0)).clamp(card).topleft, at) < 120


def test_an_orders_card_leaves_the_picked_men_in_view(window):
    driver = in_hot_seat(window, "assault", 5)
    play, state = driver.play, driver.game.state
    driver.click_tile(play.controls.tile_of(state.men_at["attacker"]["south_wall_east"][0]))
    for tile in play.controls.targets()[:4]:
        driver.hover(tile)
        picked = play.board.picked_rects()
        assert picked and play.notices._tip[2].collidelist(picked) < 0


def test_the_hot_seat_banner_is_off_the_board_and_leaves_no_trail(window):
    driver = in_hot_seat(window, "fulford", 3)
    driver.play.side_is_up("attacker", False)
    driver.wait(0.3)
    [banner] = [it.rect for it in driver.drawn() if it.text == "Vikings to act"]
    assert banner.bottom <= driver.play.board.rect.top
    driver.wait(1.5)
    assert trails(driver) is None and not driver.shows("Vikings to act")


def test_the_coachs_arrow_covers_no_label(window):
    driver = in_hot_seat(window, "assault", 2)
    board, canvas = driver.play.board, driver.app.canvas
    labels = [rect for _, rect in board.labels.shown]
    assert len(labels) > 5
    for man in board.stage.pickable():
        pointing.draw_pointer(canvas, driver.play, pointing.LookAt(tile_at(man.at)))
        assert canvas.covered[-1].collidelist(labels) < 0
