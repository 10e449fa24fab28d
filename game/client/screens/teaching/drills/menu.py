"""The list of drills, each with its position, its goal and the best score so far."""

from functools import partial

from game.client.board.view import BoardView
from game.client.draw import theme
from game.client.modes import mode_for
from game.client.screens.common.backdrop import list_and_sheet, page
from game.client.screens.teaching.drills import records
from game.client.screens.teaching.drills.files import Drill, all_drills
from game.client.shell.app import App
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.library.games import Opening


def open_drills(app: App, chosen: str | None = None) -> None:
    with telling_of_bad_files(app, "The drills cannot be read"):
        app.push(DrillsMenu(app, chosen))


class DrillsMenu(Scene):
    def __init__(self, app: App, chosen: str | None = None) -> None:
        """It opens at the one chosen, or the first not yet won. Raises BadFile."""
        super().__init__(app)
        self._drills, self._list = all_drills(), Scroll()
        self._best: dict[str, int] = {}
        self._notice = ""
        try:
            self._best = records.best_scores()
        except BadFile as bad:
            self._notice = bad.problems[0].message
        self._choose(min(self._drills, key=lambda it: (it.name != chosen, it.name in self._best)))
        self.focus_key = "Begin"

    def build(self) -> Widget:
        written = self._drill.written
        details = Column(
            Label(written.in_words, theme.PROMPT),
            Label(written.briefing),
            self._picture.sized(grow=1),
        )
        body = list_and_sheet(self._list, map(self._entry, self._drills), 270, details)
        refusal = None if self._opening else "Its file has a mistake."
        begin = Button("Begin", self._begin, primary=True, refusal=refusal, style=theme.HEADING)
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            Label(self._notice, theme.SMALL, "bad").sized(grow=1) if self._notice else spacer(),
            begin.sized(190, 40),
            gap=14,
        )
        return page("Drills", body, footer, width=1120)

    def _entry(self, drill: Drill) -> Widget:
        best = self._best.get(drill.name)
        standing = "not yet won" if best is None else f"won, best {best}"
        about = f"{drill.written.side.title()}  ·  {standing}"
        return Option(
            drill.written.title, about, drill is self._drill, partial(self._choose, drill)
        )

    def _choose(self, drill: Drill) -> None:
        self._drill = drill
        self._opening: Opening | None = None
        self._picture: Widget
        try:
            self._opening = opening = drill.opening()
            self._picture = board = BoardView(mode_for(opening.ruleset.name), opening.state)
            board.on_table = False
        except BadFile as bad:
            self._picture = Scroll(Label(str(bad), theme.BOLD, "bad"))
        self.refresh()

    def _begin(self) -> None:
        if self._opening:
            self.app.play(self._drill.begin(self._opening))
