"""Follows a coach's instructions through input events, and counts what that takes."""

from game.client.modes.base.lesson import ClickOn, HoverOver, Press
from game.client.screens.play.scene import PlayScene
from game.client.screens.teaching import pointing

WORDS_A_MINUTE, SECONDS_AN_INPUT, SECONDS_A_STEP = 200, 2, 1.5


class Pupil:
    """`Pupil(window(begin_lesson(LESSON))).follow()` plays a guided game to its end."""

    def __init__(self, driver):
        self.driver, self.coach = driver, driver.play.companion
        self.heard = {}
        """What each tip said when it was first given, by its key."""
        self.words = 0
        """Those of every tip and every piece of advice, read once each."""
        self._read = set()

    def follow(self, most=400, until=lambda: False):
        while not self.driver.game.result and self.driver.inputs < most and not until():
            self.obey()
        return self

    def minutes(self):
        """An estimate for a person, who also watches every step that has something to show."""
        steps = sum(bool(step.events) for step in self.driver.game.history)
        inputs = self.driver.inputs * SECONDS_AN_INPUT
        return self.words / WORDS_A_MINUTE + (inputs + steps * SECONDS_A_STEP) / 60

    def obey(self):
        """With no instruction, he presses the main button."""
        driver, coach = self.driver, self.coach
        if not isinstance(driver.scene, PlayScene):  # The rule book, or a question.
            return driver.press("escape" if driver.scene.covers_all else "return")
        tip, pointer = coach.tip, coach.pointer
        advice = driver.play.suggestion.advice
        for text in {coach.says, advice.reason if advice else ""} - self._read:
            self._read.add(text)
            self.words += len(text.split())
        if tip and not advice:
            self.heard.setdefault(tip.key, coach.says)
        if isinstance(pointer, Press):
            button = pointing.widget_of(driver.play, pointer)
            assert button, f"'{coach.says}' points at no button"
            return driver.click(button.label)
        if isinstance(pointer, ClickOn):
            return driver.click_tile(pointer.tile, pointer.right)
        if isinstance(pointer, HoverOver):
            driver.hover(pointer.tile)
            assert driver.play.notices.tooltip, f"'{coach.says}' points at nothing to read"
        if tip is coach.tip and tip and not tip.repeats:
            return driver.press("f4")
        return driver.press("return") if tip is coach.tip else None
