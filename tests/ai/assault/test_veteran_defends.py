import pytest

from game.ai.assault.defence.deploying import deployment
from game.ai.assault.defence.needs import needs
from game.ai.assault.defence.threats import threats
from game.ai.assault.doctrine import Defence
from game.library.games import load_opening
from game.rules.assault.state import Goods
from tests.ai.assault.orders import man_the_wall, step
from tests.assault.positions import (
    EAST,
    GATE_EDGE,
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    WEST,
    Position,
)


def defend(position, **doctrine):
    return step(position, "defender_moves", **{"carriers": 0} | doctrine)


def test_he_mans_the_wall_that_is_threatened():
    position = Position(turn=2)
    position.attackers(NORTH_EDGE, viking=20)
    man_the_wall(position, WEST)
    after = defend(position)
    assert (after.held("defender", "north_wall"), after.held("defender", "west_wall")) == (7, 0)
    assert "below the north wall" in after.reasons


def test_he_stands_still_where_a_rock_is_worth_more_than_a_move():
    def stays(place, men):
        position = Position({"plunder.wall": 0}, turn=4)
        position.state.moved.update(position.attackers("east_moat_edge", viking=2))
        position.state.moved.update(position.attackers(place, viking=men))
        man = position.defender("militia", NORTH[6])
        man_the_wall(position, EAST[:1])
        after = defend(position)
        return man not in after.state.moved, after.reasons

    stood, reasons = stays(NORTH_FOOT, 1)
    assert stood and "standing still keeps 1 rock" in reasons
    # As great a threat to his wall, but from men out of a rock's reach.
    assert not stays("north_hill", 3)[0]


def test_an_archer_over_a_ladder_keeps_his_hands_for_the_rock():
    position = Position(turn=4)
    position.ladder(NORTH[3], viking=4)
    over, beside = man_the_wall(position, NORTH[3:5], "archer")
    after = defend(position)
    assert over not in after.state.moved
    assert [volley.archers for volley in after.last.volleys] == [(beside,)]


def test_a_knight_goes_where_a_foothold_looms():
    position = Position(turn=4)
    position.ladder(EAST[2])
    position.attackers("foot_of_the_east_wall", berserk=4)
    man_the_wall(position, EAST[:2] + EAST[3:])
    position.defenders("courtyard", militia=2)
    knight = position.defender("knight", "courtyard")
    after = defend(position)
    assert after.state.at_crenel[EAST[2]] == knight
    assert "a knight to the east wall: a foothold looms" in after.reasons


def marks(position, **doctrine):
    position.defender("archer", "southwest_tower")
    return [volley.at for volley in defend(position, slits=3, **doctrine).last.volleys]


def basket_men_behind_berserks():
    position = Position(turn=2)
    position.attackers("foot_of_the_west_wall", berserk=4)
    position.state.baskets.update(position.attackers(GATE_EDGE, viking=10))
    return position


def test_he_shoots_basket_men_before_nearer_and_better_men():
    assert marks(basket_men_behind_berserks()) == [GATE_EDGE]
    assert marks(basket_men_behind_berserks(), shoots="nearest") == ["foot_of_the_west_wall"]


def test_he_shoots_the_rams_crew():
    position = Position(turn=3)
    position.attackers("foot_of_the_west_wall", berserk=4)
    position.ram("south_hill", viking=10)
    assert marks(position) == ["south_hill"]


def at_the_gate(tally):
    position = Position(turn=5)
    position.fill_moat()
    position.ram(GATE_FOOT, viking=4)
    position.state.battering["gate"] = tally
    position.defenders("keep", spearman=2)
    position.defenders("courtyard", militia=9)
    return position


def test_he_meets_the_gate_as_it_falls_and_not_before():
    assert defend(at_the_gate(0)).held("defender", "gate_passage") == 0
    after = defend(at_the_gate(28))
    assert after.held("defender", "gate_passage") == 9
    assert "100% chance to break the gate" in after.reasons


def test_he_blocks_a_broken_gate():
    position = at_the_gate(30)
    position.open("gate")
    assert defend(position).held("defender", "gate_passage") == 9


def test_he_falls_back_to_the_keep_before_the_ram_can_get_there():
    def guards(with_ram):
        position = Position({"plunder.portable": 0}, turn=4)
        position.fill_moat()
        position.ram(GATE_FOOT if with_ram else "south_start_line", viking=10 * with_ram)
        position.attacker("berserk", EAST[0])
        position.defenders("courtyard", militia=6)
        return defend(position).held("defender", "keep")

    assert (guards(with_ram=True), guards(with_ram=False)) == (2, 1)


@pytest.mark.parametrize(("taken", "stay"), [((), 2), (("courtyard",), 0)])
def test_he_leaves_a_courtyard_that_cannot_be_held_unless_its_stores_are_at_stake(taken, stay):
    position = Position(turn=6)
    position.state.goods = Goods(taken)
    position.attackers("courtyard", huscarl=12)
    position.defender("archer", "keep")
    position.state.relief_dice = ((6, 1), (7, 1))
    position.defenders("courtyard", spearman=2)
    assert defend(position).held("defender", "courtyard") == stay


@pytest.mark.parametrize(("taken", "aloft"), [((), 0), (("keep",), 2)])
def test_the_last_men_in_the_keep_go_up_to_the_roof_once_the_hoard_is_lost(taken, aloft):
    position = Position(turn=8)
    position.state.goods = Goods(taken)
    position.open("keep_door")
    position.attackers("keep", berserk=4)
    position.defenders("keep", militia=2)
    assert defend(position).held("defender", "keep_roof") == aloft


def test_spare_men_carry_stores_to_the_keep():
    position = Position()
    position.attackers("north_hill", viking=4)
    position.defenders("courtyard", militia=4)
    man_the_wall(position, NORTH[:8])
    assert defend(position, carriers=None).state.goods.carried == {"courtyard": -12, "keep": 12}


def test_men_duck_archers_and_stand_up_to_ladders():
    position = Position(turn=2)
    position.attackers("north_hill", archer=9)
    men = man_the_wall(position, NORTH[:8])
    assert defend(position).state.crouched == set(men)
    position.state.crouched.update(men)
    position.attackers(NORTH_EDGE, viking=16)
    assert not defend(position).state.crouched


def test_a_script_may_give_ground_from_a_losing_fight():
    position = Position(turn=6)
    position.attacker("berserk", NORTH[4])
    man = position.defender("militia", NORTH[5])
    assert defend(position).state.crenel[man] == NORTH[5]
    assert defend(position, gives_ground=True).state.crenel[man] not in NORTH[3:6]


def test_with_too_few_men_for_two_rings_he_mans_every_wall_of_the_inner():
    state = load_opening("concentric").state
    manned = {post.place for post in deployment(state, Defence()).posts if post.crenel is not None}
    assert manned == {walk.id for walk in state.castle.of_kind("walk") if walk.faces}


def test_he_leaves_a_wall_in_the_water_bare_while_only_the_barbican_is_lost():
    state = load_opening("moated").begin(1).state
    man = state.living("attacker")[0]
    state.put(man, "barbican")
    assert "north_wall" not in needs(state, Defence(), threats(state))
    state.put(man, "court")
    assert "north_wall" in needs(state, Defence(), threats(state))
