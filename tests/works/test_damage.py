"""What each row of the charts does to the castle and its men."""

from dataclasses import replace

import pytest

from game import new_game
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import moat, plunder, shooting
from game.rules.assault.actions import Fight, Move, Party, RaiseLadders, Shoot, Volley
from game.rules.assault.pairing import all_fights
from game.rules.castle.survey import survey
from game.rules.works.actions import Aim, Jump, Scramble, Strike, Target
from tests.assault.positions import (
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    dead,
    of,
    play,
    refusal,
)
from tests.works.positions import (
    BREACH,
    NORTH_HILL,
    NORTH_START,
    ROOF,
    RUBBLE,
    STOCK,
    TOWER,
    WALL,
    Siege,
)

SCRAMBLE = {"ruin.collapse": "scramble"}


def batter(siege, part, total, *dice):
    """A great trebuchet hits, and comes to this total."""
    engine = siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.state.damage.points[part] = total - 13
    game = siege.begin("attacker_engines")
    events = play(game, Strike((Aim(engine, Target("part", part)),)), 6, 3, *dice)
    assert of(events, "damage")[0].total == total
    return game


def test_damage_builds_up():
    game = batter(Siege(), WALL, 14)
    [harm] = of(game, "damage")
    assert (harm.dice, harm.part, harm.effect) == ((3,), "wall", "shaken")
    assert game.state.damage.points[WALL] == 2


@pytest.mark.parametrize(("face", "silenced"), [(3, False), (4, True)])
def test_a_severely_shaken_unit_may_lose_its_next_shot(face, silenced):
    siege = Siege()
    archer = siege.defender("archer", NORTH[0])
    siege.attackers(NORTH_HILL, viking=1)
    game = batter(siege, WALL, 15, face)
    assert bool(game.view().refusal(Shoot((Volley((archer,), NORTH_HILL),)))) == silenced
    play(game, Shoot())
    assert not game.state.troops.silenced


def test_each_unit_on_a_tower_is_shaken_apart():
    siege = Siege()
    siege.defenders(ROOF, militia=11)
    siege.defenders(TOWER, archer=1)
    game = batter(siege, TOWER, 16, 4, 1, 1)
    assert [(len(it.who), it.silenced) for it in of(game, "shaken")] == [
        (10, True),
        (1, False),
        (1, False),
    ]


def test_a_lost_rampart_hits_the_unit_and_takes_its_cover():
    siege = Siege()
    knight, militia = siege.defender("knight", NORTH[0]), siege.defender("militia", NORTH[1])
    game = batter(siege, WALL, 17, 3, 3, 4, 2)
    assert [(it.man, it.strength, it.wounds) for it in of(game, "hit")] == [
        (knight, 4, False),
        (knight, 4, True),
        (militia, 4, False),
    ]
    assert not shooting.has_cover(game.state, militia, NORTH_HILL)


def test_a_towers_rampart_falls_only_on_those_on_top():
    siege = Siege()
    siege.defender("militia", TOWER)
    on_top = siege.defender("militia", ROOF)
    assert dead(batter(siege, TOWER, 18, 1, 3)) == [on_top]


@pytest.mark.parametrize(
    ("part", "total", "effect"),
    [(WALL, 17, "rampart_destroyed"), (WALL, 19, "breach"), (TOWER, 19, "partial_collapse")],
)
def test_a_repeat_only_adds_its_damage(part, total, effect):
    siege = Siege()
    siege.ruin(part, effect)
    siege.defender("militia", NORTH[0])
    siege.defender("militia", ROOF)
    game = batter(siege, part, total)
    assert of(game, "damage")[0].repeat and not dead(game)
    assert game.state.damage.points[part] == total - 12


def test_in_a_partial_collapse_each_man_dodges_or_is_hit():
    siege = Siege()
    siege.defenders(ROOF, knight=1)
    [slow] = siege.defenders(TOWER, militia=1)
    game = batter(siege, TOWER, 19, 3, 3, 2)
    assert [it.dodged for it in of(game, "dodge")] == [True, False]
    assert dead(game) == [slow]


def test_a_breach_brings_men_and_ladders_down_unhurt():
    siege = Siege()
    man = siege.defender("militia", NORTH[6])
    siege.ladder(NORTH[5], viking=2)
    state = batter(siege, WALL, 19).state
    assert (state.place[man], state.ladders) == (BREACH, {})
    assert len(state.castle.places[WALL].crenels) == 10


def test_a_breach_lets_six_through_in_a_turn_and_lets_archers_see():
    siege = Siege()
    siege.ruin(WALL, "breach")
    men = siege.attackers(NORTH_FOOT, viking=7)
    game = siege.begin("attacker_moves")
    assert "only 6 men" in refusal(game, Move(men, "courtyard"))
    play(game, Move(men[:6], "courtyard"))
    assert "courtyard" in game.state.castle.places[NORTH_FOOT].sees
    assert "courtyard" not in game.state.castle.places[NORTH_EDGE].sees


def test_three_men_plug_a_breach():
    siege = Siege()
    siege.ruin(WALL, "breach")
    men = siege.attackers(NORTH_FOOT, viking=3)
    siege.defenders(BREACH, militia=3)
    game = siege.begin("attacker_moves")
    assert "The enemy holds the breach" in refusal(game, Move(men, "courtyard"))
    assert [
        game.state.variant.footing(game.state, it).foothold for it in all_fights(game.state)
    ] == [True] * 3


def test_a_man_on_a_ladder_does_not_also_fight_at_the_breach():
    siege = Siege()
    siege.ruin(WALL, "breach")
    climbers = siege.ladder(NORTH[0], berserk=1)
    guard = siege.defender("militia", NORTH[0])
    siege.defenders(BREACH, militia=3)
    assert all_fights(siege.state) == (Fight(climbers, (guard,), True),)


def test_a_breach_cuts_the_walk():
    siege = Siege()
    siege.ruin(WALL, "breach")
    near, far = siege.defender("militia", NORTH[0]), siege.defender("militia", NORTH[12])
    game = siege.begin("defender_moves")
    assert "broken walk" in refusal(game, Move((far,), "courtyard"))
    play(game, Move((near,), "courtyard"))
    play(game, Move((far,), "east_wall"))


def test_a_wall_crushes_those_on_it_and_beside_it():
    siege = Siege()
    on_it = siege.defenders(NORTH[2], militia=1) + siege.defenders(NORTH[3], spearman=1)
    below = siege.attackers(NORTH_FOOT, viking=1)
    game = batter(siege, WALL, 20, 2, 1, 4)
    assert [it.strength for it in of(game, "hit")] == [5, 5, 3]
    assert dead(game) == [on_it[0], *below]
    assert game.state.place[on_it[1]] == RUBBLE


def test_only_as_many_are_beside_a_wall_as_tiles_touch_it():
    siege = Siege()
    siege.defenders("courtyard", militia=20)
    assert len(of(batter(siege, WALL, 20, *[1] * 12), "hit")) == 12


def test_rubble_is_hard_cover_an_obstacle_and_a_way_in():
    siege = Siege()
    siege.ruin(WALL, "collapse")
    attacker, holder = siege.attacker("viking", RUBBLE), siege.defender("militia", RUBBLE)
    waiting = siege.attackers(NORTH_EDGE, viking=2)
    state = siege.state
    assert shooting.has_cover(state, holder, "courtyard")
    assert state.variant.footing(state, Fight((attacker,), (holder,))) == (False, (-1, 0))
    assert "courtyard" in state.castle.places[NORTH_HILL].sees
    assert moat.grouped(state, list(waiting)).groups[0].to == NORTH_FOOT
    assert plunder.untaken(state)[RUBBLE].kind == "wall"
    party = Party(siege.attackers(NORTH_FOOT, viking=1), NORTH[4])
    siege.attackers("foot_of_the_east_wall", viking=1)
    assert "no ground" in refusal(siege.begin("ladders"), RaiseLadders((party,)))


@pytest.mark.parametrize(("dice", "blows"), [((3,), 1), ((4, 3), 2)])
def test_a_falling_tower_may_topple_onto_a_neighbour(dice, blows):
    game = batter(Siege(), TOWER, 20, *dice)
    assert [it.total for it in of(game, "damage")] == [20, 13][:blows]
    assert "east_wall" not in game.state.castle.places[WALL].links
    assert {"courtyard", NORTH_FOOT} <= game.state.castle.places[
        f"rubble_of_the_{TOWER}"
    ].links.keys()


def test_an_engine_falls_with_its_tower():
    siege = Siege()
    scorpion = siege.engine(DEFENDER, "scorpion", ROOF)
    assert scorpion in batter(siege, TOWER, 20, 1, 1, 1).state.engines.wrecks


def test_unengaged_men_scramble_to_neighbouring_pieces_then_down_the_stair():
    siege = Siege(SCRAMBLE)
    siege.ruin("northwest_tower", "collapse")
    for crenel in NORTH[:10]:
        siege.defender("militia", crenel)
    game = batter(siege, WALL, 20)
    play(game, game.view().proposal())
    assert [(it.to, len(it.who)) for it in of(game, "scramble")] == [
        ("east_wall", 7),
        ("courtyard", 3),
    ]
    assert not dead(game)


def manned_north_wall():
    siege = Siege(SCRAMBLE)
    return siege, tuple(siege.defender("militia", crenel) for crenel in NORTH[:3])


def test_the_player_chooses_where_his_men_scramble():
    siege, men = manned_north_wall()
    game = batter(siege, WALL, 20)
    assert (game.phase, game.side) == ("scramble", DEFENDER)
    assert "None of them can get" in refusal(game, Scramble(NORTH_FOOT))
    play(game, Scramble("courtyard"))
    assert game.state.men_at[DEFENDER]["courtyard"] == men
    assert WALL not in game.state.castle.places
    assert game.phase == "defender_moves"
    assert game.state.moved.isdisjoint(men)


def test_a_stair_takes_only_so_many_of_those_who_scramble():
    siege = Siege(SCRAMBLE)
    for crenel in NORTH[:6]:
        siege.defender("militia", crenel)
    game = batter(siege, WALL, 20)
    play(game, Scramble("courtyard"))
    assert len(game.state.men_at[DEFENDER]["courtyard"]) == 4
    assert refusal(game, Scramble("courtyard"))
    play(game, Scramble("east_wall"))
    assert len(game.state.men_at[DEFENDER]["east_wall"]) == 2


def test_a_falling_wall_takes_no_more_stones_and_is_no_refuge():
    siege, _ = manned_north_wall()
    east = "east_wall"
    siege.defender("knight", STOCK.castle.places[east].crenels[0])
    aims = [
        Aim(siege.engine(ATTACKER, kind, start), Target("part", wall))
        for kind, start, wall in (
            ("great_trebuchet", NORTH_START, WALL),
            ("catapult", NORTH_START, WALL),
            ("trebuchet", "east_start_line", east),
        )
    ]
    siege.state.damage.points |= {WALL: 10, east: 10}
    game = siege.begin("attacker_engines")
    events = play(game, Strike(tuple(aims)), 6, 3, 6, 3)
    assert [it.part_id for it in of(events, "damage")] == [WALL, east]
    assert refusal(game, Scramble(east))
    play(game, Scramble("courtyard"))
    play(game, Scramble("courtyard"))
    assert len(game.state.men_at[DEFENDER]["courtyard"]) == 4
    assert {WALL, east}.isdisjoint(game.state.castle.places)


def cut_off(changes=None, men=5):
    """Men on the part of the north wall that a breach and a fallen tower leave with no way down."""
    siege = Siege(changes)
    siege.ruin(WALL, "breach")
    siege.ruin(TOWER, "collapse")
    return siege, [siege.defender("militia", crenel) for crenel in NORTH[-men:]]


@pytest.mark.parametrize(("face", "stunned"), [(3, False), (4, True)])
def test_those_who_cannot_scramble_lose_three_and_test_courage(face, stunned):
    siege, _ = cut_off(SCRAMBLE)
    game = batter(siege, WALL, 20, face)
    left = game.state.men_at[DEFENDER][RUBBLE]
    assert (len(dead(game)), len(left)) == (3, 2)
    assert bool(game.view().refusal(Move(left, "courtyard"))) == stunned


def test_an_engaged_unit_cannot_scramble_and_is_destroyed():
    siege = Siege(SCRAMBLE)
    men = [siege.attacker("troll", NORTH[0]), siege.defender("knight", NORTH[1])]
    men.append(siege.defender("militia", NORTH[9]))
    assert dead(batter(siege, WALL, 20)) == men


@pytest.mark.parametrize(("face", "landed"), [(3, 4), (4, 0)])
def test_a_stranded_unit_jumps_if_it_dares(face, landed):
    siege, men = cut_off()
    game = siege.begin("defender_moves")
    assert "cannot land" in refusal(game, Jump(men[0], NORTH_FOOT))
    play(game, Jump(men[0], "courtyard"), face)
    assert (len(game.state.men_at[DEFENDER]["courtyard"]), len(dead(game))) == (
        landed,
        bool(landed),
    )
    assert "Only one unit" in refusal(game, Jump(men[-1], "courtyard"))


def test_no_defender_jumps_into_a_gap_on_which_the_cannon_is_laid():
    siege, men = cut_off(men=2)
    game = siege.begin("defender_moves")
    jump = Jump(men[0], game.state.castle.parts[WALL].breach)
    assert game.view().refusal(jump) is None
    game.state.swept = (jump.to,)
    assert "cannot land" in refusal(game, jump)


def test_a_jump_from_a_tower_costs_three():
    siege = Siege()
    siege.ruin("south_wall_west", "collapse")
    siege.ruin("south_wall_east", "collapse")
    men = siege.defenders("gatehouse_roof", militia=5)
    assert len(dead(play(siege.begin("defender_moves"), Jump(men[0], "courtyard"), 1))) == 3


def test_men_with_a_way_down_or_an_enemy_in_reach_do_not_jump():
    siege, men = cut_off(men=1)
    by_the_stair = siege.defender("militia", NORTH[0])
    siege.attacker("viking", NORTH[9])
    game = siege.begin("defender_moves")
    for man in (men[0], by_the_stair):
        assert "no way down" in refusal(game, Jump(man, "courtyard"))


@pytest.mark.parametrize(("crew", "total"), [(4, 9), (6, 9), (7, 10), (9, 10), (10, 11)])
def test_the_ram_strikes_a_gate_on_the_chart(crew, total):
    siege = Siege({"options.relief": False})
    siege.ram(GATE_FOOT, viking=crew)
    [harm] = of(siege.begin("ladders", 3), "damage")
    assert (harm.part, harm.total) == ("gate", total)


def test_a_metal_gate_takes_one_less():
    siege = Siege({"options.metal_gate": True})
    siege.ram(GATE_FOOT, viking=10)
    assert of(siege.begin("ladders", 3), "damage")[0].effect == "no_effect"


def test_a_broken_gate_lets_half_through_until_it_is_crushed():
    siege = Siege()
    siege.ram(GATE_FOOT, viking=10)
    siege.state.damage.points["gate"] = 1
    game = siege.begin("ladders", 6)
    assert not game.state.is_shut("gate")
    assert (game.state.castle.ways["gate"].width, game.state.damage.points["gate"]) == (8, 4)
    play(game, Shoot())
    assert of(play(game, Shoot(), 4), "damage")[0].effect == "crushed"
    assert game.state.castle.ways["gate"].width == 15


def test_inner_doors_keep_their_tallies():
    siege = Siege()
    siege.ram("courtyard", viking=4)
    game = siege.begin("ladders")
    assert of(play(game, RaiseLadders(), 5), "ram")[0].total == 5


@pytest.mark.parametrize(("typed", "metal"), [("True", True), ("yes", True), ("no", False)])
def test_a_gates_metal_may_be_typed_as_a_word(typed, metal):
    board = new_game("assault").state.setup.board
    areas = tuple(
        replace(it, properties={"metal": typed}) if it.kind == "gate" else it for it in board.areas
    )
    assert survey(replace(board, areas=areas)).parts["gate"].metal == metal
