"""Drives the real App through posted pygame events, as a player's hands would."""

from itertools import combinations

import pygame
from pygame import Event

from game.client.contract.shapes import centre, tile_at
from game.client.launch import SCREENS
from game.client.screens.play.scene import PlayScene
from game.client.shell.app import App
from game.client.widgets.buttons import Pressable
from tests.client import sharing  # noqa: F401


class Driver:
    """Use it as a context manager. Each input settles all animation, unless `settles` is off.

    Nothing is drawn until a test asks for texts or a screenshot, or `draws` is on.
    """

    def __init__(self, game=None, size=(1280, 720), settings=None):
        self.app = App(SCREENS, size, settings)
        self.settles, self.draws, self.inputs = True, False, 0
        self.throws = True
        """Whether a die that waits for a person is thrown as soon as it shows."""
        self.sounds = []
        self.app.sound = self.sounds.append
        pygame.event.clear()
        self.app.begin(game)
        self.settle()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def play(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, PlayScene))

    @property
    def game(self):
        return self.play.game

    @property
    def message(self):
        """The refusal or notice that is showing."""
        return self.play.notices.message

    def wait(self, seconds):
        """Let the game's time pass, in frames."""
        for _ in range(round(seconds * 30)):
            self._frame(1 / 30)

    def settle(self):
        """Until nothing moves and no computer player is to act."""
        for _ in range(100_000):
            self._frame(60)
            if not self.app.scenes:
                return
            playing = isinstance(self.scene, PlayScene)
            thought = playing and (self.scene.turns.thought or self.scene.suggestion.thought)
            if thought:
                thought.exception(timeout=60)
            elif playing and self.throws and self.scene.director.awaits_throw:
                self.scene.skip()
            elif not self.app.busy:
                return
        raise AssertionError("The scene never came to rest.")

    def post(self, kind, **fields):
        pygame.event.post(Event(kind, **fields))
        self._frame(0)

    def press(self, key, mod=0):
        """A key by its pygame name, such as "return", "tab" or "u"."""
        code = pygame.key.key_code(key)
        self.post(pygame.KEYDOWN, key=code, mod=mod)
        self.post(pygame.KEYUP, key=code, mod=0)
        self._count()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def move(self, position):
        self.post(pygame.MOUSEMOTION, pos=position)

    def drag(self, start, end, button=pygame.BUTTON_LEFT, shift=False):
        if shift:
            self.post(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT)
        self.move(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=button)
        if end != start:
            self.move(end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=button)
        if shift:
            self.post(pygame.KEYUP, key=pygame.K_LSHIFT, mod=0)
        self._count()

    def wheel(self, steps, position):
        self.move(position)
        self.post(pygame.MOUSEWHEEL, x=0, y=steps, precise_x=0.0, precise_y=float(steps))
        self._count()

    def buttons(self):
        return [widget for widget in self.scene.root.walk() if isinstance(widget, Pressable)]

    def button(self, label, number=0):
        found = [button for button in self.buttons() if button.label == label]
        assert found, f"No button '{label}' among {[button.label for button in self.buttons()]}"
        return found[number]

    def click(self, label, number=0):
        button = self.button(label, number)
        self.scene.root.reveal(button)
        self.drag(button.rect.center, button.rect.center)

    def press_button(self, label, number=0):
        """Reach a button and press it, by the keyboard alone."""
        if isinstance(self.scene, PlayScene) and self.scene.focused is self.play.board:
            self.press("f6")
        for _ in range(len(self.scene.focusables)):
            if self.scene.focused is self.button(label, number):
                return self.press("return")
            self.press("tab")
        raise AssertionError(f"Tab never reaches '{label}'.")

    def position_of(self, tile):
        return self.position_at(centre(tile))

    def position_at(self, point):
        """A player would pan to what is out of view."""
        board = self.play.board
        if not board.camera.sees(point):
            board.bring_into_view(tile_at(point))
        return board.camera.to_window(point)

    def hover(self, tile):
        self.move(self.position_of(tile))

    def click_tile(self, tile, right=False, shift=False):
        at = self.position_of(tile)
        self.drag(at, at, pygame.BUTTON_RIGHT if right else pygame.BUTTON_LEFT, shift)

    def box(self, corner, opposite, shift=False):
        if not all(self.play.board.camera.sees(centre(it)) for it in (corner, opposite)):
            self.play.board.take_camera().fit()
        self.drag(self.position_of(corner), self.position_of(opposite), shift=shift)

    def tab_to(self, tile):
        """Bring the keyboard cursor to one of the mode's targets."""
        for _ in range(len(self.play.targets()) + 1):
            if self.play.board.has_cursor and self.play.board.hover == tile:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {tile}.")

    def resize(self, size):
        self.app.window.size = size
        self.settle()

    def drawn(self):
        """Every text of the top scene, with its rectangle."""
        self.scene.stale = True
        self.app.draw()
        return list(self.app.canvas.texts)

    def shows(self, words):
        return any(words in drawn.text for drawn in self.drawn())

    def text_faults(self):
        """Text that is cut off or that overlaps other text. A scrolling list may cut rows off."""
        window, faults, fixed = self.app.canvas.surface.get_rect(), [], []
        for text, rect, clip, floating in self.drawn():
            if rect.left < clip.left or rect.right > clip.right:
                faults.append(f"'{text}' is cut off at the side")
            elif clip == window and not window.contains(rect):
                faults.append(f"'{text}' runs off the window")
            if not floating and rect.colliderect(clip):
                fixed.append((text, rect.clip(clip)))
        pairs = combinations(fixed, 2)
        return faults + [f"'{a}' overlaps '{b}'" for (a, r), (b, s) in pairs if r.colliderect(s)]

    def screenshot(self, path=None):
        self.drawn()
        if path:
            pygame.image.save(self.app.canvas.surface, path)
        return self.app.canvas.surface.copy()

    def _count(self):
        self.inputs += 1
        if self.settles:
            self.settle()

    def _frame(self, seconds):
        if self.app.scenes:
            self.scene.lay_out()
        self.app.step(pygame.event.get(), seconds)
        if self.app.scenes:
            self.scene.lay_out()
        if self.draws:
            self.app.draw()
