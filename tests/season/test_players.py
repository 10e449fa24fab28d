import shutil
from dataclasses import replace

import pytest

from game import computer_player, load_game
from game.ai.season import raiding, values, warlord
from game.ai.season.forecast import forecast
from game.core.folders import MAPS
from game.library.games import begin_game
from game.rules.assault.actions import Leave
from game.rules.season.actions import Commission, Guard, Sail
from tests.season.seasons import (
    COAST,
    MINSTER,
    MOTTE,
    SEAT,
    TOWN,
    landed,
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
    assert forecast(state.rules, more, town, 2).silver > usual.silver
    assert forecast(state.rules, state.army, town, 6).silver < usual.silver
    assert forecast(state.rules, state.army, town, 2, state.household).dead > usual.dead


def test_the_veteran_cannot_be_read_and_shuns_a_poor_place():
    places = [replace(COAST[MOTTE], lane=it.lane) for it in COAST[:3]]
    places[MINSTER] = replace(places[MINSTER], silver=20)
    game = season(places=(*places, *COAST[3:]))
    game.apply(Guard(TOWN))
    landings = {computer_player("veteran", seed).choose(game.view()).place for seed in range(8)}
    assert landings == {MOTTE, TOWN}


def test_the_veteran_rebuilds_a_weak_army_and_sends_a_strong_ones_silver_home():
    def order(men):
        game = with_silver(season(), "attacker", 300)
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
