"""Whether men can get to everything that the survey found, and whether they fit."""

from collections.abc import Mapping

from game.board.grid import flood
from game.core.sides import ATTACKER, Side
from game.core.words import counted
from game.rules.castle.places import Place
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import WIDEST_WADE


def check_reach(draft: Draft) -> None:
    _check_outside(draft)
    places = list(draft.places.values())
    yards = [place for place in places if place.kind == "courtyard"]
    reached = _reached(draft, [yard.id for yard in yards], outside=False)
    for place in places:
        if not place.outside and place.id not in reached and not draft.by_a_gap(place.tiles):
            draft.refuse_assault(_no_way_in(place), place.tiles[0])


def check_ways_in(draft: Draft, ladders: bool, crew: int) -> None:
    """That the attackers can get into the castle, and on into every ward.

    `crew` is the fewest men who can swing the ram.
    """
    places = draft.places
    if draft.problems or not any(it.kind == "start" for it in places.values()):
        return
    gates = [it for it in draft.ways.values() if it.barrier == "gate"]
    cramped = [it for it in gates if len(places[it.outer].tiles) < crew]
    for gate in cramped:
        room = f"room for only {counted(len(places[gate.outer].tiles))} before the {gate.name}"
        draft.note(f"There is {room}, and the ram needs {crew}.", gate.tiles[0])
    climbs: dict[str, list[str]] = {}
    for walk in places.values() if ladders else ():
        if walk.overhangs and any(draft.crenels[it].below for it in walk.crenels):
            climbs.setdefault(walk.overhangs, []).append(walk.id)
    shut = {it.id for it in cramped}

    def onward(at: str) -> list[str]:
        links = places[at].links.items()
        return climbs.get(at, []) + [to for to, by in links if any(it.way not in shut for it in by)]

    stormed = flood([it.id for it in places.values() if it.kind == "start"], onward)
    yards = [place for place in places.values() if place.kind == "courtyard"]
    if not any(yard.id in stormed for yard in yards):
        ladder = "Leave dry ground under a wall, with a way to it" if ladders else "Allow ladders"
        fix = f"{ladder}, or paint a gate that has room for {counted(crew)} before it."
        draft.refuse(f"No attack can be made on this castle. {fix}", yards[0].tiles[0])
        return
    joined = _reached(draft, [yards[0].id], outside=False)
    for yard in yards:
        if yard.id not in stormed:
            fix = "Give it a gate, or a stair to a wall that it shares with another ward."
            draft.refuse(f"No attacker can get into the {yard.name}. {fix}", yard.tiles[0])
        elif yard.id not in joined:
            apart = f"The {yard.name} is shut off from the {yards[0].name}"
            draft.note(f"{apart}, so no defender can go from one to the other.", yard.tiles[0])


def check_room(draft: Draft, armies: Mapping[Side, int]) -> None:
    for side, men in armies.items():
        if side == ATTACKER:
            places = [place for place in draft.places.values() if place.kind == "start"]
            where, fix = "on the start lines", "Leave more open ground far from the walls"
        else:
            places = [place for place in draft.places.values() if not place.outside]
            where, fix = "inside the castle", "Make the castle larger"
        room = sum(len(place.tiles) for place in places)
        if places and men > room:
            message = f"There is room for {room} men {where}, but the {side} has {men}."
            draft.refuse_assault(f"{message} {fix}, or field fewer.", places[0].tiles[0])


def _check_outside(draft: Draft) -> None:
    starts = [place.id for place in draft.places.values() if place.kind == "start"]
    if not starts and not draft.problems:
        fix = "Leave open ground that leads from the walls to 7 tiles out, and past any moat."
        if draft.painted("water"):
            fix += f" Bridge any water that is more than {WIDEST_WADE} tiles wide."
        corner = draft.crenels[0].tile if draft.crenels else None
        draft.refuse_assault(f"The attackers have no start line. {fix}", corner)
    reached = _reached(draft, starts, outside=True)
    for place in draft.places.values() if starts else ():
        if place.kind == "foot" and place.id not in reached:
            message = f"The {place.name} cannot be reached from a start line. Clear a way to it."
            draft.refuse_assault(message, place.tiles[0])


def _no_way_in(place: Place) -> str:
    if place.kind == "walk":
        return f"The {place.name} has no way down. Paint a stair against it, on the inside."
    if place.kind == "room":
        return f"The {place.name} has no way in. Paint a door beside a courtyard or a wall."
    return f"The {place.name} has no way up. Give it a room with a door, or a stair against it."


def _reached(draft: Draft, starts: list[str], outside: bool) -> set[str]:
    def onward(at: str) -> list[str]:
        return [it for it in draft.places[at].links if draft.places[it].outside == outside]

    return set(flood(starts, onward))
