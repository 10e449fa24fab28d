"""What all the shots or blows at one part may come to, for the castle and for one's own men."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from game.core.dice import FACES
from game.core.odds import chances
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault import ram
from game.rules.castle.charts import FINAL, Blow, Effect, harm_done, wounds_of
from game.rules.castle.damage import OPENING
from game.rules.castle.parts import Part
from game.rules.works import blows, engines, gates, odds, units
from game.rules.works.actions import Target
from game.rules.works.state import Works

GRAVE = 0.5
"""The toll of one's own men, on average, that a player is told of unasked."""


class Shot(NamedTuple):
    lands: float
    blow: Blow


class Peril(NamedTuple):
    men: int
    """Of one side, who stand on the part or near it."""
    chance: float
    """That stone falls on them."""
    dead: float
    """To be expected."""


def chance_of(state: Works, part: Part, shots: Sequence[Shot], ends: Collection[Effect]) -> float:
    """That one of the shots has one of these effects, as the damage of each adds to the next."""
    standing, found = {state.damage.of(part.id): 1.0}, 0.0
    for lands, blow in shots:
        after = defaultdict[int, float](float)
        for damage, chance in standing.items():
            after[damage] += chance * (1 - lands)
            harms = chances(harm_done, state.rules.charts, part.kind, blow, damage, part.metal)
            for harm, odds_of_it in harms.items():
                if harm.effect in ends:
                    found += chance * lands * odds_of_it
                elif harm.effect not in FINAL:
                    after[damage + harm.damage] += chance * lands * odds_of_it
        standing = after
    return round(found, 9)  # So that a certainty is not shown as a near thing.


def goal_of(state: Works, part: Part) -> tuple[Effect, int]:
    """The next effect that opens it or opens it wider, and the total that it takes."""
    rows = state.rules.charts.rows(part.kind)
    ahead = (it for it in rows if it[0] in OPENING and not state.damage.has(part.id, it[0]))
    effect, row = next(ahead, rows[-1])
    return effect, row.at_least


def chance_of_goal(state: Works, part: Part, shots: Sequence[Shot]) -> float:
    return chance_of(state, part, shots, FINAL | {goal_of(state, part)[0]})


def chance_of_damage(state: Works, part: Part, shots: Sequence[Shot]) -> float:
    return chance_of(state, part, shots, [it for it, _ in state.rules.charts.rows(part.kind)])


def short_by(state: Works, part: Part, blow: Blow, face: int = FACES) -> int:
    """How far a blow with this die falls short of the goal."""
    metal = state.rules.charts.metal_gate * part.metal
    total = blow.strength + wounds_of(face, blow) + metal + state.damage.of(part.id)
    return goal_of(state, part)[1] - total


def face_needed(state: Works, part: Part) -> int | None:
    """For the goal, by the heaviest blow that can now be struck at it; None if no die would do."""
    struck = list(_blows_at(state, part))
    for face in range(1, FACES + 1):
        if any(short_by(state, part, it, face) <= 0 for it in struck):
            return face
    return None


def peril(state: Works, part: Part, shots: Sequence[Shot], side: Side = ATTACKER) -> Peril:
    """From its fall and from its rampart. A tower that topples onto another part is left out."""
    rules, on_it = state.rules.ruin, state.men_on(part, side)
    if part.kind == "gate":
        return Peril(0, 0, 0)

    def dead(men: Sequence[int], strength: int) -> float:
        return len(men) * float(odds.wounds_one_of(state, men, strength)) if men else 0

    if part.kind == "tower" or rules.collapse == "crush":
        near = list(_near(state, part, side))
        toll = dead(on_it, rules.fall_strength)
        toll += sum(share * dead(men, rules.nearby_strength) for men, share in near)
    else:
        near, toll = [], len(on_it) * units.are_engaged(state, side, on_it)
    falls = chance_of(state, part, shots, FINAL)
    on_top = [man for man in on_it if state.place[man] == part.top]
    sheds = any_stone = 0.0
    if on_top and not state.damage.has(part.id, "rampart_destroyed"):
        sheds = chance_of(state, part, shots, ["rampart_destroyed"])
        any_stone = chance_of(state, part, shots, FINAL | {"rampart_destroyed"})
    shed = dead(on_top, rules.rampart_strength) * min(1, (FACES + 1) / 2 / max(1, len(on_top)))
    men = len(on_it) + sum(len(it) for it, _ in near)
    return Peril(men, max(falls, any_stone) * bool(men), falls * toll + sheds * shed)


def is_dear(state: Works, part: Part, shots: Sequence[Shot]) -> bool:
    """Whether they should kill a grave toll of one's own men, and more than of the enemy's."""
    own, theirs = (peril(state, part, shots, side).dead for side in (ATTACKER, DEFENDER))
    return own >= GRAVE and own > theirs


def _near(state: Works, part: Part, side: Side) -> Iterator[tuple[list[int], float]]:
    """Men beside it, with the share of them on whom the lot would fall."""
    crenels, sheltered = state.castle.crenels, state.variant.sheltered(state)
    ends = {near for it in part.crenels for near in crenels[it].beside}.difference(part.crenels)
    beside = (state.at_crenel[it] for it in sorted(ends) if crenels[it].walk == part.top)
    yield [man for man in beside if man is not None and state.setup.men[man].side == side], 1
    for place, tiles in (*part.touches, (part.breach, len(part.tiles))):
        there = {
            it: [man for man in state.men_at[it].get(place, ()) if man not in sheltered]
            for it in SIDES
        }
        if there[side]:
            yield there[side], min(1, tiles / sum(map(len, there.values())))


def _blows_at(state: Works, part: Part) -> Iterator[Blow]:
    target = Target("part", part.id)
    for engine in state.engines.at:
        blow = state.setup.engines[engine].rules.blow
        if blow and state.crew_of(engine) and not engines.cannot_target(state, engine, target):
            yield blow
    for man in state.setup.smashers:
        if (blow := state.setup.troops[man].blow) and target in blows.targets(state, man):
            yield blow
    at_it = part.kind == "gate" and gates.foot_of(state, part) == state.ram
    if at_it and (crew := ram.strikers(state)):
        yield gates.ram_blow(state, len(crew))
