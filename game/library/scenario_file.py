"""A scenario's file: what it may hold, and how it is read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, field_validator

from game.core.errors import BadFile, Problem
from game.core.files import is_file
from game.core.folders import RULES_DATA
from game.core.rules_model import Name, RulesModel, must_name
from game.core.yaml.files import load_model
from game.core.yaml.layers import Layer
from game.library.map_files import MAP_SUFFIXES
from game.library.unpacking import FOLDER_SCENARIO, is_zip, unpacked
from game.library.yaml_format import read_versioned
from game.rules import RULESETS

OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz")
LONGEST_TITLE = 100

Title = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)]
RelativePath = Annotated[str, AfterValidator(lambda path: path.replace("\\", "/"))]


class OtherMapEntry(RulesModel):
    title: Title
    """Its name on the new-game screen."""
    path: RelativePath
    """The Tiled map, as a path from this file's folder."""


class ScenarioFile(RulesModel):
    title: Title
    """The scenario's name in the menu."""
    description: Annotated[str | None, Field(max_length=2000)] = None
    """A few sentences for the new-game screen."""
    ruleset: Name
    """The rule book that it is played by."""
    map: RelativePath
    """The Tiled map, as a path from this file's folder."""
    other_maps: Annotated[tuple[OtherMapEntry, ...], Field(max_length=50)] | None = None
    """Maps that the new-game screen offers in its place."""
    order: Annotated[int, Field(ge=0, le=1000)] = 1000
    """Its place in the menu: lower numbers come first."""
    rules: dict[str, object] | None = None
    """Changes to the stock rules, written as in a house-rules file."""
    house_rules: RelativePath | None = None
    """A house-rules file that is laid over them, as a path from this file's folder."""

    @field_validator("ruleset")
    @classmethod
    def _is_known(cls, name: str) -> str:
        must_name(name, RULESETS, "ruleset")
        return name


@dataclass(frozen=True)
class OtherMap:
    title: str
    path: Path


@dataclass(frozen=True)
class Scenario:
    name: str
    title: str
    description: str
    ruleset: str
    map: Path
    path: Path
    order: int = 0
    rules: Layer | None = field(default=None, compare=False, repr=False)
    other_maps: tuple[OtherMap, ...] = ()
    house_rules: Path | None = None

    @property
    def maps(self) -> list[Path]:
        return [self.map, *(other.path for other in self.other_maps)]

    def map_files(self) -> list[Path]:
        """Its maps, with their tilesets, templates and images."""
        from game.board.tiled import files_of  # Brings in pygame, which a list does not need.

        return list(dict.fromkeys(file for path in self.maps for file in files_of(path)))

    @property
    def shipped(self) -> bool:
        return self.path.is_relative_to(RULES_DATA)


def read_scenario(path: Path, name: str | None = None) -> Scenario:
    if is_zip(path):
        return read_scenario(unpacked(path) / FOLDER_SCENARIO, name)
    if is_file(path) and path.suffix.lower() in OTHER_ARCHIVES:
        raise BadFile(Problem(str(path), "The game opens only zips. Unpack this one yourself."))
    if is_file(path) and path.suffix.lower() in (*MAP_SUFFIXES, ".json"):
        fix = "A map is played with --map, and a save with 'escalade resume'."
        raise BadFile(Problem(str(path), f"A scenario is a .yaml file, and this is not. {fix}"))
    layer = read_versioned(path)
    written = load_model(ScenarioFile, layer)
    problems: list[Problem] = []

    def located(key: str, what: str, relative: str) -> Path:
        if is_file(path.parent / relative):
            return (path.parent / relative).resolve()
        message = f"There is no {what} '{relative}'. Give its path from this file's folder."
        problems.append(layer.entries[key].problem(message))
        return path

    map_path = located("map", "map", written.map)
    other_maps = tuple(
        OtherMap(it.title, located("other_maps", "map", it.path)) for it in written.other_maps or ()
    )
    house_rules = written.house_rules and located("house_rules", "file", written.house_rules)
    if problems:
        raise BadFile(*problems)
    return Scenario(
        name or name_of(path),
        written.title,
        written.description or "",
        written.ruleset,
        map_path,
        path.resolve(),
        written.order,
        layer.entries.get("rules"),
        other_maps,
        house_rules or None,
    )


def name_of(path: Path) -> str:
    return path.resolve().parent.name if path.name == FOLDER_SCENARIO else path.stem
