"""Castles made from seeds: python -m tools.benchmark.new_castles sound|fair|sheet

`sound` writes each out as `escalade generate` does, checks it, and plays a game on it. `fair` plays
many games on each. `sheet` draws them side by side. Veterans play, and times are processor time.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import pygame

from game.client.draw.map_picture import MapPainter
from game.core.dice import Dice
from game.core.sides import ATTACKER
from game.library.checking import check_file
from game.library.games import Opening
from game.library.generating import generated_opening, keep_castle, opening_of
from game.library.players import computer_player
from game.library.proportions import Proportion
from game.rules.assault.events import AssaultResult
from game.rules.castle.generator import KINDS, new_castle

FAIR = 0.3, 0.7
_COLUMNS, _CELL = 4, (600, 420)


def results(opening: Opening, games: int) -> Iterator[AssaultResult]:
    for number in range(games):
        seed = Dice.seeded("new castles", opening.scenario.name, number).key
        game, veteran = opening.begin(seed), computer_player("veteran", seed)
        while game.result is None:
            game.apply(veteran.choose(game.view()))
        assert isinstance(game.result, AssaultResult)
        yield game.result


def sound(call: Namespace, seeds: range) -> None:
    """A castle that fails the check raises BadFile."""
    seconds: list[float] = []
    seen: Counter[str] = Counter()
    for seed in seeds:
        with TemporaryDirectory() as folder:
            began = process_time()
            new = new_castle(seed, call.kind)
            scenario = keep_castle(new, Path(folder))
            seconds.append(process_time() - began)
            notes = check_file(scenario.map).notes
            (result,) = results(opening_of(new), 1)
        print(
            seed, new.kind, f"{seconds[-1]:.2f} s", result.reason, len(notes), "notes", flush=True
        )
        seen.update((new.kind, result.reason, f"won by the {result.winner}"))
    print(f"{len(seconds)} passed the check and finished a game: {dict(seen.most_common())}")
    print(f"Made and written in {median(seconds):.2f} s, and {max(seconds):.2f} s at worst.")


def fair(call: Namespace, seeds: range) -> None:
    shares = []
    for seed in seeds:
        opening = generated_opening(seed, call.kind)
        wins = sum(it.winner == ATTACKER for it in results(opening, call.games))
        print(opening.scenario.name, Proportion(wins, call.games), flush=True)
        shares.append(wins / call.games)
    within = sum(FAIR[0] <= share <= FAIR[1] for share in shares)
    print(f"{within} of {len(shares)} give the attacker {FAIR[0]:.0%} to {FAIR[1]:.0%}.")
    print(f"Least {min(shares):.0%}, median {median(shares):.0%}, most {max(shares):.0%}.")


def sheet(call: Namespace, seeds: range) -> None:
    (across, down), rows = _CELL, -(-len(seeds) // _COLUMNS)
    whole = pygame.Surface((across * _COLUMNS, down * rows))
    for number, seed in enumerate(seeds):
        board = (new := new_castle(seed, call.kind)).board
        picture = pygame.Surface((board.width * 24, board.height * 24), depth=32)
        MapPainter(board.picture).paint(picture, (0, 0), 24)
        cell = pygame.Rect(number % _COLUMNS * across, number // _COLUMNS * down, across, down)
        box = picture.get_rect().fit(cell.inflate(-6, -6))
        whole.blit(pygame.transform.smoothscale(picture, box.size), box)
        print(seed, f"{new.name}: {new.description}")
    pygame.image.save(whole, call.picture)


def main() -> None:
    tasks = {"sound": (sound, 200), "fair": (fair, 30), "sheet": (sheet, 24)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--castles", type=int)
    parser.add_argument("--kind", choices=KINDS)
    parser.add_argument("--games", type=int, default=100, help="on each castle, for fair")
    parser.add_argument("--picture", type=Path, default=Path("castles.jpg"), help="for sheet")
    call = parser.parse_args()
    task, castles = tasks[call.task]
    task(call, range(call.first, call.first + (call.castles or castles)))


if __name__ == "__main__":
    main()
