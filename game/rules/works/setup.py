"""What stays the same once the castle is built and the armies are bought."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.core.sides import ATTACKER, SIDES, Side
from game.rules.assault.castle import Castle
from game.rules.assault.state import Man, Setup
from game.rules.works.actions import Counts, Layout
from game.rules.works.building.site import Site
from game.rules.works.model import EngineKind, WorksRules, WorksTroop
from game.rules.works.parts import Part, parts_of
from game.rules.works.ruins import RESHAPING, Suffered, ruined

_RUINS_KEPT = 500


class Army(NamedTuple):
    troops: Counts
    engines: Counts


class Terms(NamedTuple):
    """What the two sides have bought."""

    attacker: Army
    defender: Army
    layout: Layout = ()

    def army_of(self, side: Side) -> Army:
        return self.attacker if side == ATTACKER else self.defender


class Engine(NamedTuple):
    """Engines are known by their index in `WorksSetup.engines`."""

    side: Side
    kind: str
    rules: EngineKind
    crew: tuple[int, ...]


@dataclass(frozen=True)
class WorksSetup(Setup):
    """`castle` is the castle undamaged."""

    rules: WorksRules
    terms: Terms
    site: Site | None = None
    """The bare hill, where the defender builds."""

    def on_terms(self, terms: Terms) -> "WorksSetup":
        """The same game with other purchases. A save holds one set-up and each step's terms."""
        if terms not in self._variants:
            board, castle = self.board, self.castle
            if self.site and terms.layout != self.terms.layout:
                board, castle = self.site.built(terms.layout, board.picture.images)
            self._variants[terms] = replace(self, board=board, castle=castle, terms=terms)
        return self._variants[terms]

    @cached_property
    def men(self) -> tuple[Man, ...]:
        """Each side's troops, then the crews of its engines."""
        men: list[Man] = []
        for side in SIDES:
            troops, engines = self.terms.army_of(side)
            crews = sum(self.rules.engines[kind].crew * count for kind, count in engines)
            for name, count in (*troops, (self.rules.siegecraft.crewman, crews)):
                troop = self.rules.forces.of(side)[name]
                men += [Man(side, name, troop.title, troop.melee, troop.morale, troop.bow)] * count
        return tuple(men)

    @cached_property
    def troops(self) -> tuple[WorksTroop, ...]:
        """Each man's."""
        return tuple(self.rules.forces.of(man.side)[man.troop] for man in self.men)

    @cached_property
    def engines(self) -> tuple[Engine, ...]:
        engines = []
        for side in SIDES:
            army = self.terms.army_of(side)
            first = self.army[side].start + sum(count for _, count in army.troops)
            for kind in (kind for kind, count in army.engines for _ in range(count)):
                rules = self.rules.engines[kind]
                engines.append(Engine(side, kind, rules, tuple(range(first, first + rules.crew))))
                first += rules.crew
        return tuple(engines)

    @cached_property
    def engine_of(self) -> dict[int, int]:
        """By crewman."""
        return {man: index for index, engine in enumerate(self.engines) for man in engine.crew}

    @cached_property
    def smashers(self) -> tuple[int, ...]:
        """The attackers who can break masonry with their hands."""
        return tuple(man for man in self.army[ATTACKER] if self.troops[man].blow)

    @cached_property
    def parts(self) -> dict[str, Part]:
        return parts_of(self.castle, self.board, self.rules.options.metal_gate)

    @cached_property
    def part_at(self) -> dict[str, Part]:
        """By the name of its walk, roof or room."""
        return {place: part for part in self.parts.values() for place in part.places}

    @cached_property
    def ruins(self) -> dict[Suffered, Castle]:
        """The castle in each state of damage, worked out when first looked up."""
        return _Ruins(self)

    @cached_property
    def _variants(self) -> "dict[Terms, WorksSetup]":
        return {}


class _Ruins(dict[Suffered, Castle]):
    def __init__(self, setup: WorksSetup) -> None:
        super().__init__()
        self._setup = setup

    def __missing__(self, suffered: Suffered) -> Castle:
        setup = self._setup
        if len(self) > _RUINS_KEPT:
            self.clear()
        shape = frozenset(it for it in suffered if it[1] in RESHAPING)
        if not shape:
            castle = setup.castle
        elif shape != suffered:
            castle = self[shape]
        else:
            castle = ruined(setup.castle, setup.parts, shape, setup.rules.ruin)
        self[suffered] = castle
        return castle
