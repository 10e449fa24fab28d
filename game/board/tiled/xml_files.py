"""Tiled's XML files (.tmx, .tsx, .tx) as nodes."""

from collections.abc import Callable
from pathlib import Path
from xml.parsers import expat

from game.board.tiled import limits
from game.board.tiled.nodes import Node
from game.core.errors import BadFile, Problem


def parse_xml(content: bytes, file: Path, count: Callable[[Node], None]) -> Node:
    """Drives expat itself, as ElementTree keeps no line numbers and cannot stop at a limit."""
    parser = expat.ParserCreate()
    parser.buffer_text = True
    document = Node("document", {}, file)
    unclosed: list[tuple[Node, list[str]]] = [(document, [])]

    def here(message: str) -> Problem:
        return Problem(str(file), message, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(unclosed) > limits.NESTING:
            raise limits.PastLimit(here(limits.TOO_DEEP))
        node = Node(tag, attributes, file, parser.CurrentLineNumber)
        count(node)
        unclosed[-1][0].children.append(node)
        unclosed.append((node, []))

    def end(_tag: str) -> None:
        node, text = unclosed.pop()
        node.text = "".join(text)

    def doctype(_name: str, _system: str | None, _public: str | None, declares: int) -> None:
        if declares:
            raise BadFile(here("Tiled never writes a DOCTYPE with declarations. Remove it."))

    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: unclosed[-1][1].append(text)
    parser.StartDoctypeDeclHandler = doctype
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        cause = str(error).partition(": line")[0]
        raise BadFile(
            here(f"It is damaged, or not a Tiled file ({cause}). Save it again from Tiled.")
        ) from error
    return document.children[0]
