"""What each argument would be worth today. A first problem for the enemy is about 1."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.ai.campaign import posts, strategy, surrender
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.campaign import arguing, argument_results, cannon, hirelings, reasons, strength
from game.rules.campaign.actions import Argue
from game.rules.campaign.model import AIMED, Argument
from game.rules.campaign.state import Case, ReasonId, Siege

Outlook = Callable[[tuple[ReasonId, ...]], float]
"""What a case is likely to bring, with these reasons."""


class Prices(NamedTuple):
    man: float = 0.13
    silver: float = 0.12
    reason: float = 0.03
    """For each other argument that might want it while it rests."""
    fact: float = 0.35
    """The share of a step, in each argument that it bears on, that a new fact is worth."""
    cure: float = 0.8
    """Against a problem given to the enemy."""
    scheme: float = 0.7
    """The share of schemes that come off."""
    breach: float = 0.5
    relief: float = 2.2
    respite: float = 0.8
    """A day on which the storm cannot come."""


@dataclass(frozen=True)
class Counsel:
    state: Siege
    side: Side
    prices: Prices

    def ranked(self) -> list[tuple[float, Argue]]:
        """Every argument that can be made, with the reasons that pay; the best first."""
        names = (it for it in self._open if not arguing.refusal(self.state, self.side, it))
        return sorted(map(self._bargain, names), key=lambda it: -it[0])

    def _bargain(self, name: str) -> tuple[float, Argue]:
        state, side = self.state, self.side
        worth, part = self.worth(name), self._part_for(state.rules.arguments[name])
        worth -= self._silver * strength.price_of(state, name)
        if worth <= 0:
            return worth, Argue(name, (), part)
        hand = sorted(strength.reasons_for(state, side, name), key=self.price)
        silver = state.silver[side] - strength.price_of(state, name)
        given = arguing.affordable(state, hand, silver)
        case = arguing.case_of(state, side, Argue(name, (), part))
        outlook = self._outlook(case, worth)

        def gain(count: int) -> float:
            return outlook(tuple(given[:count])) - sum(map(self.price, given[:count]))

        count = max(range(len(given) + 1), key=gain)
        return gain(count), Argue(name, tuple(given[:count]), part)

    def _outlook(self, case: Case, worth: float) -> Outlook:
        """Against all that the enemy could answer."""
        case = replace(case, counters=arguing.answers_to(self.state, self.side, case.argument))
        return lambda given: worth * self.chance(replace(case, reasons=given))

    def answer(self) -> tuple[str, ...]:
        """The reasons that it pays to spend against the open case."""
        state, case = self.state, self.state.cases[-1]
        harm = replace(self, side=case.side).worth(case.argument) if case.argument else 0
        hand = sorted(strength.reasons_against(state, case.side, case.argument), key=self.price)
        given = arguing.affordable(state, hand, strength.purse(state, self.side))

        def loss(count: int) -> float:
            chance = self.chance(replace(case, counters=tuple(given[:count])))
            return chance * harm + sum(map(self.price, given[:count]))

        return tuple(given[: min(range(len(given) + 1), key=loss)])

    def chance(self, case: Case) -> float:
        return (7 - self.state.rules.arguing.needed(strength.strength_of(self.state, case))) / 6

    def price(self, reason: ReasonId) -> float:
        """What a reason might have done in the days of its rest."""
        if isinstance(reason, int):
            return self.prices.reason
        if silver := self.state.rules.reasons[reason].silver:
            return silver * self._silver
        days = min(self.state.rules.arguing.rests, self.state.rules.days - self.state.turn)
        return self.prices.reason * min(4, self._uses.count(reason)) * days / 4 + 0.001

    @cached_property
    def _open(self) -> list[str]:
        return arguing.open_to(self.state, self.side)

    @cached_property
    def _uses(self) -> list[str]:
        """Reasons, once for each weighty argument that they would be for or against."""
        state, side = self.state, self.side
        live = [it for it in state.rules.arguments.values() if it.result in ("inflict", "bombard")]
        ours = (it for it in live if it.side in (None, side))
        theirs = (it for it in live if it.side != side)
        return [
            *(
                name
                for it in ours
                if it.of not in state.problems[ENEMY[side]]
                for name in it.reasons
            ),
            *(name for it in theirs if it.of not in state.problems[side] for name in it.counters),
        ]

    @cached_property
    def _silver(self) -> float:
        """A piece is dear when the next wages are in doubt."""
        state = self.state
        owed = len(hirelings.hired(state)) * bool(
            self.side == ATTACKER and hirelings.next_payday(state)
        )
        purse = state.silver[self.side]
        return self.prices.silver * (
            3 if owed and purse <= owed else 1.5 if purse <= owed + 1 else 1
        )

    def _part_for(self, argument: Argument) -> str | None:
        """The part that the besiegers would reach first."""
        if argument.result not in AIMED:
            return None
        state, ruins, floors = self.state, cannon.ruins(self.state), self.state.field.ground.floors
        standing = cannon.standing(state)
        whole = [it for it in standing if it not in ruins and floors[it].feet] or standing
        camp = posts.spot_in(state.field.ground, "camp")

        def effort(part: str) -> float:
            tough = 12 * (floors[part].kind == "tower") - 6 * bool(
                state.field.occupant(floors[part])
            )
            return floors[part].gaps[camp] / 2 + tough - 3 * state.damage.of(part)

        return min(ruins if argument.result == "repair" else whole, key=effort)

    def worth(self, name: str) -> float:
        argument, state = self.state.rules.arguments[name], self.state
        if state.turn + argument.days > state.rules.days:
            return 0.0
        worth = self._outright(argument) + self._as_a_reason(name)
        return worth * self.prices.scheme if argument.days else worth

    def _problem(self, side: Side, more: int) -> float:
        """The harm to a side of its next problem or, with `more` 0, of its last."""
        state = self.state
        to_go = state.rules.gives_up_at - len(state.problems[side]) + 1 - more
        late = strategy.is_late(state) and side == ATTACKER and to_go > 2
        return {1: 5.0, 2: 2.4, 3: 1.7, 4: 1.3}.get(to_go, 1.0) * (0.4 if late else 1)

    @cached_property
    def _battering(self) -> float:
        state, breach = self.state, self.prices.breach
        ruins, battered_at = len(cannon.ruins(state)), state.rules.cannon.battered_at
        if ruins < battered_at:
            return breach + 0.5 * self._problem(DEFENDER, 1)
        return breach if ruins < 2 * battered_at else breach / 3

    def _outright(self, argument: Argument) -> float:
        state, side, prices, enemy = self.state, self.side, self.prices, ENEMY[self.side]
        days_left, ruins = state.rules.days - state.turn, self._ruins
        lose_men = prices.man * argument.men * (2 if enemy == DEFENDER else 1)
        worths: dict[tuple[str, ...], Callable[[], float]] = {
            ("inflict",): lambda: (
                self._problem(enemy, 1) * (0.3 if self._is_coming(argument) else 1)
            ),
            ("cure",): lambda: prices.cure * self._problem(side, 0),
            ("bombard", "mine"): lambda: self._battering,
            ("repair",): lambda: (
                prices.breach / 2
                + (ruins == state.rules.cannon.battered_at) * prices.cure * self._problem(side, 0)
            ),
            ("open_gate", "shut_gate"): lambda: prices.breach * (0.5 if ruins else 2),
            ("relief",): lambda: prices.relief,
            ("reinforce",): lambda: prices.man * argument.men * (2 if side == DEFENDER else 1),
            ("desert", "capture"): lambda: lose_men,
            ("ransom",): lambda: (
                2 * prices.man * sum(it.captured for it in state.field.units if it.side == side)
            ),
            ("attack", "night_attack"): lambda: (
                1.5
                * (
                    side == ATTACKER
                    and strategy.is_pressing(state)
                    and not state.field.walls_barred
                )
            ),
            ("disobey", "truce"): lambda: (
                prices.respite * (side == DEFENDER and strategy.is_threatened(state))
            ),
            ("terms",): lambda: 3.5 * surrender.might_take_terms(state, enemy),
            ("foil",): lambda: self._foiling(argument),
            ("silver",): lambda: (
                self._silver
                * min(argument.silver, max(1, 5 - state.silver[side]))
                * (days_left > 3)
            ),
            ("pay",): lambda: 0.5 * len(state.unpaid) + self._silver,
            ("lure", "hire"): lambda: self._battering * 1.5 * (days_left > 5),
        }
        return next((worth() for results, worth in worths.items() if argument.result in results), 0)

    @cached_property
    def _ruins(self) -> int:
        return len(cannon.ruins(self.state))

    def _is_coming(self, argument: Argument) -> bool:
        """Whether another scheme of ours will bring the same problem."""
        arguments = self.state.rules.arguments
        ours = (arguments[it.argument] for it in self.state.schemes if it.side == self.side)
        return any(it.of == argument.of and it is not argument for it in ours)

    def _foiling(self, argument: Argument) -> float:
        theirs = replace(self, side=ENEMY[self.side])
        foiled = argument_results.schemes_foiled(self.state, self.side, argument)
        return sum(theirs.worth(it.argument) for it in foiled if it.found_out) / self.prices.scheme

    def _as_a_reason(self, name: str) -> float:
        """A fact is worth something for each argument that it would open, help or hinder."""
        state, side, rules = self.state, self.side, self.state.rules
        made = rules.arguments[name]
        subject = ("hero", made.of) if made.result == "spy" else ("fact", name)
        cites = [(key, it) for key, it in rules.reasons.items() if (it.test, it.of) == subject]
        ours = {key for key, it in cites if it.about == "us" and not it.denied}
        ours = {key for key in ours if not reasons.is_true(state, side, key)}
        barred = {key for key, it in cites if it.about == "them" and it.denied}
        barred = {key for key in barred if reasons.is_true(state, ENEMY[side], key)}
        steps = min(3, sum(map(self._uses.count, ours))) * 0.35
        total = self.prices.fact * steps * (1.3 if made.result == "spy" else 1)
        for other in rules.arguments.values() if ours or barred else ():
            if other.side in (None, side) and not ours.isdisjoint(other.needs):
                total += (
                    (0.15 if made.result == "spy" else 0.4)
                    * self._outright(other)
                    * (other.of not in state.problems[ENEMY[side]])
                )
            if other.side != side and not barred.isdisjoint(other.needs):
                total += 0.6 * replace(self, side=ENEMY[side])._outright(other)
        unfound = any(it.side != side and not it.found_out for it in state.schemes)
        return total + 0.3 * (unfound and not ours.isdisjoint(rules.searching.alert))
