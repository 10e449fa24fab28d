"""Keeps a built castle as a Tiled map."""

from game.client.modes.base.mode import Command, Refusal, Response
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
