"""The version that a scenario or a house-rules file may state."""

from pathlib import Path

from game.core.errors import BadFile
from game.core.rules_model import RulesModel
from game.core.yaml.files import load_model
from game.core.yaml.layers import Layer
from game.core.yaml.reading import read_layer

FORMAT = 1


class _FormatKey(RulesModel):
    format: int


def read_versioned(path: Path) -> Layer:
    """The file without its `format` key. A newer file's other keys would only mislead."""
    layer = read_layer(path)
    if stamp := layer.entries.get("format"):
        version = load_model(_FormatKey, Layer({"format": stamp}, layer.file)).format
        if version != FORMAT:
            message = f"This Escalade reads format {FORMAT}, not {version}."
            fix = "Update it to open this newer file." if version > FORMAT else f"Write {FORMAT}."
            raise BadFile(stamp.problem(f"{message} {fix}"))
    return layer.without("format")
