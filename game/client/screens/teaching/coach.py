"""The coach of a guided game. What the learner has learnt is kept in the game's notes."""

from dataclasses import replace
from typing import Any

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.lesson import ClickOn, Gesture, Lesson, Pointer, Press, Situation, Tip
from game.client.screens.play.companion import Companion
from game.client.screens.play.scene import PlayScene
from game.client.screens.teaching import pointing
from game.client.screens.teaching.course import LEARNT, is_done, tick
from game.client.screens.teaching.lesson_done import LessonDone
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Panel, Row
from game.core.errors import BadFile
from game.core.history import events_of
from game.core.machine import Resign
from game.library.saved_games import TAKEN_OVER

DISMISSED = "coach_dismissed"

_BUTTON_OF: dict[Gesture, str] = {
    "undo": "Undo",
    "redo": "Redo",
    "rules": "Rules",
    "suggest": "Suggest",
    "watch": "Watch",
}
_WATCHING = "Watch the board. [Space] hurries things along."
_THROWING = "This die is yours. The card says what each face would mean."
_ON_YOUR_OWN = "Play on as you think best. If in doubt, press Suggest, or Rules for this step."
_DONE = "That is all that I have to teach here. Play on if you like: Suggest will help."
_ADVISED = (
    "The veteran's order is drawn on the board, and his reason is below. Take it or leave it."
)
_PARTING = "That is a whole game. Learn to play, in the main menu, has the others."


class Coach(Companion):
    def __init__(self, scene: PlayScene, lesson: Lesson[Any]) -> None:
        self.scene, self._lesson, self._notes = scene, lesson, scene.game.notes
        self.tip: Tip[Any] | None = None
        self.says = _WATCHING
        self.pointer: Pointer | None = None
        self._aside = True
        """He is saying something other than the tip."""
        self._deeds: frozenset[Gesture] = frozenset()
        self._problem: str | None = None
        self.referee()

    @property
    def _played_out(self) -> bool:
        """By the learner himself, won or lost."""
        game, turns = self.scene.game, self._lesson.turns
        if not game.result and (turns is None or game.turn <= turns):
            return False
        resigned = any(isinstance(step.action, Resign) for step in game.history)
        by_another = self.scene.match.stand_ins or game.notes.get(TAKEN_OVER)
        return not resigned and not by_another

    def referee(self) -> None:
        if self._played_out and not is_done(self._lesson):
            try:
                tick(self._lesson)
            except BadFile as bad:
                self._problem = f"The tick could not be kept. {bad}"

    def ending(self) -> Scene | None:
        return LessonDone(self.scene, self._lesson, self._problem) if self._played_out else None

    @property
    def dismissed(self) -> bool:
        return bool(self._notes.get(DISMISSED))

    @property
    def waits_for_next(self) -> bool:
        """Whether the tip asks for nothing but to be read."""
        if self._aside or self.tip is None or self.tip.repeats or self.tip.until:
            return False
        return not isinstance(self.pointer, Press | ClickOn)

    def noticed(self, deed: Gesture) -> None:
        self._deeds |= {deed}
        if deed != "order":
            self.pressed(_BUTTON_OF[deed])
        elif self.tip and not self.tip.until:  # Whoever plays on has read it, or does not care to.
            self._learn()

    def pressed(self, label: str) -> None:
        if self.tip and not self.tip.until and self.pointer == Press(label):
            self._learn()

    def go_on(self) -> None:
        if not self._aside:
            self._learn()

    def review(self) -> None:
        scene, before = self.scene, (self.says, self.pointer)
        self._aside, self.pointer = True, None
        if self.dismissed:
            self.tip = None
        elif scene.director.awaits_throw:
            self.says = _THROWING
        elif scene.controls is None or scene.playback.behind:
            self.says = _PARTING if scene.game.result and not scene.playback.behind else _WATCHING
        elif scene.suggestion.advice:
            self.says, self.pointer = _ADVISED, Press()
        else:
            seen = [it for it in events_of(scene.game.history) if it.visible_to(self._lesson.side)]
            controls = scene.controls
            now = Situation(controls.view, controls, scene.board.hover, seen, self._deeds)
            self._teach(replace(now, can_redo=not scene.match.redo_refusal()))
        if (self.says, self.pointer) != before:
            scene.refresh()
            if tile := pointing.tile_of(self.pointer):
                scene.board.bring_into_view(tile)

    def strip(self) -> Widget | None:
        if self.dismissed:
            return None
        reading, small = self.waits_for_next, theme.SMALL_BOLD
        go_on = Button(
            "Next" if reading else "Skip tip", self.go_on, primary=reading, hotkey="F4", style=small
        )
        skippable = self.tip and not self.tip.repeats and not self._aside
        hint = "Play on alone. The Coach button at the top calls him back."
        dismiss = Button("Dismiss", self._come_or_go, hint=hint, style=small)
        first = go_on.keyed("next tip") if skippable else None
        if self.says == _DONE:
            first = Button("What next?", self._offer_the_next, primary=True, style=small)
        buttons = Column(first, None if self.scene.game.result else dismiss, gap=4)
        words = Label(self.scene.said(self.says), theme.BODY._replace(size=18)).sized(
            height=68, grow=1
        )
        row = Row(Icon("figures/bard", 56), words, buttons.sized(124), gap=12)
        return Panel(row, "parchment", (12, 0)).sized(height=78)

    def top_button(self) -> Widget | None:
        return Button("Coach", self._come_or_go) if self.dismissed else None

    def draw_floating(self, canvas: Canvas) -> None:
        pointing.draw_pointer(canvas, self.scene, self.pointer)

    def _teach(self, now: Situation[Any]) -> None:
        if self.tip and self.tip.until and self.tip.until(now):
            self._learn()
        fresh = replace(now, deeds=frozenset())
        for tip in self._lesson.tips:
            if self._is_due(tip, now):
                if tip is self.tip:
                    break
                self.tip, self._deeds = tip, fresh.deeds
                if tip.repeats or not (tip.until and tip.until(fresh)):
                    break
                self._learn()
        else:
            self.tip = None
        if self.tip is None:
            self.says = _DONE if self._played_out else _ON_YOUR_OWN
            return
        says, points, self._aside = self.tip.says, self.tip.points, False
        self.says = now.state.rules.sides.say(says(now) if callable(says) else says)
        self.pointer = points(now) if callable(points) else points

    def _is_due(self, tip: Tip[Any], now: Situation[Any]) -> bool:
        learnt = self._notes[LEARNT]
        if tip.key in learnt or (tip.after and tip.after not in learnt):
            return False
        in_phase = not tip.phases or now.view.phase in tip.phases
        return in_phase and (tip.when is None or bool(tip.when(now)))

    def _learn(self) -> None:
        if self.tip and not self.tip.repeats:
            # A new list, since the copy that is being saved shares the old one.
            self._note(LEARNT, [*self._notes[LEARNT], self.tip.key])
            self.tip = None

    def _offer_the_next(self) -> None:
        self.scene.app.push(LessonDone(self.scene, self._lesson, self._problem))

    def _come_or_go(self) -> None:
        self._note(DISMISSED, not self.dismissed)

    def _note(self, key: str, value: object) -> None:
        self._notes[key] = value
        self.scene.turns.autosave.save(self.scene.game)
        self.scene.refresh()
