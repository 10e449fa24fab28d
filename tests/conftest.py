import gc
import os
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pytest
from hypothesis import settings

from tests import sharing  # noqa: F401
from tests.season import shortening  # noqa: F401

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

# Nothing may touch the files of whoever runs the tests. These are set before any test is imported,
# so they hold in collection, in fixtures of every scope and in every process that a test starts.
_scratch = TemporaryDirectory(prefix="escalade-tests-", ignore_cleanup_errors=True)
_HOME = "USERPROFILE" if os.name == "nt" else "HOME"  # Where the game's file browser begins.
# A worker of `pytest -n` is born with the false home.
_real_home = {_HOME: os.environ.setdefault("HOME_OUTSIDE_TESTS", str(Path.home()))}
os.environ |= {_HOME: _scratch.name, "ESCALADE_HOME": str(Path(_scratch.name, "escalade"))}
# A process that a test starts compiles the game and its libraries only if it is the first.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    os.environ["PYTHONPYCACHEPREFIX"] = str(Path(_scratch.name, "bytecode"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


# Tests share thousands of cached positions. Left alone, the collector would spend a quarter of the
# run in walking through them.
gc.set_threshold(50_000, 20, 100)


def pytest_runtest_logfinish():
    gc.collect()
    gc.freeze()


def pytest_unconfigure():
    _scratch.cleanup()


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own looks through all the earlier ones, to number the next."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a player's folder of its own."""
    monkeypatch.setenv("ESCALADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def uv_environment():
    """uv keeps its cache and its settings under the real home."""
    return os.environ | _real_home
