"""No scene has text that is cut off or that overlaps, at any size of window or of interface."""

import pytest

from game.client.screens.play.curtain import Curtain
from game.client.settings import UI_SCALES, Settings
from game.library import saved_games
from game.library.scenarios import all_scenarios
from tests.client.fights import played


def tour(driver):
    """Visits every scene, and yields a name for each."""

    def visit(*labels):
        for label in labels:
            driver.click(label)
            yield label

    middle = played(turns=5)
    saved_games.AutosaveFile(middle).save(middle)
    played().save(saved_games.named_save_path("Πολιορκία: a very long name, " * 4))
    saved_games.named_save_path("Cut off").write_text('{"escalade_save": 1, "ga')
    driver.app.begin()
    yield "Main menu"
    yield from visit("Settings", "Mouse and keys")
    driver.app.home()
    for label in ("New game", "Learn to play", "Rules"):
        yield from visit(label)
        driver.app.home()
    yield from visit("Load", "Delete")
    driver.app.play(middle)
    driver.settle()
    yield "Play"
    yield from visit("Menu", "Save as…", "Cancel", "Resign")
    driver.app.push(Curtain(driver.app, "Garrison", "defender"))
    yield "Curtain"
    driver.app.play(played())
    driver.settle()
    yield "Result"
    yield from visit("Replay", "Keys", "Close", "Next turn", "Take over")
    driver.app.guarded(lambda: 1 / 0)
    yield "Error"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "ui_scale"),
    [((1280, 720), 1), ((1920, 1080), 1), ((3840, 2160), 1), ((1280, 720), max(UI_SCALES))],
)
def test_no_text_is_cut_off_or_overlaps(window, size, ui_scale):
    driver = window(size=size, settings=Settings(ui_scale=ui_scale))
    faults = [(scene, fault) for scene in tour(driver) for fault in driver.text_faults()]
    assert faults == []


FIRST_SCENARIOS = {it.ruleset: it.name for it in reversed(all_scenarios())}


@pytest.mark.slow
@pytest.mark.parametrize("scenario", FIRST_SCENARIOS.values())
def test_each_ruleset_has_its_end_screen_its_replay_and_its_picture(window, scenario):
    driver = window(played(scenario), settings=Settings(ui_scale=max(UI_SCALES)))
    assert driver.text_faults() == []
    driver.click("Losses and luck")
    assert driver.shows("Losses by")
    assert driver.text_faults() == []
    played(scenario, turns=2).save(saved_games.named_save_path("Unfinished"))
    for label in ("Main menu", "Load", "Replay"):
        driver.click(label)
    driver.press("end")
    assert driver.text_faults() == []
    driver.click("Take over")
    driver.click("Play on")
    assert (driver.game.turn, driver.game.state.faults()) == (2, [])
