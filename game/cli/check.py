"""List every problem in maps, scenarios, house rules, scripts, army lists and saves."""

import glob
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from game.cli.arguments import add_json
from game.cli.output import FAILED, SUCCEEDED, complain, say, say_json
from game.core.errors import BadFile, Problem

_WILDCARDS = {"*", "?"}


def declare(parser: ArgumentParser) -> None:
    about = "a .tmx, .yaml, .zip or .json file, or a name from 'escalade scenarios'"
    parser.add_argument("files", metavar="FILE", nargs="+", help=about)
    about = "the scenario in which to try maps, house rules and army lists"
    parser.add_argument("--scenario", metavar="SCENARIO", help=about)
    add_json(parser)


def run(call: Namespace) -> int:
    from game.board.summary import board_json
    from game.library.checking import check_file
    from game.library.scenarios import find_scenario

    scenario = None if call.scenario is None else find_scenario(call.scenario)
    reports: list[dict[str, Any]] = []
    for file in (file for given in call.files for file in _matching(given)):
        report = {"file": file, "ok": True, "problems": []}
        try:
            if _WILDCARDS & set(file) and not os.path.lexists(file):
                raise BadFile(Problem(file, "No file matches this."))
            path = Path(file) if os.path.lexists(file) else find_scenario(file).path
            board, notes = check_file(path, scenario)
        except BadFile as bad:
            report |= {"ok": False, "problems": [str(problem) for problem in bad.problems]}
            complain(*bad.problems)
        else:
            if not call.json:
                say(f"{file}: no problems.", *(f"Note: {note}" for note in notes))
            elif board is not None:
                report["board"] = board_json(board)
            if notes:
                report["notes"] = [str(note) for note in notes]
        reports.append(report)
    if call.json:
        say_json(reports)
    return SUCCEEDED if all(report["ok"] for report in reports) else FAILED


def _matching(given: str) -> list[str]:
    """Windows' shells leave * and ? to the program. A [ is a letter like any other there."""
    if os.path.lexists(given):
        return [given]
    return sorted(glob.glob(given.replace("[", "[[]"))) or [given]  # noqa: PTH207
