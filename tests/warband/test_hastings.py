"""The ridge is rows 12 to 19, and the ground south of it is open from column 12 to 31."""

import pytest

from game import BadFile, IllegalAction
from game.ai.warband.veteran import Veteran
from game.core.machine import Done
from game.library.games import load_opening
from game.rules.warband import activating, victory
from game.rules.warband.actions import Charge, Rest, UsePloy
from game.rules.warband.engagement import Engagement
from game.rules.warband.state import Stance
from tests.warband.positions import HARALD, Position, block, of_kind, opening

WILLIAM, ODO, HAROLD, GYRTH = range(4)


class OnTheRidge(Position):
    def __init__(self, turn=3):
        self.state = state = opening("hastings").state.copy()
        state.turn = turn
        state.units = [unit for unit in state.units if state.setup.profiles[unit.troop].leads]
        for warlord, tile in enumerate(((30, 34), (8, 34), (30, 1), (8, 1))):
            self.put(warlord, tile)


def facing(ours, theirs, row=22, men=(4, 8)):
    position = OnTheRidge()
    norman = position.add(WILLIAM, ours, block(18, row, men[0]))
    return position, norman, position.add(HAROLD, theirs, block(18, 17, men[1]))


def test_the_armies_deploy_facing_each_other_with_the_english_on_the_ridge():
    game = opening("hastings").begin(1)
    while not game.turn:
        game.apply(Done())
    state = game.state
    assert [state.setup.forward(side) for side in ("attacker", "defender")] == [-1, 1]
    assert all(unit.spots for unit in state.units)
    assert victory.hill_points(state, "defender") == len(state.fielded("defender"))
    assert {(it.side, it.fatigue) for it in state.units} == {("attacker", 0), ("defender", 1)}


def test_no_rest_takes_the_last_fatigue_from_a_weary_army():
    position, _, fyrd = facing("knights", "fyrd")
    position.board(HAROLD, "warriors", "warriors")
    position.put(fyrd, *position.tiles(fyrd), fatigue=1)
    with pytest.raises(IllegalAction, match="weary"):
        position.acting("defender").apply(Rest(fyrd))
    assert Rest(fyrd) not in position.game.view().options()
    position.put(fyrd, *position.tiles(fyrd), fatigue=2)
    position.acting("defender").apply(Rest(fyrd))
    assert position.fatigue(fyrd) == 1


@pytest.mark.parametrize(("troop", "reaches"), [("knights", True), ("serjeants", False)])
def test_horsemen_charge_from_twice_as_far(troop, reaches):
    position, norman, fyrd = facing(troop, "fyrd", row=30)
    position.board(WILLIAM, "hearth", "warriors")
    assert (position.acting().view().refusal(Charge(norman, fyrd)) is None) == reaches


def test_horses_are_easier_to_shoot_and_bolts_pierce():
    def armour(position, shooter, target):
        fight = Engagement(position.state, shooter, target, True)
        return fight.terms(Stance(), Stance()).attack.armour

    position, knights, slingers = facing("knights", "slingers")
    assert armour(position, slingers, knights) == position.state.profile(knights).armour - 1 == 4
    assert [armour(*facing(it, "thegns")) for it in ("archers", "crossbowmen")] == [5, 4]


@pytest.mark.parametrize(("troop", "boxes"), [("knights", ["couched_lance"]), ("serjeants", [])])
def test_only_horsemen_couch_their_lances(troop, boxes):
    position, norman, fyrd = facing(troop, "fyrd", row=19)
    position.board(WILLIAM, "couched_lance")
    fight = Engagement(position.state, norman, fyrd, False)
    assert fight.boxes_for(fight.attacker) == boxes


def test_a_feigned_flight_draws_the_fyrd_off_the_ridge():
    position, knights, fyrd = facing("knights", "fyrd")
    position.board(WILLIAM, "feigned_flight")
    events = position.acting().apply(UsePloy(WILLIAM, "feigned_flight", fyrd))
    moves = [(it.unit, it.gait) for it in of_kind(events, "move")]
    assert moves == [(knights, "feign"), (fyrd, "lured")]
    assert min(y for _, y in position.tiles(knights)) > 25
    assert victory.hill_points(position.state, "defender") == 0
    assert (position.fatigue(fyrd), position.fatigue(knights)) == (1, 0)
    assert position.state.faults() == []


@pytest.mark.parametrize(
    ("ours", "theirs", "row"),
    [("knights", "huscarls", 22), ("serjeants", "fyrd", 22), ("knights", "fyrd", 26)],
)
def test_it_takes_horsemen_close_by_and_never_draws_hearthguard(ours, theirs, row):
    position, _, _ = facing(ours, theirs, row)
    position.board(WILLIAM, "feigned_flight")
    assert activating.ploys(position.state, "attacker") == []


def test_the_veteran_feigns_flight_to_clear_the_ridge():
    position, _, fyrd = facing("knights", "fyrd")
    position.board(WILLIAM, "feigned_flight")
    reasons = {it.action: it.why for it in Veteran(1).choices(position.acting().view())}
    assert "off the ridge" in reasons[UsePloy(WILLIAM, "feigned_flight", fyrd)]


def test_a_feint_on_a_friend_is_refused_in_house_rules(tmp_path):
    (house := tmp_path / "house.yaml").write_text("boxes: {feigned_flight: {ploy: friend}}")
    with pytest.raises(BadFile, match="one enemy"):
        load_opening("hastings", rules=house)


def test_a_rally_does_not_mend_weariness_either():
    position = Position(**{"sides.attacker.weary": 1})
    bondi = position.add(HARALD, "bondi", block(8, 30, 8), fatigue=2)
    position.board(HARALD, "oar_hardened")
    position.acting().apply(UsePloy(HARALD, "oar_hardened", bondi))
    assert position.fatigue(bondi) == 1
