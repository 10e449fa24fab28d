"""The player's folder of maps, and when files were written."""

from contextlib import suppress
from pathlib import Path

from game.core.folders import user_data
from game.library.folder_listing import files_in

MAP_SUFFIXES = (".tmx", ".tmj")


def maps_folder() -> Path:
    return user_data() / "maps"


def loose_maps() -> list[Path]:
    """Those in the player's `maps` folder."""
    return sorted(path.resolve() for path in files_in(maps_folder(), MAP_SUFFIXES))


def written_times(files: list[Path]) -> tuple[tuple[int, int] | None, ...]:
    """It differs whenever one of the files has been saved, made or removed."""

    def written(file: Path) -> tuple[int, int] | None:
        with suppress(OSError, ValueError):
            status = file.stat()
            return status.st_mtime_ns, status.st_size
        return None

    return tuple(map(written, files))
