"""Fit the weights of the assault warlord's judge: python -m tools.fit_judge [GAMES]

Commanders of mixed doctrines play on with no relief and no rout. Each turn's position is then
set against the turns and lives that victory still took, by least squares.
"""

import sys
from collections.abc import Iterator
from operator import mul

from game.ai.assault.commander import Commander
from game.ai.assault.judge import LONG, features, without_hazards
from game.ai.assault.warlord import ATTACKS, DEFENCES
from game.core.dice import Dice
from game.core.game import Game
from game.core.sides import ATTACKER
from game.library.games import Opening, load_opening
from game.rules.assault.state import Assault

LAST_TURN = 18
RIDGE = 0.05

Example = tuple[dict[str, float], float, float]


def examples(opening: Opening, seed: int) -> Iterator[Example]:
    """Until a turn drawn by lot the commanders are odd ones; from then on, veterans."""
    dice = Dice.seeded("fit", seed)
    assert isinstance(opening.state, Assault)
    game = Game.begin(opening.ruleset, without_hazards(opening.state), dice.copy())
    game.history.clear()
    odd, until = Commander(seed, dice.lot(ATTACKS), dice.lot(DEFENCES)), dice.below(8)
    veteran, seen = Commander(seed), {}
    while game.result is None and game.turn < LAST_TURN:
        if game.turn >= max(2, until) and game.turn not in seen:
            seen[game.turn] = features(game.state), game.state.strength(ATTACKER)
        game.apply((odd if game.turn < until else veteran).choose(game.view()))
    army, left = len(game.state.setup.army[ATTACKER]), game.state.strength(ATTACKER)
    won = game.result is not None and game.result.winner == ATTACKER
    for turn, (counts, strength) in seen.items():
        if turn <= LAST_TURN - LONG / 2:
            turns = min(LONG, game.turn + 1 - turn) if won else LONG
            yield counts, turns, (strength - left) / army


def least_squares(columns: list[list[float]], targets: list[float]) -> list[float]:
    """By Gauss-Jordan elimination. The ridge keeps every pivot above 0."""
    rows = [[sum(map(mul, one, other)) for other in (*columns, targets)] for one in columns]
    for index, row in enumerate(rows):
        row[index] += RIDGE
    for index, pivot in enumerate(rows):
        pivot[:] = [value / pivot[index] for value in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [value - row[index] * by for value, by in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def main(games: int = 800) -> None:
    opening = load_opening("assault")
    data = [example for seed in range(games) for example in examples(opening, seed)]
    names = list(data[0][0])
    columns = [[counts[name] for counts, _, _ in data] for name in names]
    turns = least_squares(columns, [turns for _, turns, _ in data])
    lives = least_squares(columns, [lives for _, _, lives in data])
    print("WEIGHTS = {")
    for name, its_turns, its_lives in zip(names, turns, lives, strict=True):
        print(f'    "{name}": ({its_turns:.2f}, {its_lives:.3f}),')
    print("}")
    errors = [(sum(map(mul, turns, counts.values())) - took) ** 2 for counts, took, _ in data]
    print(f"# {len(data)} positions; the error is {(sum(errors) / len(data)) ** 0.5:.2f} turns.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
