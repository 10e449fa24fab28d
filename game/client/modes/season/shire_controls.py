"""The defender's month: build where the ships may land, then make ready the household and guess."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.client.contract.shapes import Tone
from game.client.draw import theme
from game.client.modes.base.mode import Command, Response
from game.client.modes.season import sheets, words
from game.client.modes.season.council import Council
from game.client.modes.season.outlook import Outlook, outlook_at
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, Rule, spacer
from game.core.game import View
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, signed
from game.rules.season import fleet, shire
from game.rules.season.actions import Commission, Guard
from game.rules.season.state import Season


class ShireControls(Council[Guard]):
    def __init__(self, view: View[Season]) -> None:
        super().__init__(view)
        self.goods = Guard(self.site)
        self._has_guessed = not self.state.in_reach[1:]
        self._planned: tuple[object, Season] | None = None
        self._enemy = fleet.fitted_out(self.state, fleet.made_good(self.state, self.site))
        """The army as it will be if it replaces its losses."""

    def planned(self) -> Season:
        if self._planned is None or self._planned[0] != (self.goods, self._has_guessed):
            state = shire.guarded(self.state, self.goods)
            state.household_at = self.goods.place if self._has_guessed else None
            self._planned = (self.goods, self._has_guessed), state
        return self._planned[1]

    def sites(self) -> list[int]:
        return self.state.in_reach if self.stage == "second" else shire.sites(self.state)

    def pick(self, site: int) -> Response:
        if self.stage == "second":
            self.goods, self._has_guessed = replace(self.goods, place=site), True
        return super().pick(site)

    def asks(self) -> tuple[str, Command]:
        left = f"{self.planned().household.silver} silver is left"
        if self.stage == "first":
            where = "where the ships may land" if self.sites()[1:] else "at your own castle"
            return f"build {where}; {left}", Command("The household", self._to_the_household)
        where = (
            "guess where the ships will land" if self.sites()[1:] else "make the household ready"
        )
        name = self.state.places[self.goods.place].name
        return f"{where}; {left}", Command(f"Wait at {name}", self.goods, undone=self._unspent())

    def _unspent(self) -> str | None:
        """Silver that could still buy a work or a man for the last raid."""
        goods, seat = self.goods, self.state.seat
        if self.state.turn < self.state.months:
            return None
        works = (Commission(seat, it) for it in self.rules.shire.works)
        more = [replace(goods, works=(*goods.works, it)) for it in works]
        more += [self._with_men(it, 1) for it in self.rules.shire.for_hire]
        if all(map(self.view.refusal, more)):
            return None
        return f"{self.planned().household.silver} silver is unspent, and no raid follows this."

    def _to_the_household(self) -> None:
        """It begins where the attackers stand to take most."""
        self.go_to("second")
        if not self._has_guessed:
            self.goods = replace(
                self.goods, place=max(self.sites(), key=lambda it: self._seen(it).open.silver)
            )
        self.pick(self.goods.place)

    def own_commands(self) -> Sequence[Command]:
        return [Command("Clear", partial(self.take, Guard(self.goods.place)), "C", "Buy nothing.")]

    def table(self) -> Widget:
        if self.stage == "first":
            return self.side_by_side()
        band, most = self.planned().household, self.rules.shire.most_men
        shop = Column(
            Row(
                Label(f"Household: {band.men} of {most}", theme.CAPTION, theme.GOLD),
                Label(f"{band.silver} silver", theme.BOLD, align="right").sized(grow=1),
            ),
            *self.hirelings(),
            *self.cards(),
            gap=4,
        )
        posts = (self._post(it).sized(grow=1) for it in self.sites())
        return Row(
            Row(*posts, gap=0, stretch=True).sized(grow=1), shop.sized(290), gap=10, stretch=True
        )

    def _seen(self, site: int, state: Season | None = None) -> Outlook:
        return outlook_at(state or self.planned(), site, self._enemy)

    def card(self, site: int) -> Widget:
        planned, seen = self.planned(), self._seen(site).open
        saved = round(seen.silver - self._seen(site, self.state).open.silver)
        built, works = words.works_at(self.state, site), list(self._works(site))
        change = f" ({signed(saved)})" * bool(saved)
        when = "They take" if site in self.state.in_reach else "At the last"
        body = Column(
            sheets.place_heading(planned, site, 38),
            sheets.place_wealth(planned, site),
            Column(sheets.work_line(None, "", "cost", "saves"), *works, gap=0) if works else None,
            Label(f"Built: {built}.", theme.TINY, DEFENDER) if built else None,
            spacer(),
            sheets.forecasts(
                (when, f"{seen.silver:.0f}{change}, for {seen.dead:.0f} dead", ATTACKER)
            ),
            gap=1,
        )
        return sheets.Card(
            planned.places[site].name, body, site == self.site, self.press(self.pick, site)
        )

    def _works(self, site: int) -> Iterator[Widget]:
        """Each with the silver that it saves there, or that one more would."""
        planned = self.planned()
        for key, work in self.rules.shire.works.items():
            this = Commission(site, key)
            ordered = self.goods.works.count(this)
            if ordered:
                others = tuple(it for it in self.goods.works if it != this)
                without, built = (
                    shire.guarded(self.state, replace(self.goods, works=others)),
                    planned,
                )
            elif shire.cannot_build(planned, site, key):
                continue
            else:
                shire.build(built := planned.copy(), site, key)
                without = planned
            cost = shire.cost_at(planned, site, key)
            before, after = (self._seen(site, it).open for it in (without, built))
            title = work.title + f" \N{MULTIPLICATION SIGN}{ordered}" * (ordered > 1)
            saves = f"{max(0, before.silver - after.silver):.0f}"
            row = sheets.work_line(bool(ordered), title, str(cost * max(1, ordered)), saves)
            line = sheets.Line(title, self.press(self._commission, site, key), row)
            line.hint = f"{words.effect_of(self.rules, work)}. It costs {cost}. If they land "
            line.hint += f"here they should take {after.silver:.0f}, not {before.silver:.0f}"
            more = round(after.dead - before.dead)
            line.hint += f", with {counted(more)} more dead." if more > 0 else "."
            yield line.keyed((site, key)).sized(height=19)

    def _post(self, site: int) -> Widget:
        planned, (unguarded, guarded) = self.planned(), self._seen(site)
        spoils = words.spoils_of(self.rules, planned.kind_of(site).spoils)
        rows: list[tuple[str, str, Tone]] = [
            ("They take", f"{unguarded.silver:.0f}, for {unguarded.dead:.0f} dead", ATTACKER),
            ("If you wait", f"{guarded.silver:.0f}, for {guarded.dead:.0f} dead", DEFENDER),
        ]
        body = Column(
            sheets.place_heading(planned, site, 38),
            sheets.place_wealth(planned, site),
            sheets.forecasts(*rows[: 1 if site == planned.seat else 2]),
            Rule(),
            Label(words.terms_at(planned, site), theme.TINY),
            Label(f"Their spoils: {spoils}.", theme.TINY, ATTACKER) if spoils else None,
            gap=3,
        )
        return sheets.Card(
            planned.places[site].name, body, site == self.goods.place, self.press(self.pick, site)
        )

    def _commission(self, site: int, key: str) -> Response:
        """One more, or if there can be no more, none; and then none of what needed it."""
        self.site, work, works = site, Commission(site, key), self.goods.works
        refusal = self.take(replace(self.goods, works=(*works, work)))
        if refusal is None or work not in works:
            return refusal
        self.goods = replace(self.goods, works=())
        for other in (it for it in works if it != work):
            self.take(replace(self.goods, works=(*self.goods.works, other)))
        return None
