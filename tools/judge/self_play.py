"""The games that teach the judge.

At a fork the veteran's orders and a few others are each played on by veterans with the same luck:
a deployment to the end, any other step for a turn or two. Once there is a judge, one of the others
is what he likes best, so he meets his own errors.
"""

import pickle
from array import array
from dataclasses import dataclass, field, replace
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Any

from game.ai.assault.commander import Commander
from game.ai.assault.judge import JUDGE, STAGES, Judge
from game.ai.assault.judge.network import Network, Weights
from game.ai.assault.judge.position import Stage, unit_of
from game.ai.assault.search import doctrines
from game.ai.assault.search.drafts import Draft, is_in_step, rehearsed
from game.ai.assault.search.planner import SEARCHED, Effort, Planner, at_the_walls
from game.ai.assault.search.variations import Variations
from game.ai.player import Player
from game.ai.works import judge as works
from game.core.dice import Dice
from game.core.files import write_bytes
from game.core.game import Game, View
from game.core.machine import Action
from game.core.sides import ATTACKER, SIDES
from game.library.games import Opening
from game.library.players import character_named
from game.rules.assault import victory
from tools.benchmark.scripts_by_lot import changed
from tools.judge.openings import opening_for

SET_UPS, FORKED_GAMES = 4, 3
"""From each opening."""
_FORKED = {"defender_sets_up": 0.5, "attacker_moves": 0.6, "defender_moves": 0.9, "ladders": 0.3}
"""The share of such steps, and half of it before the attackers are at the walls."""
_TURNS, _TO_THE_END = 2, 10_000
_FIGHT_IS_ON = 5
"""An early fork is played at least until this turn begins."""
_SETTLED, _IDLE = 0.03, 0.1


@dataclass
class Lessons:
    """Lines of play, end to end. A position is a row of `inputs` and `values`."""

    names: dict[str, int] = field(default_factory=dict)
    inputs: "array[int]" = field(default_factory=lambda: array("H"))
    values: "array[float]" = field(default_factory=lambda: array("f"))
    widths: list[int] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    """So far, in the judge's units."""
    lines: list[tuple[int, float | None, float]] = field(default_factory=list)
    """How many positions each has; and, if its game ended, who won and with what score."""
    forks: list[tuple[int, int]] = field(default_factory=list)
    """Two positions at one stage of the turn in which their lines parted."""

    def add(self, judge: Judge, game: Game[Any], stage: Stage, last: Action | None = None) -> None:
        seen = {name: it for name, it in judge.sees(game.state, stage, last).items() if it}
        self.inputs.extend([self.names.setdefault(name, len(self.names)) for name in seen])
        self.values.extend(seen.values())
        self.widths.append(len(seen))
        self.scores.append(_score(game))


def kept_lessons(folder: Path | None, seed: int, weights: Weights | None, number: int) -> Lessons:
    if folder is None:
        return lessons_of(seed, weights, number)
    if not (file := folder / f"{seed}-{number}.pickle").exists():
        write_bytes(file, pickle.dumps(lessons_of(seed, weights, number)))
    lessons: Lessons = pickle.loads(file.read_bytes())
    return lessons


def lessons_of(seed: int, weights: Weights | None, number: int) -> Lessons:
    opening, lessons = opening_for(seed, number), Lessons()
    judge = works.JUDGE if opening.ruleset.name == "works" else JUDGE
    if weights:
        network = Network(weights)
        judge = replace(judge, network=lambda: network)
    for count in range(SET_UPS + FORKED_GAMES):
        chance = Random(f"{seed} {number} {count}")
        teacher = _Teacher(opening, judge, bool(weights), lessons, chance)
        if count < SET_UPS:
            teacher.whole_games()
        else:
            teacher.forked_game()
    return lessons


class _Teacher:
    def __init__(
        self, opening: Opening, judge: Judge, searches: bool, lessons: Lessons, chance: Random
    ) -> None:
        self._judge, self._searches, self._lessons, self._chance = judge, searches, lessons, chance
        self._seed, self._ruleset = chance.getrandbits(48), opening.ruleset.name
        self._game = opening.begin(self._seed)
        self._game.history.clear()
        veteran = self._player("veteran")
        assert isinstance(veteran, Commander)
        self._veteran, self._planner = veteran, Planner(veteran, judge)
        while self._game.phase != "attacker_sets_up":
            self._game.rehearse(veteran.choose(self._game.view()))

    def whole_games(self) -> None:
        view, dice = self._game.view(), self._dice()
        self._fork(view, self._deployments(view, dice), dice.key, _TO_THE_END)

    def forked_game(self) -> None:
        game, chance = self._game, self._chance
        players = {side: self._other_player() for side in SIDES}
        attack = replace(self._veteran, attack=chance.choice(doctrines.deployments(game.state)))
        opener = attack if chance.random() < 0.6 else self._veteran
        while game.result is None and not self._is_settled():
            view = game.view()
            if view.phase == "attacker_sets_up":
                game.apply(opener.choose(view))
            elif view.phase in SEARCHED:
                self._step(view, players[view.side])
            else:
                game.apply(self._veteran.choose(view))

    def _is_settled(self) -> bool:
        """Then no order matters, and the game is played out only for how things stand."""
        game = self._game
        if not self._searches or game.phase != "attacker_moves":
            return False
        if _SETTLED < self._judge.outlook(game.state).chance < 1 - _SETTLED:
            return False
        self._line(game, None, game.turn + _TURNS)
        return True

    def _step(self, view: View[Any], player: Player | None) -> None:
        """Without a player, the last of the orders tried is given."""
        game, chance, dice = self._game, self._chance, self._dice()
        early = view.phase.endswith("moves") and not at_the_walls(view)
        drafts = (
            self._others(view, dice) if chance.random() < _FORKED[view.phase] / (1 + early) else []
        )
        self._fork(view, drafts, dice.key, max(view.turn + _TURNS, _FIGHT_IS_ON))
        for order in drafts[-1].orders if drafts and not player else ():
            if is_in_step(game, view) and not game.view().refusal(order):
                game.apply(order)
        is_idle = isinstance(player, Commander) and chance.random() < _IDLE
        while is_in_step(game, view):
            now = game.view()
            game.apply(now.proposal() if is_idle else (player or self._veteran).choose(now))

    def _deployments(self, view: View[Any], dice: Dice) -> list[Draft]:
        """The veteran's, and others by lot. With a judge, one is the best of several."""
        shapes = dice.shuffled(doctrines.deployments(view.state))
        commanders = [self._veteran, *(replace(self._veteran, attack=it) for it in shapes[:2])]
        drafts = [draft for it in commanders if (draft := rehearsed(view, it))]
        if self._searches:
            drafts[-1:] = [it.draft for it in self._planner.tried(view, Effort(8, 0), dice)[-1:]]
        return drafts

    def _others(self, view: View[Any], dice: Dice) -> list[Draft]:
        """The veteran's orders, some by lot, and with a judge the best of a short search."""
        if not (own := rehearsed(view, self._veteran)):
            return []
        drafts = [own, self._by_lot(view, own, dice)]
        if not self._searches:
            return [*drafts, self._by_lot(view, own, dice), self._by_lot(view, own, dice)]
        effort = Effort(1, 5 if view.phase == "ladders" else 14, 0.001)
        return [*drafts, self._planner.tried(view, effort, dice, own)[-1].draft]

    def _by_lot(self, view: View[Any], own: Draft, dice: Dice) -> Draft:
        if not dice.below(4):
            attack, defence = dice.lot(doctrines.ATTACKS), dice.lot(doctrines.DEFENCES)
            other = rehearsed(view, replace(self._veteran, attack=attack, defence=defence))
            if other and other.orders != own.orders:
                return other
        draft, variations = own, Variations(view, dice)
        for _ in range(dice.lot((3, 5, 10))):
            draft = variations.of(draft) or draft
        return draft

    def _fork(self, view: View[Any], drafts: list[Draft], luck: int, until: int) -> None:
        if len(drafts := list({it.orders: it for it in drafts}.values())) < 2:
            return
        lines = []
        for draft in drafts:
            game = draft.game.copy()
            game.dice = view.sample(luck).dice
            lines.append(self._line(game, draft.last, until))
        for one, other in combinations(lines, 2):
            alike = [when for when in one if when in other and when[0] == view.turn]
            self._lessons.forks += [(one[when], other[when]) for when in alike]

    def _line(
        self, game: Game[Any], order: Action | None, until: int
    ) -> dict[tuple[int, Stage], int]:
        """Veterans play on from an order, until a turn begins. Gives each position's number."""
        lessons, turn, numbers = self._lessons, game.turn, dict[tuple[int, Stage], int]()
        first = len(lessons.widths)
        while game.result is None:
            if game.turn != turn:
                lessons.add(self._judge, game, "dawn")
                if (turn := game.turn) >= until:
                    break
            order = order or self._veteran.choose(game.view())
            if game.phase in STAGES and game.moment.order_for(order).ends_step:
                numbers[turn, STAGES[game.phase]] = len(lessons.widths)
                lessons.add(self._judge, game, STAGES[game.phase], order)
            game.rehearse(order)
            order = None
        won = float(game.result.winner == ATTACKER) if game.result else None
        lessons.lines.append((len(lessons.widths) - first, won, _score(game)))
        return numbers

    def _other_player(self) -> Player | None:
        """Now and then one who leads to positions that neither the veteran nor a search would."""
        chance = self._chance
        if (lot := chance.random()) < 0.7:
            return None
        if lot < 0.75:
            return self._player("recruit")
        attack, defence = (changed("veteran", it, chance, chance.randint(2, 7)) for it in SIDES)
        return replace(self._veteran, attack=attack, defence=defence)  # type: ignore[arg-type]

    def _player(self, name: str) -> Player:
        return character_named(name, self._ruleset, ATTACKER).seeded(self._seed)

    def _dice(self) -> Dice:
        return Dice(self._chance.getrandbits(48))


def _score(game: Game[Any]) -> float:
    return victory.score(game.state) / unit_of(game.state)
