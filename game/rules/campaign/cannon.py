"""The cannon and the mine, which batter the castle on the damage charts."""

from collections import defaultdict
from fractions import Fraction

from game.core.odds import chances
from game.core.play import Play
from game.core.sides import DEFENDER, Side
from game.rules.campaign import problems
from game.rules.campaign.chronicle import record
from game.rules.campaign.events import Buried
from game.rules.campaign.state import Siege
from game.rules.castle.charts import Blow, Effect, harm_done
from game.rules.castle.damage import topple
from game.rules.castle.parts import Part
from game.rules.risk.floors import Floor
from game.rules.risk.state import Unit

OPENS = frozenset[Effect]({"breach", "collapse", "broken", "crushed"})
STRIPS = frozenset[Effect]({"rampart_destroyed", "partial_collapse", "collapse"})
WORST_FIRST: tuple[Effect, ...] = (
    "collapse", "crushed", "breach", "broken", "partial_collapse", "rampart_destroyed", "crunch",
    "severely_shaken", "crack", "shaken",
)  # fmt: skip


def condition(state: Siege, part: str) -> Effect:
    return next((it for it in WORST_FIRST if state.damage.has(part, it)), "no_effect")


def gun_of(state: Siege, side: Side) -> Unit | None:
    field = state.field
    return next((it for _, it in field.army(side) if field.troop(it).arm == "artillery"), None)


def parts(state: Siege) -> list[str]:
    return [floor.id for floor in state.field.ground.floors.values() if floor.part]


def standing(state: Siege) -> list[str]:
    """The parts that there is still something of."""
    return [part for part in parts(state) if not state.damage.is_down(part)]


def ruins(state: Siege) -> list[str]:
    """The parts that have a way through them."""
    return _suffering(state, OPENS)


def _suffering(state: Siege, effects: frozenset[Effect]) -> list[str]:
    hurt = {part for part, effect in state.damage.suffered if effect in effects}
    return [part for part in state.field.ground.floors if part in hurt]


def gates(state: Siege) -> list[str]:
    return [it.id for it in state.field.ground.floors.values() if it.kind == "gate"]


def blow_of(state: Siege, result: str) -> tuple[Blow, int]:
    """With its number of shots."""
    rules = state.rules.cannon
    return (rules.mine, 1) if result == "mine" else (rules.blow, rules.shots)


def chance_of_a_way_in(state: Siege, part: Part, blow: Blow, shots: int) -> Fraction:
    """That so many blows leave a way through a part."""
    shut = {state.damage.of(part.id): Fraction(1)}
    for _ in range(shots):
        after: dict[int, Fraction] = defaultdict(Fraction)
        for points, so_far in shut.items():
            harms = chances(harm_done, state.rules.charts, part.kind, blow, points, part.metal)
            for harm, chance in harms.items():
                after[points + harm.damage] += so_far * chance * (harm.effect not in OPENS)
        shut = {points: chance for points, chance in after.items() if chance}
    return 1 - sum(shut.values(), Fraction())


def bombard(play: Play[Siege], part: str, blow: Blow, shots: int) -> None:
    """When a part falls, the shots that are left go to the nearest that stands."""
    state, floors = play.state, play.state.field.ground.floors
    before, garrison = {(it, condition(state, it)) for it in parts(state)}, state.strength(DEFENDER)
    for _ in range(shots):
        if left := [floors[it] for it in standing(state)]:
            _strike(play, min(left, key=lambda it: floors[part].gaps[it.anchor]), blow)
    after = ((it, condition(state, it)) for it in parts(state))
    hurt = tuple(it for it in after if it not in before)
    record(play, "battered", parts=hurt, dead=garrison - state.strength(DEFENDER))
    take_stock(play)


def _strike(play: Play[Siege], floor: Floor, blow: Blow) -> None:
    state, rules = play.state, play.state.rules.cannon
    assert floor.part
    harm = state.damage.strike(play, state.rules.charts, floor.part, blow)
    state.damage.suffer(floor.id, harm.effect)
    if not harm.repeat and (kills_on := rules.kills_on.get(harm.effect)):
        _bury(play, floor, kills_on)
    if floor.kind == "tower" and harm.effect == "collapse":
        beside = [it.id for it in floor.touches if it.id in standing(state)]
        if onto := topple(play, floor.id, beside, rules.topples_on):
            _strike(play, state.field.ground.floors[onto], rules.blow)


def _bury(play: Play[Siege], floor: Floor, kills_on: int) -> None:
    field = play.state.field
    if unit := field.occupant(floor):
        number, dice = field.units.index(unit), play.dice.roll(unit.ranks)
        killed = sum(face >= kills_on for face in dice)
        for _ in range(killed):
            problems.remove_man(field, number)
        play.emit(
            Buried(dice=dice, side=unit.side, part_id=floor.id, kills_on=kills_on, killed=killed)
        )


def repair(play: Play[Siege], part: str) -> None:
    """Timber and rubble shut the gap, but give the men no rampart."""
    state = play.state
    scar: Effect = "crack" if part in gates(state) else "rampart_destroyed"
    state.damage.mend(part, state.rules.cannon.repaired_to, scar)
    take_stock(play)


def take_stock(play: Play[Siege]) -> None:
    """Tell the land rules what is open and what is bare, and count a battered castle."""
    state, field = play.state, play.state.field
    field.breached = tuple(dict.fromkeys(ruins(state) + gates(state) * state.gate_open))
    field.bare = tuple(_suffering(state, STRIPS))
    battered = len(ruins(state)) >= state.rules.cannon.battered_at
    (problems.inflict if battered else problems.cure)(play, DEFENDER, state.rules.troubles.battered)
