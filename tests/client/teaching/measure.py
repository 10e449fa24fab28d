"""How each guided game goes for a learner who does just as the coach says, with other dice."""

import argparse
import os
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

from game.client.screens.teaching.course import all_lessons, begin_lesson
from tests.client.driver import Driver
from tests.client.teaching.pupil import Pupil


def is_past(lesson, game):
    """Some lessons end before their game does."""
    return lesson.turns is not None and game.turn > lesson.turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="of each, from seed 1")
    parser.add_argument("words", nargs="+", help="a word from the title of each")
    arguments = parser.parse_args()
    print("| Guided game | Won | Turns | Inputs | Minutes | Tips not given in every game |")
    for lesson in (it for it in all_lessons() if set(arguments.words) & set(it.title.split())):
        won, figures, heard = 0, [], Counter[str]()
        for seed in range(1, arguments.games + 1):
            with Driver(begin_lesson(replace(lesson, seed=seed))) as driver:
                game = driver.game
                pupil = Pupil(driver).follow(until=partial(is_past, lesson, game))
                won += bool(game.result and game.result.winner == lesson.side)
                turns = lesson.turns or game.turn
                figures.append((turns, driver.inputs, round(pupil.minutes(), 1)))
                heard.update(list(pupil.heard))
        spreads = (
            f"{median(it):g} ({min(it):g} to {max(it):g})" for it in zip(*figures, strict=True)
        )
        rare = (
            f"{it.key} {heard[it.key]}" for it in lesson.tips if heard[it.key] < arguments.games
        )
        won = "" if lesson.turns else won
        print(f"| {lesson.title} | {won} | {' | '.join(spreads)} | {', '.join(rare)} |", flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ |= {
            "ESCALADE_HOME": home,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        main()
