"""The attackers' month: pick a place, then fit out for it and share the silver."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.ai.season import sailing
from game.client.contract.readouts import percent
from game.client.contract.shapes import Tone
from game.client.draw import theme
from game.client.modes.base.mode import Command, Response
from game.client.modes.season import sheets, words
from game.client.modes.season.council import Council
from game.client.modes.season.outlook import outlook_at
from game.client.modes.works.words import engine_text
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, sentence, signed
from game.rules.season import fleet
from game.rules.season.actions import Sail
from game.rules.season.state import Season, joined, total


class FleetControls(Council[Sail]):
    def __init__(self, view: View[Season]) -> None:
        super().__init__(view)
        self.goods = Sail(self.site)
        self._sent: int | None = None
        self._shop_scroll = Scroll()
        self._planned: tuple[Sail, Season] | None = None

    @property
    def order(self) -> Sail:
        """Until he says how much to send, it is all but a little to rebuild with."""
        order = replace(self.goods, place=self.site)
        if self._sent is None:
            return sailing.with_silver_sent(self.state, order)
        return replace(order, sent=min(self._sent, fleet.fitted_out(self.state, order).silver))

    def planned(self) -> Season:
        if self._planned is None or self._planned[0] != self.order:
            self._planned = self.order, fleet.ready_to_sail(self.state, self.order)
        return self._planned[1]

    def sites(self) -> list[int]:
        return self.state.in_reach

    def asks(self) -> tuple[str, Command]:
        if self.stage == "first":
            last = "the last raid is on the earl's own castle"
            prompt = "pick a place to raid" if self.sites()[1:] else last
            return prompt, Command("Fit out for it", partial(self.go_to, "second"))
        missing = total(fleet.made_good(self.state, self.site).troops)
        idle = missing and not fleet.price_of(self.rules, self.order)
        undone = f"You have bought nothing, and could replace {counted(missing)}." if idle else None
        if not (self.planned().army.ladders or "ladders" in self.order.cards):
            undone = "The army has no ladder."
        return "buy what the raid needs, and send the rest home", Command(
            "Sail", self.order, undone=undone
        )

    def own_commands(self) -> Sequence[Command]:
        if self.stage != "second":
            return ()
        good = fleet.made_good(self.state, self.site)
        whole = (
            None if fleet.price_of(self.rules, good) else "There is nothing that you can replace."
        )
        hint = "Buy back the men and ladders that the army set sail with."
        return [
            Command("Replace losses", partial(self.take, good), "R", hint, whole),
            Command("Clear", partial(self.take, Sail(self.site)), "C", "Buy nothing."),
        ]

    def table(self) -> Widget:
        if self.stage == "first":
            return self.side_by_side()
        order = self.order
        ladders = sheets.shop_line(
            "props/ladder",
            "Ladder",
            "Those that stand at the walls are lost if the raid is, or if the army has to run.",
            self.rules.fleet.ladder_cost,
            order.ladders,
            self.offer(self._with_ladders),
            self.state.army.ladders,
        )
        men = Column(*self.hirelings(), ladders, gap=2)
        gear = Column(
            *map(self._engine, self.rules.fleet.engines),
            *self.cards(),
            gap=2,
        )
        abreast = Row(men.sized(grow=1), gear.sized(grow=1), gap=16, stretch=True)
        listed = self._shop_scroll.holding(Column(*men.children, *gear.children, gap=2))
        wares = sheets.Either(abreast, listed.sized(height=148), 640)
        shop = Column(wares, Rule(), self._purse(), gap=5)
        return Row(
            sheets.parchment(self._about(self.site)).sized(300),
            shop.sized(grow=1),
            gap=12,
            stretch=True,
        )

    def card(self, site: int) -> Widget:
        name, pick = self.state.places[site].name, self.press(self.pick, site)
        return sheets.Card(name, self._about(site), site == self.site, pick)

    def _about(self, site: int) -> Widget:
        state, planned = self.state, self.planned()
        spoils, works = (
            words.spoils_of(self.rules, state.kind_of(site).spoils),
            words.news_at(state, site),
        )
        seen, unbought = outlook_at(planned, site), outlook_at(state, site)
        rows: list[tuple[str, str, Tone]] = [("Expect", words.outlook(seen.open), "plain")]
        if site != state.seat:
            rows.append(("Guarded", words.outlook(seen.guarded), DEFENDER))
        if not (picking := self.stage == "first"):
            pairs = zip(seen, unbought, strict=True)
            gains = [signed(round(now.silver - was.silver)) for now, was in pairs]
            gain = f"{gains[0]} silver" + f", {gains[1]} if guarded" * (site != state.seat)
            rows.append(("Your buying", gain, "good" if "+" in gain else "quiet"))
        return Column(
            sheets.place_heading(state, site),
            sheets.place_wealth(state, site),
            sheets.holders(state, site),
            Label(words.terms_at(state, site), theme.SMALL),
            # Above the lines that vary, which may run past the foot of the sheet.
            sheets.forecasts(*rows),
            Label(f"Spoils if you win: {spoils}.", theme.TINY, ATTACKER)
            if spoils and picking
            else None,
            Label(f"New here: {works}.", theme.TINY, DEFENDER) if works else None,
            spacer(),
            gap=2,
        )

    def _engine(self, kind: str) -> Widget:
        engine = self.rules.engines[kind]
        return sheets.shop_line(
            f"props/{engine.figure}",
            sentence(engine.title),
            f"{sentence(engine_text(engine))}. It is kept until it is wrecked or the army runs. "
            f"The ships carry {counted(self.rules.fleet.most_engines, 'engine')} in all.",
            engine.cost,
            dict(self.order.engines).get(kind, 0),
            self.offer(partial(self._with_engines, kind)),
            dict(self.state.army.engines).get(kind),
        )

    def _purse(self) -> Widget:
        order, army, rules = self.order, self.planned().army, self.rules
        spent = Label(
            f"Spend {fleet.price_of(rules, order)} of {self.state.army.silver}",
            theme.HEADING,
            theme.GOLD,
        ).sized(height=28)
        crews = fleet.berths_taken(rules, army) - army.men
        aboard = f"{counted(army.men)}{f' and {crews} crew' * bool(crews)}"
        if beyond := fleet.sharers(rules, army):
            taken = percent(fleet.shared_out(rules, army))
            benches = Label(f"{aboard}: {beyond} take {taken} of the plunder", theme.TINY, "bad")
        else:
            benches = Label(f"{aboard}, on {rules.fleet.benches} benches", theme.TINY, "quiet")
        buying = Column(spent, benches, gap=0)
        buying.hint = words.shares_of(rules)
        if self.state.turn == self.state.months:
            return Row(
                buying.sized(grow=1), Label(f"The other {order.sent} goes home.", theme.BOLD)
            )
        drawn = counted(men) if (men := order.sent // rules.fleet.fame) else "nobody"
        sending = Column(
            Row(
                spacer(),
                Label("Send home", theme.BOLD),
                *sheets.stepper(
                    "Send home", str(order.sent), sheets.Offer(self.press(self._send)), 44
                ),
                gap=4,
            ),
            Label(
                f"It draws {drawn} next month; {army.silver} stays in the chest",
                theme.TINY,
                "quiet",
                "right",
            ),
            gap=1,
        )
        sending.hint = (
            f"Each {rules.fleet.fame} sent home draws a man. Silver in the chest draws nobody, but "
            "can still be spent if the raid goes badly. Both count at the end."
        )
        return Row(buying.sized(grow=4), sending.sized(grow=5))

    def _with_engines(self, kind: str, by: int) -> Sail:
        return replace(self.goods, engines=joined(self.goods.engines, ((kind, by),)))

    def _with_ladders(self, by: int) -> Sail:
        return replace(self.goods, ladders=max(0, self.goods.ladders + by))

    def _send(self, by: int) -> Response:
        """To the next sum that draws a man more, or fewer."""
        fame, sent = self.rules.fleet.fame, self.order.sent
        self._sent = max(0, (sent // fame + 1 if by > 0 else (sent - 1) // fame) * fame)
        return None
