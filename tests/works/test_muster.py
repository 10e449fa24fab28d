from functools import cache

import pytest

from game import BadFile, new_game
from game.core.folders import MAPS
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER
from game.library.games import load_opening
from game.rules.works import mustering
from game.rules.works.actions import Muster
from tests.assault.positions import refusal

opening = cache(lambda: load_opening("muster"))
ONE_MAN = (("archer", 1),)


def at_muster(side):
    game = opening().begin(0)
    game.apply(Done())
    if side == ATTACKER:
        game.apply(game.view().proposal())
    return game


def test_what_is_bought_is_what_fights():
    game = at_muster(ATTACKER)
    game.apply(Muster((("troll", 2), ("viking", 5)), (("scorpion", 1),), ("ladders",)))
    setup = game.state.setup
    troops = [setup.men[man].troop for man in setup.army[ATTACKER]]
    assert troops == ["viking"] * 5 + ["troll"] * 2 + ["engineer"] * 2
    assert game.state.cards.hands[ATTACKER] == ("ladders",)


def test_the_castle_is_paid_for_from_the_garrisons_points():
    state = at_muster(DEFENDER).state
    castle = 9 * 8 + 4 * 20 + 15 + 5 * 3
    assert mustering.points_of(state, DEFENDER) == state.rules.muster.defender.points - castle


@pytest.mark.parametrize(
    ("side", "order", "why"),
    [
        (ATTACKER, Muster((("huscarl", 110),)), "more than the points"),
        (ATTACKER, Muster((("viking", 121),)), "room for no more than 120"),
        (ATTACKER, Muster((("giant", 2),)), "No more than 1"),
        (ATTACKER, Muster((("vikng", 1),)), "Did you mean 'viking'"),
        (ATTACKER, Muster((("engineer", 1),)), "for sale"),
        (ATTACKER, Muster((("viking", -3),)), "at least one"),
        (ATTACKER, Muster((), (("catapult", 1),)), "at least one man"),
        (ATTACKER, Muster(ONE_MAN, (("catapult", 7),)), "no more than 6 engines"),
        (ATTACKER, Muster(ONE_MAN, cards=("tar",)), "not one of your side's"),
        (ATTACKER, Muster(ONE_MAN, cards=("ladders",) * 4), "only 3"),
        (DEFENDER, Muster(ONE_MAN, (("siege_tower", 1),)), "Only the attacker"),
        (DEFENDER, Muster(ONE_MAN, cards=("tar", "brace") * 2 + ("reinforce",)), "no more than 4"),
    ],
)
def test_an_illegal_purchase_says_why_and_costs_nothing(side, order, why):
    assert why in refusal(at_muster(side), order)


@pytest.mark.parametrize("side", [ATTACKER, DEFENDER])
def test_every_ready_list_spends_all_but_the_price_of_a_man_or_fills_the_castle(side):
    view = at_muster(side).view()
    state, lists = view.state, view.options()
    assert len(lists) == len(state.rules.purse_of(side).lists)
    for order in lists:
        left = mustering.points_of(state, side) - mustering.cost_of(state.rules, side, order)
        full = mustering.men_in(state.rules, order) == state.setup.quarters
        assert 0 <= left < 12 or (left > 0 and full)


@pytest.mark.slow
def test_on_a_map_with_a_castle_there_is_a_muster_and_no_building():
    assert new_game("muster", map=MAPS / "castle.tmx").phase == "defender_musters"


@pytest.mark.parametrize(
    ("house_rules", "why"),
    [
        ("train: {defender: {engines: {siege_tower: 1}}}", "Only the attacker"),
        ("train: {attacker: {engines: {trebucket: 1}}}", "Did you mean 'trebuchet'"),
        ("siegecraft: {bombardment: 5}", "4"),
        ("muster: {attacker: {points: 1}}", "buy nobody"),
        ("muster: {defender: {points: 10}}", "No ready castle"),
    ],
)
def test_house_rules_that_cannot_be_played_say_why(tmp_path, house_rules, why):
    (tmp_path / "house.yaml").write_text(house_rules)
    with pytest.raises(BadFile, match=why):
        new_game("muster", rules=tmp_path / "house.yaml")
