"""How veterans fight over any map: python -m tools.benchmark.castles MAP... [--games N]

A scenario's name will do for a map. Each figure is the number of games in which the thing happened.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.library.games import Opening, load_opening
from game.library.players import computer_player
from game.rules.assault.events import Fought, LadderSet, Plundered, RamStruck, RockDropped
from game.rules.assault.state import Assault


def deeds(state: Assault, event: Event) -> Iterator[str]:
    castle = state.castle
    match event:
        case Fought():
            yield "blows"
        case LadderSet(ring=ring):
            yield "ladders" if ring == 1 else "inner ladders"
            if ring > 1 and state.men_at[DEFENDER][event.place]:
                yield "inner wall manned"
        case RockDropped(ring=ring) if ring > 1:
            yield "inner rocks"
        case RamStruck(way=way, broken=broken):
            door = castle.ways[way]
            inner = door.barrier == "gate" and not castle.places[door.outer].outside
            for deed in ("struck", "broken")[: 1 + broken]:
                yield f"{'inner ' * inner}{door.barrier} {deed}"
        case Plundered(kind="ward", place=place) if castle.wards[place].ring > 1:
            yield "inner ward plundered"
        case Plundered(kind=kind) if kind != "wall":
            yield f"{kind} plundered"


def played(opening: Opening, seed: int) -> set[str]:
    game, done = opening.begin(seed), set[str]()
    game.history.clear()
    players = {side: computer_player("veteran", seed) for side in SIDES}
    while game.result is None:
        view = game.view()
        for event in game.apply(players[view.side].choose(view)):
            done.update(deeds(game.state, event))
    return done | ({"won by the attacker"} if game.result.winner == ATTACKER else set())


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("maps", metavar="MAP", nargs="+", type=Path)
    parser.add_argument("--games", type=int, default=20)
    call = parser.parse_args()
    for path in call.maps:
        opening = load_opening("assault", map=path) if path.suffix else load_opening(path.name)
        counts = Counter(it for seed in range(call.games) for it in played(opening, seed))
        told = ", ".join(f"{deed} {count}" for deed, count in sorted(counts.items()))
        print(f"{path.name}, of {call.games}: {told}", flush=True)


if __name__ == "__main__":
    main()
