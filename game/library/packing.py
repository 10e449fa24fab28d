"""One zip that holds all that a scenario needs, and nothing of its maker's computer."""

import os
import re
import struct
from io import BytesIO
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.core.errors import BadFile, Problem
from game.core.files import MIB, holds, namesakes, write_bytes
from game.core.folders import user_data
from game.library.copying import file_name_for, files_for_copy, try_every_map
from game.library.scenario_file import Scenario
from game.library.tiled_project import portable_kit
from game.library.unpacking import FOLDER_SCENARIO
from game.library.zips import MOST_ZIPPED, files_in_zip

_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_NOTES = (b"tEXt", b"zTXt", b"iTXt", b"eXIf")
_SVG_NOTES = re.compile(
    rb"""\s(inkscape:export-filename|sodipodi:(docbase|docname|absref))\s*=\s*("[^"]*"|'[^']*')"""
)
"""Drawing programs note in these where a picture was saved."""


def pack(scenario: Scenario) -> Path:
    """Into the player's `packs` folder, over no different zip. Raises BadFile."""
    content = packed(scenario, name := file_name_for(scenario.title))
    paths = (user_data() / "packs" / f"{it}.zip" for it in namesakes(name))
    path = next(it for it in paths if not os.path.lexists(it) or holds(it, content))
    write_bytes(path, content)
    return path


def packed(scenario: Scenario, folder: str) -> bytes:
    """The same scenario gives the same bytes. Raises BadFile for one that would not play."""
    try_every_map(scenario)
    files = files_for_copy(scenario, scenario.title, portable_kit)
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            entry = ZipInfo(f"{file_name_for(folder)}/{name}")
            entry.create_system, entry.external_attr = 3, 0o100644 << 16  # A plain file, anywhere.
            archive.writestr(entry, _without_notes(name, content), ZIP_DEFLATED)
    content = buffer.getvalue()
    if len(content) > MOST_ZIPPED:
        message = f"Packed, it is over the limit of {MOST_ZIPPED // MIB} MiB. Use smaller images."
        raise BadFile(Problem(str(scenario.path), message))
    arriving = files_in_zip(scenario.path, content, FOLDER_SCENARIO)
    if lost := sorted({normalize("NFC", it) for it in files} - {*arriving, *portable_kit("")}):
        message = f"A zip cannot carry '{lost[0]}'. Give it the usual ending for its kind of file."
        raise BadFile(Problem(str(scenario.path), message))
    return content


def _without_notes(name: str, content: bytes) -> bytes:
    if name.lower().endswith(".svg"):
        return _SVG_NOTES.sub(b"", content)
    if not content.startswith(_PNG):
        return content
    kept, at = [_PNG], len(_PNG)
    while at + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, at)
        kept += [] if kind in _PNG_NOTES else [content[at : at + length + 12]]
        at += length + 12
    return b"".join(kept)
