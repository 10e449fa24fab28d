"""The odds on screen, against every throw of the dice played out by the real rules."""

from fractions import Fraction
from itertools import product

import pytest

from game.client.modes.assault.mode import AssaultMode
from game.core.history import events_of
from tests.assault.positions import CASTLE, NORTH, NORTH_EDGE, NORTH_FOOT, Position
from tests.set_dice import SetDice


def controls_of(game):
    return AssaultMode().controls(game.view(), None)


def shown(tooltip):
    return {row.outcome: row.chance for row in tooltip.odds}


def share_of_throws(game, dice, kind, holds):
    """Gives the main button's order under each throw; any later die falls on 3."""
    order, throws, found = controls_of(game).done().does, 6**dice, 0
    for faces in product(range(1, 7), repeat=dice):
        trial = game.copy()
        trial.dice = SetDice(*faces, *[3] * 40)
        trial.apply(order)
        found += holds([it for it in events_of(trial.history) if it.event == kind])
    return Fraction(found, throws)


def test_a_volley_at_the_wall():
    position = Position()
    archers = position.attackers(NORTH_EDGE, archer=2)
    position.defender("militia", NORTH[3])
    game = position.begin("attacker_moves")
    controls = controls_of(game)
    controls.pick(archers)
    odds = shown(controls.tooltip(CASTLE.crenels[NORTH[3]].tile))
    kills = share_of_throws(game, 4, "shot", lambda shots: any(shot.killed for shot in shots))
    assert odds["Someone dies"] == kills


def test_the_moat():
    position = Position()
    position.attackers(NORTH_EDGE, huscarl=1)
    game = position.begin("moat")
    [chance] = shown(controls_of(game).tooltip(CASTLE.places[NORTH_EDGE].tiles[0])).values()
    assert chance == share_of_throws(game, 1, "moat", lambda tests: tests[0].crossed[0])


@pytest.mark.parametrize("changes", [None, {"ladders.party": 2}])
def test_a_ladder(changes):
    position = Position(changes)
    position.attackers(NORTH_FOOT, viking=2)
    for crenel in NORTH:
        position.defender("militia" if crenel != NORTH[6] else "spearman", crenel)
    game = position.begin("ladders")
    controls = controls_of(game)
    [party] = controls.done().does.parties
    odds = shown(controls.tooltip(CASTLE.crenels[party.crenel].tile))
    assert odds["The ladder goes up"] == share_of_throws(game, 2, "ladder", lambda it: it[0].up)


def test_a_rock_down_a_ladder():
    position = Position()
    position.ladder(NORTH[4], viking=3)
    position.attackers(NORTH_FOOT, viking=1)
    position.defender("militia", NORTH[4])
    game = position.begin("rocks")
    odds = shown(controls_of(game).tooltip(CASTLE.crenels[NORTH[4]].tile))
    assert odds["Kills 2"] == share_of_throws(game, 3, "rock", lambda it: it[0].killed == 2)


def test_two_on_one_in_despair():
    position = Position()
    position.attackers("courtyard", berserk=1, viking=3)
    knight, _ = position.defenders("courtyard", knight=1, militia=1)
    position.state.despair = True
    game = position.begin("contact")
    controls = controls_of(game)
    odds = shown(controls.tooltip(controls.tile_of(knight)))
    for outcome, loser in (("Kills in melee", "defender"), ("Loses a man in melee", "attacker")):
        thrown = share_of_throws(game, 2, "melee", lambda it, loser=loser: it[0].loser == loser)
        assert odds[outcome] == thrown
