"""What the two sides may do between raids, and what it changes in the raid."""

from dataclasses import replace

import pytest

from game import IllegalAction
from game.core.dice import Dice
from game.core.history import events_of
from game.rules.castle.generator import castle_to_order
from game.rules.season import castles, coast, shire, standing
from game.rules.season.actions import Commission, Guard, Sail
from game.rules.season.model import LANES
from game.rules.season.state import Walls
from tests.season import shortening
from tests.season.seasons import (
    ISLAND,
    MINSTER,
    MOTTE,
    RIVER,
    SEAT,
    SHORE,
    TOWN,
    end_raid,
    kill,
    landed,
    men_of,
    opening,
    raided,
    season,
    with_silver,
)


def test_a_coast_has_three_unlike_places_a_month_and_ends_at_the_earls(monkeypatch):
    monkeypatch.setattr(coast, "months_in", shortening.months_in)
    states = [opening().begin(seed).state for seed in range(12)]
    assert {it.months for it in states} == {5, 6, 7}
    assert opening().begin(3).state.places == states[3].places != states[4].places
    for state in states:
        *others, seat = state.places
        assert (seat.kind, len({it.name for it in state.places})) == (
            "earls_castle",
            len(state.places),
        )
        assert [it.lane for it in others] == list(LANES) * (state.months - 1)
        assert len({(it.month, it.kind) for it in others}) == len(others)
        usual = sum(it.silver for it in others) / 3 + seat.silver
        assert abs(state.par - usual * state.rules.season.par) <= 2.5


@pytest.mark.parametrize(
    ("place", "reached"),
    [(MINSTER, [RIVER, SHORE]), (MOTTE, [RIVER, SHORE, ISLAND]), (TOWN, [SHORE, ISLAND])],
)
def test_the_ships_cannot_go_between_a_river_and_an_island(place, reached):
    raided(game := season(), place)
    assert game.state.in_reach == reached


@pytest.mark.slow
@pytest.mark.parametrize(
    "walls", [Walls(True, "ditch", True, False), Walls(False, "none", False, True)]
)
def test_a_castle_is_made_as_it_was_described(walls, monkeypatch):
    monkeypatch.setattr(castles, "castle_to_order", castle_to_order)
    board, _ = castles.made("ring-fort", 5, "shore", walls)
    assert castles.own_castle("", board).walls == walls


def test_works_are_paid_for_and_are_there_in_the_raid():
    game, works = with_silver(season(), "defender", 200), ("company", "scorpion", "beacon", "carts")
    guard = Guard(TOWN, tuple(Commission(MINSTER, it) for it in works))
    raid = landed(game, Sail(MINSTER), guard).state.raid
    assert game.state.household.silver == 200 - sum(
        game.state.rules.shire.works[it].cost for it in works
    )
    assert len(raid.setup.army["defender"]) == 12 + 5 + 2
    assert [it.kind for it in raid.setup.engines] == ["scorpion"]
    assert raid.rules.relief.after_turns == game.state.rules.relief.after_turns - 2
    assert sum(it.worth for it in raid.setup.hoards.values()) == 96
    assert (raid.setup.par, game.state.places[SEAT].silver) == (48, 400)


def test_masonry_changes_the_walls_and_the_doors():
    timber = landed(season(), Sail(MOTTE)).state.raid.rules
    guard = Guard(TOWN, (Commission(MOTTE, "stone"), Commission(MOTTE, "bridge")))
    game = landed(season(), Sail(MOTTE), guard)
    stone = game.state.raid.rules
    assert game.state.places[MOTTE].walls == Walls(False, "ditch", False, False)
    assert (
        stone.ram.keep - timber.ram.keep,
        timber.siegecraft.ram_strength - stone.siegecraft.ram_strength,
    ) == (10, 2)


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (Guard(RIVER), "cannot reach"),
        (Guard(TOWN, (Commission(RIVER, "ditch"),)), "this month"),
        (Guard(TOWN, (Commission(MOTTE, "ditch"),)), "cannot be built"),
        (Guard(TOWN, (Commission(TOWN, "beacon"),) * 2), "all of that"),
        (Guard(TOWN, (Commission(TOWN, "dich"),)), "Did you mean 'ditch'"),
        (Guard(TOWN, tuple(Commission(it, "scorpion") for it in range(3))), "more silver"),
        (Guard(TOWN, troops=(("knight", 2),)), "1 knight can be hired"),
        (Guard(TOWN, cards=("ladders",)), "no more of Ladders"),
        (Sail(SEAT), "cannot reach"),
        (Sail(TOWN, (("giant", 1),)), "No 'giant'"),
        (Sail(TOWN, engines=(("catapult", 4),)), "3 engines"),
        (Sail(TOWN, ladders=5), "10 ladders"),
        (Sail(TOWN, ladders=-1), "cannot be sold"),
        (Sail(TOWN, sent=501), "1 more silver"),
    ],
)
def test_what_cannot_be_had_is_refused(order, why):
    game = with_silver(season(), "attacker", 500)
    if isinstance(order, Sail):
        game.apply(Guard(TOWN))
    with pytest.raises(IllegalAction, match=why):
        game.apply(order)


def test_the_ships_hold_only_so_many_with_the_engines_crews():
    game = with_silver(season(), "attacker", 500)
    game.state.army = replace(game.state.army, troops=(("viking", 93),))
    game.apply(Guard(TOWN))
    assert game.view().refusal(Sail(TOWN, (("viking", 3),))) is None
    assert "ships hold" in game.view().refusal(Sail(TOWN, engines=(("siege_tower", 1),)))


def test_what_is_bought_lands_and_what_is_sent_draws_men():
    game = with_silver(season(), "attacker", 200)
    sail = Sail(TOWN, (("huscarl", 2),), (("catapult", 1),), 3, ("ladders",), 110)
    state = landed(game, sail).state
    assert (state.home, state.army.silver) == (110, 90 - state.spent)
    assert len(state.raid.setup.army["attacker"]) == 54 + 2 + 2
    assert (state.raid.rules.ladders.pool, state.raid.cards.hands["attacker"]) == (9, ("ladders",))
    raided_men = state.army.men
    end_raid(game, "taken")
    assert (game.state.army.men, game.state.army.cards) == (raided_men + 110 // 25, ())


@pytest.mark.parametrize(("waits_at", "men", "cards"), [(TOWN, 39, ("tar",)), (MOTTE, 30, ())])
def test_the_household_fights_only_where_it_waits(waits_at, men, cards):
    raid = landed(season(), Sail(TOWN), Guard(waits_at, cards=("tar",))).state.raid
    assert (len(raid.setup.army["defender"]), raid.cards.hands["defender"]) == (men, cards)


def test_the_guess_and_the_cards_are_secret_until_the_ships_land():
    games = [season(), season()]
    games[0].apply(Guard(TOWN, cards=("brace",)))
    games[1].apply(Guard(MOTTE, cards=("reinforce",)))
    told = [[it for it in events_of(game.history) if it.visible_to("attacker")] for game in games]
    assert told[0] == told[1]
    assert (seen := games[0].view().state) == games[1].view().state
    assert {seen.guessed(Dice(it)).household_at for it in range(20)} == {MINSTER, MOTTE, TOWN}
    with pytest.raises(IllegalAction, match="reveal"):
        games[0].undo()


def test_no_step_of_the_landing_shows_a_side_the_other_s_cards():
    game = landed(season(), Sail(TOWN, cards=("ladders",)), Guard(TOWN, cards=("brace",)))
    for step in game.history:
        for side, enemy in (("attacker", "defender"), ("defender", "attacker")):
            seen = step.state.seen_by(side)
            assert not any(seen.band(enemy).cards)
            guess = seen.guessed(Dice(1)).band(enemy).cards
            assert all(guess) and len(guess) == len(step.state.band(enemy).cards)


def test_alarm_hastens_the_relief_as_far_as_its_limit_and_raises_the_taxes():
    game = season(alarm=3)
    assert landed(game, Sail(TOWN)).state.raid.rules.relief.after_turns == 9
    game = season(alarm=5)
    guard, silver = Guard(MOTTE, (Commission(MINSTER, "beacon"),)), game.state.rules.shire
    assert landed(game, Sail(MINSTER), guard).state.raid.rules.relief.after_turns == 6
    before = game.state.household.silver
    end_raid(game, "sacked")
    assert (game.state.alarm, game.state.household.silver) == (
        5,
        before + silver.taxes + 5 * silver.per_alarm + standing.kings_aid(game.state),
    )


def test_the_king_sends_a_share_of_the_attackers_lead_and_takes_one_of_their_lag():
    aid = {}
    for reason in ("taken", "sacked"):
        raided(game := season(), TOWN, reason)
        (taxed,) = (it for it in events_of(game.history) if it.event == "taxes")
        aid[reason] = taxed.aid
        assert (
            game.state.household.silver == game.state.rules.shire.silver + taxed.silver + taxed.aid
        )
    assert aid == {"taken": (20 + 240 - 70) // 4, "sacked": -((70 - 20) // 4)}


def test_the_king_takes_no_more_than_the_months_taxes():
    raided(game := season(course=(0, 900, 950, 1000)), TOWN, "sacked")
    assert game.state.household.silver == game.state.rules.shire.silver


def test_relief_for_the_earls_castle_comes_later():
    state = opening().begin(1).state
    first, last = (shire.relief_after(state.rules, 5, state.places[it]) for it in (0, state.seat))
    assert (first, last) == (7, 11)


@pytest.mark.parametrize(
    ("past_par", "called", "higher"),
    [
        (1, "a ring-giver", ("a jarl", 99)),
        (250, "a sea-king", ("a living legend", 200)),
        (900, "a living legend", None),
        (0, "a good steward", ("a staunch earl", 100)),
        (-210, "the shire's shield", ("the king's right hand", 110)),
    ],
)
def test_the_winner_has_a_title_by_his_margin(past_par, called, higher):
    state = season(home=340 - 20 + past_par).state
    assert (standing.title(state), standing.next_title(state)) == (called, higher)


@pytest.mark.parametrize(("reason", "avenged"), [("taken", False), ("sacked", True)])
def test_kinsmen_come_to_avenge_only_a_raid_that_is_lost(reason, avenged):
    raid = landed(game := season(), Sail(TOWN)).state.raid
    kill(raid, men_of(raid, "attacker", "huscarl")[:9])
    dead = end_raid(game, reason).attacker.dead
    assert game.state.army.men == 54 - dead + (dead * 2 // 3 if avenged else 0)


def test_a_small_army_is_made_up_from_home():
    game = season()
    game.state.army = replace(game.state.army, troops=(("huscarl", 10),))
    raided(game, MINSTER, "sacked")
    assert game.state.army.troops == (("huscarl", 10), ("viking", 30))


@pytest.mark.slow
def test_baskets_have_water_to_fill_before_each_wall_of_a_wet_moat(monkeypatch):
    monkeypatch.setattr(castles, "castle_to_order", castle_to_order)
    board, castle = castles.made("castle", 5, "river", Walls(False, "moat", False, False))
    at_walls = [it for it in castle.stretches.values() if not castle.places[it.edge].gate]
    assert at_walls
    assert all({board.terrain_at(tile) for tile in it.tiles} == {"water"} for it in at_walls)
