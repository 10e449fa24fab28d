"""Show what the rules understand of a map, again each time that it is saved."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.window import open_window
from game.core.files import is_file


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a Tiled map, or a scenario for its map")
    about = "the scenario in which to try the map"
    parser.add_argument("--scenario", metavar="SCENARIO", help=about)


def run(call: Namespace) -> int:
    from game.library.checking import is_map
    from game.library.scenarios import find_scenario
    from game.library.tiled_project import adopt_project

    path, scenario = Path(call.map), None
    if not (is_file(path) and is_map(path)):
        scenario = find_scenario(call.map)
        path = scenario.map
    adopt_project(path.parent)
    if call.scenario is not None:
        scenario = find_scenario(call.scenario)

    from game.client.screens.workshop.preview import MapPreview

    return open_window(scene=lambda app: MapPreview(app, path, scenario))
