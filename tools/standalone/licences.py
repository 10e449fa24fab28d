"""The licence of all that the copy bundles. A file that none covers stops the build."""

import json
import platform
import re
import sys
import sysconfig
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from typing import Any

from game.core.folders import ASSETS
from tools.standalone.contents import CHECKOUT
from tools.standalone.native import IN_BUILT_IN_MODULES, IN_PACKAGES, IN_PYTHON, LIBRARIES, Library

TEXTS = Path(__file__).with_name("licence_texts")
BOOTLOADER = "pyinstaller"
"""The package whose code begins each program."""

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|authors).*|lgpl\.txt", re.IGNORECASE)
_SHARED_LIBRARY = re.compile(r"lib.*\.so(\..*)?|.*\.(dll|dylib)", re.IGNORECASE)
_PYTHON_ITSELF = re.compile(r"(lib)?python3[\d.]*\.(so.*|dll)|base_library\.zip", re.IGNORECASE)
_ALSO_NEEDS = {"pytmx": ("GPL-3.0",), "tqdm": ("MPL-2.0",)}
"""Licences that a package's own refers to, and does not hold."""
_CRATE_LICENCES = {it: it for it in ("MIT", "Apache-2.0", "LLVM-exception")}
_CRATE_LICENCES |= {"Unicode": "Unicode-3.0", "Zlib": "zlib"}
_PREFACE = """\
Escalade's stand-alone copy holds the works below, unmodified. Each one's licence is in the folder
named after it, and its source is at the address given.

Those under the LGPL are separate files in the _internal folder, and you may replace them with your
own versions. This software is based in part on the work of the FreeType Team, and of the
Independent JPEG Group.
"""


class Unlicensed(Exception):
    """Something would be bundled without its licence."""


@dataclass
class Notice:
    name: str
    version: str
    source: str
    texts: dict[str, bytes] = field(default_factory=dict)
    """By file name."""


def notices_for(files: Iterable[Path]) -> list[Notice]:
    """`files` are where the bundled ones were taken from."""
    owners = _owners()
    packages, libraries, unknown = {BOOTLOADER}, set(IN_PYTHON), []
    for file in {it.resolve() for it in files}:
        if _PYTHON_ITSELF.fullmatch(file.name):
            continue
        if _SHARED_LIBRARY.fullmatch(file.name):
            named = {it for it in LIBRARIES if it.is_file(file.name)}
            libraries |= named
            unknown += [file] * (not named)
        elif owner := next((owners[it] for it in (file, *file.parents) if it in owners), None):
            packages.add(owner)
        elif not _is_ours_or_pythons(file):
            unknown.append(file)
    if unknown:
        raise Unlicensed(
            "No licence is known for these. Name each in tools/standalone/native.py, or leave it"
            f" out in contents.py: {', '.join(sorted(map(str, unknown)))}"
        )
    packages.discard("escalade")
    libraries |= {
        it for name, it in IN_BUILT_IN_MODULES.items() if name in sys.builtin_module_names
    }
    for name in packages:
        libraries.update(IN_PACKAGES.get(name.lower(), ()))
    others = [*(_package(distribution(it)) for it in packages), *map(_library, libraries)]
    return [_python(), _fonts(), *sorted(others, key=lambda it: it.name.lower())]


def write(notices: list[Notice], folder: Path) -> None:
    index = [_PREFACE]
    for notice in notices:
        (folder / notice.name).mkdir(parents=True)
        for name, text in notice.texts.items():
            (folder / notice.name / name).write_bytes(text)
        index.append(f"{f'{notice.name} {notice.version}':<30}{notice.source}")
    (folder / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


def _owners() -> dict[Path, str]:
    """Each package's name, by the files and folders that it has put in site-packages."""
    owners: dict[Path, str] = {}
    for package in distributions():
        site, name = Path(str(package.locate_file(""))).resolve(), package.name
        listed = (package.read_text("RECORD") or "").splitlines()
        owners |= {site / top: name for top in {re.split("[/,]", it)[0] for it in listed}}
    return owners


def _is_ours_or_pythons(file: Path) -> bool:
    homes = [CHECKOUT / it for it in ("game", "assets", "maps", "rules_data", "tools")]
    homes += [
        Path(sysconfig.get_path("stdlib")).resolve(),
        Path(sys.base_prefix).resolve() / "DLLs",
    ]
    return "site-packages" not in file.parts and any(map(file.is_relative_to, homes))


def _texts(names: Iterable[str]) -> dict[str, bytes]:
    return {f"{name}.txt": (TEXTS / f"{name}.txt").read_bytes() for name in names}


def _python() -> Notice:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    own = next((it for folder in folders for it in folder.glob("LICENSE*.txt")), None)
    if own is None:
        raise Unlicensed(f"This Python has no LICENSE.txt in {sys.base_prefix}.")
    texts = {"LICENSE.txt": own.read_bytes()} | _texts(["python-incorporated"])
    return Notice("Python", platform.python_version(), "https://www.python.org", texts)


def _fonts() -> Notice:
    files = [*ASSETS.glob("fonts/*.txt"), ASSETS / "fonts" / "README.md"]
    source = "Charis SIL Compact, Gentium and Cinzel, in _internal/game/_data/assets/fonts"
    return Notice("Fonts", "", source, {it.name: it.read_bytes() for it in files})


def _library(library: Library) -> Notice:
    return Notice(library.name, "", library.source, _texts(library.texts))


def _package(package: Distribution) -> Notice:
    files = package.files or []
    own = [it for it in files if _LICENCE_FILE.fullmatch(it.name) and it.suffix != ".py"]
    if not own:
        raise Unlicensed(f"The package {package.name} has no licence file.")
    texts = {it.name: it.read_binary() for it in own}
    texts |= _texts(_ALSO_NEEDS.get(package.name.lower(), ()))
    for file in files:
        if "sboms" in file.parts:
            texts |= _crates(json.loads(file.read_binary()))
    return Notice(package.name, package.version, _home(package), texts)


def _home(package: Distribution) -> str:
    entries: list[str] = package.metadata.get_all("Project-URL", [])
    links = {label.lower(): url for label, url in (it.split(", ", 1) for it in entries)}
    wanted = (
        url for it in ("source", "repository", "home") for key, url in links.items() if it in key
    )
    return next(wanted, f"the Python package '{package.name}'")


def _crates(bill: Any) -> dict[str, bytes]:
    """The Rust crates that a wheel's bill of materials says are compiled into it."""
    lines, texts = [], set()
    for part in bill.get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
            terms = " AND ".join(it["expression"] for it in part["licenses"])
            held = {it for name, it in _CRATE_LICENCES.items() if name in terms}
            if not held:
                raise Unlicensed(f"No text is kept of {terms}, which {part['name']} is under.")
            texts |= held
            lines.append(f"{part['name']} {part['version']}: {terms}. {part.get('author', '')}")
    return _texts(texts) | {"crates.txt": "\n".join(lines).encode()} if lines else {}
