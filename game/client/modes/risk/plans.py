"""What the people in a battle have told their units, and the carrying out of a joint order."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.client.contract.shapes import Arrow
from game.client.modes.risk import approaches, order_drafts, standing_orders
from game.client.modes.risk.order_drafts import OrderDraft
from game.client.modes.risk.standing_orders import Goals
from game.client.modes.risk.wagers import prospects
from game.core.machine import Action, Done
from game.core.sides import Side
from game.rules.risk.actions import HoldBack, MarchTogether
from game.rules.risk.state import FieldBattle

FAIR_DARE = 0.5
"""With less chance than this of entering bowshot, a unit stops to ask."""
FAIR_PRICE = 0.1
"""So it does if more than this share of its men is likely to flee."""


@dataclass(frozen=True)
class JointOrder:
    """Several units each march, shoot or rally, with the same temper."""

    given_in: FieldBattle
    march: MarchTogether
    others: Sequence[OrderDraft]
    """Shots and rallies."""
    ends_turn: bool

    def __bool__(self) -> bool:
        return bool(self.march.goals or self.others)

    @cached_property
    def sallies(self) -> bool:
        state = self.given_in
        inside = (it for it in self.march.goals if state.floor_of(state.units[it[0]]))
        return any(order_drafts.march(state, *it).sallies for it in inside)

    @cached_property
    def arrows(self) -> list[Arrow]:
        for draft in self.others:
            draft.at_temper(self.march.bold)
        shots = (arrow for draft in self.others for arrow in draft.arrows())
        return [*order_drafts.arrows_of(self.given_in, self.march), *shots]

    def next_step(self, state: FieldBattle) -> Action | None:
        """The marches come first, and the rest are weighed afresh when their time comes."""
        if goals := tuple(it for it in self.march.goals if it[0] not in state.spent):
            if any(approaches.at_the_foot(state, number) for number, _ in goals):
                number, to = goals[0]  # One at a time, since a gate holds but one unit.
                goals = ((number, approaches.way_in(state, number, to)),)
            return MarchTogether(goals, self.march.bold)
        for first in (it for it in self.others if it.unit not in state.spent):
            if draft := standing_orders.again(state, first):
                return draft.at_temper(self.march.bold)
        return Done() if self.ends_turn else None

    def at_the_edge(self, state: FieldBattle) -> Action | None:
        """Whether to close is the player's to say, but archers are not there to close."""
        assert state.check
        if state.check.zone == "fight":
            return HoldBack() if state.troop(state.units[state.check.unit]).bow else None
        dare = order_drafts.dare(state)
        action = dare.at_temper(self.march.bold)
        assert dare.wager
        flee = prospects(dare.wager.terms)[dare.wager.dice].men_lost
        cheap = flee <= FAIR_PRICE * state.units[dare.unit].ranks
        return action if cheap and dare.wager.chance >= FAIR_DARE else None


@dataclass
class Plan:
    goals: Goals = field(default_factory=dict)
    together: set[int] = field(default_factory=set)
    """Units that were picked as one, and so are offered as one in later rounds."""
    bold: dict[Side, bool] = field(default_factory=dict)
    under_way: JointOrder | None = None

    def joint_order(
        self, state: FieldBattle, numbers: Sequence[int], ends_turn: bool, sent: bool = False
    ) -> JointOrder:
        """Archers who have just been `sent` to a place march, though they could shoot."""
        marchers, others = [], []
        for number in numbers:
            if sent and not isinstance(self.goals[number], int):
                marchers.append(number)
            elif draft := standing_orders.of_unit(state, self.goals, number):
                if draft.ways:
                    marchers.append(number)
                else:
                    others.append(draft)
        bold = self.bold.get(state.side, False)
        march = standing_orders.of_column(state, self.goals, marchers, bold)
        return JointOrder(state.copy(), march, others, ends_turn)

    def give(self, state: FieldBattle, order: JointOrder) -> Action | None:
        self.under_way = order
        return order.next_step(state)

    def foregone(self, state: FieldBattle, phase: str) -> Action | None:
        """What the joint order that is under way has already decided."""
        order = self.under_way
        if order is None or (order.given_in.side, order.given_in.turn) != (state.side, state.turn):
            return None
        if phase == "distance":
            return order.at_the_edge(state)
        return order.next_step(state) if phase == "orders" else None
