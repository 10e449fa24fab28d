"""Maps and all that they use, gathered into one folder that names nothing outside it."""

import json
import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any
from unicodedata import normalize
from xml.etree import ElementTree

from game.board.tiled import files_of, json_files
from game.board.tiled.limits import FILE_BYTES
from game.core.files import is_file, namesakes, read_bytes

_LINKS = ("source", "template", "image")
"""The attributes and fields in which one file names another."""
_EDITOR = "editorsettings"
"""Where the map was last exported to."""

Renaming = Callable[[str], str]


def gathered(maps: Sequence[Path], taken: Collection[str]) -> tuple[dict[str, bytes], list[str]]:
    """Each file by its path in the new folder, and the maps' paths. The maps must be readable.

    A file keeps its place if it lies below the first map, and otherwise comes to lie beside it.
    """
    names: dict[Path, str] = {}
    used = {name.casefold() for name in taken}
    for file in dict.fromkeys(file for path in maps for file in files_of(path)):
        below = file.is_relative_to(maps[0].parent)
        wanted = PurePosixPath(file.relative_to(maps[0].parent).as_posix() if below else file.name)
        if any(part.startswith(".") for part in wanted.parts):  # A zip's hidden files are litter.
            wanted = PurePosixPath(file.name.lstrip("."))
        wanted = PurePosixPath(normalize("NFC", str(wanted)))  # As a zip's names are read.
        numbered = map(wanted.with_stem, namesakes(wanted.stem))
        names[file] = next(it for it in map(str, numbered) if it.casefold() not in used)
        used.add(names[file].casefold())
    files = {name: _relinked(file, names) for file, name in names.items() if is_file(file)}
    return files, [names[path] for path in maps]


def _relinked(file: Path, names: dict[Path, str]) -> bytes:
    """Byte for byte, if it needs no change."""
    content = read_bytes(file, FILE_BYTES)

    def renamed(link: str) -> str:
        link = link.replace("\\", "/")
        target = names.get(Path(os.path.normpath(file.parent / link)))
        if target is None:  # The game does not read it, so it does not come along.
            outside = PureWindowsPath(link).anchor or ".." in link.split("/")
            return PurePosixPath(link).name if outside else link
        return Path(os.path.relpath(target, PurePosixPath(names[file]).parent)).as_posix()

    try:
        if file.suffix.lower() in json_files.SUFFIXES:
            return _relinked_json(content, renamed)
        return _relinked_xml(content, renamed)
    except (ElementTree.ParseError, ValueError):
        return content  # A picture.


def _relinked_xml(content: bytes, renamed: Renaming) -> bytes:
    root = ElementTree.fromstring(content)
    changed = False
    for node in list(root.iter()):
        for key in ("value",) if node.get("type") == "file" else _LINKS:
            if (link := node.get(key)) and (new := renamed(link)) != link:
                node.set(key, new)
                changed = True
        for export in node.findall("export") if node.tag == _EDITOR else ():
            node.remove(export)
            changed = True
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True) + b"\n" if changed else content


def _relinked_json(content: bytes, renamed: Renaming) -> bytes:
    def changed(fields: dict[str, Any]) -> dict[str, Any]:
        for key in ("value",) if fields.get("type") == "file" else _LINKS:
            if isinstance(link := fields.get(key), str) and link:
                fields[key] = renamed(link)
        if isinstance(settings := fields.get(_EDITOR), dict):
            settings.pop("export", None)
        return fields

    after = json.loads(content, object_hook=changed)
    return content if after == json.loads(content) else json.dumps(after).encode()
