"""Making an argument: picking it or typing it, aiming it, and spending reasons on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import Event

from game.board.model import Tile
from game.client.contract.readouts import Tooltip, percent
from game.client.contract.shapes import Arrow, Overlay, Region, Tag, centre
from game.client.draw import theme
from game.client.modes.base.mode import Click, Command, Refusal, Response
from game.client.modes.campaign.argument_list import ArgumentList
from game.client.modes.campaign.council_news import council_news
from game.client.modes.campaign.council_table import TableControls
from game.client.modes.campaign.problem_tracks import tracks
from game.client.modes.campaign.readouts import odds_of_a_breach
from game.client.modes.campaign.sentences import CONDITIONS, claim, part_name, reason_words
from game.client.modes.campaign.words import (
    bombardment,
    effect_of,
    reasons_in_vain,
    strength_words,
)
from game.client.modes.risk.controls import unit_clicked
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.field import TextField
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.machine import Done
from game.core.sides import ATTACKER, ENEMY
from game.core.words import counted, listed, sentence
from game.rules.campaign import arguing, argument_results, cannon, reading, strength
from game.rules.campaign.actions import Argue
from game.rules.campaign.state import ReasonId, Siege

_OWN_REASONS = (
    "Only the reasons listed above count today. To make one of your own, keep it as a fact."
)
_MAY_BE_RATED = "A person opposite may rate typed words at any strength."
_NO_MATCH = "These words match no argument. Pick one to go with them, or they will do nothing."
READINGS = 3
"""How many ways of reading typed words are offered."""


class OwnWords(TextField):
    def __init__(self, typed: Callable[[], object]) -> None:
        super().__init__(placeholder="Or say it in your own words", longest=arguing.LONGEST_TEXT)
        self._typed = typed

    def on_key(self, event: Event) -> bool:
        before, taken = self.text, super().on_key(event)
        if self.text != before:
            self._typed()
        return taken


class ArgueControls(TableControls):
    def __init__(self, view: View[Siege], may_be_rated: bool) -> None:
        super().__init__(view)
        self._may_be_rated = may_be_rated
        self.order, self.aiming = Argue(None), False
        self._picked_by_hand = self._aimed = False
        self._list, self._detail = Scroll(), Scroll()
        self._odds: dict[str | None, dict[str, float]] = {}
        self.field = OwnWords(self.does(self._read))
        self._why_not = {
            name: arguing.refusal(self.state, view.side, name)
            for name in arguing.open_to(self.state, view.side)
        }
        self._choices = ArgumentList(self.state, view.side, self._why_not)
        self._bombardment = bombardment(self.state) if view.side == ATTACKER else None

    def prompt(self) -> str:
        if self.aiming:
            if self._odds_of_each_part():
                return "click a part: each shows the chance of a way in"
            return "click the part of the castle to aim at"
        if name := self.order.argument:
            if strength.reasons_for(self.state, self.view.side, name):
                return "tick the reasons that you will spend on it, then argue"
            return "you have no reason for it today: argue it as it is, or pick another"
        if self._barred():
            return "that cannot be argued today: keep it as a fact, or pick another"
        return "make your one argument of the day: pick one, or type one"

    def done(self) -> Command:
        if self.aiming:
            name = part_name(self.state, self.order.part or "")
            return Command(f"Aim at the {name}", partial(self._aim, self.order.part))
        order = replace(self.order, text=self.field.text)
        if self._lacks_a_target():
            return Command("Pick the target", self._take_aim)
        label = "Argue as read" if order.text and self._readings() else "Argue"
        if order.about:
            label = "Argue as a fact"
        if order.argument:
            now = strength.strength_of(
                self.state, arguing.case_of(self.state, self.view.side, order)
            )
            label += f", {percent(strength.chance_of(self.state, now))}"
            label += " unless rated" * (self._may_be_rated and bool(order.text.strip()))
        return Command(label, order)

    def commands(self) -> Sequence[Command]:
        undone = "You have made no argument today."
        commands = [Command("Say nothing", Done(), "p", undone=undone), *super().commands()]
        if name := self._bombardment:
            hint = "Firing the cannon is the day's argument. Click the part to aim at."
            commands.insert(
                0, Command("Bombard", partial(self._pick, name), "b", hint, self._why_not[name])
            )
        return commands

    def cancel(self) -> bool:
        if self.aiming or self._aside:
            self.aiming = self._aside = False
            return True
        return super().cancel()

    def _put_aside(self) -> None:
        super()._put_aside()
        self.aiming = False

    def _readings(self) -> list[str]:
        return reading.arguments_in(self.state.rules, self.field.text, self._why_not)[:READINGS]

    def _barred(self) -> str:
        """Why the likeliest reading of the typed words is not the argument in hand."""
        for name in self._readings()[:1]:
            if (why := self._why_not[name]) and not self.order.argument:
                return f"“{self.state.rules.arguments[name].title}” cannot be argued today. {why}"
        return ""

    def _read(self) -> None:
        """Take the likeliest reading and no other, unless an argument was picked."""
        if self._picked_by_hand:
            return self._tick_what_is_said()
        readings = self._readings()
        self._choose(next((it for it in readings[:1] if not self._why_not[it]), None))
        if readings and not self.order.argument:
            self._keep_for(readings[0])
        return None

    def _choose(self, name: str | None) -> None:
        self.order, self._aimed = Argue(name), False
        if name:
            self.order = replace(arguing.built(self.state, self.view.side, name), reasons=())
            if odds := self._odds_of_each_part():
                self.order = replace(self.order, part=max(odds, key=odds.__getitem__))
            self._tick_what_is_said()

    def _tick_what_is_said(self) -> None:
        state, order = self.state, self.order
        hand = strength.reasons_for(state, self.view.side, order.argument)
        said = reading.reasons_in(
            state.rules, self.field.text, (it for it in hand if isinstance(it, str))
        )
        given = list(dict.fromkeys((*order.reasons, *said)))
        self.order = replace(order, reasons=tuple(given[: state.rules.arguing.most_reasons]))

    def _pick(self, name: str) -> None:
        self._choose(name)
        self._picked_by_hand = True
        if self._lacks_a_target():
            self._take_aim()

    def _drop_the_words(self) -> None:
        self.field = OwnWords(self.does(self._read))

    def _keep_for(self, name: str | None) -> None:
        self.order = Argue(None, about=name)

    def _toggle(self, name: ReasonId) -> None:
        self.order = replace(self.order, reasons=self.toggled(self.order.reasons, name))

    def _parts(self) -> list[str]:
        argument = self.state.rules.arguments.get(self.order.argument or "")
        return argument_results.parts_for(self.state, argument) if argument else []

    def _lacks_a_target(self) -> bool:
        return len(self._parts()) > 1 and not self._aimed

    def _take_aim(self) -> None:
        self.aiming = self._aside = True

    def _aim(self, part: str | None) -> None:
        self.order, self._aimed = replace(self.order, part=part), True
        self.aiming = self._aside = False

    def _part_at(self, tile: Tile) -> str | None:
        floor = self.state.field.ground.floor_at.get(tile)
        return floor.id if self.aiming and floor and floor.id in self._parts() else None

    def click(self, click: Click) -> Response:
        if part := self._part_at(click.tile):
            self._aim(part)
        elif self.aiming:
            return Refusal("Click one of the parts that are lit.")
        elif not (self._bombardment and self._is_the_gun_or_its_mark(click)):
            return Refusal("V returns to the table.")
        elif why := self._why_not[self._bombardment]:
            return Refusal(why)
        else:
            self._pick(self._bombardment)
            if part := self._part_at(click.tile):
                self._aim(part)
        return None

    def _is_the_gun_or_its_mark(self, click: Click) -> bool:
        field = self.state.field
        number = unit_clicked(field, click)
        on_the_gun = number is not None and field.units[number] is cannon.gun_of(
            self.state, ATTACKER
        )
        return on_the_gun or click.tile in field.ground.castle

    def targets(self) -> Sequence[Tile]:
        floors = self.state.field.ground.floors
        return [floors[it].anchor for it in self._parts() if self.aiming]

    def overlay(self, hover: Tile | None) -> Overlay:
        floors = self.state.field.ground.floors
        lit = (hover and self._part_at(hover)) or self.order.part
        parts = self._parts() * self.aiming
        regions = [Region(floors[it].tiles, "target" if it == lit else "pickable") for it in parts]
        odds = self._odds_of_each_part() if parts else {}
        tags = [Tag(centre(floors[it].anchor), percent(odds[it]), "good") for it in odds]
        gun = self.order.argument == self._bombardment and cannon.gun_of(self.state, ATTACKER)
        shot = (
            [Arrow(centre(gun.tile), centre(floors[lit].anchor), ATTACKER)] if gun and lit else []
        )
        return Overlay(regions, shot, tags)

    def _odds_of_each_part(self) -> dict[str, float]:
        name, floors = self.order.argument, self.state.field.ground.floors
        if name not in self._odds:
            each = ((it, odds_of_a_breach(self.state, name, floors[it])) for it in self._parts())
            self._odds[name] = {part: float(it[0].chance) for part, it in each if it}
        return self._odds[name]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        if not (part := self._part_at(tile)):
            return None
        state, floor = self.state, self.state.field.ground.floors[part]
        lines = [f"It is {CONDITIONS[cannon.condition(state, part)]}."]
        if unit := state.field.occupant(floor):
            lines.append(f"The {unit.title} are on it.")
        return Tooltip(
            sentence(floor.name), lines, odds_of_a_breach(state, self.order.argument, floor)
        )

    def table(self) -> Widget:
        rows = self._choices.rows(
            self.order.argument, lambda it: self.does(partial(self._pick, it))
        )
        choices = self._list.holding(Column(*rows, gap=3))
        left = Column(tracks(self.state), choices.sized(grow=1), gap=8)
        page = Column(
            self._detail.holding(Column(*self._details(), gap=3)).sized(grow=1),
            Rule(),
            *self._reading(),
            self.field.keyed(("own words", self.view.turn, self.view.side)),
            gap=5,
        )
        right = Panel(page, "parchment", (14, 10), framed=True)
        return Row(left.sized(grow=6), right.sized(grow=5), gap=12, stretch=True)

    def _reading(self) -> Iterator[Widget]:
        """The ways in which the typed words can be taken, with the one in force lit."""
        order, arguments = self.order, self.state.rules.arguments
        if not self.field.text.strip():
            return
        if not (readings := self._readings()) and not order.about:
            idle = f"These words add nothing to it{self._unless_rated()}."
            yield Label(idle if order.argument else _NO_MATCH, theme.TINY, "bad")
        elif barred := self._barred():
            yield Label(barred, theme.SMALL_BOLD, "bad")
        elif order.argument:
            notes = reasons_in_vain(self.state, self.view.side, order.argument, self.field.text)
            yield from (Label(it, theme.TINY, "bad") for it in notes)
            yield Label(_OWN_REASONS, theme.TINY, "quiet")
        if order.argument:
            hint = "Keep the argument and its reasons, which alone then settle its strength."
            drop = Button(
                "Drop the words", self.does(self._drop_the_words), hint=hint, style=theme.TINY
            )
            warning = Label(_MAY_BE_RATED * self._may_be_rated, theme.TINY, "bad")
            yield Row(warning.sized(grow=1), drop.sized(None, 24))
        buttons = [
            Button(
                arguments[it].title,
                self.does(partial(self._pick, it)),
                chosen=it == order.argument,
                refusal=self._why_not[it],
                style=theme.TINY,
            )
            for it in readings
        ]
        subject = order.argument or order.about
        if subject:
            hint = "No effect today. If it succeeds, words that bear on this are a strong reason."
            keep = self.does(partial(self._keep_for, subject))
            buttons.append(
                Button(
                    "Keep as a fact", keep, chosen=bool(order.about), hint=hint, style=theme.TINY
                )
            )
        if buttons:
            yield Flow(
                Label("Read as:", theme.TINY),
                *(it.sized(None, 24).keyed(("read", it.label)) for it in buttons),
                gap=3,
            )

    def _details(self) -> Iterable[Widget | None]:
        state, side, order = self.state, self.view.side, self.order
        for theirs in state.cases:
            words = f"Their argument, not yet rolled: {self.heard(theirs)}"
            if arguing.contradict(state, theirs.argument, order.argument):
                words += " Yours contradicts it: if both succeed, they are rolled off."
            yield from (Label(words, theme.SMALL, ENEMY[side]), Rule())
        if order.argument:
            yield from self._argument(order.argument)
        elif order.about:
            yield from (Label("A fact of your own", theme.HEADING), self._worth_of(order.about))
        else:
            yield from council_news(state)
            return
        case = arguing.case_of(state, side, order)
        now = strength.strength_of(state, case)
        yield self.ladder(now)
        yield Label(sentence(strength_words(state, now)), theme.BOLD, align="centre")
        answers = arguing.answers_to(state, side, order.argument)
        if (worst := strength.strength_of(state, replace(case, counters=answers))) != now:
            said = listed([f"“{reason_words(state, it)}”" for it in answers])
            needed = state.rules.arguing.needed(worst)
            yield Label(f"They may spend {said}, and bring it to {needed}+.", theme.SMALL, "bad")
        if len(strength.trimmed(state, case).reasons) < len(order.reasons):
            yield Label(
                "A reason that turns out not to be needed is not spent.", theme.TINY, "quiet"
            )

    def _unless_rated(self) -> str:
        return ", unless a person opposite rates them" * self._may_be_rated

    def _worth_of(self, about: str) -> Widget:
        """Of the typed words, as a fact."""
        rules = self.state.rules
        title, steps = rules.arguments[about].title, counted(rules.arguing.typed_steps, "step")
        if not reading.arguments_in(rules, self.field.text, [about]):
            idle = f"They will be no reason for it{self._unless_rated()}."
            return Label(f"These words do not speak of “{title}”. {idle}", tone="bad")
        return Label(
            f"If it succeeds, it is yours to give once for “{title}”, and is worth {steps}."
        )

    def _argument(self, name: str) -> Iterator[Widget | None]:
        state, side, order = self.state, self.view.side, self.order
        argument = state.rules.arguments[name]
        yield Label(
            f"{sentence(claim(state, side, name, order.part))}.", theme.ITALIC._replace(size=19)
        )
        yield Label(effect_of(state.rules, argument), theme.SMALL_BOLD)
        if argument.days:
            yield Label(
                "A scheme: each night they may find it out, and then foil it.", theme.TINY, "quiet"
            )
        if strength.is_stale(state, side, name):
            yield Label("You argued this lately, so it is a step weaker.", theme.TINY, "bad")
        if len(self._parts()) > 1:
            yield Button(
                "Aim elsewhere" if self._aimed else "Pick the target",
                self.does(self._take_aim),
                style=theme.TINY,
            ).sized(None, 24)
        hand = strength.reasons_for(state, side, name)
        yield self.cost_caption("up") if hand else None
        yield from self.reason_list(argument.reasons, hand, order.reasons, self._toggle, name)
