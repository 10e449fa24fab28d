"""The guided field battle: a march, a dare and a charge, in its first rounds."""

from game.client.contract.shapes import tile_at
from game.client.modes.base.lesson import ClickOn, Lesson, LookAt, Pointer, Press, Situation, Tip
from game.client.modes.risk.controls import RollControls
from game.client.modes.risk.drilling import Position, arrange
from game.client.modes.risk.order_controls import OrderControls
from game.core.sides import ATTACKER, DEFENDER
from game.rules.risk import fighting, scoring
from game.rules.risk.events import Marched, Risked
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import enemies_by_gap

Now = Situation[FieldBattle]

VANGUARD, MAIN, ARCHERS = range(3)
_ORDERS = ("orders",)
_POSITION = {
    "attacker": {
        "vanguard": {"at": [15, 15], "facing": "e"},
        "main": {"at": [6, 18], "facing": "e"},
        "archers": {"at": [14, 5], "facing": "e"},
    },
    "defender": {
        "spears": {"at": [27, 15], "facing": "w", "men": 9},
        "villagers": {"at": [38, 4], "facing": "w"},
    },
}


def _arrange(state: FieldBattle) -> None:
    state.units = arrange(state, Position.model_validate(_POSITION)).units
    state.last_round = 4


def _hands(now: Now) -> RollControls:
    assert isinstance(now.controls, RollControls)
    return now.controls


def _is_fresh(now: Now, number: int) -> bool:
    return isinstance(now.controls, OrderControls) and number in now.controls.waiting()


def _sending(now: Now, number: int, goal: tuple[int, int]) -> Pointer:
    """Pick the unit, click its goal, throw."""
    hands = _hands(now)
    if list(hands.chosen()) != [number]:
        return ClickOn(now.state.units[number].tile)
    return Press() if hands.draft and hands.draft.aim == goal else ClickOn(goal)


def _crossroads(now: Now) -> tuple[int, int]:
    return max(scoring.objectives(now.state), key=lambda it: it.worth).middle


def _has_marched(now: Now, number: int) -> bool:
    moved, thrown = ({it.unit for it in now.seen(Marched)}, {it.unit for it in now.seen(Risked)})
    return number in moved | thrown


def _prey(now: Now) -> int | None:
    """An enemy whom the vanguard could charge."""
    state, unit = now.state, now.state.units[VANGUARD]
    if not _is_fresh(now, VANGUARD) or fighting.foes(state, unit):
        return None
    near = (n for gap, n in enemies_by_gap(state, unit) if gap <= state.rules.zones.fight + 4)
    return next(near, None)


def _has_struck(now: Now) -> bool:
    return any(it.side == ATTACKER and it.roll == "melee" for it in now.seen(Risked))


_TIPS: tuple[Tip[FieldBattle], ...] = (
    Tip(
        "aim",
        "Marked ground scores each round for the side with more men in their ranks there. Kills "
        "and broken stands score too. Your archers hold a hill already.",
        LookAt("status"),
    ),
    Tip(
        "march",
        "Far from the enemy a march is free. Click the main battle, then the crossroads.",
        lambda now: _sending(now, MAIN, _crossroads(now)),
        _ORDERS,
        when=lambda now: now.state.turn == 1 and _is_fresh(now, MAIN),
        until=lambda now: _has_marched(now, MAIN),
    ),
    Tip(
        "curves",
        "Nearer the enemy you throw as many dice as you like. Sixes help: the green curve. Ones "
        "make men run: the red. Compare the careful throw with the bold. Neither is the right one.",
        LookAt("selection"),
        (*_ORDERS, "distance"),
        when=lambda now: _hands(now).selection(),
    ),
    Tip(
        "advance",
        "Now the vanguard: click it, click the crossroads, and throw. It goes two inches for "
        "nothing, and further for sixes.",
        lambda now: _sending(now, VANGUARD, _crossroads(now)),
        _ORDERS,
        when=lambda now: now.state.turn == 1 and _is_fresh(now, VANGUARD),
        until=lambda now: _has_marched(now, VANGUARD),
    ),
    Tip(
        "zones",
        "The lines on the ground are the enemy's zones. The nearer he is, the sooner ones hurt, "
        "and it takes sixes to enter his bowshot or his reach.",
        lambda now: LookAt(tile_at(_hands(now).zones[1][0].at)),
        _ORDERS,
        when=lambda now: _hands(now).zones[1],
        after="advance",
    ),
    Tip(
        "end",
        "The archers score where they stand. End the turn.",
        Press(),
        _ORDERS,
        when=lambda now: now.state.turn == 1 and not _hands(now).draft,
        after="zones",
    ),
    Tip(
        "charge",
        "They are within reach. Whoever charges strikes first, with a six more, so do not wait for "
        "them: click the vanguard, then the enemy.",
        lambda now: _sending(now, VANGUARD, now.state.units[_prey(now) or 0].tile),
        _ORDERS,
        when=lambda now: _prey(now) is not None,
        until=lambda now: now.view.phase != "orders" or _has_struck(now) or now.state.spent,
    ),
    Tip(
        "dare",
        "This unit has halted at the edge of a zone, and needs sixes to go on. Men who run from "
        "this roll are gone for the day. Throw, or hold back at no cost.",
        Press(),
        ("distance",),
    ),
    Tip(
        "strike",
        "In the fight zone you must strike. Sixes kill, but ones send your own men back just as "
        "fast. Be bold with a full stand, and careful with a thin one: below three it breaks.",
        Press(),
        ("melee",),
    ),
    Tip(
        "save",
        "A hero who is struck throws for dear life. Too few dice and he dies. Too many and he "
        "lives shamed, which is worth more to the enemy.",
        Press(),
        ("save",),
    ),
    Tip(
        "flank",
        "A blow in the flank or rear gains a six more. Bring the main battle round beside the "
        "melee, and keep your men on the crossroads until dusk. [F2] gives advice.",
        LookAt("status"),
        _ORDERS,
        when=lambda now: now.state.turn > 2 and now.state.army(DEFENDER),
    ),
)

LESSON = Lesson(
    "A charge at the crossroads",
    "March for ground, choose your dice, and strike first.",
    "field-battle",
    ATTACKER,
    _TIPS,
    seed=1,
    arrange=_arrange,
    phase="round",
)
