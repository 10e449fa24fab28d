"""Runs the tests, then a short game in a real window, on Windows' Python under Wine.

It needs Linux on x86-64 and micromamba, and installs the rest. Other arguments go to pytest.
"""

import argparse
import os
import shutil
import sys
from pathlib import Path

from game import new_game
from game.library.copying import copy_scenario
from game.library.scenarios import find_scenario
from tools.windows import installing, short_game
from tools.windows.wine import Wine, windows_path

TO_BUILD_WHEELS = ("uv", "hatchling", "editables")


def run_tests(wine: Wine, arguments: list[str]) -> bool:
    options = ["-o", f"cache_dir={windows_path(wine.cache / 'pytest')}"]
    return wine.run("-m", "pytest", *options, *arguments) == 0


def furnished_folder(wine: Wine) -> Path:
    """The Windows player's folder, as that of someone who has made a scenario and played."""
    script = "from game.core.folders import user_data; print(user_data())"
    with wine.python("-X", "utf8", "-c", script) as asked:
        answer = asked.communicate()[0].decode(errors="replace").strip()
    if asked.returncode or not answer.startswith("C:"):
        sys.exit(f"Windows' Python did not name the player's folder:\n{answer}")
    folder = wine.linux_path(answer)
    shutil.rmtree(folder, ignore_errors=True)
    copy_scenario(find_scenario("assault"), folder / "scenarios" / "mine", "Mine")
    new_game("assault", 1).save(folder / "autosaves" / "mine.json")
    for path in (folder, *folder.rglob("*")):
        os.utime(path, (0, 0))  # From so long ago, even a reading moves a file's time.
    return folder


def touched(folder: Path) -> list[Path]:
    """Whatever has been read or written since. Making or deleting a file writes its folder."""
    return [
        path
        for path in (folder, *folder.rglob("*"))
        if not path.exists() or path.stat().st_mtime or (path.is_file() and path.stat().st_atime)
    ]


def try_everything(wine: Wine, only: str | None, for_pytest: list[str]) -> bool:
    folder, passed = furnished_folder(wine), True
    if only != "game":
        passed = run_tests(wine, for_pytest)
    if only != "tests":
        picture = wine.cache / "short-game.png"
        try:
            print(f"The short game ended: {short_game.play(wine, picture)}. See {picture}")
        except short_game.Failed as failure:
            print(f"The short game failed. {failure} See {picture}")
            passed = False
    files = touched(folder)
    print(f"The player's folder was {'touched:' if files else 'left alone.'}", *files, sep="\n  ")
    return passed and not files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--only", choices=("tests", "game"))
    call, for_pytest = parser.parse_known_args()
    with installing.installed("escalade-wine", more=TO_BUILD_WHEELS) as wine:
        passed = try_everything(wine, call.only, for_pytest)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
