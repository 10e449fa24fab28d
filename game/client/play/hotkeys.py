"""The keys of the play scene that no focused widget has taken."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game.client.widgets.base import ENTER_KEYS

if TYPE_CHECKING:
    from game.client.play.scene import PlayScene

_FEWER = (pygame.K_MINUS, pygame.K_KP_MINUS)
_MORE = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)


def bound_to(scene: PlayScene, event: Event) -> Callable[[], object] | None:
    """The shell's own keys come before a mode's."""
    keys: dict[int, Callable[[], object]] = {}
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        keys[pygame.K_z] = scene.orders.undo
    elif scene.controls:
        commands = (it for it in scene.controls.commands() if it.hotkey)
        keys = {ord(str(it.hotkey).lower()): partial(scene.orders.obey, it) for it in commands}
    keys |= dict.fromkeys(ENTER_KEYS, scene.orders.go_on)
    keys |= dict.fromkeys(_FEWER, partial(scene.narrowing.nudge, -1))
    keys |= dict.fromkeys(_MORE, partial(scene.narrowing.nudge, 1))
    keys |= {
        pygame.K_SPACE: scene.skip,
        pygame.K_u: scene.orders.undo,
        pygame.K_o: scene.shout,
        pygame.K_m: partial(_flip_mute, scene),
        pygame.K_F1: scene.open_rules,
        pygame.K_F2: scene.orders.suggest,
        pygame.K_F3: scene.orders.watch_again,
        pygame.K_F4: scene.companion.go_on,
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
