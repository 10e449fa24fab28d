"""What a castle's parts have suffered, and the blow that adds to it.

What then becomes of the men on a part is each ruleset's own affair.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import PlainSerializer

from game.core.events import Event
from game.core.odds import Chances, chances, throw
from game.core.play import Play
from game.rules.castle.charts import FINAL, ONCE_ONLY, Blow, Charts, Effect, Harm, harm_done
from game.rules.castle.parts import Part, PartKind

Suffered = frozenset[tuple[str, Effect]]
"""Which parts have had which effects."""
OPENING = frozenset[Effect]({"breach", "collapse", "broken", "crushed"})


@dataclass(slots=True, kw_only=True)
class Damaged(Event):
    event = "damage"

    dice: tuple[int, ...]
    part: PartKind
    total: int
    """After all modifiers."""
    effect: Effect
    part_id: str
    strength: int
    before: int
    """The part's damage before this blow."""
    metal: bool = False
    repeat: bool = False
    """The part had suffered this effect already, so only its damage grew."""


@dataclass(slots=True, kw_only=True)
class Toppled(Event):
    event = "topple"

    dice: tuple[int, ...]
    tower: str
    onto: str | None


@dataclass(slots=True)
class Damage:
    points: dict[str, int] = field(default_factory=dict)
    """By part. They are added to every later blow at it."""
    suffered: Annotated[Suffered, PlainSerializer(sorted)] = frozenset()

    def copy(self) -> "Damage":
        return Damage(self.points.copy(), self.suffered)

    def of(self, part: str) -> int:
        return self.points.get(part, 0)

    def has(self, part: str, effect: Effect) -> bool:
        return (part, effect) in self.suffered

    def is_down(self, part: str) -> bool:
        return any((part, effect) in self.suffered for effect in FINAL)

    def is_open(self, part: str) -> bool:
        """Whether there is a way through it."""
        return any((part, effect) in self.suffered for effect in OPENING)

    def suffer(self, part: str, effect: Effect) -> None:
        self.suffered |= {(part, effect)}

    def mend(self, part: str, points: int, scar: Effect) -> None:
        """Leave it at most so many points, and one effect."""
        self.points[part] = min(self.of(part), points)
        self.suffered = frozenset(it for it in self.suffered if it[0] != part) | {(part, scar)}

    def chances(self, charts: Charts, part: Part, blow: Blow) -> Chances[Harm]:
        return chances(harm_done, charts, part.kind, blow, self.of(part.id), part.metal)

    def strike(self, play: Play[Any], charts: Charts, part: Part, blow: Blow) -> Damaged:
        """Roll on the chart and add its points.

        The caller has the part `suffer` the effect, once he has dealt with the men who are on it.
        """
        before = self.of(part.id)
        dice, harm = throw(
            play.dice_for("harm", part.id), harm_done, charts, part.kind, blow, before, part.metal
        )
        if harm.damage:
            self.points[part.id] = before + harm.damage
        damaged = Damaged(
            dice=dice,
            part=part.kind,
            total=harm.total,
            effect=harm.effect,
            part_id=part.id,
            strength=blow.strength,
            before=before,
            metal=part.metal,
            repeat=harm.effect in ONCE_ONLY | FINAL and self.has(part.id, harm.effect),
        )
        play.emit(damaged)
        return damaged


def topple(play: Play[Any], tower: str, standing: Sequence[str], topples_on: int) -> str | None:
    """The part, among those standing beside a fallen tower, that it strikes."""
    face = play.dice.d6()
    onto = play.dice.lot(standing) if standing and face >= topples_on else None
    play.emit(Toppled(dice=(face,), tower=tower, onto=onto))
    return onto
