"""Players who do what a drill's briefing says, and take every other step as it is proposed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.ai.assault.marching import idle, send, toward
from game.ai.player import Player
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import carrying, moat, plunder, ram, victory
from game.rules.assault.actions import Advance, AimRam, FillBaskets, Leave, ManRam, Shoot
from game.rules.assault.state import Assault
from tools.benchmark.lazy_sieges import player_named
from tools.benchmark.warband_drill_plans import CrossOnTheTide, HoldTheHill

Orders = Iterator[Action | None]
Plan = Callable[[Assault], Orders]


def _hold_fire_and_cross(state: Assault) -> Orders:
    yield Shoot()
    yield moat.grouped(state, [man for men in moat.waiting(state).values() for man in men])


def _bring_more_baskets(state: Assault) -> Orders:
    yield FillBaskets(tuple(set(idle(state, ATTACKER, "south_start_line")) - state.baskets))
    yield Advance()


def _go_round(state: Assault) -> Orders:
    men = idle(state, ATTACKER, "foot_of_the_north_wall")
    if state.turn == 1:
        yield send(state, ATTACKER, men[::5], "foot_of_the_west_wall") if not state.moved else None
        yield send(state, ATTACKER, men, "foot_of_the_east_wall")
    for wall, onward in (("east_wall", "south_wall_east"), ("west_wall", "south_wall_west")):
        for to in ("courtyard", onward, "north_wall"):
            yield send(state, ATTACKER, idle(state, ATTACKER, wall), to)


def _man_the_ram(state: Assault) -> Orders:
    crew = ram.best_crew(state, idle(state, ATTACKER, state.ram or ""))
    yield ManRam(crew) if len(crew) > len(state.crew) else None
    yield Advance()


def _storm_the_keep(state: Assault) -> Orders:
    if not state.men_at[DEFENDER]["keep"]:
        yield send(state, ATTACKER, idle(state, ATTACKER, "keep"), "keep_roof")
    yield send(state, ATTACKER, idle(state, ATTACKER, "courtyard"), "keep")


def _strip_the_castle(state: Assault) -> Orders:
    spare = [man for man in idle(state, ATTACKER, "courtyard") if man not in state.crew]
    untaken, guards = plunder.untaken(state), state.men_at[DEFENDER]
    for at in (it for it in untaken if not state.men_at[ATTACKER][it]):
        yield send(state, ATTACKER, spare[:4] if guards[at] else spare[-1:], at)
    yield Leave() if state.turn == 5 or victory.lead(state) > 10 else None
    doors = ram.doors_in_reach(state)
    door = min(doors, key=lambda it: len(guards[it.inner]), default=None)
    yield AimRam(door.id) if door and door.id != state.ram_aimed_at else None


def _carry_it_all(state: Assault) -> Orders:
    yield from carrying.orders_for(state, idle(state, DEFENDER, "courtyard"))


def _fill(place: str) -> Plan:
    return lambda state: iter([toward(state, DEFENDER, idle(state, DEFENDER, "courtyard"), place)])


@dataclass(frozen=True)
class Briefed:
    plan: Plan

    def choose(self, view: View[Assault]) -> Action:
        legal = (it for it in self.plan(view.state) if it and not view.refusal(it))
        return next(legal, None) or view.proposal()


BRIEFED: dict[str, Player] = {
    "cross-the-moat": Briefed(_hold_fire_and_cross),
    "fill-the-moat": Briefed(_bring_more_baskets),
    "win-a-foothold": Briefed(_go_round),
    "break-the-gate": Briefed(_man_the_ram),
    "beat-par": Briefed(_strip_the_castle),
    "take-the-keep": Briefed(_storm_the_keep),
    "hold-the-wall": Briefed(_fill("east_wall")),
    "meet-the-broken-gate": Briefed(_fill("gate_passage")),
    "save-the-stores": Briefed(_carry_it_all),
    "last-stand": Briefed(_fill("keep")),
    "dare-the-dice": player_named("bold-charge", 0),
    "take-them-in-the-rear": player_named("bold-charge", 0),
    "cross-on-the-tide": CrossOnTheTide(),
    "hold-the-hill": HoldTheHill(),
    "win-the-argument": player_named("greedy", 0),
}
