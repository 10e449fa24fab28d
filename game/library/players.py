"""Computer players by name or by script file, whatever the ruleset."""

import operator
from collections.abc import Iterator, Mapping
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from game.ai.player import Character, Player
from game.core.dice import fresh_seed
from game.core.errors import IllegalAction, nearest_hint
from game.core.game import Game, View
from game.core.machine import Action
from game.core.names import folded
from game.core.sides import SIDES, Side
from game.rules import RULESETS

HUMAN = "human"
STAND_INS = "stand_ins"
"""The note of the sides that the computer is playing for a person, until he takes them back."""

Who = str | PathLike[str]
"""A player's name, or the path of a script."""


def characters(ruleset: str, side: Side, game: Game[Any] | None = None) -> list[Character]:
    """Those who can play a side, in the menu's order: the built-in players, then the scripts.

    `random` can play anything. A game brings the scripts that were saved with it.
    """
    from game.library.scripts import all_scripts  # Brings in pydantic, which is slow to import.

    cast = {it.name: it for it in built_in_players(ruleset)}
    for name, script in all_scripts()[0].items():
        if script.ruleset == ruleset:
            cast[name] = script.character(name)
    cast |= {it.name: it for it in _saved_scripts(game).values()} if game else {}
    return [character for character in cast.values() if side in character.sides]


def character_named(who: Who, ruleset: str, side: Side) -> Character:
    """Raises ValueError, with the nearest right name, or BadFile for a script."""
    return _Named(who).character(ruleset, side)


def computer_player(who: Who, seed: int | None = None) -> Player:
    """A player, by name or from a script's file: `choose(view)` gives its next action.

    One seed and the same view give the same choice. Raises ValueError for an unknown name, and
    BadFile for a script that cannot be read.
    """
    named = _Named(who)
    if not named.is_built_in and named.script is None:
        from game.library.scripts import script_files

        hint = nearest_hint(str(who), dict.fromkeys((*_built_in_names(), *script_files())))
        raise ValueError(f"There is no computer player '{who}'. {hint}")
    return _AnySeat(named, fresh_seed() if seed is None else operator.index(seed))


def seat(game: Game[Any], seats: Mapping[Side, Who], earlier: Game[Any] | None = None) -> None:
    """Note who plays a game. A script is copied in, so that the save needs no file.

    The scripts saved with an `earlier` game may be named too.
    """
    saved = {it.name: it for it in _saved_scripts(earlier).values()} if earlier else {}
    names, scripts = {}, {}
    for side, who in seats.items():
        if who == HUMAN:
            names[side] = HUMAN
            continue
        character = saved.get(str(who)) or character_named(who, game.ruleset.name, side)
        names[side] = character.name
        if character.script:
            scripts[side] = character.script
    game.notes["players"] = names
    game.notes.pop(STAND_INS, None)
    game.notes.pop("scripts", None)
    game.notes |= {"scripts": scripts} if scripts else {}


def players_of(game: Game[Any]) -> dict[Side, str]:
    noted = game.notes.get("players", {})
    return {side: noted.get(side, HUMAN) for side in SIDES}


def onlookers(game: Game[Any]) -> list[Side]:
    """The sides that people play, or both if the computer plays alone."""
    return [side for side, who in players_of(game).items() if who == HUMAN] or list(SIDES)


def seated(game: Game[Any]) -> dict[Side, Player]:
    """The computer players noted in a game. Raises ValueError for one that is not known."""
    seed, saved = game.notes.get("seed"), _saved_scripts(game)
    away = [side for side in SIDES if side in game.notes.get(STAND_INS, ())]
    return {side: stand_in_for(game, side).seeded(seed or 0) for side in away} | {
        side: saved[side].seeded(seed or 0) if side in saved else computer_player(who, seed)
        for side, who in game.notes.get("players", {}).items()
        if who != HUMAN
    }


def stand_in_for(game: Game[Any], side: Side) -> Character:
    able = [it for it in built_in_players(game.ruleset.name) if side in it.sides]
    return next((it for it in able if it.name == "veteran"), able[0])


class _Named:
    """A script is read at once, so that later changes to its file change nothing."""

    def __init__(self, who: Who) -> None:
        self._who = str(who)
        self.is_built_in = isinstance(who, str) and folded(who) in _built_in_names()
        self.script = None if self.is_built_in else _script_called(who)

    def character(self, ruleset: str, side: Side) -> Character:
        if self.script:
            its_ruleset, character = self.script
            if its_ruleset != ruleset:
                raise ValueError(f"The script '{self._who}' plays {its_ruleset}, not {ruleset}.")
            if side not in character.sides:
                raise ValueError(f"The script '{self._who}' does not play the {side}.")
            return character
        for character in built_in_players(ruleset):
            if folded(character.name) == folded(self._who) and side in character.sides:
                return character
        hint = nearest_hint(self._who, (it.name for it in characters(ruleset, side)))
        raise ValueError(f"No computer player called '{self._who}' plays the {side} here. {hint}")


class _AnySeat:
    def __init__(self, named: _Named, seed: int) -> None:
        self._named = named
        self._seed = seed
        self._players: dict[tuple[str, Side], Player] = {}

    def choose(self, view: View[Any]) -> Action:
        if not view.to_act:
            raise IllegalAction(f"It is not the {view.side}'s turn to act.")
        role = view.ruleset.name, view.side
        if role not in self._players:
            self._players[role] = self._named.character(*role).seeded(self._seed)
        return self._players[role].choose(view)


def _script_called(who: Who) -> tuple[str, Character] | None:
    """Its ruleset too."""
    from game.library import scripts

    files = scripts.script_files().items() if isinstance(who, str) else ()
    path = next((path for name, path in files if folded(name) == folded(str(who))), None)
    if path is None and isinstance(who, str) and not Path(who).suffix:
        return None
    script = scripts.read_script(path := path or Path(who))
    return script.ruleset, script.character(scripts.name_for(path))


def _saved_scripts(game: Game[Any]) -> dict[Side, Character]:
    if not (written := game.notes.get("scripts")):
        return {}
    from game.library.scripts import saved_script

    names = game.notes.get("players", {})
    if not isinstance(written, dict):
        raise ValueError("The save's copies of its scripts cannot be read.")
    return {
        side: saved_script(written[side], who, game.ruleset.name)
        for side, who in names.items()
        if side in written and who != HUMAN
    }


def _built_in_names() -> Iterator[str]:
    """A ruleset at a time, since each is slow to import."""
    return (folded(it.name) for ruleset in RULESETS for it in built_in_players(ruleset))


def built_in_players(ruleset: str) -> tuple[Character, ...]:
    """The built-in players alone."""
    cast: tuple[Character, ...] = import_module(f"game.ai.{ruleset}.players").PLAYERS
    return cast
