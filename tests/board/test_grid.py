from game.board import grid

LINKS = {"yard": ["stair", "hall"], "stair": ["wall", "yard"], "hall": ["wall"], "wall": ["roof"]}


def links(name):
    return LINKS.get(name, [])


def test_neighbours_come_clockwise_from_north():
    assert grid.beside((0, 0)) == grid.STRAIGHT == ((0, -1), (1, 0), (0, 1), (-1, 0))
    assert grid.diagonal((0, 0)) == grid.SLANTING
    assert {(4, 7), *grid.around((4, 7))} == set(grid.square((4, 7), 1))


def test_a_flood_lists_the_nearest_first_and_ties_as_the_links_do():
    steps = grid.flood(["yard"], links)
    assert list(steps.items()) == [("yard", 0), ("stair", 1), ("hall", 1), ("wall", 2), ("roof", 3)]


def test_a_flood_counts_from_the_nearest_start_and_stops_at_its_limit():
    assert grid.flood(["yard", "wall"], links)["roof"] == 1
    assert list(grid.flood(["yard"], links, limit=1)) == ["yard", "stair", "hall"]
    assert grid.flood([], links) == {}


def test_the_shortest_path_may_have_more_steps():
    ways = {0: (1, 3), 1: (2, None), 2: (3, 0), 3: (None, None), 4: (0, None)}
    assert grid.shortest_lengths([0], ways, (1, 5)) == {0: 0, 1: 1, 2: 2, 3: 3}
    assert grid.shortest_lengths([0], ways, (1, 5), limit=2) == {0: 0, 1: 1, 2: 2}
    assert grid.shortest_lengths([4, 2], ways, (1, 5)) == {4: 0, 2: 0, 0: 1, 3: 1, 1: 2}


def test_patches_join_by_edges_unless_told_otherwise():
    tiles = [(2, 1), (1, 0), (0, 0)]
    assert grid.patches(tiles) == [((0, 0), (1, 0)), ((2, 1),)]
    assert grid.patches(tiles, grid.around) == [((0, 0), (1, 0), (2, 1))]


def test_each_tile_goes_to_the_nearest_source():
    reached = grid.spread({(0, 0): "west", (5, 0): "east"}, {(x, 0) for x in (1, 2, 3, 4, 9)})
    assert reached == {
        (1, 0): (1, "west"), (2, 0): (2, "west"), (3, 0): (2, "east"), (4, 0): (1, "east"),
    }  # fmt: skip
