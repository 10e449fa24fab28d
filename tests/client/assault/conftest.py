import pytest

from game.core.dice import Dice
from tests.client.assault.hands import MouseHands


@pytest.fixture
def table(window):
    def sit_down(position, phase):
        game = position.begin(phase)
        game.dice = Dice.seeded(1)
        game.notes = {"players": {"attacker": "human", "defender": "human"}}
        return MouseHands(window(game))

    return sit_down
