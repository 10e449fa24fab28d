"""Something to argue from, on the page where no argument has been picked yet."""

from collections.abc import Iterator

from game.client.draw import theme
from game.client.modes.campaign.story import latest
from game.client.modes.campaign.words import in_force, scheme_words
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Rule
from game.core.sides import SIDES
from game.rules.campaign.state import Siege

_CHANCES = (
    "Chances run from no reason ticked to all of yours. "
    "Green ones can be even or better, whatever they answer."
)
_HIDDEN = "A hidden scheme cannot be foiled until a night's search finds it out."


def council_news(state: Siege) -> Iterator[Widget]:
    yield Label("Pick an argument on the left, or type one below.")
    yield Label(_CHANCES, theme.TINY, "quiet")
    if schemes := state.schemes:
        yield from (Rule(), Label("Under way", theme.CAPTION))
        yield from (Label(scheme_words(state, it), theme.SMALL_BOLD, it.side) for it in schemes)
        if not all(it.found_out for it in schemes):
            yield Label(_HIDDEN, theme.TINY, "quiet")
    if laid := {side: won for side in SIDES if (won := in_force(state, side))}:
        yield from (Rule(), Label("In force", theme.CAPTION))
        for side, won in laid.items():
            yield Label(f"{state.rules.sides[side].title}: {'; '.join(won)}.", theme.SMALL, side)
    when, passages = latest(state)
    if passages:
        yield from (Rule(), Label(when, theme.CAPTION))
        yield from (Label(it.whole, theme.SMALL, it.side or "plain") for it in passages)
