"""The siege on and around the board: banners, a battered castle, and the track of problems."""

from collections.abc import Iterator

from pygame import Rect

from game.board.model import GROUND, Tile
from game.client.contract.narration import Line
from game.client.contract.readouts import Status, Strength, Tooltip
from game.client.contract.shapes import Piece, Point, centre
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.campaign.sentences import CONDITIONS
from game.client.modes.risk import readouts as battle
from game.client.modes.risk.pieces import unit_at
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import counted
from game.rules.campaign import cannon, problems
from game.rules.campaign.state import Siege
from game.rules.risk.floors import Floor

_SCARS = {
    **dict.fromkeys(("collapse", "crushed"), "rubble"),
    **dict.fromkeys(("breach", "broken"), "breach"),
    **dict.fromkeys(("partial_collapse", "rampart_destroyed"), "broken_rampart"),
    **dict.fromkeys(("crunch", "severely_shaken"), "cracks_2"),
    **dict.fromkeys(("crack", "shaken"), "cracks_1"),
}


def scenery(state: Siege) -> Iterator[Piece]:
    field = state.field
    for place, side in field.holders.items():
        at = _flagstaff(field.ground.places[place])
        yield Piece((place, side), f"props/banner_{side}", at, size=2, layer=2, pickable=False)
    for floor in field.ground.floors.values():
        scar = _SCARS.get(cannon.condition(state, floor.id))
        if floor.kind == "gate" and state.gate_open and scar != "rubble":
            scar = "breach"
        for tile, picture in _scars(floor, scar) if scar else ():
            across = len({x for x, _ in floor.tiles}) < len({y for _, y in floor.tiles})
            angle = (tile[0] * 3 + tile[1]) % 4 * 90 if picture == "rubble" else 90 * across
            size = 1.9 if picture in ("rubble", "breach") else 1.25
            key = floor.id, tile, picture
            yield Piece(
                key,
                f"props/{picture}",
                centre(tile),
                angle,
                size,
                dimmed=picture == "rubble",
                shadow=False,
                pickable=False,
            )


def _flagstaff(tiles: frozenset[Tile]) -> Point:
    top = min(y for _, y in tiles)
    x, y = centre(*(tile for tile in tiles if tile[1] == top))
    return x, max(1.0, y - 0.3)


def _scars(floor: Floor, scar: str) -> Iterator[tuple[Tile, str]]:
    for x, y in floor.tiles:
        if scar == "rubble":
            yield (x, y), scar
        elif scar == "breach":
            gap = abs(x - floor.anchor[0]) + abs(y - floor.anchor[1]) <= 1
            yield (x, y), scar if gap else "cracks_2"
        elif (x + y) % 2 == 0:
            yield (x, y), scar if scar != "broken_rampart" or (x + y) % 4 else "cracks_2"


def briefing(state: Siege) -> Iterator[Line]:
    rules, sides = state.rules, state.rules.sides
    yield Line("How to win", heading=True)
    yield Line(f"{sides[ATTACKER].title}: hold camp, bridge, village and castle.", side=ATTACKER)
    yield Line(f"{sides[DEFENDER].title}: keep any one for {rules.days} days.", side=DEFENDER)
    yield Line(
        f"Or argue the enemy into {counted(rules.gives_up_at, 'problem')} at once, such as bad "
        "water and sickness, and he gives up. Each side has one argument a day."
    )


def status(state: Siege) -> Status:
    def strength(side: Side) -> Strength:
        places = [place for place, holder in state.field.holders.items() if holder == side]
        held = "all four places" if len(places) > 3 else ", ".join(places) or "nothing"
        note = f"{counted(len(state.problems[side]), 'problem')}; holding {held}"
        if state.called and (fled := sum(it.fled for it in state.field.units if it.side == side)):
            note += f"; {fled} fled until night"
        return Strength(side, state.field.strength(side), state.field.raised(side), (), note)

    return Status([strength(side) for side in SIDES])


def tooltip(state: Siege, tile: Tile) -> Tooltip | None:
    field, found, lines = state.field, battle.tooltip(state.field, tile), []
    floor = field.ground.floor_at.get(tile)
    if floor and floor.part:
        condition = CONDITIONS[cannon.condition(state, floor.id)]
        lines.append(f"The {floor.name} is {condition}; damage {state.damage.of(floor.id)}.")
        if floor.id in field.breached:
            lines.append("There is a way through.")
    places = [place for place, tiles in field.ground.places.items() if tile in tiles]
    lines += [f"The {it} is held by {state.name(field.holders[it])}." for it in places]
    if found is None:
        return Tooltip(places[0].capitalize(), lines) if places else None
    bare = (
        state.setup.board.terrain_at(tile) == GROUND and not floor and unit_at(field, tile) is None
    )
    title = places[0].capitalize() if places and bare else found.title
    return Tooltip(title, [*found.lines, *lines])


def consequence(state: Siege, count: int) -> str:
    """Of having so many problems."""
    if count >= state.rules.gives_up_at:
        return "give up"
    steps = [it for it in state.rules.thresholds if it.problems == count]
    idle, desert = sum(it.ineffective for it in steps), sum(it.desert for it in steps)
    return f"{desert} desert" if desert else f"{idle} unfit" if idle else "endure"


class Track(Widget):
    """A box for each problem that a side could have, with what it would bring."""

    def __init__(self, state: Siege, side: Side) -> None:
        super().__init__()
        self._state, self._side, self.height = state, side, 22
        self.hint = "Each problem fills the next box, and brings what is written in it."

    def draw(self, canvas: Canvas) -> None:
        boxes, gap = self._state.rules.gives_up_at, canvas.px(3)
        width = (self.rect.width + gap) // boxes
        for index in range(boxes):
            box = Rect(self.rect.x + index * width, self.rect.y, width - gap, self.rect.height)
            reached = index < len(self._state.problems[self._side])
            canvas.plate(
                box, theme.SIDE_FILL[self._side] if reached else theme.NIGHT, theme.BRASS, 3
            )
            words = consequence(self._state, index + 1) if boxes < 7 else ""
            ink = theme.WHITE if reached else canvas.ink("quiet")
            canvas.text(words or str(index + 1), theme.Style("text", 13), ink, box, "centre")


def tracks(state: Siege) -> Widget:
    def track(side: Side) -> Widget:
        titles = [state.rules.problems[name].title for name in state.problems[side]]
        unfit = problems.ineffective(state, side)
        words = ", ".join(titles) or "no problems"
        words += f" ({counted(unfit)} unfit)" if unfit else ""
        name = state.rules.sides[side].title
        return Column(Label(f"{name}: {words}", theme.SMALL, side), Track(state, side), gap=2)

    return Column(*map(track, SIDES), gap=6)
