"""A drill in the window: the goal under the board, and the score at the end."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from game.client.contract.narration import Line, literal
from game.client.draw import theme
from game.client.screens.play.companion import Companion
from game.client.screens.table.match import TAKEN_OVER
from game.client.screens.teaching.drills import records
from game.client.screens.teaching.drills.judging import Judge, Outcome
from game.client.screens.teaching.drills.menu import DrillsMenu
from game.client.shell.dialog import Dialog, ask, tell
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.dice import fresh_seed
from game.core.errors import BadFile
from game.core.events import CALLED_OFF

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene

_WHEN_JUDGED = "The goal is judged at the end of each turn."


class Sergeant(Companion):
    def __init__(self, scene: PlayScene, judge: Judge, name: str) -> None:
        super().__init__(scene)
        self.judge, self.name = judge, name
        self.best: int | None = None
        """Before this try."""
        self.problem: str | None = None
        self.counts = not scene.game.notes.get(TAKEN_OVER)
        """From a replay, a player could throw again until the dice suit him."""
        briefing = Line(literal(judge.terms.briefing), side=judge.terms.side)
        scene.log.preface([Line("Briefing", heading=True), briefing])
        with suppress(BadFile):
            self.best = records.best_scores().get(name)

    def referee(self) -> None:
        self.judge.referee()
        if (outcome := self.judge.outcome()) and outcome.won and self.counts:
            try:
                self.best = records.record(self.name, outcome.score)
            except BadFile as bad:
                self.problem = f"The score could not be kept. {bad}"

    def strip(self) -> Widget:
        terms, measure, state = self.judge.terms, self.judge.measure, self.scene.playback.state
        row = Row(
            Label(terms.task, theme.BOLD).sized(height=38, grow=1),
            _figure(measure.title, f"{measure.count(state)}/{terms.goal.mark}"),
            _figure("Turn", f"{state.turn}/{terms.turns}"),
            Button("Briefing", self._brief, style=theme.SMALL_BOLD),
            Button("Try again", self._ask_to_try_again, style=theme.SMALL_BOLD),
            gap=12,
        )
        return Panel(row, "parchment", (12, 0)).sized(height=40)

    def ending(self) -> Scene | None:
        outcome = self.judge.outcome()
        return DrillResult(self, outcome) if outcome else None

    def try_again(self) -> None:
        """From the stored position, with fresh dice."""
        self.scene.app.play(self.scene.game.taken_over(0, fresh_seed()))

    def _brief(self) -> None:
        terms = self.judge.terms
        tell(self.scene.app, "Briefing", f"{terms.briefing}\n\n{terms.task} {_WHEN_JUDGED}")

    def _ask_to_try_again(self) -> None:
        question = "The drill begins again, with fresh dice."
        if self.scene.game.result:
            self.try_again()
        else:
            ask(self.scene.app, "Give up this try?", question, "Try again", self._give_up)

    def _give_up(self) -> None:
        """Ends this try's game, so that Continue does not offer it."""
        self.judge.give_up()
        self.scene.director.autosave.save(self.scene.game)
        self.try_again()


def _figure(name: str, value: str) -> Widget:
    return Row(Label(name, theme.SMALL, "quiet"), Label(value, theme.BOLD), gap=5)


class DrillResult(Dialog):
    width = 540

    def __init__(self, sergeant: Sergeant, outcome: Outcome) -> None:
        super().__init__(sergeant.scene.app, "Drill won" if outcome.won else "Drill lost")
        self._sergeant, self.outcome = sergeant, outcome
        self.focus_key = "See the board"  # An Enter meant for the last step must not begin a game.

    def contents(self) -> list[Widget | None]:
        sergeant, outcome = self._sergeant, self.outcome
        terms, problem = sergeant.judge.terms, sergeant.problem
        points = [
            _line(f"{what}: {count} \u00d7 {each}" if count > 1 else what, count * each, theme.BODY)
            for what, count, each in outcome.points
        ]
        total = [Rule(), _line("Score", outcome.score, theme.HEADING)] if outcome.won else []
        return [
            Icon(f"props/{'banner' if outcome.won else 'fallen'}_{terms.side}", 72),
            Label(terms.task, theme.ITALIC, align="centre"),
            Label(self._how_it_ended(), align="centre"),
            Panel(Column(*points, *total, gap=3), None, (70, 0)) if points else None,
            Label(self._against_best(), theme.BOLD, "good" if self._is_best else "quiet", "centre"),
            Label(problem, theme.SMALL, "bad") if problem else None,
            Rule(),
            Flow(
                Button("Try again", sergeant.try_again, primary=not outcome.won),
                Button("Drills", self._drills, primary=outcome.won),
                Button("See the board", self.back),
                Button("Main menu", self.app.home),
                gap=8,
                fill=True,
            ),
        ]

    @property
    def _is_best(self) -> bool:
        sergeant = self._sergeant
        return sergeant.counts and self.outcome.won and self.outcome.score > (sergeant.best or -1)

    def _how_it_ended(self) -> str:
        scene, judge = self._sergeant.scene, self._sergeant.judge
        game = scene.game
        if game.result and game.result.reason != CALLED_OFF:
            return scene.mode.verdict(game.state, game.result)
        if not judge.terms.goal.reach:
            how = "You held out through" if self.outcome.won else "It was lost in"
            return f"{how} turn {game.turn}."
        return f"Done in turn {game.turn}." if self.outcome.won else "The goal was not reached."

    def _against_best(self) -> str:
        best = self._sergeant.best
        if not self._sergeant.counts:
            return "Taken over from a replay: to set a best score, begin from Drills."
        if best is None:
            return "Your first win at this drill." if self.outcome.won else "Only a win scores."
        return f"A new best! The old one was {best}." if self._is_best else f"Your best is {best}."

    def _drills(self) -> None:
        self.app.home()
        self.app.push(DrillsMenu(self.app, self._sergeant.name))


def _line(what: str, points: int, style: theme.Style) -> Widget:
    return Row(Label(what, style).sized(grow=1), Label(str(points), style))
