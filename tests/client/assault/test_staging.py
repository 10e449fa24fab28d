"""How a step is shown: where the camera goes, what is said when, and what stays on the ground."""

from math import dist

import pygame
import pytest

from game.client.board.label_layout import room_of
from game.client.contract.shapes import centre
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.settings import Settings
from game.core.dice import Dice
from tests.assault.positions import CASTLE, EAST, NORTH, NORTH_EDGE, NORTH_FOOT, WEST, Position
from tests.client.fights import played
from tools.benchmark.showing import covering

pytestmark = pytest.mark.slow

WINS, DRAWS = (6, 1), (4, 3)
"""The dice of a viking on a ladder against a militiaman."""


def on_ladders(*crenels):
    position = Position()
    for crenel in crenels:
        position.ladder(crenel, viking=1)
        position.state.moved.add(position.defender("militia", crenel))
    return position


def showing(window, position, phase, *dice, players=None, **settings):
    """The window, about to show what the dice bring from this phase on."""
    game, stop = position.begin(phase, *dice), position.begin("defender_moves")
    game.history.insert(0, stop.history[0])  # The position before the dice.
    game.notes["players"] = players or {}
    driver = window(game, settings=Settings(**settings))
    driver.settles = False
    if game.result:
        driver.press("escape")
    driver.play.playback.rewind(1)
    return driver


def moments(driver):
    while driver.play.playback.behind and not driver.play.director.awaits_throw:
        driver.wait(0.1)
        yield driver.play.board


def said(driver):
    """Each callout's last words, and each great moment's headline."""
    words = {}
    for board in moments(driver):
        if board.callout:
            words[board.callout] = board.callout.text.split("\n")[-1].replace("{}", "").strip()
        if moment := driver.play.notices.great_moment:
            words[moment] = next(it.text for it in moment.build().walk() if hasattr(it, "text"))
    return list(words.values())


def test_the_camera_closes_in_with_the_fight(window):
    far, near = Position(), on_ladders(NORTH[3], EAST[2])
    near.attackers(NORTH_EDGE, archer=5)
    cameras = [window(it.begin("attacker_moves")).play.board.camera for it in (far, near)]
    assert cameras[0].tile_px < 27 <= cameras[1].tile_px


def test_the_camera_goes_close_to_each_front_and_comes_back(window):
    driver = showing(window, on_ladders(WEST[2], EAST[2]), "contact", 1, 6, 1, 6)
    camera, fronts = driver.play.board.camera, set()
    deciding = camera.tile_px
    for board in moments(driver):
        if board.callout and not camera.flying:
            assert camera.tile_px >= 40 and camera.sees(board.callout.at)
            fronts.add(board.callout.at)
    driver.settle()
    assert len(fronts) == 2 and camera.tile_px == deciding


@pytest.mark.parametrize("by_setting", [False, True])
def test_a_camera_that_is_taken_or_told_not_to_follow_stays_put(window, by_setting):
    driver = showing(window, on_ladders(WEST[2]), "contact", 1, 6, camera_follows=not by_setting)
    if not by_setting:
        driver.press("left", pygame.KMOD_LCTRL)
    camera = driver.play.board.camera
    held = camera.tile_px, camera.origin
    in_beats = (it for it in moments(driver) if driver.play.director.is_showing)
    assert {(camera.tile_px, camera.origin) for _ in in_beats} == {held}


def test_end_gives_the_camera_back(window):
    driver = window(on_ladders(NORTH[3]).begin("attacker_moves"))
    camera = driver.play.board.camera
    framed = camera.tile_px
    driver.press("home")
    assert camera.tile_px < framed
    driver.press("end")
    assert camera.tile_px == framed


def test_the_dice_come_before_what_they_did(window):
    position = on_ladders(NORTH[3])
    driver = showing(window, position, "contact", 1, 6)
    [viking] = position.state.ladders[NORTH[3]]
    seen = [
        ("lose" in it.callout.text, viking not in it.stage.pieces, driver.shows("falls at the"))
        for it in moments(driver)
        if it.callout
    ]
    assert seen[0] == (False, False, False) and seen[-1] == (True, True, True)


def test_what_changes_nothing_is_summed_up_once(window):
    position = on_ladders(NORTH[3], EAST[2], WEST[2])
    driver = showing(window, position, "contact", *DRAWS, 1, 6, *DRAWS)
    assert said(driver) == ["Vikings lose a viking", "melee undecided"]


def test_only_the_first_man_over_the_wall_is_heralded(window):
    position = on_ladders(NORTH[3])
    driver = showing(window, position, "contact", *WINS)
    assert said(driver)[:2] == ["Garrison loses a militiaman", "Over the wall!"]
    assert "over_the_wall" in driver.sounds
    position.attacker("viking", WEST[0])
    assert said(showing(window, position, "contact", *WINS))[1] == "1 man over the top"


def test_the_dead_stay_and_are_gone_again_before_they_fell(window):
    driver = showing(window, on_ladders(NORTH[3]), "contact", 1, 6)
    assert driver.play.board.lying == []
    driver.settle()
    assert [(it.picture, it.pose) for it in driver.play.board.lying] == [("figures/viking", "dead")]


@pytest.mark.parametrize(("attacker", "key"), [("human", ""), ("human", "return"), ("recruit", "")])
def test_a_person_throws_the_die_that_may_end_his_game(window, attacker, key):
    position = Position()
    position.attackers(NORTH_FOOT, viking=1)
    position.lose("attacker", 45)
    driver = showing(window, position, "morale", 1, players={"attacker": attacker})
    driver.throws = False
    driver.wait(0.5)
    driver.press("space")
    driver.settle()
    assert driver.play.director.awaits_throw == (attacker == "human")
    if attacker == "human":
        assert driver.shows("and the attack ends") and not driver.shows("they flee")
        assert not driver.shows("victory") and not driver.app.busy
        driver.press(key) if key else driver.click_tile((22, 15))
        driver.settle()
    assert driver.shows("they flee")


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize(("scenario", "turn"), [("assault", 6), ("engines", 4), ("fulford", 3)])
def test_no_label_covers_a_man_or_another_label(window, scenario, turn, size):
    game = played(scenario, turn)
    game.notes["players"] = {"defender" if game.side == "attacker" else "attacker": "recruit"}
    driver = window(game, size)
    faults, labels = covering(driver.app, driver.play)
    assert faults == [] and (labels > 10 or scenario == "fulford")


def test_an_orders_tooltip_keeps_clear_and_a_places_goes_in_the_panel(window):
    position = on_ladders(NORTH[3])
    [man, *_] = position.attackers(NORTH_FOOT, huscarl=6)
    game = position.begin("attacker_moves")
    game.dice = Dice.seeded(1)
    driver, edge = window(game), game.state.castle.places[NORTH_EDGE].tiles
    board = driver.play.board
    driver.click_tile(driver.play.controls.tile_of(man))
    driver.hover(edge[len(edge) // 2])
    drawn = {it.text: it.rect for it in driver.drawn()}
    order = next(rect for text, rect in drawn.items() if text.startswith("Send"))
    men = [room_of(it, board.camera) for it in board.stage.pieces.values() if it.is_man]
    assert order.collidelist([*men, *map(board.rect_of, edge)]) < 0
    assert drawn["North moat edge"].left > board.rect.right


def test_the_log_folds_away_and_stays_so(window):
    driver = window(on_ladders(NORTH[3]).begin("attacker_moves"))
    assert driver.play.log in driver.scene.widgets
    driver.click("Log")
    assert driver.play.log not in driver.scene.widgets and driver.shows("militiamen")
    assert window().app.settings.log_folded


def test_a_melees_callout_shows_the_sums_at_the_fight_that_was_decided(window):
    driver = showing(window, on_ladders(NORTH[1], NORTH[9]), "contact", *DRAWS, 1, 6)
    callout = next(it.callout for it in moments(driver) if it.callout and "lose" in it.callout.text)
    assert callout.text == "{}+1\N{MINUS SIGN}1 v {}\nVikings lose a viking"
    crenel = driver.game.state.castle.crenels[NORTH[9]]
    assert callout.at[0] == crenel.tile[0] + 0.5


def test_climbers_are_counted_apart_from_the_crowd_below(window):
    position = Position()
    position.ladder(NORTH[3], viking=3)
    position.attackers(NORTH_FOOT, huscarl=6)
    driver = window(position.begin("attacker_moves"))
    assert {"3 climbing", "6 men"} <= {it.text for it in driver.drawn()}


def test_the_panel_counts_the_dead_as_they_fall(window):
    driver = showing(window, on_ladders(WEST[2], EAST[2]), "contact", 1, 6, 1, 6)
    driver.draws, counts = True, []
    for board in moments(driver):
        if board.callout and "lose" in board.callout.text and board.stage.busy:
            counts.append(driver.play.playback.status.strengths[0].left)
            assert driver.shows(f"{counts[-1]} of 90") or counts.count(counts[-1]) < 3
    assert list(dict.fromkeys(counts)) == [89, 88]


def test_the_camera_holds_still_between_a_players_own_orders(window):
    position = Position()
    [man, *_] = position.attackers("north_hill", viking=4)
    driver = window(position.begin("attacker_moves"))
    board, edge = driver.play.board, position.state.castle.places[NORTH_EDGE].tiles
    held = board.camera.tile_px, board.camera.origin
    driver.click_tile(driver.play.controls.tile_of(man))
    driver.click_tile(edge[len(edge) // 2])
    driver.play.playback.rewind(1)
    driver.settle()
    assert driver.game.state.place[man] == NORTH_EDGE
    assert (board.camera.tile_px, board.camera.origin) == held


def test_a_click_on_the_count_of_men_out_of_view_shows_them(window):
    driver = window(on_ladders(NORTH[3]).begin("attacker_moves"))
    board = driver.play.board
    tag = next(it.rect for it in driver.drawn() if "out of view" in it.text)
    driver.drag(tag.center, tag.center)
    assert all(board.camera.sees(it.at) for it in board.stage.pickable())


def test_each_fight_of_a_press_has_its_own_odds_close_by(window):
    driver = window(on_ladders(*NORTH[2:7]).begin("attacker_moves"))
    odds = [it.rect for it in driver.drawn() if it.text.endswith("28% against 28%")]
    wall = driver.play.board.rect_of(CASTLE.crenels[NORTH[4]].tile)
    assert len(odds) == 5 and all(dist(it.center, wall.center) < 6 * wall.width for it in odds)


def test_the_ram_and_the_moats_edge_are_in_view_and_no_step_moves_the_camera(window):
    position = on_ladders(NORTH[3])
    men = position.ram("south_hill", viking=6) + position.attackers(NORTH_EDGE, viking=6)
    driver, views = window(position.begin("attacker_moves")), set()
    driver.game.dice, board = Dice.seeded(1), driver.play.board
    for phase in ("attacker_moves", "defender_moves", "moat"):
        assert driver.game.phase == phase
        assert all(board.camera.sees(board.stage.pieces[man].at) for man in men)
        views.add((board.camera.tile_px, board.camera.origin))
        driver.play.respond(driver.play.controls.done().does)
        driver.settle()
    assert len(views) == 1


def test_no_hoard_hides_a_stair():
    castle = Position().state.castle
    stairs = {centre(tile) for way in castle.ways.values() if way.stair for tile in way.tiles}
    assert stairs and stairs.isdisjoint(map(CastleTiles(castle).hoard_spot, castle.places))


def test_men_walk_to_the_foes_that_a_pairing_gives_them_and_fight_there(window):
    position = Position()
    berserk, *_ = position.attackers("courtyard", berserk=1, viking=3)
    knight, *militia = position.defenders("courtyard", knight=1, militia=2)
    game = position.begin("contact")
    game.dice = Dice.seeded(1)
    driver = window(game)
    board = driver.play.board

    def foes():
        at = {key: it.at for key, it in board.stage.pieces.items()}
        return {it for it in (knight, *militia) if dist(at[it], at[berserk]) <= 1}

    assert foes() == {knight}
    driver.press("2")
    planned = foes()
    assert len(planned) == 1 and planned != {knight}
    driver.settles = False
    driver.press("return")
    next(it for it in moments(driver) if it.callout)
    assert foes() == planned


def test_the_panel_foretells_nothing_once_the_game_is_over(window):
    driver = window(played())
    driver.press("escape")
    assert driver.shows("The game is over") and not driver.shows("would win")
    assert not any(it.text == "Relief" for it in driver.drawn())
    assert driver.play.board.labels.shown == []


def test_men_stay_large_with_both_banks_of_the_moat_in_view(window):
    position = on_ladders(NORTH[3])
    men = [
        man for at in (NORTH_EDGE, "south_moat_edge") for man in position.attackers(at, viking=12)
    ]
    board = window(position.begin("moat")).play.board
    assert board.camera.tile_px >= 27
    assert all(board.camera.sees(board.stage.pieces[man].at) for man in men)
