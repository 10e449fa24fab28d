"""What a battle's screen offers, and that its figures mean what they say."""

import pytest

from game.client.modes.risk import fronts, order_drafts, pieces, readouts
from game.client.modes.risk.mode import RiskMode
from game.client.modes.risk.wagers import chance_to_fall
from game.core.machine import Done
from game.rules.risk import marching
from game.rules.risk.actions import Dare, March, MarchTogether, SaveHero, Strike
from game.rules.risk.rolls import ready_throws
from game.rules.risk.state import HeroBlow
from tests.campaign.sieges import HOUSEHOLD, siege
from tests.client.campaign.test_showing import in_melee
from tests.risk.fields import battle, ours, position, theirs, throwing


def stakes_of(draft):
    return {it.words: it.figures[draft.wager.dice] for it in draft.wager.stakes()}


def test_the_odds_against_knights_allow_for_their_saves():
    foot, horse = (
        position(ours(20), theirs(23, it, men=4), theirs(40)) for it in ("man_at_arms", "knight")
    )
    # Eight dice in the fight zone: no six, or else two or three ones.
    falls = (5 / 6) ** 8 + sum(
        ways * (1 / 6) ** ones * ((5 / 6) ** (8 - ones) - (4 / 6) ** (8 - ones))
        for ones, ways in ((2, 28), (3, 56))
    )
    assert chance_to_fall(horse, 1) == pytest.approx(falls, abs=1e-4)
    plain, saved = (stakes_of(order_drafts.strike(it, 0, 1)) for it in (foot, horse))
    assert saved["you hit 1 or more"] == plain["you kill 1 or more"]
    assert saved["down, after their saves"] == pytest.approx(plain["enemies killed"] * falls, 1e-3)
    assert saved["they break"] < plain["they break"] * falls
    (link,) = fronts.links(horse)
    assert link.kills[0] < saved["you hit 1 or more"]


def test_a_careful_blow_does_not_scatter_a_small_mob():
    state = position(ours(20, "peasant", men=3, stand="mob"), ours(4), theirs(23))
    terms = order_drafts.strike(state, 0, 2).wager.terms
    assert ready_throws(terms).careful == 3


def test_enter_does_not_send_a_broken_stand_at_the_enemy_again():
    mode = RiskMode()

    def offered(stand):
        mode._plan.goals[0] = 1
        return mode.controls(battle(ours(18, men=3, stand=stand), theirs(23)).view(), None).draft

    assert offered("formed").title.startswith("Charge") and offered("mob") is None


def test_a_mob_has_no_facing_to_choose():
    def labels(stand):
        controls = RiskMode().controls(battle(ours(4, stand=stand), theirs(40)).view(), None)
        return [it.label for it in controls.commands()]

    assert "Face" in labels("formed") and "Face" not in labels("mob")


def test_a_mob_that_runs_past_the_enemy_keeps_out_of_bowshot():
    state, goal = position(ours(16, "peasant", stand="mob", y=8), theirs(24, y=14)), (30, 2)
    draft = order_drafts.march(state, 0, goal)
    assert draft.way.tile != (16, 8) and draft.action.to == draft.way.tile
    assert marching.critical_zone(state, state.units[0], draft.way.tile) is None


def test_a_march_that_a_friend_blocks_says_so():
    friend = ours(16, "peasant", men=1, stand="mob", y=14)
    state = position(ours(16, y=11, facing=3), friend, theirs(21, y=16))
    assert order_drafts.march(state, 0, (18, 14)).remark == "Your way is barred by the peasant."


def test_the_pointer_never_passes_for_the_order_that_enter_gives(window):
    driver = window(battle(ours(16), theirs(30)))
    driver.click_tile((22, 14))
    driver.hover((20, 10))
    assert driver.shows("Or click here, to march")


def test_level_points_are_a_tally_so_that_a_full_panel_keeps_them():
    state = position(ours(4), theirs(40))
    state.ground_points = {"attacker": 7, "defender": 7}
    assert [it.value for it in readouts.status(state).tallies] == ["7 each"]


def test_a_small_field_is_seen_whole_but_for_blows_that_are_yet_to_be_struck():
    game, mode = battle(ours(20), theirs(23), theirs(40)), RiskMode()
    assert not mode.focus(game.state, game.view().stack).points
    game.apply(Done())
    melee = game.view().stack
    assert mode.focus(game.state, melee).points
    game.state.fought += (0,)
    assert not mode.focus(game.state, melee).points


def test_an_unharmed_hero_is_one_line_of_the_log():
    game = in_melee(theirs(23, "knight"))
    throwing(game, Strike(0, 2, 12), sixes=2)
    before = game.state.copy()
    events = throwing(game, SaveHero(8), sixes=1)
    (line,) = (
        it.text for it in RiskMode().narrate(events, before, game.state) if hasattr(it, "heading")
    )
    assert line.endswith("unharmed.") and " his " not in line


def test_a_lone_hero_is_hit_and_not_killed_outright():
    state = position(ours(20), theirs(23, men=1, stand="mob", hero="earl"), theirs(40))
    odds = stakes_of(order_drafts.strike(state, 0, 1))
    assert odds["down, after their saves"] < odds["you hit 1 or more"] / 2


def test_a_dare_that_fails_says_what_it_needed():
    game = battle(ours(19), theirs(23))
    throwing(game, March(0, (23, 14), 6), sixes=3)
    before = game.state.copy()
    assert "need 3 sixes" in order_drafts.dare(before).title
    told = RiskMode().narrate(throwing(game, Dare(8), sixes=2), before, game.state)
    assert any("{}: short of 3 sixes, they hang back" in getattr(it, "text", "") for it in told)


def test_the_turn_does_not_end_unasked_on_an_order_whose_dice_are_not_thrown(window):
    driver = window(battle(ours(16), theirs(30)))
    driver.click_tile((22, 14))
    driver.press("e")
    assert driver.shows("have yet to throw for their order")


def test_the_arrows_of_a_column_allow_for_those_who_go_first():
    game = battle(*(ours(16, y=y, stand="mob") for y in (12, 16)), ours(4), theirs(40))
    order = MarchTogether(((0, (18, 14)), (1, (18, 14))), False)
    ends = [it.end for it in order_drafts.arrows_of(game.state, order) if not it.dashed]
    game.apply(order)
    assert ends == [(18.5, 14.5)] and [it.tile for it in game.state.units[:2]] == [
        (18, 14),
        (16, 16),
    ]


def test_a_careful_blow_that_cannot_kill_says_so():
    game = battle(ours(20, "peasant", men=3, stand="mob"), ours(4), theirs(23))
    game.apply(Done())
    controls = RiskMode().controls(game.view(), None)
    assert controls.prompt() == "3 dice cannot kill here; Bold's chance is 45%"
    controls.narrow("dice", 29)
    assert controls.prompt().endswith("choose the dice")


@pytest.mark.parametrize("stand", ["formed", "loose", "mob"])
@pytest.mark.parametrize(("x", "y"), [(22, 1), (22, 26), (1, 14), (41, 14)])
def test_nothing_of_a_unit_at_the_edge_hangs_off_the_board(stand, x, y):
    for facing in range(8):
        state = position(ours(x, men=12, stand=stand, y=y, facing=facing, stragglers=4))
        for piece in pieces.pieces(state):
            corner = stand == "formed" and facing % 2
            # The plate is 50 of its picture's 64 across.
            reach = 0.3 if piece.is_man else piece.size * 25 / 64 * (2**0.5 if corner else 1)
            across, down = piece.at
            assert min(across, down, 43 - across, 28 - down) >= reach - 0.01


def test_names_keep_their_capitals_and_a_hero_has_one_name():
    game = siege()
    field = game.state.field
    unit = field.change(HOUSEHOLD, title="men of Kent")
    tip = readouts.tooltip(field, unit.tile)
    assert tip.title == "Men of Kent" and "With Sir Odo." in tip.lines
    field.blows = (HeroBlow(HOUSEHOLD, unit.hero),)
    assert order_drafts.save(field).title == "Throw for the life of Sir Odo"


@pytest.mark.slow
def test_one_die_in_hand_is_not_called_dice(window):
    driver = window(battle(ours(16), theirs(30)))
    driver.click_tile((22, 14))
    driver.play.controls.narrow("dice", 2)
    driver.press("-")
    assert driver.shows("Throw 1 die") and not driver.shows("1 dice")
