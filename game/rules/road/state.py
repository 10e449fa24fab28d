"""The campaign: the battles that have been fought, the one in hand, and the army between them."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from game.board.model import Board
from game.core.saves.codec import Shared
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.state import State
from game.rules.road.model import Place, RoadRules
from game.rules.warband.army_lists import men_of
from game.rules.warband.state import Setup, SurvivingWarband, WarbandBattle
from game.rules.warband.victory import Level


@dataclass(frozen=True)
class RoadSetup:
    rules: RoadRules
    board: Board
    """Fulford's."""
    later: tuple[Annotated[Setup, Shared()], ...] = ()
    """The second battle and the last, as each is played alone."""


class Fought(NamedTuple):
    """A battle that is over. Pairs are the attacker's, then the defender's."""

    place: Place
    winner: Side | None
    level: Level | None
    titles: tuple[str, str]
    points: tuple[int, int]
    dead: tuple[int, int]
    marches_on: bool
    """Whether the attacker's army was still unbeaten."""


@dataclass(slots=True)
class Road(State):
    subgame_fields = ("battle",)

    setup: Annotated[RoadSetup, Shared()]
    battle: WarbandBattle
    """The one in hand, or else the last as it was left. At the outset it is the first."""
    turn: int = 0
    """How many battles have begun."""
    fought: tuple[Fought, ...] = ()
    came: tuple[SurvivingWarband, ...] = ()
    """The army that goes on to the next battle, as it came from the last."""
    army: tuple[SurvivingWarband, ...] = ()
    """The same, as its player has reformed it."""

    @property
    def rules(self) -> RoadRules:
        return self.setup.rules

    @property
    def is_fighting(self) -> bool:
        return self.turn > len(self.fought)

    @property
    def place(self) -> Place | None:
        """Of the battle in hand, or of the next. None when the last is over."""
        if not self.fought:
            return "fulford"
        last = self.fought[-1]
        if last.place == "fulford" and last.marches_on:
            return "bridge"
        return None if last.place == "hastings" else "hastings"

    @property
    def north(self) -> Side:
        """Whose people hold it. The attacker takes it only by winning the second battle."""
        taken = any(it.place == "bridge" and it.winner == ATTACKER for it in self.fought)
        return ATTACKER if taken else DEFENDER

    @property
    def marching(self) -> Side | None:
        """Whose is the `army`."""
        if not self.army:
            return None
        return ATTACKER if self.place == "bridge" else self.north

    @property
    def is_fresh(self) -> bool:
        """Whether the first battle spared the defender his march north."""
        return any(it[:3] == ("fulford", DEFENDER, "major") for it in self.fought)

    def copy(self) -> "Road":
        return replace(self, battle=self.battle.copy())

    def strength(self, side: Side) -> int:
        return self.battle.strength(side)

    def losses(self, side: Side) -> int:
        earlier = sum(it.dead[SIDES.index(side)] for it in self.fought)
        return earlier + self.is_fighting * dead_in(self.battle, side)

    def faults(self) -> list[str]:
        faults = self.battle.faults()
        if not 0 <= self.turn - len(self.fought) <= 1:
            faults.append("the battles fought do not tally with those begun")
        if [men_of(it.units) for it in self.army] != [men_of(it.units) for it in self.came]:
            faults.append("the army has gained or lost men in reforming")
        return faults


def dead_in(battle: WarbandBattle, side: Side) -> int:
    return sum(it.mustered - len(it.men) for it in battle.units if it.side == side)
