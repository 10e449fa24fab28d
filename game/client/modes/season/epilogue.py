"""The season's story, its saga, and the luck of all of its raids."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes import mode_for
from game.client.modes.base.epilogue import Epilogue, Luck, Sequel, Tab, epilogue_for
from game.client.modes.season import saga, sheets
from game.client.modes.season.council import named_men
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Rule
from game.core.dice import fresh_seed
from game.core.game import Game
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import signed
from game.library.battles import battle_in
from game.rules.season.book import set_sail
from game.rules.season.state import Season


class SeasonEpilogue(Epilogue[Season]):
    def luck(self) -> Iterator[Luck]:
        for report in self.game.state.reports:
            raid = saga.look_back(self.game.state, report)
            game = battle_in(self.game, raid.battle, raid.title, raid.result)
            yield from epilogue_for(game, mode_for(game.ruleset.name)).luck()

    def story(self) -> Iterator[str]:
        return saga.story(self.game.state)

    def losses(self) -> dict[Side, list[int]]:
        return {
            side: [it.toll(side).dead for it in self.game.state.reports] or [0] for side in SIDES
        }

    def period_names(self) -> Sequence[str]:
        state = self.game.state
        return [state.month_name(it + 1)[:3] for it in range(max(1, len(state.reports)))]

    def pages(self) -> Sequence[Tab]:
        return [Tab("Saga", self._saga)] if self.game.state.reports else []

    def _saga(self) -> Widget:
        state = self.game.state
        raids = (sheets.raid_told(state, it, self.look_back) for it in state.reports)
        lived = [it for side in SIDES for it in named_men(state, side)]
        return Column(
            Label("The silver, month by month, against the course for par", theme.CAPTION),
            SilverChart(state).sized(height=130),
            *(it for raid in raids for it in (Rule(), raid)),
            *(
                [Rule(), Label("Those who lived to be sung of", theme.CAPTION), *lived]
                if lived
                else []
            ),
        )

    def rematch(self, seed: int) -> Game[Season]:
        """On the same coast."""
        return self.game.taken_over(0, seed)

    def sequels(self) -> Sequence[Sequel]:
        return [Sequel("Another season", partial(self._anew, fresh_seed()), "On a new coast.")]

    def _anew(self, seed: int) -> Game[Season]:
        return self.begun_afresh(set_sail(self.game.state.setup), seed)


def banked_by_month(state: Season) -> list[int]:
    """After each raid."""
    sums, silver = [], state.rules.fleet.silver
    for report in state.reports:
        silver += report.takings - report.spent
        sums.append(silver)
    return sums


class SilverChart(Widget):
    """A bar for the silver after each raid, and a line across it for the course for par."""

    def __init__(self, state: Season) -> None:
        super().__init__()
        self._state = state

    def draw(self, canvas: Canvas) -> None:
        state, line = self._state, canvas.px(20)
        sums, width = banked_by_month(state), self.rect.width // state.months
        scale, floor = (self.rect.height - line) / max(1, state.par, *sums), self.rect.bottom - line
        for month, (silver, due) in enumerate(zip(sums, state.course[1:], strict=False)):
            cell = Rect(self.rect.left + month * width, floor, width, line)
            bar = Rect(0, 0, width // 2, round(silver * scale)).move_to(midbottom=cell.midtop)
            side: Side = ATTACKER if silver > due else DEFENDER
            canvas.plate(bar, theme.SIDE_FILL[side], theme.INK, radius=2)
            mark = Rect(0, 0, width * 2 // 3, canvas.px(2))
            canvas.surface.fill(
                theme.BRASS, mark.move_to(midtop=(cell.centerx, floor - due * scale))
            )
            words = f"{state.month_name(month + 1)[:3]} {silver} ({signed(silver - due)})"
            canvas.text(words, theme.TINY_BOLD, canvas.ink(side), cell, "centre")


EPILOGUE = SeasonEpilogue
