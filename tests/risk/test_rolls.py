"""The five rolls, with set dice."""

from functools import partial
from math import dist

import pytest

from game import IllegalAction
from game.core.machine import Done
from game.rules.risk.actions import (
    Dare,
    HoldBack,
    March,
    MarchTogether,
    PlaceUnit,
    Rally,
    SaveHero,
    Shoot,
    Strike,
)
from game.rules.risk.routes import open_steps
from game.rules.risk.zones import zone_at
from tests.risk import fields
from tests.risk.fields import (
    EAST,
    NORTH,
    NORTH_EAST,
    WEST,
    opening,
    ours,
    position,
    theirs,
    throwing,
)

FAR = theirs(40)
battle = partial(fields.battle, drilled=True)


def first(game):
    return game.state.units[0]


@pytest.mark.parametrize(
    ("troop", "stand", "inches"),
    [
        ("man_at_arms", "formed", 2),
        ("knight", "formed", 4),
        ("gunner", "loose", 1),
        ("peasant", "mob", 4),
    ],
)
def test_free_moves(troop, stand, inches):
    game = battle(ours(2, troop, stand=stand), FAR)
    game.apply(March(0, (15, 14)))
    assert first(game).tile == (2 + inches, 14)


@pytest.mark.parametrize(
    ("troop", "wanted", "got"),
    [
        ("man_at_arms", WEST, WEST),
        ("man_at_arms", 1, EAST),
        ("knight", NORTH, 1),
        ("gunner", NORTH, NORTH),
    ],
)
def test_free_turns(troop, wanted, got):
    game = battle(ours(6, troop), FAR)
    game.apply(March(0, (6, 14), 0, wanted))
    assert (first(game).tile, first(game).facing) == ((6, 14), got)


@pytest.mark.parametrize(("sixes", "inches"), [*enumerate([2, 4, 4, 4, 6, 6, 6, 6, 2])])
def test_sixes_lengthen_a_march_until_there_are_too_many(sixes, inches):
    game = battle(ours(2), FAR)
    throwing(game, March(0, (15, 14), 12), sixes)
    assert (first(game).tile, first(game).stragglers) == ((2 + inches, 14), sixes == 8)
    assert game.state.rash == ("attacker",) * (sixes == 8)


@pytest.mark.parametrize(("sixes", "facing"), [(1, EAST), (2, 1), (6, NORTH), (7, 1)])
def test_infantry_turn_only_by_risk_and_a_seventh_six_gives_less(sixes, facing):
    game = battle(ours(6), FAR)
    throwing(game, March(0, (6, 14), 12, NORTH), sixes)
    assert first(game).facing == facing


@pytest.mark.parametrize(
    ("enemy", "zone", "harmless"),
    [(30, "out", 5), (29, "aware", 4), (22, "aware", 4), (21, "flight", 2)],
)
def test_ones_make_stragglers_sooner_near_the_enemy(enemy, zone, harmless):
    game = battle(ours(10, facing=WEST), theirs(enemy))
    roll = throwing(game, March(0, (2, 14), 12), ones=6)[0].to_json()
    assert (roll["event"], roll["roll"], roll["zone"], len(roll["dice"])) == (
        "risk",
        "move",
        zone,
        12,
    )
    assert (first(game).men, first(game).stragglers) == (10, 6 - harmless)


def test_most_stragglers_of_a_rout_are_killed():
    game = battle(ours(10), theirs(13))
    throwing(game, March(0, (2, 14), 12), sixes=2, ones=4)
    assert (first(game).tile, first(game).ranks, first(game).stragglers) == ((8, 14), 7, 1)


@pytest.mark.parametrize(
    ("enemy", "zone", "needed"), [(31, "aware", 1), (23, "flight", 2), (15, "fight", 3)]
)
@pytest.mark.parametrize("short", [0, 1])
def test_each_critical_distance(enemy, zone, needed, short):
    game = battle(ours(10), theirs(enemy))
    game.apply(March(0, (enemy, 14)))
    assert (game.phase, first(game).tile) == ("distance", (11, 14))
    roll = throwing(game, Dare(8), needed - short)[0]
    assert (roll.roll, roll.zone) == ("distance", zone)
    assert (first(game).tile, first(game).fled) == ((12 - short, 14), short)


@pytest.mark.parametrize(
    ("who", "sixes"),
    [
        (ours(10, stand="loose"), 5),
        (ours(10, "archer", stand="loose"), 6),
        (ours(10, "peasant", stand="loose"), 6),
        (ours(10, "knight"), 2),
        (ours(10, hero="earl"), 2),
        (ours(10, hero="earl", shamed=True), 4),
    ],
)
def test_who_needs_how_many_sixes_to_close(who, sixes):
    for thrown in (sixes - 1, sixes):
        game = battle(who, theirs(15))
        game.apply(March(0, (15, 14)))
        throwing(game, Dare(8), thrown)
        assert (game.state.charged == (0,)) == (thrown == sixes)


def test_ones_at_a_check_make_deserters_and_holding_back_none():
    game = battle(ours(10), theirs(15))
    game.apply(March(0, (15, 14)))
    wary = game.copy()
    wary.apply(HoldBack())
    throwing(game, Dare(8), sixes=3, ones=4)
    assert (first(game).fled, first(wary).fled, first(wary).tile) == (2, 0, (11, 14))


def melee(*units):
    game = battle(*units)
    game.apply(Done())
    return game


@pytest.mark.parametrize(
    ("striker", "foe", "killed"),
    [
        (ours(10), theirs(13), 3),
        (ours(10, stand="loose"), theirs(13), 2),
        (ours(10, stand="mob"), theirs(13), 1),
        (ours(10, "peasant"), theirs(13), 2),
        (ours(10, facing=NORTH), theirs(13), 2),
        (ours(10), theirs(13, stand="mob"), 5),
        (ours(10, "knight"), theirs(13, stand="mob"), 10),
        (ours(10, men=2), theirs(13), 2),
        (ours(10), theirs(13, facing=NORTH), 4),
        (ours(28, y=12, facing=NORTH), theirs(28, y=9, facing=4), 2),
    ],
)
def test_what_four_sixes_kill(striker, foe, killed):
    game = melee(striker, foe)
    throwing(game, Strike(0, 1, 12), sixes=4)
    assert game.state.units[1].alive == 10 - killed


def test_rear_men_retreat_and_a_thin_stand_breaks():
    game = melee(ours(10, men=4), theirs(13))
    throwing(game, Strike(0, 1, 12), ones=3)
    assert (first(game).stand, first(game).ranks) == ("mob", 4)
    assert (game.result.winner, game.result.level) == ("defender", "major")


@pytest.mark.parametrize("dice", [9, 31])
def test_a_unit_strikes_with_a_die_a_man_and_at_most_thirty(dice):
    with pytest.raises(IllegalAction, match="10 to 30"):
        melee(ours(10), theirs(13)).apply(Strike(0, 1, dice))


def test_archers_shoot_only_in_the_flight_zone():
    game = battle(ours(10, "archer", stand="loose"), theirs(21), theirs(22, y=18))
    assert "bowshot" in game.view().refusal(Shoot(0, 2, 12))
    throwing(game, Shoot(0, 1, 12), sixes=4, ones=3)
    assert (game.state.units[1].alive, first(game).stragglers) == (8, 1)


@pytest.mark.parametrize(
    ("stand", "enemy", "ones", "ranks", "fled"),
    [
        ("formed", 25, 5, 7, 0),
        ("formed", 25, 6, 6, 1),
        ("loose", 40, 0, 8, 0),
        ("formed", 20, 2, 5, 2),
    ],
)
def test_rallying_stragglers(stand, enemy, ones, ranks, fled):
    game = battle(ours(10, men=5, stand=stand, stragglers=5), theirs(enemy))
    throwing(game, Rally(0, 12), sixes=2, ones=ones)
    assert (first(game).ranks, first(game).fled, first(game).alive) == (ranks, fled, 10)


def test_a_mob_forms_only_at_a_rally_point_and_on_a_spare_stand():
    mob, order = ours(10, stand="mob"), Rally(0, 12, "formed")
    assert "leader" in battle(mob, FAR).view().refusal(order)
    assert not battle(ours(18, stand="mob"), FAR).view().refusal(order)
    others = [ours(10, y=17, hero="earl"), ours(4), ours(4, y=18)]
    assert "in use" in battle(mob, *others, FAR).view().refusal(order)
    game = battle(mob, others[0], FAR)
    throwing(game, order, sixes=4)
    assert (first(game).stand, first(game).ranks, first(game).stragglers) == ("formed", 4, 6)


@pytest.mark.parametrize(("y", "forms"), [(18, True), (19, False)])
def test_the_standard_is_a_rally_point(y, forms):
    game = battle(ours(10, stand="mob"), ours(10, y=y, standard=True), FAR)
    assert (game.view().refusal(Rally(0, 12, "formed")) is None) == forms


@pytest.mark.parametrize("aside", range(-3, 4))
@pytest.mark.parametrize("facing", [EAST, NORTH_EAST])
def test_a_march_meets_the_enemy_and_halts_a_stands_width_from_him(facing, aside):
    tile = (15, 14 + aside) if facing == EAST else (14, 10 + aside)
    state = position(ours(10, "knight", facing=facing), theirs(tile[0], y=tile[1]), drilled=True)
    ends = [pace.tile for _, pace in open_steps(state, 0) if pace.facing == facing]
    assert min(round(dist(end, tile)) for end in ends) >= 3
    assert any(zone_at(state, "attacker", end) == "fight" for end in ends)


@pytest.mark.parametrize(
    ("sixes", "ones", "fate", "ranks", "alive"),
    [
        (0, 0, "killed", 8, 8),
        (1, 1, "unharmed", 9, 9),
        (1, 2, "wounded", 8, 9),
        (1, 3, "captured", 8, 8),
        (1, 4, "fool", 9, 9),
        (1, 9, "coward", 9, 9),
    ],
)
def test_a_heros_fates(sixes, ones, fate, ranks, alive):
    game = melee(ours(10), theirs(13, hero="castellan"))
    throwing(game, Strike(0, 1, 12), sixes=3)
    assert (game.phase, game.side) == ("save", "defender")
    roll, met = throwing(game, SaveHero(12), sixes, ones)[:2]
    foe = game.state.units[1]
    assert (roll.roll, met.fate, foe.ranks, foe.alive) == ("hero", fate, ranks, alive)
    assert (foe.shamed, foe.hero is not None) == (ones > 3, ranks == 9)


def test_every_knight_has_a_save_and_may_choose_death():
    game = melee(ours(10), theirs(13, "knight", 5))
    throwing(game, Strike(0, 1, 12), sixes=3)
    game.apply(SaveHero(0))
    throwing(game, SaveHero(5), sixes=1)
    assert (game.phase, game.state.units[1].ranks) == ("orders", 4)


def test_an_advance_moves_several_units_and_each_only_once():
    game = opening("field-battle").begin(1)
    assert "starting ground" in game.view().refusal(PlaceUnit(0, (20, 14)))
    game.apply(Done())
    game.apply(Done())
    before = game.state.copy()
    game.apply(MarchTogether(((0, (20, 14)), (1, (20, 14)))))
    assert all(game.state.units[n].tile[0] > before.units[n].tile[0] for n in (0, 1))
    assert "had their order" in game.view().refusal(March(1, (20, 14)))
