"""One reading of a map: the files it opens, the allowances it spends, the problems it finds."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from game.board.tiled import json_files, limits
from game.board.tiled.limits import Allowance, PastLimit
from game.board.tiled.nodes import Node, quoted
from game.board.tiled.xml_files import parse_xml
from game.core.errors import BadFile, Problem
from game.core.files import is_file, read_bytes


class Reading:
    def __init__(self, within: Path | None = None) -> None:
        self._within = within
        self.files: dict[Path, None] = {}
        self._problems: dict[Problem, None] = {}
        self._spent: Counter[str] = Counter()

    def note(self, *problems: Problem) -> None:
        for problem in problems:
            if len(self._problems) == limits.PROBLEMS_LISTED and problem not in self._problems:
                raise PastLimit(Problem(problem.file, "There are more problems. Mend these first."))
            self._problems[problem] = None

    @contextmanager
    def noting(self) -> Iterator[None]:
        """A problem gives up this part of the map, and the reading goes on to the next."""
        try:
            yield
        except PastLimit:
            raise
        except BadFile as error:
            self.note(*error.problems)

    @contextmanager
    def to_the_end(self) -> Iterator[None]:
        """Raises all the problems together, if there were any."""
        try:
            yield
        except BadFile as error:
            self._problems.update(dict.fromkeys(error.problems))
        if self._problems:
            raise BadFile(*self._problems)

    def spend(self, allowance: Allowance, amount: int, node: Node) -> None:
        self._spent[allowance.what] += amount
        if self._spent[allowance.what] > allowance.most:
            message = f"The map has more than the limit of {allowance.most:,} {allowance.what}."
            raise PastLimit(Problem(str(node.file), f"{message} {allowance.fix}", node.line))

    def locate(self, node: Node, attribute: str = "source") -> Path:
        """The file that a node names, which is from now on one of the map's files."""
        path = Path(os.path.normpath(node.file.parent / node.get(attribute).replace("\\", "/")))
        if path not in self.files:
            self.spend(limits.FILES, 1, node)
            self.files[path] = None
        if self._within and not path.is_relative_to(self._within):
            raise node.bad(f"names {quoted(node.get(attribute))}, which is outside its folder.")
        return path

    def content(self, node: Node, attribute: str = "source") -> bytes:
        path = self.locate(node, attribute)
        if not is_file(path):
            raise node.bad(
                f"needs the file {quoted(node.get(attribute))}, which is not there. Put it back, "
                "or copy it beside the map, open the map in Tiled and locate the file."
            )
        content = read_bytes(path, limits.FILE_BYTES)
        self.spend(limits.BYTES, len(content), node)
        return content

    def open(self, path: Path, tag: str) -> Node:
        content = read_bytes(path, limits.FILE_BYTES)
        root = self._parse(content, path, tag)
        self.spend(limits.BYTES, len(content), root)
        return root

    def follow(self, node: Node, attribute: str, tag: str) -> Node:
        """The root of the tileset or template that a node names."""
        content, path = self.content(node, attribute), self.locate(node, attribute)
        if tag != "tileset":
            return self._parse(content, path, tag)
        root, elements = _tileset_in(content, path)
        self.spend(limits.ELEMENTS, elements, root)
        return root

    def _parse(self, content: bytes, path: Path, tag: str) -> Node:
        is_json = path.suffix.lower() in json_files.SUFFIXES
        parse = json_files.parse_json if is_json else parse_xml
        root = parse(content, path, lambda node: self.spend(limits.ELEMENTS, 1, node))
        if root.tag != tag:
            message = f"It holds a {quoted(root.tag)}, not a Tiled {tag}. Choose a {tag} file."
            raise BadFile(Problem(str(path), message, root.line))
        return root


@lru_cache(maxsize=1)
def _tileset_in(content: bytes, path: Path) -> tuple[Node, int]:
    """With its count of elements. It takes longer than a map, and the next map will want it too."""
    alone = Reading()
    return alone._parse(content, path, "tileset"), alone._spent[limits.ELEMENTS.what]
