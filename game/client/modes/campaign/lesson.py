"""The guided first day of a siege."""

from game.board.model import Tile
from game.client.contract.shapes import tile_at
from game.client.modes.base.lesson import ClickOn, Lesson, LookAt, Pointer, Press, Situation, Tip
from game.client.modes.campaign.argument_controls import ArgueControls
from game.client.modes.risk.controls import RollControls
from game.client.modes.risk.order_controls import OrderControls
from game.core.sides import ATTACKER
from game.core.words import sentence
from game.rules.campaign.events import CaseMade
from game.rules.campaign.state import Siege
from game.rules.risk import fighting
from game.rules.risk.floors import middle_of

Now = Situation[Siege]

_CALLING, _ORDERS, _ARGUING = ("attacker_calls",), ("orders",), ("argue",)


def _village(now: Now) -> Tile:
    ground = now.state.field.ground
    return middle_of(sorted(ground.places["village"] & ground.open))


def _hands(now: Now) -> OrderControls:
    assert isinstance(now.controls, OrderControls)
    return now.controls


def _has_village(now: Now) -> bool:
    return now.state.field.holders["village"] == ATTACKER


def _marching(now: Now) -> bool:
    return now.state.turn == 1 and not _has_village(now)


def _next_step(now: Now) -> Pointer:
    """Towards sending everyone on the village."""
    hands, field = _hands(now), now.state.field
    order, engaged = hands.joint_order(), fighting.yet_to_fight(field)
    if engaged or (order and order.march.goals):
        return Press()
    if len(hands.chosen()) > 1:
        return ClickOn(_village(now))
    if any(command.hotkey == "g" for command in hands.commands()):
        return Press("All")
    return Press()


def _to_the_end(now: Now) -> Pointer:
    hands = _hands(now)
    return Press("End") if any(it.label == "End" for it in hands.commands()) else Press()


def _has_picked(now: Now) -> bool:
    picking = isinstance(now.controls, ArgueControls) and now.controls.order.argument is not None
    return picking or any(case.side == ATTACKER for case in now.seen(CaseMade))


def _table(now: Now) -> ArgueControls:
    assert isinstance(now.controls, ArgueControls)
    return now.controls


def _gate(now: Now) -> Tile:
    return next(it.anchor for it in now.state.field.ground.floors.values() if it.kind == "gate")


_TIPS: tuple[Tip[Siege], ...] = (
    Tip(
        "aim",
        "You must hold camp, bridge, village and castle: the banners show who has each. Or give "
        "the garrison five problems at once, and it will surrender.",
        LookAt("status"),
    ),
    Tip(
        "set_up",
        "You could stand your units elsewhere on this side of the river. They do well as they are.",
        Press(),
        ("besiegers_set_up",),
    ),
    Tip(
        "call",
        "Each day begins with a question. To advance at all is to give battle, and you need the "
        "bridge and the village, so give it.",
        Press("Give battle"),
        _CALLING,
        when=lambda now: now.state.turn == 1,
    ),
    Tip(
        "zones",
        "The lines on the ground are the enemy's zones: aware, flight (his bowshot) and fight. "
        "Beyond them you march freely. It takes sixes to cross each.",
        lambda now: LookAt(tile_at(_hands(now).zones[1][0].at)),
        _ORDERS,
        when=lambda now: _hands(now).zones[1],
    ),
    Tip(
        "curves",
        "Near the enemy you throw as many dice as you like. Sixes help: the green curve. Ones make "
        "men run: the red. Compare the careful throw with the bold one. Neither is the right one.",
        LookAt("selection"),
        (*_ORDERS, "distance", "melee"),
        when=lambda now: isinstance(now.controls, RollControls) and now.controls.selection(),
    ),
    Tip(
        "dare",
        "This unit has halted at the edge of a zone, and needs sixes to go on. Throw, or hold back "
        "at no cost.",
        Press(),
        ("distance",),
    ),
    Tip(
        "strike",
        "In the fight zone you must strike. Sixes kill, but ones send your own rear men back just "
        "as fast. Battles are won by keeping the ranks.",
        Press(),
        ("melee",),
    ),
    Tip(
        "reposition",
        "Now you may stand any unit as near the castle as your foremost. A stand on each of its "
        "four sides closes the ring, which is a reason in arguments. Today, just go on.",
        Press(),
        ("attacker_repositions",),
    ),
    Tip(
        "problems",
        "The two tracks count problems. Five end the siege, and two take the heart out of "
        "{defender}: until then a storm is folly. Two ways through the walls are a problem too.",
        phases=_ARGUING,
    ),
    Tip(
        "pick",
        "Now the heart of the siege: one argument a day, for anything that makes sense. Each "
        "says what it does. Pick the bombardment.",
        lambda now: Press(now.state.rules.arguments["bombard"].title),
        _ARGUING,
        when=lambda now: now.state.turn == 1,
        until=_has_picked,
    ),
    Tip(
        "target",
        "Click the gate, which gives way sooner than stone.",
        lambda now: ClickOn(_gate(now)),
        _ARGUING,
        when=lambda now: _table(now).aiming,
        until=lambda now: not isinstance(now.controls, ArgueControls) or not _table(now).aiming,
    ),
    Tip(
        "reason",
        "Each reason makes it a step stronger, but is then spent for some days, and you may want "
        "it tomorrow. Tick this one.",
        lambda now: Press(sentence(now.state.rules.reasons["hold_village"].says)),
        _ARGUING,
        when=lambda now: _table(now).order.argument == "bombard" and _has_village(now),
        until=lambda now: not isinstance(now.controls, ArgueControls) or _table(now).order.reasons,
        after="target",
    ),
    Tip(
        "argue",
        "They may spend reasons against it. You could also type an argument in your own words, "
        "or begin a scheme, which takes days and may be found out. Argue.",
        Press(),
        _ARGUING,
        when=_has_picked,
        after="target",
    ),
    Tip(
        "counter",
        "{Defender} {argue|argues} too. You may spend reasons against it, or save them for worse.",
        Press(),
        ("counter",),
    ),
    Tip(
        "onward",
        "That was a day. Close the ring, keep silver for the gunners' payday, and storm when there "
        "is a breach and they have two problems. [F2] gives advice. The siege is yours.",
        LookAt("status"),
        _CALLING,
        when=lambda now: now.state.turn > 1,
    ),
    Tip(
        "march_on",
        "Press All and click the village. [Enter] marches them on, until your banner flies there.",
        _next_step,
        _ORDERS,
        when=_marching,
        repeats=True,
    ),
    Tip(
        "halt",
        "The village is yours. Stay out of the castle's bowshot, and give no more orders: the "
        "battle ends when neither side advances.",
        _to_the_end,
        _ORDERS,
        when=lambda now: now.state.turn == 1,
        repeats=True,
    ),
)

LESSON = Lesson(
    "The first day of a siege",
    "Take the village by calculated risks, then argue for a bombardment.",
    "long-siege",
    ATTACKER,
    _TIPS,
    seed=2,
    turns=1,
)
