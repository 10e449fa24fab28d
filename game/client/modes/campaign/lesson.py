"""The guided first day of a siege."""

from game.board.model import Tile
from game.client.contract.shapes import tile_at
from game.client.modes.base.lesson import ClickOn, Lesson, LookAt, Pointer, Press, Situation, Tip
from game.client.modes.campaign.argument_controls import ArgueControls
from game.client.modes.risk.controls import OrderControls
from game.core.sides import ATTACKER
from game.rules.campaign.events import CaseMade
from game.rules.campaign.state import Siege
from game.rules.risk.events import Risked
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
    hands = _hands(now)
    if len(hands.chosen()) > 1:
        return ClickOn(_village(now))
    if any(command.hotkey == "g" for command in hands.commands()):
        return Press("All")
    return Press()


def _to_the_end(now: Now) -> Pointer:
    return Press("End turn") if _hands(now).draft else Press()


def _has_picked(now: Now) -> bool:
    picking = isinstance(now.controls, ArgueControls) and now.controls.order.argument is not None
    return picking or any(case.side == ATTACKER for case in now.seen(CaseMade))


def _bombardment(now: Now) -> Press:
    assert isinstance(now.controls, ArgueControls)
    return Press(now.controls.label_of("bombard"))


_TIPS: tuple[Tip[Siege], ...] = (
    Tip(
        "aim",
        "You must hold camp, bridge, village and castle: the banners show who has each. Or give "
        "the garrison five problems at once, and it will surrender.",
        LookAt("status"),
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
        "goal",
        "Your vanguard is picked. Click the village to make it their goal.",
        lambda now: ClickOn(_village(now)),
        _ORDERS,
        when=_marching,
        until=lambda now: not isinstance(now.controls, OrderControls) or now.controls.draft,
    ),
    Tip(
        "curves",
        "Throw as many dice as you like. Sixes speed the march: the green curve. Ones leave "
        "stragglers: the red. Drag across them, and see both chances change.",
        LookAt("selection"),
        _ORDERS,
        when=lambda now: _hands(now).draft,
    ),
    Tip(
        "throw",
        "The chooser opens at the best number, but the risk is yours. Throw.",
        Press(),
        _ORDERS,
        when=lambda now: _hands(now).draft,
        until=lambda now: now.seen(Risked),
    ),
    Tip(
        "zones",
        "The lines on the ground are the enemy's zones: aware, flight and, in red, fight. It takes "
        "sixes to cross each, and the nearer you come, the sooner ones make men run.",
        lambda now: LookAt(tile_at(_hands(now).zones[1][-1].at)),
        _ORDERS,
        when=lambda now: now.seen(Risked) and _hands(now).zones[1],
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
        "After a battle you may stand any unit anywhere that is no nearer the enemy. A ring round "
        "the castle and a guard in the camp are reasons in arguments. Today, just go on.",
        Press(),
        ("attacker_repositions",),
    ),
    Tip(
        "pick",
        "Now the heart of the siege: one argument a day, for anything that makes sense. Each shows "
        "its chance. Pick the bombardment.",
        _bombardment,
        _ARGUING,
        when=lambda now: now.state.turn == 1,
        until=_has_picked,
    ),
    Tip(
        "argue",
        "Each reason that is true on the board makes it a step stronger, and each of theirs a step "
        "weaker. You could also type an argument of your own. Argue.",
        Press(),
        _ARGUING,
        when=_has_picked,
        after="pick",
    ),
    Tip(
        "counter",
        "The garrison argues too. Your true reasons against it are ticked already.",
        Press(),
        ("counter",),
    ),
    Tip(
        "onward",
        "That was a day. A quiet one takes a few presses of Enter. Watch the two tracks of "
        "problems, storm when there is a breach, and press F2 for advice. The siege is yours.",
        LookAt("status"),
        _CALLING,
        when=lambda now: now.state.turn > 1,
    ),
    Tip(
        "march_on",
        "Press All and click the village: every unit marches with its best dice. Go on so each "
        "round until your banner flies there.",
        _next_step,
        _ORDERS,
        when=_marching,
        repeats=True,
    ),
    Tip(
        "halt",
        "The village is yours. Stay out of the castle's bowshot: end the turn with no orders, and "
        "the battle stops when neither side advances.",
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
    seed=8,
)
