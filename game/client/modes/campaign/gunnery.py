"""A bombardment or a mine: its shots in one beat, and then what they left."""

from collections.abc import Sequence

from game.client.contract.narration import (
    Beat,
    Burst,
    Callout,
    Die,
    Herald,
    Line,
    Missile,
    Shake,
    Sound,
    Told,
)
from game.client.contract.shapes import centre
from game.client.modes.campaign.sentences import CONDITIONS, part_name
from game.core.events import Event
from game.core.sides import ATTACKER
from game.core.words import counted, listed, sentence
from game.rules.campaign import cannon
from game.rules.campaign.events import Buried
from game.rules.campaign.state import Siege
from game.rules.castle.charts import FINAL
from game.rules.castle.damage import Damaged, Toppled

SHOT_SECONDS = 0.18
FLIGHT = 0.45


def tell(events: Sequence[Event], before: Siege, after: Siege) -> Told:
    shots = [it for it in events if isinstance(it, Damaged)]
    yield Beat(counted(len(shots), "shot") if len(shots) > 1 else "One great blow")
    count = 0
    for event in events:
        if isinstance(event, Damaged):
            yield from _shot(event, before, count)
            count += 1
        elif isinstance(event, Buried):
            yield _toll(event, before)
        elif isinstance(event, Toppled):
            where = f"onto the {part_name(after, event.onto)}" if event.onto else "where it stood"
            yield Line(f"{{}}: the {part_name(after, event.tower)} falls {where}.", event.dice)
    if shots:
        yield from _what_is_left(list(dict.fromkeys(it.part_id for it in shots)), before, after)


def _what_is_left(parts: list[str], before: Siege, after: Siege) -> Told:
    def state_of(some: list[str]) -> str:
        each = (
            f"the {part_name(after, it)} is {CONDITIONS[cannon.condition(after, it)]}"
            for it in some
        )
        return sentence(listed(list(each)))

    opened = [it for it in parts if it in cannon.ruins(after) and it not in cannon.ruins(before)]
    at = centre(after.field.ground.floors[(opened or parts)[0]].anchor)
    if opened:
        yield Herald("A way in!", state_of(opened), ATTACKER, at, "props/cannon", "crash")
    else:
        yield Callout(at, state_of(parts), tone=ATTACKER)


def _toll(event: Buried, state: Siege) -> Line:
    faces = "{}" * len(event.dice)
    toll = f"{counted(event.killed)} killed" if event.killed else "all stand clear"
    part = part_name(state, event.part_id)
    return Line(
        f"Stones fall from the {part}, and kill on {event.kills_on}+. {faces}: {toll}.",
        tuple(Die(face, event.side) for face in event.dice),
        tile=state.field.ground.floors[event.part_id].anchor,
    )


def _shot(event: Damaged, state: Siege, number: int) -> Told:
    floor, delay = state.field.ground.floors[event.part_id], number * SHOT_SECONDS
    sums = f"{event.strength} + {{}}" + (f" + {event.before}" if event.before else "")
    effect = event.effect.replace("_", " ")
    yield Line(
        f"{sentence(floor.name)}: {sums} = {event.total}, {effect}.",
        event.dice,
        tile=floor.anchor,
    )
    at, gun = centre(floor.tiles[number * 5 % len(floor.tiles)]), cannon.gun_of(state, ATTACKER)
    if gun and event.strength == state.rules.cannon.blow.strength:
        yield Missile(centre(gun.tile), at, "props/boulder", 0.6, 0.08, delay, FLIGHT)
        yield from (Sound("cannon", delay), Burst(centre(gun.tile), "quiet", 1.2, delay))
    yield Burst(at, "plain", 3 if event.effect in FINAL else 1.5, delay + FLIGHT)
    if event.effect in FINAL:
        yield from (Sound("crash", delay + FLIGHT), Shake(1.6, delay + FLIGHT))
