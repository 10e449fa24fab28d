"""The warlord foresees each answer, and argues for the day of the storm."""

from dataclasses import dataclass, replace

from game.ai.campaign import strategy
from game.ai.campaign.argument_values import Counsel, Outlook, Prices
from game.ai.campaign.veteran import PRICES, Veteran
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.campaign import arguing, strength
from game.rules.campaign.state import Case, ReasonId, Siege
from game.rules.risk import fighting
from game.rules.risk.actions import SaveHero, Shoot, Strike
from game.rules.risk.rolls import ready_throws

GOOD_HEART = 2.0
"""The worth of the problem that ends it, on top of a problem's own."""
A_POINT_OF_HEART = 0.9
"""The same in a storm that is fought man by man."""
OWN_PRICES = {
    ATTACKER: Prices(man=0.2, cure=0.6, scheme=0.6, breach=0.8, relief=2.6),
    DEFENDER: Prices(reason=0.03, cure=1.2, relief=2.5),
}
"""Outside he trusts the cannon more than schemes. Inside he cures first."""
ODDS_TO_STORM = (2.7, 2.3)
"""By the land rules, and man by man."""
AT_THE_BRINK = 0.7
"""Times those, when one more problem would send him home."""


class Foresight(Counsel):
    def _outlook(self, case: Case, worth: float) -> Outlook:
        """The enemy answers only when it pays him, and the reasons that he spends are a gain."""
        state, enemy = self.state, Counsel(self.state, ENEMY[self.side], PRICES)
        hand = sorted(strength.reasons_against(state, self.side, case.argument), key=enemy.price)
        answers = arguing.affordable(state, hand, strength.purse(state, enemy.side))
        costs = [sum(map(enemy.price, answers[:n])) for n in range(len(answers) + 1)]
        harm = Counsel(state, self.side, PRICES).worth(case.argument or "") if answers else 0

        def outlook(given: tuple[ReasonId, ...]) -> float:
            chances = (
                self.chance(replace(case, reasons=given, counters=tuple(answers[:n])))
                for n in range(len(costs))
            )
            replies = zip(chances, costs, strict=True)
            chance, cost = min(replies, key=lambda it: it[0] * harm + it[1])
            return chance * worth + cost

        return outlook

    def _problem(self, side: Side, more: int) -> float:
        """With what it does to the defenders' heart, which matters more as the storm nears."""
        state, plain = self.state, super()._problem(side, more)
        if side != DEFENDER:
            return plain
        count = len(state.problems[side]) + more
        if state.field.walls_barred:
            table = [*state.rules.storm.heart, 0, 0]
            lost = table[count - 1] - table[count] if 0 < count < len(table) else 0
            heart = A_POINT_OF_HEART * lost
        else:
            below = state.rules.good_heart_below
            heart = GOOD_HEART / (1 + below - count) if count <= below else 0
        ripe = min(1.0, strategy.storming_odds(state) / ODDS_TO_STORM[0]) ** 2
        return plain + heart * ripe


@dataclass(frozen=True)
class Warlord:
    seed: int

    def choose(self, view: View[Siege]) -> Action:
        state = view.state
        brink = len(state.problems[ATTACKER]) == state.rules.gives_up_at - 1
        land, man_by_man = (it * (AT_THE_BRINK if brink else 1) for it in ODDS_TO_STORM)
        veteran = Veteran(self.seed, OWN_PRICES[view.side], land, man_by_man, Foresight)
        return _dice_for_a_siege(state, view.side, veteran.choose(view))


def _dice_for_a_siege(state: Siege, side: Side, order: Action) -> Action:
    """Besiegers who run are back by morning, so only the killing counts. Nor is a knight's shame
    remembered."""
    field = state.field
    if isinstance(order, SaveHero) and not field.blows[0].hero:
        return SaveHero(field.rules.curve.most_dice)
    if side == ATTACKER and isinstance(order, Strike | Shoot):
        terms_of = fighting.melee_terms if isinstance(order, Strike) else fighting.shot_terms
        bold = ready_throws(terms_of(field, order.unit, order.target)).bold
        return replace(order, dice=max(order.dice, bold))
    return order
