"""Which unit goes for which ground in a field battle, and whom it fights on the way."""

from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import combinations
from math import dist
from typing import NamedTuple

from game.ai.risk.gambling import grip
from game.ai.risk.tasks import STAND_FAST, Task, attack, attack_nearest
from game.board.model import Tile
from game.core.sides import ENEMY, SIDES, Side
from game.rules.risk import fighting, rallying, scoring, setting_up
from game.rules.risk.facings import INCH
from game.rules.risk.floors import middle_of
from game.rules.risk.objectives import RADIUS, Objective
from game.rules.risk.routes import route_march
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import DEPTH, enemies_by_gap, gap, zone_of

PACE = {"infantry": 4.5, "cavalry": 7.0, "artillery": 2.0}
"""Inches a round, near the enemy."""
ON_THE_WHOLE = 1.35
"""Times that, for a march that is partly far from him."""
TOIL = 0.3
"""The points that a round of marching is reckoned to cost."""
FIT_TO_CHARGE = 5
BITE = {"formed": 1.0, "floor": 1.2, "loose": 0.55, "mob": 0.2}


class Doctrine(NamedTuple):
    odds_to_charge: float = 1.4
    """Our weight over theirs, at which a fight is worth the men lost in closing."""
    odds_for_ground: float = 0.9
    """The same, when the enemy is in the way of ground that we need."""
    doubt: float = 7.0
    """How many men's lead makes ground fairly safe.

    With much less he sends his knights off to a hill, and a massed charge beats him in detail.
    """
    runner: float = 0.8
    """What a man who leaves the ranks costs, against a man killed."""
    doubt_in_a_raid: float = 4.0
    """Where some ground scores for one side only, so that an army must both guard and raid."""
    exchanges_posts: bool = False
    """Whether he also tries each pair of units in one another's places."""


def weight(state: FieldBattle, unit: Unit) -> float:
    """In a melee."""
    troop = state.troop(unit)
    return unit.ranks * BITE[state.formation(unit)] * 1.4**troop.heroes * 1.6**troop.melee


@dataclass(frozen=True)
class FieldPlan:
    state: FieldBattle
    side: Side
    doctrine: Doctrine

    @cached_property
    def posts(self) -> dict[int, Objective]:
        """Each unit is moved in turn to the objective where it adds most, until none would move."""
        state, objectives = self.state, scoring.objectives(self.state)
        if not objectives:
            return {}
        ours = [
            n for n, it in state.fighters(self.side) if it.men >= state.rules.rally.breaks_below
        ]
        away = {n: [self._rounds_to(n, it) for it in objectives] for n in ours}
        at = {n: away[n].index(min(away[n])) for n in ours}

        @cache
        def yield_at(index: int, sent: tuple[int, ...]) -> float:
            return self._yield(index, [(away[n][index], n) for n in sent])

        def yield_of(choice: dict[int, int]) -> float:
            return sum(
                yield_at(index, tuple(n for n in ours if choice[n] == index))
                for index in range(len(objectives))
            ) - TOIL * sum(away[n][choice[n]] for n in ours)

        for _ in range(2):
            was = dict(at)
            for n in ours:
                at = max((at | {n: it} for it in range(len(objectives))), key=yield_of)
            for one, other in combinations(ours, 2) if self.doctrine.exchanges_posts else ():
                at = max(at, at | {one: at[other], other: at[one]}, key=yield_of)
            if at == was:
                break
        return {number: objectives[index] for number, index in at.items()}

    def needed_at_post(self, number: int) -> float:
        """The points a round that a unit adds, once it is there."""
        state, post = self.state, self.posts[number]
        index = scoring.objectives(state).index(post)
        others = [n for n, it in self.posts.items() if it is post and n != number]
        coming = [(self._rounds_to(n, post), n) for n in others]
        added = self._yield(index, [*coming, (0, number)]) - self._yield(index, coming)
        return added / len(self._foes[index])

    def _rounds_to(self, number: int, objective: Objective) -> float:
        """With 1 or less, a unit would be there when this round is scored."""
        state, unit = self.state, self.state.units[number]
        forming = float(not state.is_a_stand(unit))
        if unit.tile in objective.tiles:
            return forming
        starts = [unit.tile] if state.turn or unit.stand == "mob" else self._starts[unit.side]
        length = min(state.ground.march_length(it, (objective.middle,)) for it in starts)
        has_moved = number in state.spent or state.side != state.first == unit.side
        delays = forming + has_moved + 3 * bool(fighting.foes(state, unit))
        return self._rounds_for(unit, max(1, length / INCH - RADIUS)) + delays

    @cached_property
    def _starts(self) -> dict[Side, list[Tile]]:
        """Before the battle, a stand may yet be put on any of these."""
        return {side: setting_up.starting_ground(self.state, side) for side in SIDES}

    def _rounds_for(self, unit: Unit, inches: float) -> float:
        pace = PACE[self.state.troop(unit).arm] * ON_THE_WHOLE
        column = route_march(self.state, unit)
        if not column:
            return inches / pace
        return inches / column if inches <= column else 1 + (inches - column) / pace

    @cached_property
    def _foes(self) -> list[list[float]]:
        """For each objective and each round until dusk, the enemies who may have come to it."""
        objectives = scoring.objectives(self.state)
        left = range(1, self.state.last_round - max(1, self.state.turn) + 2)
        coming: list[list[tuple[float, float]]] = [[] for _ in objectives]
        for number, foe in self.state.fighters(ENEMY[self.side]):
            away = [self._rounds_to(number, it) for it in objectives]
            pulls = [it.worth / (0.4 + far) ** 2 for it, far in zip(objectives, away, strict=True)]
            for index, pull in enumerate(pulls):
                coming[index].append((away[index], self._might(foe) * pull / sum(pulls)))
        return [[sum(men for far, men in it if far <= n) for n in left] for it in coming]

    def _might(self, unit: Unit) -> float:
        """Ground goes by numbers, but is kept by blows."""
        return unit.ranks if unit.stand == "mob" else (unit.ranks + weight(self.state, unit)) / 2

    def _yield(self, index: int, coming: list[tuple[float, int]]) -> float:
        """The points that an objective would gain us or deny them, from now until dusk."""
        state, objective = self.state, scoring.objectives(self.state)[index]
        gain, loss = (
            scoring.worth_to(state, objective, it) for it in (self.side, ENEMY[self.side])
        )
        raid = any(len(it.sides) == 1 for it in scoring.objectives(state))
        total, doubt = 0.0, self.doctrine.doubt_in_a_raid if raid else self.doctrine.doubt
        for rounds, theirs in enumerate(self._foes[index], 1):
            ours = sum(self._might(state.units[n]) for far, n in coming if far <= rounds)
            held = grip(ours - theirs, doubt) if ours else 0.0
            total += gain * max(held, ours > theirs * 3) - loss * (1 - held) * min(1.0, theirs / 4)
        return total

    def task_of(self, number: int) -> Task:
        state, unit = self.state, self.state.units[number]
        if unit.stand == "mob":
            return seek_a_rally_point(state, unit)
        post = self.posts.get(number)
        if (prey := self._prey(number, post)) is not None:
            return attack(state, unit, prey)
        if post is None:
            behind = scoring.lead(state, self.side) <= 0 and not scoring.objectives(state)
            return attack_nearest(state, unit) if behind else STAND_FAST
        if unit.tile in post.tiles:
            if state.troop(unit).bow and (mark := self._mark_near(unit, post)) is not None:
                return attack(state, unit, mark)
            if dist(unit.tile, post.middle) < 2 or zone_of(state, unit) == "flight":
                return STAND_FAST
        return Task(post.middle, "flight", f"to the {post.name}")

    def _mark_near(self, unit: Unit, post: Objective) -> int | None:
        near = (n for _, n in enemies_by_gap(self.state, unit))
        return next((n for n in near if self.state.units[n].tile in post.tiles), None)

    def _prey(self, number: int, post: Objective | None) -> int | None:
        """The enemy whom a unit would do best to charge, if any."""
        state, unit, doctrine = self.state, self.state.units[number], self.doctrine
        if state.troop(unit).bow or state.formation(unit) != "formed" or unit.ranks < FIT_TO_CHARGE:
            return None
        best, prey = 1.0, None
        for inches, target in enemies_by_gap(state, unit):
            if inches > state.rules.zones.fight + PACE[state.troop(unit).arm] + 1:
                break
            foe = state.units[target]
            in_the_way = post is not None and foe.tile in post.tiles
            lost = in_the_way and post is not None and scoring.holder(state, post) != self.side
            leaves = post is not None and unit.tile in post.tiles and not in_the_way and inches > 4
            if leaves and post and scoring.men_in(state, post, self.side) == unit.ranks:
                continue
            needed = doctrine.odds_for_ground if lost else doctrine.odds_to_charge
            odds = self._weight_near(self.side, foe.tile, 5, unit) / max(
                0.1, self._weight_near(foe.side, foe.tile, 0, foe) + self._help(foe, unit)
            )
            if odds / needed / (1 + inches / 30) > best:
                best, prey = odds / needed / (1 + inches / 30), target
        return prey

    def _weight_near(self, side: Side, tile: Tile, inches: int, first: Unit) -> float:
        state = self.state
        others = (
            it for _, it in state.fighters(side) if it is not first and not state.troop(it).bow
        )
        near = (it for it in others if gap(state.ground, it.tile, tile) <= inches)
        return weight(state, first) + sum(weight(state, it) for it in near)

    def _help(self, foe: Unit, unit: Unit) -> float:
        """From the foe's friends, who may come to him."""
        return (self._weight_near(foe.side, foe.tile, 4, foe) - weight(self.state, foe)) / 2


def seek_a_rally_point(state: FieldBattle, unit: Unit) -> Task:
    if rallying.rally_point(state, unit) and DEPTH[zone_of(state, unit)] <= DEPTH["aware"]:
        return STAND_FAST
    points = [middle_of(area.tiles) for area in state.ground.rally_points if area.tiles]
    enemy = [it.tile for _, it in state.army(ENEMY[unit.side])]
    safe = [it for it in points if all(dist(it, at) > state.rules.zones.flight + 2 for at in enemy)]
    goal = min(safe, key=partial(dist, unit.tile), default=None)
    return Task(goal, "flight", "to a rally point")
