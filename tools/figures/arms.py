"""Weapons, which point up from the hand at the origin, and shields, about their own middle."""

from typing import Literal, NamedTuple

from tools.figures.paint import (
    DEVICE,
    GINGER,
    GOLD,
    INK,
    IRON,
    LEATHER,
    LINEN,
    MAIL,
    SIDE,
    STEEL,
    STRAW,
    WHITE,
    WOOD,
    Paint,
    disc,
    line,
    oval,
    patch,
    placed,
    rod,
    shape,
    spot,
)

Grip = Literal["hand", "both", "pair", "pole", "dart", "bow", "stock", "carried"]


class Weapon(NamedTuple):
    grip: Grip
    drawing: str
    drawn: str = ""
    """A bow at full draw."""


def _shaft(top: float, butt: float, width: float = 2.8) -> str:
    return rod((0, butt), (0, -top), width, WOOD.body)


def _point(top: float, length: float = 15) -> str:
    widest = f"{length * 0.72:g}"
    blade = shape(f"M0 0L3.6 {widest}L0 {length}L-3.6 {widest}Z", STEEL.light)
    return placed(blade + patch(f"M0 2V{length - 1}L-2.9 {widest}Z", STEEL.body), (0, -top))


def _sword(length: float) -> Weapon:
    blade = shape(f"M-2.6-3V-{length - 5}L0-{length}L2.6-{length - 5}V-3Z", STEEL.light)
    fuller = patch(f"M-2-4V-{length - 5}L0-{length - 2}V-4Z", STEEL.body)
    hilt = rod((-5, -4), (5, -4), 2.8, GOLD.body) + disc(0, 4.5, 2, GOLD.body)
    return Weapon("hand", blade + fuller + hilt)


_BIT = shape("M-2-2.5Q5-2 9-7Q14 1 9 9Q6 3-2 2.5Z", STEEL.body) + patch(
    "M9.1-5.5Q13 1 9.1 7.5Q9.5 1 7.5-4Z", STEEL.light
)
_HATCHET = _shaft(19, 4) + placed(_BIT, (0, -15), size=(-0.9, 0.9))


def _bow(half: float, wood: Paint) -> Weapon:
    def stave(bend: float) -> str:
        back = f"M-{bend}-{half}L-{bend - 2}-{half + 1}Q{bend + 5} 0-{bend - 2} {half + 1}"
        return shape(f"{back}L-{bend} {half}Q{bend - 1.5} 0-{bend}-{half}Z", wood.light)

    arrow = rod((-17, 0), (9, 0), 1.8, WHITE.body) + shape("M8-3L15 0L8 3Z", STEEL.light)
    slack = line(f"M-11-{half}V{half}", INK, 0.9) + stave(11)
    taut = line(f"M-12-{half}L-18 0L-12 {half}", INK, 0.9) + stave(12) + arrow
    return Weapon("bow", slack, taut)


def pennon(top: float) -> str:
    flag = shape("M0 0H-16L-11 4L-16 8H0Z", SIDE.body) + line("M-2 4H-8", DEVICE, 1.6)
    return placed(flag, (0, -top))


SWORD, LONG_SWORD, DAGGER = _sword(27), _sword(33), _sword(17)
AXE = Weapon("hand", _HATCHET)
TWO_AXES = Weapon("pair", _HATCHET)
DANE_AXE = Weapon("both", _shaft(33, 13, 3.2) + placed(_BIT, (0, -27), size=(-1.35, 1.25)))
SPEAR = Weapon("pole", _shaft(34, 16) + _point(47))
LANCE = Weapon("pole", _shaft(34, 16) + pennon(31) + _point(47))
PIKE = Weapon("pole", _shaft(37, 17) + rod((-4, -35), (4, -35), 2.2, STEEL.body) + _point(48, 12))
HALBERD = Weapon("pole", _shaft(34, 16) + placed(_BIT, (0, -28), size=(-1, 1)) + _point(46, 13))
PITCHFORK = Weapon(
    "pole",
    _shaft(25, 16)
    + shape(
        "M-7.5-37H-5V-28H-1.2V-38H1.2V-28H5V-37H7.5V-27Q7-24 0-24Q-7-24-7.5-27Z",
        STEEL.body,
    ),
)
SCYTHE = Weapon("pole", _shaft(38, 16) + shape("M-2-40Q16-46 26-33Q14-38-2-34Z", STEEL.light))
JAVELIN = Weapon("dart", _shaft(16, 15, 2.4) + _point(28, 13))
SLING = Weapon("dart", shape("M0 0L-7-15Q-3-21 2-17Z", "none") + oval(-3, -17, 5, 4, WHITE.body))
MACE = Weapon(
    "hand", _shaft(16, 4) + shape("M0-27L3-23L7-20L3-16L0-13L-3-16L-7-20L-3-23Z", GOLD.body)
)
BATON = Weapon("hand", shape("M-1.5 4L-4-22Q0-28 4-22L1.5 4Z", WOOD.light))
CLUB = Weapon(
    "hand",
    shape("M-2 5L-3-8Q-9-22-3-27Q6-29 6-20L2.5-7L2 5Z", WOOD.shade)
    + line("M1-23Q3-19 1-13", WOOD.body, 2),
)
TREE = Weapon(
    "hand",
    shape("M-2.5 7L-3.5-12L-9-17L-7-19L-4-17L-5-28L-1-26L2-30L5-26L3.5-12L2.5 7Z", WOOD.body)
    + line("M0-22V-8", WOOD.shade, 1.5),
)
MALLET = Weapon(
    "both",
    _shaft(22, 10) + shape("M-9-30H9V-19H-9Z", WOOD.light) + line("M-5-29V-20M5-29V-20", INK, 1.6),
)
PICK = Weapon("both", _shaft(27, 10) + shape("M-14-19Q0-36 14-19Q0-27-14-19Z", STEEL.body))
RAMMER = Weapon("pole", _shaft(28, 16) + rod((0, -28), (0, -36), 9, LINEN.light))
LADLE = Weapon("hand", _shaft(14, 4, 2.4) + oval(0, -18, 5.5, 5.5, IRON.light))
BOW, LONGBOW, SHORT_BOW = _bow(19, STRAW), _bow(23, WOOD), _bow(15, STRAW)
CROSSBOW = Weapon(
    "stock",
    line("M-12-11L0-3L12-11", WHITE.body, 1)
    + rod((0, 9), (0, -19), 3.8, WOOD.body)
    + shape("M-13-10Q0-26 13-10Q0-19-13-10Z", STEEL.light),
)
HANDGUN = Weapon(
    "stock",
    _shaft(4, 13, 3.4)
    + shape("M-3-2V-20H-4.5V-24H4.5V-20H3V-2Z", GOLD.body)
    + line("M-3-8H3M-3-14H3"),
    shape("M0-25L-7-29L-2-30L0-35L2-30L7-29Z", GINGER.light),
)
HARP = Weapon(
    "carried",
    shape("M-5 6L-8-17Q2-12 10-19Q12-2-5 6Z", LEATHER.shade)
    + line("M-3 2V-14M1 0V-14M5-4V-15", WHITE.body, 0.9)
    + line("M-5 6L-8-17Q2-12 10-19Q12-2-5 6Z", GOLD.body, 2.6),
)
KERCHIEF = Weapon("carried", shape("M0 0Q8-9 12-3L9 2L11 8Q3 8 0 0Z", WHITE.body))

_BOSS = disc(0, 0, 2.8, STEEL.body)


def round_shield(device: str = "quarters", size: float = 1, field: Paint = SIDE) -> str:
    devices = {
        "quarters": patch("M0 0V-10A10 10 0 0 1 10 0ZM0 0V10A10 10 0 0 1-10 0Z", DEVICE) + _BOSS,
        "ring": line("M-6.5 0A6.5 6.5 0 1 0-6.5-.1", DEVICE, 2.2) + _BOSS,
        "gilt": line("M-8.5 0A8.5 8.5 0 1 0-8.5-.1", GOLD.body, 2.4) + disc(0, 0, 3.2, GOLD.body),
        "plain": line("M-7 2A7 7 0 0 1-2-7", field.light, 1.8) + _BOSS,
        "raven": patch("M0-7L3-5L2-2L8-5L6 2L2 3L4 8H-4L-2 3L-6 2L-8-5L-2-2Z", INK),
    }
    return placed(disc(0, 0, 10.5, field.body) + devices[device], size=(0.92 * size, size))


def heater(device: str = "cross") -> str:
    devices = {
        "cross": patch("M-1.8-9.5H1.8V-4H8.4V-.5H1.8V10L0 11L-1.8 10V-.5H-8.4V-4H-1.8Z", DEVICE),
        "chevron": patch("M0-6L7.5 1L5.5 5L0-.5L-5.5 5L-7.5 1Z", GOLD.body),
        "band": patch("M-8.4-9.4H-4L7 3L4 7.5L-8.4-5Z", DEVICE),
    }
    return shape("M-9-10H9Q10 6 0 12Q-10 6-9-10Z", SIDE.body) + devices[device]


def kite(device: str = "plain") -> str:
    devices = {
        "plain": line("M-5-6Q-4-10 0-10.5", SIDE.light, 1.8) + disc(0, -4, 2.6, STEEL.body),
        "half": patch("M0-12.4Q7.5-12 7.4-4Q6 6 0 14.5Z", DEVICE),
        "saltire": line("M-4.5-9L4.5 1M4.5-9L-4.5 1", DEVICE, 2.4),
        "gilt": line("M0-11V11M-6-4H6", GOLD.body, 2.6),
    }
    return shape("M0-13Q8.5-13 8-4Q7 6 0 16Q-7 6-8-4Q-8.5-13 0-13Z", SIDE.body) + devices[device]


def quiver() -> str:
    flights = shape("M-4-9L-5-17L-1-14L1-18L4-14L4-9Z", WHITE.body)
    return placed(flights + rod((0, -7), (0, 8), 6.5, LEATHER.body), (-10, -23), -28)


def spare_javelins() -> str:
    one = _shaft(14, 14, 2.2) + _point(25, 12)
    return placed(one, (0, -3), 4) + placed(one, (1, -2), 22)


def bundle() -> str:
    pack = oval(-13, -27, 10, 12, LINEN.shade) + line("M-22-29Q-13-24-5-30", LEATHER.body, 1.8)
    return pack + disc(-19, -14, 4.5, IRON.body)


def banner() -> str:
    """It stands behind a great lord."""
    cloth = shape("M14-62H34L29-55L34-48H14Z", SIDE.body)
    return rod((14, -10), (14, -61), 2.2, MAIL.light) + cloth + spot(22, -55, 3.2, DEVICE)
