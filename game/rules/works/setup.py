"""What stays the same once the castle is built and the armies are bought."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.core.odds import Chances
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault.hoards import Hoard, hoards_in
from game.rules.assault.par import par_for
from game.rules.assault.state import Man, Setup
from game.rules.castle.charts import Effect
from game.rules.castle.places import ROOF_LEVEL, Place
from game.rules.castle.ruins import GapSizes, Ruins, SectionedCastle
from game.rules.works.actions import Counts, Layout
from game.rules.works.building import layout as layouts
from game.rules.works.building import standing
from game.rules.works.building.site import Site, budget_of
from game.rules.works.model import EngineKind, WorksRules, WorksTroop


class Army(NamedTuple):
    troops: Counts
    engines: Counts


class Purchases(NamedTuple):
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
    """`castle` is the castle as it was surveyed; `ruins` has it in sections, and damaged."""

    rules: WorksRules
    purchases: Purchases
    site: Site | None = None
    """The bare hill, where the defender builds."""

    def with_purchases(self, purchases: Purchases) -> "WorksSetup":
        """The same game with other purchases. A save holds one set-up and each step's purchases."""
        if purchases not in self._variants:
            board, castle = self.board, self.castle
            if self.site and purchases.layout != self.purchases.layout:
                board, castle = self.site.built(purchases.layout, board.picture.images)
            self._variants[purchases] = replace(
                self, board=board, castle=castle, purchases=purchases
            )
        return self._variants[purchases]

    @cached_property
    def men(self) -> tuple[Man, ...]:
        """Each side's troops, then the crews of its engines."""
        men: list[Man] = []
        for side in SIDES:
            troops, engines = self.purchases.army_of(side)
            crews = sum(self.rules.engines[kind].crew * count for kind, count in engines)
            for name, count in (*troops, (self.rules.siegecraft.crewman, crews)):
                men += [Man.of(self.rules, side, name)] * count
        return tuple(men)

    @cached_property
    def troops(self) -> tuple[WorksTroop, ...]:
        """Each man's."""
        return tuple(self.rules.forces.of(man.side)[man.troop] for man in self.men)

    @cached_property
    def engines(self) -> tuple[Engine, ...]:
        engines = []
        for side in SIDES:
            army = self.purchases.army_of(side)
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
    def hoards(self) -> dict[str, Hoard]:
        """A tower that was paid for has its share, on the roof if it has no room."""
        castle, worth = self.castle, self.rules.plunder.tower
        if self.rules.options.muster:
            solid = (it.top for it in castle.parts.values() if it.places == (it.top,))
            roofs = (
                castle.places[at] for at in solid if at and castle.places[at].level == ROOF_LEVEL
            )
            laden = {it.id: replace(it, plunder=worth) for it in roofs if it.plunder is None}
            castle = replace(castle, places=castle.places | laden)
        if len(yards := castle.of_kind("courtyard")) > 1 and self.layout:
            castle = replace(castle, places=castle.places | self._as_one_ward(yards))
        return hoards_in(castle, self.rules, len(self.army[DEFENDER]))

    def _as_one_ward(self, yards: Sequence[Place]) -> dict[str, Place]:
        """A strip that a keep cuts off is no second ward: the stores are shared by area."""
        plunder, area = self.rules.plunder, sum(len(it.tiles) for it in yards)
        garrison = len(self.army[DEFENDER])
        stores = plunder.ward * garrison / (plunder.for_garrison or garrison)
        return {
            it.id: replace(it, plunder=round(stores * len(it.tiles) / area))
            for it in yards
            if it.plunder is None
        }

    @cached_property
    def par(self) -> int:
        """One that suits the castle expects a tower too, of an army that can batter one down."""
        par = par_for(self.castle, self.hoards, self.rules, len(self.army[DEFENDER]))
        train = (it.rules for it in self.engines if it.side == ATTACKER)
        if self.rules.victory.par is None and any(it.blow and not it.bolt for it in train):
            par += max((it.worth for it in self.hoards.values() if it.kind == "tower"), default=0)
        return par

    @cached_property
    def layout(self) -> Layout | None:
        """That of a castle which was built here, or kept from another game."""
        return self.purchases.layout or standing.layout_on(self.board)

    @cached_property
    def castle_price(self) -> int:
        """However dear a standing castle is, it leaves what must be kept for men."""
        building = self.rules.building
        if building.standing_castle is not None and not self.site:
            return building.standing_castle
        if self.layout:
            return min(layouts.cost_of(building, self.layout), budget_of(self.rules))
        return min(standing.price_of(building, self.castle), budget_of(self.rules))

    @cached_property
    def room(self) -> dict[Side, int]:
        """How many men of each side can be set up, crews and all."""
        places = {ATTACKER: self.castle.of_kind("start"), DEFENDER: self.castle.inside}
        return {side: sum(len(it.tiles) for it in places[side]) for side in SIDES}

    @cached_property
    def quarters(self) -> int | None:
        return layouts.quarters_in(self.rules.building, self.layout) if self.layout else None

    @cached_property
    def ruins(self) -> Ruins:
        ruin, castle = self.rules.ruin, self.castle
        if self.rules.options.metal_gate:
            gates = (door for door in castle.doors if door.barrier == "gate")
            castle = replace(
                castle, ways=castle.ways | {it.id: replace(it, metal=True) for it in gates}
            )
        castle = SectionedCastle.of(castle, ruin.section_tiles)
        return Ruins(castle, GapSizes(ruin.breach_tiles, ruin.breach_width, ruin.rubble_width))

    @cached_property
    def chart_odds(self) -> dict[Hashable, Chances[Effect]]:
        """Those worked out so far. Every aim asks for them."""
        return {}

    @cached_property
    def _variants(self) -> "dict[Purchases, WorksSetup]":
        return {}
