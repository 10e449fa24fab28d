"""One callout for all the like rolls at a place, where one each would bury the fight."""

from collections.abc import Iterable, Sequence

from game.client.contract.narration import Callout, Die, literal
from game.client.contract.shapes import Point, Tone
from game.core.side_rules import Sides
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import listed
from game.rules.assault import events as e

_MOST_DICE = 12
"""Of more than this, only the outcome is called out. The log has every die."""


def tone_of(succeeded: bool, side: Side) -> Tone:
    return side if succeeded else "quiet"


def called_out(at: Point, throws: Iterable[Sequence[Die]], outcome: str, tone: Tone) -> Callout:
    """The dice of each throw stand together, over the words."""
    shown = list(throws)
    shown = shown if sum(map(len, shown)) <= _MOST_DICE else []
    dice = tuple(die for throw in shown for die in throw)
    parting = "\n" if len(dice) > 2 else " "
    return Callout(
        at, f"{' '.join('{}' * len(it) for it in shown)}{parting}{outcome}".strip(), dice, tone
    )


def of_ladders(at: Point, ladders: Sequence[e.LadderSet]) -> Callout:
    up, count = sum(it.up for it in ladders), len(ladders)
    throws = (_opposed(it.dice, DEFENDER if it.up else ATTACKER) for it in ladders)
    outcome = "ladders thrown down" if not up else f"{up} of {count} ladders up"
    if count == 1:
        outcome = "ladder up" if up else "ladder thrown down"
    return called_out(at, throws, outcome, ATTACKER if up else DEFENDER)


def of_rocks(at: Point, rocks: Sequence[e.RockDropped]) -> Callout:
    killed = sum(rock.killed for rock in rocks)
    throws = (
        [Die(face, DEFENDER, index >= rock.killed) for index, face in enumerate(rock.dice)]
        for rock in rocks
    )
    outcome = (
        f"{'rocks kill' if rocks[1:] else 'a rock kills'} {killed}" if killed else "rocks miss"
    )
    return called_out(at, throws, outcome, tone_of(killed > 0, DEFENDER))


def of_fights(at: Point, fights: Sequence[e.Fought], sides: Sides) -> Callout:
    lost = {side: sum(it.loser == side for it in fights) for side in SIDES}
    dead = [
        f"{n} {sides.man(side) if n == 1 else sides.men(side)}" for side, n in lost.items() if n
    ]
    tone: Tone = "plain" if len({*lost.values()}) == 1 else min(lost, key=lost.__getitem__)
    throws = (_opposed(it.dice, it.loser) for it in fights)
    if not dead:
        return called_out(at, throws, "melee undecided", "quiet")
    return called_out(at, throws, f"{literal(listed(dead))} cut down", tone)


def _opposed(faces: e.Faces, loser: Side | None) -> list[Die]:
    return [Die(face, side, side == loser) for face, side in zip(faces, SIDES, strict=True)]
