"""What the judge makes of some orders, once veterans have gone on a little from them."""

from collections.abc import Iterator

from game.ai.assault import archery
from game.ai.assault.judge import STAGES, Judge, Outlook
from game.ai.assault.judge.position import unit_of
from game.ai.assault.search.drafts import Draft
from game.ai.player import Player
from game.core.dice import Dice, SortedDice
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault.actions import Shoot

_PER_GARRISON = {ATTACKER: 3.6, DEFENDER: -2.1}
"""What a side's arrows add to the logarithm of the attacker's odds, by killing so many men."""


class _Ones(Dice):
    def d6(self) -> int:
        return 1


class _Missing(SortedDice):
    def of(self, turn: int, what: str, whose: int | str = 0) -> Dice:
        return _Ones(self.key) if what == "arrow" else super().of(turn, what, whose)


def foreseen(draft: Draft, veteran: Player, judge: Judge) -> Iterator[Outlook]:
    """As the garrison's step ends, and as the ladders go up. He errs otherwise at each.

    The attackers' orders mean little until they have been answered. On the way all arrows miss,
    and count by their odds, lest a lucky one pass for a better plan.
    """
    game, order, arrows, is_judged = draft.game, draft.last, 0.0, False
    while game.result is None and game.turn == draft.game.turn:
        state, phase = game.state, game.phase
        if phase in STAGES and game.moment.order_for(order).ends_step:
            chance, score = judge.outlook(state, STAGES[phase], order)
            yield Outlook(chance + chance * (1 - chance) * arrows, score)
            is_judged, feet = True, state.castle.walk_above
            if phase != "defender_moves" or not any(state.men_at[ATTACKER][at] for at in feet):
                return
        if isinstance(order, Shoot):
            kills = archery.expected_kills(state, game.moment.side, order)
            arrows += _PER_GARRISON[game.moment.side] * kills / unit_of(state)
        if game is draft.game:
            game = game.copy()
            game.dice = _Missing(game.dice.key)
        game.rehearse(order)
        if game.result is None and game.turn == draft.game.turn:
            order = veteran.choose(game.view())
    if not is_judged:
        yield judge.of_game(game)
