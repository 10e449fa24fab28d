"""What it is worth, in points, to have one unit on a tile: ground, blows to give, blows to take."""

from dataclasses import replace
from typing import NamedTuple

from game.ai.risk import exchanges
from game.ai.risk.field_plan import PACE, FieldPlan
from game.ai.risk.gambling import grip
from game.board.model import Tile
from game.core.sides import ENEMY
from game.rules.risk import fighting, marching, scoring, stakes
from game.rules.risk.facings import INCH, facing_towards, turns_between
from game.rules.risk.objectives import RADIUS, Objective
from game.rules.risk.rolls import RollOutcome, RollTerms, means
from game.rules.risk.state import Unit
from game.rules.risk.zones import gap

PULL = 0.8
"""Times what a round's delay in coming to its ground would cost."""
FEAR = 0.45
"""How likely the enemy is to make a charge, or shoot a volley, that lies open to him."""
HOPE = 0.6
"""The same for a charge of our own, next round."""
LASTING = 1.2
"""The later rounds for which a lead in men on the ground is reckoned to last."""
ENTANGLED = 1.2
"""The cost of being in a melee, and so unable to go where one is wanted."""


class Contest(NamedTuple):
    """For one objective, leaving out the unit that is being weighed."""

    tiles: frozenset[Tile]
    gain: int
    denial: int
    friends: int
    foes: int


class Appraisal:
    def __init__(self, plan: FieldPlan, number: int) -> None:
        self.state = state = plan.state
        self.number, self.unit = number, state.units[number]
        self.prices = exchanges.prices_of(state)
        self._fighter = exchanges.fighter(state, self.unit)
        self.losses = exchanges.losses_of(self._fighter, self.prices)
        self._last_word = self.unit.side != state.first
        self._later = state.last_round - state.turn
        """The rounds after this one."""
        self._turns_to_come = 2 * self._later + (not self._last_word)
        self._lasting = min(self._later, LASTING)
        self._foes = dict(state.fighters(ENEMY[self.unit.side]))
        self._busy = {n for n, it in self._foes.items() if fighting.foes(state, it)}
        self._contests = list(map(self._contest, scoring.objectives(state)))
        self._plan, self._pull = plan, 0.0
        self._known: dict[tuple[Tile, int], float] = {}
        self._openings: dict[object, float] = {}

    def loss(self, men: int) -> float:
        return self._fighter.worth(self.prices) - self._fighter.worth(self.prices, men)

    def at(self, tile: Tile, facing: int) -> float:
        if (tile, facing) not in self._known:
            self._known[tile, facing] = self._worth(replace(self.unit, tile=tile, facing=facing))
        return self._known[tile, facing]

    def gain_at(self, tile: Tile, facing: int) -> float:
        """Over standing still, with any critical distance on the way."""
        gain = self.at(tile, facing) - self.at(self.unit.tile, self.unit.facing)
        if not (zone := marching.critical_zone(self.state, self.unit, tile)):
            return gain
        if gain > 0:
            gain = self.dare(marching.distance_terms(self.state, self.unit, zone), gain)[1]
        return max(-0.01, gain)

    def dare(self, terms: RollTerms, gain: float) -> tuple[int, float]:
        """The best dice for a critical distance, and what the attempt is then worth."""
        losses = self.losses
        worths = means(terms, lambda it: gain * (it.sixes >= terms.wanted) - losses[it.trouble])
        dice = max(range(1, len(worths)), key=worths.__getitem__)
        return dice, worths[dice]

    def blow(self, terms: RollTerms, target: int) -> tuple[int, float]:
        """The best dice for a blow or a volley, and what it is then worth."""
        tile, foe = self.unit.tile, self.state.units[target]
        theirs = exchanges.fighter(self.state, foe)
        harms, before = exchanges.harms_of(terms, theirs, self.prices), self._ground(tile)

        def worth(it: RollOutcome) -> float:
            ground = self._ground(tile, it.trouble, foe, theirs.felled * terms.worth[it.sixes])
            return harms[it.sixes] - self.losses[it.trouble] + ground - before

        worths = means(terms, worth)
        dice = max(range(terms.least, len(worths)), key=worths.__getitem__)
        return dice, worths[dice]

    def _worth(self, there: Unit) -> float:
        zones, ground = self.state.rules.zones, self.state.ground
        gaps = {n: gap(ground, there.tile, it.tile) for n, it in self._foes.items()}
        if touching := [n for n in gaps if gaps[n] <= zones.fight]:
            return self._melee(there, touching) + 1.2 * self._approach(there) - ENTANGLED
        worth = self._ground(there.tile) + self._approach(there)
        if not (near := [n for n in gaps if gaps[n] <= zones.flight]):
            return worth + min(there.stragglers, 3) * self.prices.man * (self._later > 1) / 2
        threats = [self._threat(there, n, gaps[n]) for n in near if self._turns_to_come]
        chances = [self._chance(there, n, gaps[n]) for n in near if self._later]
        return worth - (max(threats, default=0) + sum(threats)) / 2 + max(chances, default=0)

    def _contest(self, objective: Objective) -> Contest:
        state, unit, enemy = self.state, self.unit, ENEMY[self.unit.side]
        own = unit.ranks * (unit.tile in objective.tiles and state.is_a_stand(unit))
        return Contest(
            objective.tiles,
            scoring.worth_to(state, objective, unit.side),
            scoring.worth_to(state, objective, enemy),
            scoring.men_in(state, objective, unit.side) - own,
            scoring.men_in(state, objective, enemy),
        )

    def _ground(
        self, tile: Tile, lost: float = 0, foe: Unit | None = None, kills: float = 0
    ) -> float:
        """For holding the objectives this round and, as things stand, in the next few."""
        worth, least, ours = 0.0, self.prices.breaks_below - 0.5, self.unit.ranks - lost
        for contest in self._contests:
            friends = contest.friends + ours * (tile in contest.tiles and ours >= least)
            foes: float = contest.foes
            if foe and foe.tile in contest.tiles and self.state.is_a_stand(foe):
                foes -= kills if foe.ranks - kills >= least else foe.ranks
            for weight, doubt in ((1.0, 0.5 if self._last_word else 2), (self._lasting, 4)):
                held = (grip(friends - foes, doubt) if foes > 0 else 1) * (friends > 0)
                worth += weight * (contest.gain * held - contest.denial * (1 - held) * (foes > 0))
        return worth

    def _approach(self, there: Unit) -> float:
        """Less, for each round that the march to its post would still take."""
        post = self._plan.posts.get(self.number)
        if not post or there.tile in post.tiles or not self._later:
            return 0.0
        self._pull = self._pull or PULL * max(0.4, self._plan.needed_at_post(self.number))
        inches = self.state.ground.march_length(there.tile, (post.middle,)) / INCH - RADIUS
        astray = turns_between(there.facing, facing_towards(there.tile, post.middle))
        rounds = max(0, inches) / PACE[self.state.troop(there).arm] + 0.3 * (1 + min(astray, 3))
        return -self._pull * min(rounds, self._later + 1)

    def _melee(self, there: Unit, foes: list[int]) -> float:
        """Against the best of those whom it would touch, while the others strike too."""
        after = stakes.charging(self.state, self.number, there.tile, there.facing)
        answers = {
            n: max(0, exchanges.melee(after, n, self.number, 1, self.prices)[0].worth)
            for n in foes
            if self._turns_to_come
        }

        def against(foe: int) -> float:
            traded = exchanges.melee(after, self.number, foe, 1 + self._turns_to_come, self.prices)
            # He has but one blow a turn, and a friend of ours may be taking it already.
            shared = sum(max(0, it.worth) for it in traded[1::2]) * 0.6 * (foe in self._busy)
            others = sum(it for n, it in answers.items() if n != foe)
            lost = traded[0].trouble + sum(it.kills for it in traded[1:2])
            kills = traded[0].kills + sum(it.trouble for it in traded[1:2])
            ground = self._ground(there.tile, lost, self._foes[foe], kills)
            return exchanges.balance(traded) + shared - others + ground

        return max(map(against, foes))

    def _threat(self, there: Unit, number: int, inches: float) -> float:
        foe = self._foes[number]
        if number in self._busy or self.state.formation(foe) == "mob":
            return 0.0
        if self.state.troop(foe).bow:
            return FEAR * self._volley(number, self.number)
        return FEAR * self._charge(number, foe, self.number, there, inches)

    def _chance(self, there: Unit, number: int, inches: float) -> float:
        if self.state.troop(there).bow:
            return 0.8 * self._volley(self.number, number)
        return HOPE * self._charge(self.number, there, number, self._foes[number], inches)

    def _volley(self, number: int, target: int) -> float:
        state = self.state
        if (key := (number, target)) not in self._openings:
            ours, theirs = (exchanges.fighter(state, state.units[it]) for it in key)
            terms = fighting.shot_terms(state, number, target)
            self._openings[key] = exchanges.best_blow(terms, ours, theirs, self.prices).worth
        return max(0, self._openings[key])

    def _charge(self, number: int, unit: Unit, target: int, foe: Unit, inches: float) -> float:
        """What one unit may hope to gain by charging another, in its next turn."""
        state, towards = self.state, facing_towards(unit.tile, foe.tile)
        gait = getattr(state.rules.move, state.troop(unit).arm)
        short = inches - state.rules.zones.fight - gait.inches
        turns = turns_between(unit.facing, towards) - gait.turns
        if state.formation(unit) != "formed" or short > 4 or turns > 1:
            return 0.0
        reaches = (1.0 if short <= 0 else 0.8 if short <= 2 else 0.25) * (1 if turns <= 0 else 0.6)
        hills = tuple(state.setup.board.terrain_at(it.tile) == "hill" for it in (unit, foe))
        key = number, target, fighting.is_flanked(state, foe, unit), hills
        if key not in self._openings:
            after = stakes.charging(state, number, unit.tile, towards)
            after.units[target] = foe
            blows = self._turns_to_come - (number == self.number)
            traded = exchanges.melee(after, number, target, blows, self.prices)
            # The dare is passed about seven times in ten, and costs nearly a man.
            self._openings[key] = 0.7 * exchanges.balance(traded) - 0.8 * self.prices.man
        return reaches * max(0, self._openings[key])
