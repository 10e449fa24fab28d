"""Writes the siege down as it happens."""

from string import Template

from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.core.words import sentence
from game.rules.campaign.events import Chronicled
from game.rules.campaign.state import Entry, Siege


def record(play: Play[Siege], text: str, side: Side | None = None, quote: str = "") -> None:
    state, text = play.state, sentence(text)
    state.chronicle[state.turn] += (Entry(text, side, quote),)
    play.emit(Chronicled(text=text, side=side, quote=quote))


def claim(state: Siege, side: Side, argument: str, part: str | None = None) -> str:
    """What an argument says happens, with no full stop."""
    return Template(state.rules.arguments[argument].action).safe_substitute(
        we=state.name(side), they=state.name(ENEMY[side]), part=f"the {part or 'wall'}"
    )
