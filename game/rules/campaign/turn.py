"""The day of a siege, as the rule book has it."""

from collections.abc import Iterator

from game.core.machine import DONE, Action, Done, Machine, Order, Phase, Subgame
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.campaign import (
    arguing,
    battles,
    hirelings,
    repositioning,
    storming,
    victory,
    volleys,
)
from game.rules.campaign.actions import Answer, GiveBattle, Storm
from game.rules.campaign.state import CalledBattle, Siege
from game.rules.risk.book import BOOK as RISK
from game.rules.works.subgame import RULESET as STORM

CALLS = ("attacker_calls", "defender_calls")
SET_UPS = ("garrison_sets_up", "besiegers_set_up")
REPOSITIONS = ("attacker_repositions", "defender_repositions")


def _dawn(play: Play[Siege]) -> None:
    play.begin_turn()
    state = play.state
    state.speaker = state.first_speaker
    state.at_dawn = {side: len(problems) for side, problems in state.problems.items()}
    hirelings.fall_due(play)


def _setting_up(name: str, side: Side, then: str) -> Phase[Siege]:
    prompt = "stand your units on your starting ground, or in a place that you hold"
    return Phase(name, "Set up", then, side, prompt, (repositioning.SET_UP, DONE))


def _give_battle(play: Play[Siege], side: Side, order: GiveBattle) -> None:
    play.state.called = CalledBattle(side, play.state.rules.rounds)


def _calls(state: Siege, side: Side) -> Iterator[Action]:
    yield from (Done(), GiveBattle())
    if side == ATTACKER and not storming.refusal(state):
        yield Storm()


def _calling(name: str, side: Side, then: str) -> Phase[Siege]:
    orders = Order(GiveBattle, apply=_give_battle, ends_step=True), DONE
    return Phase(
        name,
        "Battle?",
        lambda state: "storm" if storming.is_called(state) else then,
        side,
        "do you want a battle today?",
        (*orders, storming.STORM) if side == ATTACKER else orders,
        _calls,
        waits=lambda state: state.called is None and state.unwilling[side] < state.turn,
    )


def _repositioning(name: str, side: Side, then: str) -> Phase[Siege]:
    return Phase(
        name,
        "Reposition",
        then,
        side,
        "stand any unit anywhere that is no nearer the enemy than your foremost",
        (repositioning.REPOSITION, DONE),
        repositioning.options,
        enter=storming.clear_away,
        leave=repositioning.settle,
    )


SIEGE: Machine[Siege] = Machine(
    _setting_up("garrison_sets_up", DEFENDER, then="besiegers_set_up"),
    _setting_up("besiegers_set_up", ATTACKER, then="dawn"),
    Phase("dawn", "Battle?", then="wages", enter=_dawn),
    Phase(
        "wages",
        "Battle?",
        then="attacker_calls",
        side=ATTACKER,
        prompt="it is payday: each hired company wants a piece of silver",
        waits=hirelings.can_pay,
        orders=(hirelings.PAY, DONE),
        options=hirelings.options,
        leave=hirelings.note_arrears,
    ),
    _calling("attacker_calls", ATTACKER, then="defender_calls"),
    _calling("defender_calls", DEFENDER, then="battle"),
    Phase("battle", "Battle", then="attacker_repositions", enter=battles.fight_if_called),
    Phase("storm", "Battle", then="attacker_repositions", enter=storming.begin),
    _repositioning("attacker_repositions", ATTACKER, then="defender_repositions"),
    _repositioning("defender_repositions", DEFENDER, then="volleys"),
    Phase("volleys", "Reposition", "argue", enter=volleys.loose_all, leave=victory.end_if_decided),
    Phase(
        "argue",
        "Argue",
        then="counter",
        side=lambda state: state.speaker,
        prompt="make your one argument of the day",
        orders=(arguing.ARGUE, DONE),
        options=arguing.argue_options,
    ),
    Phase(
        "counter",
        "Argue",
        then=lambda state: "verdicts" if state.speaker == state.first_speaker else "argue",
        side=lambda state: ENEMY[state.speaker],
        prompt="spend reasons against their argument, or save them",
        waits=arguing.can_be_answered,
        orders=(arguing.COUNTER, arguing.RATE),
        options=arguing.counter_options,
        leave=arguing.close_case,
    ),
    Phase(
        "verdicts", "Verdicts", "terms", enter=arguing.roll_for_all, leave=victory.end_if_decided
    ),
    Phase(
        "terms",
        "Verdicts",
        then="second_attack",
        side=victory.answerer,
        prompt="terms are offered; to accept them is a minor defeat",
        waits=lambda state: bool(state.offers),
        orders=(victory.ANSWER,),
        options=lambda state, side: (Answer(accept=False), Answer(accept=True)),
    ),
    Phase(
        "second_attack",
        "Battle",
        then="dawn",
        enter=battles.fight_if_called,
        leave=victory.end_if_last_day,
    ),
    any_time=(victory.RESIGN,),
    subgames={
        battles.SUBGAME: Subgame(RISK.ruleset, lambda state: state.field, battles.after_battle),
        storming.SUBGAME: Subgame(STORM, storming.in_hand, storming.after_storm),
    },
)
