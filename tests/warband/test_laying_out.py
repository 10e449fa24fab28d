"""The attacker lays out the ground, and nothing that he can do makes it illegal."""

import random

import pytest

from game import BadFile, IllegalAction, computer_player, load_game, new_game
from game.ai.warband import ground as computer
from game.board.writing import map_file, write_map
from game.core.dice import Dice
from game.core.folders import MAPS
from game.core.machine import Done
from game.library.checking import check_file
from game.library.maps import as_it_opens
from game.rules.warband.book import BOOK
from game.rules.warband.ground import laying, shaping
from game.rules.warband.ground.choices import by_lot, ready_layouts
from game.rules.warband.ground.laying import LayOut
from game.rules.warband.ground.layout import TITLES, Span, mirrored
from game.rules.warband.ground.limits import fault_in, field_of
from game.rules.warband.ground.marches import way_over
from game.rules.warband.ground.shaping import Grip
from game.rules.warband.survey import survey
from tests.warband.positions import opening

BARE = MAPS / "fulford-field.tmx"


def laying_out(seed=1):
    return opening("fulford", BARE).begin(seed)


STATE = laying_out().state
RULES, FIRST = STATE.rules, STATE.draft


def painted(layout):
    return STATE.setup.bare.laid_out(layout, STATE.setup.board.picture.images)


def terrain_of(field):
    return field.hill, field.marsh, field.water, field.major, field.minor, field.stations


def test_fulford_begins_with_the_ground_and_a_drawn_map_does_not():
    game = new_game("fulford", 1)
    assert (game.side, game.phase) == ("attacker", laying.PHASE)
    assert new_game("fulford", 1, map=MAPS / "fulford-ings.tmx").phase == "attacker_musters"
    assert as_it_opens(BARE).terrain == game.state.setup.board.terrain


@pytest.mark.slow
def test_200_layouts_by_lot_differ_and_pass_the_check(tmp_path):
    """All are put to the check's own test. Two go through a file, which is slow."""
    layouts = {by_lot(RULES, Dice.seeded(seed)): seed for seed in range(200)}
    assert len(layouts) == 200
    write_map(painted(FIRST), path := tmp_path / "field.tmx")
    for layout, seed in layouts.items():
        board = painted(layout)
        if seed % 100 == 0:
            path.write_bytes(map_file(board))
            found = check_file(path)
            assert (found.board.terrain, found.notes) == (board.terrain, ())
        assert BOOK.begin(RULES, board).draft is None


@pytest.mark.slow
def test_no_drag_of_any_grip_makes_a_board_that_the_survey_refuses():
    lots, layout, moved = random.Random(0), FIRST, 0
    for _ in range(80):
        grip = lots.choice([*shaping.handles(layout, 36).values(), *map(Grip, TITLES)])
        far = lots.choice((2, 6, 40))
        by = lots.randint(-far, far), lots.randint(-far, far)
        before, layout = layout, shaping.dragged(RULES, layout, grip, by).layout
        if layout != before:
            moved += 1
            field = survey(RULES, painted(layout))
            assert terrain_of(field) == terrain_of(field_of(RULES, layout))
            assert all(map(field.grid.holds, shaping.handles(layout, 36)))
    assert moved > 40


@pytest.mark.parametrize(
    ("grip", "by", "why"),
    [
        (Grip("beck"), (0, -9), "within 18 tiles of the south edge"),
        (Grip("beck"), (0, 12), "room to deploy"),
        (Grip("beck", "south", 2), (0, 4), "2 to 6 tiles wide"),
        (Grip("major", "east"), (3, 0), "1 to 4 tiles wide"),
        (Grip("minor", "west"), (-3, 0), "1 to 2 tiles wide"),
        (Grip("major"), (14, 0), "more than 6 tiles apart"),
        (Grip("marsh"), (9, 0), "between the fords"),
        (Grip("marsh", "west"), (9, 0), "4 to 12 tiles across"),
        (Grip("hill"), (0, 5), "from the beck to the hill is 4 to 12"),
        (Grip("hill", "north"), (0, 5), "6 to 12 tiles from north to south"),
        (Grip("hill", "west"), (12, 0), "opposite both fords"),
        (Grip("behind_minor"), (-12, 0), "stay opposite it"),
        (Grip("behind_major", "north"), (0, -9), "stay on the field"),
    ],
)
def test_a_drag_stops_at_the_limit_and_names_it(grip, by, why):
    layout, held_by = shaping.dragged(RULES, FIRST, grip, by)
    assert why in held_by
    assert fault_in(RULES, layout) is None
    onward = tuple((it > 0) - (it < 0) for it in by)
    assert shaping.dragged(RULES, layout, grip, onward) == (layout, held_by)


def test_what_touches_a_ford_follows_it_even_past_the_other():
    layout, held_by = shaping.dragged(RULES, FIRST, Grip("minor"), (-26, 0))
    assert (layout.minor, held_by) == (Span(0, 2), None)
    assert layout.hill.first < 2 and layout.behind_minor.first < 2
    assert layout.marsh == Span(2, 6)


def test_an_illegal_layout_is_refused_with_its_limit():
    with pytest.raises(IllegalAction, match="1 to 4 tiles wide"):
        laying_out().apply(LayOut(FIRST._replace(major=Span(7, 5))))


def test_fords_that_are_alike_keep_their_names():
    layout = mirrored(FIRST._replace(major=Span(8, 2)), 36)
    field = survey(RULES, painted(layout))
    assert {x for x, _ in field.grid.tiles_in(field.major)} == {26, 27}


@pytest.mark.slow
def test_the_ground_is_saved_undone_and_fought_on(tmp_path):
    game, layout = laying_out(), ready_layouts(RULES)[2].layout
    game.apply(LayOut(layout))
    game.save(tmp_path / "draft.json")
    game = load_game(tmp_path / "draft.json")
    assert [it.event for it in game.apply(Done())] == ["ground"]
    game.save(tmp_path / "laid.json")
    game = load_game(tmp_path / "laid.json")
    assert terrain_of(game.state.field) == terrain_of(field_of(RULES, layout))
    assert game.state.setup.board == painted(layout)
    game.undo()
    assert (game.phase, game.state.draft) == (laying.PHASE, layout)
    game.undo()
    assert laying.board_of(game.state) == painted(FIRST)


def test_house_rules_move_the_limits_or_are_refused(tmp_path):
    (house := tmp_path / "house.yaml").write_text("bands: {short: 3, long: 9}")
    game = new_game("fulford", 1, rules=house)
    assert game.state.draft.major.length <= 3 and game.state.draft.hill_rows.length <= 9
    house.write_text("bands: {short: 12, medium: 12}")
    with pytest.raises(BadFile, match="no room to lay out"):
        new_game("fulford", 1, rules=house)


def test_the_computer_lays_new_ground_for_each_seed_and_then_fights_on_it():
    laid = set()
    for seed in range(2):
        game, player = laying_out(), computer_player("veteran", seed)
        game.apply(order := player.choose(game.view()))
        assert player.choose(game.view()) == Done()
        laid.add(order.layout)
    assert len(laid) == 2


def test_the_computer_wants_the_hill_in_bowshot_only_for_an_army_with_bows():
    near, far = (FIRST._replace(hill_rows=Span(row, 7)) for row in (9, 4))
    far = shaping.settled(RULES, far)
    shots = [way_over(RULES, field_of(RULES, it), "minor").bowshot for it in (near, far)]
    assert shots[0] < 12 < shots[1]

    def gain(troop):
        army = STATE.copy()
        army.units = [it._replace(troop=troop) if it.troop == "bowmen" else it for it in army.units]
        return computer.worth(army, near) - computer.worth(army, far)

    assert gain("bowmen") > gain("thralls") > 0
