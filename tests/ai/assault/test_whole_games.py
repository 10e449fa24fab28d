"""Every commander gives legal orders, with a reason, on any castle and under odd rules."""

import pytest

from game import computer_player, load_game, new_game
from game.ai.assault.commander import Commander
from game.ai.assault.warlord import ATTACKS, DEFENCES
from game.library.games import load_opening
from game.library.scripts import all_scripts
from tests.library.samples import written

ODD_RULES = [
    "ladders: {pool: 0}\noptions: {relief: no}\nvictory: {last_turn: 12}",
    "ladders: {per_side: 0, party: 1}\nmorale: []\nmoat: {filled_at: 1000, group: 1}",
    "ladders: {party: 10}\nrocks: {rock_reach: 3, ladder_kills_up_to: []}\noptions: {mantlets: yes}",
    "ram: {least_crew: 99, most_crew: 99}\nrelief: {after_turns: 1, arrives_on: 6}",
    "ram: {least_crew: 1, most_crew: 1, gate: 1, keep: 1}\nmoat: {filled_at: 1}",
    "forces:\n  attacker: {berserk: {men: 1}, huscarl: {men: 0}, viking: {men: 0}, archer: {men: 0}}",
    "forces:\n  defender: {knight: {men: 1}, spearman: {men: 0}, militia: {men: 0}, archer: {men: 0}}",
    "forces:\n  defender: {militia: {men: 150}}\nvictory: {last_turn: 5}",
]


def play_out(game, commander):
    while game.result is None:
        advice = commander.advise(game.view())
        assert advice.reason.endswith(".") and ": " in advice.reason
        assert len(advice.reason) < 170 and "\n" not in advice.reason
        game.apply(advice.action)
        assert game.actions < 2000
    assert game.state.faults() == []


@pytest.mark.parametrize("scenario", ["assault", "motte", "fortress"])
def test_every_doctrine_copes_with_every_castle(scenario):
    opening = load_opening(scenario)
    scripts = [it for it in all_scripts()[0].values() if it.ruleset == "assault"]
    attacks = [*ATTACKS, *(it.attacker for it in scripts if it.attacker)]
    defences = [*DEFENCES, *(it.defender for it in scripts if it.defender)]
    for seed, defence in enumerate(defences):
        play_out(opening.begin(seed), Commander(seed, attacks[seed % len(attacks)], defence))


@pytest.mark.parametrize("rules", ODD_RULES)
def test_the_veteran_copes_with_odd_house_rules(rules, tmp_path):
    opening = load_opening("assault", rules=written(tmp_path / "odd.yaml", rules))
    for seed in range(2):
        play_out(opening.begin(seed), Commander(seed))


def test_the_veteran_takes_over_whatever_mess_he_is_left():
    opening = load_opening("assault")
    for seed in range(4):
        game, random = opening.begin(seed), computer_player("random", seed)
        while game.result is None and game.actions < 30 + 25 * seed:
            game.apply(random.choose(game.view()))
        play_out(game, Commander(seed))


def test_a_saved_game_goes_on_as_it_would_have(tmp_path):
    game, veteran = new_game("assault", 5), computer_player("veteran", 5)
    while game.actions < 33:
        game.apply(veteran.choose(game.view()))
    game.save(tmp_path / "fight.json")
    resumed = load_game(tmp_path / "fight.json")
    while game.result is None:
        game.apply(veteran.choose(game.view()))
        resumed.apply(computer_player("veteran", 5).choose(resumed.view()))
    assert (resumed.state, resumed.result) == (game.state, game.result)
