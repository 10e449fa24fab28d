"""The steps of a build, run by the Python that is to be bundled."""

import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.standalone import trial
from tools.standalone.icon import icon

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
FOR_CONTRIBUTORS = shutil.ignore_patterns("architecture.md", "figures.md", "python.md", "*.webp")


def freeze(scratch: Path) -> Path:
    """The folder that PyInstaller makes."""
    (spec := scratch / "escalade.spec").write_text(
        "from tools.standalone.freezing import freeze\nfreeze(workpath, DISTPATH)\n"
    )
    folders = ["--workpath", str(scratch / "work"), "--distpath", str(scratch)]
    call = [sys.executable, "-m", "PyInstaller", "--log-level", "ERROR", *folders, str(spec)]
    # On Windows, conda's Python keeps there the libraries that its own modules need.
    path = os.pathsep.join([str(Path(sys.base_prefix, "Library", "bin")), os.environ["PATH"]])
    if subprocess.call(call, cwd=CHECKOUT, env=os.environ | {"PATH": path}):
        sys.exit("PyInstaller failed.")
    return scratch / "Escalade"


def furnish(folder: Path) -> None:
    """Adds what a player finds beside the program."""
    system = "windows" if sys.platform == "win32" else "linux"
    for path in (HERE / system).iterdir():
        shutil.copy(path, folder)
    shutil.copytree(CHECKOUT / "docs", folder / "manual", ignore=FOR_CONTRIBUTORS)
    if system == "linux":
        icon(256).save(folder / "escalade.png")


def pack(folder: Path, out: Path) -> str:
    """A zip would lose the links and the permissions that Linux needs."""
    name = f"escalade-{version('escalade')}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return shutil.make_archive(
        str(out / name), kind, folder.parent, folder.name, owner="root", group="root"
    )


def main() -> None:
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary).resolve()
        print("Building. It takes a few minutes.", flush=True)
        furnish(folder := freeze(scratch))
        packed = Path(pack(folder, scratch))
        # What is tried is what a player would unpack, in a folder with an awkward name.
        shutil.rmtree(folder)
        shutil.unpack_archive(packed, unpacked := scratch / "José's games")
        trial.try_out(unpacked / folder.name, scratch / "trial")
        (out := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
        print(f"Made {shutil.copy(packed, out)}, {packed.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
