"""The games that have been played to their end here: `record.json` in the player's folder.

The main menu reads it, so nothing slow is imported.
"""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from game.core.errors import BadFile, Problem
from game.core.files import MIB, free_path, is_file, read_bytes, write_bytes
from game.core.folders import user_data
from game.core.json_files import Damaged, read_json
from game.core.sides import ATTACKER, SIDES, Side

FORMAT = 1
SIZE_LIMIT = 16 * MIB
LEVELS = ("recruit", "veteran", "warlord")
NEW_CASTLE = "a new castle"
"""As a scenario's name: all that were made from a number count as one."""


@dataclass(frozen=True)
class Entry:
    """The names are part of the file's format."""

    date: str
    scenario: str
    title: str
    side: Side | None
    """The player's. None where two people played."""
    opponent: str
    winner: Side | None
    score: int | None = None
    par: int | None = None
    altered: bool = False
    """By house rules, another map, taking over from a replay, or the computer's standing in."""

    @property
    def won(self) -> bool:
        return self.side is not None and self.winner == self.side

    @property
    def lead(self) -> int | None:
        """How far the score was on the player's side of par."""
        if self.score is None or self.par is None or self.side is None:
            return None
        return self.score - self.par if self.side == ATTACKER else self.par - self.score


class Record(NamedTuple):
    entries: list[Entry]
    """The oldest first."""
    notice: str | None = None
    """What the player should know of the file."""

    def solo(self, scenario: str | None = None, side: Side | None = None) -> list[Entry]:
        """The games against the computer that were played as they are written."""
        fair = (it for it in self.entries if it.side and not it.altered)
        return [it for it in fair if scenario in (None, it.scenario) and side in (None, it.side)]


def record_path() -> Path:
    return user_data() / "record.json"


def copy_path() -> Path:
    return user_data() / "record-copy.json"


def load_record() -> Record:
    """It changes no file. Whatever is wrong with one is in the notice."""
    try:
        document, notice = _document()
    except BadFile as bad:
        return Record([], str(bad))
    entries = [_entry(it) for it in document["games"]]
    if None in entries and not notice:
        which = f"Game {entries.index(None) + 1} lacks a key, or has the wrong kind of value."
        notice = f"{record_path()}: {which} Any such game is not counted, and is kept in the file."
    return Record(list(filter(None, entries)), notice)


def add(entry: Entry) -> str | None:
    """Gives what the player should be told, if anything. Raises BadFile."""
    document, notice = _document()
    content = json.dumps(
        document | {"games": [*document["games"], asdict(entry)]}, indent=1
    ).encode()
    if len(content) > SIZE_LIMIT:
        full = f"It has reached the limit of {SIZE_LIMIT // MIB} MiB. Move it and its copy away."
        raise BadFile(Problem(str(record_path()), full))
    kept = [_set_aside(path) for path in (record_path(), copy_path()) if _is_damaged(path)]
    for path in (record_path(), copy_path()):
        write_bytes(path, content)
    return " ".join(filter(None, (notice, *(f"It is kept as {it.name}." for it in kept)))) or None


def best_of(entries: Iterable[Entry]) -> Entry | None:
    scored = [it for it in entries if it.lead is not None]
    return max(scored, key=lambda it: it.lead or 0, default=None)


def highest_beaten(entries: Iterable[Entry]) -> str | None:
    beaten = {it.opponent for it in entries if it.won}
    return next((it for it in reversed(LEVELS) if it in beaten), None)


def level_for(entries: Iterable[Entry]) -> str:
    """A win leads to the next level, and two defeats running to the one before."""
    level = defeats = 0
    for entry in (it for it in entries if it.opponent in LEVELS):
        defeats = 0 if entry.won else defeats + 1
        if entry.won:
            level = max(level, min(LEVELS.index(entry.opponent) + 1, len(LEVELS) - 1))
        elif defeats == 2:
            level, defeats = max(0, level - 1), 0
    return LEVELS[level]


def _document() -> tuple[dict[str, Any], str | None]:
    """From the copy, if the record itself is gone or damaged."""
    try:
        if document := _read(record_path()):
            return document, None
        wrong = f"{record_path()}: It is missing."
    except Damaged as damaged:
        wrong = str(damaged)
    try:
        if document := _read(copy_path()):
            return document, f"{wrong} The record goes on from its copy."
    except Damaged:
        return _empty(), f"{wrong} Its copy is damaged too, so the record begins again."
    gone = is_file(record_path())
    return _empty(), f"{wrong} It has no copy, so the record begins again." if gone else None


def _empty() -> dict[str, Any]:
    return {"escalade_record": FORMAT, "games": []}


def _read(path: Path) -> dict[str, Any] | None:
    if not is_file(path):
        return None
    match document := read_json(path, SIZE_LIMIT):
        case {"escalade_record": int(version)} if version > FORMAT:
            message = f"It is from a newer Escalade (format {version}), and is left as it is."
            raise BadFile(Problem(str(path), message))
        case {"escalade_record": int(), "games": list()}:
            return dict(document)
    message = f"It needs 'escalade_record', which is the number {FORMAT}, and a list of 'games'."
    raise Damaged(Problem(str(path), message))


def _is_damaged(path: Path) -> bool:
    try:
        _read(path)
    except Damaged:
        return True
    return False


def _set_aside(path: Path) -> Path:
    aside = free_path(path.parent, f"{path.stem}-damaged-{datetime.now():%Y%m%d}", ".json")
    write_bytes(aside, read_bytes(path, SIZE_LIMIT))
    return aside


def _entry(written: object) -> Entry | None:
    if not isinstance(written, dict):
        return None
    known = {it.name: written.get(it.name) for it in fields(Entry)}
    fits = (
        all(isinstance(known[it], str) for it in ("date", "scenario", "title", "opponent"))
        and all(known[it] in (None, *SIDES) for it in ("side", "winner"))
        and all(type(known[it]) in (int, type(None)) for it in ("score", "par"))
        and known["altered"] in (None, True, False)
    )
    given: dict[str, Any] = known | {"altered": bool(known["altered"])}
    return Entry(**given) if fits else None
