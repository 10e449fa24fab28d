"""Keeps a built castle as a Tiled map, and lists what has been kept."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.client.draw import theme
from game.client.modes.base.mode import Command, Refusal, Response, Sheet
from game.client.widgets.buttons import Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.library.maps import keep_map
from game.rules.works.actions import Layout
from game.rules.works.building import orders
from game.rules.works.state import Works


class Keeper:
    def __init__(self, state: Works, layout: Layout) -> None:
        self._state, self._layout = state, layout
        self.news = ""
        """Where the map was written, once it has been."""

    def command(self, refusal: str | None = None) -> Command:
        hint = "Write this castle as a Tiled map, to edit or to play again."
        return Command("Keep as map", self.keep, "K", hint, refusal or self.news or None)

    def keep(self) -> Response:
        images = self._state.setup.board.picture.images
        board, _ = orders.site_of(self._state).built(self._layout, images)
        try:
            self.news = f"Kept as {keep_map(board, 'my-castle')}"
        except BadFile as bad:
            return Refusal(str(bad))
        return None


def kept_sheet(
    title: str,
    entries: Sequence[tuple[Path, str, Callable[[], object]]],
    empty: str,
    scroll: Scroll,
) -> Sheet:
    """Each entry is a file, what it holds, and what a click on it does."""
    options = (
        Option(_drawable(path.stem), _drawable(about), None, take).keyed(path)
        for path, about, take in entries
    )
    listing = Column(*options, None if entries else Label(empty, theme.BODY, "quiet"), gap=2)
    heading = Label(title, theme.HEADING, theme.GOLD)
    return Sheet(Column(heading, scroll.holding(listing).sized(grow=1)), "instead")


def _drawable(text: str) -> str:
    """A file's name may hold bytes that are no letters."""
    return text.encode(errors="replace").decode()
