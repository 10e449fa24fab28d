"""Builds a copy of the game that needs no Python, tries it, and packs it in `dist/`.

It is for the system that this runs on: Linux or Windows.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = ("-m", "tools.standalone.building")
LIBRARIES = ("--no-dev", "--group", "standalone")
"""Without the tests' libraries, some of which the game's own would take along if they could."""


def build_here(out: Path) -> int:
    uv = os.environ.get("UV") or shutil.which("uv") or sys.exit("Run this through 'uv run'.")
    apart = [uv, "run", "--quiet", "--isolated", "--locked", "--python", sys.executable]
    return subprocess.call([*apart, *LIBRARIES, "python", *BUILD, out], cwd=CHECKOUT)


def build_under_wine(out: Path) -> int:
    from tools.windows.installing import installed
    from tools.windows.wine import windows_path

    with installed("escalade-wine-standalone", LIBRARIES) as wine:
        return wine.run(*BUILD, windows_path(out))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--wine", action="store_true", help="on Linux, build for Windows")
    parser.add_argument("--out", type=Path, default=CHECKOUT / "dist", metavar="FOLDER")
    call = parser.parse_args()
    sys.exit((build_under_wine if call.wine else build_here)(call.out.resolve()))


if __name__ == "__main__":
    main()
