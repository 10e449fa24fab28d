"""The player's saved games. The main menu asks here, so nothing slow is imported."""

import hashlib
import re
import secrets
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from game.core.errors import BadFile
from game.core.events import Result
from game.core.folders import user_data
from game.core.game import Game
from game.core.save_file import read_body, read_heading

FINISHED_AUTOSAVES_KEPT = 10
AUTOSAVE_NAME = "Autosave"

_Reader = Callable[[Path], dict[str, Any]]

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
    result: Result | None = None
    problem: str | None = None
    """Why it will not open."""
    thread: str = ""
    """The same in all the autosaves of one game, however often it was resumed."""


def saves_folder() -> Path:
    return user_data() / "saves"


def autosaves_folder() -> Path:
    return user_data() / "autosaves"


def new_autosave_path(game: Game[Any]) -> Path:
    """A file that no other game will write, nor this one resumed in a second window."""
    _prune()
    game.notes.setdefault("thread", secrets.token_hex(6))
    return autosaves_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(6)}.json"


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


def _unfinished_autosaves() -> Iterator[ListedSave]:
    """Leaves out the earlier sittings of a game that has since been played to its end."""
    finished = set()
    for save in _saves_in(autosaves_folder(), read_heading):
        if save.result:
            finished.add(save.thread)
        elif not save.problem and save.thread not in finished:
            yield save


def _prune() -> None:
    finished: list[str] = []
    for save in _saves_in(autosaves_folder(), read_heading):
        if save.result and save.thread not in finished:
            finished.append(save.thread)
        if save.thread in finished[FINISHED_AUTOSAVES_KEPT:]:
            with suppress(OSError):
                save.path.unlink()


def _saves_in(folder: Path, read: _Reader = read_body) -> Iterator[ListedSave]:
    """The latest first, each read only when it is reached."""
    files = []
    for path in folder.glob("[!.]*.json"):
        with suppress(OSError):  # Another window may have pruned it.
            status = path.stat()
            files.append((status.st_mtime_ns, path, status.st_size))
    return (_listed(*file, read) for file in sorted(files, reverse=True))


@lru_cache(maxsize=1000)
def _listed(written_ns: int, path: Path, _size: int, read: _Reader) -> ListedSave:
    autosave = path.parent == autosaves_folder()
    name = AUTOSAVE_NAME if autosave else unquote(_FINGERPRINT.sub("", path.stem))
    file = path, name, datetime.fromtimestamp(written_ns / 1e9), autosave
    try:
        body = read(path)
        notes, ended = body["notes"], body["result"]
        result = ended and Result(**{key: it for key, it in ended.items() if key != "event"})
        # A game taken over from another has its notes, but a new seed.
        thread = f"{notes.get('thread', path.name)} {notes.get('seed')}"
        return ListedSave(
            *file, str(notes.get("title", "")), int(body["turn"]), result, None, thread
        )
    except BadFile as bad:
        return ListedSave(*file, problem=bad.problems[0].message)
    except (ValueError, LookupError, TypeError, AttributeError):
        return ListedSave(*file, problem="This save is damaged.")
