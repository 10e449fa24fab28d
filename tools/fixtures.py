"""Make a player's folder as this release writes it, for the tests of every later release to open.

Run it once, just before a new format of saves is released.
"""

import argparse
import json
import os
import shutil
import sys
import tarfile
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game import computer_player
from game.board.model import Board
from game.client.screens.teaching import course
from game.client.screens.teaching.drills import files as drills
from game.client.screens.teaching.drills import records
from game.client.settings import Settings, save_change
from game.core.folders import ASSETS
from game.core.game import Game
from game.core.saves.envelope import FORMAT
from game.core.sides import SIDES
from game.library import record
from game.library.army_lists import keep_list
from game.library.games import begin_game
from game.library.generating import sketch_castle
from game.library.house_rules import house_rules_folder
from game.library.maps import keep_map
from game.library.packing import packed
from game.library.players import HUMAN, seat
from game.library.saved_games import saves_folder
from game.library.scenarios import scenarios_folder
from game.library.scripts import scripts_folder
from game.rules import RULESETS
from game.rules.castle.generator import new_castle
from game.rules.works.actions import Muster

FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
ARCHIVE = FIXTURES / f"format-{FORMAT}.tar.xz"
EXPECTED = "expected.json"
"""In the archive: what its files held when they were made."""

SCENARIOS = {
    "assault": "motte",
    "works": "muster",
    "warband": "fulford",
    "road": "1066",
    "campaign": "great-siege",
    "risk": "field-battle",
    "season": "season",
}
_SHORTER: dict[str, dict[str, object]] = {
    "season": {"season.fewest_raids": 2, "season.most_raids": 2},
    "works": {"victory.last_turn": 7},
}
"""A long game is slow to open, and the tests must be quick."""
_HOUSE_RULES = """\
format: 1
sides:
  attacker: {title: Bjørn's men, colour: gold}
forces:
  attacker:
    huscarl: {title: miles, plural: milites, figure: duke.svg, armour: 2}
ram: {gate: 13}
"""
_SCRIPT = "format: 1\ntitle: Turtle\nruleset: assault\ndefender: {keep: 1/4, crouches: always}\n"
_SETTINGS = Settings(
    ui_scale=1.1,
    full_screen=True,
    animation_speed=2.0,
    volume=0.4,
    mute=True,
    camera_follows=False,
    log_folded=True,
    window_size=(1400, 800),
    scenario="motte",
    attacker=HUMAN,
    defender="veteran",
    reminders=False,
    keys=(("undo", "Z"),),
)


def facts_of(game: Game[Any]) -> dict[str, Any]:
    """What a player would see to be wrong at once."""
    return {
        "turn": game.turn,
        "to_act": game.side,
        "strength": {side: game.state.strength(side) for side in SIDES},
        "result": game.result and [game.result.winner, game.result.reason],
        "steps": len(game.history),
        "dice": [game.dice.key, game.dice.drawn],
    }


def ground_of(board: Board) -> list[str]:
    return [" ".join(row) for row in board.terrain]


def _played(game: Game[Any]) -> Iterator[Game[Any]]:
    veteran = computer_player("veteran", 1)
    while not game.result:
        game.apply(veteran.choose(game.view()))
        yield game.copy()


def _games() -> Iterator[tuple[str, Game[Any]]]:
    """A game that holds battles is left in the midst of one."""
    for ruleset in RULESETS:
        own = ruleset == "assault"
        rules = house_rules_folder() / "our-rules.yaml" if own else None
        game = begin_game(SCENARIOS[ruleset], 1, rules=rules, switches=_SHORTER.get(ruleset))
        seat(game, {"attacker": HUMAN, "defender": "turtle" if own else "veteran"})
        *positions, end = _played(game)
        late = [it for it in positions if it.view().inner()] or positions
        yield f"{ruleset}-midway", late[len(late) // 2]
        yield f"{ruleset}-finished", end
    drill = drills.all_drills()[0]
    yield "drill-midway", next(_played(drill.begin(drill.opening(), 1)))
    yield "lesson-midway", next(_played(course.begin_lesson(course.all_lessons()[0])))


def _write_by_hand() -> None:
    for folder in (house_rules_folder(), scripts_folder(), scenarios_folder()):
        folder.mkdir()
    (house_rules_folder() / "our-rules.yaml").write_text(_HOUSE_RULES, encoding="utf-8")
    shutil.copy(ASSETS / "props" / "pennant.svg", house_rules_folder() / "duke.svg")
    (scripts_folder() / "turtle.yaml").write_text(_SCRIPT, encoding="utf-8")


def furnish() -> dict[str, Any]:
    """Fills the player's folder, and gives what it should be found to hold."""
    _write_by_hand()
    games = dict(_games())
    for name, game in games.items():
        game.save(saves_folder() / f"{name}.json")
    boards = {
        "my-fulford": games["warband-midway"].state.setup.board,
        "my-castle": games["works-midway"].state.setup.board,
    }
    maps = {keep_map(board, name).name: ground_of(board) for name, board in boards.items()}
    with TemporaryDirectory() as scratch:
        gift = packed(sketch_castle(castle := new_castle(7), Path(scratch)), "gift")
    (scenarios_folder() / "gift.zip").write_bytes(gift)

    save_change(Settings(), _SETTINGS)
    entries = [
        record.Entry("2026-01-02", "motte", "Motte", "attacker", "veteran", "attacker", 90, 86),
        record.Entry("2026-01-03", "fulford", "Bjørn's war", None, HUMAN, None, altered=True),
    ]
    for entry in entries:
        record.add(entry)
    records.record("beat-par", 120)
    course.tick(course.all_lessons()[0])
    keep_list("attacker", army := Muster((("viking", 30), ("archer", 9)), (("catapult", 1),)))
    return {
        "saves": {name: facts_of(game) for name, game in games.items()},
        "maps": maps,
        "zip": {"title": castle.name, "ground": ground_of(castle.board)},
        "settings": asdict(_SETTINGS),
        "record": [asdict(it) for it in entries],
        "drills": {"beat-par": 120},
        "lesson": course.all_lessons()[0].title,
        "army": [army.troops, army.engines],
    }


def unpack(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as opened:
        opened.extraction_filter = getattr(tarfile, "data_filter", None)
        opened.extractall(folder)


def _anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="replace those made before")
    if not parser.parse_args().unreleased and ARCHIVE.exists():
        sys.exit(f"{ARCHIVE} is there already. Once its format is released, it never changes.")
    with TemporaryDirectory() as home:
        os.environ["ESCALADE_HOME"] = home
        Path(home, EXPECTED).write_text(json.dumps(furnish(), indent=1))
        # Each save holds the tileset, which one archive keeps once.
        with tarfile.open(ARCHIVE, "w:xz") as archive:
            archive.add(home, ".", filter=_anonymous)
    print(f"Made {ARCHIVE}, {ARCHIVE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
