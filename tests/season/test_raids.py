"""What a raid hands back to the season."""

from dataclasses import replace

import pytest

from game import load_game
from game.client.modes.season.saga import look_back
from game.core.history import events_of
from game.core.machine import Resign
from game.core.words import one_or_more
from game.library.battles import battle_in
from game.rules.assault.events import FootholdWon, Fought, Shot
from game.rules.season import named_men, standing
from game.rules.season.actions import Guard, Sail
from game.rules.season.state import NamedMan
from game.rules.works.events import Charged
from tests.season.seasons import (
    MINSTER,
    MOTTE,
    SEAT,
    SHORE,
    TOWN,
    end_raid,
    kill,
    landed,
    men_of,
    raided,
    season,
    with_silver,
)

ULF = NamedMan("Ulf the Bear", "huscarl", ("slayer",))


def with_a_catapult_and_a_ladder_up():
    game = landed(with_silver(season(), "attacker", 14), Sail(TOWN, engines=(("catapult", 1),)))
    raid = game.state.raid
    for man in raid.setup.engines[0].crew:
        raid.put(man, raid.castle.of_kind("start")[0].id)
    raid.ladders[0] = ()
    return game, sum(it.worth for it in raid.setup.hoards.values() if it.kind == "ward")


def test_an_army_that_leaves_keeps_its_plunder_and_its_engines():
    game, stores = with_a_catapult_and_a_ladder_up()
    end_raid(game, "sacked", ["ward"])
    army = game.state.army
    assert (army.silver, army.engines) == (stores, (("catapult", 1),))


@pytest.mark.parametrize(("plunder", "ladders"), [(["ward", "keep"], 6), (["wall"], 5)])
def test_standing_ladders_are_left_behind_by_an_army_that_loses(plunder, ladders):
    game, _ = with_a_catapult_and_a_ladder_up()
    end_raid(game, "sacked", plunder)
    assert game.state.army.ladders == ladders


@pytest.mark.parametrize(("men", "shares"), [(40, 0), (60, 0), (75, 24), (90, 48)])
def test_each_man_who_lands_beyond_the_benches_takes_a_share(men, shares):
    game = season()
    game.state.army = replace(game.state.army, troops=(("viking", men),), silver=0)
    raid = landed(game, Sail(TOWN)).state.raid
    kill(raid, men_of(raid, "attacker", "viking")[:5])
    report = end_raid(game, "taken")
    assert (report.shares, report.score, game.state.army.silver) == (shares, 235, 240 - shares)


def test_a_card_that_is_not_played_is_paid_back():
    game = landed(season(), Sail(TOWN, cards=("ladders", "battering_ram")))
    game.state.raid.cards.hands["attacker"] = ("ladders",)
    end_raid(game, "sacked")
    assert game.state.army.silver == 20 - game.state.rules.cards.pack["battering_ram"].cost


def test_an_army_that_runs_drops_a_third_and_its_gear():
    game, stores = with_a_catapult_and_a_ladder_up()
    end_raid(game, "relieved", ["ward"])
    army = game.state.army
    assert (army.silver, army.engines, army.ladders) == (stores - stores // 3, (), 5)


def test_a_place_that_is_taken_gives_all_and_the_event_says_so():
    game = landed(season(), Sail(TOWN))
    kill(game.state.raid, men_of(game.state.raid, "attacker", "berserk")[:3])
    end_raid(game, "taken")
    [told] = (it.to_json() for it in events_of(game.history) if it.event == "raid")
    assert (
        told.items() >= {"place": "Oakwick", "winner": "attacker", "score": 237, "par": 120}.items()
    )
    assert (game.state.army.silver, dict(game.state.army.troops)["berserk"]) == (260, 1)


def test_spoils_come_only_with_a_win():
    won, lost = season(alarm=3), season(alarm=3)
    raided(won, MOTTE)
    raided(lost, MOTTE, "sacked", ["wall"])
    assert (won.state.alarm, lost.state.alarm) == (2, 4)
    raided(town := season(), TOWN)
    shire = town.state.rules.shire
    taxes = town.state.household.silver - shire.silver - standing.kings_aid(town.state)
    assert taxes == shire.taxes + shire.per_alarm - 15
    report = raided(town, SHORE)
    assert (report.haul, town.state.army.engines) == (300, (("great_trebuchet", 1),))


def test_the_household_loses_only_its_own_dead():
    game = season()
    game.state.change_place(TOWN, replace(game.state.places[TOWN], troops=(("archer", 9),)))
    raid = landed(game, Sail(TOWN), Guard(TOWN)).state.raid
    kill(raid, men_of(raid, "defender", "archer")[2:])
    report = end_raid(game, "sacked")
    assert (report.household_dead, dict(game.state.household.troops)["archer"]) == (1, 2)


def test_heirs_take_the_places_of_most_of_the_households_dead():
    raid = landed(game := season(), Sail(TOWN), Guard(TOWN)).state.raid
    kill(raid, men_of(raid, "defender", "archer"))
    end_raid(game, "sacked")
    assert game.state.household.troops == (("knight", 2), ("spearman", 4 + 2))


def slays(game, man, times):
    enemy = game.state.raid.setup.army["defender"][0]
    for _ in range(times):
        fight = {"attackers": (2,), "defenders": (0,), "foothold": False, "despair": False}
        event = Fought(dice=(6, 1), loser="defender", who=(man, enemy), place="", **fight)
        named_men.count(game.state, event)


def test_the_best_man_alive_earns_a_name_and_fights_the_better_for_it():
    game = landed(season(), Sail(MINSTER))
    raid = game.state.raid
    (dead, living), viking = (
        men_of(raid, "attacker", "huscarl")[:2],
        men_of(raid, "attacker", "viking")[0],
    )
    slays(game, dead, 5)
    slays(game, living, 3)
    named_men.count(game.state, FootholdWon(who=(viking,), crenel=0, place=""))
    kill(raid, [dead])
    [deed] = end_raid(game, "sacked").deeds
    assert (deed.troop, deed.deed, deed.count) == ("huscarl", "slayer", 3)
    assert dict(game.state.army.troops)["huscarl"] == 10 - 2 + 2  # He has drawn followers.
    setup = landed(game, Sail(SHORE)).state.raid.setup
    [man] = (setup.men[it] for it in setup.named)
    assert (one_or_more(1, man.title), man.melee) == (deed.name, 3)


def test_an_archer_of_the_place_who_earns_a_name_joins_the_household():
    game = season()
    game.state.change_place(TOWN, replace(game.state.places[TOWN], troops=(("archer", 9),)))
    archer = men_of(landed(game, Sail(TOWN)).state.raid, "defender", "archer")[0]
    hit = {"dice": (6,), "cover": False, "origin": "", "man": 0, "place": ""}
    for _ in range(2):
        named_men.count(game.state, Shot(killed=True, side="defender", archer=archer, **hit))
    end_raid(game, "sacked")
    assert game.state.household.men == 9 + 1 + 2
    setup = landed(game, Sail(SHORE), Guard(SHORE)).state.raid.setup
    assert [setup.men[it].hits_on for it in setup.named] == [5]


def test_a_deed_is_earned_once():
    game = season()
    game.state.army = replace(game.state.army, named=(ULF,))
    slays(landed(game, Sail(MINSTER)), game.state.raid.setup.named[0], 4)
    assert end_raid(game, "sacked").deeds == ()


def test_a_named_man_who_falls_is_paid_for_and_draws_nobody():
    game = season()
    game.state.army = replace(game.state.army, named=(ULF,))
    raid = landed(game, Sail(MINSTER)).state.raid
    kill(raid, raid.setup.named)
    assert end_raid(game, "sacked").attacker.fallen == ("Ulf the Bear",)
    assert (game.state.army.named, game.state.army.silver, game.state.army.men) == ((), 15, 54)


@pytest.mark.parametrize(
    ("par", "winner", "level"),
    [(899, "attacker", "minor"), (900, "defender", "minor"), (800, "attacker", "major")],
)
def test_silver_against_par_decides_the_season(par, winner, level):
    game = season(course=(0, 1, 2, par))
    for place in (MINSTER, SHORE, SEAT):
        raided(game, place)
    result = game.result
    assert (result.winner, result.level, result.score, result.par) == (winner, level, 900, par)


def test_to_resign_in_a_raid_is_to_give_up_the_season():
    game = landed(season(home=1000), Sail(TOWN))
    game.apply(Resign())
    assert (game.result.winner, game.result.reason) == ("defender", "resigned")


def test_a_raid_that_is_tried_again_by_itself_keeps_its_named_men_in_a_save(tmp_path):
    game = season()
    game.state.army = replace(game.state.army, named=(ULF,), ladders=0)
    report = end_raid(landed(game, Sail(TOWN)), "sacked")
    wanted = look_back(game.state, report)
    again = battle_in(game, wanted.battle, wanted.title, wanted.result).taken_over(0, seed=1)
    again.save(tmp_path / "raid.json")
    setup = load_game(tmp_path / "raid.json").state.setup
    assert [one_or_more(1, setup.men[it].title) for it in setup.named] == [ULF.name]


def test_those_who_charge_from_a_siege_tower_have_climbed_the_walls():
    state = landed(season(), Sail(MINSTER)).state
    named_men.count(state, Charged(engine=0, place="", who=(1, 2), waiting=(), driven=()))
    named_men.count(state, FootholdWon(who=(3,), crenel=0, place=""))
    assert state.tally.over_the_wall == 3
