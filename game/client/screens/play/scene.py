"""The play scene: holds the parts of a game's screen, and keeps them drawn."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from typing import Any

import pygame
from pygame import Event

from game.board.model import Tile
from game.client.contract.narration import Shake
from game.client.contract.shapes import Overlay
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes import mode_for
from game.client.modes.base.mode import Box, Click, Controls, Response
from game.client.screens.ending.scene import ResultScene
from game.client.screens.play import recording
from game.client.screens.play.companion import Companion
from game.client.screens.play.curtain import Curtain
from game.client.screens.play.game_menu import GameMenu
from game.client.screens.play.hotkeys import bound_to
from game.client.screens.play.layout import lay_out
from game.client.screens.play.narrowing import Narrowing
from game.client.screens.play.orders import Orders
from game.client.screens.play.recap import last_go
from game.client.screens.play.suggestion import Suggestion
from game.client.screens.play.turn_taking import TurnTaking
from game.client.screens.rule_book.scene import open_at_step
from game.client.screens.table.match import Match
from game.client.screens.table.playback import Playback
from game.client.screens.table.scene import TableScene
from game.client.settings import INSTANT
from game.client.shell.app import App
from game.client.shell.dialog import tell, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.keys import ARROWS
from game.client.widgets.scroll import Scroll
from game.core.game import Game
from game.core.sides import Side
from game.library import record
from game.library.games import NOTICES


class PlayScene(TableScene):
    def __init__(
        self, app: App, game: Game[Any], companion_for: Callable[["PlayScene"], Companion]
    ) -> None:
        self.match = Match(game, mode := mode_for(game.ruleset.name))
        viewer = game.side if self.match.human_to_act else next(iter(self.match.people), None)
        super().__init__(app, game, mode, game.view(viewer).state, self.match.humans)
        untold = mode.card_events if self.match.hot_seat else ()
        self.playback = Playback(
            mode, self.period, game.history, self.board, self.log, self.director, viewer, untold
        )
        self.panel_scroll = Scroll()
        self.focus_key = self.board.key
        self.narrowing = Narrowing(lambda: self.controls, self.refresh)
        self.suggestion = Suggestion(game, self.mode, app.wake)
        self.orders = Orders(self)
        self.companion = companion_for(self)
        self.match.referee = self.companion.referee
        self._to_record = not game.result and type(self.companion) is Companion
        self._record_news: list[str] = []
        self.turns = TurnTaking(self.match, self.playback, self, app.wake)

    @property
    def controls(self) -> Controls[Any] | None:
        return self.turns.controls

    @property
    def recap(self) -> range:
        """The other side's last steps, until the person who has taken over gives an order."""
        history, controls = self.game.history, self.controls
        if controls is None or controls.view.side != self.playback.viewer:
            return range(0)
        steps, battle_of = last_go(history, controls.view.side, self.mode), self.mode.battle_of
        here = (
            it for it in steps if battle_of(history[it - 1].state) == battle_of(self.game.state)
        )
        steps = range(next(here, steps.stop), steps.stop)
        return steps if steps.stop == len(history) else range(0)

    def build(self) -> Widget:
        self.hovered()
        self.log.shaded = self.recap
        return lay_out(self)

    @property
    def focused(self) -> Widget | None:
        """The board, unless the player has taken the focus elsewhere."""
        wanted = (self.focus_key, self.board.key, "main")
        return next(w for key in wanted for w in self.focusables if w.key == key)

    @property
    def busy(self) -> bool:
        return self.turns.busy or super().busy

    @property
    def question(self) -> Hashable:
        turns = self.turns
        return turns.asked, turns.decision_in_view, self.director.awaits_throw, turns.peeking

    @property
    def player(self) -> Hashable:
        side = len(self.match.humans) > 1 and self.turns.asked[0]
        return (side, self.turns.unannounced) if side else None

    def opened(self) -> None:
        self.turns.announce()
        if notices := self.game.notes.pop(NOTICES, None):
            tell(self.app, "The rules have changed", "\n\n".join(notices))

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        speed = self.app.settings.animation_speed
        self.turns.advance(INSTANT if speed >= INSTANT else seconds * speed)
        if self.suggestion.arrived():
            self.refresh()
        if failure := self.turns.autosave.news():
            tell(self.app, "The game could not be saved", failure)

    def unsaved(self) -> str | None:
        return self.turns.autosave.flush()

    def at_stake(self) -> tuple[Game[Any], Path | None]:
        return self.game, self.turns.autosave.kept()

    def close(self) -> None:
        super().close()
        self.turns.autosave.close()

    def draw_floating(self, canvas: Canvas) -> None:
        if self is self.app.scene:
            self.companion.draw_floating(canvas)
        super().draw_floating(canvas)

    # What the taking of turns reports.

    def changed(self) -> None:
        self.refresh()
        if self._to_record and self.game.result:
            self._to_record = False
            self._enter_in_the_record()

    def _enter_in_the_record(self) -> None:
        if entry := recording.entry_for(self.match):
            with telling_of_bad_files(self.app, "This game is not in your record"):
                news = list(recording.news_of(entry, record.load_record()))
                if notice := record.add(entry):
                    tell(self.app, "Your record", notice)
                self._record_news = news

    def side_is_up(self, side: Side, behind_curtain: bool) -> None:
        name = self.mode.side_name(self.playback.state, side)
        hot_seat = len(self.match.humans) > 1
        self.board.drop_cursor()
        if behind_curtain:
            self.app.push(Curtain(self.app, name, side))
        elif hot_seat:
            self.notices.proclaim(f"{name} to act", theme.SIDE_FILL[side])
        if hot_seat:
            self.app.sound("horn")

    def game_is_over(self) -> None:
        self.show_result()

    # What the board asks and reports.

    @property
    def takes_orders(self) -> bool:
        return self.controls is not None

    def targets(self) -> Sequence[Tile]:
        return self.controls.targets() if self.controls else ()

    def hovered(self) -> None:
        controls, tile = (None, None) if self.playback.behind else (self.controls, self.board.hover)
        if controls:
            controls.pointed = self.board.pointed()
        if controls and self.suggestion.advice:
            controls = None  # Their tooltips tell of the player's own plan, which is not showing.
            self.board.overlay(self.suggestion.preview)
        else:
            bare = Overlay(odds=not self.playback.result)
            self.board.overlay(controls.overlay(tile) if controls else bare)
        tooltip = controls.tooltip(tile) if controls and tile else None
        self.tell_of(tile, tooltip)
        self.companion.review()

    def grabs(self, click: Click) -> bool:
        if grabbed := bool(
            self.controls and not self.playback.behind and self.controls.grab(click)
        ):
            self.orders.leave_advice()
        return grabbed

    def picked(self, pick: Click | Box) -> None:
        self.orders.picked(pick)

    # What the player does.

    def respond(self, response: Response) -> None:
        self.orders.respond(response)

    def open_rules(self) -> None:
        self.companion.noticed("rules")
        open_at_step(self.app, self.game)

    def skip(self) -> None:
        self.turns.skip()
        self.board.stage.skip()
        self.board.effects.skip()

    def shout(self) -> None:
        self.app.sound("odin")
        self.board.effects.start([Shake(2.2)])
        self.notices.proclaim("ODIN!", theme.SIDE_FILL["attacker"])

    def open_menu(self) -> None:
        does = self.notices.say, self.respond, self.change_seat
        self.app.push(GameMenu(self.app, self.match, self.turns.autosave, *does))

    def change_seat(self, side: Side) -> None:
        """Have the computer stand in for a person, or give him his side back."""
        self.suggestion.drop()
        self.turns.change_seat(side)

    def show_result(self) -> None:
        self.board.skip()  # Nothing moves beneath the end screen, so men would hang in mid-fall.
        ending = self.companion.ending()
        self.app.push(ending or ResultScene(self.app, self.game, self.mode, self._record_news))

    def handle(self, event: Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and self.notices.message:
            self.notices.message, self.stale = None, True
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE and self._rests_on_main:
            self.skip()  # Space hurries, and one press too many must not end a step.
        else:
            super().handle(event)

    @property
    def _rests_on_main(self) -> bool:
        """With no board in view the focus falls to the main button, unasked."""
        self.lay_out()
        return self.focus_key != "main" and (self.focused or self.board).key == "main"

    def used(self, widget: Widget) -> None:
        self.stale |= widget is not self.board

    def clicked(self, widget: Widget) -> None:
        # After a click on a button, Enter must still mean Done.
        self.focus_key = widget.key if widget.takes_text else self.board.key

    def back(self) -> None:
        if self.focus_key != self.board.key:
            self.focus(self.board)
        elif self.suggestion.drop() or (self.controls and self.controls.cancel()):
            self.refresh()
        elif not self.board.drop_cursor():
            self.open_menu()

    def on_key(self, event: Event) -> bool:
        if act := bound_to(self, event):
            act()
        elif self.playback.behind and event.key not in (pygame.K_ESCAPE, pygame.K_TAB, *ARROWS):
            self.skip()
            return True
        return act is not None
