from dataclasses import replace

import pytest

from game import computer_player
from game.ai.works.commander import SiegeCommander
from game.ai.works.warlord import SiegeWarlord
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER
from game.library.games import load_opening
from game.rules.assault.actions import Shoot
from game.rules.works.actions import Muster, Target
from tests.ai.assault.hasty import HASTY
from tests.assault.positions import GATE_FOOT, NORTH, NORTH_EDGE, NORTH_FOOT, WEST, Position
from tests.works.positions import BREACH, NORTH_START, SECTIONS, TOWER, WALL, Siege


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


@pytest.mark.parametrize(("inside", "kind"), [(0, "wall"), (20, "tower")])
def test_once_his_army_is_in_he_shoots_for_plunder_and_not_for_a_breach(inside, kind):
    siege = Siege(turn=5)
    siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.state.damage.points[WALL] = 3
    siege.attackers("courtyard", viking=inside)
    game = siege.begin("attacker_engines")
    [aim] = computer_player("veteran", 0).choose(game.view()).aims
    assert game.state.castle.parts[aim.at.id].kind == kind


@pytest.mark.parametrize("scenario", ["engines", "muster", "giants"])
def test_the_veteran_has_a_reason_for_each_order_of_a_whole_game(scenario):
    game, veteran = load_opening(scenario).begin(2), SiegeCommander(2)
    while game.result is None:
        advice = veteran.advise(game.view())
        assert advice.reason.endswith(".")
        game.apply(advice.action)


def test_the_warlord_searches_without_seeing_the_enemys_hand():
    game, veteran = load_opening("engines").begin(3), SiegeCommander(3)
    while (game.turn, game.phase) != (3, "attacker_moves"):
        game.apply(veteran.choose(game.view()))
    order = SiegeWarlord(3, HASTY).choose(game.view())
    game.state.cards.hands[DEFENDER] = ("reinforce",) * len(game.state.cards.hands[DEFENDER])
    assert SiegeWarlord(3, HASTY).choose(game.view()) == order
    assert game.view().refusal(order) is None


def test_the_veteran_sends_his_giant_over_the_moat_to_the_gate():
    siege = Siege()
    giant = siege.attacker("giant", "south_moat_edge")
    order = computer_player("veteran", 0).choose(siege.begin("moat").view())
    assert [(it.men, it.to) for it in order.groups] == [((giant,), "foot_of_the_gate")]


def test_the_veteran_spends_a_man_to_keep_a_giant_off_his_keep():
    siege = Siege()
    siege.attacker("giant", "courtyard")
    siege.attackers("courtyard", viking=20)
    siege.state.goods = replace(siege.state.goods, taken=("courtyard",))
    siege.state.damage.points["keep"] = 3
    assert play_step(siege.begin("defender_moves"), "veteran").men_at[DEFENDER]["courtyard"]


def test_the_veteran_batters_a_tower_for_its_plunder_and_stays_in_the_rubble_to_take_it():
    siege = Siege(SECTIONS)
    siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    [aim] = computer_player("veteran", 0).choose(siege.begin("attacker_engines").view()).aims
    assert siege.state.castle.parts[aim.at.id].kind == "tower"
    siege = Siege()
    siege.ruin(TOWER, "collapse")
    siege.attackers(NORTH_FOOT, viking=8)
    assert play_step(siege.begin("attacker_moves"), "veteran").men_at[ATTACKER][
        f"rubble_of_the_{TOWER}"
    ]


@pytest.mark.parametrize(("defenders", "entering"), [(7, 6), (14, 0)])
def test_the_veteran_feeds_no_handful_into_a_crowded_courtyard(defenders, entering):
    siege = Siege()
    siege.ruin(WALL, "breach")
    siege.attackers(NORTH_FOOT, viking=12)
    siege.defenders("courtyard", militia=defenders)
    state = play_step(siege.begin("attacker_moves"), "veteran")
    assert len(state.men_at[ATTACKER]["courtyard"]) == entering


def test_the_veteran_mans_a_fallen_tower_before_the_enemy_is_over_the_moat():
    siege = Siege()
    siege.ruin(TOWER, "collapse")
    siege.attackers(NORTH_EDGE, viking=12)
    siege.defenders("courtyard", militia=8)
    state = play_step(siege.begin("defender_moves"), "veteran")
    assert len(state.men_at[DEFENDER][f"rubble_of_the_{TOWER}"]) > 4


def test_the_veterans_giant_goes_in_by_a_gate_that_is_only_broken():
    siege = Siege()
    siege.ruin("gate", "broken")
    siege.open("gate")
    giant = siege.attacker("giant", GATE_FOOT)
    assert play_step(siege.begin("attacker_moves"), "veteran").place[giant] == "courtyard"


def test_the_veteran_pulls_no_keep_down_on_his_men_in_the_last_turn():
    def aims(last_turn):
        siege = Siege({"victory.last_turn": last_turn})
        siege.attacker("giant", "courtyard")
        siege.attackers("courtyard", viking=20)
        siege.state.damage.points["keep"] = 4
        Position.lose(siege, DEFENDER, 99)
        return computer_player("veteran", 0).choose(siege.begin("blows").view()).aims

    assert [it.at for it in aims(30)] == [Target("part", "keep")]
    assert Target("part", "keep") not in [it.at for it in aims(1)]


@pytest.mark.slow
@pytest.mark.parametrize(("men", "pays"), [(6, False), (28, True)])
def test_the_veteran_buys_stones_or_monsters_only_against_walls_that_are_well_held(men, pays):
    game = load_opening("muster").begin(0)
    game.apply(Done())
    game.apply(Muster((("militia", men),)))
    bought = {SiegeCommander(seed).choose(game.view()).title for seed in range(12)}
    others = {"Siege train", "Out of the sagas"} if pays else {"Storming party"}
    assert bought == {"Siege towers", *others}
