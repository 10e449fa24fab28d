"""What ten times the tiles and men cost: reading a map, surveying it, and a whole game on it.

Run it with `uv run python -m tools.benchmark.maps`. Times are processor time.
"""

from collections.abc import Callable
from functools import partial
from math import sqrt
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from xml.etree import ElementTree

from game.board.model import Area, Board
from game.core.folders import MAPS
from game.library.games import load_board, load_opening, rules_in_force
from game.library.players import computer_player
from game.rules.assault.model import AssaultRules
from game.rules.castle.survey import survey

TIMES = 10
GAMES = 5
PLAYERS = ("recruit", "veteran")


def enlarged(board: Board, times: int, path: Path) -> Path:
    """The same plan with more tiles, in one layer of the shipped tileset."""
    by = sqrt(times)
    columns = [int(x / by) for x in range(int(board.width * by))]
    rows = [int(y / by) for y in range(int(board.height * by))]
    gids = {
        it.get("value"): int(tile.attrib["id"]) + 1
        for tile in ElementTree.parse(MAPS / "escalade.tsx").iterfind("tile")
        for it in tile.iterfind("properties/property[@name='terrain']")
    }
    cells = ",".join(str(gids[board.terrain_at((x, y))]) for y in rows for x in columns)

    def drawn(area: Area) -> str:
        (left, top), (right, bottom) = area.tiles[0], area.tiles[-1]
        x, y = columns.index(left), rows.index(top)
        width, height = columns.index(right + 1) - x, rows.index(bottom + 1) - y
        box = f'x="{x * 64}" y="{y * 64}" width="{width * 64}" height="{height * 64}"'
        return f'<object name="{area.name}" type="{area.kind}" {box}/>'

    depths = (
        f'<property name="{ring}_depth" value="{round(2 * by)}"/>'
        for ring in ("foot", "edge", "hill")
    )
    size = f'width="{len(columns)}" height="{len(rows)}"'
    path.write_text(
        f'<map {size} tilewidth="64" tileheight="64"><properties>{"".join(depths)}</properties>'
        f'<tileset firstgid="1" source="{MAPS / "escalade.tsx"}"/>'
        f'<layer {size}><data encoding="csv">{cells}</data></layer>'
        f"<objectgroup>{''.join(map(drawn, board.areas))}</objectgroup></map>"
    )
    return path


def more_men(times: int, path: Path) -> Path:
    rules = rules_in_force("assault")
    assert isinstance(rules, AssaultRules)
    forces = {
        side: {name: {"men": troop.men * times} for name, troop in troops.items()}
        for side, troops in rules.forces
    }
    ladders = {"pool": rules.ladders.pool * times, "per_side": rules.ladders.per_side * times}
    path.write_text(str({"forces": forces, "ladders": ladders}))
    return path


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def costs(times: int, folder: Path) -> dict[str, float]:
    path = enlarged(load_board(MAPS / "castle.tmx"), times, folder / "map.tmx")
    board = load_board(path)
    opening = load_opening("assault", map=path, rules=more_men(times, folder / "rules.yaml"))

    def play(who: str) -> None:
        for seed in range(GAMES):
            game, player = opening.begin(seed), computer_player(who, seed)
            while game.result is None:
                game.apply(player.choose(game.view()))

    return {
        "reading the map": min(seconds(lambda: load_board(path)) for _ in range(3)),
        "the survey": min(seconds(lambda: survey(board)) for _ in range(3)),
    } | {f"a game between {who}s": seconds(partial(play, who)) / GAMES for who in PLAYERS}


def main() -> None:
    with TemporaryDirectory() as folder:
        small, large = costs(1, Path(folder)), costs(TIMES, Path(folder))
    print(f"| Work | Stock size | {TIMES} times | Ratio |\n|---|---|---|---|")
    for work, cost in small.items():
        print(f"| {work} | {cost:.3f} s | {large[work]:.3f} s | {large[work] / cost:.1f} |")


if __name__ == "__main__":
    main()
