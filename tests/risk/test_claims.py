"""The exact curves, and the four claims that the source makes for them."""

from collections import Counter
from dataclasses import replace

import pytest

from game import computer_player
from game.core.dice import Dice
from game.core.history import events_of
from game.core.machine import Done
from game.core.odds import chances
from game.rules.risk import fighting, heroes, marching, rallying
from game.rules.risk.events import Lost
from game.rules.risk.rolls import best_dice, outcome, prospect, values
from game.rules.risk.routes import routes
from game.rules.risk.state import HeroBlow
from tests.risk.fields import WEST, battle, opening, ours, position, theirs


def marching_terms(enemy):
    state = position(ours(10, facing=WEST), theirs(enemy), drilled=True)
    return marching.move_terms(state, state.units[0], routes(state, 0, (0, 14)))


def melee_terms(stand="formed"):
    return fighting.melee_terms(position(ours(10, stand=stand), theirs(13)), 0, 1)


def daring(zone, *args, **more):
    state = position(ours(10, *args, **more), theirs(40))
    return marching.distance_terms(state, state.units[0], zone)


def passes(terms):
    return prospect(terms, best_dice(terms)).at_least[terms.wanted]


@pytest.mark.parametrize("terms", [melee_terms(), daring("flight", men=2)])
def test_the_curves_agree_with_every_throw_of_five_dice(terms):
    def roll(die):
        faces = [die() for _ in range(5)]
        return outcome(terms, faces.count(6), faces.count(1))

    exact, shown = chances(roll).items(), prospect(terms, 5)
    assert shown.at_least[2] == pytest.approx(float(sum(p for it, p in exact if it.sixes >= 2)))
    assert shown.trouble == pytest.approx(float(sum(p for it, p in exact if it.trouble)))
    assert shown.men_lost == pytest.approx(float(sum(p * it.trouble for it, p in exact)))


def test_there_is_a_best_number_of_dice_and_it_changes():
    state = position(ours(10, men=4, stragglers=6, hero="earl"), theirs(40))
    struck = replace(position(ours(10), theirs(13)), blows=(HeroBlow(0, "earl"),))
    rolls = [
        rallying.rally_terms(state, state.units[0], None),
        *map(marching_terms, (40, 25, 18)),
        *map(daring, ("aware", "flight", "fight")),
        melee_terms(),
        heroes.save_terms(struck),
    ]
    best = [best_dice(terms) for terms in rolls]
    assert all(terms.least < dice < 30 for terms, dice in zip(rolls, best, strict=True))
    assert best[1] > best[2] > best[3]
    assert len(set(best)) >= 6
    assert passes(rolls[-1]) > 0.8


@pytest.mark.parametrize("stand", ["formed", "loose", "mob"])
def test_in_the_fight_zone_ones_hurt_at_least_as_fast_as_sixes_help(stand):
    for dice in range(1, 31):
        odds = prospect(melee_terms(stand), dice)
        assert odds.men_lost >= sum(odds.at_least[1:]) - 1e-12


def test_a_move_roll_in_the_fight_zone_is_not_worth_it():
    assert marching_terms(13).zone == "fight"
    assert max(values(marching_terms(13))) <= 0 == best_dice(marching_terms(13))


def test_as_a_rule_only_formed_knights_and_men_at_arms_close():
    assert passes(daring("fight", "knight")) > passes(daring("fight")) > 0.6
    assert passes(daring("flight", "archer", stand="loose")) > 0.6
    assert passes(daring("aware", stand="mob")) > 0.6
    for troop, stand in (("archer", "loose"), ("peasant", "loose"), ("peasant", "mob")):
        assert passes(daring("fight", troop, stand=stand)) < 0.3


@pytest.mark.slow
def test_more_men_run_than_die():
    losses, player = Counter(), computer_player("veteran", 1)
    for seed in range(2):
        game = opening("field-battle").begin(seed)
        while game.result is None:
            game.apply(player.choose(game.view()))
        for lost in (it for it in events_of(game.history) if isinstance(it, Lost)):
            losses[lost.how == "killed"] += lost.men
    assert losses[False] > losses[True] > 0


def test_cavalry_destroy_a_mob():
    left = Counter()
    for seed in range(20):
        units = ours(10, "knight", 6), theirs(13, "peasant", stand="mob"), theirs(40)
        game = battle(*units, dice=Dice.seeded(seed))
        while game.result is None and game.turn <= 3:
            game.apply(Done() if game.phase == "orders" else game.view().proposal())
        left.update(knights=game.state.units[0].alive, mob=game.state.units[1].ranks)
    assert left["mob"] < 0.15 * 200
    assert left["knights"] > 0.95 * 120
