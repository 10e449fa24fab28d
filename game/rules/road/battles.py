"""Each battle as those before it have shaped it, and what it leaves for the next."""

from collections.abc import Sequence
from dataclasses import replace

from game.board.model import Board
from game.core.colours import are_alike
from game.core.errors import BadFile, Problem
from game.core.events import Result
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.book import Load
from game.rules.road.model import RoadRules
from game.rules.road.state import Fought, Road, RoadSetup, dead_in
from game.rules.warband import aftermath, mustering, victory
from game.rules.warband.aftermath import WarbandAftermath
from game.rules.warband.model import Ending, Warband, WarbandRules
from game.rules.warband.state import Setup, SurvivingWarband


def begin(rules: RoadRules, board: Board) -> Road:
    """Raises BadFile for a map that is unfit."""
    return Road(RoadSetup(rules, board), mustering.begin(rules.of_first_battle(), board))


def gather(state: Road, load: Load) -> Road:
    """With the later battles. Raises BadFile unless every path through them can be played."""
    first, names = (
        state.battle.rules,
        (state.rules.aftermath.scenario, state.rules.road.last_battle),
    )
    bridge, hastings = (load(name, "warband", first).setup for name in names)
    must_have_room(first, ATTACKER, bridge.rules, names[0])
    must_have_room(bridge.rules, DEFENDER, hastings.rules, names[1])
    state.setup = replace(state.setup, later=(bridge, hastings))
    for name in state.rules.road.joiners.keys() - {it.name for it in bridge.rules.warbands}:
        raise BadFile(Problem(names[0], f"It has no warband '{name}' for road.joiners to join."))
    turned = _for_the_northmen(state)
    must_have_room(bridge.rules, ATTACKER, turned, names[1])
    mustering.begin(turned, hastings.board)
    return state


def must_have_room(before: WarbandRules, side: Side, after: WarbandRules, scenario: str) -> None:
    names = {it.name for it in _warbands(after, side)}
    troops = {*before.people(side).troops}
    troops |= {name for it in _warbands(before, side) for name in (it.warlord, *it.hires)}
    if not names >= {it.name for it in _warbands(before, side)} or troops - after.troops.keys():
        raise BadFile(Problem(scenario, aftermath.NO_ROOM))


def ahead(state: Road) -> Setup:
    """Of the next battle, with the army that is on its way there."""
    if state.place == "fulford":
        return state.battle.setup
    bridge, hastings = state.setup.later
    if state.place == "bridge":
        return replace(bridge, veterans=state.army)
    rules = hastings.rules
    if state.north == ATTACKER:
        rules = _for_the_northmen(state)
    elif state.is_fresh:
        fresh = rules.sides.defender.model_copy(update={"weary": 0})
        rules = rules.model_copy(update={"sides": rules.sides.model_copy(update={DEFENDER: fresh})})
    return Setup(rules, hastings.board, state.army)


def record(state: Road, result: Result) -> None:
    """The battle in hand is over."""
    battle, place = state.battle, state.place
    assert place, "a battle is in hand"
    fought = Fought(
        place,
        result.winner,
        result.level,
        (battle.rules.sides.attacker.title, battle.rules.sides.defender.title),
        (victory.points(battle, ATTACKER), victory.points(battle, DEFENDER)),
        (dead_in(battle, ATTACKER), dead_in(battle, DEFENDER)),
        victory.ending_of(battle, result.winner, result.level).marches_on,
    )
    state.fought += (fought,)
    army = aftermath.warbands_left(battle, roll_call(state))
    state.came = state.army = tuple(it._replace(units=it.units + joining(state, it)) for it in army)


def roll_call(state: Road) -> list[WarbandAftermath]:
    """Of the army that goes on from the last battle, if any does."""
    battle, last = state.battle, state.fought[-1]
    if state.place == "bridge":
        recruits = victory.ending_of(battle, last.winner, last.level).recruits
        return aftermath.counts(battle, ATTACKER, recruits)
    if last.place == "bridge":
        return aftermath.counts(battle, state.north, last.level == "major")
    return []


def joining(state: Road, warband: SurvivingWarband) -> tuple[tuple[str, int], ...]:
    return state.rules.road.joiners.get(warband.name, ()) if state.place == "hastings" else ()


def _warbands(rules: WarbandRules, side: Side) -> Sequence[Warband]:
    return [it for it in rules.warbands if it.side == side]


def _for_the_northmen(state: Road) -> WarbandRules:
    """The third army has had time to take the hill, and defends it. So no player changes seats."""
    bridge, hastings = (it.rules for it in state.setup.later)
    camps = [it.camp or it.name for it in _warbands(hastings, DEFENDER)]
    third = [
        it.model_copy(update={"side": DEFENDER, "camp": camp})
        for it, camp in zip(_warbands(hastings, ATTACKER), camps, strict=False)
    ]
    northmen = bridge.sides.attacker.model_copy(
        update={"held_back": hastings.sides.defender.held_back}
    )
    duke = hastings.sides.attacker.model_copy(update={"weary": state.rules.road.duke_weary})
    if are_alike(duke.rgb, northmen.rgb):
        duke = duke.model_copy(update={"colour": bridge.sides.defender.colour})
    said = state.rules.road.endings
    follows = {ATTACKER: said.attackers_crown, DEFENDER: said.dukes_revenge}
    endings = {
        f"{side}_{level}": Ending(follows=follows[side])
        for side in SIDES
        for level in ("major", "minor")
    }
    changes = {
        "sides": hastings.sides.model_copy(update={ATTACKER: northmen, DEFENDER: duke}),
        "warbands": (*_warbands(bridge, ATTACKER), *third),
        "victory": hastings.victory.model_copy(update=endings),
    }
    return hastings.model_copy(update=changes)
