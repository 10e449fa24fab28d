"""The set positions of the assault's drills, and what their goals can count."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from game.client.modes.base.drilling import Drilling, Measure
from game.core.errors import nearest_hint
from game.core.names import folded
from game.core.rules_model import Men, Mistake, RulesModel, Tally
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault import plunder, victory
from game.rules.assault.model import AssaultRules, Troop
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

Keys = tuple[str | int, ...]


class Posting(RulesModel):
    at: str
    """A place, as the game names it. On a wall the men spread out evenly."""
    men: dict[str, Men]
    """How many of each troop."""
    baskets: bool = False
    ram: bool = False
    """They are the ram's crew."""


class Position(RulesModel):
    """The men listed are the whole of each army."""

    attacker: Annotated[list[Posting], Field(min_length=1)]
    defender: Annotated[list[Posting], Field(min_length=1)]
    earth: Tally | None = None
    """The tally of baskets already in the moat."""
    battered: dict[str, Tally] = Field(default_factory=dict)
    """The ram's tally so far, by door."""
    broken: tuple[str, ...] = ()
    """The doors that stand open."""

    def companies(self, side: Side) -> list[Posting]:
        return self.attacker if side == ATTACKER else self.defender


def arrange(opening: Assault, position: Position) -> Assault:
    state = Assault.empty(replace(opening.setup, rules=_with_armies(opening.rules, position)))
    for side in SIDES:
        for index, company in enumerate(position.companies(side)):
            _post(state, side, company, (side, index))
    doors = {door.id: door.name for door in state.castle.doors}
    state.open_doors = tuple(_named(it, doors, "door", ("broken",)) for it in position.broken)
    for door, tally in position.battered.items():
        state.battering[_named(door, doors, "door", ("battered", door))] = tally
    if position.earth:
        state.earth = dict.fromkeys(state.castle.stretches, position.earth)
    if faults := state.faults():
        raise Mistake(f"This position cannot be: {faults[0]}.")
    return state


def _named(wanted: str, names: Mapping[str, str], what: str, keys: Keys) -> str:
    """The id of the one that goes by a name."""
    spelt = {folded(name): key for key, name in names.items()}
    if folded(wanted) not in spelt:
        hint = nearest_hint(wanted, names.values())
        raise Mistake(f"There is no {what} '{wanted}'. {hint}", *keys)
    return spelt[folded(wanted)]


def _with_armies(rules: AssaultRules, position: Position) -> AssaultRules:
    armies: dict[str, dict[str, Troop]] = {}
    for side in SIDES:
        troops: dict[str, Troop] = getattr(rules.forces, side)
        men = Counter[str]()
        for index, company in enumerate(position.companies(side)):
            for troop, count in company.men.items():
                men[
                    _named(troop, {it: it for it in troops}, "troop", (side, index, "men", troop))
                ] += count
        if not men.total():
            raise Mistake(f"The {side} needs at least one man.", side)
        armies[side] = {
            name: it.model_copy(update={"men": men[name]}) for name, it in troops.items()
        }
    return rules.model_copy(update={"forces": rules.forces.model_copy(update=armies)})


def _post(state: Assault, side: Side, company: Posting, keys: Keys) -> None:
    names = {at: place.name for at, place in state.castle.places.items()}
    place = state.castle.places[_named(company.at, names, "place", (*keys, "at"))]
    men = list(_mustered(state, side, company))
    if len(men) > (room := state.room_in(place.id)):
        raise Mistake(f"The {place.name} has room for only {room} of these men.", *keys)
    free = [crenel for crenel in place.crenels if state.at_crenel[crenel] is None]
    for rank, man in enumerate(men):
        crenel = free[(2 * rank + 1) * len(free) // (2 * len(men))] if free else None
        state.put(man, place.id, crenel)
    if company.baskets:
        state.baskets.update(men)
    if company.ram:
        state.ram, state.crew = place.id, tuple(men)


def _mustered(state: Assault, side: Side, company: Posting) -> Iterator[int]:
    waiting = [man for man in state.setup.army[side] if state.place[man] is None]
    for troop, count in company.men.items():
        yield from [man for man in waiting if state.setup.men[man].troop == troop][:count]


def _attackers(where: Callable[[Place], bool]) -> Callable[[Assault], int]:
    return lambda state: sum(
        len(state.men_at[ATTACKER][name]) for name, it in state.castle.places.items() if where(it)
    )


def _gates_open(state: Assault) -> int:
    gates = (door for door in state.castle.doors if door.barrier == "gate")
    return sum(not state.is_shut(gate.id) for gate in gates)


def _keeps_taken(state: Assault) -> int:
    keep = [place.id for place in state.castle.inside if place.keep]
    held = {side for side in SIDES for name in keep if state.men_at[side][name]}
    return int(ATTACKER in held and DEFENDER not in held)


DRILLING: Drilling[Assault, Position] = Drilling(
    Position,
    arrange,
    "attacker_moves",
    {
        "men_across": Measure("Across", _attackers(lambda it: it.kind == "foot" or not it.outside)),
        "men_inside": Measure(
            "Inside", _attackers(lambda it: not it.outside and it.kind != "passage")
        ),
        "earth": Measure("Earth", lambda state: max(state.earth.values(), default=0)),
        "gates_open": Measure("Gates open", _gates_open),
        "keeps_taken": Measure("Keep taken", _keeps_taken),
        "plunder": Measure("Plunder", plunder.taken),
        "score_on_leaving": Measure(
            "Carried off", lambda state: victory.score(state) * state.leaving
        ),
    },
)
