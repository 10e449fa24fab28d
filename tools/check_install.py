"""Installs the game from a wheel and from a git URL, and plays it outside the checkout.

Run it with `uv run python -m tools.check_install`. The git URL installs the last commit. The
wheel is tried with the oldest libraries that pyproject.toml allows, too.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"

# Plays each scenario, opens the window on it and writes its rule book. Between them these need all
# the installed maps, rules, fonts, art and text.
PLAY = """
import sys
import game, game.client.shell.app as app
from game.cli.main import main
from game.client.screens.rule_book.scene import pages_of

def show_each(window):
    for name in sys.argv[1:]:
        window.play(play := game.new_game(name))
        window.step([], 0.0)
        window.draw()
        assert pages_of(play.ruleset.name, play.state.setup.rules)

for name in sys.argv[1:]:
    assert not main(["simulate", name, "--games=1", "--attacker=recruit", "--defender=recruit"])
app.App.loop = show_each
sys.exit(main([]))
"""


def output_of(folder: Path, *command: str | Path) -> str:
    dummies = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    environment = os.environ | dummies | {"ESCALADE_HOME": str(folder / "home"), "PYTHONPATH": ""}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would compile it all again.
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def install_and_play(uv: str, source: str, folder: Path, *options: str) -> None:
    folder.mkdir()
    python, escalade = (folder / "env" / SCRIPTS / name for name in ("python", "escalade"))
    output_of(folder, uv, "venv", "--quiet", "--python", sys.executable, "env")
    output_of(folder, uv, "pip", "install", "--quiet", "--python", folder / "env", *options, source)
    scenarios = json.loads(output_of(folder, escalade, "scenarios", "--json"))
    if strays := [it["map"] for it in scenarios if not Path(it["map"]).is_relative_to(folder)]:
        sys.exit(f"These maps are outside the installed game: {strays}")
    short = ("motte", "--games=2", "--jobs=2", "--defender=warlord", "--save-dir=.")
    output_of(folder, escalade, "simulate", *short)
    output_of(folder, escalade, "check", "game-0002.json")
    output_of(folder, python, "-c", PLAY, *(it["name"] for it in scenarios))
    print(f"{len(scenarios)} scenarios play when installed from {source}", *options[:2], flush=True)


def main() -> None:
    uv = os.environ.get("UV") or shutil.which("uv") or sys.exit("Run this through 'uv run'.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        output_of(CHECKOUT, uv, "build", "--quiet", "--wheel", "--out-dir", folder)
        [wheel] = folder.glob("*.whl")
        commit = output_of(CHECKOUT, "git", "rev-parse", "HEAD").strip()
        install_and_play(uv, str(wheel), folder / "wheel")
        install_and_play(uv, f"git+{CHECKOUT.as_uri()}@{commit}", folder / "git")
        oldest = ("--resolution", "lowest-direct", "-r", str(CHECKOUT / "pyproject.toml"))
        install_and_play(uv, str(wheel), folder / "oldest", *oldest)


if __name__ == "__main__":
    main()
