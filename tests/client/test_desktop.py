"""The window on other computers: small desktops, scaled screens, trackpads and the terminal."""

import os
import signal
import subprocess
import sys

import pygame
import pytest

from tests.client.assault.hands import assault


@pytest.mark.parametrize(
    ("usable", "title_bar"),
    [
        ((0, 0, 1366, 720), 31),
        ((0, 0, 1920, 1008), 45),  # 1080p at 150%.
        ((0, 0, 3840, 2064), 62),
        ((70, 25, 1370, 875), 28),  # A menu bar, and a dock at the left.
        ((0, 0, 1024, 560), 31),
    ],
)
@pytest.mark.parametrize("remembered", [None, [5000, 3000]])
def test_the_window_and_its_title_bar_fit_the_usable_desktop(
    window, monkeypatch, home, usable, title_bar, remembered
):
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", ",".join(map(str, usable)))
    if remembered:
        home.mkdir()
        (home / "settings.json").write_text(f'{{"format": 1, "window_size": {remembered}}}')
    driver = window(size=None)
    (left, top), (width, height) = driver.app.window.position, driver.app.window.size
    assert pygame.Rect(usable).contains(left, top - title_bar, width, height + title_bar)
    assert height > 0.75 * usable[3] and driver.text_faults() == []


@pytest.mark.parametrize(
    ("hint", "value"),
    [
        ("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2"),
        ("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1"),
        ("SDL_IME_SHOW_UI", "1"),
    ],
)
def test_sdl_has_its_hints_before_it_starts(window, monkeypatch, hint, value):
    monkeypatch.delenv(hint, raising=False)
    seen, init = [], pygame.display.init
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.append(os.getenv(hint)), init()))
    window()
    assert seen[0] == value


class RetinaWindow(pygame.Window):
    """As SDL's on a Mac: its size is in points, and its surface has two pixels to each if asked."""

    def __init__(self, *args, allow_high_dpi=False, **options):
        super().__init__(*args, **options)
        self.picture = pygame.Surface([side * (1 + allow_high_dpi) for side in self.size], depth=32)
        super().get_surface()

    def get_surface(self):
        return self.picture


def test_a_retina_screen_is_drawn_in_pixels_and_pointed_at_in_points(window, monkeypatch):
    monkeypatch.setattr(pygame, "Window", RetinaWindow)
    driver = window(assault(3))
    assert driver.screenshot().size == (2560, 1440) and driver.text_faults() == []
    driver.move([length // 2 for length in driver.position_of((7, 9))])
    assert driver.play.board.hover == (7, 9)
    at = [length // 2 for length in driver.button("Menu").rect.center]
    driver.drag(at, at)
    assert driver.shows("Back to the game")


@pytest.fixture
def zoomed(window):
    driver = window(assault(3))
    driver.wheel(3, driver.play.board.rect.center)
    driver.camera = driver.play.board.camera
    return driver


@pytest.fixture
def mac(zoomed, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        yield zoomed


def scroll(driver, right, up, times=1):
    for _ in range(times):
        driver.post(pygame.MOUSEWHEEL, x=int(right), y=int(up), precise_x=right, precise_y=up)
    driver.settle()


def test_two_fingers_move_the_view_on_a_mac(mac):
    (x, y), tile_px = mac.camera.origin, mac.camera.tile_px
    scroll(mac, 0.4, 0.7, times=3)
    assert mac.camera.origin[0] < x and mac.camera.origin[1] > y
    y = mac.camera.origin[1]
    scroll(mac, 0.0, 2.0)  # A swipe's distance may happen to be whole.
    assert mac.camera.origin[1] > y and mac.camera.tile_px == tile_px


def test_two_fingers_with_cmd_zoom_gently(mac):
    tile_px = mac.camera.tile_px
    mac.post(pygame.KEYDOWN, key=pygame.K_LGUI, mod=pygame.KMOD_LGUI)
    scroll(mac, 0.1, 1.1, times=6)
    assert 1.2 * tile_px < mac.camera.tile_px < 1.5 * tile_px < mac.camera.closest_px


def test_a_macs_wheel_zooms_a_step_a_notch(mac):
    tile_px = mac.camera.tile_px
    scroll(mac, 0.0, 5.0)
    assert mac.camera.tile_px == round(1.25 * tile_px)


def test_cmd_and_arrows_move_the_view_on_a_mac_and_the_list_of_keys_says_so(mac):
    y = mac.camera.origin[1]
    mac.press("down", pygame.KMOD_LGUI)
    assert mac.camera.origin[1] < y and not mac.play.board.has_cursor
    mac.press("escape")
    mac.click("Mouse and keys")
    assert mac.shows("Cmd+arrows") and mac.shows("Option+Return")
    assert not mac.shows("Ctrl+") and not mac.shows("F11") and mac.text_faults() == []


def test_elsewhere_a_fine_wheel_zooms_in_proportion_and_sideways_pans(zoomed):
    x, tile_px = zoomed.camera.origin[0], zoomed.camera.tile_px
    scroll(zoomed, 1.0, 0.0)
    assert zoomed.camera.origin[0] < x and zoomed.camera.tile_px == tile_px
    scroll(zoomed, 0.0, 0.125, times=8)
    assert zoomed.camera.tile_px == pytest.approx(1.25 * tile_px, abs=3)


@pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process on Windows.")
def test_ctrl_c_stops_a_window_that_is_waiting():
    code = (
        "import signal, sys, pygame, game.cli.main\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "wait = pygame.event.wait\n"
        "pygame.event.wait = lambda *it: (print('waiting', flush=True), wait(*it))[1]\n"
        "sys.exit(game.cli.main.main([]))"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE) as game:
        try:
            game.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(0.3)
            game.send_signal(signal.SIGINT)
            assert game.wait(20) == 130
        finally:
            game.kill()
