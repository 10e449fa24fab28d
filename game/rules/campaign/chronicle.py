"""Writes the siege down as it happens, in ids and numbers. The client puts them into words."""

from typing import cast

from game.core.play import Play
from game.core.sides import SIDES, Side
from game.rules.campaign.events import Chronicled
from game.rules.campaign.state import Detail, Entry, EntryKind, Siege


def leaders(state: Siege) -> Detail:
    """For an entry that names them."""
    return tuple((side, hero) for side in SIDES if (hero := state.leader(side)))


def led_into_battle(state: Siege, side: Side) -> str | None:
    """Who led the side as today's last battle began."""
    today = reversed(state.chronicle[state.turn])
    facts = next((dict(it.facts) for it in today if it.kind == "gave_battle"), {})
    return dict(cast(tuple[tuple[str, str], ...], facts.get("leaders", ()))).get(side)


def record(play: Play[Siege], kind: EntryKind, side: Side | None = None, **facts: Detail) -> None:
    play.state.chronicle[play.state.turn] += (Entry(kind, side, tuple(facts.items())),)
    play.emit(Chronicled(kind=kind, side=side, facts=facts))
