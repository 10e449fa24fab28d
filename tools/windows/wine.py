"""A Wine prefix with Windows' Python in it, on a screen of its own."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

CHECKOUT = Path(__file__).resolve().parents[2]
SCREEN = (1366, 768)

# These would name Linux's files, or take the window away.
_LEFT_BEHIND = ("ESCALADE", "PYTHON", "SDL_", "SSL_", "UV", "VIRTUAL_ENV", "WAYLAND", "WINE")


@dataclass(frozen=True)
class Wine:
    cache: Path
    display: str

    @property
    def prefix(self) -> Path:
        return self.cache / "prefix"

    @property
    def python_folder(self) -> Path:
        return self.cache / "python"

    @property
    def environment(self) -> dict[str, str]:
        kept = {key: it for key, it in os.environ.items() if not key.startswith(_LEFT_BEHIND)}
        return kept | {
            "DISPLAY": self.display,
            "LC_ALL": "C.UTF-8",  # Wine makes code page 1252 of it, and can name any file.
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "PYTHONPATH": windows_path(CHECKOUT),
            "PYTHONPYCACHEPREFIX": windows_path(self.cache / "bytecode"),
            "PYTHONNOUSERSITE": "1",
            # The tests build wheels, with what is installed and with no network.
            "UV": windows_path(self.python_folder / "uv.exe"),
            "UV_PYTHON": windows_path(self.python_folder / "python.exe"),
            "UV_NO_BUILD_ISOLATION": "1",
            "UV_OFFLINE": "1",
        }

    @contextmanager
    def python(self, *arguments: str, **variables: str) -> Iterator[subprocess.Popen[bytes]]:
        """Its output is a pipe: Python under Wine cannot start on a file or a Linux terminal."""
        with subprocess.Popen(
            ["wine", self.python_folder / "python.exe", *arguments],
            cwd=CHECKOUT,
            env=self.environment | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        ) as process:
            try:
                yield process
            except BaseException:
                process.kill()
                raise

    def run(self, *arguments: str) -> int:
        """Python's exit code. What it says is printed as it comes."""
        with self.python(*arguments) as process:
            assert process.stdout
            while said := os.read(process.stdout.fileno(), 4096):
                print(said.decode("cp1252", "replace").replace("\r", ""), end="", flush=True)
        return process.returncode

    def linux_path(self, path: str) -> Path:
        drive, *parts = PureWindowsPath(path).parts
        return self.prefix.joinpath("dosdevices", drive[:2].lower(), *parts)


def windows_path(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


@contextmanager
def started(cache: Path) -> Iterator[Wine]:
    size = "{}x{}x24".format(*SCREEN)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset"]
    # It grumbles at each screen number that is in use.
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        assert screen.stdout
        wine = Wine(cache, f":{int(screen.stdout.readline())}")
        try:
            yield wine
        finally:
            # Wine leaves soon after its last program, and the next run must not find it there.
            with suppress(subprocess.TimeoutExpired):
                subprocess.run(["wineserver", "--wait"], env=wine.environment, timeout=30)
            screen.terminate()
