"""The figures: whole in every pose, in any side's colour, and unlike each other when small."""

from itertools import combinations
from typing import get_args

import pygame
import pytest

from game.client.board.sprites import look_of, sprite
from game.client.contract.shapes import Piece, Pose
from game.client.draw import figures, theme
from game.core.colours import NAMED, contrast
from game.core.folders import ASSETS
from game.core.rules_model import FIGURES
from game.library.games import rules_in_force
from tools.figures.__main__ import document
from tools.figures.cast import CAST


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((8, 8))
    theme.wear()
    yield
    theme.wear()


def drawn(figure="knight", angle=90, tile_px=27, **more):
    piece = Piece(0, f"figures/{figure}", (0, 0), **{"side": "attacker"} | more)
    return sprite(look_of(piece, angle), tile_px)


def pixels(image):
    return pygame.image.tobytes(image, "RGBA")


def count_of(colour, image):
    return pygame.mask.from_threshold(image, colour, (12, 12, 12, 255)).count()


def test_the_shipped_figures_are_those_that_the_tool_builds():
    assert sorted(CAST) == FIGURES
    for name in CAST:
        assert (ASSETS / "figures" / f"{name}.svg").read_text("utf-8") == document(name), name


@pytest.mark.slow
def test_every_figure_is_whole_in_every_pose():
    for name in FIGURES:
        for pose in get_args(Pose):
            used = figures.miniature(name, "attacker", pose, 56).get_bounding_rect(100)
            assert pygame.Rect(1, 1, 54, 54).contains(used), (name, pose)
            assert min(used.size) > 9, (name, pose)


@pytest.mark.slow
def test_every_figure_wears_its_sides_colour_even_off_its_base():
    theme.wear((200, 0, 200), NAMED["green"])
    for name in FIGURES:
        man = figures.miniature(name, "attacker", "stand", 168, on_base=False)
        assert count_of((200, 0, 200), man) > 40, name
        assert count_of(NAMED["red"], man) < 5, name


def test_a_man_looks_different_in_each_pose():
    assert len({pixels(drawn(pose=it).image) for it in get_args(Pose)}) == len(get_args(Pose))
    assert drawn(pose="crouch").top > drawn().top + 2
    assert drawn(pose="dead").image.width > drawn(pose="dead").image.height


def test_a_man_stands_upright_and_turns_only_left_or_right():
    right, left = drawn(angle=40).image, drawn(angle=250).image
    assert pixels(drawn(angle=140).image) == pixels(right) != pixels(left)
    assert left.height == right.height


def test_sides_of_one_colour_still_differ_by_their_bases():
    theme.wear(NAMED["red"], NAMED["red"])
    round_, square = (figures.miniature("spy", it, "stand", 112) for it in ("attacker", "defender"))
    corner = figures.FEET[0] + 19, figures.FEET[1] + 10
    assert (round_.get_at(corner).a, square.get_at(corner).a) == (0, 255)


def test_a_melee_factor_shows_on_the_living():
    assert len({pixels(drawn(factor=it).image) for it in (None, -1, 2, 3)}) == 4
    assert pixels(drawn(pose="dead", factor=3).image) == pixels(drawn(pose="dead").image)


@pytest.mark.parametrize("scenario", ["assault", "giants", "fulford", "hastings", "long-siege"])
@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_an_armys_figures_differ_in_grey_at_27_pixels_a_tile(scenario, side):
    def grey(figure):
        ground, (image, left, top) = pygame.Surface((56, 56), depth=32), drawn(figure, side=side)
        ground.fill((128, 128, 128))
        ground.blit(image, (28 + left, 34 + top))
        return pixels(pygame.transform.grayscale(ground))[::4]

    greys = {figure: grey(figure) for _, figure in rules_in_force(scenario).figures_of(side)}
    for one, other in combinations(greys, 2):
        apart = sum(abs(a - b) > 40 for a, b in zip(greys[one], greys[other], strict=True))
        assert apart > 100, (one, other)  # Of some 450 that a man covers.


def test_any_sides_colour_can_be_read_as_text():
    for colour in (*NAMED.values(), (0, 0, 0), (255, 255, 255), (0, 0, 255), (255, 255, 0)):
        theme.wear(colour)
        assert contrast(theme.ON_WOOD["attacker"], theme.BUTTON) >= 4.5
        assert contrast(theme.ON_PARCHMENT["attacker"], theme.PARCHMENT_SHADE) >= 4.5
        assert contrast(theme.CREAM, theme.SIDE_FILL["attacker"]) >= 4.5
