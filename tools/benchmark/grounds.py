"""How much Fulford's ground matters: veterans fight on the ready layouts, and on extreme ones."""

import argparse
from statistics import mean

from game.core.dice import Dice
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER
from game.library.games import Opening, load_opening
from game.library.players import computer_player
from game.rules.warband import victory
from game.rules.warband.ground.choices import by_lot, ready_layouts
from game.rules.warband.ground.laying import LayOut
from game.rules.warband.ground.layout import BENDS, Layout, Span

COMPUTERS, BY_LOT = "The veteran's own", "By lot"


def _straight(row: int, width: int, major: int, minor: int, hill: Span, rows: Span) -> Layout:
    behind = Span(major - 1, 5), Span(minor - 1, 5)
    fords = Span(major, 4), Span(minor, 2)
    beck = (Span(row, width),) * BENDS
    return Layout(beck, *fords, Span(major + 5, 4), hill, rows, *behind, (4, 4))


EXTREMES = {
    "Nearest, largest hill": _straight(27, 2, 12, 22, Span(0, 36), Span(11, 12)),
    "Nearest, smallest hill": _straight(27, 2, 12, 22, Span(11, 14), Span(17, 6)),
    "Nearest, fords at the edges": _straight(27, 2, 2, 32, Span(0, 36), Span(11, 12)),
    "Farthest hill, widest beck": _straight(18, 6, 12, 22, Span(6, 24), Span(4, 6)),
}


def lead(opening: Opening, layout: Layout | None, seed: int) -> tuple[str | None, int]:
    """The winner, and the attacker's lead in points."""
    game, player = opening.begin(seed), computer_player("veteran", seed)
    for action in (LayOut(layout), Done()) if layout else ():
        game.apply(action)
    while not game.result:
        game.apply(player.choose(game.view()))
    ours, theirs = (victory.points(game.state, side) for side in (ATTACKER, DEFENDER))
    return game.result.winner, ours - theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="a word from the title of each; by default, all")
    parser.add_argument("--games", type=int, default=30, help="on each, from seed 0")
    asked, opening = parser.parse_args(), load_opening("fulford")
    rules = opening.state.setup.rules
    fixed = {it.title: it.layout for it in ready_layouts(rules)} | EXTREMES
    print("| Ground | Won, drawn, lost | Mean lead |\n|---|---|---|")
    for title in (COMPUTERS, BY_LOT, *fixed):
        if not asked.words or any(word in title for word in asked.words):
            ends = [
                lead(
                    opening,
                    by_lot(rules, Dice.seeded(it)) if title == BY_LOT else fixed.get(title),
                    it,
                )
                for it in range(asked.games)
            ]
            wins = (sum(it == who for it, _ in ends) for who in (ATTACKER, None, DEFENDER))
            average = mean(it for _, it in ends)
            print(f"| {title} | {', '.join(map(str, wins))} | {average:+.1f} |", flush=True)


if __name__ == "__main__":
    main()
