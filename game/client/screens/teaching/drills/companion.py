"""A drill in the window: the goal under the board, and the score at the end."""

from contextlib import suppress

from game.client.contract.narration import Line, literal
from game.client.draw import theme
from game.client.screens.play.companion import Companion
from game.client.screens.play.scene import PlayScene
from game.client.screens.teaching.drills import records
from game.client.screens.teaching.drills.judging import DrillJudge, Outcome
from game.client.screens.teaching.drills.menu import open_drills
from game.client.shell.dialog import Dialog, ask, tell
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.dice import fresh_seed
from game.core.errors import BadFile
from game.core.events import CALLED_OFF
from game.library.saved_games import TAKEN_OVER

_WHEN_JUDGED = "The goal is judged at the end of each turn."


class DrillCompanion(Companion):
    def __init__(self, scene: PlayScene, judge: DrillJudge, name: str) -> None:
        self.scene, self.judge, self.name = scene, judge, name
        self.best: int | None = None
        """Before this try."""
        self.problem: str | None = None
        self.counts = not scene.game.notes.get(TAKEN_OVER)
        """From a replay, a player could throw again until the dice suit him."""
        scene.match.stand_in_refusal = "A drill is yours to play. Suggest will advise you."
        briefing = Line(literal(judge.task.briefing), side=judge.task.side)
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
        task, measure, state = self.judge.task, self.judge.measure, self.scene.playback.state
        row = Row(
            Label(task.in_words, theme.BOLD).sized(height=38, grow=1),
            _figure(measure.title, f"{measure.count(state)}/{task.goal.mark}"),
            _figure("Turn", f"{state.turn}/{task.turns}"),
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
        task = self.judge.task
        tell(self.scene.app, "Briefing", f"{task.briefing}\n\n{task.in_words} {_WHEN_JUDGED}")

    def _ask_to_try_again(self) -> None:
        question = "The drill begins again, with fresh dice."
        if self.scene.game.result:
            self.try_again()
        else:
            ask(self.scene.app, "Give up this try?", question, "Try again", self._give_up)

    def _give_up(self) -> None:
        """Ends this try's game, so that Continue does not offer it."""
        self.judge.give_up()
        self.scene.turns.autosave.save(self.scene.game)
        self.try_again()


def _figure(name: str, value: str) -> Widget:
    return Row(Label(name, theme.SMALL, "quiet"), Label(value, theme.BOLD), gap=5)


class DrillResult(Dialog):
    width = 540

    def __init__(self, drill: DrillCompanion, outcome: Outcome) -> None:
        super().__init__(drill.scene.app, "Drill won" if outcome.won else "Drill lost")
        self._drill, self.outcome = drill, outcome
        self.focus_key = "See the board"  # An Enter meant for the last step must not begin a game.

    def contents(self) -> list[Widget | None]:
        drill, outcome = self._drill, self.outcome
        task, problem = drill.judge.task, drill.problem
        points = [
            _line(f"{what}: {count} \u00d7 {each}" if count > 1 else what, count * each, theme.BODY)
            for what, count, each in outcome.points
        ]
        total = [Rule(), _line("Score", outcome.score, theme.HEADING)] if outcome.won else []
        return [
            Icon(f"props/{'banner' if outcome.won else 'fallen'}_{task.side}", 72),
            Label(task.in_words, theme.ITALIC, align="centre"),
            Label(self._how_it_ended(), align="centre"),
            Panel(Column(*points, *total, gap=3), None, (70, 0)) if points else None,
            Label(self._against_best(), theme.BOLD, "good" if self._is_best else "quiet", "centre"),
            Label(problem, theme.SMALL, "bad") if problem else None,
            Rule(),
            Flow(
                Button("Try again", drill.try_again, primary=not outcome.won),
                Button("Next drill", self._drills, primary=True) if outcome.won else None,
                Button("Drills", lambda: self._drills(drill.name)),
                Button("See the board", self.back),
                Button("Main menu", self.app.home),
                gap=8,
                fill=True,
            ),
        ]

    @property
    def _is_best(self) -> bool:
        drill = self._drill
        return drill.counts and self.outcome.won and self.outcome.score > (drill.best or -1)

    def _how_it_ended(self) -> str:
        scene, judge = self._drill.scene, self._drill.judge
        game = scene.game
        if game.result and game.result.reason != CALLED_OFF:
            return scene.mode.verdict(game.state, game.result)
        if not judge.task.goal.reach:
            how = "You held out through" if self.outcome.won else "It was lost in"
            return f"{how} turn {game.turn}."
        return f"Done in turn {game.turn}." if self.outcome.won else "The goal was not reached."

    def _against_best(self) -> str:
        best = self._drill.best
        if not self._drill.counts:
            return "Taken over from a replay: to set a best score, begin from Drills."
        if best is None:
            return "Your first win at this drill." if self.outcome.won else "Only a win scores."
        return f"A new best! The old one was {best}." if self._is_best else f"Your best is {best}."

    def _drills(self, chosen: str | None = None) -> None:
        self.app.home()
        open_drills(self.app, chosen)


def _line(what: str, points: int, style: theme.Style) -> Widget:
    return Row(Label(what, style).sized(grow=1), Label(str(points), style))
