"""Objects: their shapes, classes, properties, templates and tiles."""

import pytest

from game.board.model import Area
from tests.board.tmx import TILES, layer, objects, properties, thing, tileset


def test_class_is_read_under_either_name_and_folded(folder):
    old = thing(name=" North Gate ", type="Gate House")
    new = thing(name="North Gate", type=None, **{"class": "GateHouse"})
    assert (
        folder.read(objects(old, new)).areas
        == (Area("North Gate", "gate_house", ((0, 0),), {}),) * 2
    )


def test_notes_and_scribbles_are_ignored_but_a_name_is_kept(folder):
    note, scribble = thing("<text>Mind the moat</text>"), thing(name=None, type=None)
    board = folder.read(objects(note, scribble, thing(name="well", type=None)))
    assert board.areas == (Area("well", "", ((0, 0),), {}),)


def test_the_order_of_areas_owes_nothing_to_the_file(folder):
    things = [thing(x=20), thing(name="barn"), thing(type="gate"), thing()]
    areas = folder.read(objects(*things)).areas
    assert areas == folder.read(*(objects(one) for one in reversed(things))).areas
    assert [(area.kind, area.name) for area in areas[:2]] == [("gate", "keep"), ("room", "barn")]


def test_a_tile_belongs_to_the_area_that_holds_its_centre(folder):
    assert folder.held(x=9.5, y=-3, width=33.1, height=26.9) == [(1, 0), (2, 0)]


def test_areas_that_meet_on_a_centre_do_not_share_it(folder):
    assert folder.held(x=0, width=24, height=16) == [(0, 0)]
    assert folder.held(x=24, width=24, height=16) == [(1, 0), (2, 0)]


def test_an_area_is_cut_off_at_the_edge_of_the_map(folder):
    assert folder.held(x=112, y=-1000, width=1000, height=1016) == [(7, 0)]


def test_a_point_or_a_small_mark_holds_the_tile_it_is_in(folder):
    assert folder.held("<point/>", x=32, y=31.9) == [(2, 1)]
    assert folder.held(x=33, y=17, width=4, height=4) == [(2, 1)]


def test_rectangles_turn_about_their_corner(folder):
    assert folder.held(x=32, y=16, width=48, height=16, rotation=90) == [(1, 1), (1, 2), (1, 3)]
    assert folder.held(x=4, y=-4, width=68, height=11, rotation=45) == [(0, 0), (1, 1), (2, 2)]


def test_polygons_may_be_hollow_turned_and_far_from_their_origin(folder):
    horseshoe = '<polygon points="16,0 64,0 64,32 48,32 48,16 32,16 32,32 16,32"/>'
    assert folder.held(horseshoe) == [(1, 0), (2, 0), (3, 0), (1, 1), (3, 1)]
    assert folder.held(horseshoe, x=64, y=32, rotation=180) == [
        (0, 0),
        (2, 0),
        (0, 1),
        (1, 1),
        (2, 1),
    ]


def test_ellipses_and_capsules_leave_out_their_corners(folder):
    square = {(x, y) for x in range(4) for y in range(4)}
    round_tower = set(folder.held("<ellipse/>", width=64, height=64))
    assert square - round_tower == {(0, 0), (3, 0), (0, 3), (3, 3)}
    assert len(folder.held("<capsule/>", width=128, height=64)) == 28
    assert len(folder.held("<ellipse/>", width=128, height=32)) == 12
    assert {x for x, _ in folder.held("<ellipse/>", x=32, width=128, height=32, rotation=90)} == {
        0,
        1,
    }


@pytest.mark.parametrize(("rotation", "tiles"), [(0, [(2, 1), (3, 1)]), (90, [(2, 2), (2, 3)])])
def test_a_tile_object_turns_about_its_foot(folder, rotation, tiles):
    assert folder.held(gid=1, x=32, y=32, width=32, height=16, rotation=rotation) == tiles


@pytest.mark.parametrize(("alignment", "tile"), [("topleft", (2, 2)), ("bottomright", (1, 1))])
def test_a_tileset_says_where_its_objects_are_held(folder, alignment, tile):
    tiles = tileset(more=f'objectalignment="{alignment}"')
    assert folder.read(objects(thing(gid=1, x=32, y=32)), tiles=tiles).areas[0].tiles == (tile,)


def test_a_tile_object_takes_class_properties_and_terrain_from_its_tile(folder):
    door = f'<tile id="2" type="Door">{properties(terrain="gate", hits=3, wood="oak")}</tile>'
    placed = thing(properties(hits=5), type=None, gid=3, x=16, y=16)
    board = folder.read(layer(), objects(placed), tiles=tileset(TILES + door))
    inherited = {"hits": "5", "terrain": "gate", "wood": "oak"}
    assert board.areas == (Area("keep", "door", ((1, 0),), inherited),)
    assert board.terrain_at((1, 0)) == "gate"


def test_a_template_gives_whatever_the_object_does_not(folder):
    tower = thing(
        "<ellipse/>" + properties(floors=2, roof="lead"), type="tower", width=64, height=64
    )
    folder.file("kit/tower.tx", f"<template>{tower}</template>")
    placed = thing(properties(Floors=3), template="kit/tower.tx", name="east", type=None)
    (area,) = folder.read(objects(placed), height=4).areas
    assert (area.name, area.kind, len(area.tiles)) == ("east", "tower", 12)
    assert area.properties == {"floors": "3", "roof": "lead"}


def test_a_template_numbers_its_tile_in_its_own_way(folder):
    folder.file("stone.tsx", tileset(first=""))
    source = '<tileset firstgid="7" source="../stone.tsx"/>'
    folder.file("kit/moat.tx", f"<template>{source}{thing(gid=8)}</template>")
    board = folder.read(objects('<object template="kit/moat.tx" x="16" y="32"/>'))
    assert board.terrain[1] == ("ground", "moat", "ground", "ground")


def test_properties_may_have_the_names_of_tileds_own_fields(folder):
    names = dict.fromkeys(["name", "id", "type", "width", "points", "source"], "mine")
    own = properties(**names)
    board = folder.read(
        own, layer(), objects(thing(own)), tiles=tileset(f'{own}<tile id="0">{own}</tile>')
    )
    assert board.areas == (Area("keep", "room", ((0, 0),), names),)
    assert (board.width, board.properties) == (4, names)


def test_typed_properties_become_text_and_nested_ones_are_left_out(folder):
    typed = f"""<properties>
        <property name="Arrow Slits" type="int" value="3"/>
        <property name="depth" type="float" value="2.0"/>
        <property name="barred" type="bool" value="1"/>
        <property name="side" propertytype="Side" value=" North "/>
        <property name="stats" type="class" propertytype="Stats">{properties(hits=1)}</property>
        <property name="loot" type="list"><item value="gold"/></property>
    </properties>"""
    (area,) = folder.read(objects(thing(typed))).areas
    assert area.properties == {"arrow_slits": "3", "barred": "true", "depth": "2", "side": "North"}
