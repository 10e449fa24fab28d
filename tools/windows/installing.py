"""Installs Wine, Windows' Python and the locked wheels. What is there already is kept."""

import fcntl
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from tools.windows.wine import CHECKOUT, Wine, started

PYTHON = "3.11"
"""The oldest that the game allows."""

_LINKER = "x86_64-w64-mingw32-ld"
_DEBIAN_PACKAGES = {
    "wine": ("wine", "wine64"),
    _LINKER: ("binutils-mingw-w64-x86-64",),
    "Xvfb": ("xvfb",),
    "xdotool": ("xdotool",),
}
# Wine 8 lacks this library, which programs written in Rust ask for random numbers.
_STAND_IN = "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


@contextmanager
def installed(name: str, groups: Sequence[str] = (), more: Sequence[str] = ()) -> Iterator[Wine]:
    """Kept in the cache of that name. `groups` are uv's flags, and `more` are further packages."""
    _install_programs()
    cache = platformdirs.user_cache_path(name, ensure_exists=True)
    with (cache / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # A second run waits, since they would share the prefix.
        with started(cache) as wine:
            _install_python(wine)
            _install_wheels(wine, groups, more)
            _make_prefix(wine)
            yield wine


def _install_programs() -> None:
    missing = [
        package
        for program, packages in _DEBIAN_PACKAGES.items()
        for package in packages
        if not shutil.which(program)
    ]
    if missing:
        _program("apt-get", f"Install these, as your system names them: {', '.join(missing)}.")
        apt = [*["sudo"] * (os.geteuid() != 0), "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=600"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], check=True)


def _install_python(wine: Wine) -> None:
    for _ in _unless_made(wine.python_folder, PYTHON):
        micromamba = _program("micromamba", "It fetches Windows' Python. Put it on your path.")
        create = [micromamba, "create", "-qy", "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*create, "-p", str(wine.python_folder), f"python={PYTHON}"], check=True)


def _make_prefix(wine: Wine) -> None:
    for _ in _unless_made(wine.prefix, f"win10\n{_STAND_IN}"):
        for command in (["wineboot", "--init"], ["winecfg", "-v", "win10"]):
            subprocess.run(["wine", *command], env=wine.environment, check=True)
        subprocess.run(["wineserver", "--wait"], env=wine.environment, check=True)
        library = wine.linux_path("C:/windows/system32/bcryptprimitives.dll")
        if not library.exists():
            (definition := library.with_suffix(".def")).write_text(_STAND_IN)
            link = [_LINKER, "--shared", "-e", "0", "-o", library.name, definition.name]
            subprocess.run(link, cwd=library.parent, check=True)


def _install_wheels(wine: Wine, groups: Sequence[str], more: Sequence[str]) -> None:
    """The game is installed for its metadata. Its code comes from PYTHONPATH, which is first."""
    uv = os.environ.get("UV") or _program("uv", "Run this through 'uv run'.")
    export = [uv, "export", "--quiet", "--frozen", "--no-hashes", "--no-header", *groups]
    wanted = subprocess.check_output(export, cwd=CHECKOUT, text=True) + "\n".join(more)
    site = wine.python_folder / "Lib" / "site-packages"
    # The list does not give the game's own version, which names a stand-alone copy.
    for _ in _unless_made(site, wanted + (CHECKOUT / "pyproject.toml").read_text()):
        windows = ["--python-version", PYTHON, "--python-platform", "x86_64-pc-windows-msvc"]
        install = [uv, "pip", "install", "--quiet", "--target", str(site), *windows, "-r", "-"]
        subprocess.run(install, input=wanted, text=True, cwd=CHECKOUT, check=True)
        if "uv" in more:
            shutil.copy(site / "bin" / "uv.exe", wine.python_folder)


def _unless_made(folder: Path, recipe: str) -> Iterator[None]:
    """Yields once, with the folder gone, unless it was made to the end from the same recipe."""
    stamp = folder / "made-from.txt"
    if not (stamp.exists() and stamp.read_text() == recipe):
        print(f"Making {folder}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        yield
        stamp.write_text(recipe)


def _program(name: str, advice: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} was not found. {advice}")
