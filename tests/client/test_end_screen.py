"""The end screen, and the assault's luck and story."""

from fractions import Fraction

import pytest

from game import load_game, new_game
from game.client.modes import mode_for
from game.client.modes.base.epilogue import Epilogue, Sequel, Tab, epilogue_for
from game.client.widgets.labels import Label
from game.core.history import events_of
from game.core.machine import Resign
from game.core.sides import ENEMY, SIDES
from tests.client.fights import played


def epilogue_of(game):
    return epilogue_for(game, mode_for(game.ruleset.name))


@pytest.mark.parametrize("side", SIDES)
def test_kills_and_losses_agree_with_the_men_left(side):
    game = played()
    epilogue = epilogue_of(game)
    lost = game.history[0].state.strength(side) - game.state.strength(side)
    assert sum(epilogue.losses()[side]) == lost > 0
    assert sum(it.got for it in epilogue.luck() if it.kills and it.side == ENEMY[side]) == lost


def test_expected_kills_are_those_of_the_rule_book():
    game = played()
    rules, shots = game.state.rules.shooting, events_of(game.history)
    hit, unsaved = Fraction(7 - rules.hits_on, 6), Fraction(6 - rules.saves_up_to, 6)
    wanted = sum(hit * (unsaved if it.cover else 1) for it in shots if it.event == "shot")
    assert sum(it.expected for it in epilogue_of(game).luck() if it.kind == "Arrows") == wanted > 0


def test_it_shows_the_losses_the_luck_and_the_story(window):
    game = played()
    driver = window(game)
    left = game.state.strength("attacker")
    assert driver.shows("the first ladder") and not driver.shows("All kills")
    driver.click("Losses and luck")
    for words in (f"Vikings: {90 - left} lost, {left} left", "All kills"):
        assert driver.shows(words)
    driver.click("Replay")
    driver.press("escape")
    assert driver.shows("Losses by turn")


def test_a_saved_game_is_fought_again_under_its_own_rules_with_sides_swapped(window, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("ram: {gate: 41}")
    game = new_game("assault", 1, rules=house)
    game.notes["players"] = {"attacker": "recruit", "defender": "human"}
    game.apply(Resign())
    game.save(tmp_path / "lost.json")
    house.unlink()
    driver = window(load_game(tmp_path / "lost.json"))
    assert driver.text_faults() == []
    driver.press_button("Swap sides")
    again = driver.game
    assert (again.result, again.state.rules.ram.gate) == (None, 41)
    assert again.notes["players"] == {"attacker": "human", "defender": "recruit"}
    assert again.notes["seed"] != 1


def test_a_ruleset_adds_a_page_and_a_sequel(toy, window, monkeypatch):
    sequel = toy(attackers=2)
    del sequel.notes["players"]
    monkeypatch.setattr(Epilogue, "pages", lambda _: [Tab("Aftermath", lambda: Label("Crows."))])
    monkeypatch.setattr(Epilogue, "sequels", lambda _: [Sequel("March on", lambda: sequel)])
    game = toy(defender="sentry")
    game.apply(Resign())
    driver = window(game)
    driver.click("Aftermath")
    assert driver.shows("Crows.")
    driver.click("March on")
    assert driver.game is sequel
    assert sequel.notes["players"]["defender"] == "sentry"
