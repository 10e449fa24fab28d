"""`tools/check_install.py` goes further: fresh environments, a git URL and the window."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.core.folders import ASSETS

UV = os.environ.get("UV") or shutil.which("uv")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.skipif(UV is None, reason="Building the wheel needs uv.")
def test_the_wheel_plays_outside_the_checkout(tmp_path):
    site = tmp_path.resolve() / "site"
    subprocess.run([UV, "build", "-q", "--wheel", "-o", tmp_path, ASSETS.parent], check=True)
    [wheel] = tmp_path.glob("*.whl")
    install = ["pip", "install", "-q", "--no-deps", "--python", sys.executable, "--target", site]
    subprocess.run([UV, *install, wheel], check=True)

    def installed(*arguments):
        command = [sys.executable, "-m", "game", *arguments, "--json"]
        environment = os.environ | {"PYTHONPATH": str(site)}
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))

    scenarios = installed("scenarios")
    assert all(Path(scenario["map"]).is_relative_to(site) for scenario in scenarios)
    assert installed("simulate", scenarios[0]["name"], "--games", "1")["games"] == 1
    assert files_in(site / "game" / "_data" / "assets") == files_in(ASSETS)
