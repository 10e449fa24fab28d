from contextlib import ExitStack

import pytest

from game.client.screens.play.autosave import Autosave
from tests.client import skirmish
from tests.client.driver import Driver


@pytest.fixture(autouse=True)
def few_autosaves(request, monkeypatch):
    """Unless a test is marked `autosaves`, a game is written only when it ends or is left."""
    save = Autosave.save

    def put_off(autosave, game):
        if game.result:
            save(autosave, game)
        else:
            autosave._unsaved = game.copy()

    if not request.node.get_closest_marker("autosaves"):
        monkeypatch.setattr(Autosave, "save", put_off)


@pytest.fixture
def window():
    """Opens a window: `window(game)`, or `window()` for the main menu."""
    with ExitStack() as stack:
        yield lambda *args, **kwargs: stack.enter_context(Driver(*args, **kwargs))


@pytest.fixture
def toy(monkeypatch, tmp_path):
    """Makes skirmishes, with that ruleset the only one installed."""
    skirmish.install(monkeypatch, tmp_path)
    return skirmish.skirmish
