"""The guided first battle."""

from game.board.model import Tile
from game.client.modes.base.lesson import ClickOn, HoverOver, Lesson, LookAt, Press, Situation, Tip
from game.client.modes.warband import pieces
from game.client.modes.warband.controls.activations import ActivationControls
from game.client.modes.warband.words import FLOODS
from game.core.folders import RULES_DATA
from game.core.sides import ATTACKER, DEFENDER
from game.rules.warband import moving
from game.rules.warband.actions import Charge
from game.rules.warband.events import Moved
from game.rules.warband.ground.choices import ready_layouts
from game.rules.warband.ground.limits import field_of
from game.rules.warband.state import WarbandBattle

Now = Situation[WarbandBattle]
_GROUND, _ORDERS, _ACTS = ("attacker_lays_ground",), ("attacker_orders",), ("attacker_acts",)


def _hands(now: Now) -> ActivationControls | None:
    return now.controls if isinstance(now.controls, ActivationControls) else None


def _company(now: Now) -> int | None:
    """A unit with which to learn to march."""
    able = hands.able if (hands := _hands(now)) else []
    return max(able, key=lambda unit: len(now.state.units[unit].men), default=None)


def _ahead(now: Now) -> Tile | None:
    """The dry ground in reach that is nearest a ford."""
    hands, state = _hands(now), now.state
    if not hands or not hands.aiming:
        return None
    grid, fords = state.grid, state.field.major | state.field.minor
    dry = grid.mask(hands.aiming.reach) & ~grid.around(fords) & ~state.held_by(ATTACKER)
    if not dry or hands.unit is None:
        return None
    return grid.tiles[grid.nearest(dry, grid.nearest(fords, state.units[hands.unit].spots[0]))]


def _victim(now: Now) -> int | None:
    hands = _hands(now)
    return hands.aiming.victims[0] if hands and hands.aiming and hands.aiming.victims else None


def _charger(now: Now) -> int | None:
    state, hands = now.state, _hands(now)
    fighters = [it for it in (hands.able if hands else ()) if not state.profile(it).range]
    orders = (order for it in fighters for order in moving.options(state, it))
    return next((it.unit for it in orders if isinstance(it, Charge)), None)


def _near_ground(state: WarbandBattle) -> None:
    """A short march leaves a learner room for mistakes."""
    state.draft = ready_layouts(state.rules)[-1].layout


def _enemy(now: Now) -> int:
    """One who shoots, if any does."""
    return max(now.state.fielded(DEFENDER), key=lambda it: now.state.profile(it).range)


def _tired(now: Now) -> int | None:
    return next((it for it in now.state.fielded(ATTACKER) if now.state.units[it].fatigue), None)


def _ford(now: Now, mask: int) -> Tile:
    tiles = now.state.grid.tiles_in(mask)
    return tiles[len(tiles) // 2]


def _drafted_ford(now: Now) -> Tile:
    state = now.state
    return _ford(
        now, field_of(state.rules, state.draft).major if state.draft else state.field.major
    )


def _has_marched(now: Now) -> bool:
    return any(move.side == ATTACKER for move in now.seen(Moved))


LESSON: Lesson[WarbandBattle] = Lesson(
    "Your first battle",
    "Lay out the ground at Fulford, and lead your army over the fords before the tide shuts them.",
    scenario="fulford",
    side=ATTACKER,
    house_rules=RULES_DATA / "lessons" / "warband.yaml",
    arrange=_near_ground,
    tips=(
        Tip(
            "beck",
            "The attacker lays out the ground. Try dragging the beck, a ford or the hill: each "
            "stops at its limit. On the left is how far you would have to march.",
            lambda now: LookAt(_drafted_ford(now)),
            _GROUND,
        ),
        Tip(
            "ground",
            "A near hill is soon reached, though you cross under its slings. Keep the march short "
            "for a first battle, and press Fight here.",
            Press(),
            _GROUND,
        ),
        Tip(
            "muster",
            "You lead two Viking warbands. Points buy men, and these ready lists will do. "
            "Press Muster.",
            Press(),
            ("attacker_musters",),
        ),
        Tip(
            "hill",
            "The earls hold this hill. Each unit on it scores at the end, and so does every man "
            "slain. If you hang back, they win.",
            lambda now: LookAt(_ford(now, now.state.field.hill)),
            ("attacker_deploys",),
        ),
        Tip(
            "tide",
            lambda now: (
                "The beck is crossed only at two fords. The track on the right shows the tide: the "
                f"major ford is {FLOODS[now.state.tide.major]} now, and both shut before the end."
            ),
            lambda now: LookAt(_ford(now, now.state.field.major)),
            ("attacker_deploys",),
        ),
        Tip(
            "deploy",
            "Half your units are drawn up, and the rest will follow. Press Ready.",
            Press(),
            ("attacker_deploys",),
        ),
        Tip(
            "dice",
            "Each warband has rolled its orders dice, and they lie on the board at the left. A die "
            "in a top row activates one unit of that class. The rows below are abilities.",
            phases=_ORDERS,
        ),
        Tip(
            "their dice",
            "Nothing on a board is secret. The earls' dice are here: an ability in gold is waiting "
            "for your attack. Point at one to read it.",
            LookAt("tracks"),
            _ORDERS,
        ),
        Tip(
            "give orders",
            "A click on + moves a die to that box. These will serve: press Give orders.",
            Press(),
            _ORDERS,
        ),
        Tip(
            "pick",
            "Units with green pips can act. Click this one.",
            lambda now: ClickOn(pieces.tile_of(now.state, _company(now) or 0)),
            _ACTS,
            when=lambda now: _company(now) is not None and not _ahead(now),
            until=lambda now: _ahead(now) or _has_marched(now),
        ),
        Tip(
            "march",
            "The dots are its reach, and the ghosts show how it would form. Click here to march "
            "on the ford.",
            lambda now: ClickOn(_ahead(now) or (0, 0)),
            _ACTS,
            when=_ahead,
            until=_has_marched,
        ),
        Tip(
            "again",
            "A unit may act again while its box has dice, but each further move tires it. Each "
            "warlord moves once for free, and gives a unit near him a free move too.",
            phases=_ACTS,
            after="march",
        ),
        Tip(
            "reach",
            "Point at any enemy to see how far he can move, hatched in red, and how far he can "
            "shoot, inside the dashes.",
            lambda now: LookAt(pieces.tile_of(now.state, _enemy(now))),
            _ACTS,
            after="again",
        ),
        Tip(
            "fatigue",
            "A yellow drop is fatigue. The enemy spends it to slow you or to weaken you in a "
            "fight. Rest, as a unit's first activation, removes one.",
            lambda now: LookAt(pieces.tile_of(now.state, _tired(now) or 0)),
            _ACTS,
            when=lambda now: _tired(now) is not None,
        ),
        Tip(
            "in reach",
            "This unit has an enemy within reach of a charge. Click it.",
            lambda now: ClickOn(pieces.tile_of(now.state, _charger(now) or 0)),
            _ACTS,
            when=lambda now: _victim(now) is None and _charger(now) is not None,
            until=lambda now: _victim(now) is not None,
        ),
        Tip(
            "charge",
            "A marked enemy is within reach. His badge gives the points that you should win and "
            "lose. Point at him to see why, and click to attack.",
            lambda now: HoverOver(pieces.tile_of(now.state, _victim(now) or 0)),
            _ACTS,
            when=lambda now: _victim(now) is not None,
        ),
        Tip(
            "stance",
            "Tick what to spend on this fight, and watch the odds change. What pays on average is "
            "ticked already.",
            Press(),
            ("attack", "defence"),
        ),
        Tip(
            "arrivals",
            "The rest of your army is here. It must hurry, for the fords are best on turn 3.",
            Press(),
            ("arrivals",),
        ),
        Tip(
            "score",
            "This is the score as it stands. The earls lead while they have the hill, so you must "
            "kill their men and get your own units onto it.",
            LookAt("status"),
            _ORDERS,
            when=lambda now: now.state.turn > 1,
        ),
        Tip(
            "act",
            "Bring your units on, and keep them out of a ford that is about to shut. If in doubt, "
            "Suggest shows what a veteran would do.",
            Press("Suggest"),
            _ACTS,
            repeats=True,
        ),
        Tip("go on", "Change what you wish, and press the main button.", Press(), repeats=True),
    ),
)
