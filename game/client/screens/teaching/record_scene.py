"""The player's record: results and best scores, lessons and drills, and what to try next."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from game.client.draw import theme
from game.client.screens.common.backdrop import page
from game.client.screens.menus.scenario_groups import grouped
from game.client.screens.teaching.course import all_lessons, is_done
from game.client.screens.teaching.drills import records
from game.client.screens.teaching.drills.files import all_drills
from game.client.screens.teaching.next_steps import NextStep, next_steps
from game.client.shell.app import App
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Tick
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.core.sides import SIDES, Side
from game.core.words import counted, listed, sentence, signed
from game.library import record, scenarios
from game.library.record import LEVELS, Entry

_MOST_STEPS, _CELL = 3, 62


class RecordScene(Scene):
    def __init__(self, app: App) -> None:
        """Raises BadFile."""
        super().__init__(app)
        self._record, self._drills = record.load_record(), all_drills()
        self._scenarios = grouped(scenarios.all_scenarios())
        self._notices = [self._record.notice]
        self._won: dict[str, int] = {}
        try:
            self._won = records.best_scores()
        except BadFile as bad:
            self._notices.append(bad.problems[0].message)
        self._table, self._beside = Scroll(), Scroll()

    def build(self) -> Widget:
        notice = " ".join(filter(None, self._notices))
        results = Column(
            _heading(),
            Rule(),
            self._table.holding(Column(*self._rows(), gap=3)).sized(grow=1),
            gap=4,
        )
        sheet = Panel(results, "parchment", (14, 10), framed=True).sized(grow=1)
        body = Row(sheet, self._beside.holding(self._progress()).sized(270), gap=14, stretch=True)
        key = "Won\N{EN DASH}lost, and under it your best score, as a lead over par."
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            Label(notice or key, theme.SMALL, "bad" if notice else "quiet").sized(grow=1),
            gap=14,
        )
        return page("Your record", body, footer, width=1180)

    def _rows(self) -> Iterator[Widget]:
        """Those that have been played come first."""
        played = {it.scenario: sentence(it.title) for it in self._record.entries}
        titles = {it.name: it.title for it in self._scenarios}
        for name in sorted(titles | played, key=lambda it: it not in played):
            games = [it for it in self._record.entries if it.scenario == name]
            fair = {side: self._record.solo(name, side) for side in SIDES}
            cells = (_cell(fair[side], level, side) for side in SIDES for level in LEVELS)
            title = Label(
                titles.get(name) or played[name], theme.BOLD, "plain" if games else "quiet"
            )
            rest = Label(others, theme.TINY, "quiet") if (others := _others(games)) else None
            yield Row(Column(title, rest, gap=0).sized(grow=1), *cells, gap=4)

    def _progress(self) -> Widget:
        steps = next_steps(self._record, self._scenarios, self._drills, self._won)
        lessons = {it.title: is_done(it) for it in all_lessons()}
        drills = {it.written.title: it.name in self._won for it in self._drills}
        solo = self._record.solo()
        games = f"{counted(len(self._record.entries), 'game')} finished"
        games += f"; {sum(it.won for it in solo)} of {len(solo)} won against the computer" * bool(
            solo
        )
        return Column(
            Label("Try next", theme.HEADING, theme.GOLD),
            *(self._step(it, not number) for number, it in enumerate(islice(steps, _MOST_STEPS))),
            Rule(),
            _ticks("Lessons", lessons),
            _ticks("Drills", drills),
            Label(f"{games}.", theme.SMALL, "quiet"),
            gap=9,
        )

    def _step(self, step: NextStep, first: bool) -> Widget:
        button = Button(step.title, partial(self._take, step), primary=first).keyed(step.why)
        return Column(button, Label(step.why, theme.TINY, "quiet"), gap=2)

    def _take(self, step: NextStep) -> None:
        with telling_of_bad_files(self.app, "That cannot be begun"):
            step.take(self.app)


def _heading() -> Widget:
    def side_of(side: Side) -> Widget:
        levels = (Label(sentence(it), theme.TINY, "quiet", "centre").sized(_CELL) for it in LEVELS)
        return Column(
            Label(f"As {side}", theme.CAPTION, side, "centre"), Row(*levels, gap=4), gap=0
        )

    return Row(spacer(), *map(side_of, SIDES), gap=4)


def _cell(games: Sequence[Entry], opponent: str, side: Side) -> Widget:
    if not (games := [it for it in games if it.opponent == opponent]):
        return Label("\N{MIDDLE DOT}", theme.BOLD, "quiet", "centre").sized(_CELL)
    won, drawn = sum(it.won for it in games), sum(it.winner is None for it in games)
    tally = Label(
        f"{won}\N{EN DASH}{len(games) - won - drawn}",
        theme.BOLD,
        side if won else "quiet",
        "centre",
    )
    best = record.best_of(games)
    cell = Column(
        tally, Label(signed(best.lead or 0), theme.TINY, align="centre") if best else None, gap=0
    )
    cell.hint = f"Won {won} of {len(games)}{f', with {drawn} drawn' * bool(drawn)}."
    cell.hint += (
        f" Best: {best.score} against a par of {best.par}, on {best.date[:10]}." if best else ""
    )
    return cell.sized(_CELL)


def _others(games: Sequence[Entry]) -> str:
    """Those that have no column."""
    solo = [it for it in games if it.side and not it.altered]
    scripts = [
        f"won {sum(it.won for it in against)} of {len(against)} against {name}"
        for name in dict.fromkeys(it.opponent for it in solo if it.opponent not in LEVELS)
        if (against := [it for it in solo if it.opponent == name])
    ]
    shared, altered = sum(not it.side for it in games), sum(it.altered for it in games if it.side)
    rest = [f"{shared} between two people"] * bool(shared) + [f"{altered} altered"] * bool(altered)
    return sentence(listed(scripts + rest))


def _ticks(what: str, done: dict[str, bool]) -> Widget:
    ticks = [Tick(it).sized(16, 16) for it in done.values()]
    for tick, title in zip(ticks, done, strict=True):
        tick.hint = title
    heading = Row(
        Label(what, theme.CAPTION),
        spacer(),
        Label(f"{sum(done.values())} of {len(done)}", theme.BOLD),
    )
    return Column(heading, Flow(*ticks, gap=3), gap=3)
