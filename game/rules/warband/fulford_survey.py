"""Holds a map to the limits of Fulford's ground, and finds where the warbands deploy on it."""

from game.core.errors import BadFile, Problem
from game.core.sides import DEFENDER
from game.rules.warband.bitboards import BitGrid, Mask, spots_in
from game.rules.warband.field import DeploymentAreas, WarbandField
from game.rules.warband.model import WarbandRules

_ALLOWED = ("ground", "water", "ford", "marsh", "hill")


class FulfordSurvey:
    def __init__(
        self, rules: WarbandRules, name: str, grid: BitGrid, terrain: dict[str, Mask], marked: Mask
    ) -> None:
        self._rules, self._bands, self._name, self._grid = rules, rules.bands, name, grid
        self._terrain, self._marked = terrain, marked
        self._hill, self._marsh = terrain["hill"], terrain["marsh"]
        self._beck = terrain["water"] | terrain["ford"]
        self._problems: list[Problem] = []

    def field(self) -> WarbandField:
        """Raises BadFile. What hangs on a missing beck or ford is left until that is mended."""
        self._check_table()
        self._check_hill()
        north, south = self._banks()
        fords = self._fords(north, south)
        self._check_marshes(fords, north)
        stations = self._stations(fords, north, south)
        if self._problems:
            raise BadFile(*dict.fromkeys(self._problems))
        water, major, minor = self._terrain["water"], fords["major"], fords["minor"]
        return WarbandField(self._grid, self._hill, self._marsh, water, 0, major, minor, stations)

    def _note(self, message: str, at: Mask = 0) -> Problem:
        tile = self._grid.tiles_in(at & -at)[0] if at else None
        self._problems.append(problem := Problem(self._name, message, tile=tile))
        return problem

    def _fatal(self, message: str, at: Mask = 0) -> BadFile:
        self._note(message, at)
        return BadFile(*self._problems)

    def _columns(self, mask: Mask) -> range:
        columns = [x for x, _ in self._grid.tiles_in(mask)]
        return range(min(columns), max(columns) + 1)

    def _rows(self, mask: Mask) -> range:
        rows = [y for _, y in self._grid.tiles_in(mask)]
        return range(min(rows), max(rows) + 1)

    def _block(self, columns: range, rows: range) -> Mask:
        grid = self._grid
        row = sum(1 << x for x in columns if 0 <= x < grid.width)
        return sum(row << y * grid.stride for y in rows if 0 <= y < grid.height)

    def _last_rows(self, count: int) -> Mask:
        grid = self._grid
        return self._block(range(grid.width), range(grid.height - count, grid.height))

    def _within(self, mask: Mask, distance: int) -> Mask:
        return self._grid.near(tuple(spots_in(mask)), distance)

    def _check_table(self) -> None:
        grid, size = self._grid, self._rules.ground.size
        if (grid.width, grid.height) != (size, size):
            self._note(
                f"The field is {size} by {size} tiles, not {grid.width} by {grid.height}. "
                "Use Map > Resize Map."
            )
        for kind, mask in self._terrain.items():
            if mask and kind not in _ALLOWED:
                self._note(f"Only beck, fords, marsh and hill are allowed. Erase the {kind}.", mask)

    def _check_hill(self) -> None:
        hills, bands = self._grid.patches(self._hill), self._bands
        if len(hills) != 1:
            self._note(f"There must be one hill, not {len(hills)}.", hills[-1] if hills else 0)
            return
        length, width = len(self._columns(self._hill)), len(self._rows(self._hill))
        if length <= bands.long:
            message = f"The hill is {length} tiles from west to east. Make it over {bands.long}."
            self._note(message, self._hill)
        if not bands.medium <= width <= bands.long:
            limits = f"{bands.medium} to {bands.long}"
            self._note(
                f"The hill is {width} tiles from north to south. Make it {limits}.", self._hill
            )

    def _banks(self) -> tuple[Mask, Mask]:
        grid, bands, beck = self._grid, self._bands, self._beck
        if len(waters := grid.patches(beck)) > 1:
            self._note(
                "There is water apart from the beck. Erase it.", min(waters, key=int.bit_count)
            )
        land = grid.patches(grid.everywhere & ~beck)
        north = sum(part for part in land if part & self._block(range(grid.width), range(1)))
        south = sum(part for part in land if part & self._last_rows(1))
        if not north or not south or north & south:
            raise self._fatal("Paint the beck in water from the west edge to the east, unbroken.")
        if far := beck & ~self._last_rows(limit := bands.long + bands.medium):
            self._note(f"The beck must lie within {limit} tiles of the south edge.", far)
        tall = broad = beck
        for step in range(1, bands.medium + 1):
            tall &= beck >> step * grid.stride
            broad &= beck >> step
        if tall & broad:
            self._note(f"The beck is more than {bands.medium} tiles wide here.", tall & broad)
        return north, south

    def _fords(self, north: Mask, south: Mask) -> dict[str, Mask]:
        grid, bands = self._grid, self._bands
        found = grid.patches(self._terrain["ford"])
        if len(found) != 2:
            raise self._fatal(f"The beck needs two fords, not {len(found)}.", sum(found))
        rank = {ford: (bool(ford & self._marked), len(self._columns(ford))) for ford in found}
        minor, major = sorted(found, key=rank.__getitem__)
        if rank[minor] == rank[major]:
            raise self._fatal(
                "The fords are alike. Make the major one wider, or draw an area of class "
                "'major_ford' on it alone.",
                major,
            )
        fords = {"major": major, "minor": minor}
        for (name, ford), most in zip(fords.items(), (bands.short, bands.very_short), strict=True):
            if (width := len(self._columns(ford))) > most:
                self._note(f"The {name} ford is {width} tiles wide. The most is {most}.", ford)
            if not (grid.beside(ford) & north and grid.beside(ford) & south):
                self._note(f"The {name} ford must reach from bank to bank.", ford)
        if self._within(major, bands.medium) & minor:
            self._note(f"The fords must be more than {bands.medium} tiles apart.", minor)
        return fords

    def _check_marshes(self, fords: dict[str, Mask], north: Mask) -> None:
        grid, bands = self._grid, self._bands
        marshes = grid.patches(self._marsh)
        if len(marshes) != 3:
            self._note(f"There must be three marshes, not {len(marshes)}.", self._marsh)
        for marsh in marshes:
            spans = len(self._columns(marsh)), len(self._rows(marsh))
            if min(spans) < bands.short or max(spans) > bands.long:
                limits = f"{bands.short} to {bands.long}"
                self._note(
                    f"This marsh is {spans[0]} by {spans[1]}. Make it {limits} across.", marsh
                )
        west, east = sorted(map(self._columns, fords.values()), key=min)
        between = self._block(range(west.stop, east.start), range(grid.height)) & north
        middle = [it for it in marshes if not it & ~between and grid.beside(it) & self._beck]
        if not middle:
            self._note("One marsh must lie between the fords, touching the beck's north bank.")
        elif not any(marsh >> grid.stride & self._hill for marsh in middle):
            self._note("The hill must touch the north edge of the marsh by the beck.", middle[0])
        behind = [it for it in marshes if it not in middle and it << grid.stride & self._hill]
        for name, ford in fords.items():
            opposite = self._block(self._columns(ford), range(grid.height))
            if marsh := next((it for it in behind if it & opposite), 0):
                behind.remove(marsh)
            else:
                self._note(f"A marsh must touch the hill's north edge, opposite the {name} ford.")

    def _stations(
        self, fords: dict[str, Mask], north: Mask, south: Mask
    ) -> tuple[DeploymentAreas, ...]:
        grid, bands, stations = self._grid, self._bands, []
        clear = ~self._within(self._beck, bands.short)
        for warband in self._rules.warbands:
            ford = fords[warband.ford]
            if warband.side == DEFENDER:
                columns = self._columns(ford)
                wide = range(columns.start - bands.very_short, columns.stop + bands.very_short)
                camp, entry = north & clear, self._block(range(grid.width), range(bands.very_short))
                post = camp & self._hill & self._block(wide, range(grid.height))
                where = f"on the hill opposite the {warband.ford} ford"
            else:
                camp, entry = south & clear, south & self._last_rows(bands.very_short)
                post = camp & self._within(ford, bands.long)
                where = f"south of the {warband.ford} ford"
            if post.bit_count() < len(self._rules.warbands):
                self._note(
                    f"{warband.title} has no room {where}, over {bands.short} tiles from the beck.",
                    ford,
                )
            stations.append(DeploymentAreas(post, camp, entry))
        return tuple(stations)
