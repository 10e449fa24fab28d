"""Reads a zipped scenario as data: only files of the kinds that a scenario has, within limits."""

import re
import unicodedata
import zlib
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.core.errors import BadFile, Problem
from game.core.files import MIB
from game.library.folder_listing import YAML_SUFFIXES, seems_a_scenario

MOST_ZIPPED = 32 * MIB
MOST_UNZIPPED = 64 * MIB
MOST_ENTRIES = 4000
KEPT_SUFFIXES = {
    *(".yaml", ".yml", ".json", ".xml", ".txt", ".md"),
    *(".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj"),
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".svg"),
}
"""No program or script is among them, nor a Tiled project, which may hold commands."""
MAC_LITTER = "__MACOSX"

_ENTRY = b"PK\x01\x02"
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
UNWRITABLE = re.compile(
    r'[\x00-\x1f<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)',
    re.IGNORECASE,
)
"""On Windows, where some such names would lead out of the folder."""


def files_in_zip(path: Path, content: bytes, main: str) -> dict[str, bytes]:
    """Those in and below the folder of its scenario, which is renamed `main`. Raises BadFile."""
    try:
        return _read(content, main)
    except _Refused as refusal:
        raise BadFile(Problem(str(path), str(refusal))) from None
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        NotImplementedError,
        ValueError,
        OverflowError,
    ) as bad:
        message = "It is damaged, or not a zip. Fetch it again, or ask for a new one."
        raise BadFile(Problem(str(path), message)) from bad


class _Refused(Exception):
    pass


def _read(content: bytes, main: str) -> dict[str, bytes]:
    if content.count(_ENTRY) > MOST_ENTRIES:  # Before the list of them is read.
        raise _Refused(f"It holds more than the limit of {MOST_ENTRIES:,} files.")
    with ZipFile(BytesIO(content)) as archive:
        if sum(it.file_size for it in archive.infolist()) > MOST_UNZIPPED:
            raise _Refused(f"Unzipped, it is larger than the limit of {MOST_UNZIPPED // MIB} MiB.")
        entries = _wanted(archive)
        files = {name: _content(archive, entry) for name, entry in entries.items()}
    chief = _scenario_among(files, main)
    return {
        main if name == chief else str(name.relative_to(chief.parent)): content
        for name, content in files.items()
        if name.is_relative_to(chief.parent)
    }


def _wanted(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    entries: dict[PurePosixPath, ZipInfo] = {}
    seen: set[str] = set()
    for entry in archive.infolist():
        name = PurePosixPath(spelt := _spelling(entry))
        shown = repr(spelt[-80:])
        if name.is_absolute() or ".." in name.parts or re.match(r"[A-Za-z]:", spelt):
            raise _Refused(f"It would write {shown}, outside its own folder. Nothing was unzipped.")
        litter = any(part.startswith(".") or part == MAC_LITTER for part in name.parts)
        if litter or spelt.endswith("/") or name.suffix.lower() not in KEPT_SUFFIXES:
            continue
        if any(map(UNWRITABLE.search, name.parts)):
            raise _Refused(f"It holds {shown}, a name that Windows does not allow. Rename that.")
        if str(name).casefold() in seen:
            raise _Refused(f"It holds two files called {shown}, capitals apart. Rename one.")
        seen.add(str(name).casefold())
        entries[name] = entry
    return entries


def _spelling(entry: ZipInfo) -> str:
    """PowerShell writes backslashes. macOS writes UTF-8 without saying so, with accents apart."""
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _scenario_among(files: dict[PurePosixPath, bytes], main: str) -> PurePosixPath:
    found = [it for it in files if it.name == main] or [
        it for it in files if it.suffix.lower() in YAML_SUFFIXES and seems_a_scenario(files[it])
    ]
    if not found:
        raise _Refused(f"It holds no {main}. Zip a scenario's folder, or use 'escalade pack'.")
    first, *rest = sorted(found, key=lambda it: len(it.parts))
    if not all(first.parent in it.parent.parents for it in rest):
        raise _Refused("It holds several scenarios. Unzip it, or pack each by itself.")
    return first


def _content(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise _Refused("It has a password. Unzip it yourself, or ask for one that has none.")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others inflate without bound.
        raise _Refused("It is compressed in an unusual way. Unzip it yourself.")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)  # No more is inflated than it owned up to.
