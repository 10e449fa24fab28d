"""What arguing costs: reasons, silver and days. Typed words, the ring and the hired men."""

import pytest

from game import IllegalAction, computer_player, load_game
from game.client.modes.campaign import scenery, story
from game.client.modes.campaign.words import reasons_in_vain
from game.core.dice import Dice
from game.core.machine import Done
from game.rules.campaign import arguing, cannon, reading, reasons, strength
from game.rules.campaign.actions import Argue, Counter, GiveBattle, Pay, Rate
from game.rules.risk import fighting
from game.rules.risk.actions import March, PlaceUnit
from tests.campaign.sieges import (
    ARCHERS,
    FOLLOWERS,
    GUARD,
    GUNNERS,
    HOUSEHOLD,
    MAIN,
    VANGUARD,
    argue,
    named,
    pass_until,
    siege,
    told,
    wait,
)
from tests.risk.fields import opening

RULES = opening("long-siege").state.rules
RING = {"VANGUARD": (20, 19), "MAIN": (37, 3), "REAR": (37, 35), "ARCHERS": (54, 19)}


def hand(game, argument, side="attacker"):
    return strength.reasons_for(game.state, side, argument)


def test_the_garrison_loses_heart_at_its_second_problem():
    game = siege(defender=("food",))
    argue(game, 1, attacker="foul_water")

    def modifier():
        pairs = (GUARD, MAIN), (MAIN, GUARD)
        return [fighting.melee_terms(game.state.field, *it).modifier for it in pairs]

    fresh = modifier()
    argue(game, 6, attacker="foul_water")
    assert fresh == [modifier()[0] + 1, modifier()[1] - 1]


def test_a_reason_is_spent_for_four_days_on_every_argument():
    game = siege()
    argue(game, 1, attacker=Argue("hunt", ("knights",)))
    for _ in range(4):
        assert "knights" not in hand(game, "joust")
        assert "knights" not in strength.reasons_against(game.state, "defender", "joust")
        argue(game)
    assert "knights" in hand(game, "joust")


def test_an_answer_is_spent_too_unless_it_changes_nothing():
    game = siege(phase="argue")
    game.apply(Argue("foul_water"))
    assert game.phase == "argue"  # It is as weak as can be, so nobody is asked to answer.
    game.apply(Argue("foul_water", ("many_mouths",)))
    game.dice.faces = [1, 1]
    game.apply(Counter(("led", "early")))
    assert game.state.spent["attacker"].keys() == {"led"}


def test_a_reason_that_was_not_needed_is_kept():
    game = siege(phase="argue")
    (rated,) = named(game.apply(Argue("watch", ("led", "archers"))), "rating")
    assert (rated.strength, rated.kept) == ("very_strong", ("archers",))
    assert game.state.spent["attacker"].keys() == {"led"}


def test_an_argument_that_was_made_lately_is_weaker_but_for_the_cannon():
    game = siege()
    for name, needs in (("hunt", [4, 5]), ("bombard", [5, 5])):
        order = Argue(name, part="gate" if name == "bombard" else None)
        assert [named(argue(game, 1, attacker=order), "argument")[0].needed for _ in needs] == needs


def test_silver_is_paid_for_a_reason_at_once_and_for_an_argument_if_it_succeeds():
    game = siege()
    argue(game, 1, 1, attacker=Argue("quarrel", ("silver",)), defender=Argue("bribe"))
    assert game.state.silver == {"attacker": 5, "defender": 5}
    argue(game, 6, defender=Argue("buy_gunners"))
    assert (game.state.silver["defender"], cannon.gun_of(game.state, "attacker")) == (3, None)
    argue(game, 6, 6, attacker=Argue("hire_gunners"))
    wait(game, 2)
    assert game.state.field.units[GUNNERS].ranks == 3


def test_a_scheme_takes_days_shows_on_the_board_and_is_foiled_only_when_found_out():
    game = siege()
    argue(game, 6, 4, attacker=Argue("mine", part="gate"))
    assert "props/mine" in [it.picture for it in scenery.scenery(game.state)]
    part = game.state.field.ground.floors[game.state.schemes[0].part].name
    assert f"Undermine the {part}: 2 days, hidden" in [it.text for it in scenery.tags(game.state)]
    assert "yet to find" in arguing.refusal(game.state, "defender", "countermine")
    assert named(argue(game, 5), "search")[0].found
    argue(game, 6, defender="countermine")
    wait(game, 2)
    assert (game.state.schemes, cannon.ruins(game.state)) == ((), [])


def test_a_spy_and_then_a_traitor_open_the_gate_and_a_doubled_watch_finds_more():
    game = siege()
    assert "spy" in arguing.refusal(game.state, "attacker", "traitor")
    argue(game, 6, 1, attacker="send_spy")
    assert named(argue(game, 6, 2, defender="watch"), "search")[0].needed == 3
    argue(game)
    argue(game, 6, 6, attacker="traitor")
    wait(game, 2)
    assert game.state.field.breached == ("gate",)


@pytest.mark.parametrize(
    ("words", "argument"),
    [
        ("We throw a dead cow into their CISTERN and poison it", "foul_water"),
        ("Rats are at the grain", "rotten_food"),
        ("Our sappers tunnel towards the tower", "mine"),
        ("We drop a dead horse in the river above their camp", "foul_water"),
        ("Our spy spreads word that their lord is a coward", "slander"),
        ("We seize the pedlar and hang him", "unmask"),
        ("The flux takes them, because their water is foul and their food rots", "sickness"),
        ("We post more men on the walls at night", "watch"),
        ("We attack under cover of darkness", "night_attack"),
        ("bananas are yellow", None),
        ("I would rather not", None),
    ],
)
def test_what_words_are_read_as(words, argument):
    state = siege().state
    found = reading.arguments_in(RULES, words, arguing.open_to(state, "attacker"))
    assert next(iter(found), None) == argument


def test_a_typed_fact_is_its_owners_for_its_subject_and_once():
    game = siege()
    argue(game, 6, attacker=Argue(None, text="A carcass floats upstream", about="foul_water"))
    assert 0 in hand(game, "foul_water")
    assert 0 not in hand(game, "sickness") + hand(game, "foul_water", "defender")
    assert named(argue(game, 1, attacker=Argue("foul_water", (0,))), "argument")[0].needed == 4
    assert 0 not in hand(game, "foul_water")


@pytest.mark.parametrize(("answer", "earns"), [(Counter(), False), (Rate("very_strong"), True)])
def test_words_that_match_nothing_earn_nothing_unless_a_person_rates_them(answer, earns, tmp_path):
    words = "<b>Ὁ λοιμός</b> {} $we 疫病 می\u200cرود bananas"
    game = siege(phase="argue")
    game.apply(Argue(None, text=words, about="foul_water"))
    assert game.view().options() == [Counter()]
    game.apply(answer)
    game.dice.faces = [6]
    assert named(game.apply(Done()), "argument")[0].effect == "none"
    assert (0 in hand(game, "foul_water")) == earns
    game.dice = Dice.seeded(1)
    game.save(tmp_path / "siege.json")
    assert f"“{words}”" in told(load_game(tmp_path / "siege.json"))


def test_a_problem_that_is_exchanged_for_another_drives_nobody_off():
    for day in (1, 2):
        game = siege(day, defender=("food", "water", "weather"))
        events = argue(game, 6, 6, attacker="sickness", defender="dig_well")
        assert [it.deserted for it in named(events, "problems")] == [0, 0]


def test_a_new_captain_is_a_leader():
    game = siege(defender=("leaderless",))
    game.state.field.change(HOUSEHOLD, hero=None)
    argue(game, 6, defender="new_captain")
    assert reasons.is_true(game.state, "defender", "led")


def test_gunners_who_go_unpaid_will_not_fire_and_followers_can_be_bought():
    game = siege(6)
    assert game.phase == "wages"
    game.apply(Pay(FOLLOWERS))
    game.apply(Done())
    assert "gunners are paid" in arguing.refusal(game.state, "attacker", "bombard")
    assert "owed wages" in arguing.refusal(game.state, "defender", "buy_followers")
    game = siege(6)
    game.apply(Done())
    argue(game, 6, defender="buy_followers")
    assert (game.state.problems["attacker"], game.state.field.units[FOLLOWERS].ranks) == (
        ("followers",),
        0,
    )
    argue(game, 6, attacker="hire_followers")
    assert game.state.field.units[FOLLOWERS].ranks == 6


def test_followers_who_are_cut_up_in_battle_are_a_problem():
    game = siege()
    game.apply(GiveBattle())
    game.state.field.change(FOLLOWERS, ranks=2, fled=1)
    pass_until(game, "argue")
    assert game.state.problems["attacker"] == ("followers",)


def test_a_stand_on_each_side_closes_the_ring_and_the_mere_closes_one():
    assert reasons.is_true(siege(**RING).state, "attacker", "encircled")
    state = siege(**RING | {"MAIN": (3, 10)}).state
    assert state.ring_gaps() == ["north"]
    assert reasons.is_true(state, "defender", "open_side")
    assert [it.text for it in scenery.tags(state)] == ["gap in the ring"]
    assert list(opening("motte-siege").state.setup.ring) == ["north", "south", "west"]


@pytest.mark.parametrize("posts", [RING, RING | {"MAIN": (3, 10)}], ids=["closed", "open"])
def test_neither_side_can_argue_from_a_ring_of_the_garrisons(posts):
    state = siege(**posts).state
    assert not reasons.is_true(state, "attacker", "open_side")
    assert not reasons.is_true(state, "defender", "encircled")


@pytest.mark.parametrize(("x", "left"), [(21, 11), (22, 9)])
def test_those_who_stay_within_bowshot_of_the_walls_are_shot_at_each_evening(x, left):
    game = siege(phase="defender_repositions", MAIN=(x, 24), VILLAGERS=(34, 19))
    game.dice.faces = [6] * 3 + [1] * 9
    game.apply(Done())
    assert game.state.field.units[MAIN].ranks == left


def test_both_sides_set_up_on_their_own_ground():
    game = opening("long-siege").begin(1)
    game.apply(PlaceUnit(GUARD, (17, 19)))
    with pytest.raises(IllegalAction, match="place that you hold"):
        game.apply(PlaceUnit(GUARD, (9, 24)))
    game.apply(Done())
    assert "place that you hold" in game.view().refusal(PlaceUnit(ARCHERS, (12, 19)))
    game.apply(PlaceUnit(ARCHERS, (9, 24)))


def test_foul_weather_is_seen():
    game = siege()
    argue(game, 6, defender="storm")
    assert "props/rain" in [it.picture for it in scenery.scenery(game.state)]


@pytest.mark.slow
def test_the_chronicle_has_names_and_no_passage_twice():
    game, veteran = opening("long-siege").begin(2), computer_player("veteran", 2)
    game.history.clear()
    while not game.result:
        game.apply(veteran.choose(game.view()))
    passages = [it.whole for _, page in story.days(game.state) for it in page]
    assert len(set(passages)) == len(passages) > 20
    assert all(name in " ".join(passages) for name in ("Earl Ranulf", "Sir Odo", "Nether Ash"))


def test_typed_reasons_that_earn_nothing_are_told_why():
    state = siege(day=9).state
    state.field.holders["bridge"] = "attacker"
    words = "Plague spreads, for the dead lie about and we hold the bridge"
    untrue, idle = reasons_in_vain(state, "attacker", "sickness", words)
    assert untrue == "“The dead lie unburied” is not so today."
    assert "is true, but no reason for this. It is one for “Foul their water”" in idle
    assert reasons_in_vain(state, "attacker", "foul_water", "We hold the bridge") == []


def test_an_unopposed_army_marches_twice_as_far_and_takes_the_bridge_in_passing():
    def marched(**tiles):
        game = siege(**tiles)
        game.apply(GiveBattle())
        start = game.state.field.units[VANGUARD].tile
        game.apply(March(VANGUARD, (22, 19), 0))
        field = game.state.field
        return field.units[VANGUARD].tile[0] - start[0], field.holders["bridge"]

    inside = siege().state.field.ground.floors["courtyard"].anchor
    assert marched(VANGUARD=(2, 19)) == (8, "defender")
    far, holder = marched(VANGUARD=(2, 19), VILLAGERS=inside)
    assert (far > 12, holder) == (True, "attacker")


def test_a_word_of_the_claim_is_not_taken_for_a_reason():
    state = siege().state
    assert reasons_in_vain(state, "attacker", "reinforcements", "The earl sends for troops") == []
