from math import dist

import pytest

from game import IllegalAction, new_game
from game.core.folders import MAPS
from game.core.machine import Done
from game.rules.warband import deploying
from game.rules.warband.actions import Deploy, DeployAsReady, Muster, SwapLateUnit
from game.rules.warband.activating import acts_free
from game.rules.warband.army_lists import points_of
from game.rules.warband.fighting import is_sung
from tests.warband.positions import EDWIN, HARALD, MORCAR, TOSTIG, Position, block, of_kind, opening

LAYOUTS = ["fulford", "fulford-narrows", "fulford-ings"]


def game_at(phase, turn=0, layout="fulford"):
    game = opening("fulford", map=MAPS / f"{layout}.tmx").begin(1)
    while (game.phase, game.turn) != (phase, turn):
        game.apply(Done())
    return game


def tiles(state, unit):
    return [state.grid.tiles[spot] for spot in state.units[unit].spots]


def gap(state, unit, mask):
    return min(dist(man, tile) for man in tiles(state, unit) for tile in state.grid.tiles_in(mask))


def test_the_warbands_have_the_scenarios_points_and_every_ready_list_spends_them():
    rules = opening("fulford").state.rules
    assert [it.points for it in rules.warbands] == [6, 6, 3, 4]
    for warband in rules.warbands:
        assert {points_of(rules, warband, it.units) for it in warband.lists} == {warband.points}


@pytest.mark.parametrize(
    ("warband", "units", "why"),
    [
        (HARALD, [("hirdmen", 12), ("hirdmen", 12)], "cost 7 points"),
        (HARALD, [("gall_gaedhil", 8), ("bard", 1)], "only one unit"),
        (HARALD, [("flemings", 8)], "cannot muster"),
        (TOSTIG, [("gall_gaedhil", 8)], "cannot muster"),
        (TOSTIG, [("bard", 1)], "cannot muster"),
        (TOSTIG, [("flemings", 8)] * 2, "one unit of Flemings"),
        (TOSTIG, [("fyrd", 8)], "cannot muster"),
        (TOSTIG, [("berserks", 8)], "just 4"),
        (TOSTIG, [("bondi", 3)], "4 to 12"),
        (TOSTIG, [("bondi", 13)], "4 to 12"),
        (TOSTIG, [("bondi", 4)] * 7, "at most 6 units"),
        (MORCAR, [("fyrd", 8)], "not yours"),
    ],
)
def test_an_illegal_list_is_refused(warband, units, why):
    with pytest.raises(IllegalAction, match=why):
        game_at("attacker_musters").apply(Muster(warband, tuple(units)))


def test_a_points_men_may_be_shared_among_units():
    game = game_at("attacker_musters")
    game.apply(Muster(TOSTIG, (("hirdmen", 7), ("hirdmen", 5), ("bondi", 12), ("bondi", 12))))
    assert [len(game.state.units[it].men) for it in game.state.members(TOSTIG)] == [1, 7, 5, 12, 12]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_ready_deployment_keeps_every_limit(layout):
    state = game_at("attacker_deploys", layout=layout).state
    field = state.field
    beck = field.water | field.major | field.minor
    for warband, ford in enumerate((field.major, field.minor) * 2):
        warlord, *units = state.members(warband)
        placed = [unit for unit in units if state.units[unit].spots]
        assert len(placed) == (len(units) if warband >= MORCAR else -(-len(units) // 2))
        (post,) = tiles(state, warlord)
        assert all(dist(man, post) <= 12 for unit in placed for man in tiles(state, unit))
        assert all(gap(state, unit, beck) > 4 for unit in (warlord, *placed))
        if warband >= MORCAR:
            assert post in state.grid.tiles_in(field.hill)
            assert post[0] in [x for x, _ in state.grid.tiles_in(ford)]
        else:
            assert gap(state, warlord, ford) <= 12
            assert post[1] > state.grid.tiles_in(ford)[-1][1]


@pytest.mark.parametrize(
    ("phase", "warband", "member", "tile", "why"),
    [
        ("defender_deploys", MORCAR, 0, (9, 1), "on the hill, opposite the major"),
        ("defender_deploys", MORCAR, 0, (25, 8), "on the hill, opposite the major"),
        ("defender_deploys", EDWIN, 0, (10, 8), "on the hill, opposite the minor"),
        ("defender_deploys", MORCAR, 1, (30, 2), "within 12 tiles of Morcar"),
        ("defender_deploys", MORCAR, 1, (9, 17), "more than 4 tiles"),
        ("defender_deploys", MORCAR, 1, (9, 30), "your own side"),
        ("defender_deploys", HARALD, 0, (9, 30), "not a unit that you may place"),
        ("attacker_deploys", HARALD, 0, (9, 27), "more than 4 tiles"),
        ("attacker_deploys", HARALD, 0, (20, 35), "within 12 tiles of the major"),
        ("attacker_deploys", TOSTIG, 0, (10, 35), "within 12 tiles of the minor"),
        ("attacker_deploys", HARALD, 1, (34, 35), "within 12 tiles of Harald"),
        ("attacker_deploys", HARALD, 1, (2, 2), "your own side"),
        ("attacker_deploys", HARALD, -1, (9, 35), "not a unit that you may place"),
        ("attacker_deploys", HARALD, 1, (36, 0), "off the field"),
    ],
)
def test_deployment_limits(phase, warband, member, tile, why):
    game = game_at(phase)
    with pytest.raises(IllegalAction, match=why):
        game.apply(Deploy(game.state.members(warband)[member], tile))


def test_units_follow_a_warlord_who_is_put_out_of_their_reach():
    game = game_at("attacker_deploys")
    ready = game.state.units.copy()
    game.apply(Deploy(0, (1, 31)))
    men = [man for unit in game.state.members(HARALD) for man in tiles(game.state, unit)]
    assert len(men) == 13
    assert all(dist(man, (1, 31)) <= 12 for man in men)
    game.apply(DeployAsReady())
    assert game.state.units == ready


def test_the_attacker_chooses_who_is_held_back_within_a_warband():
    game = game_at("attacker_deploys")
    late = deploying.waiting(game.state, "attacker")
    assert "one warband" in game.view().refusal(SwapLateUnit(1, late[-1]))
    assert "never held back" in game.view().refusal(SwapLateUnit(0, late[0]))
    game.apply(SwapLateUnit(1, late[0]))
    assert deploying.waiting(game.state, "attacker") == [1, *late[1:]]


def test_the_rest_come_on_at_the_south_edge_at_the_start_of_turn_two():
    late = deploying.waiting(game_at("attacker_acts", 1).state, "attacker")
    game = game_at("arrivals", 2)
    assert list(game.state.arriving) == late != []
    assert {y for unit in late for _, y in tiles(game.state, unit)} == {34, 35}
    assert "own edge" in game.view().refusal(Deploy(late[0], (1, 28)))
    game.apply(Done())
    assert game.phase == "defender_orders"


def test_a_unit_with_no_room_comes_on_a_turn_later():
    position = Position(1)
    position.put(HARALD, (5, 28))
    position.put(TOSTIG, (6, 28))
    screen = position.add(MORCAR, "slingers", [(x, 35) for x in range(1, 36, 3)])
    late = position.add(HARALD, "bondi", block(0, 0, 8))
    position.state.units[late] = position.state.units[late]._replace(spots=())
    assert of_kind(position.begin("tide", *[1] * 4), "arrival") == []
    position.put(screen)
    assert [it.unit for it in of_kind(position.begin("tide"), "arrival")] == [late]


def test_the_defenders_go_first_and_the_vikings_have_no_dice_until_their_own_turn():
    game = game_at("defender_acts", 1)
    assert [bool(it.board) for it in game.state.commands] == [False, False, True, True]


@pytest.mark.slow
def test_stamford_bridge_can_be_played_alone():
    game = new_game("stamford-bridge", 1)
    assert game.phase == "attacker_musters"
    while game.turn < 3:
        assert not game.turn or deploying.waiting(game.state, "attacker")
        game.apply(Done())
    assert {game.state.units[it].fatigue for it in game.state.arriving} == {1}


def test_a_late_unit_acts_once_for_free_on_the_turn_that_it_comes():
    game, free = opening("fulford").begin(1), {}
    while game.turn < 4:
        if game.phase == "attacker_acts":
            units = enumerate(game.state.units)
            free[game.turn] = [acts_free(game.state, n) for n, it in units if it.came]
        game.apply(Done())
    assert free == {1: [], 2: [True] * 6, 3: [False] * 6}


def test_the_ready_deployment_has_the_bard_by_his_lord():
    game = opening("stamford-bridge").begin(1)
    while game.phase != "attacker_deploys":
        game.apply(Done())
    assert is_sung(game.state, game.state.warlord(HARALD))
