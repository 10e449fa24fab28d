"""One callout for all the like rolls at a place, where one each would bury the fight."""

from collections.abc import Iterable, Sequence

from game.client.contract.narration import Callout, Die, literal
from game.client.contract.shapes import Point, Tone
from game.client.modes.assault.words import in_short
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import counted, signed
from game.rules.assault import events as e
from game.rules.assault.state import Setup

_MOST_DICE = 12
"""Of more than this, only the outcome is called out. The log has every die."""
_MOST_SUMS = 4
_SHORT = 16
"""Longer words go under their dice, since a wide callout finds no room by its wall."""


def tone_of(succeeded: bool, side: Side) -> Tone:
    return side if succeeded else "quiet"


def called_out(at: Point, throws: Iterable[Sequence[Die]], outcome: str, tone: Tone) -> Callout:
    """The dice of each throw stand together, over the words."""
    shown = list(throws)
    shown = shown if sum(map(len, shown)) <= _MOST_DICE else []
    dice = tuple(die for throw in shown for die in throw)
    parting = "\n" if len(dice) > 2 or len(outcome) > _SHORT else " "
    return Callout(
        at, f"{' '.join('{}' * len(it) for it in shown)}{parting}{outcome}".strip(), dice, tone
    )


def of_ladders(at: Point, ladders: Sequence[e.LadderSet], per_man: int) -> Callout:
    up, count = sum(it.up for it in ladders), len(ladders)
    throws = (_opposed(it.dice, DEFENDER if it.up else ATTACKER) for it in ladders)
    outcome = "ladders thrown down" if not up else f"{up} of {count} ladders up"
    if count == 1:
        outcome = "ladder up" if up else "ladder thrown down"
    sums = [
        f"{{}}{signed(it.men * per_man + it.ground)} v {{}}{signed(it.defenders * per_man)}"
        for it in ladders
    ]
    return _with_sums(at, throws, sums, outcome, ATTACKER if up else DEFENDER)


def dice_of(rock: e.RockDropped) -> tuple[Die, ...]:
    return tuple(Die(it, DEFENDER, index >= rock.killed) for index, it in enumerate(rock.dice))


def of_rocks(at: Point, rocks: Sequence[e.RockDropped]) -> Callout:
    killed = sum(rock.killed for rock in rocks)
    outcome = (
        f"{'rocks kill' if rocks[1:] else 'a rock kills'} {killed}" if killed else "rocks miss"
    )
    return called_out(at, map(dice_of, rocks), outcome, tone_of(killed > 0, DEFENDER))


def of_fights(at: Point, fights: Sequence[e.Fought], sums: Sequence[str], setup: Setup) -> Callout:
    lost = {side: sum(it.loser == side for it in fights) for side in SIDES}
    beaten = [[man for man in it.who if setup.men[man].side == it.loser] for it in fights]
    dead = []
    for side in (it for it in SIDES if lost[it]):
        men = [man for some in beaten for man in some if setup.men[man].side == side]
        # Which of a beaten pair dies is for the winner to say.
        who = in_short(setup, men) if len(men) == lost[side] else counted(lost[side])
        army = setup.rules.sides[side]
        dead.append(literal(f"{army.title} {army.verb('lose', 'loses')} {who}"))
    tone: Tone = "plain" if len({*lost.values()}) == 1 else min(lost, key=lost.__getitem__)
    throws = [_opposed(it.dice, it.loser) for it in fights]
    if not dead:
        return called_out(at, throws, "melee undecided", "quiet")
    return _with_sums(at, throws, sums, "\n".join(dead), tone)


def _with_sums(
    at: Point, throws: Iterable[Sequence[Die]], sums: Sequence[str], outcome: str, tone: Tone
) -> Callout:
    """A line for each throw, if they are few. Without its sum the lower die often seems to win."""
    if len(sums) > _MOST_SUMS:
        return called_out(at, throws, outcome, tone)
    dice = tuple(die for throw in throws for die in throw)
    return Callout(at, "\n".join([*sums, outcome]), dice, tone)


def _opposed(faces: e.Faces, loser: Side | None) -> list[Die]:
    return [Die(face, side, side == loser) for face, side in zip(faces, SIDES, strict=True)]
