"""Cards, labels and the log say what happened, and where."""

from itertools import pairwise
from math import dist

import pytest

from game.client.contract.narration import Line
from game.client.modes import mode_for
from game.client.modes.works.words import terms_text
from game.core.sides import ATTACKER, DEFENDER
from game.rules.works.actions import Aim, Strike, Target
from tests.assault.positions import GATE_FOOT, NORTH, NORTH_EDGE, NORTH_FOOT, play
from tests.client.works.test_aiming import badges, controls_at, tags
from tests.client.works.test_siege_window import crenel, opened, step
from tests.works.positions import NORTH_START, ROOF, STOCK, TOWER, WALL, Siege

MODE = mode_for("works")


def log_of_a_shot(siege, part, *dice):
    gun = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    game = siege.begin("attacker_engines")
    play(game, Strike((Aim(gun, Target("part", part)),)), *dice)
    before, shot = next(it for it in pairwise(game.history) if it[1].action)
    told = MODE.narrate(shot.events, before.state, shot.state)
    return [it.text for it in told if isinstance(it, Line)]


def test_tar_poured_at_two_walls_lies_at_both():
    siege = Siege()
    men = [*siege.attackers(NORTH_FOOT, viking=1), *siege.attackers(GATE_FOOT, viking=1)]
    siege.state.cards.tarred |= set(men)
    pools = [it.at for it in MODE.pieces(siege.state) if it.picture == "props/tar"]
    assert all(min(dist(MODE.stands(siege.state).at[man], it) for it in pools) < 1 for man in men)


@pytest.mark.slow
def test_a_click_on_the_men_before_a_gate_batters_it(window):
    siege = Siege()
    siege.hold(ATTACKER, "battering_ram")
    man, *_ = siege.attackers(GATE_FOOT, viking=6)
    driver = opened(window, siege, "blows")
    driver.click("Battering ram")
    driver.click_tile(step(driver).tile_of(man))
    assert driver.game.state.cards.played == ("battering_ram",)


@pytest.mark.slow
def test_reinforce_sends_only_the_men_in_a_box(window):
    siege = Siege()
    siege.hold(DEFENDER, "reinforce")
    men = [siege.defender("militia", NORTH[it]) for it in (1, 2, 9)]
    driver = opened(window, siege, "defender_moves")
    driver.click("Reinforce")
    (left, y), (right, _) = crenel(NORTH[0]), crenel(NORTH[3])
    driver.box((left, y - 1), (right, y + 1))
    driver.click_tile(STOCK.castle.places[ROOF].tiles[0])
    assert [driver.game.state.place[it] for it in men] == [ROOF, ROOF, WALL]


@pytest.mark.slow
def test_a_wall_to_brace_is_lit_and_clicked_at_its_foot_too(window):
    siege = Siege()
    siege.hold(DEFENDER, "brace")
    siege.state.damage.points[WALL] = 2
    siege.defender("militia", NORTH[0])
    driver = opened(window, siege, "defender_moves")
    driver.click("Brace")
    below = STOCK.castle.crenels[NORTH[4]].below
    assert below in driver.play.controls.overlay(None).regions[0].tiles
    driver.click_tile(below)
    assert driver.game.state.damage.of(WALL) == 1


def test_a_tower_says_that_it_waits_for_earth_though_another_ramp_is_done():
    siege = Siege()
    siege.tower(NORTH_EDGE, viking=6)
    siege.state.earth |= {NORTH_EDGE: 39, "east_moat_edge": 50}
    assert "tower waits for earth: 39 of 50" in tags(siege.state)
    assert "Ramp" not in [it.name for it in MODE.status(siege.state).tallies]


@pytest.mark.parametrize(("monster", "offered"), [("troll", False), ("giant", True)])
def test_only_those_who_can_strike_men_are_offered_it(monster, offered):
    siege = Siege()
    siege.attackers(NORTH_FOOT, **{monster: 1})
    siege.defender("militia", NORTH[0])
    labels = [it.label for it in controls_at(siege, "blows").commands()]
    assert ("At the men" in labels) == offered


def test_an_arrow_tells_of_ones_own_dead_even_where_the_enemy_loses_more():
    siege = Siege()
    gun = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.state.damage.points[TOWER] = 9
    siege.attackers(NORTH_FOOT, viking=4)
    siege.defenders(ROOF, militia=8)
    controls = controls_at(siege, "attacker_engines")
    controls.aims = {gun: Target("part", TOWER)}
    assert badges(controls)[0].startswith("collapse") and "of your own" in badges(controls)[0]
    assert controls.done().undone is None


def test_a_miss_says_what_was_needed():
    assert log_of_a_shot(Siege(), "keep", 5)[0].endswith("a miss (it needs a 6).")


def test_a_tower_that_falls_on_men_within_and_below_is_told_place_by_place():
    siege = Siege()
    siege.state.damage.points[TOWER] = 9
    siege.defenders(TOWER, militia=1)
    siege.attackers(NORTH_FOOT, viking=1)
    siege.defenders("courtyard", militia=1)
    log = log_of_a_shot(siege, TOWER, 6, 6, 6, 6, 6, 1)
    falls = [it for it in log if it.startswith("Falling stone: 1 hit")]
    assert len(falls) == 3 and any("courtyard" in it for it in falls)


def test_a_list_explains_only_the_traits_that_are_for_sale():
    assert "colossal" in terms_text(STOCK.rules, ATTACKER)
    assert "colossal" not in terms_text(STOCK.rules, DEFENDER)
