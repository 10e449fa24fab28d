"""Every shipped asset loads through pygame and has something in it."""

import wave
from array import array
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from tools.sounds.__main__ import synthesise
from tools.sounds.recipes import RECIPES
from tools.sounds.samples import LOUDNESS, loudness

ASSETS = Path(__file__).parents[2] / "assets"
DRAWN_TAGS = {"svg", "defs", "g", "path", "circle", "ellipse", "rect", "line", "polygon"}
DRAWN_TAGS |= {"polyline", "linearGradient", "radialGradient", "stop"}


def each(pattern):
    paths = sorted(ASSETS.glob(pattern))
    assert paths, pattern
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


def samples_of(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 22050)
        return array("h", file.readframes(file.getnframes()))


@each("*/*.svg")
def test_a_drawing_uses_nothing_that_the_loader_drops(path):
    elements = list(ElementTree.parse(path).iter())
    paints = {f"url(#{element.get('id')})" for element in elements}
    for element in elements:
        assert element.tag.partition("}")[2] in DRAWN_TAGS
        assert not {"clip-path", "mask", "filter"} & set(element.attrib)
        for value in element.attrib.values():
            assert "rgba(" not in value
            assert "url(" not in value or value in paints


@each("*/*.svg")
def test_a_drawing_is_not_blank(path):
    image = pygame.image.load_sized_svg(path, (64, 64))
    assert pygame.mask.from_surface(image).count() > 100


def test_the_menu_picture_is_full_size_and_small():
    path = ASSETS / "pictures" / "title.jpg"
    assert pygame.image.load(path).get_size() == (1920, 1080)
    assert path.stat().st_size < 250_000


@each("fonts/*.ttf")
def test_a_font_has_its_letters_and_its_licence(path):
    pygame.font.init()
    family = path.stem.partition("-")[0]
    letters = "Az09þðæ" + ("→≥Ж\N{MINUS SIGN}\N{MULTIPLICATION SIGN}" if family == "text" else "")
    font = pygame.font.Font(path, 15)

    def drawn(letter):
        return pygame.image.tobytes(font.render(letter, True, "white"), "RGBA")

    assert drawn("\N{HIRAGANA LETTER A}") not in map(drawn, letters)  # the missing-letter box
    assert "SIL OPEN FONT LICENSE" in path.with_name(f"{family}-OFL.txt").read_text("utf-8")


def test_sounds_and_recipes_match():
    assert {path.stem for path in ASSETS.glob("sounds/*.wav")} == set(RECIPES)


@each("sounds/*.wav")
def test_a_sound_is_short_level_and_free_of_clicks_at_its_ends(path):
    signal = [sample / 32767 for sample in samples_of(path)]
    assert len(signal) < 3.5 * 22050
    assert loudness(signal) == pytest.approx(LOUDNESS * RECIPES[path.stem][1], rel=0.05)
    assert max(map(abs, signal)) < 0.9
    assert max(map(abs, signal[:2] + signal[-2:])) < 0.01


@pytest.mark.parametrize("name", ["dice", "death", "horn"])
def test_the_synthesiser_makes_the_shipped_sound(name):
    shipped = samples_of(ASSETS / "sounds" / f"{name}.wav")
    # Maths libraries may round the last bit differently.
    assert max(abs(a - b) for a, b in zip(synthesise(name), shipped, strict=True)) <= 1
