from fractions import Fraction

import pytest

from game import computer_player, new_game
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import rocks, shooting
from game.rules.assault.actions import Advance, Move, Shoot, TakeDownLadder
from game.rules.assault.pairing import all_fights
from game.rules.works import engines, odds, rolls
from game.rules.works.actions import Aim, Embark, Haul, SiteEngine, StandIn, Strike, Target
from tests.assault.positions import NORTH, NORTH_EDGE, NORTH_FOOT, dead, of, play, refusal
from tests.works.positions import NORTH_HILL, NORTH_START, ROOF, WALL, Siege


def shot(engine, kind, name):
    return Strike((Aim(engine, Target(kind, name)),))


@pytest.mark.parametrize("side", [ATTACKER, DEFENDER])
@pytest.mark.parametrize(
    ("kind", "hits_on"),
    [
        ("catapult", 3),
        ("great_catapult", 3),
        ("trebuchet", 4),
        ("great_trebuchet", 4),
        ("scorpion", 4),
    ],
)
def test_either_side_has_each_engine_and_it_hits_on_its_number(side, kind, hits_on):
    siege = Siege()
    engine = siege.engine(side, kind, NORTH_START if side == ATTACKER else ROOF)
    siege.attacker("viking", NORTH_HILL)
    siege.defender("militia", NORTH[0])
    order = shot(engine, "men", WALL if side == ATTACKER else NORTH_HILL)
    assert odds.hit_chance(siege.state, engine, Target("part", WALL)) == Fraction(7 - hits_on, 6)
    assert not of(play(siege.begin(f"{side}_engines"), order, hits_on - 1), "engine")[0].hit
    wounds = [1, 1] if kind == "great_trebuchet" else [1]
    assert of(play(siege.begin(f"{side}_engines"), order, hits_on, *wounds), "engine")[0].hit


@pytest.mark.parametrize(
    ("kind", "total"),
    [
        ("catapult", 10),
        ("great_catapult", 11),
        ("trebuchet", 12),
        ("great_trebuchet", 13),
        ("scorpion", 8),
    ],
)
def test_each_engine_has_its_blow(kind, total):
    siege = Siege()
    engine = siege.engine(ATTACKER, kind, NORTH_START)
    events = play(siege.begin("attacker_engines"), shot(engine, "part", WALL), 6, 3)
    assert of(events, "damage")[0].total == total


def test_strength_against_toughness():
    assert [rolls.wounds_on(strength, 5) for strength in range(1, 10)] == [
        7,
        6,
        6,
        5,
        4,
        3,
        2,
        2,
        2,
    ]


def test_a_bolt_goes_on_weaker_while_it_kills():
    siege = Siege()
    scorpion = siege.engine(DEFENDER, "scorpion", ROOF)
    men = siege.attackers(NORTH_HILL, viking=6)
    events = play(siege.begin("defender_engines"), shot(scorpion, "men", NORTH_HILL), 4, 2, 2, 3, 3)
    assert [hit.strength for hit in of(events, "hit")] == [6, 5, 4, 3]
    assert dead(events) == list(men[:3])


def test_cover_saves_against_a_stone():
    siege = Siege()
    catapult = siege.engine(ATTACKER, "catapult", NORTH_START)
    siege.defender("militia", NORTH[0])
    assert not dead(play(siege.begin("attacker_engines"), shot(catapult, "men", WALL), 3, 2, 4))


def test_an_engine_is_wrecked_by_its_last_wound_and_frees_its_crew():
    siege = Siege()
    ours = siege.engine(ATTACKER, "catapult", NORTH_START)
    theirs = siege.engine(DEFENDER, "catapult", "courtyard")
    siege.state.engines.wounds[theirs] = 1
    game = siege.begin("attacker_engines")
    assert of(play(game, shot(ours, "engine", theirs), 5, 4), "wrecked")
    play(game, Move(game.state.setup.engines[theirs].crew, WALL))


def test_crews_stay_and_a_short_crew_aims_worse():
    siege = Siege()
    engine = siege.engine(ATTACKER, "catapult", NORTH_START)
    first, second = siege.state.setup.engines[engine].crew
    assert "stay with their catapult" in refusal(
        siege.begin("attacker_moves"), Move((first,), NORTH_HILL)
    )
    siege.state.put(first, None)
    assert odds.hit_chance(siege.state, engine, Target("part", WALL)) == Fraction(1, 2)
    siege.state.put(second, None)
    assert siege.begin("attacker_engines").phase == "defender_moves"


def test_what_an_engine_cannot_shoot_at():
    siege = Siege()
    catapult, scorpion = (
        siege.engine(ATTACKER, it, NORTH_START) for it in ("catapult", "scorpion")
    )
    siege.defender("militia", "courtyard")
    game = siege.begin("attacker_engines")
    assert "faces away" in refusal(game, shot(catapult, "part", "gate"))
    assert "in a room" in refusal(game, shot(catapult, "men", "keep"))
    assert "no clear line" in refusal(game, shot(scorpion, "men", "courtyard"))
    assert "your own" in refusal(game, shot(catapult, "engine", scorpion))
    assert game.view().refusal(shot(catapult, "men", "courtyard")) is None


def test_an_engine_left_alone_with_the_enemy_is_broken_up():
    siege = Siege()
    engine = siege.engine(DEFENDER, "catapult", "courtyard")
    for man in siege.state.setup.engines[engine].crew:
        siege.state.put(man, None)
    siege.attacker("viking", "courtyard")
    assert engine in siege.begin("footholds").state.engines.wrecks


def test_the_bombardment_comes_before_turn_one():
    game, player = new_game("engines", seed=1), computer_player("recruit", 1)
    while not game.turn:
        game.apply(player.choose(game.view()))
    assert [it.round for it in of(game, "bombardment")] == [1, 2, 3, 4]
    assert {it.side for it in of(game, "engine")} == {ATTACKER, DEFENDER}
    assert not of(game, "shot") and not of(game, "move")


def test_a_tower_is_put_down_with_its_riders_and_baskets():
    game = new_game("engines", seed=1)
    while game.phase != "attacker_sites":
        game.apply(game.view().proposal())
    tower = next(i for i, it in enumerate(game.state.setup.engines) if it.rules.carries)
    assert "start line" in refusal(game, SiteEngine(tower, NORTH_HILL))
    to = next(
        it for it in ("west_start_line", "east_start_line") if it != game.state.engines.at[tower]
    )
    game.apply(SiteEngine(tower, to))
    there = game.state.men_at[ATTACKER][to]
    assert (len(game.state.riders_of(tower)), len(game.state.baskets.intersection(there))) == (
        10,
        20,
    )


def test_men_in_a_tower_go_with_it_and_cannot_be_hit():
    siege = Siege()
    tower, riders = siege.tower(NORTH_START, huscarl=4)
    game = siege.begin("attacker_moves")
    assert "let out" in refusal(game, Move(riders, NORTH_HILL))
    play(game, Advance())
    assert {game.state.place[man] for man in riders} == {NORTH_HILL}
    assert shooting.exposed(game.state, ATTACKER, NORTH_HILL) == game.state.crew_of(tower)
    assert "already moved" in refusal(game, Haul(tower, NORTH_EDGE))


def test_a_tower_carries_one_unit_and_nothing_colossal():
    siege = Siege()
    tower, _ = siege.tower(NORTH_START)
    men, giant = (
        siege.attackers(NORTH_START, viking=10, troll=1),
        siege.attacker("giant", NORTH_START),
    )
    game = siege.begin("attacker_moves")
    assert "only 10" in refusal(game, Embark(tower, men))
    assert "colossal" in refusal(game, Embark(tower, (giant,)))
    play(game, Embark(tower, men[1:]))


def test_a_tower_needs_the_moat_filled_and_any_side_can_be():
    siege = Siege()
    tower, _ = siege.tower(NORTH_EDGE, viking=2)
    assert "baskets have filled" in refusal(siege.begin("attacker_moves"), Haul(tower, NORTH_FOOT))
    siege.state.baskets.add(carrier := siege.attacker("viking", NORTH_EDGE))
    siege.state.moved.update((carrier, *siege.state.tied(ATTACKER)))
    siege.state.earth[NORTH_EDGE] = 44
    game = siege.begin("moat", 6)
    assert game.view().refusal(Haul(tower, NORTH_FOOT)) is None


def test_the_moat_that_is_filled_for_a_tower_leads_to_the_foot_of_its_wall():
    assert Siege().state.castle.stretches[NORTH_EDGE].foot == NORTH_FOOT


def docked(*guarded, dice=()):
    siege = Siege()
    siege.state.earth[NORTH_EDGE] = 50
    tower, riders = siege.tower(NORTH_EDGE, viking=10)
    guards = [siege.defender("militia", NORTH[crenel]) for crenel in guarded]
    game = siege.begin("attacker_moves")
    play(game, Haul(tower, NORTH_FOOT, NORTH[6]), *dice)
    return game, riders, guards


def test_at_an_empty_wall_the_unit_walks_on():
    game, riders, _ = docked()
    assert {game.state.place[man] for man in riders} == {WALL}
    play(game, Shoot())
    play(game, Shoot())
    assert "stays where it is" in refusal(game, TakeDownLadder(NORTH[6]))


def test_at_a_held_wall_the_whole_unit_charges_on_the_level_and_lands():
    game, riders, guards = docked(4, 5, 6, 7, 8, dice=(6, 1) * 3 + (1, 3) * 2)
    fights = of(game, "melee")
    assert {man for it in fights for man in it.who} == {*riders, *guards}
    assert {(it.foothold, it.ground) for it in fights} == {(False, (0, 0))}
    assert len(dead(game)) == 3
    assert game.state.men_at[ATTACKER][WALL] == of(game, "charge")[0].who == riders


def test_defenders_who_live_through_the_charge_give_ground_along_the_walk():
    game, riders, guards = docked(5, 6, 7, dice=(1, 3) * 3)
    state = game.state
    assert sorted(state.crenel[man] for man in riders) in (list(NORTH[1:11]), list(NORTH[2:12]))
    assert sorted(of(game, "charge")[0].driven) == guards and state.faults() == []


def test_from_a_full_wall_they_are_driven_down_the_stair_but_for_a_man_who_wins():
    game, _, _ = docked(*range(13), dice=(1, 6) + (1, 2) * 9)
    [charge], state = of(game, "charge"), game.state
    assert (len(dead(game)), len(charge.who), len(charge.waiting)) == (1, 4, 5)
    assert state.men_at[DEFENDER]["courtyard"] == charge.driven
    assert state.place[of(game, "melee")[0].who[1]] == WALL
    assert state.climbers() == set(charge.waiting) and state.faults() == []


def test_men_on_the_bridge_fight_on_the_level_and_safe_from_rocks():
    game, riders, _ = docked()
    state, guards = game.state, game.state.living(DEFENDER)[:3]
    for man in riders:
        state.put(man, NORTH_FOOT)
    for guard, man, crenel in zip(guards, riders, state.engines.bridges, strict=False):
        state.put(guard, WALL, crenel)
        state.ladders[crenel] = (man,)
    footings = [state.variant.footing(state, fight) for fight in all_fights(state)]
    assert footings == [(False, (0, 0))] * 3
    assert {drop.ladder for guard in guards for drop in rocks.choices(state)[guard]} == {None}
    assert state.variant.pooled_ladders(state) == {}


def crewless(side, kind, where):
    siege = Siege()
    engine = siege.engine(side, kind, where)
    siege.lose(*siege.state.setup.engines[engine].crew)
    return siege, engine


def test_men_take_over_an_engine_whose_crew_is_dead():
    siege, engine = crewless(DEFENDER, "catapult", "courtyard")
    men, far = siege.defenders("courtyard", militia=3), siege.defender("militia", ROOF)
    siege.attackers(NORTH_HILL, viking=1)
    game = siege.begin("defender_moves")
    assert engines.cannot_shoot(game.state, engine) == "The catapult has no crew left."
    assert "only 2 men" in refusal(game, StandIn(engine, men))
    assert "is at the courtyard" in refusal(game, StandIn(engine, (far,)))
    play(game, StandIn(engine, men[:1]))
    assert engines.hits_on(game.state, engine) == 4
    play(game, StandIn(engine, men[:2]))
    assert engines.hits_on(game.state, engine) == 3
    assert "stay with their catapult" in refusal(game, Move(men[:1], WALL))
    play(game, Shoot())
    assert of(play(game, shot(engine, "men", NORTH_HILL), 3, 6), "slain")


def test_a_stand_in_can_be_let_go_and_a_monster_cannot_be_one():
    siege, engine = crewless(ATTACKER, "catapult", NORTH_START)
    man, troll = siege.attacker("viking", NORTH_START), siege.attacker("troll", NORTH_START)
    game = siege.begin("attacker_moves")
    assert "cannot serve" in refusal(game, StandIn(engine, (troll,)))
    play(game, StandIn(engine, (man,)))
    play(game, StandIn(engine, ()))
    assert game.state.crew_of(engine) == []


def test_men_push_a_tower_whose_crew_is_dead():
    siege, tower = crewless(ATTACKER, "siege_tower", NORTH_START)
    man = siege.attacker("viking", NORTH_START)
    game = siege.begin("attacker_moves")
    assert "no crew" in refusal(game, Haul(tower, NORTH_HILL))
    play(game, StandIn(tower, (man,)))
    play(game, Haul(tower, NORTH_HILL))
    assert (game.state.place[man], game.state.crew_of(tower)) == (NORTH_HILL, [man])


def test_the_veteran_mans_a_silent_engine_with_his_poorest():
    siege, engine = crewless(DEFENDER, "catapult", "courtyard")
    siege.defenders("courtyard", knight=2)
    men = siege.defenders("courtyard", militia=2)
    order = computer_player("veteran", 0).choose(siege.begin("defender_moves").view())
    assert (order.engine, sorted(order.men)) == (engine, list(men))


def test_a_tower_destroyed_with_its_unit_gives_it_three_hits():
    siege = Siege()
    tower, riders = siege.tower(NORTH_HILL, viking=5)
    siege.state.engines.wounds[tower] = 2
    catapult = siege.engine(DEFENDER, "catapult", "courtyard")
    game = siege.begin("defender_engines")
    events = play(game, shot(catapult, "engine", tower), 3, 5, 2, 1, 2)
    assert [hit.strength for hit in of(events, "hit")] == [6, 6, 6]
    assert (dead(events), game.state.engines.aboard) == (list(riders[:2]), {})


def test_the_attackers_stones_are_lobbed_blind_over_the_walls():
    siege = Siege()
    theirs = siege.engine(ATTACKER, "catapult", NORTH_START)
    ours = siege.engine(DEFENDER, "catapult", "courtyard")
    game = siege.begin("attacker_engines")
    assert of(play(game, shot(theirs, "part", "keep"), 4), "engine")[0].hits_on == 5
    assert engines.hits_on(game.state, theirs, Target("part", WALL)) == 3
    assert engines.hits_on(game.state, ours, Target("engine", theirs)) == 3
