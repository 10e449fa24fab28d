"""One zip that holds all that a scenario needs, and nothing of its maker's computer."""

import os
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.board.picture_notes import without_notes
from game.core.errors import BadFile, Problem
from game.core.files import MIB, holds, namesakes, write_bytes
from game.core.folders import user_data
from game.library.copying import file_name_for, files_for_copy, try_every_map
from game.library.scenario_file import Scenario
from game.library.tiled_project import portable_kit
from game.library.unpacking import FOLDER_SCENARIO
from game.library.zips import MOST_ZIPPED, files_in_zip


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
            archive.writestr(entry, without_notes(name, content), ZIP_DEFLATED)
    content = buffer.getvalue()
    if len(content) > MOST_ZIPPED:
        message = f"Packed, it is over the limit of {MOST_ZIPPED // MIB} MiB. Use smaller images."
        raise BadFile(Problem(str(scenario.path), message))
    arriving = files_in_zip(scenario.path, content, FOLDER_SCENARIO)
    if lost := sorted(files.keys() - {*arriving, *portable_kit("")}):
        message = f"A zip cannot carry '{lost[0]}'. Give it the usual ending for its kind of file."
        raise BadFile(Problem(str(scenario.path), message))
    return content
