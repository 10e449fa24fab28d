"""One battle of a longer game, as a finished game of its own ruleset, to replay or review."""

from dataclasses import replace
from typing import Any

from game.core.dice import Dice
from game.core.events import Event, Result, TurnBegan
from game.core.game import Game
from game.core.history import Step, actions_in
from game.core.machine import Frame
from game.library.rulesets import book_of


def battle_in(game: Game[Any], turn: int, title: str, result: Result) -> Game[Any]:
    """The sub-game of that turn, which is over. It holds nothing of the longer game's dice."""
    own = [it for it in game.history if it.state.turn == turn]
    first = next(index for index, it in enumerate(own) if it.stack and it.stack[-1].subgame)
    subgame = game.ruleset.machine.subgames[str(own[first].stack[-1].subgame)]
    history: list[Step[Any]] = []
    for step in own[first:]:
        state = subgame.state_of(step.state)
        stack = tuple(it._replace(subgame=None) for it in step.stack if it.subgame)
        events: list[Event] = [
            replace(it, turn=it.subturn, subgame=None, subturn=0)
            for it in step.events
            if it.subgame
        ]
        if over := not stack:
            phase = events[-1].phase if events else history[-1].stack[-1].phase
            result, stack = replace(result, turn=state.turn, phase=phase), (Frame(phase, "wait"),)
            events.append(result)
        if history and state.turn > history[-1].state.turn:
            events.insert(0, TurnBegan(turn=state.turn, phase=stack[0].phase))
        history.append(replace(step, state=state, stack=stack, events=tuple(events)))
        if over:
            break
    history[0] = replace(history[0], ordered_by=None, action=None, sealed=False)
    notes = {"title": title, "players": game.notes.get("players", {})}
    ruleset, last = book_of(subgame.ruleset.name).ruleset, history[-1]
    return Game(
        ruleset,
        last.state.copy(),
        list(last.stack),
        Dice(0),
        history,
        result,
        notes,
        actions_in(history),
    )
