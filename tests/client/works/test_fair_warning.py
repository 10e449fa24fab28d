"""A siege's screen says what comes next, and why men died."""

import pytest

from game import new_game
from game.client.contract.narration import Line
from game.client.modes import mode_for
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import moving, plunder
from game.rules.works.actions import Jump
from tests.assault.positions import GATE_FOOT, NORTH, NORTH_EDGE, NORTH_FOOT, play
from tests.client.campaign.test_showing import shown
from tests.client.works.test_siege_window import at, opened, seated
from tests.works.positions import NORTH_START, TOWER, WALL, Siege
from tests.works.test_damage import SCRAMBLE, batter, cut_off


def log_of(game):
    return " ".join(it.text for it in shown(mode_for("works"), game, Line))


def test_engines_that_shoot_next_are_announced_and_come_into_view(window):
    siege = Siege()
    engine = siege.engine(ATTACKER, "catapult", NORTH_START)
    siege.attackers(NORTH_EDGE, archer=3, viking=20)
    siege.defender("militia", NORTH[3])
    driver = opened(window, siege, "attacker_moves")
    play, rest = driver.play, driver.play.playback._rest
    spot = play.mode.stands(driver.game.state).engines[engine][0]
    rest.camera.tile_px = rest.camera.closest_px
    rest.camera.centre_on((spot[0], spot[1] + 14))
    assert not rest.camera.sees(spot)
    driver.click("Shoot, then engines")
    assert driver.game.phase == "attacker_engines" and play.board.camera.sees(spot)


def test_a_muster_that_leaves_much_unspent_is_asked_about(window):
    game = seated(new_game("muster", seed=4), DEFENDER)
    game.apply(game.view().proposal())
    driver = window(game)
    driver.click("Clear")
    driver.click("+5")
    driver.click("Muster")
    assert driver.shows("points are unspent") and game.phase == "defender_musters"


def test_the_log_says_why_men_died_with_a_wall_or_in_a_jump():
    siege = Siege(SCRAMBLE)
    siege.attacker("viking", NORTH[0])
    siege.defender("knight", NORTH[1])
    assert log_of(batter(siege, WALL, 20)).count("dies as the north wall comes down") == 2
    siege, men = cut_off()
    play(game := siege.begin("defender_moves"), Jump(men[0], "courtyard"), 3)
    assert "dies in the jump to the courtyard" in log_of(game)


@pytest.mark.parametrize("others", [0, 2])
@pytest.mark.parametrize("effect", ["breach", "collapse"])
def test_advance_all_takes_the_rams_crew_through_a_gap_and_one_undo_brings_all_back(
    window, effect, others
):
    siege = Siege({"ruin.breach_width": 6})
    siege.ruin(WALL, effect)
    men = siege.ram(NORTH_FOOT, viking=4) + siege.attackers(NORTH_FOOT, huscarl=others)
    game = at(siege, "attacker_moves")
    if not others:
        game.state.moved.update(set(game.state.living(ATTACKER)).difference(men))
    driver = window(game)
    driver.press("a")
    assert {game.state.place[man] for man in men} == {"courtyard"}
    assert (game.state.ram, game.state.crew) == (NORTH_FOOT, ())
    driver.press("u")
    assert game.state.crew == men[:4] and game.state.place[men[-1]] == NORTH_FOOT


def test_advance_all_keeps_the_crew_at_a_gate_that_they_can_strike(window):
    siege = Siege()
    siege.ruin("gatehouse", "collapse")
    crew = siege.ram(GATE_FOOT, viking=4)
    driver = window(at(siege, "attacker_moves"))
    assert moving.able(driver.game.state, ATTACKER, crew, "courtyard").men == crew
    driver.press("a")
    assert (driver.game.state.ram, driver.game.state.crew) == (GATE_FOOT, crew)


def test_one_who_waited_hears_that_an_engine_was_damaged():
    siege = Siege()
    tower, _ = siege.tower(NORTH_EDGE, viking=2)
    before = siege.begin("attacker_moves").state
    after = before.copy()
    after.engines.wounds[tower] = 1
    assert list(mode_for("works").news(before, after)) == ["siege tower damaged"]
    assert list(mode_for("works").news(after, after)) == []


def test_the_rubble_of_a_tower_tells_of_the_plunder_in_it():
    siege = Siege()
    siege.ruin(TOWER, "collapse")
    state = siege.begin("attacker_moves").state
    (rubble,) = state.castle.gaps
    told = " ".join(mode_for("works").tooltip(state, state.castle.places[rubble].tiles[0]).lines)
    assert f"Plunder {plunder.untaken(state)[rubble].worth}," in told and "Hard cover" in told


@pytest.mark.slow
def test_the_recap_tells_what_ones_own_engines_did(window):
    driver = window(seated(new_game("engines", seed=7), ATTACKER))
    while not driver.game.state.castle.gaps:
        driver.press("return")
    drawn = [it.text for it in driver.drawn()]
    (fallen,) = driver.game.state.castle.gaps.values()
    assert f"{fallen.name} down" in drawn[drawn.index("While you waited") + 1].lower()
