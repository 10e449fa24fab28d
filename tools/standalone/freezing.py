"""The instructions to PyInstaller, which calls `freeze` from a spec file."""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import copy_metadata

from tools.standalone import contents, launcher, licences
from tools.standalone.icon import write_ico


def freeze(work: str, dist: str) -> None:
    data = [(str(path), str(folder)) for path, folder in contents.game_data().items()]
    found = Analysis(
        [launcher.__file__],
        datas=data + copy_metadata("escalade"),
        hiddenimports=contents.game_modules(),
        excludes=contents.UNUSED_MODULES,
        module_collection_mode=contents.AS_SOURCE,
    )
    files = [it for it in found.binaries + found.datas if contents.is_wanted(it[0])]
    # The links that PyInstaller adds lead to files that are listed too.
    sources = [Path(it[1]) for it in files + found.pure if it[2] != "SYMLINK" and it[1] != "-"]
    notices = licences.notices_for(sources)

    code = PYZ(found.pure), found.scripts
    if sys.platform == "win32":
        write_ico(icon := Path(work) / "escalade.ico")
        looks = {"exclude_binaries": True, "icon": str(icon), "version": _properties()}
        programs = [
            EXE(*code, name="escalade", **looks),
            EXE(*code, name=launcher.WINDOWED, console=False, **looks),
        ]
    else:
        programs = [EXE(*code, name="escalade", exclude_binaries=True)]
    COLLECT(*programs, files, name="Escalade")
    licences.write(notices, Path(dist) / "Escalade" / "licences")


def _properties() -> Any:
    """What Windows shows of a program, in Explorer and the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    release = version("escalade")
    numbers = (*map(int, release.split(".")), 0)
    words = {"FileDescription": "Escalade", "ProductName": "Escalade", "ProductVersion": release}
    table = info.StringTable("080904B0", [info.StringStruct(*it) for it in words.items()])
    language = info.VarStruct("Translation", [0x0809, 0x04B0])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([language])],
    )
