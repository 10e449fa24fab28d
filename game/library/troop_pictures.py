"""Reads the pictures that a rules file names, so that a game needs their files no more."""

import struct
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import replace
from functools import lru_cache
from io import BytesIO, StringIO
from pathlib import Path, PureWindowsPath
from xml.etree import ElementTree

from game.core.errors import BadFile, Problem
from game.core.files import KIB, MIB, is_file, read_bytes
from game.core.own_pictures import KEPT_PIXELS, uri_of
from game.core.words import listed
from game.core.yaml.layers import Layer

MOST_PICTURES = 32
MOST_BYTES = {".png": 4 * MIB, ".svg": 256 * KIB}
MOST_PIXELS = 2048

_UNDRAWN = {"text": "text", "use": "clones", "image": "a bitmap", "pattern": "a pattern"}
"""SVG elements that would be left out with no word."""


def picture_files(rules: Layer) -> dict[str, Path]:
    """By their paths from the file that names them. Raises BadFile."""
    return {_relative(entry): _located(entry) for entry in _naming_files(rules)}


def with_pictures(rules: Layer) -> Layer:
    """Each picture's content in place of its name. Raises BadFile."""
    entries = list(_naming_files(rules))
    if len({entry.value for entry in entries}) > MOST_PICTURES:
        raise BadFile(entries[-1].problem(f"A file may name at most {MOST_PICTURES} pictures."))
    uris: dict[int, str] = {}
    problems: list[Problem] = []
    for entry in entries:
        try:
            uris[id(entry)] = _uri(entry)
        except BadFile as bad:
            problems += bad.problems
    if problems:
        raise BadFile(*dict.fromkeys(problems))

    def filled(layer: Layer) -> Layer:
        if layer.entries:
            return replace(layer, value={key: filled(it) for key, it in layer.entries.items()})
        return replace(layer, value=uris.get(id(layer), layer.value))

    return filled(rules) if uris else rules


def _naming_files(layer: Layer) -> Iterator[Layer]:
    for key, entry in layer.entries.items():
        name = entry.value
        if key.endswith("figure") and isinstance(name, str):
            yield from [entry] * ("." in name and not name.startswith("data:"))
        yield from _naming_files(entry)


def _relative(entry: Layer) -> str:
    return str(entry.value).replace("\\", "/")


def _located(entry: Layer) -> Path:
    """Never outside the folder, or a friend's rules could put any picture of ours in a save."""
    name, folder = _relative(entry), Path(entry.file).parent
    path, shown = folder / name, f"'{name[-60:]}'"
    if path.suffix.lower() not in MOST_BYTES:
        message = f"{shown} is not a .png or .svg file. Save the picture as one of those."
    elif PureWindowsPath(name).anchor or ".." in name.split("/"):
        message = f"{shown} is not within this file's folder. Put it there, and give its name."
    elif not is_file(path):
        message = f"There is no picture {shown}. Give its path from this file's folder."
    else:
        return path
    raise BadFile(entry.problem(message))


def _uri(entry: Layer) -> str:
    path = _located(entry)
    suffix = path.suffix.lower()
    try:
        return uri_of(_kept(read_bytes(path, MOST_BYTES[suffix]), suffix), _relative(entry))
    except ValueError as fault:
        raise BadFile(entry.problem(f"The picture '{path.name}' {fault}")) from fault


@lru_cache(maxsize=4)
def _kept(content: bytes, suffix: str) -> bytes:
    """Trimmed and shrunk, as a PNG. Raises ValueError with the end of a sentence."""
    with redirect_stdout(StringIO()):  # pygame prints a banner.
        import pygame  # Which rules with no picture do not need.

    try:
        if suffix == ".svg":
            size = 4 * KEPT_PIXELS, 4 * KEPT_PIXELS
            loaded = pygame.image.load_sized_svg(BytesIO(_plain_svg(content)), size)
        else:
            _check_png(content)
            loaded = pygame.image.load(BytesIO(content), "picture.png")
    except pygame.error as error:
        raise ValueError("is damaged. Save it again.") from error
    image = pygame.Surface(loaded.size, pygame.SRCALPHA)
    image.blit(loaded)
    if not (used := image.get_bounding_rect(8)):
        raise ValueError("has nothing in it that can be drawn.")
    image = image.subsurface(used)
    if (by := KEPT_PIXELS / max(used.size)) < 1:
        image = pygame.transform.smoothscale(image, [max(1, round(it * by)) for it in used.size])
    pygame.image.save(image, png := BytesIO(), "picture.png")
    return png.getvalue()


def _check_png(content: bytes) -> None:
    if not content.startswith(b"\x89PNG") or len(content) < 24:
        raise ValueError("is not a PNG, whatever its name says. Export it as one.")
    width, height = struct.unpack(">II", content[16:24])
    if max(width, height) > MOST_PIXELS:
        raise ValueError(f"is {width} by {height} pixels. The limit is {MOST_PIXELS} each way.")


def _plain_svg(content: bytes) -> bytes:
    """In UTF-8, with its entities filled in and no prefixes, as pygame needs it."""
    try:
        root = ElementTree.fromstring(content)
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            for name in [name for name in element.attrib if name.endswith("}href")]:
                element.set("xlink:href", element.attrib.pop(name))
        plain: bytes = ElementTree.tostring(root, "utf-8")
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError) as error:
        raise ValueError("is not an SVG that can be read. Save it again.") from error
    if found := [what for tag, what in _UNDRAWN.items() if root.find(f".//{tag}") is not None]:
        raise ValueError(f"has {listed(found)} in it, which cannot be drawn. Export it as a PNG.")
    return plain
