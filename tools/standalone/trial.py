"""Tries a built copy, which must do what the checkout does."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

from game.library.tiled_project import TILED_PROJECT

_FROM_THE_CHECKOUT = (sys.executable, "-m", "game")


def try_out(copy: Path, folder: Path) -> None:
    """Every ruleset is played and drawn, since their modules are imported by name."""
    folder.mkdir()
    built = (str(copy / "escalade"),)
    scenarios = json.loads(_output(folder, *built, "scenarios", "--json"))
    by_ruleset = {it["ruleset"]: it["name"] for it in reversed(scenarios)}
    for ruleset, name in by_ruleset.items():
        print(f"Trying {name}", flush=True)
        _same_from_both(folder, built, "rules", name, "--schema")
        players = ("--attacker=recruit", "--defender=recruit")
        _output(folder, *built, "simulate", name, "--games=1", *players, "--save-dir=.")
        _output(folder, *built, "replay", "game-0001.json", f"--screenshot={ruleset}.png")
    _same_from_both(folder, built, "simulate", "motte", "--games=2", "--jobs=2", "--seed=1")
    _output(folder, *built, "new", mine := "Bjørn's fort")
    _output(folder, *built, "check", mine)
    for command in json.loads((folder / mine / TILED_PROJECT).read_bytes())["commands"]:
        arguments = shlex.split(command["arguments"].replace("%mapfile", "--help"))
        _output(folder / mine, command["command"], *arguments)


def _same_from_both(folder: Path, built: tuple[str], *arguments: str) -> None:
    if _output(folder, *built, *arguments) != _output(folder, *_FROM_THE_CHECKOUT, *arguments):
        sys.exit(f"The copy and the checkout differ in: escalade {shlex.join(arguments)}")


def _output(folder: Path, *command: str) -> bytes:
    environment = os.environ | {"ESCALADE_HOME": str(folder / "home"), "SDL_AUDIODRIVER": "dummy"}
    ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    if ran.returncode:
        sys.exit(f"This failed: {shlex.join(command)}\n{ran.stderr.decode(errors='replace')}")
    return ran.stdout
