"""A font that borrows from others the letters that it lacks. Players write in any language."""

from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any
from unicodedata import bidirectional, category
from unicodedata import name as name_of

import pygame
from pygame import Font, Surface

from game.core.folders import ASSETS

_SCRIPTS = {"R": "Hebr", "AL": "Arab"}
"""Those written from right to left, by their letters' class of direction."""
_INSTALLED = (
    *("notosans", "dejavusans", "segoeui", "arial", "arialunicodems"),
    *("notosanscjksc", "notosanscjkjp", "droidsansfallback", "wenquanyimicrohei"),
    *("microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosans"),
    *("applesdgothicneo", "nirmalaui", "leelawadeeui", "notosansarabic", "notosanshebrew"),
    *("notosansdevanagari", "notosansthai", "unifont"),
)
"""Fonts of wide cover that come with Linux, Windows or macOS. The first with a letter lends it."""
_NO_LETTER = "\U0010fffd"


class Typeface(Font):
    def __init__(self, name: str, size: int) -> None:
        self._path = _shipped(name)
        super().__init__(self._path, size)

    def size(self, text: Any, /) -> tuple[int, int]:
        if not (runs := self._runs(text := _drawable(text))):
            return super().size(text)
        return sum(Font.size(font, run)[0] for font, run in runs), self.get_height()

    def render(self, text: Any, *style: Any, **named: Any) -> Surface:
        if not (runs := self._runs(text := _drawable(text))):
            return super().render(text, *style, **named)
        line, left = Surface(self.size(text), pygame.SRCALPHA), 0
        for font, run in runs:
            if width := Font.size(font, run)[0]:
                top = self.get_ascent() - font.get_ascent()
                line.blit(Font.render(font, run, *style, **named), (left, top))
                left += width
        return line

    def _runs(self, text: str) -> list[tuple[Font, str]]:
        """The text by the font that sets it, or nothing if this one has every letter."""
        if text.isascii() or all(_lender(self._path, letter) is None for letter in text):
            return []
        lenders: list[_Lender | None] = []
        for letter in text:
            # Spaces and accents stay with their word, which may run from right to left.
            follows = lenders and category(letter) in ("Zs", "Mn", "Mc", "Cf")
            lenders.append(lenders[-1] if follows else _lender(self._path, letter))
        return [
            (_lent(*lender, self.point_size) if lender else self, "".join(it for _, it in run))
            for lender, run in groupby(zip(lenders, text, strict=True), key=lambda pair: pair[0])
        ]


_Lender = tuple[Path, str | None]
"""A font's file, and the script if it is written from right to left."""


def _drawable(text: str) -> str:
    """A file's name may hold bytes that are no letters."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _shipped(name: str) -> Path:
    return ASSETS / "fonts" / f"{name}.ttf"


@lru_cache(maxsize=8192)
def _lender(own: Path, letter: str) -> _Lender | None:
    # The text font has a few Greek letters, which would not match the borrowed ones.
    if name_of(letter, "").startswith("GREEK") and _has(_shipped("greek"), letter):
        return _shipped("greek"), None
    if letter.isascii() or _has(own, letter):
        return None
    if _has(_shipped("text"), letter):
        return _shipped("text"), None
    script = _SCRIPTS.get(bidirectional(letter))
    return next(((path, script) for path in _installed() if _has(path, letter)), None)


@cache
def _installed() -> list[Path]:
    return [Path(found) for name in _INSTALLED if (found := pygame.font.match_font(name))]


def _has(path: Path, letter: str) -> bool:
    """pygame cannot say, so the letter is compared with the box that stands for a missing one."""
    font = _lent(path, None, 16)
    drawn, box = (
        pygame.image.tobytes(font.render(f"|{it}", True, "white"), "RGBA")
        for it in (letter, _NO_LETTER)
    )
    return drawn != box


@cache
def _lent(path: Path, script: str | None, size: int) -> Font:
    font = Font(path, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font
