"""Where a soak's games come from: a scenario's name, a save's path, or one of `KINDS`."""

from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from game.client.screens.teaching.course import all_lessons, begin_lesson
from game.client.screens.teaching.drills.files import all_drills
from game.core.game import Game
from game.library.games import load_game, load_opening
from game.library.generating import generated_opening, sketch_castle
from game.library.packing import packed
from game.library.scenarios import find_scenario, shipped_scenarios
from game.rules.castle.generator import new_castle
from tools.fixtures import FIXTURES, unpack

_MIDWAY = "format-*/saves/*-midway.json"

_opening = cache(load_opening)


def _generated(seed: int) -> Game[Any]:
    return generated_opening(seed).begin(seed)


def _packed(seed: int) -> Game[Any]:
    """From the zip of a scenario or of a generated castle."""
    scenarios = shipped_scenarios()
    with TemporaryDirectory() as scratch:
        if Random(seed).random() < 0.3:
            scenario = sketch_castle(new_castle(seed), Path(scratch))
        else:
            scenario = Random(f"packed {seed}").choice(scenarios)
        (path := Path(scratch, "a gift.zip")).write_bytes(packed(scenario, "gift"))
        game = load_opening(find_scenario(path)).begin(seed)
        if game.state != load_opening(scenario).begin(seed).state:
            raise AssertionError(f"The zip of {scenario.name} begins another game.")
    return game


def _released(seed: int) -> Game[Any]:
    """An unfinished save of a released format."""
    with TemporaryDirectory() as scratch:
        for archive in FIXTURES.glob("format-*.tar.xz"):
            unpack(archive, Path(scratch, archive.stem))
        saves = (it for root in (FIXTURES, Path(scratch)) for it in sorted(root.glob(_MIDWAY)))
        return load_game(Random(seed).choice(list(saves)))


def _drill(seed: int) -> Game[Any]:
    drill = Random(seed).choice(all_drills())
    return drill.begin(drill.opening(), seed)


def _lesson(seed: int) -> Game[Any]:
    return begin_lesson(Random(seed).choice(all_lessons()))


KINDS = {
    "generated": _generated,
    "packed": _packed,
    "released": _released,
    "drill": _drill,
    "lesson": _lesson,
}
HELP = f"scenarios, saves, or any of {', '.join(KINDS)}; by default, every scenario and those"


def every_source() -> list[str]:
    return [*(it.name for it in shipped_scenarios()), *KINDS]


def begin(source: str, seed: int) -> Game[Any]:
    if source in KINDS:
        return KINDS[source](seed)
    return load_game(source) if source.endswith(".json") else _opening(source).begin(seed)


def name_of(source: str, seed: int) -> str:
    return f"{Path(source).stem}-{seed}"
