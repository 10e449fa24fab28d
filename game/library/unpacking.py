"""Makes a folder of a zipped scenario, with a Tiled project for this computer."""

import hashlib
import os
import posixpath
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from game.core.errors import BadFile, Problem
from game.core.files import cannot_be, holds, is_file, namesakes, read_bytes, write_bytes
from game.core.folders import user_data
from game.core.yaml.layers import Layer
from game.library.tiled_project import local_kit
from game.library.yaml_format import read_versioned
from game.library.zips import MOST_ZIPPED, files_in_zip

FOLDER_SCENARIO = "scenario.yaml"
"""A folder that holds this file is a scenario, named after the folder."""


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not os.path.isdir(path)  # noqa: PTH112


def unpacked(path: Path) -> Path:
    """The folder that stands for a zip. It is made once for each content, and may be edited."""
    content = read_bytes(path, MOST_ZIPPED)
    folder = (
        user_data() / "unpacked" / hashlib.sha256(content).hexdigest()[:12] / _folder_name(path)
    )
    if not is_file(folder / FOLDER_SCENARIO):
        _unpack(path, files_in_zip(path, content, FOLDER_SCENARIO), folder)
    return folder


def unpacked_into(parent: Path, path: Path) -> Path:
    """A new folder in `parent`, unless one there holds just the same already."""
    files = files_in_zip(path, read_bytes(path, MOST_ZIPPED), FOLDER_SCENARIO)
    for name in namesakes(_folder_name(path)):
        folder = parent / name
        if not os.path.lexists(folder):
            _unpack(path, files, folder)
            break
        if all(holds(folder / name, content) for name, content in files.items()):
            break
    return folder


def _unpack(path: Path, files: dict[str, bytes], folder: Path) -> None:
    """The folder appears whole or not at all. Raises BadFile."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(None, ".", folder.parent, ignore_cleanup_errors=True) as scratch:
            draft = Path(scratch, "draft").resolve()
            try:
                _fill(draft, files)
            except BadFile as bad:
                inside = (it.file.replace(str(draft), str(path)) for it in bad.problems)
                problems = zip(bad.problems, inside, strict=True)
                raise BadFile(*(replace(it, file=file) for it, file in problems)) from None
            draft.rename(folder)
    except OSError as error:
        if not is_file(folder / FOLDER_SCENARIO):  # Another process may have been quicker.
            raise cannot_be("written", folder, error) from error


def _folder_name(path: Path) -> str:
    return path.stem.strip(". ") or "scenario"


def _fill(folder: Path, files: dict[str, bytes]) -> None:
    from game.board.tiled import files_of  # Brings in pygame, which a list does not need.

    for name, content in files.items():
        write_bytes(folder / name, content)
    entries = read_versioned(folder / FOLDER_SCENARIO).entries
    others = entries["other_maps"].value if "other_maps" in entries else None
    named = [entries.get("map"), *(it.entries.get("path") for it in _items(others))]
    maps = list(filter(None, map(_within, named)))
    _within(entries.get("house_rules"))
    for path in (folder / it for it in maps):
        for file in files_of(path, within=folder):
            if not file.is_relative_to(folder):
                raise BadFile(Problem(str(path), _outside(file.name)))
    for name, content in local_kit(maps[0] if maps else "").items():
        if name not in files:
            write_bytes(folder / name, content)


def _items(value: object) -> list[Layer]:
    return value if isinstance(value, list) else []


def _within(entry: Layer | None) -> str | None:
    """A path that a scenario gives. If it is no path at all, reading the scenario will say so."""
    if entry is None or not isinstance(entry.value, str):
        return None
    name = posixpath.normpath(entry.value.strip().replace("\\", "/"))
    if PureWindowsPath(name).anchor or name.split("/")[0] == "..":
        raise BadFile(entry.problem(_outside(posixpath.basename(name))))
    return name


def _outside(name: str) -> str:
    return f"It needs '{name}' from outside the zip. Ask its maker to use 'escalade pack'."
