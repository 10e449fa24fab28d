"""Where the game's own data lies, and where a player's is kept."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it alongside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
RULES_DATA = _DATA / "rules_data"


def user_data() -> Path:
    """The folder for a player's saves, scenarios and reports."""
    return _chosen_home() or platformdirs.user_data_path("escalade", appauthor=False)


def user_settings() -> Path:
    return _chosen_home() or platformdirs.user_config_path("escalade", appauthor=False)


def _chosen_home() -> Path | None:
    home = os.environ.get("ESCALADE_HOME")
    return Path(home).expanduser() if home else None
