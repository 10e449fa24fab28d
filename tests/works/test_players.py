import pytest

from game import computer_player
from game.ai.works.commander import SiegeCommander
from game.ai.works.warlord import SiegeWarlord
from game.core.sides import ATTACKER, DEFENDER
from game.library.games import load_opening
from game.rules.assault.actions import Shoot
from game.rules.works.actions import Target
from tests.assault.positions import NORTH, NORTH_FOOT, WEST
from tests.works.positions import BREACH, NORTH_START, WALL, Siege


def play_step(game, who):
    player = computer_player(who, 0)
    while not isinstance(order := player.choose(game.view()), Shoot):
        game.apply(order)
    return game.state


@pytest.mark.parametrize("who", ["recruit", "veteran"])
def test_a_breach_is_stormed_or_plugged(who):
    siege = Siege()
    siege.ruin(WALL, "breach")
    siege.attackers(NORTH_FOOT, viking=8)
    assert len(play_step(siege.begin("attacker_moves"), who).men_at[ATTACKER]["courtyard"]) == 6
    siege.defenders("courtyard", spearman=4)
    assert len(play_step(siege.begin("defender_moves"), who).men_at[DEFENDER][BREACH]) == 3


def test_the_veteran_quits_a_wall_that_is_about_to_fall():
    siege = Siege()
    siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.attackers("north_hill", viking=20)
    siege.state.damage.points[WALL] = 8
    for crenel in NORTH[:4]:
        siege.defender("militia", crenel)
    assert play_step(siege.begin("defender_moves"), "veteran").men_at[DEFENDER][WALL] == ()


@pytest.mark.parametrize("who", ["recruit", "veteran"])
def test_engines_keep_at_the_wall_that_is_giving(who):
    siege = Siege()
    siege.engine(ATTACKER, "trebuchet", "south_start_line")
    siege.state.damage.points["south_wall_east"] = 7
    siege.defender("militia", WEST[0])
    order = computer_player(who, 0).choose(siege.begin("attacker_engines").view())
    assert order.aims[0].at == Target("part", "south_wall_east")


@pytest.mark.parametrize("scenario", ["engines", "muster", "giants"])
def test_the_veteran_has_a_reason_for_each_order_of_a_whole_game(scenario):
    game, veteran = load_opening(scenario).begin(2), SiegeCommander(2)
    while game.result is None:
        advice = veteran.advise(game.view())
        assert advice.reason.endswith(".")
        game.apply(advice.action)


def test_the_warlord_searches_without_seeing_the_enemys_hand():
    game, veteran = load_opening("engines").begin(3), SiegeCommander(3)
    while (game.turn, game.phase) != (2, "attacker_engines"):
        game.apply(veteran.choose(game.view()))
    order = SiegeWarlord(3, playouts=3).choose(game.view())
    game.state.cards.hands[DEFENDER] = ("reinforce",) * len(game.state.cards.hands[DEFENDER])
    assert SiegeWarlord(3, playouts=3).choose(game.view()) == order
    assert game.view().refusal(order) is None
