from typing import NamedTuple

import pytest

from game.cli.main import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def escalade(capsys):
    def escalade(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            code = leaving.code
        return Ran(code, *capsys.readouterr())

    return escalade


@pytest.fixture
def opened(monkeypatch):
    """What the window was opened on. No window opens."""
    games = []
    monkeypatch.setattr("game.client.launch.run", lambda game, *_: not games.append(game))
    return games
