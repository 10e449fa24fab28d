"""The play scene: passes a person's input to the mode, and the mode's answers to the game."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event

from game.board.model import Tile
from game.client import theme
from game.client.board.input import BoardInput
from game.client.canvas import Canvas
from game.client.mode import Box, Click, Command, Controls, Refusal, Response
from game.client.modes import mode_for
from game.client.narration import Shake
from game.client.play.director import Director
from game.client.play.layout import TABLE, lay_out
from game.client.play.log import Log
from game.client.play.match import Match
from game.client.play.notices import Notices
from game.client.play.playback import Playback
from game.client.readouts import Picked
from game.client.scene import Scene
from game.client.scenes.curtain import Curtain
from game.client.scenes.dialog import ask, tell
from game.client.scenes.game_menu import GameMenu
from game.client.scenes.result import ResultScene
from game.client.shapes import Overlay
from game.client.widgets.base import ENTER_KEYS, Widget
from game.client.widgets.scroll import Scroll
from game.core.errors import IllegalAction
from game.core.game import Game
from game.core.sides import Side

if TYPE_CHECKING:
    from game.client.app import App

_FEWER = (pygame.K_MINUS, pygame.K_KP_MINUS)
_MORE = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)


class PlayScene(Scene):
    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self.game, self.mode = game, mode_for(game.ruleset.name)
        self.match = Match(game, self.mode)
        viewer = game.side if self.match.human_to_act else next(iter(self.match.humans), None)
        self.board = BoardInput(self.mode, game.view(viewer).state, app.sound, self)
        self.log = Log(self.board.point_to)
        self.playback = Playback(self.mode, game.history, self.board, self.log, viewer)
        self.notices = Notices()
        self.panel_scroll = Scroll(tallest=190)
        self.focus_key = self.board.key
        self.row_in_hand: Hashable = None
        self.director = Director(self.match, self.mode, self.playback, self, app.wake)

    @property
    def controls(self) -> Controls[Any] | None:
        return self.director.controls

    def build(self) -> Widget:
        self.hovered()
        return lay_out(self)

    @property
    def focused(self) -> Widget | None:
        """The board, unless the player has taken the focus elsewhere."""
        wanted = (self.focus_key, self.board.key, "main")
        return next(w for key in wanted for w in self.focusables if w.key == key)

    @property
    def busy(self) -> bool:
        return self.director.busy or self.board.busy or self.notices.busy

    def tick(self, seconds: float) -> None:
        speed = self.app.settings.animation_speed
        self.board.stale |= self.notices.busy
        self.notices.advance(seconds)
        self.board.tick(seconds, speed)
        self.director.advance(seconds * speed)
        if failure := self.director.autosave.news():
            tell(self.app, "The game could not be saved", failure)

    def unsaved(self) -> str | None:
        return self.director.autosave.flush()

    def at_stake(self) -> tuple[Game[Any], Path | None]:
        return self.game, self.director.autosave.kept()

    def close(self) -> None:
        self.director.autosave.close()

    def draw_changes(self, canvas: Canvas) -> bool:
        if not self.board.stale:
            return False
        hinted = any(isinstance(w, Widget) and w.hint for w in (canvas.hovered, canvas.focused))
        if hinted or self.board not in self.widgets:
            self.draw(canvas)
        else:
            self.board.draw(canvas)
            self.draw_floating(canvas)
        self.board.stale = False
        return True

    def draw_floating(self, canvas: Canvas) -> None:
        if self is self.app.scene:
            table = next(widget for widget in self.widgets if widget.key == TABLE)
            hover = self.board.hover
            shown = self.board in self.widgets
            tile = self.board.rect_of(hover) if hover and shown else None
            self.notices.draw(canvas, self.board.rect if shown else table.rect, tile)
        super().draw_floating(canvas)

    # What the director reports.

    def changed(self) -> None:
        self.refresh()

    def side_is_up(self, side: Side, behind_curtain: bool) -> None:
        name = self.mode.side_name(self.playback.state, side)
        self.board.drop_cursor()
        if behind_curtain:
            self.app.push(Curtain(self.app, name, side))
        else:
            self.notices.proclaim(f"{name} to act", theme.SIDE_FILL[side])
        if len(self.match.humans) > 1:
            self.app.sound("horn")

    def game_is_over(self) -> None:
        assert self.game.result
        lost = self.match.humans and self.game.result.winner not in self.match.humans
        self.app.sound("defeat" if lost else "victory")
        self.show_result()

    # What the board asks and reports.

    @property
    def takes_orders(self) -> bool:
        return self.controls is not None

    @property
    def pointer(self) -> tuple[int, int]:
        return self.app.pointer

    @property
    def shift(self) -> bool:
        return self.app.shift

    def targets(self) -> Sequence[Tile]:
        return self.controls.targets() if self.controls else ()

    def hovered(self) -> None:
        controls, tile = None if self.playback.behind else self.controls, self.board.hover
        self.board.overlay(controls.overlay(tile) if controls else Overlay())
        tooltip = controls.tooltip(tile) if controls and tile else None
        self.notices.tooltip = tooltip or (tile and self.mode.tooltip(self.playback.state, tile))

    def picked(self, pick: Click | Box) -> None:
        controls = self.controls
        if controls is None:
            self.skip()
            return
        if self.playback.behind:  # The click was aimed at a position that has passed.
            self.playback.catch_up()
            if isinstance(pick, Click):
                pick = replace(pick, piece=self.board.stage.piece_at(pick.point))
        response = controls.click(pick) if isinstance(pick, Click) else controls.box(pick)
        if response is None:
            self.app.sound("select")
        self.respond(response)

    # What the player does.

    def respond(self, response: Response) -> None:
        self.refresh()
        if isinstance(response, Refusal):
            self.refuse(response.why)
        elif response is not None:
            try:
                self.director.order(response if isinstance(response, tuple) else (response,))
            except IllegalAction as refusal:
                self.refuse(str(refusal))
            else:
                self.log.follow()

    def obey(self, command: Command) -> None:
        if command.refusal:
            self.refuse(command.refusal)
        elif command.confirm:
            sure = replace(command, confirm=None)
            ask(self.app, command.label, command.confirm, command.label, lambda: self.obey(sure))
        else:
            self.respond(command.does() if callable(command.does) else command.does)

    def refuse(self, why: str) -> None:
        self.notices.message, self.stale = why, True
        self.app.sound("refuse")

    def undo(self) -> None:
        try:
            self.director.undo()
        except IllegalAction as refusal:
            self.refuse(str(refusal))

    def skip(self) -> None:
        self.director.skip()
        self.board.skip()

    def shout(self) -> None:
        self.app.sound("odin")
        self.board.effects.start([Shake(2.2)])
        self.notices.proclaim("ODIN!", theme.SIDE_FILL["attacker"])

    def narrow(self, row: Picked, count: int) -> None:
        if self.controls:
            self.row_in_hand = row.key
            self.controls.narrow(row.key, min(row.of, max(0, count)))
            self.refresh()

    def keep_only(self, kept: Picked) -> None:
        rows = self.controls.selection() if self.controls else ()
        already = kept.count and not any(row.count for row in rows if row.key != kept.key)
        for row in sorted(rows, key=lambda row: row.key != kept.key):
            self.narrow(row, row.of if already or row.key == kept.key else 0)
        self.row_in_hand = None if already else kept.key

    def open_menu(self) -> None:
        self.app.push(GameMenu(self.app, self))

    def show_result(self) -> None:
        self.app.push(ResultScene(self.app, self.game, self.mode))

    def handle(self, event: Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.notices.message:
            self.notices.message, self.stale = None, True
        super().handle(event)

    def used(self, widget: Widget) -> None:
        self.stale |= widget is not self.board

    def clicked(self, widget: Widget) -> None:
        # After a click on a button, Enter must still mean Done.
        self.focus_key = widget.key if widget.takes_text else self.board.key

    def focus(self, widget: Widget) -> None:
        self.log.on_leave()
        if widget is not self.board:
            self.board.drop_cursor()
        super().focus(widget)

    def back(self) -> None:
        if self.focus_key != self.board.key:
            self.focus(self.board)
        elif self.controls and self.controls.cancel():
            self.refresh()
        elif not self.board.drop_cursor():
            self.open_menu()

    def on_key(self, event: Event) -> bool:
        key, control = event.key, event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        commands = self.controls.commands() if self.controls else ()
        hotkeys = {ord(it.hotkey.lower()): it for it in commands if it.hotkey}
        if key in ENTER_KEYS or key == pygame.K_SPACE:
            self._go_on(key)
        elif key == pygame.K_u or (control and key == pygame.K_z):
            self.undo()
        elif key == pygame.K_o:
            self.shout()
        elif key == pygame.K_m:
            self.app.settings = replace(self.app.settings, mute=not self.app.settings.mute)
            self.notices.message = "Sound is off." if self.app.settings.mute else "Sound is on."
        elif key == pygame.K_F6:
            widgets = self.focusables
            after_board = widgets[(widgets.index(self.focused or self.board) + 1) % len(widgets)]
            self.focus(after_board if self.focused is self.board else self.board)
        elif key in _FEWER or key in _MORE:
            self._nudge(-1 if key in _FEWER else 1)
        elif key in hotkeys and not control:
            self.obey(hotkeys[key])
        else:
            return False
        return True

    def _go_on(self, key: int) -> None:
        if self.controls and not (key == pygame.K_SPACE and self.playback.behind):
            self.obey(self.controls.done())
        elif self.game.result and not self.director.busy:
            self.show_result()
        else:
            self.skip()

    def _nudge(self, by: int) -> None:
        """One man fewer or more, of the row in hand or else from the bottom row up."""
        rows = self.controls.selection() if self.controls else ()
        able = [row for row in rows[::by] if 0 <= row.count + by <= row.of]
        in_hand = self.row_in_hand
        if any(row.key == in_hand for row in rows):
            able = [row for row in able if row.key == in_hand]
        if able:
            self.narrow(able[0], able[0].count + by)
            self.row_in_hand = in_hand
