import json

import pytest

from game import BadFile, computer_player, load_game
from game.core.folders import MAPS
from game.core.machine import Done, Resign
from game.library.games import begin_game, load_opening
from game.library.marching_on import march_on
from game.library.scenarios import find_scenario, scenarios_folder
from game.rules.road import battles
from game.rules.warband import victory
from game.rules.warband.actions import StandingAnswer
from tests.library.samples import written
from tests.road.campaigns import after, army_of, campaign, decide, to_the_first_turn
from tests.warband.positions import opening

RESULTS = ("defender_major", "defender_minor", "draw", "attacker_minor", "attacker_major")
ROADS = [(first,) for first in RESULTS[:2]]
ROADS += [(first, second) for first in RESULTS[2:] for second in RESULTS]
"""Every way to the last battle."""


def names(battle, side):
    return [it.name for it in battle.rules.warbands if it.side == side]


@pytest.mark.parametrize("road", ROADS, ids="-".join)
def test_every_road_leads_to_hastings_and_each_result_there_to_one_verdict(road):
    game, north = after(*road), "attacker" if road[1:] and "attacker" in road[1] else "defender"
    assert (game.state.place, game.state.north, game.result) == ("hastings", north, None)
    battle = to_the_first_turn(game)
    duke = "defender" if north == "attacker" else "attacker"
    assert names(battle, duke) == ["william", "odo"]
    assert names(battle, north) == (
        ["harald", "tostig"] if north == "attacker" else ["harold", "gyrth"]
    )
    assert all(unit.spots for unit in battle.units)
    assert victory.hill_points(battle, "attacker") == 0 < victory.hill_points(battle, "defender")
    for last in RESULTS:
        ended = decide(game.copy(), last)
        winner = None if last == "draw" else last.partition("_")[0]
        crown = {None: "no_crown", north: f"{north}s_crown"}.get(winner)
        reason = crown or ("dukes_crown" if winner == "attacker" else "dukes_revenge")
        level = winner and ("major" if winner == north else "minor")
        result = ended.result
        assert (result.winner, result.level, result.reason) == (winner, level, reason)
        assert (len(ended.state.fought), ended.state.faults()) == (len(road) + 1, [])


@pytest.mark.parametrize(
    ("road", "fatigue", "whole"),
    [
        (("defender_major",), 0, True),
        (("defender_minor",), 1, True),
        (("draw", "defender_minor"), 1, False),
        (("attacker_major", "draw"), 1, False),
    ],
)
def test_harold_comes_fresh_or_tired_or_short_of_men(road, fatigue, whole):
    game = after(*road)
    game.apply(Done())
    game.apply(Done())
    game.apply(Done())  # The duke musters.
    assert game.phase == ("defender_musters" if whole else "defender_deploys")
    battle = game.state.battle
    assert {it.fatigue for it in battle.units if it.side == "defender"} == {fatigue}
    full = opening("hastings" if whole else "stamford-bridge").state.strength("defender")
    assert battle.strength("defender") == (
        full if whole else full - 9 + 12
    )  # Twelve fyrdmen join him.


@pytest.mark.parametrize(
    ("result", "men"), [("draw", 64), ("attacker_minor", 64), ("attacker_major", 71)]
)
def test_half_of_the_fallen_are_lost_and_only_a_major_victory_brings_recruits(result, men):
    game = after(result)
    assert (game.state.fought[0].dead[0], opening("fulford").state.strength("attacker")) == (23, 75)
    battle = to_the_first_turn(game)
    assert (game.state.place, battle.rules.ground.hill) == ("bridge", "Battle Flat")
    assert battle.strength("attacker") == men


def test_an_injury_tires_a_warlord_for_one_battle_and_costs_him_a_die_in_all():
    game = decide(campaign(), "attacker_minor", fallen=["tostig"])
    battle = to_the_first_turn(game)
    assert [battle.units[battle.warlord(it)].fatigue for it in (0, 1)] == [0, 1]
    assert [it.dice_lost for it in battle.setup.veterans] == [0, 1]
    battle = to_the_first_turn(decide(game, "attacker_minor"))
    assert [(it.fatigue, it.dice_lost) for it in battle.setup.veterans] == [(0, 0), (0, 1)]


def test_a_king_who_fell_at_the_bridge_is_injured_as_well_as_weary():
    battle = to_the_first_turn(decide(after("draw"), "defender_minor", fallen=["harold"]))
    assert [battle.units[battle.warlord(it)].fatigue for it in (2, 3)] == [2, 1]


def test_a_major_victory_at_the_bridge_brings_the_king_recruits():
    minor, major = (after("draw", f"defender_{it}").state.army for it in ("minor", "major"))
    gained = sum(men for it in major for _, men in it.units) - sum(
        men for it in minor for _, men in it.units
    )
    assert gained == 7  # Harold has no levy to take his three, and Gyrth's has room for one.


def test_the_north_joins_its_conquerors_who_put_their_mail_on_again():
    game = after("draw", "attacker_minor")
    survivors = sum(it.men for count in battles.roll_call(game.state) for it in count.remnants)
    northmen = [men for it in ("harald", "tostig") for _, men in game.state.rules.road.joiners[it]]
    assert game.state.battle.setup.profiles["hirdmen"].armour == 4
    battle = to_the_first_turn(game)
    assert battle.strength("attacker") == 2 + survivors + sum(northmen)
    assert battle.setup.profiles["hirdmen"].armour == 5
    assert [battle.setup.forward(it) for it in ("attacker", "defender")] == [1, -1]
    assert {(it.side, it.fatigue) for it in battle.units} == {("attacker", 0), ("defender", 1)}


def test_to_resign_gives_up_the_battle_in_hand_or_on_the_road_the_campaign():
    game = campaign()
    to_the_first_turn(game)
    game.apply(Resign())
    assert (game.result, game.state.place, game.side) == (None, "bridge", "attacker")
    game.apply(Resign())
    assert (game.result.winner, game.result.reason) == ("defender", "resigned")


@pytest.mark.parametrize(("side", "level"), [("attacker", "major"), ("defender", "minor")])
def test_to_resign_before_the_last_battle_is_no_better_than_to_lose_it(side, level):
    game = after("defender_minor")
    while game.side != side:
        game.apply(Done())
    game.apply(Resign())
    assert (game.result.reason, game.result.level) == ("resigned", level)


@pytest.mark.slow
def test_one_save_holds_the_whole_campaign(tmp_path):
    game = after("attacker_major", "attacker_minor")
    game.save(tmp_path / "1066.json")
    loaded = load_game(tmp_path / "1066.json")
    assert loaded.state == game.state
    result = json.loads(json.dumps(decide(loaded, "attacker_minor").result.to_json()))
    assert (result["reason"], result["north"], result["turn"]) == ("attackers_crown", "attacker", 3)


@pytest.mark.parametrize(("points", "place"), [(20, "bridge"), (0, "hastings")])
def test_a_single_game_of_fulford_marches_on_into_the_campaign(points, place):
    game = opening("fulford").begin(1)
    game.state.slaughter["attacker"] = 60 * points
    while not game.result:
        game.apply(Done())
    road = march_on(game)
    assert (road.notes["scenario"], road.phase, road.state.place) == (
        "1066",
        "attacker_halts",
        place,
    )
    vikings = army_of(to_the_first_turn(road), "attacker")
    assert (vikings == army_of(game.state, "attacker")) == (place == "bridge")


def test_a_players_own_chain_of_battles_goes_on_to_his_next(tmp_path):
    stock = find_scenario("stamford-bridge").path.read_text("utf-8")
    written(ours := scenarios_folder() / "ours.yaml", stock.replace("../../maps", MAPS.as_posix()))
    house = written(tmp_path / "house.yaml", "aftermath: {scenario: ours}")
    game = begin_game("fulford", 1, map=MAPS / "fulford.tmx", rules=house)
    game.state.slaughter["attacker"] = 60 * 20
    while not game.result:
        game.apply(Done())
    following = march_on(game)
    assert (following.notes["scenario"], following.ruleset.name) == (ours.stem, "warband")
    assert army_of(following.state, "attacker") == army_of(game.state, "attacker")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ("road: {last_battle: assault}", "must be 'warband'"),
        ("road: {last_battle: fulford}", "lacks its warbands"),
        ("road: {joiners: {herald: [[bondi, 4]]}}", "no warband 'herald'"),
        ("road: {joiners: {harald: [[bard, 1]]}}", "no ordinary troop 'bard'"),
    ],
)
def test_a_road_that_could_not_be_played_to_its_end_is_refused_at_the_outset(rules, why, tmp_path):
    (house := tmp_path / "house.yaml").write_text(rules)
    with pytest.raises(BadFile, match=why):
        load_opening("1066", rules=house)


@pytest.mark.parametrize("who", ["recruit", "veteran", "warlord"])
def test_computer_players_reform_and_march(who):
    game, player = after("draw"), computer_player(who, 1)
    came = game.state.army
    while game.phase == "attacker_halts":
        game.apply(player.choose(game.view()))
    units = [len(it.units) for it in (*came, *game.state.army)]
    assert (sum(units[2:]) < sum(units[:2])) == (who != "recruit")


def test_a_players_standing_answers_hold_in_the_next_battle():
    to_the_first_turn(game := campaign())
    game.apply(StandingAnswer("charged", "ready"))
    standing = to_the_first_turn(decide(game, "draw")).standing
    assert (standing["defender"]["charged"], standing["attacker"]["charged"]) == ("ready", "ask")
