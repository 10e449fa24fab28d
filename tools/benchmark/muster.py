"""What is worth buying in `muster`: python -m tools.benchmark.muster [--games N]

Each purchase, sound or silly, is forced on a veteran, who then plays it as well as he can against
a veteran who buys as he likes.
"""

import multiprocessing
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.library.games import load_opening
from game.library.players import computer_player
from game.library.proportions import Proportion
from game.rules.works import mustering
from game.rules.works.actions import Lay, Layout
from game.rules.works.building import layout
from game.rules.works.model import ReadyList, WorksRules


class Purchase(NamedTuple):
    side: Side
    name: str
    castle: Layout = ()
    army: ReadyList | None = None


SILLY_CASTLES = {
    "a tiny box": ("WwW", "w.W", "WGW"),
    "a tiny box round a keep": ("WwWw", "wKKW", "WKKW", "w..W", "WGWW"),
    "all towers": ("TwTwT", "w...w", "TwGwT"),
    "the largest ring": ("WwWWwWWwW", *["w.......w", "W.......W"] * 2, "w.......w", "WWWWGWWWW"),
}
SILLY_LISTS: dict[Side, dict[str, ReadyList]] = {
    ATTACKER: {
        "only monsters": ReadyList(title="-", troops={"giant": 1, "troll": 4}),
        "only archers": ReadyList(title="-", troops={"archer": 1}),
        "six engines and a giant": ReadyList(
            title="-", engines={"great_trebuchet": 6}, troops={"giant": 1}
        ),
        "six siege towers": ReadyList(
            title="-", engines={"siege_tower": 6}, troops={"huscarl": 1, "viking": 2}
        ),
    },
    DEFENDER: {
        "only militia": ReadyList(title="-", troops={"militia": 1}),
        "only archers": ReadyList(title="-", troops={"archer": 1}),
        "only knights": ReadyList(title="-", troops={"knight": 1}),
        "four scorpions": ReadyList(title="-", engines={"scorpion": 4}, troops={"spearman": 1}),
    },
}

_opening = cache(partial(load_opening, "muster"))


def purchases(rules: WorksRules) -> Iterator[Purchase]:
    castles = {it.title: it.rows for it in rules.building.castles.values()}
    for name, rows in (castles | SILLY_CASTLES).items():
        yield Purchase(DEFENDER, name, castle=rows)
    for side in SIDES:
        ready = {it.title: it for it in rules.purse_of(side).lists.values()}
        for name, army in (ready | SILLY_LISTS[side]).items():
            yield Purchase(side, name, army=army)
    for army in rules.muster.attacker.lists.values():
        name = f"{army.title} against the largest ring"
        yield Purchase(ATTACKER, name, SILLY_CASTLES["the largest ring"], army)


def wins(purchase: Purchase, seed: int) -> bool:
    game, veteran = _opening().begin(seed), computer_player("veteran", seed)
    game.history.clear()
    if purchase.castle:
        site = game.state.setup.site
        game.apply(Lay(layout.centred(purchase.castle, site.columns, site.rows) or ()))
        game.apply(Done())
    while game.result is None:
        if purchase.army and game.phase == f"{purchase.side}_musters":
            game.apply(mustering.bought(game.state, purchase.side, purchase.army))
        else:
            game.apply(veteran.choose(game.view()))
    return game.result.winner == purchase.side


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each purchase")
    parser.add_argument("--only", nargs="+", metavar="WORD", help="the purchases with these words")
    parser.add_argument("--jobs", type=int, default=1)
    call = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(call.jobs) as pool:
        for it in purchases(_opening().state.setup.rules):
            if not call.only or any(word in f"{it.side} {it.name}" for word in call.only):
                won = sum(pool.imap(partial(wins, it), range(call.games)))
                print(f"{it.side}, {it.name}: wins {Proportion(won, call.games)}", flush=True)


if __name__ == "__main__":
    main()
