"""The list of a side's standing answers."""

from collections.abc import Iterator
from functools import partial

from game.client.draw import theme
from game.client.modes.warband.controls.base import Respond
from game.client.modes.warband.words import QUESTIONS
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow
from game.core.sides import Side
from game.rules.warband.actions import StandingAnswer
from game.rules.warband.model import StandingChoice
from game.rules.warband.state import WarbandBattle

_ANSWERS: dict[StandingChoice, tuple[str, str]] = {
    "ask": ("Ask me", "Stop the game and ask, whenever there is a choice."),
    "ready": ("Best odds", "Spend dice and fatigue wherever they pay on average."),
    "never": ("Spend nothing", "Keep every die, and leave the enemy his fatigue."),
}


def standing_answers(state: WarbandBattle, side: Side, respond: Respond) -> Iterator[Widget]:
    yield Label("Standing answers", theme.CAPTION, theme.GOLD)
    for question, words in QUESTIONS.items():
        buttons = (
            Button(
                label,
                partial(respond, StandingAnswer(question, answer)),
                chosen=state.standing[side][question] == answer,
                hint=hint,
                style=theme.TINY,
            ).keyed((question, answer))
            for answer, (label, hint) in _ANSWERS.items()
        )
        yield Column(Label(words, theme.SMALL_BOLD), Flow(*buttons, gap=4, fill=True), gap=2)
