"""Puts a man together from his parts, in each pose. He looks to the right."""

from dataclasses import dataclass
from math import cos, radians, sin
from typing import NamedTuple

from tools.figures import bodies, heads
from tools.figures.arms import Grip, Weapon
from tools.figures.paint import FUR, LEATHER, SKIN, Paint, Point, disc, oval, patch, placed, rod

POSES = ("stand", "strike", "shoot", "climb", "crouch", "fall", "dead")


@dataclass(frozen=True)
class Man:
    head: str
    dress: str
    sleeves: Paint
    weapon: Weapon
    shield: str = ""
    """Or whatever else is in his other hand."""
    behind: str = ""
    hose: Paint = LEATHER
    skin: Paint = SKIN
    build: Point = (1, 1)
    """How broad and how tall."""
    head_size: float = 1
    horse: bodies.Horse | None = None


class Hold(NamedTuple):
    hand: Point
    turn: float
    other_hand: Point | None
    """None if it is on the weapon too."""


class Stance(NamedTuple):
    feet: tuple[Point, Point]
    shift: Point = (0, 0)
    """Of the hips."""
    lean: float = 0


_STANCES = {
    "stand": Stance(((-5, -1), (5, -1))),
    "strike": Stance(((-12, -1), (9, -1)), (-1, 1.5), 13),
    "shoot": Stance(((-9, -1), (8, -1)), (-1, 0.5), -6),
    "climb": Stance(((-4, 3), (7, -5)), (0, 0), 5),
    "crouch": Stance(((-12, 0), (8, 0)), (-2, 12), 14),
    "fall": Stance(((-3, 0), (11, -5))),
    "dead": Stance(((-5, 1), (5, 0))),
}
_AT_REST: dict[Grip, Hold] = {
    "hand": Hold((-15, -19), -10, (10, -17)),
    "both": Hold((-8, -20), -22, None),
    "pair": Hold((-16, -26), -12, (16, -26)),
    "pole": Hold((-15, -18), 0, (10, -17)),
    "dart": Hold((-16, -27), 12, (12, -18)),
    "bow": Hold((23, -23), 0, (-11, -16)),
    "stock": Hold((9, -19), 42, None),
    "carried": Hold((13, -17), 8, (-11, -16)),
}
_STRIKING: dict[Grip, Hold] = {
    "hand": Hold((11, -23), 60, (-9, -17)),
    "both": Hold((6, -22), 52, None),
    "pair": Hold((13, -22), 70, (-13, -33)),
    "pole": Hold((-1, -22), 74, (4, -14)),
    "dart": Hold((10, -25), 72, (-11, -18)),
    "bow": Hold((17, -27), 25, (-11, -20)),
    "stock": Hold((10, -24), 60, None),
    "carried": Hold((17, -27), 20, (-11, -20)),
}
_SHOOTING: dict[Grip, Hold] = {
    "bow": Hold((25, -26), -6, (7, -24)),
    "stock": Hold((7, -25), 92, None),
    "dart": Hold((-15, -41), 72, (15, -25)),
    "pole": Hold((-17, -18), 88, (12, -22)),
    "both": Hold((-13, -30), -30, None),
    "hand": Hold((-14, -33), -28, (13, -22)),
    "pair": Hold((-14, -35), -30, (17, -23)),
}
_SLASH = patch("M14-58Q48-50 47-16Q40-44 14-58Z", "#fffbe8")
_THRUST = patch("M24-33L47-29L24-30ZM24-11L47-15L24-14Z", "#fffbe8")


def drawn(man: Man, pose: str) -> str:
    if pose == "dead":
        return _lying(man)
    figure = _mounted(man, man.horse, pose) if man.horse else _on_foot(man, pose)
    if pose == "fall":
        turn, at = (-20, (5, -2)) if man.horse else (-38, (14, -4))
        return placed(figure.replace(heads.EYES, heads.SHUT_EYES), at, turn, 0.92)
    if pose == "strike":
        return (_THRUST if man.weapon.grip in ("pole", "dart") else _SLASH) + figure
    return figure


def _on_foot(man: Man, pose: str) -> str:
    feet, (x, y), lean = _STANCES[pose]
    legs = "".join(
        rod((hip + x, min(y - 9, -3)), foot, 6, man.hose.body)
        + oval(foot[0] + 1, foot[1], 4.4, 2.6, FUR.body)
        for hip, foot in zip((-4, 4), feet, strict=True)
    )
    # A crouching man folds at the waist, so that his skirts stay above the ground.
    fold = 0.58 if pose == "crouch" else 1
    behind, upper = (
        placed(placed(part, (0, 9)), (x, y - 9), lean) for part in _upper(man, pose, fold)
    )
    return placed(behind + legs + upper, size=man.build if man.build != (1, 1) else 1)


def _mounted(man: Man, horse: bodies.Horse, pose: str) -> str:
    rider = "".join(_upper(man, "stand" if pose in ("climb", "crouch") else pose))
    leg = rod((-2, -22), (1, -12), 5, man.hose.body) + oval(2, -11, 3.8, 2.2, FUR.body)
    seated = placed(rider, (-4, -15), 7 * (pose == "strike"), 0.78)
    return bodies.horse(horse, pose in ("strike", "fall")) + leg + seated


def _lying(man: Man) -> str:
    body = placed(_on_foot(man, "dead"), (22, 0), -90, 0.86).replace(heads.EYES, heads.SHUT_EYES)
    dropped = placed(man.weapon.drawing, (-6, 11), 97, 0.7) + placed(man.shield, (12, -9), 60, 0.8)
    horse = placed(bodies.horse(man.horse, True), (0, 2), -4, (0.95, 0.7)) if man.horse else ""
    return placed(horse + body + dropped, (0, -8), size=(1, 0.85))


def _upper(man: Man, pose: str, fold: float = 1) -> tuple[str, str]:
    """What is behind his legs, and what is before them."""
    behind, dress = (
        placed(part, (0, -30 * (1 - fold)), size=1 if fold == 1 else (1.08, fold))
        for part in (man.behind, man.dress)
    )
    head = placed(man.head, (1, -37), size=man.head_size)
    if pose == "climb":
        # It stands well out from his back, for on a crowded ladder it tells him from the rest.
        slung = placed(man.weapon.drawing, (-10, -18), -34, 0.95)
        if man.weapon.grip == "bow":
            slung = placed(man.weapon.drawing, (-21, -25), 180, 0.9)
        reach = _arm(man, (7, -27), (15, -43)) + dress + head + _arm(man, (-4, -25), (13, -28))
        return behind + slung, reach + placed(man.shield, (-9, -19), -12, 0.9)
    if pose == "dead":
        return "", _arm(man, (7, -26), (14, -17)) + dress + _arm(man, (-7, -26), (-16, -34)) + head
    far, near = _armed(man, pose)
    return behind, far + dress + head + near


def _armed(man: Man, pose: str) -> tuple[str, str]:
    """His arms and what they hold: behind his body, and before it."""
    grip = man.weapon.grip
    hand, turn, other = _hold(grip, pose)
    drawing = man.weapon.drawing
    if pose == "shoot":
        drawing = man.weapon.drawn + drawing * (grip != "bow")
    elif pose == "strike" and grip in ("hand", "both", "pair"):
        drawing = placed(drawing, size=(-1, 1))  # The edge leads.
    weapon = placed(drawing, hand, turn) + _fist(man, hand)
    forward = grip in ("bow", "stock", "carried")
    shoulder, other_shoulder = ((7, -26), (-7, -26)) if forward else ((-7, -26), (7, -26))
    arm = rod(shoulder, hand, 5.6, man.sleeves.body)
    if other is None:
        low = round(hand[0] - 9 * sin(radians(turn)), 1), round(hand[1] + 9 * cos(radians(turn)), 1)
        return "", rod(other_shoulder, low, 5.6, man.sleeves.body) + arm + weapon + _fist(man, low)
    if grip == "pair":
        second = placed(man.weapon.drawing, other, -turn if pose != "strike" else -15, (-1, 1))
        off_shoulder = other_shoulder if other[0] > 0 else shoulder
        return second + _arm(man, off_shoulder, other), arm + weapon
    off_arm = _arm(man, other_shoulder, other)
    if forward:
        return arm, weapon + off_arm
    shield = placed(man.shield, (other[0] + 1, other[1]))
    return "", off_arm + shield + arm + weapon


def _hold(grip: Grip, pose: str) -> Hold:
    rest = _AT_REST[grip]
    if pose == "strike":
        return _STRIKING[grip]
    if pose == "shoot":
        return _SHOOTING.get(grip, rest)
    if pose == "fall":
        flung = rest.hand[0] > 0
        return Hold((17, -31), 20, (-16, -30)) if flung else Hold((-13, -28), 22, (17, -30))
    if pose == "crouch":
        (x, y), other = rest.hand, rest.other_hand
        raised = other and (other[0], min(other[1], -25))
        return Hold((x, min(y, -24) - 5 * (grip == "bow")), rest.turn - 26, raised)
    return rest


def _arm(man: Man, shoulder: Point, hand: Point) -> str:
    return rod(shoulder, hand, 5.6, man.sleeves.body) + _fist(man, hand)


def _fist(man: Man, at: Point) -> str:
    return disc(*at, 3, man.skin.body)
