from dataclasses import replace

import pytest

from game import computer_player, load_game, new_game
from game.board import palette
from game.board.summary import board_json
from game.core.machine import Done
from game.library.checking import check_file
from game.library.games import load_board, load_opening
from game.library.maps import keep_map
from game.rules.works import mustering
from game.rules.works.actions import Lay, Muster
from game.rules.works.building import layout as layouts
from game.rules.works.building import orders, standing
from tests.assault.positions import refusal
from tests.board.tmx import needs_tiled, run_tiled
from tests.works.castles import COLUMNS, ROWS, chance_castle

OPENING = load_opening("muster")
RULES = OPENING.state.rules


def drafted(*rows):
    game = OPENING.begin(0)
    game.apply(Lay(layouts.centred(rows, COLUMNS, ROWS)))
    return game


def built(*rows):
    game = drafted(*rows)
    game.apply(Done())
    return game


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ((".",), "Lay walls"),
        (("wwww", "w...", "WGWW"), "do not close"),
        (("wwwwW", "w.W.w", "WGWWW"), "fork"),
        (("wW", "WW"), "round a courtyard"),
        (("wwww..T", "W..W", "WGWW"), "lone towers within"),
        (("wwww", "W..W", "WWWW"), "needs a gate"),
        (("wwww", "W..W", "GWWW"), "between two walls"),
        (("wWWw", "W..W", "WGWW"), "1 more stair"),
        (("TTTWW", "T...w", "w...w", "WWGWw"), "cannot be reached"),
        (("wwwWW", "w...W", "w.T.W", "W...W", "WWGWW"), "One piece cannot be reached"),
        (("twww", "W..W", "WGWW"), "No stair fits"),
    ],
)
def test_an_unfinished_castle_says_what_it_lacks(rows, why):
    assert why in refusal(drafted(*rows), Done())


def test_a_layout_past_the_points_or_the_site_is_refused():
    game = OPENING.begin(0)
    assert "points for building" in refusal(game, Lay(("T" * COLUMNS,) * ROWS))
    assert "7 rows of 9" in refusal(game, Lay(("W",)))
    assert "made of" in refusal(game, Lay(("g" * COLUMNS,) * ROWS))


def test_the_pieces_become_parts_with_their_levels():
    state = built("TwwW", "w..W", "WMWW").state
    parts = state.castle.parts
    assert (parts["gate"].metal, len(parts["gate"].flanks) > 1) == (True, True)
    assert [
        state.castle.places[it].level
        for it in ("north_wall", "gatehouse_roof", "northwest_tower_roof")
    ] == [1, 1, 2]


def test_every_ready_castle_can_be_built():
    options = OPENING.begin(0).view().options()
    assert [it.title for it in options[1:]] == [it.title for it in RULES.building.castles.values()]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_castle_of_any_shape_plays(seed):
    game = built(*chance_castle(seed, RULES.building))
    player = computer_player(("recruit", "veteran")[seed % 2], seed)
    while game.result is None:
        game.apply(player.choose(game.view()))
    assert [fault for step in game.history[::3] for fault in step.state.faults()] == []


@pytest.mark.slow
def test_a_save_alone_is_enough_to_build(tmp_path, monkeypatch):
    drafted("TwwW", "w..W", "WGWW").save(tmp_path / "game.json")
    monkeypatch.setattr(palette, "TILESET", tmp_path / "gone.tsx")
    palette.stock_palette.cache_clear()
    game = load_game(tmp_path / "game.json")
    game.apply(Done())
    game.save(tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").state == game.state
    monkeypatch.undo()
    assert game.state.setup.board == built("TwwW", "w..W", "WGWW").state.setup.board


def kept():
    board = built("TwwWT", "w...w", "W...W", "WWMWT").state.setup.board
    return board, keep_map(board, "mine")


@pytest.mark.slow
def test_a_kept_castle_is_the_same_board_and_plays_in_other_scenarios():
    board, path = kept()
    assert board_json(check_file(path).board) == board_json(board)
    assert drawn(load_board(path)) == drawn(board)
    assert new_game("engines", map=path).state.castle.parts["gate"].metal
    assert keep_map(replace(board, areas=()), "mine").name == "mine-2.tmx"


@needs_tiled
def test_tiled_opens_a_kept_castle():
    board, path = kept()
    run_tiled("tiled", "--export-map", path, saved := path.with_name("saved.tmx"))
    assert board_json(load_board(saved)) == board_json(board)


def drawn(board):
    picture = board.picture
    return [[(picture.sprites[n], x, y) for n, x, y in layer.stamps] for layer in picture.layers]


WITH_KEEP = ("TwWWwT", "w.KK.w", "W.KK.W", "w....w", "TWMWwT")


def test_a_keep_is_one_piece_with_a_door_a_hall_and_a_roof():
    state = built(*WITH_KEEP).state
    without = tuple(row.replace("K", ".") for row in WITH_KEEP)
    price = layouts.cost_of(RULES.building, without) + RULES.building.keep
    assert state.setup.castle_price == price
    assert [it.kind for it in state.castle.inside if it.keep] == ["roof", "room"]
    assert state.castle.ways["keep_door"].outer == "courtyard"


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        (("wwww", "wK.W", "WGWW"), "one keep"),
        (("wwww...", "W..W.KK", "WGWW.KK"), "inside the walls"),
    ],
)
def test_a_keep_must_be_whole_and_inside(rows, why):
    assert why in refusal(drafted(*rows), Done())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_built_castle_is_read_back_from_its_stones(seed):
    layout = chance_castle(seed, RULES.building) if seed else WITH_KEEP
    board = OPENING.state.setup.site.painted(layouts.centred(layout, COLUMNS, ROWS), ())
    built_on = [x for row in layout for x, letter in enumerate(row) if letter != layouts.EMPTY]
    cropped = [row[min(built_on) : max(built_on) + 1] for row in layout if row.strip(layouts.EMPTY)]
    assert standing.layout_on(board) == tuple(cropped)


def test_a_strip_that_the_keep_cuts_off_holds_only_its_share_of_the_stores():
    state = OPENING.begin(1).state
    rows = layouts.centred(("TwTwWT", "wKK..w", "WKK..W", "w....w", "TwGWWT"), 9, 7)
    setup = orders.setup_with(state, rows)
    strip, yard = sorted(setup.castle.of_kind("courtyard"), key=lambda it: len(it.tiles))
    assert setup.hoards[strip.id].worth < 5 and setup.hoards[yard.id].worth > 90


@pytest.mark.slow
def test_a_kept_castle_costs_what_it_cost_to_build():
    setup = built(*WITH_KEEP).state.setup
    game = new_game("muster", map=keep_map(setup.board, "mine"))
    assert mustering.points_of(game.state, "defender") == 700 - setup.castle_price != 460


@pytest.mark.slow
def test_a_drawn_castle_costs_its_walls_towers_gate_keep_and_stairs_unless_a_price_is_set(tmp_path):
    stock = load_opening("engines").scenario.map
    prices = RULES.building
    price = 11 * prices.wall + 4 * prices.tower + prices.gate + prices.keep + 5 * prices.stair
    assert new_game("muster", map=stock).state.setup.castle_price == price
    (rules := tmp_path / "rules.yaml").write_text("building: {standing_castle: 240}")
    assert new_game("muster", map=stock, rules=rules).state.setup.castle_price == 240


def test_a_garrison_is_no_larger_than_its_castle_houses_and_spare_points_buy_better_men():
    game = built("WwW", "w.W", "WGW")
    assert "houses only 16 men" in refusal(game, Muster((("militia", 17),)))
    ready = game.view().proposal()
    assert mustering.men_in(RULES, ready) == 16 and "militia" not in dict(ready.troops)


@pytest.mark.parametrize("rows", [("WwW", "w.W", "WGW"), ("TwwW", "w..W", "WGWT"), WITH_KEEP])
def test_the_same_plunder_is_shared_among_whatever_is_built(rows):
    hoards = built(*rows).state.setup.hoards.values()
    kinds, letters = [it.kind for it in hoards], "".join(rows)
    assert sum(it.worth for it in hoards) == RULES.plunder.total
    assert (kinds.count("tower"), "keep" in kinds) == (letters.count("T"), "K" in letters)
