"""What the battle and the siege give the director to show."""

from itertools import pairwise

from game.client.contract.narration import Beat, Callout, Fall, Herald, Line, Stakes
from game.client.modes.campaign.mode import CampaignMode
from game.client.modes.risk.mode import RiskMode
from game.core.machine import Done
from game.rules.risk.actions import Strike
from tests.campaign.sieges import argue, siege, told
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
    assert "dug a new well" in told(game) and "had done with" not in told(game)


def test_a_fourth_problem_is_heralded():
    game = siege(defender=("food", "sickness", "weather"))
    argue(game, 6, attacker="foul_water")
    (herald,) = shown(CampaignMode(), game, Herald)
    assert "3 deserted. One more ends the siege" in herald.detail
