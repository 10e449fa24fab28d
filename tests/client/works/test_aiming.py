"""What a player is told, and asked, as engines and monsters are aimed."""

from itertools import pairwise, product

import pytest

from game.client.contract.narration import Line
from game.client.contract.shapes import tile_at
from game.client.modes import mode_for
from game.client.modes.base.epilogue import epilogue_for
from game.client.modes.works import prospects
from game.client.modes.works.prospects import Shot
from game.core.sides import ATTACKER, DEFENDER
from game.rules.castle.charts import Blow, look_up
from game.rules.works.actions import Aim, Strike, Target
from tests.assault.positions import NORTH, NORTH_EDGE, NORTH_FOOT, of, play
from tests.client.works.test_siege_window import at, crenel, opened, step
from tests.works.positions import NORTH_START, ROOF, STOCK, TOWER, WALL, Siege

ON_THE_TOWER = STOCK.castle.places[ROOF].tiles[0]


def tags(state):
    return [it.text for it in mode_for("works").tags(state)]


def badges(controls):
    return [it.text for it in controls.overlay(None).arrows if it.text]


def controls_at(siege, phase):
    return mode_for("works").controls(at(siege, phase).view(), None)


def test_the_odds_of_a_volley_are_those_of_every_throw_of_its_dice():
    siege, strengths, opened = Siege(), (10, 9, 10), 0
    siege.state.damage.points[WALL] = 2
    for faces in product(range(-5, 7), repeat=3):  # Half of them miss.
        damage, effects = 2, set()
        for strength, face in zip(strengths, faces, strict=True):
            if face > 0:
                harm = look_up(STOCK.rules.charts, "wall", strength + face + damage)
                damage, effects = damage + harm.damage, effects | {harm.effect}
        opened += bool(effects & {"breach", "collapse"})
    shots = [Shot(0.5, Blow(strength=it)) for it in strengths]
    chance = prospects.chance_of_goal(siege.state, siege.state.castle.parts[WALL], shots)
    assert opened and chance == pytest.approx(opened / 12**3)


def test_engines_at_one_mark_share_one_figure_and_one_card():
    siege = Siege()
    for kind in ("catapult", "great_trebuchet"):
        siege.engine(ATTACKER, kind, NORTH_START)
    siege.state.damage.points[WALL] = 4
    controls = controls_at(siege, "attacker_engines")
    card = controls.tooltip(crenel(NORTH[4]))
    assert badges(controls) == ["breach 21%"] and card.title == "2 engines at the north wall"
    assert "wall: breach on 5 or 6" in tags(siege.state)


@pytest.mark.slow
def test_a_giant_keeps_at_the_mark_that_he_was_given(window):
    siege = Siege()
    (giant,) = siege.attackers(NORTH_FOOT, giant=1)
    driver = opened(window, siege, "blows")
    assert step(driver).aims == {giant: Target("part", WALL)}
    driver.click_tile(ON_THE_TOWER)
    later = Siege(turn=2)
    later.attackers(NORTH_FOOT, giant=1)
    aims = driver.play.mode.controls(at(later, "blows").view(), None).aims
    assert aims == {giant: Target("part", TOWER)}


@pytest.mark.slow
def test_a_shot_that_would_bury_ones_own_men_is_asked_about(window):
    siege = Siege()
    gun = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.state.damage.points[TOWER] = 9
    siege.state.engines.aims[gun] = Target("part", TOWER)
    siege.attackers(NORTH_FOOT, viking=8)
    driver = opened(window, siege, "attacker_engines")
    assert "of your own" in badges(step(driver))[0]
    driver.press("return")
    assert driver.shows("You have 8 men on or near") and not of(driver.game, "engine")


def test_no_engine_comes_aimed_at_a_wall_that_its_own_side_stands_on():
    siege = Siege()
    siege.engine(ATTACKER, "catapult", NORTH_START)
    siege.state.damage.points[WALL] = 6
    (man,) = siege.attackers(NORTH_FOOT, viking=1)
    assert Target("part", WALL) in controls_at(siege, "attacker_engines").aims.values()
    siege.state.put(man, WALL, NORTH[3])
    assert Target("part", WALL) not in controls_at(siege, "attacker_engines").aims.values()


def test_an_engine_comes_aimed_at_a_tottering_tower_and_not_at_a_sound_wall():
    siege = Siege()
    gun = siege.engine(ATTACKER, "trebuchet", NORTH_START)
    siege.state.damage.points[TOWER] = 7
    assert controls_at(siege, "attacker_engines").aims == {gun: Target("part", TOWER)}


def test_a_mark_on_a_siege_tower_lapses_once_its_bridge_is_down():
    siege, mode = Siege(), mode_for("works")
    gun = siege.engine(DEFENDER, "catapult", "courtyard")
    tower, _ = siege.tower(NORTH_EDGE, viking=6)
    siege.attackers(NORTH_EDGE, viking=12)
    controls = mode.controls(at(siege, "defender_engines").view(), None)
    controls.click(controls.click_at(tile_at(controls.stands.engines[tower][0])))
    assert controls.marks
    siege.state.engines.docked = frozenset({tower})
    assert mode.controls(at(siege, "defender_engines").view(), None).aims[gun].kind == "men"


def test_the_gates_moat_is_not_counted_beside_a_tower_unless_the_ram_is_coming():
    def tallies():
        return [it.name for it in mode_for("works").status(siege.state).tallies]

    siege = Siege()
    siege.tower(NORTH_EDGE, viking=6)
    assert "Moat" not in tallies()
    siege.state.crew = siege.attackers("south_start_line", viking=8)
    assert "Moat" in tallies()


def test_a_bolt_is_not_said_to_kill_a_giant():
    siege = Siege()
    siege.engine(DEFENDER, "scorpion", ROOF)
    siege.attackers(NORTH_EDGE, giant=1)
    controls = controls_at(siege, "defender_engines")
    controls.aims = dict.fromkeys(controls.aims, Target("men", NORTH_EDGE))
    assert badges(controls) == ["wounds 0.2"]


@pytest.mark.slow
def test_short_crews_show_and_one_press_mans_them_all_before_the_army_leaves(window):
    siege = Siege()
    guns = [siege.engine(ATTACKER, kind, NORTH_START) for kind in ("catapult", "trebuchet")]
    crews = [siege.state.setup.engines[it].crew for it in guns]
    siege.lose(*crews[0], crews[1][0])
    men = siege.attackers(NORTH_START, viking=5)
    driver = opened(window, siege, "attacker_moves")
    assert {"no crew", "crew 2 of 3"} <= set(tags(driver.game.state))
    driver.press("a")
    assert driver.shows("short of crew") and driver.game.state.moved.isdisjoint(men)
    driver.click("Cancel")
    driver.click("Man the engines")
    assert [len(driver.game.state.crew_of(it)) for it in guns] == [2, 3]


def test_a_tower_before_an_open_ditch_is_not_about_to_charge():
    siege = Siege()
    siege.tower(NORTH_EDGE, viking=6)
    assert "6 aboard" in tags(siege.state) and "6 about to charge" not in tags(siege.state)


def test_a_bolt_is_one_line_of_the_log_and_has_its_own_dead_in_the_story():
    siege, mode = Siege(), mode_for("works")
    gun = siege.engine(DEFENDER, "scorpion", ROOF)
    siege.attackers(NORTH_EDGE, viking=2)
    game = siege.begin("defender_engines")
    play(game, Strike((Aim(gun, Target("men", NORTH_EDGE)),)), 6, 6, 6)
    before, shot = next(it for it in pairwise(game.history) if it[1].action)
    told = mode.narrate(shot.events, before.state, shot.state)
    assert sum("of strength" in it.text for it in told if isinstance(it, Line)) == 1
    assert "The Vikings lost 2 to bolts." in epilogue_for(game, mode).story()
