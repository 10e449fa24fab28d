"""What goes into the copy, and what stays out."""

import re
import tomllib
from pathlib import Path, PurePath

CHECKOUT = Path(__file__).resolve().parents[2]

UNUSED_MODULES = [
    *("PIL", "setuptools", "pkg_resources", "packaging", "pydantic.v1", "zstandard.backend_cffi"),
    *("pygame.freetype", "pygame.ftfont", "pygame._freetype", "pygame.pypm", "pygame.camera"),
    *("ssl", "_ssl", "_hashlib", "_uuid", "sqlite3", "readline", "curses", "_curses", "tkinter"),
    *("unittest", "pydoc", "pdb", "doctest"),
]
"""Each is named by some library's code that the game never runs."""

AS_SOURCE = {
    "game": "pyz+py",  # The schemas' descriptions are read from the source.
    "pygame": "py",  # The LGPL has a player free to change these two.
    "pytmx": "py",
}

_LEFT_OUT = re.compile(
    # Every system has its own, and an older one here would stop its graphics drivers from loading.
    r"lib(stdc\+\+|gcc_s|z)\.so.*|ucrtbase\.dll|api-ms-win-.*|bcryptprimitives\.dll"
    r"|freesansbold\.ttf|freetype\.dll|portmidi\.dll"  # pygame's, and unused.
    r"|direct_url\.json|uv_.*\.json|record",  # These name the builder's folders.
    re.IGNORECASE,
)


def is_wanted(file: str) -> bool:
    return not _LEFT_OUT.fullmatch(PurePath(file).name)


def game_modules() -> list[str]:
    """All of them, since rulesets are imported by name."""
    paths = (it.relative_to(CHECKOUT).with_suffix("") for it in CHECKOUT.glob("game/**/*.py"))
    return sorted(".".join(it.parts).removesuffix(".__init__") for it in paths)


def game_data() -> dict[Path, PurePath]:
    """Each file, with the folder that a wheel has it in."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))
    folders = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return {
        path: PurePath(target, path.parent.relative_to(CHECKOUT / source))
        for source, target in folders.items()
        for path in sorted((CHECKOUT / source).rglob("*"))
        if path.is_file() and path.suffix not in (".py", ".pyc", ".tiled-session")
    }
