"""The step from one format to the next, for the saves of one ruleset."""

import marshal
from importlib import import_module
from importlib.util import find_spec

from game.core.saves.plain import PlainSave, PlainStep
from game.core.saves.portable import Json
from game.rules import RULESETS


class Migration:
    """Override what has changed. Each method gets a copy of its own, to change and give back.

    `self.old` is the whole save as it was, and `self.at` the old step that is being migrated.
    Read them freely, and change neither.
    """

    def __init__(self, old: PlainSave) -> None:
        self.old, self.at = old, old["history"][0]

    def setup(self, setup: Json) -> Json:
        return setup

    def state(self, state: Json) -> Json:
        """Its old set-up is `self.old["setups"][state["setup"]]`."""
        return state

    def event(self, event: Json) -> Json:
        """None drops it."""
        return event

    def frame(self, frame: Json) -> Json:
        """`[phase, stage, subgame]`."""
        return frame

    def step(self, step: PlainStep) -> PlainStep:
        """An action that is left in an old shape is dropped on reading."""
        step["state"] = self.state(step["state"])
        step["stack"] = [self.frame(frame) for frame in step["stack"]]
        step["events"] = [new for event in step["events"] if (new := self.event(event))]
        return step

    def save(self) -> PlainSave:
        save = self.old.copy()
        save["notes"], save["history"] = _copy(save["notes"]), []
        save["setups"] = {key: self.setup(_copy(it)) for key, it in save["setups"].items()}
        for step in self.old["history"]:
            self.at = step
            save["history"].append(self.step(_copy(step)))
        save["state"] = self.state(_copy(save["state"]))
        save["stack"] = [self.frame(frame) for frame in _copy(save["stack"])]
        return save


def migrated(package: str, save: PlainSave) -> PlainSave:
    """By the `MIGRATION` of the package's module that is named after the ruleset, if it has one."""
    module = f"{package}.{save['ruleset']}"
    if save["ruleset"] in RULESETS and find_spec(module):
        save = import_module(module).MIGRATION(save).save()
    return save


def _copy(value: Json) -> Json:
    return marshal.loads(marshal.dumps(value))  # Far quicker than deepcopy.
