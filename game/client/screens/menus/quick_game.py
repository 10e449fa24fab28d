"""A short assault on a new castle, with nothing to choose first."""

from game.client.shell.app import App
from game.client.shell.dialog import telling_of_bad_files
from game.core.sides import ENEMY, Side
from game.library import players, record
from game.library.games import RECORDED_AS
from game.library.generating import fresh_number, generated_opening
from game.library.players import HUMAN

KINDS = ("motte", "ring-fort", "minster", "castle")
"""Those with small armies and one line of walls to speak of."""


def play_quick_game(app: App, side: Side, opponent: str) -> None:
    number = fresh_number()
    with telling_of_bad_files(app, "No castle could be made"):
        game = generated_opening(number, KINDS[number % len(KINDS)]).begin()
        game.notes[RECORDED_AS] = record.NEW_CASTLE
        players.seat(game, {side: HUMAN, ENEMY[side]: opponent})
        app.play(game)
