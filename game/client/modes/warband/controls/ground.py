"""Laying out the ground: take hold of a piece or a handle, carry it, and put it down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from math import dist

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Piece, Region, Tag, centre
from game.client.draw import theme
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.warband import ground_words
from game.client.modes.warband.controls.base import Respond, WarbandControls
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, Rule
from game.core.dice import Dice, fresh_seed
from game.core.errors import BadFile
from game.core.game import View
from game.core.machine import Done
from game.core.words import sentence
from game.library.maps import keep_map
from game.rules.warband.ground import choices, laying, shaping
from game.rules.warband.ground.laying import LayOut
from game.rules.warband.ground.layout import TITLES, Feature, Layout, mirrored, tiles_of
from game.rules.warband.ground.limits import beck_rows, field_of
from game.rules.warband.ground.shaping import Dragged, Grip
from game.rules.warband.state import WarbandBattle


def handle_pieces(layout: Layout, size: int) -> Iterator[Piece]:
    for tile, grip in shaping.handles(layout, size).items():
        yield Piece(grip, "props/handle", centre(tile), 90 * grip.goes_across, 0.9, pickable=False)


class _Hold:
    """A grip in hand, from the tile at which it was taken."""

    def __init__(self, state: WarbandBattle, layout: Layout, grip: Grip, start: Tile) -> None:
        self.grip, self.start, self.at = grip, start, start
        self._dragged = cache(partial(shaping.dragged, state.rules, layout, grip))
        self.staged = cache(lambda draft: replace(state.copy(), draft=draft))
        self.reach = [
            (start[0] + across, start[1] + down)
            for across, down in shaping.reach(state.rules, layout, grip)
        ]

    def carried_to(self, tile: Tile | None) -> Dragged:
        self.at = tile or self.at
        across, down = self.at[0] - self.start[0], self.at[1] - self.start[1]
        return self._dragged((across * self.grip.goes_across, down * self.grip.goes_down))


class GroundControls(WarbandControls):
    def __init__(self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None) -> None:
        super().__init__(view, previous)
        assert self.state.draft
        self._rules, self._draft = self.state.rules, self.state.draft
        self._size = self._rules.ground.size
        self._tiles = tiles_of(self._draft, self._size)
        self._handles = shaping.handles(self._draft, self._size)
        self._ready = choices.ready_layouts(self._rules)
        self._hold: _Hold | None = None
        self._kept = ""
        self._stopped: str | None = None
        """The limit that stopped the last drag short."""
        if isinstance(previous, GroundControls) and previous._hold:
            landed = previous._hold.carried_to(None)
            self._stopped = landed.held_by if landed.layout == self._draft else None

    def prompt(self) -> str:
        if self._hold:
            return f"{ground_words.deed(self._hold.grip)}, and put it down"
        return "lay out the ground: drag a piece to move it, or a gold handle to shape it"

    def done(self) -> Command:
        held = "Put down what you are holding first." if self._hold else None
        return Command("Fight here", Done(), hint="The muster comes next.", refusal=held)

    def commands(self) -> Sequence[Command]:
        ready = [
            Command(
                it.title,
                LayOut(it.layout),
                str(number),
                it.about,
                chosen=it.layout == self._draft,
                group="Begin from a ready layout",
            )
            for number, it in enumerate(self._ready, 1)
        ]
        keep = "Write this ground as a Tiled map, to edit or to choose on the new-game screen."
        return [
            *ready,
            Command("Random", self._by_lot, "r", "Any legal ground, by lot."),
            Command("Mirror", LayOut(mirrored(self._draft, self._size)), "x", "East for west."),
            Command("Keep as map", self._keep, "k", keep, self._kept or None),
        ]

    def overlay(self, hover: Tile | None) -> Overlay:
        if hold := self._hold:
            layout, feature = hold.carried_to(hover).layout, hold.grip.feature
            on_field = [it for it in hold.reach if self.state.grid.holds(it)]
            tiles = tiles_of(layout, self._size)[feature]
            regions = [Region(tiles, "selected"), Region(on_field, "destination")]
            regions += self._bounds_of(feature)
            tag = Tag(centre(*tiles), ground_words.size(self._rules, layout, feature))
            return Overlay(regions, tags=[tag], dim=False, staged=hold.staged(layout))
        if not (grip := hover and self._grip_at(hover)):
            return Overlay()
        regions = [Region(self._tiles[grip.feature], "hovered"), *self._bounds_of(grip.feature)]
        return Overlay(regions, marks={grip: "selected"}, dim=False)

    def tooltip(self, tile: Tile) -> Tooltip | None:
        if self._hold:
            held_by = self._hold.carried_to(tile).held_by
            return Tooltip("No farther", refusal=held_by) if held_by else None
        grip = self._grip_at(tile)
        return Tooltip(f"Drag to {ground_words.deed(grip)}") if grip else None

    def targets(self) -> Sequence[Tile]:
        """None while something is held, so that the arrows carry it a tile at a time."""
        found: list[Tile] = []
        for feature in () if self._hold else TITLES:
            body = [it for it in self._tiles[feature] if self._grip_at(it) == Grip(feature)]
            middle = centre(*self._tiles[feature])
            found += sorted(body, key=lambda it: (dist(centre(it), middle), it))[:1]
            found += [tile for tile, grip in self._handles.items() if grip.feature == feature]
        return found

    def grab(self, click: Click) -> bool:
        if not self._hold and (grip := self._grip_at(click.tile)):
            self._hold = _Hold(self.state, self._draft, grip, click.tile)
        return self._hold is not None

    def click(self, click: Click) -> Response:
        if not self._hold:
            missed = Refusal("Take hold of a piece of ground, or of a handle.")
            return None if self.grab(click) else missed
        layout, held_by = self._hold.carried_to(click.tile)
        if layout != self._draft:
            return LayOut(layout)
        self._hold = None
        return Refusal(held_by) if held_by else None

    def pick_all(self, everything: Box) -> Response:
        return Refusal("There are no men to pick yet.")

    def cancel(self) -> bool:
        had, self._hold = self._hold is not None, None
        return had

    def sheet(self, respond: Respond) -> Sheet:
        news = self._kept or self._stopped
        ways = ground_words.marches(self._rules, field_of(self._rules, self._draft))
        marches = (
            Column(Label(who, theme.SMALL_BOLD, self.side), Label(how, theme.FINE), gap=0)
            for who, how in ways
        )
        return self.in_margin(
            Panel(Column(*marches, gap=3), "parchment", (8, 5), framed=True),
            Label(news, theme.SMALL, "good" if self._kept else "bad") if news else None,
            Rule(),
            Column(*map(self._limit_row, TITLES), gap=3),
        )

    def _limit_row(self, feature: Feature) -> Widget:
        size = ground_words.size(self._rules, self._draft, feature)
        held = self._hold and self._hold.grip.feature == feature
        name = sentence(TITLES[feature].replace("the ", ""))
        title = Label(name, theme.TINY_BOLD, theme.GOLD if held else "plain")
        return Column(
            Row(title.sized(grow=1), Label(size, theme.TINY)),
            Label(ground_words.limits(self._rules, feature), theme.FINE, "quiet"),
            gap=0,
        )

    def _bounds_of(self, feature: Feature) -> list[Region]:
        """The ground that the scenario allows it, where that is a plain strip."""
        if feature == "beck":
            rows = beck_rows(self._rules)
            return [Region([(x, y) for x in range(self._size) for y in rows])]
        if feature not in ("major", "minor"):
            return []
        other = self._draft.minor if feature == "major" else self._draft.major
        near = range(other.first - self._rules.bands.medium, other.stop + self._rules.bands.medium)
        return [Region([it for it in self._tiles["beck"] if it[0] in near], "target")]

    def _grip_at(self, tile: Tile) -> Grip | None:
        # The fords lie in the beck, and are listed after it.
        under = (Grip(it) for it in reversed(TITLES) if tile in self._tiles[it])
        return self._handles.get(tile) or next(under, None)

    def _by_lot(self) -> Response:
        return LayOut(choices.by_lot(self._rules, Dice.seeded(fresh_seed())) or self._draft)

    def _keep(self) -> Response:
        try:
            self._kept = f"Kept as {keep_map(laying.board_of(self.state), 'my-fulford')}"
        except BadFile as bad:
            return Refusal(str(bad))
        return None
