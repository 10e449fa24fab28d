"""The warlord: before each step he plays several doctrines forward, and follows the best."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import ClassVar

from game.ai.assault import judge
from game.ai.assault.attack import deploying
from game.ai.assault.commander import Commander
from game.ai.assault.doctrine import Attack, Defence
from game.ai.lookahead import Lookahead, Plan
from game.ai.player import Player
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import morale
from game.rules.assault.state import Assault

ATTACKS: tuple[Attack, ...] = (
    Attack(),
    Attack(price=0.7),
    Attack(price=30, stands_off=100),
    Attack(archers="climb"),
    Attack(ram="always"),
)
DEFENCES = (
    Defence(),
    Defence(gives_up=2),
    Defence(walls="strongest"),
    Defence(walls="strongest", gives_ground=True, keep_in_danger=Fraction(0)),
    Defence(gives_up=3),
    Defence(gives_ground=True),
    Defence(crouches="never"),
    Defence(keep_in_danger=Fraction(0), gate=Fraction(0), slits=0),
    Defence(keep_in_danger=Fraction(1, 6)),
    Defence(keep=Fraction(1, 15)),
    Defence(sallies_at=1.5),
    Defence(slits=1),
)
SEARCHED = ("attacker_sets_up", "defender_sets_up", "attacker_moves", "defender_moves", "ladders")
MARGIN = 0.01
"""How much likelier to win a doctrine must look than the first of its list, to be followed."""
SET_UP_MARGIN = 0.15
"""Wider, since luck tells more in a long play-out."""
TURNS = 2
SET_UP_TURNS = 6
"""Deployments differ little until the fight is on the walls."""
MOST_FOR_A_PLAN = 12
"""Play-outs. Where there are few plans, the rest of the budget is not spent."""


@dataclass
class Warlord:
    seed: int
    playouts: int = 36
    """For each search."""
    _decided: tuple[tuple[int, str, Assault], Player] | None = field(default=None, compare=False)
    """The last search, which is a function of the step's first view and nothing else."""

    searched: ClassVar[tuple[str, ...]] = SEARCHED
    commander: ClassVar[type[Commander]] = Commander

    def choose(self, view: View[Assault]) -> Action:
        early_ladders = view.phase == "ladders" and not _is_late(view.state)
        if early_ladders or view.phase not in self.searched:
            return self.commander(self.seed).choose(view)
        began = view.earlier or view
        position = began.step, began.phase, began.state
        if self._decided is None or self._decided[0] != position:
            self._decided = position, self._search(began)
        return self._decided[1].choose(view)

    def _search(self, view: View[Assault]) -> Player:
        plans: dict[tuple[Action, ...], Commander] = {}
        for commander in self.commanders(view):
            plans.setdefault(_rehearsed(view, commander), commander)
        search = Lookahead(
            self.commander(self.seed),
            judge.chance,
            min(self.playouts, MOST_FOR_A_PLAN * len(plans)),
            turns=TURNS if view.turn else SET_UP_TURNS,
            margin=MARGIN if view.turn else SET_UP_MARGIN,
            shares_dice=True,
        )
        best = search.best(view, [Plan(*plan) for plan in plans.items()], self.seed)
        return plans[best.orders]

    def commanders(self, view: View[Assault]) -> list[Commander]:
        if view.side == DEFENDER:
            return [self.commander(self.seed, defence=it) for it in DEFENCES]
        attacks = ATTACKS if view.turn else _deployments(view.state)
        return [self.commander(self.seed, attack=it) for it in attacks]


def _deployments(state: Assault) -> tuple[Attack, ...]:
    """First the veteran's own lot, then each of those that he draws it from."""
    plans = deploying.sound_plans(state, Attack())
    return Attack(), *(
        Attack(sides=it.sides, at_gate=it.at_gate, baskets=it.baskets) for it in plans
    )


def _is_late(state: Assault) -> bool:
    """Only when time or nerve is running out does the price of a ladder change."""
    lost = len(state.setup.army[ATTACKER]) - state.strength(ATTACKER)
    tests = morale.thresholds(state, ATTACKER)
    return state.turn > state.rules.relief.after_turns or any(lost > 0.7 * it for it in tests)


def _rehearsed(view: View[Assault], commander: Commander) -> tuple[Action, ...]:
    """All that a commander would order in this step. No die is thrown before the last."""
    game, orders = view.sample(0), []
    while game.result is None and (game.turn, game.phase) == (view.turn, view.phase):
        orders.append(commander.choose(game.view()))
        game.apply(orders[-1])
    return tuple(orders)
