"""A season in the window, from both seats."""

from dataclasses import replace
from unittest import mock

import pytest

from game import new_game
from game.ai.assault.coach import AssaultCoach
from game.client.contract.shapes import tile_at
from game.client.modes import mode_for
from game.client.modes.season.chart import chart_of
from game.client.modes.season.words import work_named
from game.client.screens.ending.scene import STORY_WIDTH
from game.client.screens.replay.scene import ReplayScene
from game.client.settings import UI_SCALES, Settings
from game.core.machine import Resign
from game.library import record
from game.rules.season.actions import Commission, Guard, Sail
from game.rules.season.state import NamedMan
from tests.season.seasons import (
    COAST,
    MINSTER,
    MOTTE,
    RIVER,
    SEAT,
    SHORE,
    TOWN,
    end_raid,
    landed,
    raided,
    season,
    with_silver,
)

pytestmark = pytest.mark.slow


def seated(game, **players):
    game.notes = {"scenario": "season", "title": "A season", "seed": 1, "players": players}
    return game


def press(driver, key):
    at = next(it for it in driver.buttons() if it.key == key).rect.center
    driver.drag(at, at)


def test_the_attacker_buys_and_sails_has_the_raid_settled_and_looks_back(window, monkeypatch):
    monkeypatch.setattr(AssaultCoach, "usual", lambda coach, view: None)  # For speed.
    driver = window(seated(with_silver(season(), "attacker", 100), defender="recruit"))
    assert driver.shows("more than 340 silver")
    driver.press("return")
    driver.click_tile(tile_at(chart_of(driver.game.state).sites[RIVER]))
    assert "reach Castle river in September" in driver.message
    driver.click_tile(tile_at(chart_of(driver.game.state).sites[MOTTE]))
    assert driver.text_faults() == []
    driver.press("return")
    for key in (("+", "Huscarl"), ("+", "Catapult"), ("+", "Send home")):
        press(driver, key)
    assert driver.text_faults() == []
    driver.press("return")
    [sail] = (it.action for it in driver.game.history if isinstance(it.action, Sail))
    assert sail == Sail(MOTTE, (("huscarl", 1),), (("catapult", 1),), sent=75)

    driver.click("Let the computer fight it")
    assert (driver.game.turn, driver.game.phase, driver.play.match.stand_ins) == (2, "fleet", [])
    assert driver.shows("August: Elm Motte") and driver.play.board.lying == []
    assert driver.text_faults() == []
    driver.click("Replay")
    raid, report = driver.scene.game, driver.game.state.reports[0]
    assert isinstance(driver.scene, ReplayScene) and "seed" not in raid.notes
    assert (raid.ruleset.name, raid.turn, raid.result.score) == (
        "works",
        report.turns,
        report.score,
    )
    assert list(driver.scene.timeline.turns) == list(range(report.turns + 1))
    driver.press("escape")
    driver.click("Review")
    driver.scene.thought and driver.scene.thought.result()
    driver.press("right")
    assert [it.turn for it in driver.scene.review.swings] == list(range(1, report.turns + 1))
    month = driver.game.state.turn
    driver.press("left")
    driver.click("Try again from here")
    driver.play.respond(Resign())
    driver.settle()
    driver.click("Back to the review")
    driver.press("escape")
    assert (driver.game.ruleset.name, driver.game.state.turn) == ("season", month)


def test_the_defender_builds_and_guesses_behind_a_curtain(window):
    driver = window(seated(with_silver(season(), "defender", 90)))
    assert driver.shows("look away")
    driver.press("return")
    driver.press("return")
    for key in ((SEAT, "beacon"), (SEAT, "beacon"), (MOTTE, "stone")):
        press(driver, key)
    assert driver.text_faults() == []
    driver.click("See the walls")
    for key in ("company", "company", "company", "bridge"):  # The third takes both back.
        press(driver, (MOTTE, key))
    assert driver.shows("Stone, ditch") and driver.text_faults() == []
    driver.press("return")
    driver.press("return")
    driver.click("Ash Abbey")
    press(driver, ("+", "Knight"))
    assert "No more than 1 knight" in next(
        it.hint for it in driver.buttons() if it.key == ("+", "Knight")
    )
    assert driver.text_faults() == []
    driver.press("return")
    works = (MOTTE, "stone"), (MOTTE, "bridge")
    assert [it.action for it in driver.game.history if it.action] == [
        Guard(MINSTER, works, (("knight", 1),))
    ]
    driver.press("return")
    assert driver.shows("Works at Elm Motte") and not driver.shows("waits at")
    assert "household" not in driver.play.board.stage.pieces


def test_the_defender_sees_his_works_before_the_raid_and_their_fate_after_it(window):
    game = seated(with_silver(season(), "defender", 200), attacker="recruit")
    works = [Commission(MOTTE, it) for it in ("bridge", "scorpion", "carts")]
    landed(game, Sail(MOTTE), Guard(TOWN, (*works, Commission(TOWN, "beacon"))))
    assert "New: broken bridge" in [it.text for it in mode_for("season").tags(game.state)]
    end_raid(game, "taken")
    driver = window(game)
    for told in (
        "Broken bridge: held",
        "Scorpion: wrecked",
        "30 silver was safe",
        "Oakwick (beacon chain)",
    ):
        assert driver.shows(told)
    assert driver.shows("The taxes bring in") and driver.text_faults() == []
    assert "props/wreck" in [it.picture for it in driver.play.board.stage.pieces.values()]


@pytest.mark.parametrize("ui_scale", [1.1, max(UI_SCALES)])
@pytest.mark.parametrize(
    ("computer", "told"),
    [("attacker", ("15+9 men", "If you wait")), ("defender", ("Guarded", "Send home"))],
)
def test_both_sides_sheets_can_be_read_in_large_type(window, ui_scale, computer, told):
    game = seated(season(), **{computer: "recruit"})
    driver = window(game, settings=Settings(ui_scale=ui_scale))
    for words in told:
        driver.press("return")
        assert driver.shows(words) and driver.text_faults() == []


@pytest.mark.parametrize(("silver", "asked"), [(40, True), (4, False)])
def test_the_shire_is_asked_before_it_leaves_silver_idle_in_the_last_month(silver, asked):
    last = season(places=(replace(COAST[SEAT], month=1),), course=(0, 119))
    controls = mode_for("season").controls(with_silver(last, "defender", silver).view(), None)
    controls.go_to("second")
    assert bool(controls.done().undone) == asked


@pytest.mark.parametrize(
    ("waits", "told"), [(MOTTE, "9 men more to hold the walls"), (TOWN, "It waits at Oakwick")]
)
def test_where_the_household_waited_heads_the_panel_while_the_sides_set_up(waits, told):
    state = landed(season(), Sail(MOTTE), Guard(waits)).state
    assert mode_for("season").status(state).standing.detail == told


def test_the_panel_counts_the_engines_crews_among_the_benches():
    state = season().state
    state.army = replace(state.army, engines=(("siege_tower", 2),))
    ships = mode_for("season").status(state).strengths[0]
    assert (ships.left, ships.of) == (54 + 8, 60)


def test_the_last_raids_banner_is_about_the_season():
    game = landed(season(places=(replace(COAST[SEAT], month=1),), course=(0, 119)), Sail(0))
    game.state.raid.turn = 1
    standing = mode_for("season").status(game.state).standing
    assert (standing.side, standing.detail) == ("defender", "Plunder 0, of the 100 needed")


def test_a_last_raid_that_cannot_win_the_season_says_so_and_shows_its_own_score():
    game = landed(season(places=(replace(COAST[SEAT], month=1),), course=(0, 2000)), Sail(0))
    game.state.raid.turn = 1
    status = mode_for("season").status(game.state)
    assert status.standing.headline == "Shire would win by 200"
    assert (status.tallies[0].name, status.tallies[0].value) == ("Season's par", "out of reach")


def test_the_coast_fills_the_view_though_the_camera_follows_no_fight(window):
    follows, still = (
        window(
            seated(season(), attacker="recruit"), settings=Settings(camera_follows=it)
        ).play.board.camera.tile_px
        for it in (True, False)
    )
    assert follows == still


def test_a_named_man_is_marked_on_the_board():
    game, mode = season(), mode_for("season")
    game.state.army = replace(
        game.state.army, named=(NamedMan("Ulf the Bear", "huscarl", ("slayer",)),)
    )
    state = landed(game, Sail(TOWN)).state
    assert [
        it.key
        for it in mode.pieces(state)
        if any("pennant" in badge.picture for badge in it.badges)
    ] == [0]
    assert "Ulf" in [it.text for it in mode.tags(state)]


def test_the_season_ends_in_its_saga_and_in_the_record(window):
    game = seated(season(), defender="recruit")
    raided(game, MINSTER)
    raided(game, SHORE, "relieved", ["ward"])
    driver = window(landed(game, Sail(SEAT)))
    driver.click("Let the computer fight it")
    assert driver.shows("The richest day was")
    x, y = chart_of(driver.game.state).sites[SEAT]
    assert driver.play.board.camera.to_window((x + 3, y))[0] < 1280 - STORY_WIDTH
    assert driver.shows("against a par of 340") and driver.shows("The saga calls")
    driver.click("Saga")
    assert driver.shows("August: Ash Abbey is taken") and driver.shows("Dropped in running")
    assert driver.text_faults() == []
    driver.app.retry(new_game("motte", 1), reviewed := new_game("motte", 2))
    driver.settle()
    driver.play.respond(Resign())
    driver.settle()
    with mock.patch.object(driver.app, "review") as review:
        driver.click("Back to the review")
    review.assert_called_once_with(reviewed)
    assert driver.shows("The saga calls")
    [entry] = record.load_record().solo("season", "attacker")
    assert (entry.opponent, entry.score, entry.par) == ("recruit", game.result.score, 340)
    driver.click("Rematch")
    assert (driver.game.turn, driver.game.state.places[TOWN].name) == (1, "Oakwick")


def test_no_price_tells_the_attacker_which_card_the_household_holds(window):
    def seen_with(card):
        game = with_silver(season(), "defender", 100)
        game.apply(Guard(MOTTE, cards=(card,)))
        driver = window(seated(game, defender="recruit"))
        assert driver.shows("The household gains 1 card")
        assert driver.shows("secret") and driver.text_faults() == []
        return driver.drawn()

    assert seen_with("tar") == seen_with("brace")


def test_news_of_a_place_does_not_push_its_forecasts_out_of_sight(window):
    game = seated(with_silver(season(), "defender", 90), defender="recruit")
    game.apply(Guard(MINSTER, (Commission(MOTTE, "stone"),)))
    driver = window(game)
    driver.press("return")
    drawn = driver.drawn()
    [news] = (it.rect for it in drawn if it.text.startswith("New here"))
    rows = [it.rect for it in drawn if it.text == "Guarded"]
    assert len(rows) > 1 and all(it.bottom <= news.top for it in rows)


def test_a_raider_is_told_what_new_works_do():
    works = season().state.rules.shire.works
    assert work_named(works["company"], 2) == "2 companies (10 more men)"
    assert work_named(works["carts"]) == "carts (some silver taken away)"


def test_the_log_adds_up_like_works_at_one_place():
    game = with_silver(season(), "defender", 200)
    before, works = game.state.copy(), (Commission(TOWN, "company"),) * 2
    told = mode_for("season").narrate(game.apply(Guard(TOWN, works)), before, game.state)
    [line] = (it.text for it in told if getattr(it, "text", "").startswith("New at"))
    assert line.endswith(": 2 companies (10 more men).")


def test_the_loot_at_risk_is_the_share_of_the_plunder_that_would_be_dropped():
    state = landed(season(), Sail(MOTTE), Guard(TOWN)).state.copy()
    state.army = replace(state.army, engines=(("siege_tower", 1),))
    state.raid.turn = 1
    shown = {it.name: it for it in mode_for("season").status(state).tallies}
    assert shown["Loot at risk"].value == 0 and "cost 0 " not in shown["Loot at risk"].hint
    state.raid.goods.taken = dict.fromkeys(state.raid.setup.hoards, 1)
    shown = {it.name: it.value for it in mode_for("season").status(state).tallies}
    worth = sum(it.worth for it in state.raid.setup.hoards.values())
    assert abs(shown["Loot at risk"] - worth / 3) < 1
