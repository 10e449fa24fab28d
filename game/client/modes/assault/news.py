"""What has changed for better or worse between two positions, for a player who waited."""

from collections.abc import Iterable, Iterator

from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.assault import plunder, relief
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def news(before: Assault, after: Assault) -> Iterator[str]:
    if not after.turn and not after.castle.gaps:
        return
    castle = after.castle
    if after.despair and not before.despair:
        yield f"{after.rules.sides.defender.title} in despair"
    if loot := plunder.taken(after) - plunder.taken(before):
        yield f"{loot} plundered"
    fallen = (part for gap, part in castle.gaps.items() if gap not in before.castle.gaps)
    yield from dict.fromkeys(f"{part.name} down" for part in fallen)
    for door in castle.doors:
        if door.barrier != "gate" and door.id in {*after.open_doors} - {*before.open_doors}:
            yield f"{door.name} open"
    deepest_first = {
        "in the keep": [it for it in castle.inside if it.keep],
        "inside": [it for it in castle.inside if not it.crenels and it.kind != "passage"],
        "on the walls": [it for it in castle.inside if it.crenels],
    }
    for where, places in deepest_first.items():
        if (men := _attackers_in(after, places)) > _attackers_in(before, places):
            who = counted(men, after.rules.sides.man(ATTACKER))
            yield who.replace(" ", "\N{NO-BREAK SPACE}", 1) + f" {where}"
            break
    if relief.warning(after) and relief.arrives_after(after) and not relief.arrives_after(before):
        yield "relief sighted"


def _attackers_in(state: Assault, places: Iterable[Place]) -> int:
    return sum(len(state.men_at[ATTACKER].get(it.id, ())) for it in places)
