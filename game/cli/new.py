"""Make an editable copy of a scenario: its map, tileset, house rules and a Tiled project."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.output import SUCCEEDED, complain, say
from game.core.errors import BadFile

if TYPE_CHECKING:
    from game.library.scenario_file import Scenario


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to put the copy")
    about = "the scenario to copy (default: the first in 'escalade scenarios')"
    parser.add_argument("--from", dest="source", metavar="SCENARIO", help=about)


def run(call: Namespace) -> int:
    from game.library.copying import copy_scenario
    from game.library.scenarios import find_scenario, shipped_scenarios, title_of

    source = shipped_scenarios()[0] if call.source is None else find_scenario(call.source)
    folder: Path = call.folder
    copy = copy_scenario(source, folder, title_of(folder.resolve().name) or source.title)
    say(f"Made '{copy.title}', a copy of {source.title}, in {folder}.")
    introduce(copy, folder)
    return SUCCEEDED


def introduce(scenario: Scenario, folder: Path) -> None:
    """List a new folder in the menu, and say what can be done with it."""
    from game.library.copying import HOUSE_RULES
    from game.library.scenarios import add_to_menu
    from game.library.tiled_project import TILED_PROJECT

    say(
        f"  The map:    open {folder / TILED_PROJECT} in Tiled, then {scenario.map.name}.",
        f"  The rules:  open {folder / HOUSE_RULES} in a text editor.",
    )
    try:
        add_to_menu(scenario)
    except BadFile as bad:
        complain("It could not be added to the menu. Drop it on the window to play.", *bad.problems)
    else:
        say(
            "  To play:    it is under New game, as 'Your own', while the folder stays where it is."
        )
