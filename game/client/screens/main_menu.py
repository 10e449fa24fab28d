"""The first screen. Whatever is slow to import waits until a button is pressed."""

import pygame
from pygame import Event

from game.client.draw import theme
from game.client.screens.common.backdrop import Backdrop
from game.client.screens.common.settings import SettingsScene
from game.client.screens.menus.load import LoadScene, continue_latest
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Centred, Panel, Row, Rule, menu_column, spacer
from game.library import saved_games


class MainMenu(Scene):
    def build(self) -> Widget:
        entries = [
            *(
                [("Continue", lambda: continue_latest(self.app))]
                if any(saved_games.unfinished_autosaves())
                else []
            ),
            ("New game", self._new_game),
            ("Learn to play", self._learn),
            ("Drills", self._drills),
            ("Rules", self._rules),
            ("Load", lambda: self.app.push(LoadScene(self.app))),
            ("Map workshop", self._workshop),
            ("Settings", lambda: self.app.push(SettingsScene(self.app))),
            ("Quit", self.app.quit),
        ]
        buttons = (
            Button(label, press, primary=not index, style=theme.HEADING).sized(height=46)
            for index, (label, press) in enumerate(entries)
        )
        column = menu_column(
            Label("Escalade", theme.LOGO._replace(size=54), theme.GOLD, "centre"),
            Label("A board game of medieval sieges", theme.ITALIC, align="centre"),
            Panel(Rule(), None, (0, 6)),
            *buttons,
            gap=10,
        )
        menu = Centred(Panel(column, pad=(30, 26), framed=True).sized(390), margin=10)
        return Backdrop(Row(menu.sized(490), spacer(), stretch=True))

    def back(self) -> None:
        """Escape pressed once too often must not close the window."""

    def on_key(self, event: Event) -> bool:
        if rules := self.app.keys.meant(event.key) == pygame.K_F1:
            self._rules()
        return rules

    def _learn(self) -> None:
        from game.client.screens.teaching.lessons_menu import LessonsMenu

        self.app.push(LessonsMenu(self.app))

    def _drills(self) -> None:
        from game.client.screens.teaching.drills.menu import DrillsMenu

        with telling_of_bad_files(self.app, "The drills cannot be read"):
            self.app.push(DrillsMenu(self.app))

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
