"""A whole game to a save that needs no other file, and back."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from game.core.dice import Dice
from game.core.errors import BadFile
from game.core.events import CALLED_OFF, Event, Result, TurnBegan
from game.core.game import Game
from game.core.history import Step, actions_in, events_of
from game.core.machine import Action, Frame, Ruleset
from game.core.saves.codec import Setups, decode, encode
from game.core.saves.delta import changes, share
from game.core.saves.envelope import OldFormat, read_plain, refusal, write_body
from game.core.saves.plain import PlainSave
from game.core.saves.portable import Json, Written, canonical, portable

# The game saves itself at every step, and writing JSON holds up the window: so each step is
# written only once.
_encoded_steps: WeakKeyDictionary[Step[Any], tuple[Json, Setups]] = WeakKeyDictionary()


def write_save(game: Game[Any], path: Path) -> None:
    ruleset, result, setups = game.ruleset, game.result, Setups()
    ending = result if result and result.reason != CALLED_OFF else None
    about = {
        "ruleset": ruleset.name,
        "notes": game.notes,
        "turn": game.turn,
        "result": result and result.to_json(),
        "has_sequel": ending is not None and ruleset.has_sequel(game.state, ending),
    }
    fields = {
        "about": about,
        "dice": encode(Dice, game.dice),
        "stack": game.stack,
        "state": encode(ruleset.state_type, game.state, setups),
    }
    body: Json = {name: portable(value) for name, value in fields.items()} | {"history": []}
    for step, its_setups in _encode_history(ruleset, game.history):
        body["history"].append(step)
        setups.parts |= its_setups.parts
    body["setups"] = list(setups.parts)
    body["parts"] = {key: part for parts in setups.parts.values() for key, part in parts.items()}
    write_body(path, body)


def read_save(
    path: Path,
    ruleset_named: Callable[[str], Ruleset[Any] | None],
    older: Mapping[int, OldFormat] | None = None,
) -> Game[Any]:
    """Raises BadFile. A file that passes its checksum is as we wrote it, and so is not to blame."""
    ours = "This save could not be opened. The fault is Escalade's, not the file's: please report"
    try:
        save = read_plain(path, older or {})
        if (ruleset := ruleset_named(save["ruleset"])) is None:
            raise refusal(path, "This save holds a kind of game that only a newer Escalade plays.")
        game = _decode_game(ruleset, save)
        if not game.result and game.stack[-1].stage != "wait":
            game.play_on()  # The decision at which it was saved has been migrated away.
        faults = game.state.faults()
        game.view()
    except BadFile:
        raise
    except Exception as error:
        # Not the error's own text, which may quote a hidden hand.
        where = traceback.extract_tb(error.__traceback__)[-1]
        cause = f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}"
        raise refusal(path, f"{ours} it ({cause}).") from error
    if faults:
        raise refusal(path, f"{ours} it ({faults[0]}).")
    return game


def _encode_history(ruleset: Ruleset[Any], steps: list[Step[Any]]) -> Iterator[tuple[Json, Setups]]:
    before = None
    for index, step in enumerate(steps):
        if step in _encoded_steps:
            before = None
        else:
            if index and before is None:
                before = encode(ruleset.state_type, steps[index - 1].state)
            after = encode(ruleset.state_type, step.state, setups := Setups())
            kind = type(step.action)
            fields = {  # In alphabetical order, which costs a portable object nothing.
                "action": step.action and {"action": kind.__name__, **encode(kind, step.action)},
                "changes": list(changes(before, after)),
                "events": [event.to_json() for event in step.events],
                "joined": step.joined,
                "ordered_by": step.ordered_by,
                "sealed": step.sealed,
                "stack": step.stack,
            }
            _encoded_steps[step], before = (Written(canonical(portable(fields))), setups), after
        yield _encoded_steps[step]


def _decode_game(ruleset: Ruleset[Any], save: PlainSave) -> Game[Any]:
    setups, event_types = Setups(plain=save["setups"]), _event_types(ruleset)
    history: list[Step[Any]] = []
    for step in save["history"]:
        state = decode(ruleset.state_type, step["state"], setups)
        if history:
            written = step["state"], save["history"][len(history) - 1]["state"]
            state = share(state, history[-1].state, *written)
        stack = decode(tuple[Frame, ...], step["stack"])
        events = tuple(
            decode(event_types[event.get("subgame"), event["event"]], event)
            for event in step["events"]
        )
        action = step["action"] and _decode_action(ruleset, history[-1], step["action"])
        side, sealed, joined = step["ordered_by"], step["sealed"], step["joined"]
        history.append(Step(state, stack, events, side, sealed, action, joined))
    result = next((event for event in events_of(history[-1:]) if isinstance(event, Result)), None)
    state = decode(ruleset.state_type, save["state"], setups)
    frames, dice = decode(list[Frame], save["stack"]), decode(Dice, save["dice"])
    return Game(ruleset, state, frames, dice, history, result, save["notes"], actions_in(history))


def _event_types(
    ruleset: Ruleset[Any], subgame: str | None = None
) -> dict[tuple[str | None, str], type[Event]]:
    """By sub-game and name, for two rulesets may each have a `shot`."""
    kinds: tuple[type[Event], ...] = (TurnBegan, Result, *ruleset.event_types)
    found = {(subgame, kind.event): kind for kind in kinds}
    for name, inner in ruleset.machine.subgames.items():
        found |= _event_types(inner.ruleset, f"{subgame}/{name}" if subgame else name)
    return found


def _decode_action(ruleset: Ruleset[Any], before: Step[Any], fields: Json) -> Action | None:
    """It is only a record, so one that today's rules cannot express is left out."""
    with suppress(ValueError, LookupError):
        machine, phase, _ = ruleset.machine.locate(before.state, before.stack[-1])
        kinds = {kind.__name__: kind for kind in machine.orders[phase.name]}
        action: Action = decode(kinds[fields["action"]], fields)
        return action
    return None
