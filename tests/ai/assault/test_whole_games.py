"""Every commander gives legal orders, with a reason, on any castle and under odd rules."""

import pytest

from game import computer_player, load_game, new_game
from game.ai.assault.commander import Commander
from game.ai.assault.search.doctrines import ATTACKS, DEFENCES
from game.ai.assault.warlord import Warlord
from game.core.dice import Dice
from game.core.game import Game
from game.library.games import load_opening
from game.library.scripts import all_scripts
from game.rules.assault.book import BOOK
from tests.ai.assault.hasty import HASTY
from tests.library.samples import written
from tests.workshop.castles import SHAPES, small_armies

NONE = "{men: 0}"
ODD_RULES = [
    "ladders: {pool: 0}\noptions: {relief: no}\nvictory: {last_turn: 12}",
    "ladders: {per_side: 0, party: 1}\nmorale: []\nmoat: {filled_at: 1000, group: 1}",
    "ladders: {party: 10}\nrocks: {rock_reach: 3, ladder_kills_up_to: []}",
    "ram: {least_crew: 99, most_crew: 99}\nrelief: {after_turns: 1}\noptions: {mantlets: yes}",
    "ram: {least_crew: 1, most_crew: 1, gate: 1, keep: 1}\nmoat: {filled_at: 1}",
    f"forces:\n attacker:\n  huscarl: {NONE}\n  viking: {NONE}\n  archer: {NONE}",
    f"forces:\n defender:\n  spearman: {NONE}\n  militia: {NONE}\n  archer: {NONE}",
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


def commanders():
    scripts = [it for it in all_scripts()[0].values() if it.ruleset == "assault"]
    attacks = [*ATTACKS, *(it.attacker for it in scripts if it.attacker)]
    defences = [*DEFENCES, *(it.defender for it in scripts if it.defender)]
    return [Commander(n, attacks[n % len(attacks)], it) for n, it in enumerate(defences)]


@pytest.mark.slow
@pytest.mark.parametrize(("scenario", "every"), [("assault", 1), ("motte", 3), ("fortress", 7)])
def test_doctrines_cope_with_the_shipped_castles(scenario, every):
    opening = load_opening(scenario)
    for commander in commanders()[::every]:
        play_out(opening.begin(commander.seed), commander)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_doctrines_and_the_warlord_cope_with_castles_of_any_shape(shape):
    state = BOOK.begin(small_armies(), SHAPES[shape])
    for commander in commanders()[len(shape) % 4 :: 4]:
        play_out(Game.begin(BOOK.ruleset, state.copy(), Dice.seeded(commander.seed)), commander)
    game, warlord = Game.begin(BOOK.ruleset, state, Dice.seeded(1)), Warlord(1, HASTY)
    while game.result is None and game.turn < 3:
        game.apply(warlord.choose(game.view()))
    assert game.state.faults() == []


@pytest.mark.slow
@pytest.mark.parametrize("rules", ODD_RULES)
def test_the_veteran_copes_with_odd_house_rules(rules, tmp_path):
    opening = load_opening("assault", rules=written(tmp_path / "odd.yaml", rules))
    for seed in range(2):
        play_out(opening.begin(seed), Commander(seed))


@pytest.mark.slow
def test_the_veteran_takes_over_whatever_mess_he_is_left():
    opening = load_opening("assault")
    for seed in range(3):
        game, random = opening.begin(seed), computer_player("random", seed)
        while game.result is None and game.actions < 30 + 25 * seed:
            game.apply(random.choose(game.view()))
        play_out(game, Commander(seed))


@pytest.mark.slow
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
