"""What is written over the board and beside it can be read, and hides nothing that matters."""

from dataclasses import replace

import pygame
import pytest

from game import new_game
from game.client.board.actor import GLIDE
from game.client.board.camera import Camera
from game.client.board.stage import Stage
from game.client.contract.shapes import Piece, tile_at
from game.client.modes import mode_for
from game.client.modes.base.epilogue import epilogue_for
from game.client.screens.play.recap import recap_widget
from game.core.dice import Dice
from tests.assault.positions import CASTLE, EAST, GATE_FOOT, NORTH, NORTH_FOOT, Position
from tests.client.driver import Driver


def opened(window, position, phase):
    game = position.begin(phase)
    game.dice = Dice.seeded(1)
    return window(game)


@pytest.fixture
def eight_ladders(window):
    position = Position({"plunder.total": 0})
    for foot, wall in ((NORTH_FOOT, NORTH), ("foot_of_the_east_wall", EAST)):
        position.attackers(foot, viking=12, huscarl=4)
        for crenel in wall[::2]:
            position.defender("militia", crenel)
    return opened(window, position, "ladders")


def test_the_odds_of_ladders_hide_no_crenel(eight_ladders):
    board = eight_ladders.play.board
    tags = [it.rect for it in eight_ladders.drawn() if it.floating and it.text.endswith("%")]
    assert len(tags) == 8
    assert all(board.rect_of(it.tile).collidelist(tags) < 0 for it in CASTLE.crenels)


def test_no_label_hides_a_planned_ladders_crenel(table):
    position = Position()
    position.attackers(NORTH_FOOT, viking=16)
    position.defender("knight", "courtyard")
    hands = table(position, "ladders")
    hands.command("Clear")
    for crenel in NORTH[5:9]:
        hands.click_tile(CASTLE.crenels[crenel].tile)
    hands.driver.drawn()
    board = hands.driver.play.board
    labels = [rect for _, rect in board.labels.shown]
    crenels = [board.rect_of(CASTLE.crenels[it].tile).inflate(-4, -4) for it in NORTH[5:9]]
    assert len(labels) > 4 and all(it.collidelist(labels) < 0 for it in crenels)


def test_the_rolls_at_one_wall_share_a_callout_and_the_walls_take_turns(eight_ladders):
    eight_ladders.settles, board, said = False, eight_ladders.play.board, {}
    eight_ladders.press("return")
    while eight_ladders.play.playback.stack[-1].phase == "ladders":
        eight_ladders.drawn()
        [(text, rect)] = board.labels.shown
        if "ladders" in text:
            said[board.callout.at] = rect, board.rect_of(tile_at(board.callout.at))
        eight_ladders.wait(0.2)
    assert len(said) == 2
    for rect, ladder in said.values():
        assert board.rect.contains(rect) and rect.inflate(200, 200).colliderect(ladder)
    lines = [line.text for line in eight_ladders.play.log.lines if "the ladder is" in line.text]
    assert sorted(it.partition(":")[0] for it in lines) == ["East wall"] * 4 + ["North wall"] * 4


def test_the_recap_gives_the_tallies_that_changed(window):
    position = Position()
    position.attackers("foot_of_the_west_wall", viking=1)
    position.fill_moat()
    position.ram(GATE_FOOT, viking=4)
    game = position.begin("ladders")
    game.dice, game.notes["players"] = Dice.seeded(1), {"attacker": "recruit"}
    driver = window(game)
    assert driver.shows(f"Gate\xa0{sum(game.state.battering.values())}/30")


def test_a_siege_opens_with_how_to_win_in_view(window):
    game = new_game("engines", seed=1)
    game.notes["players"] = {"defender": "recruit"}
    driver = window(game)
    assert driver.shows("How to win") and driver.shows("Vikings: ")


def test_the_recap_leads_with_plunder_and_the_men_who_are_inside(window):
    position = Position()
    position.attackers("courtyard", viking=3)
    game = position.begin("defender_moves")
    game.dice, game.notes["players"] = Dice.seeded(1), {"attacker": "recruit"}
    driver = window(game)
    driver.play.respond(driver.play.controls.done().does)
    driver.settle()
    drawn = [it.text for it in driver.drawn()]
    assert drawn[drawn.index("While you waited") + 1].startswith("75 plundered")


def test_the_recap_tells_of_both_sides_dead_and_of_despair():
    position, mode = Position(), mode_for("assault")
    ours, theirs = position.defenders("keep", knight=2), position.attackers("courtyard", viking=3)
    game = position.begin("defender_moves")
    after = mode.without(game.state, (ours[0], *theirs[:2]))
    after.despair = True
    history = [game.history[-1], replace(game.history[-1], state=after)]
    words, _ = recap_widget(mode, history, range(1, 2), "defender", [], print).children
    assert words.children[1].text == "Garrison in despair, Garrison lost\xa01, Vikings\xa02"


def tallies(position):
    return {it.name: it.value for it in mode_for("assault").status(position.state).tallies}


def test_the_panel_warns_of_loot_whose_guards_are_outnumbered():
    position = Position()
    position.defender("knight", "courtyard")
    position.defender("knight", "courtyard")
    position.attackers("courtyard", viking=1)
    position.state.goods.taken = ("north_wall", "east_wall", "west_wall", "keep")
    dead = position.state.dead("attacker")
    position.state.goods.carried = {"keep": dead - 90}  # So that the score is 27.
    assert "Loot" not in tallies(position)
    position.attackers("courtyard", viking=1)
    assert tallies(position)["Loot"] == "75 fought for"
    assert (
        mode_for("assault").status(position.state).standing.headline == "The lead may change hands"
    )


def test_the_panel_warns_that_the_keep_is_about_to_fall():
    position = Position()
    position.attackers("keep", viking=1)
    position.defender("knight", "courtyard")
    assert mode_for("assault").status(position.state).standing.headline.startswith("The keep is")
    position.defender("knight", "keep")
    assert "keep" not in mode_for("assault").status(position.state).standing.headline


@pytest.mark.parametrize(
    ("phase", "odds"), [("attacker_moves", "72% against 3%"), ("defender_moves", "3% against 72%")]
)
def test_a_fights_odds_begin_with_those_of_the_side_to_move(table, phase, odds):
    position = Position()
    position.attacker("berserk", NORTH[5])
    position.defender("militia", NORTH[4])
    assert table(position, phase).driver.shows(f"kill {odds}")


def test_a_fight_across_a_tower_says_so_and_its_swords_give_the_odds(table):
    position = Position()
    pair = position.attacker("berserk", NORTH[-1]), position.defender("militia", EAST[0])
    hands = table(position, "attacker_moves")
    assert hands.driver.shows("a fight across the tower")
    hands.driver.hover(tile_at(hands.controls.stands.middle(pair)))
    assert hands.driver.shows("A berserk against a militiaman")


def test_a_man_who_glides_over_the_keep_is_faint_there():
    stage, camera = Stage(), Camera(9, 1)
    camera.look_through(pygame.Rect(0, 0, 360, 40))
    camera.fit()
    stage.indoors, seen = {(3, 0), (4, 0), (5, 0)}, []
    with Driver():
        for x in (0.5, 8.5):
            stage.skip()
            stage.show([Piece(0, "figures/viking", (x, 0.5), side="attacker")])
        for _ in range(2):
            stage.advance(GLIDE / 2)
            [man] = stage.images(camera, None, 99)
            seen.append(max(pygame.image.tobytes(man.image, "RGBA")[3::4]))
    assert seen[0] < 60 and seen[1] > 250


def test_the_story_tells_of_a_test_of_morale_that_the_attackers_passed():
    position = Position()
    position.lose("attacker", 30)
    game = position.begin("morale", 6)
    story = epilogue_for(game, mode_for("assault")).story()
    assert "Turn 1: the Vikings stood firm with 30 dead." in story
