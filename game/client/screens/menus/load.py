"""The list of saved games."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Surface

from game.client.draw import theme
from game.client.screens.common.backdrop import page
from game.client.screens.common.thinker import think
from game.client.screens.menus.save_row import SaveRow, picture_size
from game.client.shell.app import App
from game.client.shell.dialog import ask, tell, telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Size, Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile, Problem
from game.core.game import Game
from game.library import saved_games

if TYPE_CHECKING:
    from game.client.screens.menus.save_thumbnails import Thumbnails


def continue_latest(app: App) -> None:
    saves = saved_games.unfinished_autosaves()
    if latest := next(saves, None):
        open_save(app, latest.path, others=saves)
    else:
        tell(app, "Nothing to continue", "No game is unfinished.")


def open_save(
    app: App, path: Path, replay: bool = False, others: Iterable[saved_games.ListedSave] = ()
) -> None:
    """If it will not open, the first of the others that will is offered."""
    try:
        game = _loaded(path) if replay else loaded_to_play(path)
    except BadFile as bad:
        title = "This game cannot be opened"
        if other := saved_games.first_that_opens(others):
            offer = f"{bad}\n\nAn earlier game is unfinished: {other.summary}."
            ask(app, title, offer, "Open that one", partial(open_save, app, other.path))
        else:
            tell(app, title, str(bad))
    else:
        (app.replay if replay else app.play)(game)


def _loaded(path: Path) -> Game[Any]:
    from game.library.games import load_game  # Brings in pydantic, which is slow to import.

    return load_game(path)


def loaded_to_play(path: Path) -> Game[Any]:
    """Raises BadFile, also if it seats a player whom this Escalade does not have."""
    from game.library.players import seated  # Like all that plays a game, it is slow to import.

    game = _loaded(path)
    try:
        seated(game)
    except ValueError as unknown:
        raise BadFile(Problem(str(path), str(unknown))) from unknown
    return game


class LoadScene(Scene):
    """It opens on the saves' headings alone. Those in view are then read for a picture."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = {save.path: save for save in saved_games.listed_saves()}
        self._chosen = next(iter(self._saves), None)
        self._pictures: dict[tuple[Path, Size], Surface] = {}
        self._scroll = Scroll()
        self._reading: tuple[Path, Future[Game[Any]]] | None = None

    def build(self) -> Widget:
        size = picture_size(self.app.canvas)
        rows: list[Widget] = [
            SaveRow(
                save,
                self._pictures.get((path, size)),
                path == self._chosen,
                partial(self._press, path),
            )
            for path, save in self._saves.items()
        ]
        empty = Label("No games are saved yet. A game saves itself as you play.", theme.ITALIC)
        listing = self._scroll.holding(Column(*rows or [empty], gap=2))
        none = None if self._chosen else "There is no saved game."
        over = self._chosen and self._saves[self._chosen].finished
        unfinished = None if over else "Only a finished game can be reviewed."
        opens = "See the end" if over else "Continue"
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            spacer(),
            Button("Delete", self._ask_to_delete, hotkey="Del", refusal=none),
            Button("Review", self._review, hotkey="V", refusal=none or unfinished),
            Button("Replay", partial(self._open, replay=True), hotkey="R", refusal=none),
            Button(opens, self._open, primary=True, hotkey="Enter", refusal=none).keyed("open"),
        )
        return page("Saved games", Panel(listing, "parchment", 8, framed=True), footer, width=800)

    @property
    def busy(self) -> bool:
        return self._wanting_picture() is not None

    def tick(self, seconds: float) -> None:
        """A long game takes a second to read, so that is done in the background."""
        if not seconds or not (wanted := self._wanting_picture()):
            return
        thumbnails = self._thumbnails  # Imported here, not by two threads at once.
        self._reading = self._reading or (wanted, think(partial(_loaded, wanted), self.app.wake))
        path, game = self._reading
        if not wait([game], timeout=0.01).done:
            return
        self._reading, size = None, picture_size(self.app.canvas)
        if path not in self._saves:
            return
        try:
            self._pictures[path, size] = thumbnails.of(game.result(), size)
        except BadFile as bad:
            self._saves[path] = replace(self._saves[path], problem=bad.problems[0].message)
        self.refresh()

    def focus(self, widget: Widget) -> None:
        super().focus(widget)
        if isinstance(widget, SaveRow):
            self._chosen = widget.save.path
            self.refresh()

    @property
    def focusables(self) -> list[Widget]:
        """The list is one stop for Tab. The arrows move within it."""
        others = super().focusables
        return [it for it in others if not isinstance(it, SaveRow) or it.key == self._chosen]

    def on_key(self, event: Event) -> bool:
        rows = self._rows()
        moves = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -5, pygame.K_PAGEDOWN: 5}
        moves |= {pygame.K_HOME: -len(rows), pygame.K_END: len(rows)}
        if event.key in moves and self._chosen:
            index = list(self._saves).index(self._chosen) + moves[event.key]
            self.focus(rows[min(len(rows) - 1, max(0, index))])
        elif event.key == pygame.K_r:
            self._open(replay=True)
        elif event.key == pygame.K_v:
            self._review()
        elif event.key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._ask_to_delete()
        else:
            return False
        return True

    @cached_property
    def _thumbnails(self) -> Thumbnails:
        from game.client.screens.menus.save_thumbnails import Thumbnails

        return Thumbnails()

    def _rows(self) -> list[SaveRow]:
        self.lay_out()
        return [widget for widget in self.widgets if isinstance(widget, SaveRow)]

    def _wanting_picture(self) -> Path | None:
        size = picture_size(self.app.canvas)
        in_view = (row.save for row in self._rows() if row.rect.colliderect(self._scroll.rect))
        bare = (it.path for it in in_view if not (it.problem or (it.path, size) in self._pictures))
        return next(bare, None)

    def _press(self, path: Path) -> None:
        if path == self._chosen:
            self._open()
        else:
            self._chosen = path
            self.refresh()

    def _open(self, replay: bool = False) -> None:
        if self._chosen:
            open_save(self.app, self._chosen, replay)

    def _review(self) -> None:
        from game.library.reviews import cannot_review  # Slow to import, as above.

        title = "This game cannot be reviewed"
        with telling_of_bad_files(self.app, title):
            game = self._chosen and _loaded(self._chosen)
            if game and (why := cannot_review(game)):
                tell(self.app, title, why)
            elif game:
                self.app.review(game)

    def _ask_to_delete(self) -> None:
        if self._chosen:
            save = self._saves[self._chosen]
            which = (
                f"The autosave of {save.date:%d %B, %H:%M}" if save.autosave else f"“{save.name}”"
            )
            delete = partial(self._delete, save.path)
            warning = f"{which} will be gone for good."
            ask(self.app, "Delete this save?", warning, "Delete", delete, unwise=True)

    def _delete(self, path: Path) -> None:
        try:
            saved_games.delete_save(path)
        except BadFile as bad:
            tell(self.app, "The save could not be deleted", str(bad))
            return
        index = list(self._saves).index(path)
        del self._saves[path]
        paths = list(self._saves)
        self.focus_key = self._chosen = paths[min(index, len(paths) - 1)] if paths else None
        self.refresh()
