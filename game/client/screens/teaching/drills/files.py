"""The drills in `rules_data/drills`, and games of them."""

from dataclasses import dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from game.client.modes.base.drilling import drilling_of
from game.client.screens.teaching.drills.goals import NOTE, DrillTask
from game.core.errors import BadFile, nearest_hint
from game.core.folders import RULES_DATA
from game.core.game import Game
from game.core.rules_model import Mistake, Name
from game.core.sides import ENEMY
from game.core.yaml.files import load_model
from game.core.yaml.layers import Layer, stacked
from game.library import games, players
from game.library.games import Opening
from game.library.scenarios import find_scenario
from game.library.yaml_format import read_versioned

DRILLS = RULES_DATA / "drills"


class DrillFile(DrillTask):
    title: Annotated[str, Field(min_length=1, max_length=40)]
    order: Annotated[int, Field(ge=0, le=1000)] = 1000
    """Its place in the menu: lower numbers come first."""
    scenario: str
    """The one whose map and rules it borrows."""
    opponent: Name = "recruit"
    rules: dict[str, object] | None = None
    """Changes, written as in a house-rules file."""
    position: dict[str, object]
    """Where everyone stands. Each ruleset has keys of its own."""


@dataclass(frozen=True)
class Drill:
    name: str
    written: DrillFile
    layer: Layer

    def opening(self) -> Opening:
        """The set position. Raises BadFile."""
        entries, scenario = self.layer.entries, find_scenario(self.written.scenario)
        drilling = drilling_of(scenario.ruleset)
        if drilling is None:
            raise BadFile(entries["scenario"].problem("This scenario's ruleset has no drills."))
        if (measure := self.written.goal.measure) not in drilling.measures:
            hint = nearest_hint(measure, drilling.measures)
            raise BadFile(entries["goal"].problem(f"There is no measure '{measure}'. {hint}"))
        try:
            players.character_named(
                self.written.opponent, scenario.ruleset, ENEMY[self.written.side]
            )
        except ValueError as unknown:
            raise BadFile(entries.get("opponent", self.layer).problem(str(unknown))) from unknown
        if changes := [it for it in (scenario.rules, entries.get("rules")) if it]:
            scenario = replace(scenario, rules=stacked(changes))
        opening, position = games.load_opening(scenario), entries["position"]
        try:
            state = drilling.arrange(opening.state, load_model(drilling.position, position))
        except Mistake as mistake:
            raise BadFile(
                reduce(_within, mistake.keys, position).problem(str(mistake))
            ) from mistake
        return replace(opening, state=state, phase=drilling.phase)

    def begin(self, opening: Opening, seed: int | None = None) -> Game[Any]:
        written, game = self.written, opening.begin(seed)
        task = written.model_dump(mode="json", include=set(DrillTask.model_fields))
        game.notes |= {
            "title": f"Drill: {written.title}",
            "players": {written.side: players.HUMAN, ENEMY[written.side]: written.opponent},
            NOTE: task | {"name": self.name},
        }
        return game


def read_drill(path: Path) -> Drill:
    layer = read_versioned(path)
    return Drill(path.stem, load_model(DrillFile, layer), layer)


def all_drills() -> list[Drill]:
    """In the menu's order. Raises BadFile."""
    drills = map(read_drill, DRILLS.glob("[!.]*.yaml"))
    return sorted(drills, key=lambda drill: (drill.written.order, drill.name))


def _within(layer: Layer, key: str | int) -> Layer:
    if isinstance(key, int) and isinstance(layer.value, list):
        return layer.value[key]
    return layer.entries.get(str(key), layer)
