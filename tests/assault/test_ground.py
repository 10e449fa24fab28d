"""Marsh, hills, wide moats and timber."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from game.board.tiled import read_board
from game.client.modes.assault import odds
from game.rules.assault import ground, ram
from game.rules.assault.actions import CrossMoat, Fight, Group, Party, RaiseLadders
from game.rules.castle.survey import survey
from tests.assault.positions import (
    CASTLE,
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    Position,
    of,
    play,
)
from tests.workshop.castles import SQUARE, one_side, ringed

AT = NORTH[6]


def on(kind, place=NORTH_FOOT, changes=None):
    """The stock castle, with one place of another ground."""
    position = Position(changes)
    places = CASTLE.places | {place: replace(CASTLE.places[place], ground=(kind,))}
    position.state.setup = replace(position.state.setup, castle=replace(CASTLE, places=places))
    return position


def test_no_ground_counts_on_the_stock_castle():
    assert not any(place.ground for place in CASTLE.places.values())
    assert not any(door.timber for door in CASTLE.doors)


@pytest.mark.parametrize(
    ("rings", "kinds"),
    [(",,", ("marsh",)), ("^^", ("hill",)), ("^^~", ()), (",~", ("marsh",)), ("..^^", ())],
)
def test_the_ground_of_a_foot_is_what_most_of_it_is(rings, kinds):
    [foot] = survey(one_side(ringed(SQUARE, *rings))).of_kind("foot")
    assert foot.ground == kinds


@pytest.mark.slow
def test_a_palisade_and_its_gates_are_timber():
    castle = survey(read_board(Path(__file__).parents[2] / "maps" / "motte.tmx"))
    assert {walk.ground for walk in castle.of_kind("walk")} == {("timber",)}
    assert all(door.timber for door in castle.doors)


@pytest.mark.parametrize(("counts", "up"), [(True, False), (False, True)])
def test_a_ladder_slips_in_marsh_if_ground_counts(counts, up):
    position = on("marsh", changes={"options.ground": counts})
    party = Party(position.attackers(NORTH_FOOT, viking=4), AT)
    game = position.begin("ladders")
    assert odds.ladder_stands(game.state, party) == Fraction(26 if counts else 33, 36)
    [ladder] = of(play(game, RaiseLadders((party,)), 1, 3, *[6] * up), "ladder")
    assert ladder.up == up


def test_a_hill_takes_a_point_of_nerve_from_climbers():
    position = on("hill")
    party = Party(position.attackers(NORTH_FOOT, viking=4), AT)
    [test] = of(play(position.begin("ladders"), RaiseLadders((party,)), 6, 1, 3), "climb")
    assert (test.morale, any(test.climbs)) == ((3,) * 4, False)


@pytest.mark.parametrize("kind", ["wet_moat", "double_ditch"])
def test_a_wide_moat_is_harder_to_dare(kind):
    position = on(kind)
    men = position.attackers(NORTH_EDGE, huscarl=1, viking=1)
    game = position.begin("moat")
    assert odds.mean_crossing(game.state, men, NORTH_FOOT) == Fraction(3 + 2, 6)
    [test] = of(play(game, CrossMoat((Group(men, NORTH_FOOT),)), 3), "moat")
    assert test.crossed == (True, False)


def test_no_ground_stops_a_man_who_rolls_1():
    position = on("wet_moat", changes={"ground.wet_moat.moat": -5})
    man = position.attacker("viking", NORTH_EDGE)
    assert ground.nerve_to_cross(position.state, man, NORTH_FOOT) == 2


def test_a_palisade_is_fought_for_on_level_terms():
    position = on("timber", "north_wall")
    fight = Fight(position.ladder(AT, viking=1), (position.defender("spearman", AT),), True)
    losers = odds.losers(position.state, fight)
    assert losers["attacker"] == losers["defender"]


def test_the_ground_before_a_gate_and_its_frame_change_the_rams_tally():
    state, gate = on("marsh", GATE_FOOT).state, CASTLE.ways["gate"]
    assert ram.needed(state, gate) == 40
    assert ram.needed(state, replace(gate, timber=True)) == 37
    assert "Marsh: the ram's blows must add up to 10 more." in odds.of_door(state, gate).lines
