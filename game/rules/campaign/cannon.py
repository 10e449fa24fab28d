"""The cannon and the mine, which batter the castle on the damage charts."""

from typing import cast

from game.core.odds import throw
from game.core.play import Play
from game.core.sides import DEFENDER, Side
from game.rules.campaign import problems
from game.rules.campaign.chronicle import record
from game.rules.campaign.events import Buried, Toppled
from game.rules.campaign.state import Part, Siege
from game.rules.castle.charts import FINAL, ONCE_ONLY, Blow, Effect, harm_done
from game.rules.castle.damage import Damaged
from game.rules.castle.parts import PartKind
from game.rules.risk.state import Unit

OPENS = frozenset[Effect]({"breach", "collapse", "broken", "crushed"})
STRIPS = frozenset[Effect]({"rampart_destroyed", "partial_collapse", "collapse"})
WORST_FIRST: tuple[Effect, ...] = (
    "collapse", "crushed", "breach", "broken", "partial_collapse", "rampart_destroyed", "crunch",
    "severely_shaken", "crack", "shaken",
)  # fmt: skip


def condition(part: Part) -> Effect:
    return next((it for it in WORST_FIRST if it in part.suffered), "no_effect")


def gun_of(state: Siege, side: Side) -> Unit | None:
    field = state.field
    return next((it for _, it in field.army(side) if field.troop(it).arm == "artillery"), None)


def standing(state: Siege) -> list[str]:
    """The parts that there is still something of."""
    return [name for name, part in state.parts.items() if FINAL.isdisjoint(part.suffered)]


def ruins(state: Siege) -> list[str]:
    """The parts that have a way through them."""
    return [name for name, part in state.parts.items() if not OPENS.isdisjoint(part.suffered)]


def bombard(play: Play[Siege], name: str, blow: Blow, shots: int) -> None:
    """When a part falls, the shots that are left go to the nearest that stands."""
    state, before = play.state, play.state.parts.copy()
    aimed, garrison = state.field.ground.floors[name], state.strength(DEFENDER)
    for _ in range(shots):
        floors = (state.field.ground.floors[it] for it in standing(state))
        if floor := min(floors, key=lambda it: aimed.gaps[it.anchor], default=None):
            _strike(play, floor.name, blow)
    now = {name: condition(part) for name, part in state.parts.items()}
    hurt = tuple(it for it in now.items() if it[1] != condition(before[it[0]]))
    record(play, "battered", parts=hurt, dead=garrison - state.strength(DEFENDER))
    take_stock(play)


def _strike(play: Play[Siege], name: str, blow: Blow) -> None:
    state, part = play.state, play.state.parts[name]
    floor = state.field.ground.floors[name]
    kind = cast(PartKind, floor.kind)
    dice, harm = throw(play.dice, harm_done, state.rules.charts, kind, blow, part.damage)
    known = harm.effect in part.suffered
    state.parts[name] = Part(
        part.damage + harm.damage, part.suffered + (harm.effect,) * (not known)
    )
    repeat = known and harm.effect in ONCE_ONLY
    play.emit(
        Damaged(
            dice=dice,
            part=kind,
            total=harm.total,
            effect=harm.effect,
            part_id=name,
            strength=blow.strength,
            before=part.damage,
            repeat=repeat,
        )
    )
    if not repeat and (kills_on := state.rules.cannon.kills_on.get(harm.effect)):
        _bury(play, name, kills_on)
    if kind == "tower" and harm.effect == "collapse":
        _topple(play, name)


def _bury(play: Play[Siege], name: str, kills_on: int) -> None:
    field = play.state.field
    if unit := field.occupant(field.ground.floors[name]):
        number, dice = field.units.index(unit), play.dice.roll(unit.ranks)
        killed = sum(face >= kills_on for face in dice)
        for _ in range(killed):
            problems.remove_man(field, number)
        play.emit(Buried(dice=dice, side=unit.side, name=name, kills_on=kills_on, killed=killed))


def _topple(play: Play[Siege], name: str) -> None:
    state, face = play.state, play.dice.d6()
    beside = [it.name for it in state.field.ground.floors[name].touches]
    beside = [it for it in beside if it in standing(state)]
    onto = play.dice.lot(beside) if beside and face >= state.rules.cannon.topples_on else None
    play.emit(Toppled(dice=(face,), name=name, onto=onto))
    if onto:
        _strike(play, onto, state.rules.cannon.blow)


def repair(play: Play[Siege], name: str) -> None:
    """Timber and rubble shut the gap, but give the men no rampart."""
    state, part = play.state, play.state.parts[name]
    scar: Effect = "rampart_destroyed"
    if state.field.ground.floors[name].kind == "gate":
        scar = "crack"
    state.parts[name] = Part(min(part.damage, state.rules.cannon.repaired_to), (scar,))
    take_stock(play)


def take_stock(play: Play[Siege]) -> None:
    """Tell the land rules what is open and what is bare, and count a battered castle."""
    state, field = play.state, play.state.field
    gates = [it.name for it in field.ground.floors.values() if it.kind == "gate"]
    field.breached = tuple(dict.fromkeys(ruins(state) + gates * state.gate_open))
    field.bare = tuple(it for it, part in state.parts.items() if STRIPS.intersection(part.suffered))
    battered = len(ruins(state)) >= state.rules.cannon.battered_at
    (problems.inflict if battered else problems.cure)(play, DEFENDER, state.rules.troubles.battered)
