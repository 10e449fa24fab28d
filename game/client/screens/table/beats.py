"""Cuts what a mode tells of a step into beats, and finds the beat in which each piece changes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import dist
from typing import TypeVar

from game.client.contract.narration import (
    Beat,
    Burst,
    Callout,
    Effect,
    Fall,
    Herald,
    Line,
    Lunge,
    Missile,
    Stakes,
)
from game.client.contract.shapes import Piece, Point

E = TypeVar("E")


@dataclass(eq=False)
class ToldBeat:
    title: str = ""
    lines: int = 0
    """How many of the step's lines have been told by the end of it."""
    effects: list[Effect] = field(default_factory=list)
    changes: dict[Hashable, Piece | None] = field(default_factory=dict)
    """By key: what pieces become, or None for those that go."""

    def all_of(self, kind: type[E]) -> list[E]:
        return [it for it in self.effects if isinstance(it, kind)]

    @property
    def is_silent(self) -> bool:
        """There is nothing to watch but pieces on the move."""
        shown = Callout | Missile | Lunge | Fall | Herald | Stakes
        return not any(isinstance(it, shown) for it in self.effects)

    @property
    def is_great(self) -> bool:
        return any(isinstance(it, Herald | Stakes) for it in self.effects)

    @property
    def is_dull(self) -> bool:
        """Dice were thrown, and nothing came of them."""
        callouts = self.all_of(Callout)
        grave = self.is_great or self.all_of(Fall)
        return bool(callouts) and not grave and all(it.tone == "quiet" for it in callouts)

    @property
    def points(self) -> list[Point]:
        """Where it happens."""
        points = [
            it.at for it in self.effects if isinstance(it, Callout | Burst | Herald) and it.at
        ]
        points += [it.end for it in self.all_of(Missile)]
        points += [at for it in self.all_of(Beat) for at in it.points]
        return points + [it.towards for it in self.all_of(Lunge)]

    @property
    def lands_after(self) -> float:
        """Seconds until its first blows have all arrived."""
        blows = [it.delay + it.seconds for it in self.all_of(Missile)]
        return max([0, *blows, *(it.delay + 0.2 for it in self.all_of(Lunge))])


def beats_of(told: Iterable[Line | Effect]) -> list[ToldBeat]:
    """Those worth watching, in order. The dull are summed up in one, before any great moment."""
    beats, lines = [ToldBeat()], 0
    for part in told:
        if isinstance(part, Beat):
            beats.append(ToldBeat(part.title, lines, [part]))
        elif isinstance(part, Line):
            beats[-1].lines = lines = lines + 1
        else:
            beats[-1].effects.append(part)
    dull = [it for it in beats if it.is_dull]
    shown = [it for it in beats if not it.is_silent and not it.is_dull]
    if dull:
        great = (n for n, it in enumerate(shown) if it.is_great)
        shown.insert(next(great, len(shown)), _summed_up(dull, alone=not shown))
    shown = shown or [ToldBeat()]
    shown[0].effects += [
        it for beat in beats if beat.is_silent for it in beat.effects if not isinstance(it, Beat)
    ]
    return shown


def share_out(
    beats: Sequence[ToldBeat], before: Mapping[Hashable, Piece], after: Mapping[Hashable, Piece]
) -> None:
    """A man falls in his own beat, and any other piece changes in the nearest."""
    falls_in = {it.key: beat for beat in beats for it in beat.all_of(Fall)}
    points = [(at, beat) for beat in beats if not beat.is_dull for at in beat.points]
    for key, piece in {**after, **before}.items():
        if before.get(key) != after.get(key):
            near = min(points, key=lambda it: dist(it[0], piece.at), default=(piece.at, beats[-1]))
            falls_in.get(key, near[1]).changes[key] = after.get(key)


def _summed_up(dull: list[ToldBeat], alone: bool) -> ToldBeat:
    if len(dull) == 1:
        return dull[0]
    callouts = [it for beat in dull for it in beat.all_of(Callout)]
    words = Counter(it.text.replace("{}", "").strip() for it in callouts)
    word = Callout(
        callouts[0].at, next(iter(words)) if len(words) == 1 else "no effect", tone="quiet"
    )
    rest = [it for beat in dull for it in beat.effects if not isinstance(it, Callout)]
    return ToldBeat(f"In {len(dull)} {'other ' * (not alone)}places", dull[0].lines, [*rest, word])
