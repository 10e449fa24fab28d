"""The games that teach the judge.

Whole games between veterans teach him how things stand. Forks teach him what an order is worth:
at one step the veteran's orders and a few others are each played on with the same luck. Once there
is a judge, the others are those that he likes, so he meets his own errors.
"""

import pickle
from array import array
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from game.ai.assault.commander import Commander
from game.ai.assault.judge import JUDGE, STAGES, Judge
from game.ai.assault.judge.network import Network, Weights
from game.ai.assault.judge.position import Stage, unit_of
from game.ai.assault.search import doctrines
from game.ai.assault.search.drafts import Draft, is_in_step, rehearsed
from game.ai.assault.search.planner import Effort, Planner
from game.ai.assault.search.variations import Variations
from game.ai.player import Player
from game.ai.works import judge as works
from game.core.dice import Dice
from game.core.files import write_bytes
from game.core.game import Game, View
from game.core.machine import Action
from game.core.sides import ATTACKER, SIDES, Side
from game.library.games import Opening
from game.library.players import character_named
from game.rules.assault import victory
from tools.benchmark.scripts_by_lot import changed
from tools.judge.openings import opening_for

WHOLE_GAMES, FORKED_GAMES = 10, 6
"""From each opening."""
EFFORTS = {"ladders": Effort(1, 8, 0.004), "defender_sets_up": Effort(2, 16, 0.02)}
EFFORT = Effort(2, 36, 0.004)
_SETTLED = 0.03
_FIGHT_IS_ON = 5
"""An early fork is played at least until this turn begins."""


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
    """The first position of the veteran's line, and of another."""
    searched: list[tuple[Side, bool]] = field(default_factory=list)
    """Whether the side that searched won, in each game against the veteran."""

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
    for count in range(WHOLE_GAMES + FORKED_GAMES):
        teacher = _Teacher(opening, judge, lessons, Random(f"{seed} {number} {count}"))
        if count < WHOLE_GAMES:
            teacher.whole_game()
        else:
            teacher.forked_game(searches=bool(weights))
    return lessons


class _Teacher:
    def __init__(self, opening: Opening, judge: Judge, lessons: Lessons, chance: Random) -> None:
        self._judge, self._lessons, self._chance = judge, lessons, chance
        self._seed, self._ruleset = chance.getrandbits(48), opening.ruleset.name
        self._game = opening.begin(self._seed)
        self._game.history.clear()
        veteran = self._player("veteran")
        assert isinstance(veteran, Commander)
        self._veteran, self._planner = veteran, Planner(veteran, judge)

    def whole_game(self) -> None:
        game, opener = self._game, self._veteran
        while game.result is None and game.phase != "defender_sets_up":
            if game.phase == "attacker_sets_up" and opener is self._veteran and self._seed % 5 < 3:
                shape = self._chance.choice(doctrines.deployments(game.state))
                opener = replace(opener, attack=shape)
            game.rehearse(opener.choose(game.view()))
        self._line(game, None, 10_000)

    def forked_game(self, searches: bool) -> None:
        game, chance = self._game, self._chance
        side: Side = chance.choice(SIDES)
        enemy = self._enemy()
        shape = None
        while game.result is None:
            view = game.view()
            if view.phase == "attacker_sets_up" and side == ATTACKER:
                shape = shape or chance.choice(doctrines.deployments(view.state))
                game.apply(replace(self._veteran, attack=shape).choose(view))
            elif view.side != side or view.phase not in STAGES:
                game.apply((self._veteran if view.side == side else enemy).choose(view))
            else:
                self._step(view, searches)
        if searches and enemy is self._veteran:
            self._lessons.searched.append((side, game.result.winner == side))

    def _step(self, view: View[Any], searches: bool) -> None:
        dice = Dice(self._chance.getrandbits(48))
        drafts = self._searched(view, dice) if searches else self._by_lot(view, dice)
        forks = list({it.orders: it for it in drafts}.values())
        if len(forks) > 1 and self._chance.random() < (0.4 if view.phase == "ladders" else 0.9):
            self._fork(view, forks, dice.key)
        game, chosen = self._game, drafts[-1 if searches else 0].orders if drafts else ()
        for order in chosen:
            if is_in_step(game, view) and not game.view().refusal(order):
                game.apply(order)
        while is_in_step(game, view):
            game.apply(self._veteran.choose(game.view()))

    def _searched(self, view: View[Any], dice: Dice) -> list[Draft]:
        """The veteran's orders, one of the runners-up, and the best."""
        if not (tried := self._planner.tried(view, EFFORTS.get(view.phase, EFFORT), dice)):
            return []
        own, best = tried[0], tried[-1]
        if best.worth < _SETTLED or own.worth > 1 - _SETTLED:
            return [best.draft]
        return [own.draft, dice.lot(tried).draft, best.draft]

    def _by_lot(self, view: View[Any], dice: Dice) -> list[Draft]:
        if not (own := rehearsed(view, self._veteran)):
            return []
        attack, defence = dice.lot(doctrines.ATTACKS), dice.lot(doctrines.DEFENCES)
        other = rehearsed(view, replace(self._veteran, attack=attack, defence=defence))
        drafts, variations = [own, other or own], Variations(view, dice)
        for _ in range(2):
            draft = own
            for _ in range(dice.lot((2, 4, 8))):
                draft = variations.of(draft) or draft
            drafts.append(draft)
        return drafts

    def _fork(self, view: View[Any], drafts: list[Draft], luck: int) -> None:
        first = len(self._lessons.widths)
        for draft in drafts:
            if draft is not drafts[0]:
                self._lessons.forks.append((first, len(self._lessons.widths)))
            game = draft.game.copy()
            game.dice = view.sample(luck).dice
            self._line(game, draft.last, max(view.turn + 2, _FIGHT_IS_ON))

    def _line(self, game: Game[Any], order: Action | None, until: int) -> None:
        """Veterans play on from an order, until a turn begins."""
        lessons, turn = self._lessons, game.turn
        first = len(lessons.widths)
        while game.result is None:
            if game.turn != turn:
                lessons.add(self._judge, game, "dawn")
                if (turn := game.turn) >= until:
                    break
            order = order or self._veteran.choose(game.view())
            if game.phase in STAGES and game.moment.order_for(order).ends_step:
                lessons.add(self._judge, game, STAGES[game.phase], order)
            game.rehearse(order)
            order = None
        won = float(game.result.winner == ATTACKER) if game.result else None
        lessons.lines.append((len(lessons.widths) - first, won, _score(game)))

    def _enemy(self) -> Player:
        """Mostly the veteran. The others lead to positions that he would not."""
        chance = self._chance
        if (lot := chance.random()) < 0.6:
            return self._veteran
        if lot < 0.67:
            return self._player("recruit")
        attack, defence = (changed("veteran", it, chance, chance.randint(2, 7)) for it in SIDES)
        return replace(self._veteran, attack=attack, defence=defence)  # type: ignore[arg-type]

    def _player(self, name: str) -> Player:
        return character_named(name, self._ruleset, ATTACKER).seeded(self._seed)


def _score(game: Game[Any]) -> float:
    return victory.score(game.state) / unit_of(game.state)
