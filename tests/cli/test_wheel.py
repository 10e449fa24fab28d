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
CHECKOUT = ASSETS.parent

pytestmark = [pytest.mark.slow, pytest.mark.skipif(UV is None, reason="Building needs uv.")]


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def site(tmp_path):
    return tmp_path.resolve() / "site"


@pytest.fixture
def install(site, uv_environment):
    command = [UV, "pip", "install", "-q", "--no-deps", "--python", sys.executable, "-t", site]
    return lambda *source: subprocess.run([*command, *source], check=True, env=uv_environment)


def test_a_checkout_is_found_whatever_its_folder_is_called(tmp_path, site, install):
    checkout = tmp_path.resolve() / "José Ástor Иванов"
    for name in ("game/__init__.py", "tools/build_hook.py", "pyproject.toml", "README.md"):
        if (CHECKOUT / name).exists():
            (checkout / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, checkout / name)
    install("--editable", checkout)
    script = "import importlib.util, site, sys; site.addsitedir(sys.argv[1])"
    script += "; print(ascii(importlib.util.find_spec('game').origin))"
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", script, site]
    # On Linux and macOS, this locale stands in for Windows' code page.
    found = subprocess.check_output(command, env=os.environ | {"LC_ALL": "C"}, text=True)
    assert found.strip() == ascii(str(checkout / "game" / "__init__.py"))


def test_the_wheel_plays_outside_the_checkout(tmp_path, site, install, uv_environment):
    build = [UV, "build", "-q", "--wheel", "-o", tmp_path, CHECKOUT]
    subprocess.run(build, check=True, env=uv_environment)
    install(*tmp_path.glob("*.whl"))

    def installed(*arguments):
        command = [sys.executable, "-m", "game", *arguments, "--json"]
        environment = os.environ | {"PYTHONPATH": str(site)}
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment))

    scenarios = installed("scenarios")
    assert all(Path(scenario["map"]).is_relative_to(site) for scenario in scenarios)
    assert installed("simulate", scenarios[0]["name"], "--games", "1")["games"] == 1
    assert files_in(site / "game" / "_data" / "assets") == files_in(ASSETS)
