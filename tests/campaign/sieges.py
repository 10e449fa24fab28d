"""Set positions of the long siege, and a way to play a day of it."""

from game.client.modes.campaign.story import days
from game.core.game import Game
from game.core.machine import Done
from game.rules.campaign import arguing
from game.rules.campaign.actions import Counter
from tests.risk.fields import opening
from tests.set_dice import SetDice

VANGUARD, MAIN, REAR, ARCHERS, KNIGHTS, GUNNERS, FOLLOWERS = range(7)
GUARD, BOWMEN, HOUSEHOLD, VILLAGERS = range(7, 11)


def siege(day=1, phase="dawn", attacker=(), defender=(), **tiles):
    """`attacker` and `defender` are problems, and the rest are units' tiles, as `VANGUARD=`."""
    state = opening("long-siege").state.copy()
    state.turn = day - (phase == "dawn")
    state.problems = {"attacker": attacker, "defender": defender}
    for name, tile in tiles.items():
        state.field.change(globals()[name], tile=tile)
    return Game.begin(opening("long-siege").ruleset, state, SetDice(), phase)


def pass_until(game, phase):
    events = []
    while game.phase != phase and not game.result:
        events += game.apply(game.view().proposal())
    return events


def argue(game, *dice, **arguments):
    """Each side named makes a built argument, or the order given. The dice are the day's."""
    events, day = pass_until(game, "argue"), game.turn
    game.dice.faces = list(dice)
    while game.phase in ("argue", "counter") and game.turn == day and not game.result:
        order = arguments.get(game.side, Done()) if game.phase == "argue" else Counter()
        if isinstance(order, str):
            order = arguing.built(game.state, game.side, order)
        events += game.apply(order)
    assert game.dice.faces == [], told(game)[-500:]
    return events


def named(events, name):
    return [event for event in events if event.event == name]


def told(game):
    return " ".join(it.whole for _, page in days(game.state) for it in page)


def wait(game, nights, *dice):
    """Days with no argument. Each throws these dice."""
    return [event for _ in range(nights) for event in argue(game, *dice)]
