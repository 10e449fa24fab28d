"""Answering the opponent's argument, or rating his own words."""

from dataclasses import replace

from game.client.draw import theme
from game.client.modes.base.mode import Command
from game.client.modes.campaign.council_table import TableControls
from game.client.modes.campaign.problem_tracks import tracks
from game.client.modes.campaign.sentences import reason_words
from game.client.modes.campaign.words import effect_of, strength_words
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.words import counted, listed, sentence
from game.rules.campaign import arguing, strength
from game.rules.campaign.actions import Counter, Rate
from game.rules.campaign.model import ArgumentStrength
from game.rules.campaign.state import Siege


class CounterControls(TableControls):
    def __init__(self, view: View[Siege]) -> None:
        super().__init__(view)
        self._case, self._page = view.state.cases[-1], Scroll()

    def prompt(self) -> str:
        if self._case.text:
            return "rate their argument as the table judges it, or leave it to the reasons"
        return super().prompt()

    def done(self) -> Command:
        if rating := self._case.rating:
            return Command("Rate it so", Rate(rating))
        given = self._case.counters
        return Command(
            f"Spend {counted(len(given), 'reason')}" if given else "Let it go", Counter(given)
        )

    def _toggle(self, name: str) -> None:
        self._case = replace(
            self._case, counters=self.toggled(self._case.counters, name), rating=None
        )

    def _rate(self, rating: ArgumentStrength) -> None:
        self._case = replace(self._case, rating=rating)

    def _effect(self) -> str:
        rules, case = self.state.rules, self._case
        if case.about:
            title = rules.arguments[case.about].title
            if arguing.subject_of(self.state, case):
                return f"It would be a reason of theirs for “{title}”."
            return f"It is meant as a reason for “{title}”, and is one only if you rate it."
        return effect_of(rules, rules.arguments[case.argument] if case.argument else None, True)

    def table(self) -> Widget:
        state, case = self.state, self._case
        bearing = state.rules.arguments[case.argument].counters if case.argument else ()
        because = listed([reason_words(state, it) for it in case.reasons])
        in_hand = strength.reasons_against(state, case.side, case.argument)
        now, who = strength.strength_of(state, case), state.rules.sides[case.side]
        page = Column(
            Label(sentence(who.does("argue", "argues")), theme.CAPTION, case.side),
            Label(self.heard(case), theme.ITALIC._replace(size=22)),
            Label(f"Their reasons: {because}.") if because else Label("They give no reason."),
            Label(self._effect(), theme.BOLD, "bad"),
            Rule(),
            self.cost_caption("down") if in_hand else None,
            *self.reason_list(bearing, in_hand, case.counters, self._toggle, case.argument),
            Label("How strong is it? You or a third person decide.", theme.CAPTION)
            if case.text
            else None,
            self.ladder(now, self._rate if case.text else None),
            Label(sentence(strength_words(state, now)), theme.PROMPT, align="centre"),
            gap=6,
        )
        sheet = Panel(self._page.holding(page), "parchment", (24, 18), framed=True)
        middle = Column(tracks(state), sheet, spacer(), gap=12)
        return Row(spacer(), middle.sized(640), spacer(), stretch=True)
