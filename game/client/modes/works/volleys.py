"""The odds of the engines or monsters that are aimed at one target: on its arrow, and in full."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import prod

from game.client.contract.readouts import Odds, Tooltip, percent
from game.client.modes.works import prospects, tooltips
from game.client.modes.works.prospects import Shot
from game.client.modes.works.words import EFFECTS, target_named
from game.core.sides import DEFENDER, ENEMY, Side
from game.core.words import counted, faces, one_or_more, sentence
from game.rules.assault import plunder, shooting
from game.rules.castle.charts import Blow
from game.rules.castle.parts import Part
from game.rules.works import engines, odds, wrecks
from game.rules.works.actions import Target
from game.rules.works.state import Works

_MANY_SHOTS = 10


@dataclass
class Volley:
    """Of engines. `rounds` are those of bombardment that are left, this one among them."""

    state: Works
    side: Side
    strikers: Sequence[int]
    target: Target
    rounds: int = 1
    noun = "engine"

    @cached_property
    def badge(self) -> str:
        """The figure that decides the choice, and any grave cost in one's own men."""
        if self.target.kind == "men":
            return f"{self._fells} {self.expected:.1f}"
        if self.target.kind == "engine":
            wrecks_it = self._wrecks(self.rounds)
            return f"wreck {percent(wrecks_it)}" if wrecks_it else f"harm {percent(self._wounds)}"
        own = prospects.peril(self.state, self._part, self._shots).dead
        return self._hope() + f", kills {own:.1f} of your own" * (own >= prospects.GRAVE)

    @cached_property
    def finishes(self) -> float:
        """The chance that it opens the stone or wrecks the engine at once."""
        if self.target.kind == "part":
            return prospects.chance_of_goal(self.state, self._part, self._shots)
        return self._wrecks(1) if self.target.kind == "engine" else 0

    @property
    def is_forlorn(self) -> bool:
        """Whether it would take more shots to wreck the engine than a siege is likely to allow."""
        return sum(self._wounding()) * _MANY_SHOTS < wrecks.wounds_left(
            self.state, int(self.target.id)
        )

    def _hope(self) -> str:
        state, part = self.state, self._part
        if goal := prospects.chance_of_goal(state, part, self._shots * self.rounds):
            within = f" in {self.rounds} rounds" * (self.rounds > 1)
            return f"{EFFECTS[prospects.goal_of(state, part)[0]]} {percent(goal)}{within}"
        return f"harm {percent(prospects.chance_of_damage(state, part, self._shots))}"

    @cached_property
    def is_dear(self) -> bool:
        return self.target.kind == "part" and prospects.is_dear(self.state, self._part, self._shots)

    def warning(self) -> str:
        men, chance, dead = prospects.peril(self.state, self._part, self._shots)
        return (
            f"You have {counted(men)} on or near the {self._part.name}. Stone falls on them "
            f"{percent(chance)} of the time: expect {dead:.1f} dead."
            if chance
            else ""
        )

    def tooltip(self) -> Tooltip:
        first, *others = self.strikers
        who = counted(len(self.strikers), self.noun) if others else self.title_of(first)
        title = sentence(f"{who} at {target_named(self.state.setup, self.target)}")
        if self.target.kind == "part":
            return Tooltip(title, list(self._about_stone()), list(self._stone_odds()))
        if self.target.kind == "men":
            expect = f"It {self._fells} {self.expected:.1f} on average."
            return Tooltip(title, [*self.how(), expect])
        toughness = self.state.setup.engines[int(self.target.id)].rules.toughness
        left = counted(wrecks.wounds_left(self.state, int(self.target.id)), "wound")
        rows = [Odds("Wounds it", self._wounds, "good"), Odds("Wrecks it", self.finishes, "good")]
        if self.rounds > 1:
            rows.append(Odds(f"In {self.rounds} rounds", self._wrecks(self.rounds), "good"))
        return Tooltip(title, [*self.how(), f"It has toughness {toughness}, and {left}."], rows)

    def title_of(self, who: int) -> str:
        return self.state.setup.engines[who].rules.title

    def shot_of(self, who: int) -> Shot:
        blow = self.state.setup.engines[who].rules.blow
        assert blow is not None
        return Shot(float(odds.hit_chance(self.state, who, self.target)), blow)

    def wounds_by(self, who: int) -> float:
        return self.shot_of(who).lands * odds.rough_kills(self.state, who, self.men)

    def how(self) -> Iterator[str]:
        """A line for each kind of striker."""
        kinds = [(self.title_of(who), self.how_of(who)) for who in self.strikers]
        for title, how in dict.fromkeys(kinds):
            several = one_or_more(kinds.count((title, how)), title).removeprefix("a ")
            yield sentence(f"{several}: {how}." if len(kinds) > 1 else f"{how}.")
        if self.target.kind == "men" and self.is_covered():
            yield f"Cover saves on {faces(1, self.state.rules.shooting.saves_up_to)}."

    def is_covered(self) -> bool:
        return any(engines.has_cover(self.state, self.strikers[0], man) for man in self.men)

    def how_of(self, who: int) -> str:
        state, rules, blow = self.state, self.state.setup.engines[who].rules, self.shot_of(who).blow
        blind = state.rules.siegecraft.blind and engines.is_blind(state, who, self.target)
        hits = f"hits on {faces(engines.hits_on(state, who, self.target))}"
        hits += " (lobbed blind)" * bool(blind)
        hits += " (short of crew)" * (len(state.crew_of(who)) < rules.crew)
        if self.target.kind == "part":
            return f"{hits}, then {self.total(blow)}"
        if self.target.kind == "engine":
            return f"{hits}, at strength {blow.strength}"
        whom = "going on while it kills" if rules.bolt else f"on {counted(rules.men_hit)}"
        return f"{hits}, at strength {blow.strength}, {whom}"

    def total(self, blow: Blow) -> str:
        return tooltips.total_of(self.state, self._part, blow)

    @property
    def men(self) -> Sequence[int]:
        return shooting.exposed(self.state, ENEMY[self.side], str(self.target.id))

    @property
    def _part(self) -> Part:
        return self.state.castle.parts[str(self.target.id)]

    @property
    def _shots(self) -> list[Shot]:
        return [self.shot_of(who) for who in self.strikers]

    @property
    def _fells(self) -> str:
        return tooltips.fells(self.state, self.men)

    @property
    def expected(self) -> float:
        if self.target.kind != "men":
            return 0
        most = sum(self.state.setup.troops[man].wounds for man in self.men)
        return min(most, sum(map(self.wounds_by, self.strikers)))

    def _wounding(self) -> list[float]:
        rules, other = self.state.rules, self.state.setup.engines[int(self.target.id)].rules
        return [
            lands * odds.wound_chance(rules, blow.strength, other.toughness)
            for lands, blow in self._shots
        ]

    @property
    def _wounds(self) -> float:
        return 1 - prod(1 - it for it in self._wounding())

    def _wrecks(self, rounds: int) -> float:
        at_least = [1.0] + [0.0] * wrecks.wounds_left(self.state, int(self.target.id))
        for wounds in self._wounding() * rounds:
            pairs = pairwise(at_least)
            at_least = [1.0, *(wounds * fewer + (1 - wounds) * same for fewer, same in pairs)]
        return at_least[-1]

    def _about_stone(self) -> Iterator[str]:
        state, part, hoards = self.state, self._part, plunder.untaken(self.state)
        yield from self.how()
        effect, total = prospects.goal_of(state, part)
        short = min(prospects.short_by(state, part, blow) for _, blow in self._shots)
        first = f", out of reach until hits have added {short} to its damage" * (short > 0)
        yield f"{sentence(EFFECTS[effect])} takes a total of {total}{first}."
        worth = sum(hoards[at].worth for at in part.places if at in hoards)
        if worth and part.kind == "tower":
            yield f"If it falls, {worth} of plunder lies in its rubble."
        yield from filter(None, [self.warning()])

    def _stone_odds(self) -> Iterator[Odds]:
        state, part, shots = self.state, self._part, self._shots
        goal = sentence(EFFECTS[prospects.goal_of(state, part)[0]])
        if shots[1:]:
            yield Odds("Some damage", prospects.chance_of_damage(state, part, shots), "good")
            yield Odds(f"{goal} now", self.finishes, "good")
        else:
            yield from [Odds("Misses", 1 - shots[0].lands, "quiet")] * (shots[0].lands < 1)
            yield from tooltips.chart_odds(state, part, shots[0].blow, shots[0].lands)
        if self.rounds > 1:
            in_time = prospects.chance_of_goal(state, part, shots * self.rounds)
            yield Odds(f"{goal} in {self.rounds} rounds", in_time, "good")


class Blows(Volley):
    noun = "monster"

    def title_of(self, who: int) -> str:
        return self.state.setup.troops[who].title

    def shot_of(self, who: int) -> Shot:
        blow = self.state.setup.troops[who].blow
        assert blow is not None
        return Shot(1, blow)

    def wounds_by(self, who: int) -> float:
        return float(odds.sweep_kills(self.state, str(self.target.id)))

    def is_covered(self) -> bool:
        return False

    def how_of(self, who: int) -> str:
        if self.target.kind == "part":
            return self.total(self.shot_of(who).blow)
        sweep = self.state.rules.siegecraft.colossal_sweep
        return f"{counted(sweep.count, 'hit')} of strength {sweep.strength}"

    @property
    def men(self) -> Sequence[int]:
        return self.state.men_at[DEFENDER][str(self.target.id)]
