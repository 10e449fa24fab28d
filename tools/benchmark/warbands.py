"""The warband battles and their campaign: python -m tools.benchmark.warbands SCENARIO A:B ...

A attacks and B defends. Beside the computer players there are `enter`, who takes whatever is
proposed, and `idle`, who does not even spend the dice that lie ready. A campaign is reported
battle by battle, each under the road that led to it.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Any, NamedTuple

from game.ai.player import Player
from game.ai.warband.routes import crossing
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.library.games import Opening, load_opening
from game.library.players import computer_player
from game.library.proportions import Proportion
from game.rules.road.state import Road, dead_in
from game.rules.warband import victory
from game.rules.warband.actions import Fight, Hinder
from game.rules.warband.bitboards import mask_of
from game.rules.warband.state import Stance, WarbandBattle


@dataclass(frozen=True)
class Lazy:
    answers: tuple[Action, ...] = ()

    def choose(self, view: View[Any]) -> Action:
        return next((it for it in self.answers if not view.refusal(it)), None) or view.proposal()


LAZY = {"enter": Lazy(), "idle": Lazy((Fight(Stance()), Hinder(cut=False)))}


class Fought(NamedTuple):
    heading: str
    winner: Side | None
    lead: int
    men: int
    """The attacker's, at the outset."""
    fallen: int
    stranded: float
    """The share of his units that were left beyond the beck."""
    thinking: dict[Side, list[float]]
    """CPU seconds, turn by turn."""


def heading_of(state: Road | WarbandBattle) -> str:
    if not isinstance(state, Road):
        return "the battle"
    if state.place != "hastings":
        return str(state.place)
    if state.north == ATTACKER:
        return "hastings, for the northmen"
    short = len(state.fought) > 1
    return f"hastings, {'short of men' if short else 'fresh' if state.is_fresh else 'tired'}"


def stranded(battle: WarbandBattle) -> float:
    units = [it for it in battle.units if it.side == ATTACKER]
    far_bank = crossing(battle, units[0].warband).far_bank
    return fmean(2 * (mask_of(it.spots) & far_bank).bit_count() > len(it.spots) for it in units)


def play(opening: Opening, names: list[str], seed: int) -> Iterator[Fought]:
    game = opening.begin(seed)
    game.history.clear()
    players: list[Player] = [LAZY.get(it) or computer_player(it, seed) for it in names]
    seconds: dict[Side, dict[int, float]] = {side: defaultdict(float) for side in SIDES}
    while game.result is None:
        view, heading, began = game.view(), heading_of(game.state), process_time()
        action = players[SIDES.index(view.side)].choose(view)
        seconds[view.side][(view.inner() or view).turn] += process_time() - began
        events: list[Any] = game.apply(action)
        if ended := next((it for it in events if it.event in ("battle", "result")), None):
            battle = game.state.battle if isinstance(game.state, Road) else game.state
            lead = victory.points(battle, ATTACKER) - victory.points(battle, DEFENDER)
            fallen = dead_in(battle, ATTACKER)
            men = battle.strength(ATTACKER) + fallen
            thinking = {side: [*seconds[side].values()] for side in SIDES}
            yield Fought(heading, ended.winner, lead, men, fallen, stranded(battle), thinking)
            seconds = {side: defaultdict(float) for side in SIDES}


def report(heading: str, battles: list[Fought]) -> None:
    winners = Counter(it.winner for it in battles)
    tally = f"won {winners[ATTACKER]}, drew {winners[None]}, lost {winners[DEFENDER]}"
    print(f"  {heading}: the attacker {tally}: {Proportion(winners[ATTACKER], len(battles))}")
    figures = [(it.lead, it.men, it.fallen, it.stranded) for it in battles]
    lead, men, fallen, left = map(fmean, zip(*figures, strict=True))
    print(f"    lead {lead:+.1f}; {fallen:.0f} of {men:.0f} men fell; {left:.1%} of units stranded")
    for side in SIDES:
        turns = [turn for it in battles for turn in it.thinking[side]]
        print(f"    {side}, CPU seconds a turn: {fmean(turns):.2f}, at worst {max(turns):.2f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", metavar="SCENARIO")
    parser.add_argument("pairings", metavar="A:B", nargs="+")
    parser.add_argument("--games", type=int, default=100, help="for each pairing")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", type=Path)
    parser.add_argument("--rules", type=Path)
    call = parser.parse_intermixed_args()
    opening = load_opening(call.scenario, map=call.map, rules=call.rules)
    for pairing in call.pairings:
        by_heading = defaultdict(list)
        for number in range(call.games):
            seed = Dice.seeded("warbands", call.seed, number).key
            for battle in play(opening, pairing.split(":"), seed):
                by_heading[battle.heading].append(battle)
        print(f"{call.scenario}, {pairing}, {call.games} games")
        for heading in sorted(by_heading):
            report(heading, by_heading[heading])


if __name__ == "__main__":
    main()
