"""What the battle says before an order, and in its log, is true and names who is meant."""

import pytest

from game.client.modes.warband import framing, pieces, readouts, tooltips, words
from game.client.modes.warband.controls.aiming import Aiming
from game.client.modes.warband.mode import WarbandMode
from game.client.modes.warband.prospects import Prospect
from game.core.folders import MAPS
from game.core.machine import Done, Frame, Resign
from game.rules.warband import orders
from game.rules.warband.actions import March, UsePloy
from game.rules.warband.engagement import Engagement
from game.rules.warband.ground.laying import LayOut
from game.rules.warband.ground.shaping import Grip, dragged
from game.rules.warband.state import Stance
from tests.client.warband.hands import pick, shown
from tests.client.warband.test_screen import texts, told
from tests.warband.positions import (
    EDWIN,
    HARALD,
    MAJOR_FORD,
    MINOR_FORD,
    MORCAR,
    Position,
    block,
    opening,
)


@pytest.mark.parametrize("fatigue", [0, 1])
def test_a_march_that_a_cut_would_leave_to_the_tide_is_warned_of(fatigue):
    position = Position(4)
    position.put(HARALD, (9, 24), fatigue=fatigue)
    game, march = position.acting(answers="ready"), March(HARALD, (9, 20))
    peril = Aiming(game.view(), HARALD, False, False).peril(march)
    log = texts(told(game, march))
    if fatigue:
        assert "cut this move short" in peril and "drown 1 man" in peril
        assert "The Anglo-Danes spend 1 fatigue of Harald" in log
        assert "comes up short, in the major ford" in log
    else:
        assert peril is None and position.tiles(HARALD) == [(9, 20)]


@pytest.mark.parametrize(("row", "goes"), [(23, True), (24, False)])
def test_one_click_takes_a_tired_man_out_of_a_ford_but_not_into_it(window, row, goes):
    position = Position(4)
    position.put(HARALD, (9, row), fatigue=1)
    driver = shown(window, position.acting(answers="ready"))
    pick(driver, HARALD)
    driver.click_tile((9, row - 4))
    assert bool(driver.game.state.units[HARALD].acts) == goes


def test_a_harmless_cut_is_only_mentioned():
    position = Position()
    position.put(HARALD, (10, 30), fatigue=1)
    aiming = Aiming(position.acting().view(), HARALD, False, False)
    far, near = (aiming.tooltip(March(HARALD, (x, 30))) for x in (16, 12))
    assert "It is tired, so they can cut this move short." in far.lines and not far.refusal
    assert near is None


def test_a_unit_that_is_wiped_out_does_not_win():
    position = Position()
    ours = position.add(HARALD, "berserks", [(10, 30)])
    theirs = position.add(MORCAR, "huscarls", [(10, 29)])
    fight = Engagement(position.acting("defender").state, theirs, ours, shooting=False)
    odds = {
        it.outcome: it.chance
        for it in Prospect(fight, Stance(), Stance(), fight.defender).outcomes()
    }
    assert odds["They are wiped out"] > 0.5
    assert odds["We win the clash"] == pytest.approx(1 - odds["We are wiped out"])


def stranded():
    """At high tide, with bondi on either bank."""
    position = Position(6)
    position.add(HARALD, "bondi", block(8, 28, 8))
    position.add(HARALD, "hirdmen", block(8, 17, 4))
    position.put(HARALD, (12, 12), acts=1)
    position.board(HARALD, "warriors", "hearth")
    return position


def test_men_cut_off_for_good_are_given_no_die():
    state = stranded().at("attacker_orders").state
    assert "warriors" not in [it.box for it in orders.ready_board(state, HARALD)]


def test_the_question_at_the_end_of_a_turn_names_those_who_could_still_gain_the_hill():
    question = WarbandMode().controls(stranded().acting().view(), None).done().undone
    assert "Harald's hirdmen" in question and "bondi" not in question


def test_an_ability_that_tires_many_is_one_line():
    position = Position(4)
    position.put(MORCAR, (10, 14))
    position.put(HARALD, (8, 21))
    for row in (22, 23):
        position.add(HARALD, "bondi", block(8, row, 4))
    position.board(MORCAR, "fen_lore")
    log = texts(told(position.acting("defender"), UsePloy(MORCAR, "fen_lore", HARALD)))
    assert log == (
        "The Anglo-Danes use Fen Lore. Each enemy in marsh within 12: fatigue +1. "
        "Harald Hardrada and 2 units of Harald's bondi: fatigue +1."
    )


def test_the_log_tells_a_move_onto_the_hill_from_one_along_it():
    position = Position()
    position.put(HARALD, (10, 17))
    position.board(HARALD, "hearth")
    game = position.acting()
    assert "moves onto the hill" in texts(told(game, March(HARALD, (10, 14))))
    assert "moves on the hill" in texts(told(game, March(HARALD, (12, 12))))


def test_at_the_bridge_the_vikings_deploy_with_the_english_in_view():
    game = opening("stamford-bridge").begin(1)
    while game.phase != "attacker_deploys":
        game.apply(Done())
    state = game.state
    rows = [y for _, y in framing.focus(state).points]
    english = [y for it in state.fielded("defender") for _, y in pieces.tiles_of(state, it)]
    assert min(rows) < min(english) + 1
    assert words.whereabouts(state, state.grid.tiles_in(state.field.bridges)) == "on the bridge"


def test_a_battle_with_no_tide_and_no_latecomers_has_no_step_for_them():
    state = opening("hastings").begin(1).state
    state.turn = 1
    strip = readouts.strip(state, [Frame("attacker_acts", "wait")])
    assert list(strip.steps) == ["Orders", "English", "Orders", "Normans"] and strip.current == 3


def test_banners_hide_no_man_and_fatigue_shows_on_the_last_row():
    position = Position()
    position.add(HARALD, "bondi", block(8, 34, 8), fatigue=2)
    shown = list(pieces.pieces(position.state))
    [banner] = [it for it in shown if "banner" in it.picture]
    assert all(banner.layer < it.layer for it in shown if it.is_man)
    assert all(banner.layer > it.layer for it in shown if "tray" in it.picture)
    drops = [it for it in shown if "fatigue" in it.picture]
    assert len(drops) == 2 and all(it.at[1] + it.size / 2 <= 36 for it in drops)


def test_a_unit_that_died_acting_does_not_count_as_having_acted_in_later_turns():
    position = Position()
    position.put(position.add(HARALD, "bondi", block(8, 28, 4), acts=1))
    position.begin("attacker_orders", *[1] * 12)
    position.game.apply(Done())
    assert "None of your units" in WarbandMode().controls(position.game.view(), None).done().undone


def test_fords_close_together_have_their_labels_on_the_far_sides():
    game = opening("fulford", MAPS / "fulford-field.tmx").begin(1)
    layout = dragged(game.state.rules, game.state.draft, Grip("major"), (10, 0)).layout
    for order in (LayOut(layout), Done()):
        game.apply(order)
    major, minor = (it.at[0] for it in list(pieces.tags(game.state))[:2])
    assert layout.major.first + 2 >= 18 and major < layout.major.first < layout.minor.stop < minor


def test_the_last_english_warlord_is_said_to_be_so():
    position = Position()
    assert "battle ends" not in " ".join(tooltips.unit_lines(position.state, MORCAR))
    position.put(EDWIN)
    assert "battle ends" in " ".join(tooltips.unit_lines(position.state, MORCAR))


def test_the_end_screen_shows_the_board_at_rest(window):
    position = Position()
    position.put(HARALD, (10, 17))
    driver = shown(window, position.acting())
    play = driver.play
    play.respond(March(HARALD, (10, 22)))
    play.tick(0.01)
    assert play.board.stage.busy
    play.respond(Resign())
    play.show_result()
    assert not play.board.stage.busy


def test_fords_far_apart_have_their_labels_between_them_where_the_camera_looks():
    major, minor = (it.at[0] for it in pieces.tags(Position().state) if ":" in it.text)
    assert MAJOR_FORD[0] < major < minor < MINOR_FORD[0]
