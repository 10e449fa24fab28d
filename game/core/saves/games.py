"""A whole game to a save that needs no other file, and back."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from game.core.dice import Dice
from game.core.events import Event, Result, TurnBegan
from game.core.game import Game
from game.core.history import Step, actions_in, events_of
from game.core.machine import Frame, Ruleset
from game.core.saves.codec import decode, encode
from game.core.saves.delta import changed, changes
from game.core.saves.envelope import read_body, refusal, write_body

# The game saves itself at every step, so each step is encoded only once.
_encoded_steps: WeakKeyDictionary[Step[Any], dict[str, Any]] = WeakKeyDictionary()


def write_save(game: Game[Any], path: Path) -> None:
    ruleset = game.ruleset
    body = {
        "ruleset": ruleset.name,
        "notes": game.notes,
        "turn": game.turn,
        "result": game.result.to_json() if game.result else None,
        # What comes before the dice is the heading, which menus read alone.
        "dice": encode(Dice, game.dice),
        "stack": game.stack,
        "state": encode(ruleset.state_type, game.state),
        "history": list(_encode_history(ruleset, game.history)),
        "setup": encode(ruleset.setup_type, game.state.setup),
    }
    write_body(path, body)


def read_save(path: Path, ruleset_named: Callable[[str], Ruleset[Any]]) -> Game[Any]:
    body = read_body(path)
    try:
        game = _decode_game(ruleset_named(body["ruleset"]), body)
        faults = game.state.faults()
        game.view()
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        message = "This save holds a game that this Escalade cannot play. It may be a newer one's."
        raise refusal(path, message) from error
    if faults:
        raise refusal(path, f"This save is damaged: {faults[0]}.")
    return game


def _encode_history(ruleset: Ruleset[Any], steps: list[Step[Any]]) -> Iterator[dict[str, Any]]:
    before = None
    for index, step in enumerate(steps):
        if step in _encoded_steps:
            before = None
        else:
            if index and before is None:
                before = encode(ruleset.state_type, steps[index - 1].state)
            after = encode(ruleset.state_type, step.state)
            _encoded_steps[step] = {
                "events": [event.to_json() for event in step.events],
                "changes": list(changes(before, after)),
                "stack": step.stack,
                "ordered_by": step.ordered_by,
                "sealed": step.sealed,
            }
            before = after
        yield _encoded_steps[step]


def _decode_game(ruleset: Ruleset[Any], body: dict[str, Any]) -> Game[Any]:
    setup: object = decode(ruleset.setup_type, body["setup"])
    kinds: tuple[type[Event], ...] = (TurnBegan, Result, *ruleset.event_types)
    event_types = {kind.event: kind for kind in kinds}
    history, encoded = [], None
    for step in body["history"]:
        for where, new in step["changes"]:
            encoded = changed(encoded, where, new)
        events = tuple(decode(event_types[event["event"]], event) for event in step["events"])
        state = decode(ruleset.state_type, encoded, setup)
        stack = decode(tuple[Frame, ...], step["stack"])
        history.append(Step(state, stack, events, step["ordered_by"], step["sealed"]))
    result = next((event for event in events_of(history[-1:]) if isinstance(event, Result)), None)
    state = decode(ruleset.state_type, body["state"], setup)
    frames, dice = decode(list[Frame], body["stack"]), decode(Dice, body["dice"])
    notes = dict(body["notes"])
    return Game(ruleset, state, frames, dice, history, result, notes, actions_in(history))
