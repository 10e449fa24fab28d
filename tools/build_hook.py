"""Tells Python where a checkout is, in words that it can read whatever the folder is called.

Hatchling writes an editable install's path in UTF-8, and Python 3.11 reads it in Windows' code
page: `José` is then not found, and some names stop Python from starting at all.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AsciiPath(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":
            file = Path(self._scratch.name) / "escalade.pth"
            file.write_text(f"import sys; sys.path.append({self.root!a})\n", encoding="ascii")
            build_data["force_include_editable"] = {str(file): file.name}

    def finalize(self, *_: object) -> None:
        self._scratch.cleanup()
