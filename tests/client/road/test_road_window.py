import pytest

from game.client.draw import theme
from game.client.modes.base.mode import Mode
from game.client.modes.base.nesting import NestingMode
from game.client.modes.road import words
from game.client.modes.road.mode import RoadMode
from game.client.modes.road.road_map import hosts
from game.client.screens.ending.loss_chart import LossChart
from game.client.screens.replay.scene import ReplayScene
from game.client.screens.rule_book.scene import Reader
from game.core.colours import deep
from game.core.machine import Done, Resign
from tests.road.campaigns import after, campaign, decide, to_the_first_turn


def test_a_nesting_mode_hands_on_every_question():
    asked = {name for name, it in vars(Mode).items() if callable(it) and name[0] != "_"}
    assert asked - vars(NestingMode).keys() == {"side_name"}


@pytest.mark.slow
def test_the_field_then_the_road_then_a_reformed_army_marches(window):
    driver = window(decide(campaign(), "attacker_minor", fallen=["tostig"], dead=2))
    assert driver.shows("You have won a minor victory")

    def lit():
        strip = driver.play.mode.strip(driver.game.state, driver.game.stack)
        return strip.steps[strip.current]

    assert lit() == "Fulford Gate"
    driver.click("See the road")
    assert lit() == "Stamford Bridge" and not driver.shows("for kills")
    assert driver.shows("Tostig is injured") and driver.shows("2 dead")
    assert driver.text_faults() == []
    driver.click("Join")
    driver.click("7")
    assert driver.game.state.army[0].units[:4] == (
        ("hirdmen", 6),
        ("berserks", 3),
        ("bondi", 8),
        ("bondi", 6),
    )
    assert driver.button("6").enabled and driver.shows("at first")
    driver.click("Close up", 1)
    driver.click("To Stamford Bridge")
    assert driver.game.side == "defender"
    assert driver.shows("units of 8 and 6") and "Join" not in [it.label for it in driver.buttons()]
    driver.click("To Stamford Bridge")
    assert driver.game.phase == "defender_musters"
    assert driver.play.board.board.name == "stamford-bridge.tmx"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("road", "told", "on_the_map"),
    [
        (("defender_major",), "Harold is fresh", ["Harold", "William"]),
        (("draw", "attacker_minor"), "it must be stormed", ["Harald", "William"]),
    ],
)
def test_the_road_to_hastings_says_how_things_stand(window, road, told, on_the_map):
    driver = window(game := after(*road))
    hill = game.state.battle.grid.tiles_in(game.state.battle.field.hill)[0]
    assert driver.play.mode.tooltip(game.state, hill)
    driver.click("See the road")
    assert driver.play.mode.tooltip(game.state, hill) is None
    assert not driver.shows("Point at anything")
    assert driver.shows(told)
    assert driver.shows("you now take the Normans") == (on_the_map[0] == "Harold")
    assert [it.chief for it in hosts(game.state) if it.figure] == on_the_map
    assert driver.text_faults() == []


@pytest.mark.slow
def test_in_a_battle_the_rule_book_and_suggest_are_that_battles(window):
    to_the_first_turn(game := after("defender_minor"))
    game.apply(Done())
    driver = window(game)
    assert driver.shows("Hastings, turn 1 of 7")
    driver.press("f2")
    assert driver.play.suggestion.advice
    driver.press("escape")
    driver.press("f1")
    assert isinstance(driver.scene, Reader) and driver.scene.page.title == "Activations"
    driver.click("Orders")
    assert driver.shows("Feigned Flight")


@pytest.mark.slow
def test_one_verdict_closes_it_and_each_battle_can_be_watched_again(window):
    driver = window(decide(after("draw", "defender_minor"), "attacker_minor"))
    assert driver.shows("Normans: a minor victory") and driver.shows("William is crowned")
    assert driver.shows("At Stamford Bridge the English won, 9 points to 4.")
    driver.click("Road")
    assert driver.text_faults() == []
    driver.click("Replay", 1)
    assert isinstance(driver.scene, ReplayScene)
    assert driver.scene.game.state.rules.ground.hill == "Battle Flat"
    driver.press("escape")
    driver.click("Losses and luck")
    viking_dead = sum(it.dead[0] for it in driver.game.state.fought[:2])
    assert driver.shows(f"Vikings: {viking_dead} lost; Normans: 0 lost")
    assert driver.shows("Stamford Bridge")
    assert driver.text_faults() == []
    chart = next(it for it in driver.scene.widgets if isinstance(it, LossChart)).rect
    picture = driver.screenshot()
    first = {
        picture.get_at((chart.x + chart.w // 6, y))[:3] for y in range(chart.top, chart.bottom)
    }
    vikings = deep(campaign().state.battle.rules.sides.attacker.rgb)
    assert vikings in first and theme.SIDE_FILL["attacker"] not in first


def test_a_player_is_told_what_awaits_the_army_that_he_reforms():
    state = decide(campaign(), "attacker_minor", fallen=["tostig", "morcar"], dead=3).state
    assert list(words.conditions(state))[:3] == [
        "Harold and Gyrth will muster 11 points.",
        "Half of the units of the Vikings come late, on turn 3, with 1 fatigue.",
        "The hirdmen will have armour 4, not 5.",
    ]
    assert words.mending(state) == "Of 34 men who fell, 23 can fight again."
    assert words.fallen_lords(state) == " Morcar fell. Tostig was injured."


def test_the_story_gives_a_victor_his_own_points_though_they_are_the_fewer():
    state = after("defender_major").state
    state.fought = (state.fought[0]._replace(points=(20, 9)),)
    assert "the Anglo-Danes won, though behind by 9 points to 20." in words.chapter(state)
    assert words.won_by(state.fought[0]) == "Anglo-Danes won"


def test_on_the_road_a_player_goes_by_the_name_of_his_next_army(window):
    driver = window(game := after("defender_minor"))
    assert driver.play.mode.side_name(game.state, "attacker") == "Vikings"
    driver.click("See the road")
    assert driver.play.mode.side_name(game.state, "attacker") == "Normans"
    assert driver.shows("England has no one king")


def test_a_player_who_would_resign_is_told_whether_the_campaign_goes_on():
    game, cost = after("draw"), RoadMode().cost_of_resigning
    assert "ends the campaign" in cost(game.state)
    to_the_first_turn(game)
    assert "goes on" in cost(game.state)
    game.apply(Resign())
    assert not game.result
    to_the_first_turn(game)
    assert "ends the campaign" in cost(game.state)
    game.apply(Resign())
    assert game.result
