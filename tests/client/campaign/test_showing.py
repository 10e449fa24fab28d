"""What the battle and the siege give the director to show."""

from itertools import pairwise

from game.client.contract.narration import Beat, Callout, Fall, Herald, Line, Stakes
from game.client.modes.base.mode import Click
from game.client.modes.campaign.mode import CampaignMode
from game.client.modes.campaign.words import reasons_in_vain
from game.client.modes.risk.mode import RiskMode
from game.core.machine import Done
from game.rules.assault.actions import Advance
from game.rules.campaign.actions import GiveBattle, Storm
from game.rules.risk.actions import PlaceUnit, Strike
from tests.campaign.sieges import argue, pass_until, siege, told
from tests.campaign.test_storms import at_the_walls
from tests.risk.fields import battle, ours, theirs, throwing


def shown(mode, game, kind):
    pairs = pairwise(game.history)
    parts = (it for a, b in pairs for it in mode.narrate(b.events, a.state, b.state))
    return [it for it in parts if isinstance(it, kind)]


def in_melee(foe):
    game = battle(ours(20), ours(4), foe, theirs(40))
    game.apply(Done())
    return game


def test_a_melee_is_seen_close_with_a_link_and_its_dead_fall_from_the_ranks():
    game, mode = in_melee(theirs(23, men=8, stragglers=2)), RiskMode()
    assert set(mode.focus(game.state, game.view().stack).points) == {(20.5, 14.5), (23.5, 14.5)}
    (link,) = mode.links(game.state)
    assert (link.attackers[0][0], link.defenders[0][0]) == (0, 2) and min(link.kills) > 0.5
    before = {it.key for it in mode.pieces(game.state)}
    throwing(game, Strike(0, 2, 12), sixes=3)
    gone = before - {it.key for it in mode.pieces(game.state)}
    assert {it.key for it in shown(mode, game, Fall)} == gone == {(2, 6), (2, 7)}
    assert any(it.text.endswith("2 men fall at the crossroads.") for it in shown(mode, game, Line))


def test_a_stand_that_breaks_in_a_fight_is_heralded_with_its_points():
    game = in_melee(theirs(23, men=3))
    throwing(game, Strike(0, 2, 12), sixes=2)
    (herald,) = shown(RiskMode(), game, Herald)
    assert herald.headline.endswith("break!") and "+2 to Earl's host" in herald.detail


def test_an_ordinary_argument_shows_its_die_even_when_it_fails():
    game = siege()
    argue(game, 1, attacker="foul_water")
    (callout,) = shown(CampaignMode(), game, Callout)
    assert callout.dice[0].face == 1 and callout.tone != "quiet"
    assert any("need" in it.title for it in shown(CampaignMode(), game, Beat))
    assert not shown(CampaignMode(), game, Stakes)


def test_the_argument_that_may_end_the_siege_is_thrown_with_its_stakes_shown():
    game = siege(defender=("food", "sickness", "weather", "discord"))
    argue(game, 6, attacker="foul_water")
    (stakes,) = shown(CampaignMode(), game, Stakes)
    faces, meaning = stakes.meanings[-1]
    assert stakes.ends_game and 6 in faces and "gives up" in meaning
    assert game.result.reason == "surrendered"


def test_a_cure_is_told_once_in_the_chronicle():
    game = siege(attacker=("water",))
    argue(game, 6, attacker="dig_well")
    assert "dug a new well" in told(game) and "lost a problem" not in told(game)


def test_a_fourth_problem_is_heralded():
    game = siege(defender=("food", "sickness", "weather"))
    argue(game, 6, attacker="foul_water")
    (herald,) = shown(CampaignMode(), game, Herald)
    assert "3 deserted. One more ends the siege" in herald.detail


def test_a_crushed_gate_and_a_breach_are_labelled():
    state = at_the_walls(("gate", "crushed"), ("south_wall", "breach")).state
    assert {"gate crushed", "way in"} <= {it.text for it in CampaignMode().tags(state)}


def test_each_true_reason_that_does_not_count_is_explained():
    state = siege().state
    notes = reasons_in_vain(state, "attacker", "foul_water", "we have knights and archers")
    assert len(notes) == 2 and all("is true, but no reason for this" in it for it in notes)


def test_a_scheme_that_is_found_out_is_told_as_a_story():
    game = siege()
    argue(game, 6, 6, attacker="mine")
    assert "A bowl of water trembled on the" in told(game)


def test_a_click_just_off_the_lit_ground_stands_a_unit_on_it():
    view = siege(phase="attacker_repositions").view()
    controls = CampaignMode().controls(view, None)

    def click(tile):
        return controls.click(Click(tile, tile))

    click(view.state.field.units[0].tile)
    x = max(x for x in range(30) if not view.refusal(PlaceUnit(0, (x, 10))))
    assert not view.refusal(click((x + 1, 10)))
    assert view.refusal(click((x + 6, 10)))


def test_a_battle_that_ends_too_far_out_for_a_ring_is_questioned():
    def question(tile):
        game = siege(2, "attacker_calls", VANGUARD=tile)
        game.apply(GiveBattle())
        game.state.field.lulls = 1
        return CampaignMode().controls(game.view(), None).done().undone

    assert "march one to the edge of bowshot" in question((18, 19))
    assert "bowshot" not in question((22, 19))


def test_a_storm_asks_before_a_move_is_wasted_or_an_empty_keep_is_left():
    game, mode = at_the_walls(("gate", "crushed")), CampaignMode()

    def question():
        return mode.controls(game.view(), None).done().undone

    game.apply(Storm())
    pass_until(game, "attacker_moves")
    game.apply(Advance())
    assert question() is None
    game.apply(mode.controls(game.view(), None).done().does)
    pass_until(game, "attacker_moves")
    assert "Nobody has advanced" in question()
    storm = game.state.storm
    keep, yard = storm.castle.keep[-1], storm.castle.of_kind("courtyard")[0].id
    guard, *_ = garrison = storm.living("defender")
    for man in garrison:
        storm.put(man, None)
    storm.put(storm.living("attacker")[0], yard)
    storm.open_doors += tuple(it.id for it in storm.castle.ways.values() if it.inner == keep)
    assert "The keep is empty" in question()
    storm.put(guard, keep)
    assert "1 man could go into the keep" in question()
