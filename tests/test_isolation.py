"""The tests leave alone the files of whoever runs them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.library.samples import written

TESTS = Path(__file__).parent

EVERY_WAY_IN = """
import os, subprocess, sys
from pathlib import Path
import pytest
from game.core.folders import user_data, user_settings

ASK = "from game.core.folders import user_data; print(ascii(user_data()))"

def folders():
    asked = subprocess.check_output([sys.executable, "-c", ASK], text=True).strip()
    assert asked == ascii(user_data())
    return [user_data(), user_settings(), Path.home()]

IN_COLLECTION = folders()

@pytest.fixture(scope="session")
def in_a_wide_fixture():
    return folders()

def test_it(in_a_wide_fixture, monkeypatch):
    found = [*IN_COLLECTION, *in_a_wide_fixture, *folders()]
    monkeypatch.undo()
    for folder in (*found, *folders()):
        assert folder.is_relative_to(os.environ["TMPDIR"])
"""


@pytest.mark.slow
@pytest.mark.parametrize("chosen", [False, True], ids=["the usual folder", "ESCALADE_HOME"])
def test_every_folder_that_a_test_can_reach_is_a_temporary_one(tmp_path, chosen):
    test = written(tmp_path / "suite" / "test_it.py", EVERY_WAY_IN)
    shutil.copy(TESTS / "conftest.py", test.parent)
    (temporary := tmp_path.resolve() / "temporary").mkdir()
    variables = {
        "ESCALADE_HOME": str(tmp_path / "player") * chosen,
        "TMPDIR": str(temporary),
        "PYTHONPATH": str(TESTS.parent),
        "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
    }
    command = [sys.executable, "-m", "pytest", "-q"]
    ran = subprocess.run(command, cwd=test.parent, env=os.environ | variables, capture_output=True)
    assert (ran.returncode, b"1 passed" in ran.stdout) == (0, True), ran.stdout
