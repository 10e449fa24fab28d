"""What the stand-alone programs run."""

import io
import multiprocessing
import os
import sys
from pathlib import Path

WINDOWED = "Play Escalade"
"""Windows gives a program a console always or never, so there the copy has a second program."""


def free_other_programs() -> None:
    """Tiled must load the system's libraries, and the game that its F5 starts must start afresh."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before


def heed_chosen_encoding() -> None:
    """A frozen Python reads none of its variables, and the manual offers this one."""
    if encoding := os.environ.get("PYTHONIOENCODING", "").partition(":")[0]:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=encoding)


def play(files: list[str]) -> int:
    """Files that are dropped on the icon open as if they were dropped on the window."""
    from game.client.launch import run

    return not run(dropped=[Path(it) for it in files])


def main() -> int:
    multiprocessing.freeze_support()
    free_other_programs()
    if Path(sys.executable).stem == WINDOWED:
        return play(sys.argv[1:])
    heed_chosen_encoding()
    from game.cli.main import main as command

    return command()


if __name__ == "__main__":
    sys.exit(main())
