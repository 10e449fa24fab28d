"""House-rules files that the new-game screen offers: shipped examples, and the player's own."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from game.core.errors import BadFile
from game.core.files import read_bytes
from game.core.folders import RULES_DATA, user_data
from game.core.yaml.reading import SIZE_LIMIT
from game.library.folder_listing import files_in
from game.library.games import rules_in_force
from game.library.scenario_file import Scenario

EXAMPLES = RULES_DATA / "house_rules"


@dataclass(frozen=True)
class HouseRules:
    path: Path
    description: str
    """The comment at the top of the file."""
    problem: str | None
    """Why they cannot be used in the scenario."""


def house_rules_folder() -> Path:
    return user_data() / "house rules"


def house_rules_for(scenario: Scenario) -> list[HouseRules]:
    """All of the player's own, then the examples that fit the scenario."""
    own = [_tried(path, scenario) for path in files_in(house_rules_folder())]
    examples = (_tried(path, scenario) for path in files_in(EXAMPLES))
    return own + [example for example in examples if not example.problem]


def fits(path: Path, scenario: Scenario) -> bool:
    return _tried(path, scenario).problem is None


def _tried(path: Path, scenario: Scenario) -> HouseRules:
    try:
        rules_in_force(scenario, path)
        return HouseRules(path, _opening_comment(path), None)
    except BadFile as bad:
        return HouseRules(path, "", bad.problems[0].message)


def _opening_comment(path: Path) -> str:
    content = read_bytes(path, SIZE_LIMIT)
    encoding = "utf-16" if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8-sig"
    lines = content.decode(encoding, "replace").splitlines()
    comments = takewhile(lambda line: line.startswith("#"), lines)
    return " ".join(line.lstrip("# ") for line in comments if "$schema" not in line)[:240]
