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


def test_no_line_begins_with_the_colon_that_follows_a_die():
    pygame.font.init()
    font, text = lettering.font("text", 17), "It shoots {}: a miss."
    just_the_die = lettering.extent("It shoots {}", font, dice=(4,))[0]
    second_line = lettering.extent("{}: a miss.", font, dice=(4,))[0]
    assert lettering.extent(text, font, just_the_die + 1, (4,))[0] == second_line
