"""Step 7: pairing men off, and picking which of a beaten pair dies."""

from collections.abc import Hashable, Sequence
from functools import partial

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Mark, Overlay, Region, Tag
from game.client.modes.assault import fronts, odds
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.mode import Click, Command, Controls, Response
from game.core.sides import Side
from game.core.words import signed
from game.rules.assault import melee, pairing
from game.rules.assault.actions import Fight, PairOff, Slay, men_in
from game.rules.assault.state import Assault

_WORTH_ASKING = 0.1
"""Men killed or lost, on average and for each fight, by which two pairings must differ."""


def obvious_pairing(state: Assault, side: Side) -> PairOff | None:
    """The better ready one, if the two come to much the same and no named man is in them."""
    first, second = pairing.options(state, side)
    kills, losses = odds.tolls(state, side, first.fights)
    other_kills, other_losses = odds.tolls(state, side, second.fights)
    gap = max(abs(kills - other_kills), abs(losses - other_losses))
    if gap >= _WORTH_ASKING * len(first.fights) or men_in(first.fights).intersection(
        state.setup.named
    ):
        return None
    return second if other_kills - other_losses > kills - losses else first


def obvious_victims(state: Assault, side: Side) -> Slay | None:
    """If there is nothing to choose between the men of each beaten pair."""
    pairs = melee.beaten_by(state, side)
    alike = all(len({state.setup.men[man].title for man in pair}) == 1 for pair in pairs)
    return next(melee.options(state, side)) if alike else None


class PairingControls(AssaultControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        self._ready = list(pairing.options(self.state, self.side))
        self._as_found = self.stands
        self._plan(self._ready[0].fights)

    def prompt(self) -> str:
        if self.picked:
            return "click the man with whom he changes places"
        return f"paired so, you {self._toll(self._fights)}; click two of your men to swap them"

    def done(self) -> Command:
        return Command("Fight", PairOff(self._fights))

    def commands(self) -> Sequence[Command]:
        labels = ("Best on best", "Best on worst")
        hint = "The men that you would kill and lose this turn, on average."
        return [
            Command(
                f"{label}: {self._toll(it.fights)}",
                partial(self._take, it),
                str(number),
                hint,
                chosen=it.fights == self._fights,
            )
            for number, (label, it) in enumerate(zip(labels, self._ready, strict=False), 1)
        ]

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = dict.fromkeys(self.picked, "selected")
        places = self.ground.regions(pairing.arranged_by(self.state, self.side), "pickable")
        return Overlay(places, marks=marks, staged=self._staged, side=self.side)

    def targets(self) -> Sequence[Tile]:
        return [self.tile_of(man) for man in self._men()]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        man = self.man_of(self.click_at(tile))
        fights = (it for it in self._fights if man in it.attackers + it.defenders)
        return next((odds.of_fight(self.state, self.side, fight) for fight in fights), None)

    def click(self, click: Click) -> Response:
        man = self.man_of(click)
        if man is None or man not in self._men():
            self.cancel()
        elif self.picked:
            swap = {man: self.picked[0], self.picked[0]: man}
            swapped = tuple(
                Fight(tuple(map(swap.get, ours, ours)), tuple(map(swap.get, theirs, theirs)))
                for ours, theirs, _ in self._fights
            )
            self.pick([])
            if self.view.refusal(PairOff(swapped)):
                self.pick([man])
            else:
                self._plan(swapped)
        else:
            self.pick([man])
        return None

    def _men(self) -> list[int]:
        places = pairing.arranged_by(self.state, self.side)
        return [man for place in places for man in self.state.men_at[self.side][place]]

    def _toll(self, fights: Sequence[Fight]) -> str:
        return odds.kills_and_losses(self.state, self.side, fights)

    def _take(self, ready: PairOff) -> None:
        self._plan(ready.fights)

    def _plan(self, fights: tuple[Fight, ...]) -> None:
        """The men walk to their new foes."""
        found = self._as_found
        self._fights, self._staged = fights, fronts.paired(found, self.state, fights)
        self.stands = type(found)(self.ground, self._staged) if self._staged else found


class SlayingControls(AssaultControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        beaten = melee.beaten_by(self.state, self.side)
        self._pairs = [self.state.setup.best_first(pair) for pair in beaten]
        """The man to die comes first."""

    def prompt(self) -> str:
        return "your man has beaten two; the marked one dies, unless you click the other"

    def done(self) -> Command:
        return Command("Strike", Slay(tuple(pair[0] for pair in self._pairs)))

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = {pair[0]: "selected" for pair in self._pairs}
        men, at = self.state.setup.men, self.stands.at
        tags = [Tag(at[man], f"the {men[man].title} dies", self.side) for man, *_ in self._pairs]
        return Overlay([Region(self.targets(), "target")], tags=tags, marks=marks, odds=False)

    def targets(self) -> Sequence[Tile]:
        return [self.tile_of(man) for pair in self._pairs for man in sorted(pair)]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        man = self.man_of(self.click_at(tile))
        if man is None or not any(man in pair for pair in self._pairs):
            return None
        who = self.state.setup.men[man]
        return Tooltip(f"Kill the {who.title}", [f"His melee factor is {signed(who.melee)}."])

    def click(self, click: Click) -> Response:
        for pair in self._pairs:
            pair.sort(key=lambda man: man != click.piece)
        return None
