import pytest

from game.ai.assault.attack import gate
from game.ai.assault.attack.deploying import sound_plans
from game.ai.assault.commander import Commander
from game.ai.assault.detachment import Detachment
from game.ai.assault.doctrine import Attack
from game.library.games import begin_game, load_opening
from game.rules.assault import ram
from game.rules.assault.state import Goods
from tests.ai.assault.orders import man_the_wall, step
from tests.assault.positions import EAST, GATE_EDGE, GATE_FOOT, NORTH, WEST, Position
from tests.library.samples import written

EAST_FOOT = "foot_of_the_east_wall"


def attack(position, **doctrine):
    return step(position, "attacker_moves", **doctrine)


def test_having_drawn_the_garrison_to_one_wall_he_slips_round_to_another():
    position = Position(turn=3)
    position.attackers(EAST_FOOT, huscarl=8)
    man_the_wall(position, EAST)
    after = attack(position)
    assert after.held("attacker", EAST_FOOT) == 0
    assert "that wall has 0 defenders" in after.reasons
    assert attack(position, feints=False).held("attacker", EAST_FOOT) == 8


def test_he_masses_on_the_wall_that_has_the_gaps():
    position = Position(turn=3)
    position.attackers(EAST_FOOT, huscarl=8)
    position.attackers("foot_of_the_west_wall", huscarl=8)
    man_the_wall(position, EAST[:6])
    man_the_wall(position, WEST[:6])
    position.defender("spearman", EAST[6])
    position.defender("spearman", WEST[6])
    for wall in ("south_wall_west", "south_wall_east"):
        man_the_wall(position, position.state.castle.places[wall].crenels, "archer")
    assert attack(position).held("attacker", "foot_of_the_north_wall") >= 12


def test_a_swing_turns_along_the_hill_to_the_bare_side():
    position = Position(turn=1)
    position.attackers("east_hill", viking=20)
    man_the_wall(position, EAST)
    assert attack(position).held("attacker", "east_moat_edge") == 20
    assert attack(position, swings=True).held("attacker", "north_hill") == 20


def test_each_ladder_is_led_by_a_brave_man_and_the_gap_gets_one():
    position = Position(turn=3)
    position.attackers(EAST_FOOT, viking=6)
    berserks = position.attackers(EAST_FOOT, berserk=2)
    man_the_wall(position, EAST[:4] + EAST[5:])
    parties = step(position, "ladders").last.parties
    assert [party.men[0] for party in parties] == list(berserks)
    assert parties[0].crenel == EAST[4]


def test_he_sends_nobody_up_at_a_price_he_will_not_pay():
    position = Position(turn=3)
    position.attackers(EAST_FOOT, viking=4)
    man_the_wall(position, EAST)
    assert step(position, "ladders", price=30).last.parties
    assert not step(position, "ladders", price=0.5).last.parties


def test_an_idle_ladder_is_moved_to_a_gap():
    position = Position({"ladders.pool": 1}, turn=4)
    position.ladder(EAST[0])
    position.attackers(EAST_FOOT, huscarl=4)
    man_the_wall(position, EAST[:3])
    after = step(position, "ladders")
    assert not after.state.ladders
    assert after.last.parties[0].crenel in EAST[3:]


@pytest.mark.parametrize(("relief", "keeps_on"), [(True, False), (False, True)])
def test_he_weighs_an_unfilled_moat_against_the_relief_force(relief, keeps_on):
    position = Position({"options.relief": relief}, turn=7)
    position.ram("south_moat_edge", viking=10)
    fetchers = position.attackers("south_start_line", viking=20)
    position.defender("knight", "keep")
    after = attack(position)
    assert bool(after.state.crew) == bool(after.state.baskets.intersection(fetchers)) == keeps_on
    assert ("too late" in after.reasons) != keeps_on


def test_the_last_basket_is_not_left_to_men_who_have_other_work():
    position = Position({"options.relief": False}, turn=4)
    position.ram("south_moat_edge", viking=10)
    crews = position.attackers("south_start_line", viking=9)
    spare = position.attackers("south_hill", viking=3)
    position.defender("knight", "keep")
    state = position.state
    way = gate.approach(state)
    state.earth[way.edge.id] = state.rules.moat.filled_at - 2
    assert gate.turn_of_entry(state, way, 0) == gate.turn_of_entry(state, way, 1) + gate.ROUND_TRIP
    assert gate.set_aside(state, Detachment(state, "attacker", crews)) >= set(spare)


def test_he_sets_up_for_the_gate_only_if_it_can_fall_in_time(tmp_path):
    def with_ram(rules):
        view = begin_game("assault", 1, rules=written(tmp_path / "house.yaml", rules)).view()
        return [
            bool(getattr(Commander(n).choose(view), "crew", view.state.crew)) for n in range(12)
        ]

    assert set(with_ram("format: 1")) == {True, False}
    assert not any(with_ram("relief: {after_turns: 2}"))


def test_empty_hands_make_way_for_the_ram():
    position = Position(turn=2)
    position.fill_moat()
    position.attackers(GATE_EDGE, archer=15)
    position.ram("south_moat_edge", viking=10)
    position.defender("knight", "keep")
    state = attack(position).state
    assert (state.ram, len(state.crew)) == (GATE_EDGE, 10)


def test_one_man_inside_opens_the_gate_and_the_ram_goes_on_to_the_keep():
    position = Position(turn=4)
    position.attackers("courtyard", huscarl=3)
    position.defender("knight", "keep")
    position.ram(GATE_FOOT, viking=10)
    assert attack(position).held("attacker", "gate_passage") == 1
    position.open("gate")
    assert attack(position).state.ram == "courtyard"


def test_archers_inside_are_left_a_clear_shot():
    position = Position({"plunder.wall": 0}, turn=7)
    position.attackers("courtyard", archer=12, berserk=2)
    man_the_wall(position, NORTH[4:10])
    assert [volley.at for volley in attack(position).last.volleys] == ["north_wall"]
    assert attack(position, stands_off=100).held("attacker", "north_wall") == 1


def in_the_courtyard(lead, **troops):
    """Its stores are taken, and all the other attackers are dead."""
    stores = 90 - sum(troops.values()) + 10 + lead
    position = Position({"plunder.wall": 0, "plunder.ward": stores, "victory.par": 10}, turn=3)
    position.attackers("courtyard", **troops)
    position.state.goods = Goods(("courtyard",))
    return position


def test_he_leaves_when_he_leads_and_has_no_ram_for_the_doors():
    position = in_the_courtyard(5, huscarl=12)
    position.defenders("keep", archer=2)
    assert attack(position).state.leaving
    assert not attack(position, plunder="refuse").state.leaving


@pytest.mark.parametrize("lead", [-5, 30])
def test_with_the_ram_inside_he_stays_for_the_doors(lead):
    position = in_the_courtyard(lead, huscarl=12, viking=10)
    position.state.ram = "courtyard"
    position.defenders("keep", archer=2)
    assert not attack(position).state.leaving
    assert attack(position, plunder="take").state.leaving == (lead > 0)


@pytest.mark.parametrize(("in_the_keep", "door"), [(0, "keep_door"), (12, "southwest_tower_door")])
def test_he_aims_the_ram_where_most_is_to_be_had_in_time(in_the_keep, door):
    position = Position(turn=6)
    position.ram("courtyard", viking=10)
    position.state.relief_dice = ((6, 1), (7, 1), (8, 6))
    position.defenders("keep", militia=in_the_keep)
    for tower in ("northwest", "northeast", "southeast"):
        position.defenders(f"{tower}_tower", archer=3)
    assert ram.doors_in_reach(step(position, "ladders").state)[0].id == door


def test_one_man_goes_to_each_bare_wall_and_enough_stay_for_the_stores():
    position = Position(turn=4)
    position.attackers("courtyard", viking=12)
    position.defenders("keep", militia=2)
    after = attack(position)
    assert [after.held("attacker", it.id) for it in after.state.castle.of_kind("walk")] == [1] * 5
    assert after.held("attacker", "courtyard") >= 6


def test_he_always_brings_the_ram_where_ladders_reach_only_a_short_wall():
    state = load_opening("moated").state
    assert all(plan.at_gate for plan in sound_plans(state, Attack()))
