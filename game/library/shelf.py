"""The player's saved games. The main menu asks here, so nothing slow is imported."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from game.core.errors import BadFile, Problem
from game.core.events import Result
from game.core.files import is_file
from game.core.folders import user_data
from game.core.game import Game
from game.core.saves.envelope import read_body, read_heading
from game.core.sides import SIDES
from game.rules import period_of

FINISHED_AUTOSAVES_KEPT = 10
AUTOSAVE_NAME = "Autosave"

_NAME_BYTES = 160
_FINGERPRINT = re.compile(r"~[0-9a-f]{12}$")


@dataclass(frozen=True)
class ListedSave:
    path: Path
    name: str
    """As the player typed it."""
    date: datetime
    autosave: bool
    title: str = ""
    turn: int = 0
    period: str = "turn"
    result: Result | None = None
    problem: str | None = None
    """Why it will not open, as far as its heading shows."""
    players: tuple[str, ...] = ()
    """The attacker's and the defender's, if the save names them."""
    mark: str | None = None
    """Tells this writing of an autosave from every other."""


class Sitting:
    """One window's autosaves of one game.

    They go to a file of their own, so no two windows ever write the same one. The autosave that
    the game was resumed from is then deleted, unless another window has played on in it.
    """

    def __init__(self, game: Game[Any]) -> None:
        _prune()
        stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(6)}"
        self.path = autosaves_folder() / f"{stamp}.json"
        self._resumed_from = _mark_in(game.notes)
        game.notes.pop("mark", None)

    def save(self, game: Game[Any]) -> None:
        """Raises BadFile."""
        replace(game, notes=game.notes | {"mark": secrets.token_hex(6)}).save(self.path)
        if earlier := self._earlier():
            with suppress(OSError):
                earlier.unlink()
        self._resumed_from = None

    def kept(self) -> Path | None:
        """The autosave that holds the game now."""
        return self.path if is_file(self.path) else self._earlier()

    def _earlier(self) -> Path | None:
        saves = _saves_in(autosaves_folder()) if self._resumed_from else ()
        return next((save.path for save in saves if save.mark == self._resumed_from), None)


def saves_folder() -> Path:
    return user_data() / "saves"


def autosaves_folder() -> Path:
    return user_data() / "autosaves"


def has_autosave() -> bool:
    """Whether there is an unfinished game whose file is whole."""
    for save in _unfinished_autosaves():
        with suppress(BadFile):
            read_body(save.path)
            return True
    return False


def latest_autosave() -> Path | None:
    """The latest unfinished game that opens."""
    from game.library.games import load_game  # Brings in pydantic, which is slow to import.

    for save in _unfinished_autosaves():
        with suppress(BadFile):
            load_game(save.path)
            return save.path
    return None


def named_save_path(typed_name: str) -> Path:
    """A readable file name that is safe everywhere.

    The fingerprint keeps apart names that differ only in case or past the length limit, and
    keeps clear of the names that Windows reserves.
    """
    stem = ""
    for letter in typed_name:
        safe = letter.isalnum() or letter in " -_,'()!"
        escaped = quote(letter, safe="", errors="surrogatepass").replace(".", "%2E")
        stem += letter if safe else escaped
        if len(stem.encode()) > _NAME_BYTES:
            break
    fingerprint = hashlib.sha256(typed_name.encode(errors="surrogatepass")).hexdigest()[:12]
    return saves_folder() / f"{stem}~{fingerprint}.json"


def listed_saves() -> list[ListedSave]:
    """Named saves and autosaves, the latest first."""
    saves = [*_saves_in(saves_folder()), *_saves_in(autosaves_folder())]
    return sorted(saves, key=lambda save: save.date, reverse=True)


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(Problem(str(path), f"It cannot be deleted: {error.strerror}.")) from error


def _unfinished_autosaves() -> Iterator[ListedSave]:
    return (save for save in _saves_in(autosaves_folder()) if not (save.result or save.problem))


def _prune() -> None:
    finished = [save for save in _saves_in(autosaves_folder()) if save.result]
    for save in finished[FINISHED_AUTOSAVES_KEPT:]:
        with suppress(OSError):
            save.path.unlink()


def _mark_in(notes: dict[str, Any]) -> str | None:
    """A game taken over from another has its notes, but a new seed."""
    return f"{notes['mark']} {notes.get('seed')}" if "mark" in notes else None


def _saves_in(folder: Path) -> Iterator[ListedSave]:
    """The latest first, each read only when it is reached."""
    files = []
    for path in folder.glob("[!.]*.json"):
        with suppress(OSError):  # Another window may have pruned it.
            files.append((path.stat().st_mtime_ns, path))
    return (_listed(*file) for file in sorted(files, reverse=True))


def _listed(written_ns: int, path: Path) -> ListedSave:
    autosave = path.parent == autosaves_folder()
    name = AUTOSAVE_NAME if autosave else unquote(_FINGERPRINT.sub("", path.stem))
    file = path, name, datetime.fromtimestamp(written_ns / 1e9), autosave
    try:
        body = read_heading(path)
        notes, ended = body["notes"], body["result"]
        result = ended and Result(**{key: it for key, it in ended.items() if key != "event"})
        seats = notes.get("players", {})
        players = tuple(str(seats[side]) for side in SIDES if side in seats)
        title, turn = str(notes.get("title", "")), int(body["turn"])
        period = period_of(body["ruleset"])
        return ListedSave(*file, title, turn, period, result, None, players, _mark_in(notes))
    except BadFile as bad:
        return ListedSave(*file, problem=bad.problems[0].message)
    except (ValueError, LookupError, TypeError, AttributeError):
        return ListedSave(*file, problem="This save is damaged.")
