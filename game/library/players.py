"""Computer players by name, whatever the ruleset."""

import operator
from importlib import import_module
from typing import Any

from game.ai.player import RANDOM, Character, Player
from game.core.dice import fresh_seed
from game.core.errors import IllegalAction, nearest_hint
from game.core.game import View
from game.core.machine import Action
from game.core.names import folded
from game.core.sides import Side
from game.rules import RULESETS

HUMAN = "human"


def characters(ruleset: str, side: Side) -> list[Character]:
    """Those who can play a side, in the menu's order. `random` can play anything."""
    return [character for character in _cast_of(ruleset) if side in character.sides]


def character_named(who: str, ruleset: str, side: Side) -> Character:
    """Raises ValueError, with the nearest right name."""
    cast = characters(ruleset, side)
    for character in cast:
        if folded(character.name) == folded(who):
            return character
    hint = nearest_hint(who, (character.name for character in cast))
    raise ValueError(f"No computer player called '{who}' plays the {side} here. {hint}")


def computer_player(who: str, seed: int | None = None) -> Player:
    """A player for either side of any game: `choose(view)` gives its next action.

    One seed and the same view give the same choice. Raises ValueError for an unknown name.
    """
    names = dict.fromkeys(it.name for ruleset in RULESETS for it in _cast_of(ruleset))
    if folded(who) not in map(folded, names):
        raise ValueError(f"There is no computer player '{who}'. {nearest_hint(who, names)}")
    return _NamedPlayer(who, fresh_seed() if seed is None else operator.index(seed))


class _NamedPlayer:
    def __init__(self, who: str, seed: int) -> None:
        self._who = who
        self._seed = seed
        self._players: dict[tuple[str, Side], Player] = {}

    def choose(self, view: View[Any]) -> Action:
        if not view.to_act:
            raise IllegalAction(f"It is not the {view.side}'s turn to act.")
        seat = view.ruleset.name, view.side
        if seat not in self._players:
            self._players[seat] = character_named(self._who, *seat).seeded(self._seed)
        return self._players[seat].choose(view)


def _cast_of(ruleset: str) -> tuple[Character, ...]:
    cast: tuple[Character, ...] = import_module(f"game.ai.{ruleset}.players").PLAYERS
    return cast if any(it.name == RANDOM.name for it in cast) else (*cast, RANDOM)
