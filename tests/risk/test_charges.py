"""What a charge gains, and what is thrown away with a hero's honour."""

from game.client.modes.risk import charges, fronts
from game.core.machine import Done
from game.rules.risk import fighting, scoring, stakes
from game.rules.risk.actions import Dare, March, SaveHero, Strike
from game.rules.risk.rolls import means, ready_throws
from tests.risk.fields import EAST, NORTH, battle, ours, position, theirs, throwing


def test_a_charge_kills_a_man_more_with_its_first_blow_only():
    game = battle(ours(10), theirs(15, men=12))
    game.apply(March(0, (15, 14)))
    throwing(game, Dare(12), sixes=3)
    game.apply(Done())
    throwing(game, Strike(0, 1, 10), sixes=2)
    assert game.state.units[1].ranks == 10
    game.apply(Done())
    throwing(game, Strike(1, 0, 10), sixes=2)
    game.apply(Done())
    throwing(game, Strike(0, 1, 10), sixes=2)
    assert [it.ranks for it in game.state.units] == [9, 9]


def test_the_outlook_of_a_charge_names_its_advantages():
    state = position(ours(10), theirs(15, facing=NORTH))
    said = charges.outlook(state, 0, (12, 14), EAST)
    assert "charging +1 and into their flank +1" in said
    terms = fighting.melee_terms(stakes.charging(state, 0, (12, 14), EAST), 0, 1)
    careful, bold = (means(terms, lambda it: it.sixes)[n] for n in ready_throws(terms))
    assert careful < bold and f"Careful dice kill {careful:.1f}, bold {bold:.1f}" in said
    assert "to break your stand" in charges.outlook(
        position(ours(10, men=4), theirs(15)), 0, (12, 14), EAST
    )
    assert charges.outlook(state, 0, (10, 14), EAST) == ""


def test_a_careful_blow_seldom_breaks_the_strikers_own_stand():
    for men in range(4, 11):
        terms = fighting.melee_terms(position(ours(10, men=men), theirs(13)), 0, 1)
        breaks = means(terms, lambda it, men=men: men - it.trouble < 3)
        assert breaks[ready_throws(terms).careful] <= 0.05


def test_a_hero_shamed_is_worth_more_to_the_enemy_than_one_killed():
    def lead(**faces):
        game = battle(ours(10), theirs(13, "knight", men=6))
        game.apply(Done())
        throwing(game, Strike(0, 1, 10), sixes=2)
        throwing(game, SaveHero(20), **faces)
        return scoring.lead(game.state, "attacker")

    assert (lead(sixes=1), lead(), lead(sixes=1, ones=5)) == (0, 1, 2)


def test_a_crowded_melee_shows_every_unit_in_it_with_no_more_links_than_that_takes():
    state = position(ours(10), ours(10, y=16), theirs(13), theirs(13, y=16))
    assert (len(fronts.fights(state)), len(list(fronts.links(state)))) == (4, 2)
