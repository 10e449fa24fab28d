"""The keys of the play scene that no focused widget has taken."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game.client.modes.base.mode import Peek
from game.client.widgets.keys import CTRL, REDO

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene


def bound_to(scene: PlayScene, event: Event) -> Callable[[], object] | None:
    """The shell's own keys come before a mode's."""
    keys: dict[int, Callable[[], object]] = {}
    if scene.controls:
        commands = (it for it in (scene.controls.done(), *scene.controls.commands()) if it.hotkey)
        keys = {ord(str(it.hotkey).lower()): partial(scene.orders.obey, it) for it in commands}
    keys |= {
        pygame.K_RETURN: scene.orders.go_on,
        pygame.K_MINUS: partial(scene.narrowing.nudge, -1),
        pygame.K_PLUS: partial(scene.narrowing.nudge, 1),
        CTRL | pygame.K_a: scene.orders.pick_all,
        REDO: scene.orders.redo,
        pygame.K_y: scene.orders.redo,
        CTRL | pygame.K_z: scene.orders.undo,
        pygame.K_SPACE: scene.skip,
        pygame.K_u: scene.orders.undo,
        pygame.K_q: partial(scene.respond, Peek()),
        pygame.K_o: scene.shout,
        pygame.K_m: partial(_flip_mute, scene),
        pygame.K_F1: scene.open_rules,
        pygame.K_F2: scene.orders.suggest,
        pygame.K_F3: scene.orders.watch_again,
        pygame.K_F4: scene.companion.go_on,
        pygame.K_F5: scene.fold_log,
        pygame.K_F6: partial(_flip_focus, scene),
    }
    return keys.get(event.key)


def _flip_mute(scene: PlayScene) -> None:
    app = scene.app
    app.settings = replace(app.settings, mute=not app.settings.mute)
    scene.notices.message = "Sound is off." if app.settings.mute else "Sound is on."


def _flip_focus(scene: PlayScene) -> None:
    widgets, board = scene.focusables, scene.board
    after_board = widgets[(widgets.index(scene.focused or board) + 1) % len(widgets)]
    scene.focus(after_board if scene.focused is board else board)
