"""What the battle's screen shows, before an order and after it."""

from math import dist

import pytest

from game.client.contract.narration import Callout, Fall, Herald, Line, Litter
from game.client.modes.warband import pieces, threats, tooltips
from game.client.modes.warband.mode import WarbandMode
from game.client.modes.warband.prospects import Prospect
from game.core.dice import Dice
from game.core.machine import Done
from game.rules.warband.actions import Charge, Fight, March
from game.rules.warband.engagement import Engagement
from game.rules.warband.state import Stance
from tests.client.warband.hands import give, pick, shown
from tests.warband.positions import EDWIN, HARALD, MORCAR, TOSTIG, Position, block, opening
from tests.warband.test_hastings import WILLIAM, facing


def told(game, action):
    before = game.state.copy()
    return list(WarbandMode().narrate(game.apply(action), before, game.state))


def texts(parts, kind=Line):
    return " ".join(it.text for it in parts if isinstance(it, kind))


@pytest.fixture
def under_the_hill():
    """Hirdmen who would cut down slingers, and yet be thrown back."""
    position = Position()
    position.hirdmen = position.add(HARALD, "hirdmen", block(9, 17, 6, across=3))
    position.slingers = position.add(MORCAR, "slingers", block(9, 11, 12))
    position.board(HARALD, "hearth", "wolfs_leap")
    position.board(MORCAR, "not_one_step")
    return position


def test_a_charge_is_badged_with_its_points_and_names_every_ability(window, under_the_hill):
    driver = shown(window, under_the_hill.acting(answers="ask"))
    pick(driver, under_the_hill.hirdmen)
    driver.hover(pieces.tile_of(driver.game.state, under_the_hill.slingers))
    [badge], tip = driver.play.controls.overlay(None).tags, driver.play.notices.tooltip
    won, lost = (float(it[1:]) for it in badge.text.split(" / "))
    assert won > lost > 0 and badge.tone == "good"
    assert tip.lines[0].endswith(f"win {won}, lose {lost}")
    assert "We use Wolf's Leap (+4 dice" in tip.lines[3]
    assert "They may use Not One Step (+1 save, never falls back)" in tip.lines[4]
    assert tip.odds[0].outcome == "They hold with Not One Step: we fall back"
    assert tip.odds[0].chance > 0.8
    assert tip.odds[0].tone == "bad" and any("even sideways" in it for it in tip.lines)
    assert driver.shows(badge.text)


def test_the_points_promised_are_what_the_dice_give_with_a_bard_and_men_to_shield():
    position = Position()
    position.put(HARALD, (10, 17))
    position.add(HARALD, "bard", [(10, 19)])
    position.put(MORCAR, (10, 16))
    position.add(MORCAR, "fyrd", [(9, 15), (11, 15)])
    game = position.acting()
    fight = Engagement(game.state, HARALD, MORCAR, shooting=False)
    promised = Prospect(fight, Stance(), Stance(shelter=True), fight.attacker)
    scores = []
    for seed in range(400):
        trial = game.copy()
        trial.dice = Dice.seeded(seed)
        trial.apply(Charge(HARALD, MORCAR))
        scores.append(trial.state.slaughter["attacker"] / 60)
    assert sum(scores) / len(scores) == pytest.approx(promised.won, rel=0.25)
    assert "Harald falls" in promised.badge
    assert "The bard doubles" in promised.modifiers()[0]
    assert "2 men may die for him" in promised.modifiers()[0]


def test_a_charger_who_is_thrown_back_by_an_ability_is_told_why(under_the_hill):
    game = under_the_hill.acting("attacker", *[6] * 3, *[1] * 60, answers="ask")
    game.apply(Charge(under_the_hill.hirdmen, under_the_hill.slingers))
    game.apply(Fight(Stance()))
    parts = told(game, Fight(Stance(("not_one_step",))))
    assert "Not One Step: Morcar's slingers stand, so Harald's hirdmen fall back" in texts(parts)
    assert "Not One Step" in texts(parts, Callout) and "Hirdmen kill 3: +1" in texts(parts, Callout)
    assert "lose 3 men on the hill" in texts(parts)
    assert [sum(isinstance(it, kind) for it in parts) for kind in (Fall, Litter)] == [3, 3]


def cornered(*boxes):
    """Tostig charges Morcar, and has nowhere to fall back to."""
    position = Position()
    position.put(TOSTIG, (35, 35))
    position.put(MORCAR, (34, 34))
    position.add(EDWIN, "fyrd", [(31, 35), (35, 31), (32, 32)])
    position.board(MORCAR, *boxes)
    game = position.acting("attacker", *[1] * 30, answers="ask")
    game.apply(Charge(TOSTIG, MORCAR))
    return texts(told(game, Fight(Stance(boxes))))


def test_a_victor_who_gives_ground_is_explained_and_none_does_with_not_one_step():
    assert "Tostig has no room to fall back, so Morcar falls back" in cornered()
    assert "stay locked" in cornered("not_one_step")
    assert "Morcar falls back" not in cornered("not_one_step")


def test_a_warlords_fall_is_heralded():
    position = Position()
    position.put(HARALD, (10, 17))
    position.put(MORCAR, (10, 15))
    parts = told(position.acting("attacker", *[6] * 5, *[1] * 20), Charge(HARALD, MORCAR))
    [herald] = [it for it in parts if isinstance(it, Herald)]
    assert (herald.headline, herald.detail) == ("Morcar falls", "On the hill")


def test_the_flat_is_slower_in_the_dark():
    lines = [tooltips.tooltip(Position(turn).state, (3, 30)).lines for turn in (6, 7)]
    assert lines == [["Moves are 4 tiles at most."], ["Moves are 2 tiles at most, in the dark."]]


@pytest.mark.parametrize(
    ("turn", "phase", "news"),
    [
        (1, "defender_orders", "The major ford is shut"),
        (1, "attacker_orders", None),
        (2, "defender_orders", "6 units arrive"),
    ],
)
def test_the_recap_never_tells_of_our_own_roll(window, turn, phase, news):
    game = opening("fulford").begin(1)
    while (game.turn, game.phase) != (turn, phase):
        game.apply(Done())
    drawn = [it.text for it in window(game).drawn()]
    gist = drawn[drawn.index("While you waited") + 1] if "While you waited" in drawn else None
    assert gist.startswith(news) if news else gist is None


def test_the_enemys_board_is_in_view_while_orders_are_given(window, under_the_hill):
    driver = shown(window, under_the_hill.at("attacker_orders"))
    assert driver.shows("Not One Step") and driver.button("Harald: Wolf's Leap, lift")
    assert driver.text_faults() == []


def test_pointing_at_an_enemy_shows_where_he_can_move_and_shoot(window, under_the_hill):
    driver = shown(window, under_the_hill.acting())
    driver.hover(tile := pieces.tile_of(driver.game.state, under_the_hill.slingers))
    shot, move = (it.tiles for it in driver.play.controls.overlay(tile).regions)
    assert (10, 25) in shot and (10, 26) not in shot
    assert (3, 12) in move and (2, 12) not in move
    assert all(map(driver.shows, ("Shoots 12", "Moves 6", "Can be charged")))


def test_an_enemys_reach_is_that_of_the_tide_at_which_he_will_act():
    def reach(turn, side):
        position = Position(turn)
        position.put(MORCAR, (20, 30))
        position.at(f"{side}_acts")
        return [it.text for it in threats.shown(position.state, MORCAR).tags]

    found = [reach(turn, "attacker") for turn in (4, 5, 6, 7)]
    assert found == [["Moves 6"], ["Moves 4"], ["Moves 2"], ["Will not act again"]]


def test_a_move_says_who_could_strike_there(under_the_hill):
    state = under_the_hill.acting().state

    def at(tile):
        return threats.exposure(state, under_the_hill.hirdmen, (state.grid.spot(tile),))

    assert at((10, 24)) == ["It can be shot there by slingers."]
    assert at((20, 30)) == []


def test_a_scattered_unit_stands_on_one_tray_with_one_banner():
    position = Position()
    unit = position.add(HARALD, "bondi", [(5, 30), (7, 30), (8, 31), (8, 33)])
    own = [it for it in pieces.pieces(position.state) if it.key[1] == unit]
    assert sum("banner" in it.picture for it in own) == 1
    plates = [it for it in own if "rim" in it.picture]
    joined = [plates.pop()]
    for one in joined:
        joined += (near := [it for it in plates if dist(it.at, one.at) < (it.size + one.size) / 2])
        plates = [it for it in plates if it not in near]
    assert plates == []


@pytest.mark.slow
@pytest.mark.parametrize(("phase", "px"), [("attacker_orders", 17), ("attacker_acts", 21)])
def test_both_armies_are_in_view_while_a_side_decides(window, phase, px):
    game = opening("fulford").begin(1)
    while (game.turn, game.phase) != (2, phase):
        game.apply(Done())
    board = window(game).play.board
    assert board.camera.tile_px >= px
    assert all(board.camera.sees(it.at) for it in board.stage.pickable())


def test_a_game_opened_in_the_middle_of_a_turn_is_framed(window):
    position = Position()
    for lord, tile in enumerate([(20, 34), (16, 20), (14, 15), (20, 15)]):
        position.put(lord, tile)
    game = position.acting("attacker")
    game.apply(March(HARALD, (20, 28)))
    camera = shown(window, game).play.board.camera
    assert camera.bound_for.tile_px > camera.fitted_px


def test_the_view_stays_put_through_a_turn_though_the_armies_close_and_the_enemy_answers(window):
    position = Position()
    for lord, tile in enumerate([(20, 34), (16, 20), (14, 4), (20, 4)]):
        position.put(lord, tile)
    fyrd = position.add(MORCAR, "fyrd", block(15, 15, 8))
    driver = shown(window, position.acting("attacker", answers="ask"))
    camera = driver.play.board.camera
    before = camera.bound_for.tile_px, camera.bound_for.origin
    for order in (March(HARALD, (20, 28)), Charge(TOSTIG, fyrd), Fight(Stance())):
        give(driver, order)
        assert (camera.bound_for.tile_px, camera.bound_for.origin) == before
    assert driver.game.phase == "attacker_acts"


def test_the_ticks_leave_out_an_ability_that_the_answer_would_make_a_loss(window):
    position = Position()
    bondi = position.add(TOSTIG, "bondi", block(9, 30, 5))
    thegns = position.add(EDWIN, "thegns", block(9, 27, 4))
    position.board(TOSTIG, "warriors", "wolfs_leap")
    position.board(EDWIN, "shieldwall", "linden_hedge", "not_one_step")
    driver = shown(window, position.acting(answers="ask"))
    pick(driver, bondi)
    [promised] = driver.play.controls.overlay(None).tags
    give(driver, Charge(bondi, thegns))

    def net():
        [badge] = driver.play.controls.overlay(None).tags
        won, lost = (float(it[1:]) for it in badge.text.split(" / "))
        return badge.text, won - lost

    text, as_ticked = net()
    assert driver.play.controls.stance.boxes == () and text == promised.text
    driver.click("Wolf's Leap")
    assert net()[1] < as_ticked


def test_only_vikings_fly_the_raven():
    def banners(scenario):
        state = opening(scenario).begin(1).state
        return [pieces.banner_of(state, it) for it in ("attacker", "defender")]

    assert banners("fulford")[0] == "props/banner_attacker@attacker"
    assert banners("hastings") == [f"props/banner_defender@{it}" for it in ("attacker", "defender")]


def test_a_unit_that_cannot_act_says_which_die_it_lacks(under_the_hill):
    bondi = under_the_hill.add(HARALD, "bondi", block(20, 28, 8))
    lines = tooltips.unit_lines(under_the_hill.acting().state, bondi)
    assert lines[-1] == "Cannot act: no die on Warriors"


def test_a_feigned_flight_shows_where_it_will_leave_both_units(window):
    position, knights, fyrd = facing("knights", "fyrd")
    position.board(WILLIAM, "feigned_flight")
    driver = shown(window, position.acting())
    driver.click("William: Feigned Flight")
    ghosts = driver.play.controls.overlay(tile := pieces.tile_of(position.state, fyrd)).ghosts
    driver.click_tile(tile)
    moved = (it for it in driver.play.board.stage.pickable() if it.key[0] in (knights, fyrd))
    assert {it.key: it.at for it in ghosts} == {it.key: it.at for it in moved}
    driver.press("return")
    assert driver.shows("Harold's fyrdmen lured out")
