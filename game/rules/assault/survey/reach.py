"""Whether men can get to everything that the survey found."""

from game.rules.assault.castle import Place
from game.rules.assault.survey.draft import Draft


def check_reach(draft: Draft) -> None:
    places = list(draft.places.values())
    starts = [place.name for place in places if place.kind == "start"]
    if not starts:
        draft.refuse("There is no start line. Leave more open ground round the castle.")
    reached = _reached(draft, starts, outside=True)
    for place in places:
        if starts and place.kind == "foot" and place.name not in reached:
            draft.refuse(
                f"The {place.name} cannot be reached from a start line. Clear a way to it.",
                place.tiles[0],
            )

    yards = [place for place in places if place.kind == "courtyard"]
    reached = _reached(draft, [yard.name for yard in yards], outside=False)
    for place in places:
        if not place.outside and place.name not in reached:
            draft.refuse(_no_way_in(place), place.tiles[0])
    reached = _reached(draft, [yard.name for yard in yards[:1]], outside=False)
    for yard in yards:
        if yard.name not in reached:
            draft.refuse("This ground is shut off. Give it a gate or a stair.", yard.tiles[0])


def _no_way_in(place: Place) -> str:
    if place.kind == "walk":
        return f"The {place.name} has no way down. Paint a stair against it."
    return f"The {place.name} has no way in. Paint a door, or a stair against it."


def _reached(draft: Draft, starts: list[str], outside: bool) -> set[str]:
    reached = set(starts)
    for name in (queue := starts.copy()):
        for neighbour in draft.places[name].links:
            if neighbour not in reached and draft.places[neighbour].outside == outside:
                reached.add(neighbour)
                queue.append(neighbour)
    return reached
