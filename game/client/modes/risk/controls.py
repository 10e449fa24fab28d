"""A person's rolls in a battle. In a siege the view is of the whole, and `battle` its part."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, partial
from typing import Any, cast

from game.board.model import Tile
from game.client.contract.readouts import Picked, percent
from game.client.contract.shapes import Mark, Overlay, Region, Tag
from game.client.modes.base.mode import Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.risk import approaches, charges, order_drafts
from game.client.modes.risk.dice_chooser import chooser
from game.client.modes.risk.order_drafts import OrderDraft
from game.client.modes.risk.pieces import unit_at
from game.client.modes.risk.plans import Plan
from game.client.modes.risk.readouts import zones_against
from game.client.modes.risk.wagers import prospects
from game.core.game import View
from game.core.words import counted
from game.rules.risk import fighting
from game.rules.risk.actions import HoldBack, SaveHero
from game.rules.risk.state import FieldBattle

CHOOSER_HEIGHT = 330
FORLORN = 0.01
"""A player is told of a blow with less chance than this."""
TEMPERS = (
    ("Careful", "1", "Few dice: a fair chance, and most men stay in their ranks."),
    ("Bold", "2", "Many dice: nearly all that the roll can give, whatever it costs."),
)
FACE, TURNING = "Turn them where they stand.", "click where they should face"


def unit_clicked(state: FieldBattle, click: Click) -> int | None:
    on_figure = isinstance(click.piece, tuple) and isinstance(click.piece[0], int)
    return cast(tuple[int, object], click.piece)[0] if on_figure else unit_at(state, click.tile)


def within_a_line(title: str) -> str:
    """A prompt follows the side's name."""
    return title[:1].lower() + title[1:]


class RollControls(Controls[Any]):
    """A roll to weigh: the chooser in the panel, and the order drawn on the board."""

    def __init__(self, view: View[Any], plan: Plan) -> None:
        super().__init__(view)
        self.battle, self.plan = cast(FieldBattle, view.moment.state), plan
        self.draft: OrderDraft | None = None
        self.begin()

    def begin(self) -> None:
        self.draft = (order_drafts.dare if self.battle.check else order_drafts.save)(self.battle)

    @cached_property
    def zones(self) -> tuple[list[Region], list[Tag]]:
        return zones_against(self.battle, self.view.side)

    def prompt(self) -> str:
        assert self.draft
        if astray := approaches.met_instead(self.battle, self.plan.goals.get(self.draft.unit)):
            return f"{astray}: throw, or hold back"
        return self._forlorn() or f"{within_a_line(self.draft.title)}: choose the dice"

    def _forlorn(self) -> str | None:
        """A warning of a blow or a shot that has too few dice to kill."""
        wager = self.draft and self.draft.wager
        if not wager or wager.gamble.target is None:
            return None
        now, bold = (
            prospects(wager.terms)[it].at_least[1] for it in (wager.dice, wager.ready.bold)
        )
        if now >= FORLORN:
            return None
        how = "can hardly" if now else "cannot"
        warning = f"{counted(wager.dice, 'die')} {how} kill"
        if (breaks := wager.breaks_us[wager.ready.bold]) >= charges.RISKY:
            return f"{warning}; Bold: {percent(bold)}, but {percent(breaks)} to break your stand"
        return f"{warning} here; Bold's chance is {percent(bold)}"

    def done(self) -> Command:
        assert self.draft
        dice = self.draft.wager.dice if self.draft.wager else 0
        return Command(f"Throw {counted(dice, 'die')}" if dice else "Go on", self.draft.action)

    def commands(self) -> Sequence[Command]:
        others = {
            "distance": [Command("Hold back", HoldBack(), "h", "Stay here, and risk nothing.")],
            "save": [Command("Die with honour", SaveHero(0), "h", self._honour())],
        }
        return [*self._ready_throws(), *others.get(self.view.phase, ())]

    def _honour(self) -> str:
        state = self.battle
        if state.in_siege:
            return "No roll, and so no disgrace, which in a leader is a problem."
        rules = state.rules.scoring
        return f"No roll. His death gives the enemy {rules.kill}, and his shame {rules.shame}."

    def _ready_throws(self) -> list[Command]:
        if not (wager := self.draft and self.draft.wager):
            return []
        return [
            Command(name, partial(wager.choose, dice), key, hint, chosen=dice == wager.dice)
            for (name, key, hint), dice in zip(TEMPERS, wager.ready, strict=True)
        ]

    def selection(self) -> Sequence[Picked]:
        if not (wager := self.draft and self.draft.wager):
            return ()
        return [Picked("dice", "Dice", "props/die", wager.dice, wager.terms.curve.most_dice)]

    def narrow(self, key: Hashable, count: int) -> None:
        if self.draft and self.draft.wager:
            self.draft.wager.choose(count)

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        if not (wager := self.draft and self.draft.wager):
            return None
        return Sheet(chooser(wager, partial(respond, None)), tallest=CHOOSER_HEIGHT, waits=True)

    def chosen(self) -> Sequence[int]:
        return [self.draft.unit] if self.draft else []

    def waiting(self) -> Sequence[int]:
        return ()

    def overlay(self, hover: Tile | None) -> Overlay:
        return self.showing(self.draft)

    def showing(self, draft: OrderDraft | None) -> Overlay:
        state, (zones, tags), chosen = self.battle, self.zones, self.chosen()
        marks: dict[Hashable, Mark] = {(number, 0): "ready" for number in self.waiting()}
        men = ((n, man) for n in chosen for man in range(state.units[n].ranks))
        marks |= dict.fromkeys(men, "selected")
        arrows, ghosts = (draft.arrows(), draft.ghosts()) if draft else ((), ())
        if self.view.phase in ("melee", "save"):  # Nobody moves, so the zones would only clutter.
            zones, tags = [], []
        odds = self.view.phase == "orders" and draft is None
        return Overlay(zones, arrows, tags, marks, ghosts, dim=False, odds=odds)


class MeleeControls(RollControls):
    def begin(self) -> None:
        self._take(self.waiting()[0])

    def _take(self, number: int) -> None:
        target = fighting.best_strike(self.battle, number).target
        self.draft = order_drafts.strike(self.battle, number, target)

    def waiting(self) -> Sequence[int]:
        return fighting.yet_to_fight(self.battle)

    def _foes(self) -> list[int]:
        return fighting.foes(self.battle, self.battle.units[self.chosen()[0]])

    def targets(self) -> Sequence[Tile]:
        return [self.battle.units[number].tile for number in (*self.waiting(), *self._foes())]

    def click(self, click: Click) -> Response:
        number = unit_clicked(self.battle, click)
        if number is not None and number in self.waiting():
            self._take(number)
        elif number is not None and number in self._foes():
            self.draft = order_drafts.strike(self.battle, self.chosen()[0], number)
        else:
            return Refusal("Pick a unit of yours that has yet to strike, or an enemy in its reach.")
        return None
