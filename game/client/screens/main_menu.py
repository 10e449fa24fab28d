"""The first screen. Whatever is slow to import waits until a button is pressed."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Event

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.screens.common.backdrop import Backdrop
from game.client.screens.common.settings import SettingsScene
from game.client.screens.menus.load import LoadScene, continue_latest, open_save
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Pressable, draw_button_plate
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Centred, Column, Panel, Row, Rule, menu_column, spacer
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.library import record, saved_games
from game.library.saved_games import ListedSave

SEASON = "season"


class MainMenu(Scene):
    def build(self) -> Widget:
        saves, played = list(saved_games.unfinished_autosaves()), record.load_record()
        others = [
            ("New game", self._new_game),
            ("Drills", self._drills),
            ("Your record", self._record),
            ("Rules", self._rules),
            ("Load", lambda: self.app.push(LoadScene(self.app))),
            ("Map workshop", self._workshop),
            ("Settings", lambda: self.app.push(SettingsScene(self.app))),
            ("Learn to play", self._learn),
            ("Quit", self.app.quit),
        ]
        buttons = [Button(label, press).sized(grow=1) for label, press in others]
        column = menu_column(
            Label("Escalade", theme.LOGO._replace(size=54), theme.GOLD, "centre"),
            Label("A board game of medieval sieges", theme.ITALIC, align="centre"),
            Panel(Rule(), None, (0, 2)),
            *self._doors(saves, played),
            Panel(Rule(), None, (0, 2)),
            *(Row(*buttons[first : first + 2]) for first in range(0, len(buttons), 2)),
            gap=8,
        )
        menu = Centred(Panel(column, pad=(26, 18), framed=True).sized(410), margin=10)
        return Backdrop(Row(menu.sized(490), spacer(), stretch=True))

    def _doors(self, saves: list[ListedSave], played: record.Record) -> Iterator[Widget]:
        """Always three, so that no button moves. The gilt one is what Enter presses."""
        if saves:
            about = f"{saves[0].title or saves[0].name}, {saves[0].reached.lower()}"
            about = "The last game has a fault" if saves[0].problem else about
            yield _Door(
                "Continue", about, "props/banner_attacker", lambda: continue_latest(self.app), True
            )
        elif not played.entries:
            about = "A coach takes you through a first game"
            yield _Door("Learn to play", about, "props/ladder", self._learn, True)
        else:
            yield _Door("Continue", "No game is unfinished", "props/banner_attacker", None)
        quick = played.solo(record.NEW_CASTLE)
        side = ENEMY[quick[-1].side or DEFENDER] if quick else ATTACKER
        level = record.level_for(played.solo(side=side))
        about = f"{'Storm' if side == ATTACKER else 'Hold'} a new castle against the {level}"
        press = partial(self._quick_game, side, level)
        first = bool(played.entries and not saves)
        yield _Door("Quick game", about, "props/place_motte@defender", press, first)
        season = next((it for it in saves[1:] if it.ruleset == SEASON), None)
        about = (
            f"Go on from {season.reached.lower()}" if season else "A summer of raids on a new coast"
        )
        level = record.level_for(played.solo(side=ATTACKER))
        yield _Door(
            "The season", about, "props/longship@attacker", partial(self._season, season, level)
        )

    def lay_out(self) -> None:
        theme.wear()
        super().lay_out()

    def back(self) -> None:
        """Escape pressed once too often must not close the window."""

    def on_key(self, event: Event) -> bool:
        if rules := self.app.keys.meant(event.key) == pygame.K_F1:
            self._rules()
        return rules

    def _quick_game(self, side: Side, opponent: str) -> None:
        from game.client.screens.menus.quick_game import play_quick_game

        play_quick_game(self.app, side, opponent)

    def _season(self, unfinished: ListedSave | None, opponent: str) -> None:
        from game.client.screens.menus.new_game import NewGame
        from game.library.scenarios import find_scenario

        if unfinished:
            open_save(self.app, unfinished.path)
            return
        with telling_of_bad_files(self.app, "The scenarios cannot be read"):
            seats: dict[Side, str] = {ATTACKER: "human", DEFENDER: opponent}
            self.app.push(NewGame(self.app, find_scenario(SEASON), seats))

    def _learn(self) -> None:
        from game.client.screens.teaching.lessons_menu import LessonsMenu

        self.app.push(LessonsMenu(self.app))

    def _drills(self) -> None:
        from game.client.screens.teaching.drills.menu import open_drills

        open_drills(self.app)

    def _record(self) -> None:
        from game.client.screens.teaching.record_scene import RecordScene

        with telling_of_bad_files(self.app, "The scenarios cannot be read"):
            self.app.push(RecordScene(self.app))

    def _rules(self) -> None:
        from game.client.screens.rule_book.scene import open_every_book

        open_every_book(self.app)

    def _workshop(self) -> None:
        from game.client.screens.workshop.map_list import Workshop

        self.app.push(Workshop(self.app))

    def _new_game(self) -> None:
        from game.client.screens.menus.new_game import NewGame

        with telling_of_bad_files(self.app, "The scenarios cannot be read"):
            self.app.push(NewGame(self.app))


class _Door(Pressable):
    """A large button, with a picture and a line on where it leads."""

    def __init__(
        self,
        label: str,
        about: str,
        picture: str,
        press: Callable[[], object] | None,
        gilt: bool = False,
    ) -> None:
        ink = theme.INK if gilt else theme.CREAM if press else theme.BRASS
        words = Column(
            Label(label, theme.HEADING._replace(size=22), ink),
            Label(about[:70], theme.SMALL, ink).sized(height=20),
            gap=0,
        )
        super().__init__(
            label,
            press or (lambda: None),
            Panel(Row(Icon(picture, 48), words.sized(grow=1), gap=12), None, (12, 5)),
        )
        self._gilt = gilt
        self.enabled = self.focusable = press is not None

    def draw(self, canvas: Canvas) -> None:
        draw_button_plate(canvas, self, self._gilt)
        super().draw(canvas)
