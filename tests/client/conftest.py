from contextlib import ExitStack

import pytest

from tests.client import skirmish
from tests.client.driver import Driver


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
