"""A siege's screen says what comes next, and why men died."""

from game import new_game
from game.client.contract.narration import Line
from game.client.modes import mode_for
from game.core.sides import ATTACKER, DEFENDER
from game.rules.works.actions import Jump
from tests.assault.positions import NORTH, NORTH_EDGE, play
from tests.client.campaign.test_showing import shown
from tests.client.works.test_siege_window import opened, seated
from tests.works.positions import NORTH_START, WALL, Siege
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
    at = play.mode.stands(driver.game.state).engines[engine][0]
    rest.camera.tile_px = rest.camera.closest_px
    rest.camera.centre_on((at[0], at[1] + 14))
    assert not rest.camera.sees(at)
    driver.click("Shoot, then engines")
    assert driver.game.phase == "attacker_engines" and play.board.camera.sees(at)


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
