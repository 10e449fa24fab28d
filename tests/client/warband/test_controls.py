import pytest

from game import load_game
from game.client.contract.shapes import tile_at
from game.client.modes.warband import pieces, readouts
from game.client.modes.warband.narrator import WarbandNarrator
from game.core.machine import Done
from game.rules.warband import mustering, orders
from game.rules.warband.events import AbilityUsed, OrdersRolled
from tests.client.warband.hands import pick, shown
from tests.warband.positions import EDWIN, HARALD, MORCAR, TOSTIG, Position, block, opening


def at(window, phase):
    game = opening("fulford").begin(1)
    while game.phase != phase:
        game.apply(Done())
    return window(game)


@pytest.mark.slow
def test_a_list_is_chosen_and_changed_at_the_muster(window):
    driver = at(window, "attacker_musters")
    driver.click("Sons of death")
    assert not driver.button("+ Bard").enabled
    driver.click("Drop")
    assert driver.shows("4 of 6 points")
    driver.click("+ Bowmen")
    driver.click("\N{MINUS SIGN}", len(mustering.list_of(driver.game.state, HARALD)) - 1)
    assert mustering.list_of(driver.game.state, HARALD)[-1] == ("bowmen", 11)
    assert driver.text_faults() == []
    driver.press("return")
    assert driver.shows("Harald could still buy men")


def test_a_unit_is_deployed_with_two_clicks_and_swapped_with_one_more(window):
    driver = at(window, "attacker_deploys")
    pick(driver, 1)
    driver.click_tile((5, 20))
    assert "more than 4 tiles" in driver.message
    driver.click_tile((3, 34))
    assert (3, 34) in pieces.tiles_of(driver.game.state, 1)
    pick(driver, 1)
    driver.click("Swap")
    assert not driver.game.state.units[1].spots


@pytest.mark.slow
def test_a_die_is_moved_to_another_box_with_one_click_and_lifted_with_another(window):
    position = Position()
    position.board(HARALD, "hearth", "warriors")
    driver = shown(window, position.at("attacker_orders"))
    driver.click("Harald: Wolf's Leap")
    assert [it.box for it in driver.game.state.commands[HARALD].board] == ["wolfs_leap", "hearth"]
    driver.click("Harald: Wolf's Leap, lift")
    assert driver.game.state.commands[HARALD].hand == (4,)
    assert driver.shows("1 die still to place")
    driver.press("r")
    assert orders.dice_of(driver.game.state.commands[HARALD]) == [4, 4]
    assert driver.game.state.commands[HARALD].hand == ()
    assert driver.text_faults() == []


@pytest.fixture
def position():
    position = Position(4)
    position.put(HARALD, (2, 34))
    position.add(HARALD, "bondi", block(8, 25, 8))
    position.board(HARALD, "warriors", "wolfs_leap")
    return position


BONDI = 4


def test_the_ghosts_stand_where_the_men_then_do_and_undo_takes_the_move_back(window, position):
    driver = shown(window, position.acting())
    start = position.tiles(BONDI)
    pick(driver, BONDI)
    ghosts = driver.play.controls.overlay((30, 30)).ghosts
    driver.click_tile((30, 30))
    assert {it.key: it.at for it in ghosts} == {
        it.key: it.at for it in pieces.pieces(driver.game.state) if it.key[0] == BONDI
    }
    driver.press("u")
    assert pieces.tiles_of(driver.game.state, BONDI) == start


def test_a_move_into_the_tides_way_needs_a_second_click_and_so_does_staying(window, position):
    driver = shown(window, position.acting())
    pick(driver, BONDI)
    driver.hover((9, 22))
    assert driver.shows("in marsh")
    driver.click_tile((9, 22))
    assert "will drown" in driver.message
    assert driver.game.actions == 0
    driver.click_tile((9, 22))
    driver.press("return")
    assert driver.shows("The next tide will drown")
    assert driver.game.phase == "attacker_acts"


def test_the_odds_of_a_charge_are_shown_before_it_and_follow_each_tick(window, position):
    fyrd = position.add(MORCAR, "fyrd", block(16, 26, 8))
    driver = shown(window, position.acting(answers="ask"))
    pick(driver, BONDI)
    driver.hover(target := pieces.tile_of(position.state, fyrd))
    promised = driver.play.notices.tooltip.lines[0]
    driver.click_tile(target)
    assert driver.game.phase == "attack"
    assert driver.shows(promised)
    assert driver.text_faults() == []
    driver.click("Wolf's Leap")
    assert not driver.shows(promised)


def test_a_standing_answer_stops_the_question_and_is_saved(window, position, tmp_path):
    fyrd = position.add(MORCAR, "fyrd", block(16, 26, 8))
    driver = shown(window, position.acting(answers="ask"))
    driver.press("a")
    driver.click("Best odds")
    assert driver.text_faults() == []
    pick(driver, BONDI)
    driver.click_tile(pieces.tile_of(position.state, fyrd))
    assert driver.game.phase == "defence"
    driver.click("Don't ask again this battle")
    driver.game.save(tmp_path / "game.json")
    standing = load_game(tmp_path / "game.json").state.standing
    assert standing["attacker"]["charging"] == standing["defender"]["charged"] == "ready"


def test_the_defender_is_shown_where_a_cut_would_leave_a_charge(window, position):
    position.put(TOSTIG, (20, 30), fatigue=1)
    position.put(MORCAR, (28, 30))
    driver = shown(window, position.acting(answers="ask"))
    pick(driver, TOSTIG)
    driver.click_tile((28, 30))
    assert [it.at for it in driver.play.controls.overlay(None).ghosts] == [(24.5, 30.5)]
    driver.click("Cut it short")
    assert pieces.tiles_of(driver.game.state, TOSTIG) == [(24, 30)]


def test_a_unit_is_picked_and_moved_by_the_keyboard_alone(window, position):
    driver = shown(window, position.acting())
    driver.tab_to(pieces.tile_of(position.state, BONDI))
    driver.press("space")
    driver.tab_to((10, 30))
    driver.press("space")
    assert (10, 30) in pieces.tiles_of(driver.game.state, BONDI)


def test_the_board_shows_the_tide():
    def washed(turn, tile):
        return [it.colour for it in pieces.washes(Position(turn).state) if tile in it.tiles]

    open_, flooded, shut = (washed(turn, (9, 22)) for turn in (3, 4, 5))
    assert open_ == []
    assert [] != flooded != shut != []
    assert [len(washed(turn, (3, 30))) for turn in (5, 6, 7)] == [0, 1, 2]


def test_neighbouring_units_stand_apart_and_each_man_on_his_own_tile(position):
    other = position.add(HARALD, "bondi", [(x + 4, y) for x, y in position.tiles(BONDI)])
    state = position.state
    left, right = (pieces.men_at(state, it, state.units[it].spots) for it in (BONDI, other))
    assert min(it.at[0] for it in right) - max(it.at[0] for it in left) > 1.5
    assert [tile_at(it.at) for it in left] == position.tiles(BONDI)


def test_ending_a_turn_with_orders_given_and_nobody_moved_asks_first(window, position):
    driver = shown(window, position.acting())
    driver.press("return")
    assert driver.shows("None of your units has acted")
    driver.press("escape")
    pick(driver, BONDI)
    driver.click_tile((10, 30))
    assert driver.play.controls.done().confirm is None


def test_each_ford_is_named_as_on_the_tide_track():
    tags = [it.text for it in pieces.tags(Position(4).state)][:2]
    assert tags == ["Major: shuts next", "Minor: open"]


def test_a_war_cry_gets_no_full_stop_after_its_own_mark():
    state = Position().state
    cry = AbilityUsed(side="defender", unit=0, box="out_out")
    line = next(iter(WarbandNarrator(state, state).tell([cry])))
    assert line.text == "The Anglo-Danes use Out! Out! One enemy within 6: fatigue +1."


def test_the_log_shows_orders_dice_with_the_signs_of_the_board():
    state = Position().state
    roll = OrdersRolled(side="attacker", warband="harald", dice=(6, 1, 4), bought=False)
    line = next(WarbandNarrator(state, state).tell([roll]))
    signs = [it.picture.removeprefix("props/order_") for it in line.dice]
    assert signs == ["common", "uncommon", "rare"]


def test_the_log_opens_with_how_to_win_on_this_field(window):
    driver = window(opening("stamford-bridge").begin(1))
    told = " ".join(line.text for line in driver.play.log.lines)
    assert "each unit on Battle Flat" in told and "tide" not in told


def test_a_click_over_the_beck_sends_a_unit_by_the_ford(window):
    position = Position()
    unit = position.add(TOSTIG, "hirdmen", block(18, 27, 4, across=2))
    position.board(TOSTIG, "hearth")
    driver = shown(window, position.acting())
    pick(driver, unit)
    driver.click_tile((21, 12))
    assert min(x for x, _ in pieces.tiles_of(driver.game.state, unit)) >= 22


def test_a_draw_says_why_the_side_that_leads_has_not_won():
    position = Position(7)
    position.put(MORCAR)
    position.put(EDWIN)
    position.state.slaughter["defender"] = 5 * 60
    position.begin("dusk")
    said = readouts.verdict(position.game.state, position.game.result)
    assert said.endswith("lead, 5 points to 0, but cannot win with Morcar and Edwin dead.")
