"""Sections, crews, the deal, the bombardment and what is kept, through input events."""

import pytest

from game import computer_player, new_game
from game.client.contract.narration import Line
from game.client.contract.shapes import tile_at
from game.client.modes import mode_for
from game.client.modes.base.epilogue import epilogue_for
from game.client.modes.works.controls.cards import CardFace
from game.client.screens.play.recap import last_go, recap_widget
from game.core.history import events_of
from game.core.machine import Done, Resign
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.library import army_lists, maps, scenarios
from game.library.games import load_opening
from game.rules.works.actions import Lay, Muster, Target
from game.rules.works.building import layout as layouts
from tests.assault.positions import NORTH, NORTH_EDGE, NORTH_FOOT, of
from tests.client.works.test_siege_window import at, crenel, opened, plus, seated, square, step
from tests.works.positions import NORTH_START, SECTIONS, WALL, Siege

pytestmark = pytest.mark.slow

MIDDLE = f"{WALL}_section_2"
CASTLE = layouts.centred(("TwWWwT", "w.KK.w", "W.KK.W", "w....w", "TWMWwT"), 9, 7)


def press(driver, widget):
    driver.drag(widget.rect.center, widget.rect.center)


def faces(driver):
    return [it for it in driver.play.widgets if isinstance(it, CardFace)]


def test_a_click_aims_at_one_section(window):
    siege = Siege(SECTIONS)
    gun = siege.engine(ATTACKER, "catapult", NORTH_START)
    driver = opened(window, siege, "attacker_engines")
    driver.click_tile(crenel(NORTH[5]))
    assert step(driver).aims == {gun: Target("part", MIDDLE)}
    assert "middle of the north wall" in step(driver).tooltip(crenel(NORTH[5])).title


def test_men_are_put_to_a_silent_engine(window):
    siege = Siege()
    gun = siege.engine(DEFENDER, "catapult", "courtyard")
    siege.lose(*siege.state.setup.engines[gun].crew)
    men = siege.defenders("courtyard", militia=2)
    driver = opened(window, siege, "defender_moves")
    driver.click("Man the catapult")
    assert sorted(driver.game.state.crew_of(gun)) == list(men) and driver.shows("New crew")


def test_the_garrison_stands_clear_and_the_bombardment_runs_on_one_input(window):
    siege = Siege(SECTIONS, turn=0)
    siege.engine(DEFENDER, "catapult", "courtyard")
    siege.state.damage.points[MIDDLE] = 2
    man = siege.defender("militia", NORTH[4])
    driver = opened(window, siege, "bombardment")
    driver.click("Stand clear")
    assert driver.game.state.crenel[man] == NORTH[3] and driver.text_faults() == []
    driver.click("One round")
    assert driver.game.state.engines.rounds == 2
    driver.press("return")
    assert (driver.game.turn, len(of(driver.game, "engine"))) == (1, 4)


@pytest.mark.parametrize(("guards", "promise"), [(0, "puts 10 men on the wall"), (3, "against 3")])
def test_a_tower_does_what_its_tooltip_promises(window, guards, promise):
    siege = Siege()
    siege.state.earth[NORTH_EDGE] = 50
    tower, riders = siege.tower(NORTH_EDGE, huscarl=4, viking=6)
    for spot in NORTH[5 : 5 + guards]:
        siege.defender("militia", spot)
    driver = opened(window, siege, "attacker_moves")
    driver.click_tile(tile_at(step(driver).stands.engines[tower][0]))
    assert promise in step(driver).tooltip(crenel(NORTH[6])).lines[0]
    driver.click_tile(crenel(NORTH[6]))
    assert {driver.game.state.place[man] for man in riders} - {None} == {WALL}
    assert driver.shows("Out of the tower")


def test_cards_are_picked_from_the_deal(window):
    driver = window(seated(new_game("engines", seed=7), ATTACKER))
    dealt = driver.game.state.cards.hands[ATTACKER]
    assert dealt == ("ladders", "ladders", "battering_ram", "battering_ram")
    press(driver, faces(driver)[3])
    assert driver.text_faults() == []
    driver.press("return")
    assert driver.game.state.cards.hands[ATTACKER] == ("ladders", "battering_ram")


@pytest.mark.parametrize(("humans", "stops"), [((DEFENDER,), False), (SIDES, True)])
def test_the_game_stops_for_a_card_that_is_not_held_only_to_keep_a_secret(window, humans, stops):
    siege = Siege()
    siege.hold(DEFENDER, "brace")
    siege.attackers(NORTH_FOOT, viking=4)
    driver = window(seated(at(siege, "defender_moves"), *humans))
    driver.press("return")
    assert (driver.game.phase == "tar") == stops


def test_a_keep_is_laid_and_a_kept_castle_is_opened_again(window):
    driver = window(seated(new_game("muster", seed=4), DEFENDER))
    buying = lambda: driver.game.state.buying  # noqa: E731
    driver.click("Great ward")
    driver.press("e")
    assert driver.shows("locks the hoard")
    driver.click_tile(square(driver, 2, 2))
    assert layouts.keep_of(buying().draft) == layouts.keep_at((2, 2))
    driver.click("Four towers")
    driver.press("s")
    driver.click_tile(square(driver, 2, 1))
    assert "No stair fits here" in driver.message
    assert driver.shows("courtyard 128, towers 32, walls 40")
    driver.click("Bare keep")
    kept = buying().draft
    driver.click("Keep as map")
    driver.click("Clear")
    driver.click("Kept castles")
    assert driver.shows("a keep; 191 points") and driver.text_faults() == []
    driver.click("my-castle-1")
    assert buying().draft == kept


def test_space_hurries_but_does_not_take_the_list_on_a_sheet(window):
    game = new_game("muster", seed=4)
    game.apply(Done())
    driver, phase = window(seated(game, DEFENDER)), game.phase
    driver.press("space")
    assert game.phase == phase
    driver.press("return")
    assert game.phase != phase


def test_a_list_is_kept_and_opened_in_another_game(window):
    game = new_game("muster", seed=4)
    game.apply(Done())
    driver = window(seated(game, DEFENDER))
    driver.click("Clear")
    for title, label in (("archer", "+5"), ("scorpion", "+"), ("Tar", "+")):
        plus(driver, title, label)
    driver.click("Keep list")
    (army_lists.armies_folder() / "odd.yaml").write_text("side: defender\ntroops: {dragon: 1}")
    (army_lists.armies_folder() / "torn.yaml").write_text("side: [")
    driver.click("Mixed company")
    driver.click("Kept lists")
    assert driver.shows("No 'dragon' is for sale") and driver.shows("torn")
    driver.click("my-defenders-1")
    assert step(driver).order == Muster((("archer", 5),), (("scorpion", 1),), ("tar",))
    assert [it.order for it in army_lists.kept_lists(ATTACKER)] == [None]


@pytest.mark.parametrize("who", ["proposals", "veteran"])
def test_a_rematch_keeps_the_castle_and_both_lists(who):
    game = new_game("muster", seed=4)
    lists = Muster((("knight", 5),), (), ("tar",)), Muster((("viking", 9),), (("catapult", 1),))
    for order in (Lay(CASTLE), Done(), *lists, Resign()):
        game.apply(order)
    again, player = epilogue_for(game, mode_for("works")).rematch(5), computer_player("veteran", 5)
    assert again.phase == "defender_builds"
    while again.state.buying.unbought:
        again.apply(player.choose(again.view()) if who == "veteran" else again.view().proposal())
    assert again.state.setup.purchases == game.state.setup.purchases
    assert again.state.cards.hands == game.state.cards.hands


def test_a_built_castle_is_offered_only_where_it_can_be_played():
    board, _ = load_opening("muster").state.setup.site.built(CASTLE, ())
    path = maps.keep_map(board, "mine").resolve()
    (torn := path.with_name("torn.tmx")).write_text("<map")
    offered = lambda name: maps.loose_maps_for(scenarios.find_scenario(name), None)  # noqa: E731
    assert (offered("fulford"), offered("assault")) == ([torn], [path, torn])


@pytest.mark.parametrize("scenario", ["muster", "engines", "fulford", "stamford-bridge"])
def test_the_recap_tells_of_no_losses_while_armies_are_chosen_and_set_up(scenario):
    game, player = new_game(scenario, seed=4), computer_player("veteran", 4)
    mode, told = mode_for(game.ruleset.name), [Line("Something.")]
    while not game.turn and "bombard" not in game.phase:
        if steps := last_go(game.history, game.side, mode):
            recap = recap_widget(mode, game.history, steps, game.side, told, print)
            assert not any("lost" in getattr(it, "text", "") for it in recap.walk())
        game.apply(player.choose(game.view()))


@pytest.mark.parametrize(("scenario", "seed"), [("engines", 7), ("giants", 2), ("assault", 3)])
def test_the_end_screens_story_chart_and_luck_tell_of_one_game(scenario, seed):
    game, player = new_game(scenario, seed=seed), computer_player("veteran", seed)
    while game.result is None:
        game.apply(player.choose(game.view()))
    epilogue = epilogue_for(game, mode_for(game.ruleset.name))
    bars = list(map(sum, zip(*epilogue.losses().values(), strict=True)))
    worst = f"Turn {bars.index(max(bars)) + epilogue.first_period()}:"
    assert f"{max(bars)} men fell" in next(it for it in epilogue.story() if it.startswith(worst))
    assert sum(bars) == len(of(game, "slain"))
    thrown = [it for it in events_of(game.history) if hasattr(it, "dice")]
    for event in {it.event: it for it in thrown}.values():
        epilogue.events = lambda kind, event=event: iter([event])
        assert list(epilogue.luck()), f"the luck table omits {event.event}"
