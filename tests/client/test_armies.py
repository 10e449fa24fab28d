"""A player's own armies in the window."""

import os
import threading

import pygame
import pytest

from game import new_game
from game.client.draw import theme
from game.client.screens.workshop.armies import Armies
from game.core.colours import NAMED
from game.library.scenario_file import read_scenario
from game.library.scenarios import find_scenario
from tests.library.samples import written

MAGENTA = (255, 0, 255)
BLOCK = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 2">'
    '<rect width="1" height="2" fill="#f0f"/></svg>'
)
OWN = """\
sides: {attacker: {title: Normans, colour: teal}, defender: {title: Saxons, colour: orange}}
forces: {attacker: {viking: {title: sergeant, figure: block.svg}}}
"""


@pytest.fixture
def rules(tmp_path):
    written(tmp_path / "block.svg", BLOCK)
    yield written(tmp_path / "own.yaml", OWN)
    theme.wear()


def count_of(colour, driver):
    driver.drawn()
    return pygame.mask.from_threshold(driver.app.canvas.surface, colour, (14, 14, 14)).count()


@pytest.mark.slow
def test_a_game_wears_its_own_colours_and_pictures_and_the_next_does_not(window, rules):
    driver = window(new_game("assault", 1, rules=rules))
    assert driver.shows("Normans") and driver.shows("Saxons")
    assert count_of(NAMED["teal"], driver) > 300 > 30 > count_of(NAMED["red"], driver)
    assert count_of(MAGENTA, driver) > 200
    driver.app.play(new_game("assault", 1))
    driver.settle()
    assert count_of(NAMED["red"], driver) > 300 > 30 > count_of(NAMED["teal"], driver)


@pytest.mark.slow
def test_the_workshop_names_the_figures_and_follows_the_files(window, rules):
    stock = find_scenario("assault")
    text = f"title: Mine\nruleset: assault\nmap: '{stock.map}'\nhouse_rules: own.yaml"
    driver = window()
    driver.app.push(Armies(driver.app, read_scenario(written(rules.with_name("it.yaml"), text))))
    driver.settle()
    assert all(map(driver.shows, ("Saxons", "Sergeant", "block.svg", "attacker_knight")))
    assert count_of(MAGENTA, driver) > 200
    assert driver.text_faults() == []
    os.utime(written(rules, OWN.replace("block", "gone")), (1, 1))
    driver.settle()
    assert driver.shows("There is no picture 'gone.svg'")
    assert driver.shows("Sergeant")


def test_the_workshop_leads_to_the_armies_which_wake_to_look_at_the_files(window, monkeypatch):
    driver, woken = window(), threading.Event()
    monkeypatch.setattr("game.client.screens.workshop.watching.POLL_SECONDS", 0.01)
    monkeypatch.setattr(driver.app, "wake", woken.set)
    driver.click("Map workshop")
    driver.click("Armies")
    assert isinstance(driver.scene, Armies) and woken.wait(5)
    driver.click("Back")
