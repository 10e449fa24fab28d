import shutil
from dataclasses import replace

import pytest

from game import computer_player, load_game
from game.ai.season import raiding, values, warlord
from game.ai.season.forecast import forecast
from game.ai.season.veteran import Veteran
from game.core.folders import MAPS
from game.library.games import begin_game
from game.rules.assault.actions import Leave
from game.rules.season.actions import Commission, Guard, Sail
from game.rules.season.model import LANES
from tests.season.seasons import (
    COAST,
    MINSTER,
    MOTTE,
    SEAT,
    TOWN,
    landed,
    raided,
    season,
    with_silver,
)


def test_the_guessing_leaves_neither_side_anything_better():
    stakes = {0: values.Stakes(200, 100), 1: values.Stakes(160, 110), 2: values.Stakes(90, 60)}
    best = values.guessing(stakes)
    assert [stakes[it].at(best.guards[it]) for it in (0, 1)] == pytest.approx([best.value] * 2)
    assert best.lands == pytest.approx({0: 1 / 3, 1: 2 / 3})
    assert best.value == pytest.approx(140)


def test_the_forecast_favours_more_men_and_fears_the_household_and_the_alarm():
    state, town = season().state, COAST[TOWN]
    usual = forecast(state.rules, state.army, town, 2)
    more = replace(state.army, troops=(*state.army.troops, ("berserk", 8)))
    assert forecast(state.rules, more, town, 2).wins > usual.wins
    assert forecast(state.rules, state.army, town, 6).silver < usual.silver
    assert forecast(state.rules, state.army, town, 2, state.household).dead > usual.dead


def test_a_great_army_pays_only_where_the_raid_is_in_doubt():
    state = season().state
    great = replace(state.army, troops=tuple((it, n * 4 // 3) for it, n in state.army.troops))

    def gain(place, *against):
        more, usual = (forecast(state.rules, it, place, *against) for it in (great, state.army))
        return more.silver - usual.silver

    assert (
        gain(COAST[MINSTER], 0)
        < 0
        < gain(COAST[SEAT], 5, replace(state.household, cards=("tar",) * 3))
    )


def with_a_past(landed_at, waited_at):
    """In a fourth month, in which the river is a little the richest."""
    month = [replace(COAST[TOWN], lane=it, silver=240 + 5 * (it == "river")) for it in LANES]
    places = (
        *(replace(it, month=n) for n in range(1, 5) for it in month),
        replace(COAST[SEAT], month=5),
    )
    report = raided(season(), TOWN)
    reports = tuple(
        replace(report, place=3 * n + landed_at[n], household_at=3 * n + waited_at[n])
        for n in range(3)
    )
    return season(places=places, reports=reports, turn=3, course=(0,) * 6)


@pytest.mark.parametrize(("waited_at", "lands"), [((0, 0, 0), {10, 11}), ((0, 1, 2), {9, 10, 11})])
def test_the_veteran_shuns_the_place_where_the_household_always_waits(waited_at, lands):
    game = with_a_past((1, 1, 1), waited_at)
    game.apply(Guard(9))
    chosen = {computer_player("veteran", seed).choose(game.view()).place for seed in range(9)}
    assert chosen <= lands and (9 in chosen) == (9 in lands)


def test_the_veteran_waits_where_the_ships_always_land_and_says_why():
    game = with_silver(with_a_past((1, 1, 1), (0, 1, 2)), "defender", 0)
    advice = [Veteran(seed).advise(game.view()) for seed in range(4)]
    assert {it.action.place for it in advice} == {10}
    assert "on the shore 3 months running" in advice[0].reason


@pytest.mark.parametrize(("par", "plunder"), [(119, 125), (259, 225), (219, 201)])
def test_the_last_raid_must_cover_the_shares_and_counts_on_the_ransom_only_for_a_win(par, plunder):
    game = season(places=(replace(COAST[SEAT], month=1),), course=(0, par))
    game.state.army = replace(game.state.army, troops=(("viking", 90),))
    state = landed(game, Sail(0)).state
    assert raiding.plunder_wanted(state, state.raid) == plunder


def test_the_veteran_cannot_be_read_and_shuns_a_poor_place():
    places = [replace(COAST[MOTTE], lane=it.lane) for it in COAST[:3]]
    places[MINSTER] = replace(places[MINSTER], silver=20)
    game = season(places=(*places, *COAST[3:]))
    game.apply(Guard(TOWN))
    landings = {computer_player("veteran", seed).choose(game.view()).place for seed in range(8)}
    assert landings == {MOTTE, TOWN}


def test_the_veteran_rebuilds_a_weak_army_and_sends_a_strong_ones_silver_home():
    def order(men):
        towns = (replace(COAST[TOWN], lane=it) for it in LANES)
        game = with_silver(season(places=(*towns, *COAST[3:])), "attacker", 300)
        game.state.army = replace(
            game.state.army, troops=(("huscarl", men // 2), ("viking", men // 2))
        )
        game.apply(Guard(TOWN))
        return computer_player("veteran", 1).choose(game.view())

    assert order(30).troops and not order(84).troops
    assert order(84).sent > order(30).sent


def test_in_the_last_month_the_shire_saves_nothing_that_would_buy_anything():
    game = with_silver(season(places=(replace(COAST[SEAT], month=1),)), "defender", 120)
    game.apply(computer_player("veteran", 1).choose(game.view()))
    assert game.state.household.silver < 30


def test_the_warlord_prefers_the_course_that_leads_to_a_rich_place():
    state = season().state
    state.change_place(5, replace(state.places[5], silver=900))
    assert warlord.onward(state, TOWN) > warlord.onward(state, MINSTER) + 100


def test_he_leaves_ahead_of_the_relief_only_with_something_to_lose():
    game = landed(season(), Sail(TOWN))
    while game.phase != "attacker_moves":
        game.apply(game.view().proposal())
    raid = game.state.raid
    raid.relief_dice = ((raid.turn, 6),)
    assert raiding.time_to_go(game.view()) is None
    raid.goods.taken = tuple(raid.setup.hoards)
    assert raiding.time_to_go(game.view()).action == Leave()


@pytest.mark.slow
def test_a_players_castles_stand_on_the_coast_and_stay_in_the_save(home, tmp_path):
    (home / "maps").mkdir(parents=True)
    for name, copy in (("motte.tmx", "my-fort.tmx"), ("fulford.tmx", "a-field.tmx")):
        text = (MAPS / name).read_text().replace("escalade.tsx", (MAPS / "escalade.tsx").as_posix())
        (home / "maps" / copy).write_text(text)
    assert [it.own for it in begin_game("season", 1).state.places] == [None] * 4
    game = begin_game("season", 1, map=MAPS / "starter.tmx", switches={"season.own_castles": True})
    game.save(tmp_path / "game.json")
    shutil.rmtree(home / "maps")
    game = load_game(tmp_path / "game.json")
    [fort, seat] = (site for site, it in enumerate(game.state.places) if it.own is not None)
    assert (game.state.places[fort].name, seat) == ("My fort", game.state.seat)
    assert "as it was drawn" in game.view().refusal(Guard(fort, (Commission(fort, "stone"),)))
    assert landed(game, Sail(fort)).state.raid.setup.board.name == "my-fort.tmx"
