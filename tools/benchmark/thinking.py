"""The warlord's longest choice in a huge assault: python -m tools.benchmark.thinking

He plays both sides, on the stock castle's plan made large enough for 2,000 men. Times are CPU time.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.core.folders import MAPS
from game.library.games import load_board, load_opening
from game.library.players import computer_player
from tools.benchmark.maps import enlarged, more_men, seconds

TIMES = 17


def main() -> None:
    with TemporaryDirectory() as name:
        path = enlarged(load_board(MAPS / "castle.tmx"), TIMES, Path(name) / "map.tmx")
        rules = more_men(TIMES, Path(name) / "rules.yaml")
        game = load_opening("assault", map=path, rules=rules).begin(1)
    warlord, longest = computer_player("warlord", 1), (0.0, "")

    def play() -> None:
        game.apply(warlord.choose(game.view()))

    while game.result is None:
        when = f"turn {game.turn}, {game.phase}"
        longest = max(longest, (seconds(play), when))
    print(f"{len(game.state.setup.men)} men: {longest[0]:.2f} s at the longest, in {longest[1]}")


if __name__ == "__main__":
    main()
