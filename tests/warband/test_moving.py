import heapq
import random
from math import dist

import pytest

from game.core.machine import Done
from game.rules.warband.actions import Charge, Hinder, March, StandingAnswer
from game.rules.warband.bitboards import BitGrid
from game.rules.warband.formation import holds_together
from game.rules.warband.paths import Paths
from tests.warband.positions import HARALD, MORCAR, Position, block, of_kind


def half_tiles_from(start, passable):
    """A plain search, to check the bit arithmetic against."""
    found, queue = {}, [(0, start)]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if found.setdefault((x, y), cost) == cost:
            for dx, dy in [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]:
                to, past = (x + dx, y + dy), {(x + dx, y), (x, y + dy)}
                if to in passable and to not in found and past & passable:
                    heapq.heappush(queue, (cost + 2 + abs(dx * dy), to))
    return found


@pytest.mark.parametrize("seed", range(10))
def test_a_walk_is_the_shortest_open_path(seed):
    lots, grid = random.Random(seed), BitGrid(11, 9)
    passable = {tile for tile in grid.tiles_in(grid.everywhere) if lots.random() < 0.7}
    start = lots.choice(sorted(passable))
    costs = half_tiles_from(start, passable)
    for distance in (2, 4, 6):
        reach = grid.walk(grid.mask([start]), grid.mask(passable), distance)
        assert set(grid.tiles_in(reach)) == {it for it in costs if costs[it] <= 2 * distance}


@pytest.mark.parametrize("turn", [2, 3, 6])
def test_wherever_a_unit_is_sent_no_man_outruns_his_move_or_his_fellows(turn):
    position = Position(turn)
    unit = position.add(HARALD, "bondi", block(8, 17, 12))
    foe = position.add(MORCAR, "fyrd", block(4, 12, 8))
    state, paths = position.state, Paths(position.state, unit)
    formed = [paths.march(state.grid.spot(to)) for to in state.grid.tiles_in(paths.destinations)]
    assert sum(map(bool, formed)) > 0.9 * len(formed) > 30
    for spots in filter(None, formed):
        tiles = [state.grid.tiles[spot] for spot in spots]
        assert len(set(tiles)) == 12
        assert max(map(dist, tiles, position.tiles(unit))) <= (4 if turn == 6 else 6)
        assert holds_together(state.grid, spots, 2)
        assert min(dist(man, it) for man in tiles for it in position.tiles(foe)) > 2


def test_a_plain_move_keeps_clear_of_the_enemy_and_a_line_cannot_be_slipped_through():
    position = Position()
    position.put(HARALD, (15, 32))
    position.add(MORCAR, "fyrd", [(x, 29) for x in range(8, 24, 2)])
    view = position.acting().view()
    assert "charge him" in view.refusal(March(HARALD, (14, 31)))
    assert "too far" in view.refusal(March(HARALD, (15, 26)))


def test_a_warlord_behind_his_men_cannot_be_charged():
    position = Position()
    position.put(HARALD, (15, 33))
    position.put(MORCAR, (15, 28))
    screen = position.add(MORCAR, "fyrd", block(11, 29, 9, across=9))
    view = position.acting().view()
    assert "No path" in view.refusal(Charge(HARALD, MORCAR))
    assert view.refusal(Charge(HARALD, screen)) is None


def tired_charger(gap, answers):
    position = Position()
    position.put(HARALD, (10, 30), fatigue=1)
    position.put(MORCAR, (10 + gap, 30))
    return position, position.acting("attacker", *[1] * 10, answers=answers)


def test_the_enemy_may_spend_fatigue_to_leave_a_charge_short():
    position, game = tired_charger(8, "ask")
    game.apply(Charge(HARALD, MORCAR))
    assert (game.phase, game.side) == ("hinder", "defender")
    (move,) = of_kind(game.apply(Hinder(True)), "move")
    assert (move.gait, position.tiles(HARALD), position.fatigue(HARALD)) == ("short", [(14, 30)], 0)
    assert game.phase == "attacker_acts"


def test_he_is_not_asked_when_a_cut_would_change_nothing():
    _, game = tired_charger(6, "ask")
    game.apply(Charge(HARALD, MORCAR))
    assert game.phase == "defence"


@pytest.mark.parametrize(("answer", "gait"), [("ready", "short"), ("never", "charge")])
def test_a_standing_answer_replaces_the_question(answer, gait):
    _, game = tired_charger(8, "ask")
    game.apply(Charge(HARALD, MORCAR))
    assert of_kind(game.apply(StandingAnswer("charge", answer)), "move")[0].gait == gait
    assert game.state.standing["defender"]["charge"] == answer


def test_the_ready_answer_cuts_a_march_only_to_some_purpose():
    for turn, start, to, cut in [
        (3, (15, 30), (21, 30), False),
        (4, (26, 26), (26, 20), False),
        (5, (26, 25), (26, 21), True),
    ]:
        position = Position(turn)
        position.put(HARALD, start, fatigue=1)
        game = position.acting("attacker", *[1] * 4, answers="ready")
        assert (of_kind(game.apply(March(HARALD, to)), "move")[0].gait == "short") == cut
    game.apply(Done())
    assert position.men(HARALD) == 0


def test_a_unit_that_a_melee_left_beside_the_enemy_can_march_away():
    position = Position()
    bondi = position.add(HARALD, "bondi", [(12, 30), (12, 31), (13, 31), (14, 31), (12, 32)])
    position.add(MORCAR, "fyrd", [(14, 30), (15, 30), (15, 31), (16, 31)])
    position.board(HARALD, "warriors")
    position.acting().apply(March(bondi, (10, 34)))
    assert (10, 34) in position.tiles(bondi)


def test_a_unit_sent_beside_another_forms_as_one_block_on_its_own_side_of_it():
    position = Position()
    position.add(HARALD, "hirdmen", block(14, 30, 4, across=2))
    bondi = position.add(HARALD, "bondi", block(15, 32, 12))
    spots = Paths(position.state, bondi).march(position.state.grid.spot((16, 30)))
    assert holds_together(position.state.grid, spots, 1)
    assert all(
        x >= 16 for x, y in map(position.state.grid.tiles.__getitem__, spots) if y in (30, 31)
    )
