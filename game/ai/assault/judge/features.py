"""A position as numbers that mean the same on any castle and under any house rules."""

from math import tanh

from game.ai.assault import archery
from game.ai.assault.judge import doors, hoards, walls
from game.ai.assault.judge.position import Features, Position
from game.core.sides import DEFENDER, ENEMY, SIDES, Side
from game.rules.assault import morale, relief
from game.rules.assault.actions import Shoot

_TURNS_AHEAD = (1, 2, 3, 4, 6, 9)


def features(at: Position) -> Features:
    for side in SIDES:
        _army(at, side)
    _volley(at)
    for look in (walls.look, hoards.look, doors.look, _nerve, _time, _rules):
        look(at)
    unit = at.unit
    return at.facts | {name: count / unit for name, count in at.counts.items()}


def _army(at: Position, side: Side) -> None:
    state, counts = at.state, at.counts
    places, enemies = state.castle.places, state.men_at[ENEMY[side]]
    men, melee, bows = 0, [0, 0], [0, 0]
    for where, there in state.men_at[side].items():
        if not there:
            continue
        place, band = places[where], at.band(there)
        kind = (
            "inner walk"
            if place.faces
            else "gatehouse"
            if place.kind == "roof" and place.overhangs
            else place.kind
        )
        counts[f"{side}s: {kind}"] += len(there)
        men += len(there)
        melee[place.outside] += band.melee
        bows[place.outside] += band.bows
        if band.bows and (place.crenels or not enemies[where]):
            marks = [
                it
                for it in place.sees
                if enemies[it] and not state.crouched.issuperset(enemies[it])
            ]
            able = min(band.bows, len(place.slits)) if place.kind == "room" else band.bows
            in_the_open = side == DEFENDER or not place.outside
            counts[f"{side} bows with {'an open' if in_the_open else 'a covered'} mark"] += (
                able * bool(marks)
            )
    counts[f"{side}s"] = men
    counts[f"{side} melee inside"], counts[f"{side} melee outside"] = melee
    counts[f"{side} bows inside"], counts[f"{side} bows outside"] = bows


def _volley(at: Position) -> None:
    if isinstance(at.last, Shoot):
        at.counts["arrow kills"] = kills = archery.expected_kills(at.state, DEFENDER, at.last)
        at.toll += kills


def _nerve(at: Position) -> None:
    state, facts = at.state, at.facts
    facts["despair"] = state.despair
    for side, toll in zip(SIDES, (at.toll, sum(at.dies.values())), strict=True):
        if (spare := morale.deaths_to_spare(state, side)) is not None:
            facts[f"{side} test near"] = 1 / (1 + 5 * max(0, spare - toll) / at.unit)
            facts[f"{side} test due"] = 0.5 + tanh((toll + 0.5 - spare) / (1 + toll) ** 0.5) / 2
        facts[f"{side} tests taken"] = state.tests_taken[side]
        facts[f"{side} share dead"] = state.dead(side) / max(1, len(state.setup.army[side]))


def _time(at: Position) -> None:
    state, facts = at.state, at.facts
    for turns in _TURNS_AHEAD:
        facts[f"lasts {turns} more"] = at.lasts(turns)
    facts["turn"] = min(state.turn, 12) / 12
    facts["leaving"] = state.leaving
    facts["relief sighted"] = relief.arrives_after(state) is not None


def _rules(at: Position) -> None:
    state, facts, counts = at.state, at.facts, at.counts
    counts["crouched"], counts["ladders up"] = len(state.crouched), len(state.ladders)
    counts["baskets"], counts["ladder stock"] = len(state.baskets), state.rules.ladders.pool
    counts["stowing"] = sum([turn > state.turn for turn in state.goods.stowing.values()])
    facts["arrow"] = 6 * at.odds.arrow[state.rules.options.mantlets]
    facts["rock"] = 6 * at.odds.ground_rock
    facts["garrison"] = min(at.unit, 90) / 30
    facts["moated"] = bool(state.castle.stretches)
    facts["wards"], facts["gaps"] = len(state.castle.wards), len(state.castle.gaps)
    facts["a way lies open"] = state.castle.lies_open
