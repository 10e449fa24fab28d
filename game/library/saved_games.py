"""The player's saved games. The main menu asks here, so nothing slow is imported."""

import hashlib
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from game.core.errors import BadFile
from game.core.files import cannot_be, is_file
from game.core.folders import user_data
from game.core.game import Game
from game.core.saves.envelope import FORMAT, read_heading
from game.core.sides import SIDES, Side
from game.library.folder_listing import entries_in, problems_with
from game.rules import period_of

FINISHED_AUTOSAVES_KEPT = 10
TAKEN_OVER = "taken_over"
"""The note on a game that was begun from a replay or a review."""
AUTOSAVE_NAME = "Autosave"

_NAME_BYTES = 160
_MOST_TURNS = 100_000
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
    finished: bool = False
    winner: Side | None = None
    has_sequel: bool = False
    problem: str | None = None
    """Why it will not open, as far as its heading shows."""
    players: tuple[str, ...] = ()
    """The attacker's and the defender's, if the save names them."""
    mark: str | None = None
    """Tells this writing of an autosave from every other."""
    format: int = FORMAT
    ruleset: str = ""

    @property
    def reached(self) -> str:
        """Such as "Turn 7: the attacker won"."""
        reached = f"{self.period.capitalize()} {self.turn}" if self.turn else "Setting up"
        ending = f"the {self.winner} won" if self.winner else "a draw"
        return f"{reached}: {ending}" if self.finished else reached

    @property
    def summary(self) -> str:
        return f"{self.title or self.name}, {self.reached.lower()}, saved {self.date:%d %B, %H:%M}"


class AutosaveFile:
    """One window's autosaves of one game.

    They go to a file of their own, so no two windows ever write the same one. The autosave that
    the game was resumed from then goes, unless another window has played on in it.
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
        with suppress(OSError):  # A scanner may hold it. The next step then tries again.
            if earlier := self._earlier():
                _retire(earlier)
            self._resumed_from = None

    def noted_in(self, game: Game[Any]) -> Game[Any]:
        """For a copy of the step last saved: to play on from that is to resume the autosave."""
        kept = self.kept()
        with suppress(BadFile):
            if kept and (mark := read_heading(kept)[1]["notes"].get("mark")):
                return replace(game, notes=game.notes | {"mark": mark})
        return game

    def kept(self) -> Path | None:
        """The autosave that holds the game now."""
        if is_file(self.path):
            return self.path
        return earlier.path if (earlier := self._earlier()) else None

    def _earlier(self) -> ListedSave | None:
        saves = _saves_in(autosaves_folder()) if self._resumed_from else ()
        return next((save for save in saves if save.mark == self._resumed_from), None)


def saves_folder() -> Path:
    return user_data() / "saves"


def autosaves_folder() -> Path:
    return user_data() / "autosaves"


def unfinished_autosaves() -> Iterator[ListedSave]:
    """The latest first. One that is damaged is among them, so that it is not passed over unsaid."""
    return (save for save in _saves_in(autosaves_folder()) if not save.finished)


def first_that_opens(saves: Iterable[ListedSave]) -> ListedSave | None:
    from game.library.games import load_game  # Brings in pydantic, which is slow to import.

    for save in saves:
        with suppress(BadFile):
            load_game(save.path)
            return save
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
        raise cannot_be("deleted", path, error) from error


def _prune() -> None:
    """An old format's heading does not tell whether the game has a sequel."""
    saves = _saves_in(autosaves_folder())
    spent = [it for it in saves if it.finished and not it.has_sequel and it.format == FORMAT]
    for save in spent[FINISHED_AUTOSAVES_KEPT:]:
        with suppress(OSError):
            save.path.unlink()


def _retire(save: ListedSave) -> None:
    """One from an earlier release is only moved aside: what replaces it was made by a migration."""
    if save.format == FORMAT:
        save.path.unlink()
    else:
        (folder := save.path.parent / f"format-{save.format}").mkdir(exist_ok=True)
        save.path.rename(folder / save.path.name)


def _mark_in(notes: dict[str, Any]) -> str | None:
    """A game taken over from another has its notes, but a new seed."""
    return f"{notes['mark']} {notes.get('seed')}" if "mark" in notes else None


def _saves_in(folder: Path) -> Iterator[ListedSave]:
    """The latest first, each read only when it is reached."""
    for problem in problems_with(folder):
        name = f"The folder “{folder.name}”"
        yield ListedSave(folder, name, datetime.now(), autosave=False, problem=problem.message)
    files = []
    for path in entries_in(folder, "*.json"):
        with suppress(OSError):  # Another window may have pruned it.
            files.append((path.stat().st_mtime_ns, path))
    yield from (_listed(*file) for file in sorted(files, reverse=True))


def _listed(written_ns: int, path: Path) -> ListedSave:
    autosave = path.parent == autosaves_folder()
    name = AUTOSAVE_NAME if autosave else unquote(_FINGERPRINT.sub("", path.stem))
    save = ListedSave(path, name, datetime.fromtimestamp(written_ns / 1e9), autosave)
    try:
        version, heading = read_heading(path)
    except BadFile as bad:
        return replace(save, problem=bad.problems[0].message)
    match heading:
        case {
            "ruleset": str(ruleset),
            "notes": dict(notes),
            "turn": turn,
            "result": None | {"winner": None | "attacker" | "defender"} as result,
        } if turn in range(_MOST_TURNS) and isinstance(seats := notes.get("players", {}), dict):
            return replace(
                save,
                title=str(notes.get("title", "")) + ", tried again" * bool(notes.get(TAKEN_OVER)),
                turn=int(turn),
                period=period_of(ruleset),
                finished=result is not None,
                winner=result and result["winner"],
                has_sequel=bool(heading.get("has_sequel")),
                players=tuple(str(seats[side]) for side in SIDES if side in seats),
                mark=_mark_in(notes),
                format=version,
                ruleset=ruleset,
            )
    return replace(save, problem="This save's heading cannot be read.")
