"""Whatever a mode can ask for reaches the screen."""

import pygame
import pytest

from game.client.contract.narration import Burst, Lunge, Missile, Shake
from game.client.contract.shapes import Arrow, Badge, Overlay, Piece, Region, Tag, Wash
from game.client.modes.base.mode import Sheet
from game.client.widgets.buttons import Button
from game.core.machine import Done
from tests.client.skirmish import FIELD, SkirmishControls, SkirmishMode


def look(driver):
    return pygame.image.tobytes(driver.screenshot().subsurface(driver.play.board.rect), "RGB")


def test_every_overlay_and_effect_has_a_look_of_its_own(toy, window):
    driver = window(toy())
    board, here, there = driver.play.board, (9.5, 9.5), (20.5, 14.5)
    styles = ("pickable", "selected", "destination", "target", "hovered")
    overlays = [
        *(Overlay([Region(FIELD, style)]) for style in styles),
        *(Overlay(marks={0: mark}) for mark in ("selected", "ready", "dimmed")),
        *(Overlay(arrows=[Arrow(here, there, dashed=dashed)]) for dashed in (True, False)),
        *(
            Overlay(ghosts=[Piece("plan", "figures/viking", here, 30, badges=badges)])
            for badges in ((), (Badge("props/basket", (0, 0.3)),))
        ),
        Overlay(ghosts=[Piece("plan", "figures/house_troop", here)]),
        Overlay(tags=[Tag(here, "3 in 6")]),
        Overlay(),
    ]
    effects = [Missile(here, there), Missile(here, there, "props/rock"), Lunge(0, there)]
    effects += [Burst(here), Burst(here, "bad"), Shake()]
    looks = set()
    for overlay in overlays:
        board.overlay(overlay)
        looks.add(look(driver))
    for effect in effects:
        board.play([effect])
        driver.wait(0.15)
        looks.add(look(driver))
        driver.settle()
    assert len(looks) == len(overlays) + len(effects)


def test_a_wash_colours_its_tiles(toy, window, monkeypatch):
    monkeypatch.setattr(SkirmishMode, "washes", lambda *_: [Wash(FIELD, (0, 0, 255, 220))])
    driver = window(toy())
    red, _, blue, _ = driver.screenshot().get_at(driver.position_of((8, 12)))
    assert blue > 4 * red


@pytest.mark.parametrize("place", ["instead", "below", "panel"])
def test_a_sheet_gives_orders_wherever_it_lies(toy, window, monkeypatch, place):
    def sheet(self, respond):
        return Sheet(Button("Wait", lambda: respond(Done())), place)

    monkeypatch.setattr(SkirmishControls, "sheet", sheet)
    driver = window(toy())
    driver.click("Wait")
    assert driver.game.side == "defender"
    driver.press_button("Wait")
    assert driver.game.turn == 2
    driver.play.board.take_camera().fit()
    assert driver.text_faults() == []
    assert driver.shows("Gate 12/30") == (place != "instead")
