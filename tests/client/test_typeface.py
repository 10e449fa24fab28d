import pygame
import pytest

from game.client.draw import lettering


def drawn(font, text):
    return pygame.image.tobytes(font.render(text, True, "white"), "RGBA")


@pytest.mark.parametrize("name", ["text", "text-bold", "title"])
def test_greek_and_cyrillic_letters_are_all_told_apart(name):
    pygame.font.init()
    font, letters = lettering.font(name, 17), "ξψζςάἄЖя"
    assert len({drawn(font, letter) for letter in letters + "\U0010fffd"}) == len(letters) + 1
    mixed = f"Siege {letters} 2"
    assert font.render(mixed, True, "white").size == font.size(mixed)
