"""The long siege through input events."""

from html.parser import HTMLParser

import pytest

from game import new_game
from game.client.contract.shapes import centre
from game.client.modes.campaign.lesson import LESSON
from game.client.modes.campaign.mode import CampaignMode
from game.client.modes.risk.pieces import pieces
from game.client.screens.teaching.course import begin_lesson
from game.core.dice import Dice
from game.core.folders import user_data
from game.library.players import computer_player
from game.rules.assault.actions import Leave
from game.rules.assault.deployments import ways_from_outside
from game.rules.campaign.actions import GiveBattle, Storm
from tests.campaign.sieges import GUARD, pass_until, siege
from tests.campaign.test_storms import at_the_walls
from tests.client.teaching.pupil import Pupil

pytestmark = pytest.mark.slow

WORDS = '<script>alert("{}")</script> & Ὁ λοιμός %s $we'


def against(who, seed=1):
    game = new_game("long-siege", seed)
    game.notes["players"] = {"attacker": "human", "defender": who}
    pass_until(game, "attacker_calls")
    return game


def hot_seat(**position):
    game = siege(**position)
    game.dice = Dice.seeded(1)
    return game


def pick(driver, title):
    driver.click(next(it.label for it in driver.buttons() if it.label.startswith(title)))


def type_words(driver, words):
    middle = driver.play.controls.field.rect.center
    driver.drag(middle, middle)
    driver.type(words)


def type_argument(driver, words):
    type_words(driver, words)
    driver.press("return")


def test_a_quiet_day_takes_five_inputs_at_most(window):
    driver = window(against("veteran"))
    driver.press("return")
    driver.press("return")
    pick(driver, "Hold a joust")
    while driver.game.turn == 1:
        driver.press("return")
    assert driver.inputs <= 5


def test_no_reason_is_ticked_until_the_player_spends_it(window):
    driver = window(hot_seat(phase="argue"))
    pick(driver, "Go hunting")
    assert driver.shows("on 4 or more, 50%")
    driver.click("We have knights")
    assert driver.shows("on 3 or more, 67%")


def test_the_cannon_is_fired_by_its_button_or_from_the_board(window):
    driver = window(hot_seat(phase="argue"))
    driver.click("Bombard")
    assert driver.shows("chance of a way in") and driver.shows("76%")
    odds = driver.play.controls._odds_of_each_part()
    assert odds[driver.play.controls.order.part] == max(odds.values()) > next(iter(odds.values()))
    driver.press("escape")
    driver.press("v")
    driver.click_tile((37, 13))
    assert driver.shows("played on the north wall")
    driver.press("return")
    case = driver.game.state.cases[0]
    assert (case.argument, case.part) == ("bombard", "north_wall")


def test_typed_words_are_read_and_the_player_confirms_the_reading(window):
    driver = window(hot_seat(day=9, phase="argue"))
    type_words(driver, "After a week their well is foul")
    assert driver.shows("Read as") and driver.shows("Argue as read")
    driver.press("return")
    case = driver.game.state.cases[0]
    assert (case.argument, case.reasons) == ("foul_water", ("week",))


def test_payday_is_one_press(window):
    driver = window(hot_seat(day=6))
    driver.press("return")
    assert (driver.game.state.silver["attacker"], driver.game.phase) == (4, "attacker_calls")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_typed_words_are_rated_at_the_table_and_stay_text(window):
    driver = window(hot_seat(phase="argue"))
    type_argument(driver, WORDS)
    assert driver.game.side == "defender"
    assert driver.shows(WORDS)
    pick(driver, "very strong")
    driver.press("return")
    assert driver.shows("The table rates it very strong")
    driver.click("Say nothing")
    driver.press("return")
    driver.press("c")
    assert sum(WORDS in it.text for it in driver.drawn()) >= 2  # The chronicle, and the log.
    driver.click("Export as a page")
    page = Page((user_data() / "chronicles" / "siege-1.html").read_text(encoding="utf-8"))
    assert WORDS in page.texts
    assert "script" not in page.tags
    assert driver.shows("siege-1.html")


def test_words_that_match_nothing_are_said_to_earn_nothing(window):
    driver = window(against("veteran"))
    driver.press("return")
    driver.press("return")
    type_words(driver, "bananas are yellow")
    assert driver.shows("match no argument")
    driver.press("return")
    assert any("Judged by its reasons" in it.text for it in driver.play.log.lines)


def test_repositioning_lights_the_ground_refuses_a_sally_and_is_undone(window):
    driver = window(hot_seat(phase="defender_repositions"))
    gate = driver.game.state.field.units[GUARD].tile
    driver.click_tile(gate)
    driver.click_tile((25, 19))
    assert "sally" in driver.message
    driver.click_tile((37, 13))
    assert driver.game.state.field.units[GUARD].tile == (37, 13)
    driver.press("u")
    assert driver.game.state.field.units[GUARD].tile == gate


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_council_table_fits(window, size):
    three = ("food", "water", "weather")
    driver = window(hot_seat(day=9, phase="argue", attacker=three, defender=three), size)
    pick(driver, "Undermine a part")
    driver.press("return")
    assert driver.text_faults() == []
    type_argument(driver, "W" * 200)
    assert driver.text_faults() == []


def test_the_guided_first_day_and_then_the_siege_to_its_end(window):
    driver = window(begin_lesson(LESSON))
    game = driver.game
    pupil = Pupil(driver).follow(80, until=lambda: game.turn > 1)
    assert game.state.field.holders["village"] == "attacker"
    assert pupil.heard.keys() >= {
        "aim",
        "call",
        "march_on",
        "halt",
        "pick",
        "target",
        "reason",
        "argue",
    }
    assert "zones" in pupil.heard
    pupil.obey()
    game.state.turn = game.state.rules.days - 2
    while not game.result:
        if game.phase == "argue":
            driver.press("f2")
        driver.press("return")
    driver.click("See the result")
    assert driver.button("Chronicle").rect.top == driver.button("Story").rect.top
    driver.click("Chronicle")
    assert driver.shows("The besiegers took the bridge and Nether Ash.")


def test_the_set_up_says_how_to_win(window):
    assert window(new_game("long-siege", 1)).shows("How to win")


def test_the_chronicle_opens_in_mid_battle_and_enter_only_closes_it(window):
    driver = window(against("veteran"))
    driver.press("b")
    actions = driver.game.actions
    driver.press("c")
    assert driver.shows("Export as a page")
    driver.press("return")
    assert not driver.shows("Export as a page")
    assert driver.game.actions == actions


def test_the_cannon_is_not_offered_for_a_march(window):
    driver = window(against("veteran"))
    driver.press("b")
    driver.press("g")
    driver.click_tile((21, 32))
    assert driver.play.controls.waiting() and not driver.play.controls.chosen()


def test_ladders_are_seen_only_where_men_stand_under_a_manned_wall():
    def ladders():
        return [it for it in pieces(field) if it.picture == "props/ladder"]

    field = siege().state.field
    assert not ladders()
    field.change(0, tile=min(field.floor_of(field.units[GUARD]).feet))
    assert ladders()


def test_a_storm_is_called_advised_and_left_and_the_siege_goes_on(window):
    game = at_the_walls(("south_wall", "breach"))
    game.notes["players"] = {"attacker": "human", "defender": "recruit"}
    driver = window(game)
    driver.press("s")
    assert driver.shows("It is hopeless: to kill their 20 would cost more than all your 47")
    assert driver.shows("pursuit kills about")
    assert driver.shows("which your cannon keeps clear")
    driver.press("return")
    assert driver.shows("do you want a battle") and not game.state.storm
    driver.press("s")
    driver.click("Storm")
    driver.press("return")
    assert driver.shows("turn 1 of")
    actions = game.actions
    driver.press("f2")
    driver.press("return")
    assert game.actions > actions
    driver.play.respond(Leave())
    for _ in range(12):
        if game.state.storm:
            driver.press("return")
    assert driver.shows("Day 9 of 30")
    assert driver.text_faults() == []


def test_the_cannon_is_first_laid_on_its_best_chance(window):
    game = at_the_walls(("gate", "crushed"))
    pass_until(game, "argue")
    driver = window(game)
    driver.press("b")
    odds = {it.at: it.text for it in driver.play.controls.overlay(None).tags}
    aim = centre(game.state.field.ground.floors[driver.play.controls.order.part].anchor)
    assert len(set(odds.values())) > 1 and odds[aim] == max(odds.values())


def storming(window):
    game = at_the_walls(("south_wall", "breach"))
    game.apply(Storm())
    pass_until(game, "attacker_moves")
    game.notes["players"] = {"attacker": "human", "defender": "human"}
    return window(game)


@pytest.mark.parametrize("goal", ["gap", "courtyard"])
def test_a_click_on_a_way_in_or_beyond_it_marches_the_men_towards_it(window, goal):
    driver = storming(window)
    controls, storm = driver.play.controls, driver.game.state.storm
    [way, *_] = ways_from_outside(storm)
    place = way.inner if goal == "gap" else storm.castle.of_kind(goal)[0].id
    man, far = storm.living("attacker")[0], storm.castle.moves_to(way.outer)
    was = far[storm.place_of(man)]
    at = driver.position_at(controls.stands.at[man])
    driver.drag(at, at)
    driver.click_tile(controls.bare_tile(place))
    assert not driver.message and far[driver.game.state.storm.place_of(man)] < was


def test_each_turn_of_a_storm_has_its_own_reminder(window):
    driver = storming(window)
    for turn in (1, 2):
        driver.press("return")
        assert driver.game.state.storm.turn == turn and driver.shows("Nobody has left the start")
        driver.press("return")
        driver.press("return")


def test_ending_a_turn_with_an_order_in_hand_says_if_that_ends_the_battle(window):
    game = siege(2, "attacker_calls", VANGUARD=(22, 19))
    game.apply(GiveBattle())
    game.state.field.lulls = 1
    driver = window(game)
    driver.click_tile((22, 19))
    driver.click_tile((22, 15))
    driver.press("e")
    assert driver.shows("this ends the day's battle")


def test_nonsense_that_is_kept_as_a_fact_is_promised_nothing(window):
    def promised(words):
        driver = window(hot_seat(phase="argue"))
        driver.click("Foul their water")
        type_words(driver, words)
        driver.click("Keep as a fact")
        said = " ".join(it.text for it in driver.drawn())
        assert ("do not speak of" in said) != ("yours to give once" in said)
        assert "match no argument" not in said
        driver.press("return")
        assert driver.shows("only if you rate") == ("do not speak of" in said)
        return "yours to give once" in said

    assert promised("A carcass floats upstream")
    assert not promised("bananas are yellow") and not promised("sickness breaks out")


def test_a_storm_has_the_assaults_news_and_its_count_of_the_fallen():
    game, mode = at_the_walls(("south_wall", "breach")), CampaignMode()
    game.apply(Storm())
    pass_until(game, "attacker_moves")
    before, after = game.state, game.state.copy()
    man, other = after.storm.living("attacker")[:2]
    after.storm.put(man, after.storm.castle.keep[-1])
    assert any(it.endswith("in the keep") for it in mode.news(before, after))
    partway = mode.without(before, [man, other, (GUARD, 0)])
    left = [mode.status(it).strengths[0].left for it in (before, partway)]
    assert left[0] - left[1] == 2


def test_a_storm_asks_nothing_that_the_assault_would_not():
    game, mode, veteran = at_the_walls(), CampaignMode(), computer_player("veteran", 1)
    game.dice = Dice.seeded(2)
    game.apply(Storm())
    while game.state.storm and not mode.foregone(game.view()):
        game.apply(veteran.choose(game.view()))
    assert game.phase == "defender_slays"
