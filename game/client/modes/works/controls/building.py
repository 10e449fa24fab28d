"""The castle builder: pick a piece, then click a square or drag a ring of them."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Region
from game.client.draw import theme
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.keeping import Keeper, kept_sheet
from game.client.modes.works.words import PIECES, castle_text
from game.client.widgets.labels import Bar, Label
from game.client.widgets.layout import Column
from game.client.widgets.scroll import Scroll
from game.core.machine import Done
from game.core.words import counted
from game.library.kept_castles import KeptCastle, kept_castles
from game.rules.works.actions import Lay, Layout
from game.rules.works.building import layout as layouts
from game.rules.works.building import orders
from game.rules.works.building.layout import EMPTY, GATE, KEEP, METAL_GATE, TOWER, WALL, Cell
from game.rules.works.building.site import budget_of

STAIR = "S"
_KEYS = {
    WALL: ("wall", "W"),
    TOWER: ("tower", "T"),
    GATE: ("gate", "G"),
    METAL_GATE: ("metal_gate", "I"),
    KEEP: ("keep", "E"),
    STAIR: ("stair", "S"),
}
_TOOLS = {tool: (PIECES[it][0], key, PIECES[it][1]) for tool, (it, key) in _KEYS.items()}
_HOARDS = (("ward", "courtyard"), ("keep", "keep"), ("tower", "towers"), ("wall", "walls"))


class BuildControls(SiegeControls):
    def begin(self, previous: Controls[Any] | None) -> None:
        state = self.state
        before = previous if isinstance(previous, BuildControls) else None
        self.tool: str = before.tool if before else WALL
        self._site, self._draft, self._rules = (
            orders.site_of(state),
            state.buying.draft,
            state.rules.building,
        )
        self._faults = orders.faults(state, state.buying.draft)
        self._ready: list[Lay] = before._ready if before else list(orders.ready_castles(state))
        self._keeper = Keeper(state, state.buying.draft)
        self._kept: list[KeptCastle] | None = None
        """While the list of kept castles is open."""
        self._scroll = Scroll()
        self._cells = [(x, y) for y in range(self._site.rows) for x in range(self._site.columns)]

    def prompt(self) -> str:
        if self._kept is not None:
            return "pick a castle that you have kept, to build again or to change"
        drag = ", or drag a ring" * (self.tool == WALL)
        return f"click a square for a {_TOOLS[self.tool][0].lower()}{drag}; right-click takes away"

    def done(self) -> Command:
        return Command("Build it", Done(), refusal=self._first_fault())

    def commands(self) -> Sequence[Command]:
        tools = [
            Command(
                f"{name} {self._price(tool)}",
                partial(self._take, tool),
                key,
                hint,
                chosen=tool == self.tool,
                group="Pieces, with the points that each costs",
            )
            for tool, (name, key, hint) in _TOOLS.items()
        ]
        group = "Or begin from a ready castle"
        ready = [
            Command(lay.title, lay, str(number), chosen=lay.layout == self._draft, group=group)
            for number, lay in enumerate(self._ready, 1)
        ]
        clear = Command("Clear", Lay(self._site.cleared), "C", "Begin again from the bare hill.")
        hint, looking = "Begin from a castle that you have kept.", self._kept is not None
        reopen = Command("Kept castles", self._list_kept, "L", hint, chosen=looking)
        return [*tools, *ready, clear, reopen, self._keeper.command(self._first_fault())]

    def sheet(self, respond: Callable[[Response], None]) -> Sheet:
        if self._kept is not None:
            return self._shelf(self._kept, respond)
        rules, draft = self._rules, self._draft
        cost, budget = layouts.cost_of(rules, draft), budget_of(self.state.rules)
        beds = layouts.quarters_in(rules, draft)
        housed = "" if beds is None else f" The castle has room for {counted(beds)}."
        name, _, use = _TOOLS[self.tool]
        purse = self.state.rules.muster.defender.points
        lines = [Label(fault.message, theme.SMALL, "bad") for fault in self._faults[:3]]
        return Sheet(
            Column(
                Label(f"{cost} points, of {budget} at most", theme.BOLD),
                Bar(cost / max(1, budget), theme.GOLD),
                Label(
                    f"That leaves {purse - cost} of your {purse} for men.{housed}",
                    theme.SMALL,
                    "quiet",
                )
                if self.state.rules.options.muster
                else None,
                *lines or [Label(self._keeper.news or self._stakes(), theme.SMALL, "good")],
                Label(f"{name}. {use}{self._houses()}", theme.SMALL),
                gap=8,
            ),
            "margin",
        )

    def overlay(self, hover: Tile | None) -> Overlay:
        site, pieces = self._site, {*layouts.pieces_of(self._draft), *layouts.keep_of(self._draft)}
        regions = [Region(site.tiles_of(it), "pickable") for it in self._cells if it not in pieces]
        wrong = next((fault.cells for fault in self._faults if fault.cells), ())
        regions += [Region(site.tiles_of(cell), "target") for cell in wrong]
        if hover and (cell := site.cell_at(hover)):
            cells = layouts.keep_at(cell) if self.tool == KEEP and cell not in pieces else [cell]
            regions.append(Region([tile for it in cells for tile in site.tiles_of(it)], "hovered"))
        return Overlay(regions, dim=False)

    def targets(self) -> Sequence[Tile]:
        return [self._site.middle_of(cell) for cell in self._cells]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        if not (cell := self._site.cell_at(tile)):
            return None
        lines = [fault.message for fault in self._faults if cell in fault.cells]
        after = self._worked(cell)
        if isinstance(after, Refusal):
            return Tooltip(_TOOLS[self.tool][0], lines, refusal=after.why)
        more = layouts.cost_of(self._rules, after) - layouts.cost_of(self._rules, self._draft)
        name, letter = _TOOLS[self.tool][0].lower(), after[cell[1]][cell[0]]
        away = letter.isupper() if self.tool == STAIR else letter == EMPTY
        title = f"Take the {name} away" if away else f"Lay a {name}"
        if not away and self.tool != STAIR and (old := self._draft[cell[1]][cell[0]]) != EMPTY:
            title += f" in place of the {_TOOLS[old.upper()][0].lower()}"
        price = counted(abs(more), "point") + " back" * (more < 0)
        return Tooltip(f"{title}: {price}", lines, refusal=self.view.refusal(Lay(after)))

    def click(self, click: Click) -> Response:
        return self._alter(click.tile, taking_away=False)

    def right_click(self, tile: Tile) -> Response:
        return self._alter(tile, taking_away=True)

    def _alter(self, tile: Tile, taking_away: bool) -> Response:
        if not (cell := self._site.cell_at(tile)):
            return Refusal("You can build only on the top of the hill.")
        after = self._without(cell) if taking_away else self._worked(cell)
        return after if isinstance(after, Refusal) else Lay(after) if after != self._draft else None

    def pick_all(self, everything: Box) -> Response:
        return Refusal("There are no men to pick yet.")

    def box(self, box: Box) -> Response:
        cells = [cell for cell in self._cells if self._site.middle_of(cell) in box.tiles]
        layout = self._draft
        for cell in _rim(cells):
            if layout[cell[1]][cell[0]] == EMPTY:
                layout = layouts.with_letter(layout, cell, WALL)
        return Lay(layout) if layout != self._draft else None

    def _worked(self, cell: Cell) -> Layout | Refusal:
        """The draft after a click: a piece is laid, or taken away if it is there already."""
        letter = self._draft[cell[1]][cell[0]]
        if self.tool == STAIR and letter.upper() not in (WALL, TOWER):
            return Refusal("A stair goes against a wall or a tower.")
        if self.tool == STAIR:
            after = layouts.with_letter(self._draft, cell, letter.swapcase())
            fits = self._site.has_room_for_stair(after, cell)
            return after if fits else Refusal("No stair fits here. Make the next piece a wall.")
        if letter.upper() == self.tool:
            return self._without(cell)
        if self.tool == KEEP:
            return self._with_keep(cell)
        return layouts.with_letter(self._without(cell), cell, self.tool)

    def _without(self, cell: Cell) -> Layout:
        if cell in layouts.keep_of(self._draft):
            return tuple(row.replace(KEEP, EMPTY) for row in self._draft)
        return layouts.with_letter(self._draft, cell, EMPTY)

    def _with_keep(self, cell: Cell) -> Layout | Refusal:
        """On any four empty squares that this is one of. A keep that stands is moved there."""
        layout, (x, y) = tuple(row.replace(KEEP, EMPTY) for row in self._draft), cell
        empty = set(self._cells).difference(layouts.pieces_of(layout))
        for corner in (cell, (x - 1, y), (x, y - 1), (x - 1, y - 1)):
            if empty.issuperset(layouts.keep_at(corner)):
                for covered in layouts.keep_at(corner):
                    layout = layouts.with_letter(layout, covered, KEEP)
                return layout
        return Refusal("A keep needs a square of four empty squares.")

    def _list_kept(self) -> None:
        self._kept = kept_castles() if self._kept is None else None

    def cancel(self) -> bool:
        had, self._kept = self._kept is not None, None
        return had

    def _shelf(self, kept: list[KeptCastle], respond: Callable[[Response], None]) -> Sheet:
        entries = []
        for path, rows in kept:
            layout = layouts.centred(rows, self._site.columns, self._site.rows)
            about = f"{castle_text(rows)}; {layouts.cost_of(self._rules, rows)} points."
            does = Lay(layout) if layout else Refusal("That castle is too large for this site.")
            entries.append((path, about, partial(respond, does)))
        empty = "You have kept no castle yet. Keep as map writes one, and it is then listed here."
        return kept_sheet("Your kept castles", entries, empty, self._scroll)

    def _stakes(self) -> str:
        """Where the plunder would lie, which is half of what a castle is built for."""
        hoards = orders.setup_with(self.state, self._draft).hoards.values()
        worths = {at: sum(it.worth for it in hoards if it.kind == kind) for kind, at in _HOARDS}
        shares = ", ".join(f"{at} {worth}" for at, worth in worths.items() if worth)
        return f"Ready. Plunder: {shares or 'none'}."

    def _houses(self) -> str:
        each = self._rules.quarters
        if each is None or self.tool == STAIR or not self.state.rules.options.muster:
            return ""
        return (
            f" It houses {counted({TOWER: each.tower, KEEP: each.keep}.get(self.tool, each.wall))}."
        )

    def _price(self, tool: str) -> int:
        return self._rules.stair if tool == STAIR else layouts.price_of(self._rules, tool)

    def _take(self, tool: str) -> None:
        self.tool, self._kept = tool, None

    def _first_fault(self) -> str | None:
        return self._faults[0].message if self._faults else None


def _rim(cells: list[Cell]) -> Iterable[Cell]:
    xs, ys = {x for x, _ in cells}, {y for _, y in cells}
    return ((x, y) for x, y in cells if x in (min(xs), max(xs)) or y in (min(ys), max(ys)))
