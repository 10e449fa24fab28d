import pytest

from game.rules.assault.actions import Fight, PairOff, Slay
from tests.assault.positions import (
    CASTLE,
    EAST,
    GATE_FOOT,
    NORTH,
    Position,
    dead,
    of,
    play,
    refusal,
    stair_head,
)

AT = NORTH[6]


def fights(position, count):
    """Who meets whom, and whether at -1. No lead is long enough to kill."""
    return {(it.who, it.foothold) for it in of(position.begin("contact", *[1, 1] * count), "melee")}


@pytest.fixture
def bloodless():
    return Position({"melee.killing_lead": 12})


@pytest.mark.parametrize(
    ("dice", "loser"),
    [((5, 2), "defender"), ((4, 2), None), ((3, 2), None), ((2, 2), None), ((1, 2), "attacker")],
)
def test_a_lead_of_two_kills(dice, loser):
    position = Position()
    men = {
        "attacker": position.attacker("huscarl", "courtyard"),
        "defender": position.defender("knight", "courtyard"),
    }
    game = position.begin("contact", *dice)
    [fight] = of(game, "melee")
    assert (fight.dice, fight.attackers, fight.defenders, fight.loser) == (dice, (2,), (3,), loser)
    assert not fight.foothold and not fight.despair
    assert dead(game) == ([men[loser]] if loser else [])
    assert game.state.locked() == (set() if loser else set(men.values()))


@pytest.mark.parametrize(("dice", "loser"), [((3, 4), "defender"), ((3, 5), None)])
def test_a_pair_doubles_one_die_and_adds_the_better_factor(dice, loser):
    position = Position()
    position.attackers("courtyard", archer=1, berserk=1)
    position.defender("knight", "courtyard")
    [fight] = of(position.begin("contact", *dice), "melee")
    assert (sorted(fight.attackers), fight.loser) == ([0, 3], loser)


def test_a_lone_winner_picks_which_of_the_pair_dies():
    position = Position()
    winner = position.attacker("berserk", "courtyard")
    pair = position.defenders("courtyard", knight=1, militia=1)
    game = position.begin("contact", 6, 1)
    assert game.side == "attacker"
    for men in ((), pair, (winner,)):
        assert refusal(game, Slay(men)) == "Pick one man of each beaten pair."
    assert dead(play(game, Slay(pair[1:]))) == [pair[1]]
    assert game.state.locked() == {winner, pair[0]}


def test_on_a_walk_he_picks_even_between_like_men():
    position = Position()
    position.defender("knight", AT)
    pair = position.attacker("viking", AT - 1), position.attacker("viking", AT + 1)
    game = position.begin("contact", 1, 6)
    assert set(game.view("defender").options()) == {Slay(pair[:1]), Slay(pair[1:])}


def test_never_three_on_one(bloodless):
    men = bloodless.attackers("courtyard", viking=5)
    knight = bloodless.defender("knight", "courtyard")
    assert fights(bloodless, 1) == {((*men[:2], knight), False)}


@pytest.mark.parametrize("most", [1, 3, 4])
def test_house_rules_say_how_many_may_fight_one(most):
    position = Position({"melee.most_on_one": most, "melee.killing_lead": 12})
    position.attackers("courtyard", viking=5)
    position.defender("knight", "courtyard")
    [(who, _)] = fights(position, 1)
    assert len(who) == most + 1


def test_a_lone_winner_picks_among_three():
    position = Position({"melee.most_on_one": 3})
    position.attacker("berserk", "courtyard")
    three = position.defenders("courtyard", knight=1, spearman=1, militia=1)
    game = position.begin("contact", 6, 1)
    assert set(game.view().options()) == {Slay((man,)) for man in three}


def test_never_three_on_one_at_a_crenel(bloodless):
    head = stair_head("north_wall")
    bloodless.defender("knight", head)
    bloodless.ladder(head, viking=4)
    for where in (head - 1, head + 1, "courtyard"):
        bloodless.attacker("viking", where)
    [(who, _)] = fights(bloodless, 1)
    assert len(who) == 3


@pytest.mark.parametrize(("dice", "loser"), [((3, 3), "defender"), ((2, 3), None)])
def test_the_top_man_of_a_ladder_fights_at_minus_one(dice, loser):
    position = Position()
    position.ladder(AT, berserk=1, viking=3)
    position.defender("militia", AT)
    position.defender("militia", AT + 1)
    [fight] = of(position.begin("contact", *dice), "melee")
    assert (fight.attackers, fight.defenders) == ((3,), (0,))
    assert (fight.foothold, fight.loser) == (True, loser)


def test_the_winner_steps_on_and_the_rest_follow_as_far_as_there_is_room():
    position = Position()
    men = position.ladder(AT, berserk=4)
    for crenel in (AT - 1, AT, AT + 2):
        position.defender("militia", crenel)
    state = position.begin("contact", 6, 1).state
    assert [state.crenel[man] for man in men] == [AT, AT + 1, None, None]
    assert state.ladders[AT] == men[2:]


def test_climbers_keep_to_their_section_and_pass_a_friend():
    position = Position()
    walk = CASTLE.places["south_wall_west"]
    position.attacker("viking", walk.crenels[0])
    men = position.ladder(walk.crenels[0], viking=4)
    assert of(position.begin("contact"), "foothold")[0].who == men[:2]


def test_a_crouched_man_fights_if_attacked(bloodless):
    [top] = bloodless.ladder(AT, viking=1)
    bloodless.state.crouched.add(man := bloodless.defender("militia", AT))
    assert fights(bloodless, 1) == {((top, man), True)}


def test_a_ladder_man_and_a_walk_man_pair_without_the_minus_one(bloodless):
    [top] = bloodless.ladder(AT, viking=1)
    friend, man = bloodless.attacker("viking", AT + 1), bloodless.defender("militia", AT)
    assert fights(bloodless, 1) == {((top, friend, man), False)}


def test_on_a_walk_only_neighbours_fight_and_each_once(bloodless):
    a, b = bloodless.attacker("viking", AT), bloodless.attacker("viking", AT + 2)
    c, d = bloodless.defender("militia", AT + 1), bloodless.defender("militia", AT + 3)
    bloodless.defender("militia", AT - 2)
    assert fights(bloodless, 2) == {((a, c), False), ((b, d), False)}


def test_an_undecided_fight_on_a_walk_goes_on_whoever_comes_up(bloodless):
    attacker, defender = bloodless.attacker("viking", AT), bloodless.defender("militia", AT + 1)
    bloodless.melee(attacker, defender)
    bloodless.defender("militia", AT - 1)
    bloodless.attacker("viking", AT + 2)
    [(who, _)] = fights(bloodless, 1)
    assert {attacker, defender} < set(who)


def test_the_ends_of_walks_meet_at_a_tower(bloodless):
    men = bloodless.attacker("viking", NORTH[-1]), bloodless.defender("militia", EAST[0])
    assert fights(bloodless, 1) == {(men, False)}


def test_one_attacker_fights_up_a_stair_at_minus_one(bloodless):
    best, _ = bloodless.attackers("courtyard", berserk=1, viking=1)
    holder = bloodless.defender("militia", stair_head("north_wall"))
    assert fights(bloodless, 1) == {((best, holder), True)}


def test_the_man_on_the_stair_stays_in_his_fight(bloodless):
    _, viking = bloodless.attackers("courtyard", berserk=1, viking=1)
    bloodless.melee(viking, holder := bloodless.defender("militia", stair_head("north_wall")))
    assert fights(bloodless, 1) == {((viking, holder), True)}


def test_a_defender_fights_up_a_stair_on_equal_terms(bloodless):
    holder = bloodless.attacker("viking", stair_head("north_wall"))
    best, _ = bloodless.defenders("courtyard", knight=1, militia=1)
    assert fights(bloodless, 1) == {((holder, best), False)}


def test_an_attacker_fights_down_a_stair_on_equal_terms(bloodless):
    attacker = bloodless.attacker("viking", "gatehouse_roof")
    holder = bloodless.defender("militia", CASTLE.places["south_wall_west"].crenels[-1])
    assert fights(bloodless, 1) == {((attacker, holder), False)}


def test_four_a_side_fight_across_the_door_of_a_full_room(bloodless):
    bloodless.attackers("courtyard", viking=9)
    bloodless.defenders("northeast_tower", militia=4)
    assert fights(bloodless, 0) == set()
    bloodless.open("northeast_tower_door")
    assert [(len(who), foothold) for who, foothold in fights(bloodless, 4)] == [(2, True)] * 4


def test_fifteen_fight_across_the_gate_of_a_full_passage(bloodless):
    bloodless.open("gate")
    bloodless.attackers(GATE_FOOT, viking=15)
    bloodless.defenders("gate_passage", militia=8)
    assert fights(bloodless, 0) == set()
    bloodless.defender("militia", "gate_passage")
    met = fights(bloodless, 9)
    assert sum(len(who) for who, foothold in met if foothold) == 15 + 9


def test_attackers_who_hold_a_full_room_have_no_minus_one(bloodless):
    bloodless.open("northeast_tower_door")
    men = bloodless.attackers("northeast_tower", viking=4)
    knight = bloodless.defender("knight", "courtyard")
    assert fights(bloodless, 1) == {((*men[:2], knight), False)}


@pytest.mark.parametrize(("vikings", "side"), [(4, "attacker"), (3, "defender"), (2, "defender")])
def test_the_side_with_more_men_arranges_and_the_defender_on_a_tie(vikings, side):
    position = Position()
    position.attackers("courtyard", berserk=1, viking=vikings - 1)
    position.defenders("courtyard", knight=1, militia=2)
    game = position.begin("contact")
    assert (game.side, type(game.view().proposal())) == (side, PairOff)


def test_men_pair_off_afresh_and_every_man_who_can_must_fight(bloodless):
    a, b, c = bloodless.attackers("courtyard", berserk=1, viking=2)
    knight, militia = bloodless.defenders("courtyard", knight=1, militia=1)
    bloodless.melee(a, knight)
    game = bloodless.begin("contact")
    for arranged, why in {
        (Fight((a, b, c), (knight,)),): "at most 2 of your men against one",
        (Fight((a,), (knight, militia)),): "at most 2 of your men against one",
        (Fight((a, b), (knight,)),): "must be met",
        (Fight((a,), (knight,)), Fight((b,), (militia,))): "spare men double up",
        (Fight((a, b), (knight,)), Fight((a,), (militia,))): "twice",
        (Fight((a, b), (knight,), True), Fight((c,), (militia,))): "only the fights in places",
    }.items():
        assert why in refusal(game, PairOff(arranged))
    events = play(game, PairOff((Fight((b, c), (knight,)), Fight((a,), (militia,)))), 1, 1, 1, 1)
    assert [fight.who for fight in of(events, "melee")] == [(b, c, knight), (a, militia)]


@pytest.mark.parametrize(("despair", "loser"), [(False, None), (True, "defender")])
def test_despair_takes_one_from_the_defender(despair, loser):
    position = Position()
    position.attacker("viking", "courtyard")
    position.defender("militia", "courtyard")
    position.state.despair = despair
    [fight] = of(position.begin("contact", 3, 3), "melee")
    assert (fight.despair, fight.loser) == (despair, loser)
