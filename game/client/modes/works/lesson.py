"""The guided first siege with engines. It takes the assault's steps as known."""

from typing import Any

from game.ai.assault.marching import idle, send
from game.board.model import Tile
from game.client.contract.shapes import tile_at
from game.client.modes.assault.controls.move_buttons import ADVANCE_ALL
from game.client.modes.assault.errands import GO_ON, Errand, errand_tip
from game.client.modes.assault.plunder_tips import LEAVE, PLUNDERED, TO_THE_COURTYARD, TO_THE_WALLS
from game.client.modes.base.lesson import (
    ClickOn,
    HoverOver,
    Lesson,
    LookAt,
    Pointer,
    Press,
    Situation,
    Tip,
)
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.hand import WithHand
from game.core.folders import RULES_DATA
from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.works import events as e
from game.rules.works import towers
from game.rules.works.actions import Strike, Target
from game.rules.works.cards import TITLES
from game.rules.works.state import Works

Now = Situation[Works]

_BOMBARDING, _MOVING = ("attacker_bombards",), ("attacker_moves",)


def _step(now: Now) -> SiegeControls:
    step = now.controls.bare()
    assert isinstance(step, SiegeControls)
    return step


def _aimed_at(now: Now) -> list[Tile]:
    order = now.controls.done().does
    aims = order.aims if isinstance(order, Strike) else ()
    return [tile_at(_step(now).stands.point_of(at)) for _, at in aims]


def _damaged(now: Now) -> list[Tile]:
    state = now.state
    parts = (
        part_id
        for part_id, damage in state.damage.points.items()
        if damage and not state.is_down(part_id)
    )
    return [tile_at(_step(now).stands.point_of(Target("part", part_id))) for part_id in parts]


def _gap(now: Now) -> LookAt:
    tiles = now.state.castle.places[next(iter(now.state.castle.gaps))].tiles
    return LookAt(tiles[len(tiles) // 2])


def _tower(now: Now) -> LookAt:
    return LookAt(tile_at(_step(now).stands.engines[towers.rolling(now.state)[0]][0]))


def _can_advance(now: Now) -> bool:
    return any(it.label == ADVANCE_ALL and not it.refusal for it in now.controls.commands())


def _can_rush(now: Now) -> bool:
    return isinstance(now.controls, WithHand) and now.controls.can_play("ladders")


def _to_rush(now: Now) -> Pointer:
    hand = now.controls
    assert isinstance(hand, WithHand)
    return ClickOn(hand.targets()[0]) if hand.taken_up == "ladders" else Press(TITLES["ladders"])


def _into_the_gap(now: Situation[Any]) -> Errand | None:
    state = now.state
    for gap in state.castle.gaps:
        for at in (it for it in state.castle.places[gap].links if state.castle.places[it].outside):
            if send(state, ATTACKER, men := idle(state, ATTACKER, at), gap):
                return Errand("These men stand before the gap, and need no ladder.", men, gap)
    return None


_NEW: tuple[Tip[Works], ...] = (
    Tip(
        "welcome",
        "This is the assault again, but now the walls can be broken. Each side has engines, and a "
        "hand of cards that the other cannot see.",
        LookAt("status"),
    ),
    Tip(
        "keep",
        "You are dealt more cards than you may hold. Ladders suits a storm of the walls, and "
        "Battering ram the gate. Click to change which you keep, then press the main button.",
        Press(),
        ("attacker_keeps",),
    ),
    Tip(
        "ready",
        "Your men are drawn up already. Press Ready, and the engines are brought up.",
        Press(),
        ("attacker_sets_up",),
    ),
    Tip(
        "engine_sites",
        "An engine that throws never moves again, and reaches only its own side of the castle. "
        "These stand together, to batter one wall. Press Ready.",
        Press(),
        ("attacker_sites",),
    ),
    Tip(
        "odds",
        "A long wall is several sections, and each falls by itself. A click on any red target "
        "turns your engines to it. Rest the pointer on this one, to see what a stone may do.",
        lambda now: HoverOver(_aimed_at(now)[0]),
        _BOMBARDING,
        _aimed_at,
    ),
    Tip(
        "shoot",
        lambda now: (
            f"The engines have {counted(now.state.rules.siegecraft.bombardment, 'round')} to "
            "themselves, and then shoot at the end of each move. Bombard: they keep at it until "
            "something gives."
        ),
        Press(),
        _BOMBARDING,
    ),
    Tip(
        "damage",
        "Damage is added to every later blow at the same section, so keep at it. First it shakes, "
        "then its rampart goes, and then it is breached or falls. A tower that falls spills its "
        "plunder, too.",
        lambda now: LookAt(_damaged(now)[0]),
        (*_BOMBARDING, *_MOVING),
        _damaged,
    ),
    Tip(
        "gap",
        "A way in! Men at the wall foot can walk through with no ladder, if they beat whoever "
        "holds the gap. They must still cross the moat.",
        _gap,
        when=lambda now: now.state.castle.gaps,
    ),
    Tip(
        "cards",
        "Your cards are in the panel; rest the pointer on one to read it. It lights up when it can "
        "be played: click it, and then the place. Each is played once.",
        None,
        _MOVING,
        lambda now: now.state.cards.hands[ATTACKER],
    ),
    Tip(
        "tower",
        "A siege tower shelters its men, and they all charge the wall when it gets there. Baskets "
        "must fill the moat before it. Click it to push it by itself.",
        _tower,
        _MOVING,
        lambda now: towers.rolling(now.state),
    ),
    PLUNDERED,
    Tip(
        "play a card",
        "Your Ladders card has lit up: it puts men on a wall with no roll. Click it, and then a "
        "lit crenel.",
        _to_rush,
        _MOVING,
        _can_rush,
        until=lambda now: any(it.side == ATTACKER for it in now.seen(e.CardPlayed)),
    ),
    Tip(
        "their cards",
        "{Defender} {have|has} played a card. The panel counts those that are left; Tar is the "
        "one to fear at the wall foot.",
        LookAt("log"),
        when=lambda now: any(it.side != ATTACKER for it in now.seen(e.CardPlayed)),
    ),
)

_EVERY_TURN: tuple[Tip[Works], ...] = (
    TO_THE_COURTYARD,
    LEAVE,
    errand_tip("into the gap", ATTACKER, _into_the_gap),
    *TO_THE_WALLS,
    Tip(
        "advance",
        "Advance all brings on the men and the tower, while the engines keep shooting.",
        Press(ADVANCE_ALL),
        _MOVING,
        _can_advance,
        repeats=True,
    ),
    GO_ON,
)

LESSON: Lesson[Works] = Lesson(
    "Your first engines",
    "Batter a wall down, and storm the gap. Play the first assault before it.",
    scenario="engines",
    side=ATTACKER,
    tips=_NEW + _EVERY_TURN,
    seed=1,  # The wall gives way in the bombardment.
    house_rules=RULES_DATA / "lessons" / "works.yaml",
)
