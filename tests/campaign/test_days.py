"""Problems, arguments, the cannon and the places, with set dice."""

import pytest

from game import IllegalAction, computer_player, load_game
from game.core.dice import Dice
from game.core.events import Result
from game.core.machine import Done, Resign
from game.core.play import Play
from game.core.sides import ENEMY
from game.rules.campaign import arguing, battles, cannon, hirelings, reasons
from game.rules.campaign.actions import Answer, Argue, Counter, GiveBattle
from game.rules.campaign.argument_results import bring_about
from game.rules.campaign.state import Scheme
from game.rules.risk import fighting, marching
from game.rules.risk.actions import Dare, March, PlaceUnit, Rally, SaveHero, Strike
from game.rules.risk.routes import routes
from tests.campaign.sieges import (
    FOLLOWERS,
    GUARD,
    GUNNERS,
    HOUSEHOLD,
    KNIGHTS,
    MAIN,
    VANGUARD,
    VILLAGERS,
    argue,
    named,
    pass_until,
    siege,
    told,
    wait,
)
from tests.risk.fields import opening, throwing

RULES = opening("long-siege").state.rules


@pytest.mark.parametrize(
    ("argument", "problem", "unfit"),
    [
        ("foul_water", "water", 1),
        ("rotten_food", "food", 0),
        ("sickness", "sickness", 1),
        ("storm", "weather", 0),
    ],
)
def test_each_problem_and_its_cure(argument, problem, unfit):
    game = siege()
    (change,) = named(argue(game, 6, defender=argument), "problems")
    assert (change.side, change.count, change.deserted) == ("attacker", 1, 0)
    assert (game.state.problems["attacker"], game.state.field.strength("attacker")) == (
        (problem,),
        50 - unfit,
    )
    assert reasons.is_true(game.state, "defender", "grumbling") == (problem == "food")
    field = game.state.field
    terms = marching.move_terms(field, field.units[MAIN], routes(field, MAIN, (20, 20)))
    assert terms.harmless == RULES.move.harmless_ones.at(terms.zone) - (problem == "weather")
    cure = next(
        name for name, it in RULES.arguments.items() if (it.result, it.of) == ("cure", problem)
    )
    assert named(argue(game, 6, attacker=cure), "problems")[0].count == 0
    assert (game.state.field.strength("attacker"), game.state.field.move_risk["attacker"]) == (
        50,
        0,
    )


def test_the_thresholds_and_deserting_again():
    game, seen = siege(), []
    for argument in ("rotten_food", "storm", "quarrel", "foul_water"):
        (change,) = named(argue(game, 6, attacker=argument), "problems")
        seen.append((change.count, change.deserted, game.state.field.strength("defender")))
    assert seen == [(1, 0, 25), (2, 0, 24), (3, 2, 22), (4, 3, 18)]
    argue(game, 6, defender="dig_well")
    assert named(argue(game, 6, attacker="sickness"), "problems")[0].deserted == 3
    argue(game, 6, attacker="slander")
    assert (game.result.winner, game.result.reason) == ("attacker", "surrendered")


def test_if_both_give_up_the_garrison_wins():
    four = ("food", "water", "weather", "discord")
    game = siege(attacker=four, defender=four)
    argue(game, 6, 6, attacker="sickness", defender="sickness")
    assert (game.result.winner, game.result.reason) == ("defender", "broke_camp")


def test_the_garrison_wins_when_day_thirty_ends():
    game = siege(29)
    pass_until(game, "never")
    assert (game.turn, game.result.winner, game.result.reason) == (30, "defender", "held_out")


@pytest.mark.parametrize(
    ("given", "countered", "needed"), [(0, 0, 4), (1, 0, 3), (2, 0, 2), (0, 1, 5), (2, 1, 3)]
)
@pytest.mark.parametrize("short", [0, 1])
def test_each_reason_is_a_step(given, countered, needed, short):
    game = siege(phase="argue", attacker=("weather",))
    game.apply(Argue("hunt", ("knights", "archers")[:given]))
    game.apply(Counter(("wet",)[:countered]))
    game.dice.faces = [needed - short]
    roll = named(game.apply(Done()), "argument")[0].to_json()
    wanted = {"side": "attacker", "effect": "hunt", "needed": needed, "succeeded": not short}
    assert roll | wanted == roll
    assert reasons.is_true(game.state, "attacker", "hunted") != short


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (Argue("hunt", ("hold_village",)), "be true today"),
        (Argue("hunt", ("knights", "knights")), "only once"),
        (Argue("dig_well"), "do not have"),
        (Argue("relief"), "Only the garrison"),
        (Argue("cut_off"), "risked too much"),
        (Argue("bombard", part="keep"), "that part"),
        (Argue(None, text="  "), "Pick an argument"),
        (Argue(None, text="x" * 201), "200 letters"),
        (Argue(None, text="a\nb"), "one line"),
        (Argue(None, text="\ud800"), "plain text"),
    ],
)
def test_arguments_that_are_refused(order, why):
    with pytest.raises(IllegalAction, match=why):
        siege(phase="argue").apply(order)


def test_contradictions_roll_again_until_one_is_left():
    game = siege()
    events = argue(game, 6, 6, 6, 6, 1, 1, 1, 6, attacker="second_attack", defender="disobey")
    assert [it.again for it in named(events, "argument")] == [False] * 2 + [True] * 6
    assert (game.turn, game.phase) == (2, "defender_calls")
    argue(game)
    assert game.phase == "attacker_calls"


def test_the_chronicle_holds_ids_and_numbers_and_a_save_gives_them_back(tmp_path):
    game = siege(defender=("food", "weather"))
    events = argue(game, 6, attacker="foul_water")
    assert named(events, "chronicle")[-1].facts == {
        "whose": "defender", "problem": "water", "count": 3, "deserted": 2,
    }  # fmt: skip
    assert told(game).endswith("the garrison had three problems at once, and 2 men deserted.")
    argue(game, 6, 6, attacker=Argue("mine", part="gate"))
    game.dice = Dice.seeded(1)
    game.save(tmp_path / "siege.json")
    assert load_game(tmp_path / "siege.json").state.chronicle == game.state.chronicle


@pytest.mark.slow
@pytest.mark.parametrize("name", RULES.arguments)
def test_each_argument_can_be_made_and_bears_fruit(name):
    argument = RULES.arguments[name]
    side, game = argument.side or "attacker", siege(9, "argue")
    state, enemy = game.state, ENEMY[side]
    state.field.holders |= {"bridge": "attacker", "village": "attacker"}
    state.damage.suffer("gate", "broken")
    state.establish(enemy, "rash")
    state.field.change(MAIN, ranks=9, captured=2, hero=None if name == "send_spy" else "spy")
    state.gate_open = name == "bar_gate"
    state.unpaid, state.relief = (FOLLOWERS,), (VILLAGERS,) * (name == "raid")
    state.schemes = tuple(Scheme(enemy, it, None, 20, True) for it in argument.foils[:1])
    state.problems[side] = (argument.of,) * (argument.result == "cure")
    if name == "relief":
        state.establish(side, "slip_out")
    if name == "hire_gunners":
        state.field.change(GUNNERS, ranks=0)
    game.dice.faces = [6] + [1] * 30
    while not any(fact.name == name for fact in state.facts):
        ours = (game.turn, game.phase, game.side) == (9, "argue", side)
        game.apply(arguing.built(state, side, name) if ours else game.view().proposal())
    assert state.facts[-1].day == 9 + argument.days
    assert state.faults() == []
    assert "$" not in told(game)


def strengths(game):
    return game.state.strength("attacker"), game.state.strength("defender")


def test_arguments_that_bring_or_take_men():
    game = siege()
    argue(game, 6, 6, attacker="bribe", defender="slip_out")
    assert strengths(game) == (50, 22)
    argue(game, 6, defender="slip_in")
    assert strengths(game) == (50, 25)
    argue(game, 6, 6, 6, 6, attacker="reinforcements", defender="relief")
    wait(game, 4)
    assert strengths(game) == (56, 37)


def test_the_cannon_rolls_on_the_charts_and_a_battered_castle_is_a_problem():
    game = siege()
    events = argue(game, 6, 2, 3, 5, 6, 6, 6, 1, attacker=Argue("bombard", part="south_wall"))
    hits = [(it.total, it.effect) for it in named(events, "damage")]
    assert hits[:3] == [(12, "no_effect"), (13, "shaken"), (16, "severely_shaken")]
    assert hits[3:6] == [(18, "rampart_destroyed"), (19, "breach"), (20, "collapse")]
    assert (game.state.field.breached, game.state.problems["defender"]) == (("south_wall",), ())
    game.state.schemes = (Scheme("attacker", "mine", "gate", game.turn),)
    argue(game, 1)
    assert game.state.problems["defender"] == ("battered",)
    argue(game, 6, defender=Argue("barricade", part="gate"))
    assert (cannon.ruins(game.state), game.state.problems["defender"]) == (["south_wall"], ())


def test_a_tower_kills_as_it_falls_and_may_topple():
    game = siege()
    game.state.schemes = (Scheme("attacker", "mine", "southwest_tower", 1),)
    events = argue(game, 6, *(6, 5, 5, 4, 1, 1), 4, 1)
    assert [it.part_id for it in named(events, "damage")] == ["southwest_tower", "gate"]
    assert game.state.strength("defender") == 22
    assert [(it.part_id, it.killed) for it in named(events, "buried")] == [("southwest_tower", 3)]


def test_repositioning_is_free_but_never_nearer_than_the_foremost():
    game = siege(phase="attacker_repositions", VANGUARD=(21, 19), VILLAGERS=(34, 19))
    refusal = game.view().refusal
    assert "so near" in refusal(PlaceUnit(MAIN, (23, 14)))
    assert "holds the village" in refusal(PlaceUnit(VANGUARD, (20, 34)))
    game.apply(PlaceUnit(MAIN, (53, 19)))
    game.apply(Done())
    assert "sally" in game.view().refusal(PlaceUnit(GUARD, (25, 19)))
    game.apply(PlaceUnit(GUARD, (37, 13)))
    assert game.state.field.floor_of(game.state.field.units[GUARD]).name == "north wall"


def assault(**tiles):
    game = siege(**tiles)
    game.state.field.good_heart = False
    game.apply(GiveBattle())
    return game


def test_a_battle_ends_when_neither_advances_and_a_night_attack_has_no_arrows():
    game = assault()
    game.apply(Done())
    game.apply(Done())
    assert game.phase == "attacker_repositions"
    argue(game, 6, attacker="night_attack")
    field = game.state.field
    assert (game.turn, game.phase, field.last_round) == (1, "orders", 4)
    assert "dark" in fighting.shooting_refusal(field, field.units[3])


@pytest.mark.parametrize(
    ("breached", "tile", "foe", "sixes"),
    [
        ((), (29, 19), GUARD, -3),
        (("gate",), (29, 19), GUARD, -2),
        (("southwest_tower",), (28, 25), GUARD + 1, -2),
    ],
)
def test_crossing_a_wall_costs_sixes(breached, tile, foe, sixes):
    field = assault(MAIN=tile).state.field
    field.breached = breached
    assert fighting.melee_terms(field, MAIN, foe).modifier == sixes
    assert fighting.melee_terms(field, foe, MAIN).modifier == -1


def test_ladders_need_foot_and_an_unwatched_wall():
    field = assault(MAIN=(37, 27), KNIGHTS=(45, 19), VANGUARD=(37, 11)).state.field
    ends = {n: routes(field, n, (36, 19))[0].tile for n in (MAIN, KNIGHTS, VANGUARD)}
    assert [n for n, tile in ends.items() if tile in field.ground.castle] == [VANGUARD]


def test_the_garrison_sallies_by_its_gate_and_a_floor_rallies_with_no_roll():
    game = siege()
    game.apply(Done())
    game.apply(GiveBattle())
    field = game.state.field
    field.change(HOUSEHOLD, ranks=4, stragglers=3)
    game.apply(Rally(HOUSEHOLD, 0))
    game.apply(March(GUARD, (21, 19)))
    assert (field.units[HOUSEHOLD].ranks, field.units[GUARD].tile) == (7, (29, 19))


def test_a_mob_that_leaves_a_floor_sweeps_up_its_stragglers():
    game = siege()
    game.apply(Done())
    game.apply(GiveBattle())
    game.state.field.change(GUARD, stand="mob", ranks=1, stragglers=3)
    game.apply(March(GUARD, (21, 19)))
    mob = game.state.field.units[GUARD]
    assert (game.state.field.floor_of(mob), mob.ranks, mob.stragglers) == (None, 4, 0)


def test_losses_carry_over_runaways_return_and_a_shamed_leader_is_a_problem():
    game = assault(MAIN=(36, 19))
    game.state.field.last_round = 1
    game.apply(Done())
    throwing(game, Strike(MAIN, HOUSEHOLD, 12), sixes=3, ones=3)
    throwing(game, SaveHero(8), sixes=1, ones=4)
    game.apply(Done())
    while game.phase == "melee":
        throwing(game, game.view().proposal())
    units = game.state.field.units
    assert (units[MAIN].ranks, units[HOUSEHOLD].ranks) == (11, 6)
    assert game.state.problems["defender"] == ("disgrace",)
    assert "made to look a fool" in told(game)


def test_too_many_sixes_open_an_argument_and_prisoners_can_be_ransomed():
    game = assault(MAIN=(24, 19))
    throwing(game, March(MAIN, (10, 19), 12), sixes=8)
    game.state.field.change(MAIN, tile=(18, 14))
    argue(game, 6, defender="cut_off")
    assert game.state.strength("attacker") == 48
    argue(game, 6, attacker="ransom")
    assert game.state.strength("attacker") == 50


@pytest.mark.parametrize("village", ["attacker", "defender"])
def test_the_attacker_needs_all_four_places(village):
    away = {"GUARD": (3, 2), "BOWMEN": (7, 2), "HOUSEHOLD": (3, 6), "VILLAGERS": (7, 6)}
    game = assault(MAIN=(36, 19), **away)
    game.state.field.holders |= {"bridge": "attacker", "village": village}
    game.apply(Done())
    game.apply(Done())
    assert game.state.field.holders["castle"] == "attacker"
    assert (game.result and game.result.reason) == ("taken" if village == "attacker" else None)


@pytest.mark.parametrize(("side", "argument"), [("attacker", "honours"), ("defender", "buy_off")])
def test_accepted_terms_are_a_minor_victory(side, argument):
    game = siege()
    argue(game, 6, **{side: argument})
    game.apply(Answer(accept=True))
    assert (game.result.winner, game.result.level) == (side, "minor")


BRINK = ("water", "food", "sickness", "weather")


@pytest.mark.parametrize(
    ("day", "besiegers", "garrison", "accepts"),
    [
        (12, (), BRINK, True),
        (12, (), BRINK[:3], False),
        (12, BRINK, BRINK, False),
        (28, (), BRINK, False),
    ],
)
def test_a_veteran_takes_terms_only_when_he_has_no_hope(day, besiegers, garrison, accepts):
    game = siege(day, "argue", besiegers, garrison)
    argue(game, 6, attacker="honours")
    assert computer_player("veteran", 1).choose(game.view()) == Answer(accept=accepts)


def test_a_veteran_offers_terms_to_the_hopeless_and_not_again_at_once():
    def argument():
        pass_until(game, "argue")
        while game.side != "attacker":
            game.apply(Done())
        return computer_player("veteran", 1).choose(game.view()).argument

    game = siege(11, defender=BRINK)
    assert argument() == "honours"
    argue(game, 6, attacker="honours")
    game.apply(Answer(accept=False))
    assert argument() != "honours"


def test_a_save_in_mid_battle_goes_on_and_resigning_there_ends_the_siege(tmp_path):
    game = assault(MAIN=(17, 25), VILLAGERS=(22, 25))
    game.dice = Dice.seeded(1)
    game.state.field.change(MAIN, facing=2)
    game.apply(March(MAIN, game.state.field.units[VILLAGERS].tile))
    game.save(tmp_path / "siege.json")
    loaded = load_game(tmp_path / "siege.json")
    assert loaded.apply(Dare(20)) == game.apply(Dare(20))
    game.apply(Resign())
    assert (game.result.winner, game.result.reason) == ("defender", "withdrew")


def test_to_withdraw_from_a_contested_place_is_to_give_it_up():
    game = siege(phase="defender_repositions", MAIN=(19, 32), VILLAGERS=(24, 32))
    game.apply(PlaceUnit(VILLAGERS, (32, 34)))
    game.apply(Done())
    assert game.state.field.holders["village"] == "attacker"


def test_a_leader_who_dies_under_the_cannon_is_a_leader_lost():
    game = siege()
    field = game.state.field
    field.change(HOUSEHOLD, ranks=1, tile=field.ground.floors["south_wall"].anchor)
    game.state.damage.points["south_wall"] = 9
    game.dice.faces = [6] * 40
    play = Play(game.ruleset.machine, game.state, game.stack, game.dice, None)
    bring_about(play, "attacker", "bombard", "south_wall")
    assert "leaderless" in game.state.problems["defender"]


def test_a_leader_who_is_bought_away_with_his_unit_is_a_leader_lost():
    game = siege()
    game.state.field.change(VANGUARD, hero=None)
    game.state.field.change(GUNNERS, hero="captain")
    lure = next(name for name, it in RULES.arguments.items() if it.result == "lure")
    play = Play(game.ruleset.machine, game.state, game.stack, game.dice, None)
    bring_about(play, "defender", lure, None)
    assert game.state.problems == {"attacker": ("leaderless",), "defender": ()}


@pytest.mark.parametrize(("camp", "problems"), [("attacker", ()), ("defender", ("leaderless",))])
def test_a_leader_whose_unit_runs_is_lost_if_it_has_no_camp_to_come_back_to(camp, problems):
    game = assault()
    field = game.state.field
    field.change(VANGUARD, ranks=0, fled=field.units[VANGUARD].ranks)
    field.holders["camp"] = camp
    game.state.held = tuple(field.holders.items())
    play = Play(game.ruleset.machine, game.state, game.stack, game.dice, None)
    battles.after_battle(play, Result(winner=None, level="minor", reason="nightfall"))
    assert game.state.problems["attacker"] == problems


def test_new_gunners_are_owed_nothing_for_those_who_died_unpaid():
    state = siege().state
    state.unpaid = (GUNNERS,)
    state.field.change(GUNNERS, ranks=0)
    assert hirelings.take_on(state, GUNNERS) and state.unpaid == ()
