"""A siege through input events."""

from fractions import Fraction

import pygame
import pytest
from PIL import Image, ImageChops

from game import computer_player, new_game
from game.client.board.map_in_view import MapInView
from game.client.contract.shapes import tile_at
from game.client.modes.works.controls.cards import CardFace
from game.client.modes.works.controls.hand import WithHand
from game.client.modes.works.lesson import LESSON
from game.client.screens.play.curtain import Curtain
from game.client.screens.rule_book.scene import pages_of
from game.client.screens.teaching.course import begin_lesson
from game.core.dice import Dice
from game.core.sides import ATTACKER, DEFENDER
from game.library.checking import check_file
from game.library.map_files import loose_maps
from game.rules.works.actions import Aim, Strike, Target
from tests.assault.positions import GATE_FOOT, NORTH, NORTH_EDGE, NORTH_FOOT, of, play
from tests.client.fights import played
from tests.client.teaching.pupil import Pupil
from tests.works.positions import NORTH_START, ROOF, STOCK, TOWER, WALL, Siege


def seated(game, *humans):
    game.notes["players"] = {
        it: "human" if it in humans else "recruit" for it in (ATTACKER, DEFENDER)
    }
    return game


def at(siege, phase):
    game = siege.begin(phase)
    game.dice = Dice.seeded(1)
    return seated(game, ATTACKER, DEFENDER)


def opened(window, siege, phase):
    driver = window(at(siege, phase))
    if driver.play.turns.can_peek:
        driver.press("q")
    return driver


def lift_curtain(driver):
    if isinstance(driver.scene, Curtain):
        driver.press("return")


def step(driver):
    controls = driver.play.controls
    return controls.step if isinstance(controls, WithHand) else controls


def square(driver, column, row):
    return driver.game.state.setup.site.middle_of((column, row))


def crenel(number):
    return STOCK.castle.crenels[number].tile


def plus(driver, title, label="+"):
    button = next(it for it in driver.buttons() if it.key == (label, title))
    driver.drag(button.rect.center, button.rect.center)


@pytest.mark.slow
def test_a_castle_is_built_armies_are_bought_and_the_game_is_played_out(window, tmp_path):
    (short := tmp_path / "short.yaml").write_text("victory: {last_turn: 3}")
    driver = window(seated(new_game("muster", seed=4, rules=short), ATTACKER, DEFENDER))
    game = driver.game
    driver.click("Clear")
    driver.box(square(driver, 1, 0), square(driver, 5, 3))
    driver.press("t")
    driver.click_tile(square(driver, 1, 0))
    driver.press("g")
    driver.click_tile(square(driver, 3, 3))
    assert driver.shows("4 more stairs") and driver.shows("14 pieces cannot be reached")
    driver.press("return")
    assert (game.phase, "stairs" in driver.message) == ("defender_builds", True)
    driver.press("s")
    for cell in ((2, 0), (4, 0), (1, 2), (5, 2)):
        driver.click_tile(square(driver, *cell))
    assert driver.shows("143 points, of 500") and driver.text_faults() == []
    driver.click("Keep as map")
    assert check_file(*loose_maps()).board.terrain == driver.play.board.board.terrain
    driver.click("Build it")
    driver.click("Show the table")

    lift_curtain(driver)
    driver.click("Clear")
    for title, label in (("archer", "+5"), ("spearman", "+5"), ("scorpion", "+"), ("Tar", "+")):
        plus(driver, title, label)
    assert driver.shows("12 men") and driver.text_faults() == []
    driver.press("return")
    assert driver.shows("points are unspent")
    driver.press("return")
    assert isinstance(driver.scene, Curtain)
    driver.press("return")
    assert not driver.shows("Your hand")
    assert driver.shows("look the castle over") and driver.shows("5 spearmen, 5 archers")
    driver.press("return")
    driver.click("Storming party")
    plus(driver, "giant")
    assert "more than the points" in driver.message
    driver.click("Siege train")
    assert driver.text_faults() == []
    driver.press("return")
    assert game.state.setup.purchases.defender == (
        (("spearman", 5), ("archer", 5)),
        (("scorpion", 1),),
    )

    for _ in range(600):
        lift_curtain(driver)
        if game.result:
            break
        if game.phase == "attacker_moves":
            driver.press("a")
        driver.press("return")
    assert game.result and of(game, "damage")
    assert driver.text_faults() == []


def test_a_card_is_lit_only_when_it_can_be_played(window):
    siege = Siege()
    siege.hold(DEFENDER, "tar", "brace")
    siege.state.damage.points[WALL] = 2
    siege.defender("militia", NORTH[0])
    driver = opened(window, siege, "defender_moves")
    assert [it.lit for it in driver.buttons() if isinstance(it, CardFace)] == [False, True]
    driver.click("Tar")
    assert "Ladders step" in driver.message
    driver.press_button("Brace")
    driver.press("f6")
    driver.tab_to(crenel(NORTH[0]))
    driver.press("space")
    assert (driver.game.state.damage.points[WALL], driver.game.state.cards.hands[DEFENDER]) == (
        1,
        ("tar",),
    )


@pytest.mark.parametrize(
    ("side", "card", "title", "phase", "tiles"),
    [
        (DEFENDER, "tar", "Tar", "tar", [STOCK.castle.places[NORTH_FOOT].tiles[0]]),
        (
            DEFENDER,
            "reinforce",
            "Reinforce",
            "defender_moves",
            [STOCK.castle.parts["keep"].tiles[0], crenel(NORTH[3])],
        ),
        (ATTACKER, "ladders", "Ladders", "attacker_moves", [crenel(NORTH[3])]),
        (
            ATTACKER,
            "battering_ram",
            "Battering ram",
            "blows",
            [STOCK.castle.parts["gate"].tiles[1]],
        ),
    ],
)
def test_each_card_is_played_by_clicks(window, side, card, title, phase, tiles):
    siege = Siege()
    siege.hold(side, card)
    siege.attackers(NORTH_FOOT, viking=5)
    siege.attackers(GATE_FOOT, viking=2)
    driver = opened(window, siege, phase)
    driver.click(title)
    driver.click_tile((0, 0))
    assert "cannot be played there" in driver.message
    for tile in tiles:
        driver.click_tile(tile)
    assert driver.game.state.cards.played == (card,)
    assert "card" in driver.sounds


def test_an_engine_is_aimed_with_its_odds_shown(window):
    siege = Siege()
    engine = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.defender("militia", NORTH[0])
    siege.state.damage.points[WALL] = 4
    driver = opened(window, siege, "attacker_engines")
    driver.hover(crenel(NORTH[4]))
    odds = {
        row.outcome: str(Fraction(row.chance).limit_denominator(99))
        for row in driver.play.notices.tooltip.odds
    }
    assert odds == {
        "Misses": "1/2",
        "Severely shaken": "1/6",
        "Rampart destroyed": "1/6",
        "Breach": "1/12",
        "Collapse": "1/12",
    }
    assert driver.play.notices.tooltip.lines[-1] == "Breach takes a total of 19."
    driver.hover(STOCK.castle.places[ROOF].tiles[0])
    assert "20, out of reach until hits have added 4" in driver.play.notices.tooltip.lines[-2]
    assert "of plunder lies in its rubble" in driver.play.notices.tooltip.lines[-1]
    driver.click_tile(STOCK.castle.parts["gate"].tiles[0])
    assert "faces away" in driver.message
    driver.click("At the men")
    driver.click_tile(crenel(NORTH[0]))
    assert step(driver).aims == {engine: Target("men", WALL)}
    driver.click_tile(STOCK.castle.places[ROOF].tiles[0])
    driver.press("return")
    assert of(driver.game, "engine")[0].target == Target("part", TOWER)


def test_a_tower_is_pushed_to_a_chosen_crenel(window):
    siege = Siege()
    siege.state.earth[NORTH_EDGE] = 50
    tower, _ = siege.tower(NORTH_EDGE, viking=6)
    driver = opened(window, siege, "attacker_moves")
    assert "6 about to charge" in [it.text for it in driver.play.mode.tags(driver.game.state)]
    driver.click_tile(tile_at(step(driver).stands.engines[tower][0]))
    driver.click_tile(crenel(NORTH[9]))
    assert sorted(driver.game.state.engines.bridges) == list(NORTH[8:11])


@pytest.mark.slow
def test_stranded_men_are_told_to_jump(window):
    siege = Siege()
    siege.ruin(WALL, "breach")
    siege.ruin(TOWER, "collapse")
    siege.defender("knight", NORTH[12])
    driver = opened(window, siege, "defender_moves")
    driver.click_tile(crenel(NORTH[12]))
    assert driver.shows("stranded")
    driver.click_tile(STOCK.castle.places["courtyard"].tiles[50])
    assert of(driver.game, "courage")[0].before_jump


def test_an_engine_is_put_somewhere_else(window):
    driver = window(seated(new_game("engines", seed=1), ATTACKER))
    driver.press("return")
    driver.press("return")
    driver.click_tile(tile_at(step(driver).stands.engines[0][0]))
    driver.click_tile(STOCK.castle.places["south_start_line"].tiles[0])
    assert driver.game.state.engines.at[0] == "south_start_line"


def test_each_stage_of_damage_shows(window):
    def pictures(damage, *effects):
        siege = Siege()
        siege.ruin(WALL, *effects)
        siege.state.damage.points[WALL] = damage
        return {piece.picture for piece in mode.pieces(siege.state)} - whole

    mode = opened(window, Siege(), "attacker_moves").play.mode
    whole = {piece.picture for piece in mode.pieces(Siege().state)}
    assert not any("cracks" in picture for picture in whole)
    assert pictures(1) == {"props/cracks_1"}
    assert "props/broken_rampart" in pictures(3, "rampart_destroyed")
    assert "props/breach" in pictures(4, "breach")
    assert pictures(5, "breach", "collapse") == {"props/rubble"}


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["engines", "muster", "giants"])
def test_every_decision_can_be_suggested_and_every_step_told(window, scenario):
    game, veteran = new_game(scenario, seed=5), computer_player("veteran", 5)
    mode, met = window(seated(game.copy(), ATTACKER, DEFENDER)).play.mode, set()
    while game.result is None:
        view = game.view()
        order = veteran.choose(view)
        if (kind := (game.phase, type(order))) not in met:
            met.add(kind)
            controls = mode.controls(view, None)
            assert controls.prompt() and mode.preview(view, order) and controls.overlay(None)
            for tile in controls.targets():
                assert controls.tooltip(tile) or mode.tooltip(view.state, tile)
        game.apply(order)
        for told in mode.narrate(
            game.history[-1].events, game.history[-2].state, game.history[-1].state
        ):
            assert getattr(told, "text", "").count("{}") <= len(getattr(told, "dice", ()))


@pytest.mark.slow
def test_the_rule_book_fits_and_opens_at_the_step(window):
    driver = window(seated(new_game("muster", seed=1), DEFENDER))
    driver.press("f1")
    assert driver.scene.page.title == "Building"
    for _ in pages_of("works", driver.game.state.rules)[4:]:
        assert driver.text_faults() == []
        driver.press("right")


@pytest.mark.slow
def test_following_the_coach_breaks_a_wall_and_wins(window):
    pupil = Pupil(window(begin_lesson(LESSON))).follow()
    assert pupil.driver.game.result.winner == ATTACKER
    assert pupil.heard.keys() >= {"engine_sites", "odds", "damage", "gap", "cards", "tower"}
    assert pupil.heard.keys() >= {"plunder", "to the courtyard", "leave"}


@pytest.mark.slow
def test_a_castle_repainted_piece_by_piece_looks_as_if_painted_afresh(window):
    driver = window(seated(new_game("muster", seed=4), DEFENDER))
    driver.draws = True
    driver.click("Clear")
    driver.box(square(driver, 1, 0), square(driver, 5, 3))
    driver.press("t")
    driver.click_tile(square(driver, 1, 0))
    view = driver.play.board

    def painted(in_view):
        in_view.ground.light([], False)
        in_view.draw(surface := pygame.Surface((1280, 720), depth=32), view.camera)
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))

    fresh = MapInView(view.board, driver.play.mode.heights)
    difference = ImageChops.difference(painted(view._in_view), painted(fresh))
    assert max(most for _, most in difference.getextrema()) <= 3  # Scaling rounds a shade or two.


@pytest.mark.parametrize("to", ["courtyard", "east_wall"])
def test_men_scramble_off_a_falling_wall_to_the_place_clicked(window, to):
    siege = Siege({"ruin.collapse": "scramble"})
    man = siege.defender("militia", NORTH[5])
    engine = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.state.damage.points[WALL] = 10
    game = siege.begin("attacker_engines")
    play(game, Strike((Aim(engine, Target("part", WALL)),)), 6, 3)
    driver = window(seated(game, ATTACKER, DEFENDER))
    assert driver.text_faults() == []
    driver.click_tile(STOCK.castle.places[to].tiles[2])
    assert driver.game.state.place[man] == to
    assert driver.game.state.damage.has(WALL, "collapse")


def test_a_gate_held_open_from_the_wall_is_not_called_open(window):
    siege = Siege()
    gate = next(it.id for it in STOCK.castle.doors if it.barrier == "gate")
    siege.state.open_doors = siege.state.seized = (gate,)
    assert window(seated(siege.begin("attacker_moves"), ATTACKER)).shows("held open")


@pytest.mark.slow
def test_the_log_keeps_its_lines_beside_cards_picks_and_a_tooltip(window):
    game = played("engines", 3)
    game.notes["players"] = {DEFENDER: "recruit"}
    driver = window(game)
    driver.press("a", pygame.KMOD_LCTRL)
    driver.hover(STOCK.castle.places["courtyard"].tiles[0])
    log = driver.play.log.rect
    assert driver.shows("Your hand") and driver.play.narrowing.rows
    assert log.height >= 54 and not driver.play.inspector.rect.colliderect(log)
    assert driver.text_faults() == []
