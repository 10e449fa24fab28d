"""One callout for all the like rolls at a place, where one each would bury the fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from game.client.contract.narration import Callout, Die, literal
from game.client.contract.shapes import Point, Tone
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import Stands
from game.core.events import Event
from game.core.side_rules import SideRules
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault import events as e

_MOST_THROWS = 5
"""Of more than this, only the outcome is called out. The log has every die."""

_Throw = Sequence[Die]


def tone_of(succeeded: bool, side: Side) -> Tone:
    return side if succeeded else "quiet"


@dataclass(frozen=True)
class Callouts:
    ground: CastleTiles
    stands: Stands
    attacker: SideRules

    def together(self, run: Sequence[Event], rocks_land: float) -> Callout | None:
        """None unless they are rolls of a kind that crowds."""
        if len(run) < 2:
            return None
        if ladders := [it for it in run if isinstance(it, e.LadderSet)]:
            return self._ladders(ladders)
        if rocks := [it for it in run if isinstance(it, e.RockDropped) and it.ladder is not None]:
            return self._rocks(rocks, rocks_land)
        if fights := [it for it in run if isinstance(it, e.Fought)]:
            return self._fights(fights)
        return None

    def beyond(self, crenels: Sequence[int], row: int = 0) -> Point:
        """Outside a wall and clear of its ladders. A callout is wide, and stands on its point."""
        tops = [self.ground.up_ladder(crenel, 0) for crenel in crenels]
        x, y = (sum(axis) / len(tops) for axis in zip(*tops, strict=True))
        dx, dy = self.ground.outward(crenels[0])
        if dx:
            return x + 4.5 * dx, min(y for _, y in tops) - 0.5 - 1.7 * row
        return x, y + dy * (4.3 + 1.7 * row) + 1.5

    def _ladders(self, ladders: list[e.LadderSet]) -> Callout:
        up = sum(it.up for it in ladders)
        throws = (_opposed(it.dice, DEFENDER if it.up else ATTACKER) for it in ladders)
        at = self.beyond([it.crenel for it in ladders])
        return called_out(at, throws, f"{up} of {len(ladders)} up", ATTACKER if up else DEFENDER)

    def _rocks(self, rocks: list[e.RockDropped], delay: float) -> Callout:
        killed = sum(rock.killed for rock in rocks)
        throws = (
            [Die(face, DEFENDER, index >= rock.killed) for index, face in enumerate(rock.dice)]
            for rock in rocks
        )
        at = self.beyond([rock.ladder for rock in rocks if rock.ladder is not None])
        outcome = f"{killed} killed" if killed else "all miss"
        return called_out(at, throws, outcome, tone_of(killed > 0, DEFENDER), delay)

    def _fights(self, fights: list[e.Fought]) -> Callout:
        lost, won = (sum(it.loser == side for it in fights) for side in (ATTACKER, DEFENDER))
        wins, loses = self.attacker.verb("win", "wins"), self.attacker.verb("lose", "loses")
        toll = f"{literal(self.attacker.title)} {wins} {won}, {loses} {lost}"
        outcome = toll if won or lost else "undecided"
        tone: Tone = "plain" if won == lost else ATTACKER if won > lost else DEFENDER
        spots = [self.stands.middle(it.who) for it in fights]
        at = sum(x for x, _ in spots) / len(spots), min(y for _, y in spots) - 0.3
        return called_out(at, (_opposed(it.dice, it.loser) for it in fights), outcome, tone, 0.2)


def _opposed(faces: e.Faces, loser: Side | None) -> _Throw:
    return [Die(face, side, side == loser) for face, side in zip(faces, SIDES, strict=True)]


def called_out(
    at: Point, throws: Iterable[_Throw], outcome: str, tone: Tone, delay: float = 0
) -> Callout:
    shown = list(throws)
    shown = shown if len(shown) <= _MOST_THROWS else []
    text = " ".join([*("{}" * len(throw) for throw in shown), outcome])
    return Callout(at, text, tuple(die for throw in shown for die in throw), tone, delay)
