"""Reads a YAML file into a `Layer`, within limits, and says what is wrong with its syntax."""

import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

import yaml

from game.core.errors import BadFile, Problem
from game.core.files import KIB, read_bytes
from game.core.names import folded
from game.core.yaml.layers import Layer

SIZE_LIMIT = 256 * KIB
DEPTH_LIMIT = 20
VALUE_LIMIT = 10_000

_TOO_DEEP = f"It is nested deeper than the limit of {DEPTH_LIMIT} levels."
_NULL = "tag:yaml.org,2002:null"
_MERGE = "tag:yaml.org,2002:merge"

# What comes along when rules are copied from a web page, and PyYAML's errors do not name.
_PASTED = {
    rb"(?m)^```": "Remove the lines that begin with ```.",
    rb":\xc2\xa0": "There is an unusual space after the colon. Type it anew.",
}
_SYNTAX_FIXES = {
    r"nesting|flow level": _TOO_DEEP,
    r"tab|cannot start any token": (
        "Indent with spaces, never tabs, and put quotes round text that begins with a symbol."
    ),
    r"mapping values are not allowed": (
        "Line this key up with the others of its group, see that the key above it has a colon "
        "and a space, and put quotes round any text that holds a colon."
    ),
    r"quoted scalar": "Close the quotes; inside double quotes, write / for each backslash.",
    r"flow": "Close each [ or { and put commas between the items.",
    r"alias|anchor": "A name after * needs one earlier value marked with & and the same name.",
    r"simple key": "Put a colon and a space after the key.",
}


def read_layer(path: Path) -> Layer:
    """Raises BadFile for what is not YAML, is past a limit or gives a key twice."""
    return _parsed(read_bytes(path, SIZE_LIMIT), str(path))


@lru_cache(maxsize=48)  # The stock rules and the scenarios are read again and again.
def _parsed(content: bytes, file: str) -> Layer:
    reader = _Reader(file)
    try:
        reader.check_limits(yaml.parse(content, yaml.CSafeLoader))
        documents = [it for it in yaml.compose_all(content, yaml.CSafeLoader) if it.tag != _NULL]
    except yaml.MarkedYAMLError as error:
        raise BadFile(_syntax_problem(file, content, error)) from error
    except yaml.YAMLError as error:
        message = "It is not plain text in UTF-8. Save it from a text editor with that encoding."
        line = content.count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise BadFile(Problem(file, message, line)) from error
    if not documents:
        return Layer({}, file)
    for extra in documents[1:]:
        reader.note(extra, "A second document begins here. Remove the --- line above it.")
    layer = reader.layer(documents[0], documents[0], 0)
    if reader.problems:
        raise BadFile(*dict.fromkeys(reader.problems))
    return layer


def _syntax_problem(file: str, content: bytes, error: yaml.MarkedYAMLError) -> Problem:
    for sign, message in _PASTED.items():
        if found := re.search(sign, content):
            return Problem(file, message, content.count(b"\n", 0, found.start()) + 1)
    cause = f"{error.context} {error.problem}"
    unfinished = re.search("quoted scalar|flow|simple key", cause)
    mark = error.context_mark if unfinished else error.problem_mark
    fixes = (fix for sign, fix in _SYNTAX_FIXES.items() if re.search(sign, cause))
    fix = next(fixes, "Line it up with the others of its group, and check its quotes and colons.")
    return Problem(file, f"This line cannot be read. {fix}", mark.line + 1 if mark else None)


class _Reader:
    def __init__(self, file: str) -> None:
        self.problems: list[Problem] = []
        self._file = file
        self._values = 0

    def note(self, node: yaml.Node, message: str) -> None:
        self.problems.append(Problem(self._file, message, node.start_mark.line + 1))

    def check_limits(self, events: Iterable[yaml.Event]) -> None:
        """Before composing, which would overflow the stack on a deep file."""
        depth = nodes = 0
        for event in events:
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            nodes += isinstance(event, yaml.NodeEvent)
            self._within_limits(depth, nodes // 2)  # Up to half are keys.

    def layer(self, node: yaml.Node, written_at: yaml.Node, depth: int) -> Layer:
        self._values += 1
        self._within_limits(depth, self._values)
        value: str | list[Layer] | dict[str, Layer] | None
        if isinstance(node, yaml.MappingNode):
            value = self._entries(node, depth + 1)
        elif isinstance(node, yaml.SequenceNode):
            value = [self.layer(item, item, depth + 1) for item in node.value]
        else:
            value = None if node.tag == _NULL else node.value.strip()
        return Layer(value, self._file, written_at.start_mark.line + 1)

    def _entries(self, node: yaml.MappingNode, depth: int) -> dict[str, Layer]:
        own: dict[str, Layer] = {}
        merged: dict[str, Layer] = {}
        for key_node, value_node in node.value:
            entry = self.layer(value_node, key_node, depth)
            if key_node.tag == _MERGE:
                for source in entry.value if isinstance(entry.value, list) else [entry]:
                    if not isinstance(source.value, dict):
                        self.note(key_node, "After << put * and the name of a group of keys.")
                    merged = source.entries | merged
            elif not isinstance(key_node, yaml.ScalarNode):
                self.note(key_node, "A key must be a word, not a list or a group.")
            elif key_node.value[:1].isspace():
                self.note(key_node, "This line begins with an unusual space. Type its indent anew.")
            elif (key := folded(key_node.value)) in own:
                lines = f"on lines {own[key].line} and {entry.line}"
                self.note(key_node, f"'{key}' is given twice, {lines}. Keep one, or join them.")
            else:
                own[key] = entry
        return merged | own

    def _within_limits(self, depth: int, values: int) -> None:
        if depth > DEPTH_LIMIT:
            raise BadFile(Problem(self._file, _TOO_DEEP))
        if values > VALUE_LIMIT:
            message = (
                f"It is over the limit of {VALUE_LIMIT:,} values, counting all that * repeats."
            )
            raise BadFile(Problem(self._file, message))
