"""The board view, the log, sound and the fit of text."""

import wave

import pygame
import pytest

from game.client.board.shadows import Shadows
from game.client.board.view import BoardView
from game.client.contract.narration import Line
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.settings import Settings
from game.client.shell.audio import Audio
from tests.client.skirmish import SkirmishMode


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(toy, window):
    driver = window(toy())
    driver.draws = True
    driver.press("home")
    camera, pointer = driver.play.board.camera, driver.position_of((20, 14))
    assert driver.play.board.rect.contains(camera.board_rect)
    driver.wheel(3, pointer)
    assert camera.tile_px > 1.8 * camera.fitted_px
    assert driver.position_of((20, 14)) == pytest.approx(pointer, abs=1)
    driver.drag(pointer, (pointer[0] + 90, pointer[1] - 40), pygame.BUTTON_RIGHT)
    assert driver.position_of((20, 14)) == pytest.approx((pointer[0] + 90, pointer[1] - 40), abs=1)
    for _ in range(12):
        driver.press("left", pygame.KMOD_LCTRL)
    assert camera.board_rect.left == driver.play.board.rect.left
    driver.press("home")
    assert driver.play.board.rect.contains(camera.board_rect)


def test_drawing_only_the_changes_gives_the_same_picture(toy, window):
    driver = window(toy())
    driver.draws = True
    driver.press("e")
    driver.hover((9, 12))
    driver.wheel(1, driver.position_of((20, 14)))
    assert pixels(driver.app.canvas.surface) == pixels(driver.screenshot())


def test_nothing_is_drawn_while_it_waits(toy, window):
    driver = window(toy())
    driver.draws = True
    driver.wait(0.2)
    driver.app.canvas.surface.fill("magenta")
    driver.wait(0.2)
    assert not driver.scene.busy
    assert pygame.transform.average_color(driver.app.canvas.surface)[:3] == (255, 0, 255)


def test_a_position_is_drawn_with_no_scene_and_no_side_to_act(toy, window):
    window()
    game, pictures = toy(), []
    for _ in range(2):
        canvas, view = Canvas(pygame.Surface((450, 310))), BoardView(SkirmishMode(), game.state)
        view.place(canvas, canvas.surface.get_rect())
        view.draw(canvas)
        pictures.append(canvas.surface)
        game.state.men.pop(0, None)
    camp, elsewhere = (0, 70, 30, 30), (100, 0, 350, 310)
    assert len({pixels(picture.subsurface(camp)) for picture in pictures}) == 2
    assert len({pixels(picture.subsurface(elsewhere)) for picture in pictures}) == 1


def test_a_wall_shades_the_ground_below_and_to_its_right():
    terrain = (("ground",) * 3, ("ground", "wall", "ground"), ("ground",) * 3)
    surface = pygame.Surface((120, 120), depth=32)
    surface.fill("white")
    Shadows(terrain, {"wall": 2}).cast(surface, pygame.Rect(0, 0, 3, 3), 40)
    assert all(surface.get_at(at).r < 200 for at in ((86, 70), (70, 86)))
    assert all(surface.get_at(at).r > 250 for at in ((26, 60), (60, 26), (60, 60), (115, 115)))


def test_a_long_log_draws_what_shows_and_points_to_the_board(toy, window):
    driver = window(toy())
    log = driver.play.log
    log.add(1, [Line(f"Line {n}: {{}}", (4,), tile=(n % 40, 5)) for n in range(2000)])
    driver.scene.refresh()
    assert len(driver.drawn()) < 80
    assert driver.shows("Line 1999")
    driver.move(log.rows[2000].center)
    assert driver.play.board.beacon == (39, 5)
    driver.wheel(5, log.rect.center)
    assert not driver.shows("Line 1999")
    driver.move((5, 5))
    assert driver.play.board.beacon is None
    driver.press("f6")
    driver.press("home")
    assert driver.shows("Turn 1")


@pytest.mark.slow
@pytest.mark.parametrize(("size", "ui_scale"), [((1920, 1080), 0.75), ((960, 900), 1)])
def test_no_text_is_cut_off_or_overlaps(toy, window, size, ui_scale):
    driver = window(size=size, settings=Settings(ui_scale=ui_scale))
    assert driver.text_faults() == []
    labels = (
        "New game, Begin, Everyone, Menu, Mouse and keys, Close, Resign, Resign, Main menu, Load"
    )
    for label in labels.split(", "):
        driver.click(label)
        assert driver.text_faults() == [], label


def test_the_layout_follows_the_window(toy, window):
    driver = window(toy())
    driver.resize((1600, 900))
    assert driver.button("Shoot").rect.right == 1600 - driver.app.canvas.px(12)
    driver.click_tile((1, 8))
    assert driver.play.controls.picked == [0]


def luminance(colour):
    parts = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2] + 0.05


def test_text_has_contrast():
    pairs = [
        (ink, ground) for ink in theme.ON_WOOD.values() for ground in (theme.WOOD, theme.BUTTON)
    ]
    pairs += [(theme.PARCHMENT_SHADE, ink) for ink in theme.ON_PARCHMENT.values()]
    pairs += [(theme.CREAM, fill) for fill in theme.SIDE_FILL.values()] + [(theme.GOLD, theme.INK)]
    assert [pair for pair in pairs if luminance(pair[0]) / luminance(pair[1]) < 4.5] == []


@pytest.fixture
def horn(monkeypatch, tmp_path):
    (tmp_path / "sounds").mkdir()
    with wave.open(str(tmp_path / "sounds" / "horn.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(160_000))
    monkeypatch.setattr("game.client.shell.audio.ASSETS", tmp_path)


def test_sound_obeys_the_settings(horn):
    audio = Audio()
    audio.play("horn", Settings(volume=0.25))
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
    pygame.mixer.stop()
    audio.play("horn", Settings(mute=True))
    assert not pygame.mixer.get_busy()


def test_no_sound_device_gives_silence(horn, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    Audio().play("horn", Settings())
    assert pygame.mixer.get_init() is None
