"""Gives a warband order through the mouse and the keys, as a person would."""

from game.client.modes.warband import pieces
from game.core.history import Step
from game.rules.warband import actions as a
from tests.warband.positions import opening


def shown(window, game):
    game.history = [Step(game.state.copy(), tuple(game.stack), (), None, True)]
    game.dice = opening("fulford").begin(1).dice
    return window(game)


def pick(driver, unit):
    if driver.play.controls.unit != unit:
        driver.click_tile(pieces.tile_of(driver.game.state, unit))


def give(driver, action):
    """For anything but an activation, he takes what is filled in."""
    state, before = driver.game.state.copy(), driver.game.actions
    if isinstance(action, a.March | a.Charge | a.Shoot):
        pick(driver, action.unit)
        if isinstance(action, a.Charge) and state.profile(action.unit).range:
            driver.press("c")
        tile = action.to if isinstance(action, a.March) else pieces.tile_of(state, action.target)
        driver.click_tile(tile)
        if driver.game.actions == before and "Click again" in driver.message:
            driver.click_tile(tile)
    elif isinstance(action, a.Rest):
        pick(driver, action.unit)
        driver.press("r")
    elif isinstance(action, a.UsePloy):
        box = state.rules.boxes[action.box]
        driver.click(f"{state.rules.warbands[action.warband].title}: {box.title}")
        if not box.every:
            driver.click_tile(pieces.tile_of(state, action.target))
    else:
        driver.press("return")
        if driver.game.actions == before:  # A question was asked first.
            driver.click(driver.play.controls.done().label, -1)
    assert driver.game.actions > before, (action, driver.message)
