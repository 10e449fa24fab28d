"""What the survey makes of the stock map."""

from collections import Counter

import pytest

from tests.assault.positions import CASTLE, GATE_EDGE, GATE_FOOT

PLACES = CASTLE.places
WALKS = CASTLE.of_kind("walk")


def test_its_places():
    assert sorted(CASTLE.sides) == ["east", "north", "south", "west"]
    assert Counter(place.kind for place in PLACES.values()) == {
        "start": 4,
        "hill": 4,
        "edge": 5,
        "foot": 6,
        "walk": 5,
        "courtyard": 1,
        "passage": 1,
        "room": 8,
        "roof": 6,
    }
    assert {name for name, place in PLACES.items() if place.keep} == {"keep", "keep_roof"}


def test_no_tile_is_in_two_places():
    tiles = [tile for place in PLACES.values() for tile in place.tiles]
    assert len(tiles) == len(set(tiles))


def test_fifteen_men_fit_on_each_side_of_the_moat_before_the_gate():
    assert [len(PLACES[name].tiles) for name in (GATE_EDGE, GATE_FOOT)] == [15, 15]
    assert [(it.edge, it.foot) for it in CASTLE.stretches.values()] == [(GATE_EDGE, GATE_FOOT)]


def test_the_gate_passes_fifteen_and_doors_and_stairs_four():
    widths = {name: way.width for name, way in CASTLE.ways.items() if way.width != 4}
    assert widths == {"gate": 15, "mouth_of_the_gate_passage": 15}
    assert Counter(door.barrier for door in CASTLE.doors) == {"gate": 1, "keep": 1, "tower": 4}


@pytest.mark.parametrize("walk", WALKS, ids=lambda walk: walk.id)
def test_a_walk_has_its_own_foot_a_stair_and_two_neighbours(walk):
    assert walk.overhangs == f"foot_of_the_{walk.id}"
    assert len(walk.crenels) == len(walk.tiles)
    assert all(CASTLE.crenels[it].below in PLACES[walk.overhangs].tiles for it in walk.crenels)
    assert CASTLE.ways[walk.links["courtyard"][0].way].barrier is None
    assert sum(PLACES[name].kind == "walk" for name in walk.links) == 2


def test_only_walks_can_be_laddered():
    assert {crenel.walk for crenel in CASTLE.crenels} == {walk.id for walk in WALKS}


def test_every_foot_is_three_moves_from_its_start_line_and_across_the_moat():
    for foot in CASTLE.of_kind("foot"):
        [side] = foot.sides
        assert CASTLE.moves_to(foot.id)[f"{side}_start_line"] == 3
        assert all(link.moat for link in PLACES[f"{side}_moat_edge"].links[foot.id])


def test_links_run_both_ways_and_only_the_gate_leads_in():
    for place in PLACES.values():
        for name, links in place.links.items():
            assert place.id in PLACES[name].links
            if place.outside != PLACES[name].outside:
                assert {link.way for link in links} == {"gate"}


def test_walls_and_towers_see_their_own_sides():
    def sides_seen(name):
        return {PLACES[it].sides[0] for it in PLACES[name].sees if PLACES[it].outside}

    assert sides_seen("north_wall") == sides_seen("north_wall_slit") == {"north"}
    assert sides_seen("southwest_tower") == sides_seen("southwest_tower_roof") == {"south", "west"}
    assert sides_seen("gatehouse_roof") == {"south"}
    assert sides_seen("courtyard") == sides_seen("keep_roof") == set()


def test_walls_roofs_and_courtyard_see_each_other():
    open_air = {it.id for it in PLACES.values() if it.kind in ("walk", "roof", "courtyard")}
    assert all(open_air - {name} <= set(PLACES[name].sees) for name in open_air)


def test_nobody_sees_a_room_or_a_start_line():
    seen = {PLACES[name].kind for place in PLACES.values() for name in place.sees}
    assert seen.isdisjoint({"room", "start"})
