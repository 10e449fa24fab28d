"""What is worn from the shoulders down, and horses. The ground is at the origin."""

from typing import NamedTuple

from tools.figures.paint import (
    DEVICE,
    GOLD,
    INK,
    LEATHER,
    SIDE,
    SKIN,
    Paint,
    line,
    oval,
    patch,
    rod,
    shape,
    spot,
)


def tunic(cloth: Paint, belt: Paint = LEATHER) -> str:
    return (
        shape("M-8-30H8Q11-26 10-18L12-7Q0-4-12-7L-10-18Q-11-26-8-30Z", cloth.body)
        + patch("M-7.7-29Q-10.3-26-9.4-18L-11.2-7.5L-5-6.3Q-6-18-4-29Z", cloth.shade)
        + patch("M-9.7-17.5Q0-15.5 9.7-17.5L10.2-14.5Q0-12.5-10.2-14.5Z", belt.body)
        + spot(2, -15, 1.7, GOLD.body)
    )


def hauberk(metal: Paint, belt: Paint = LEATHER) -> str:
    rings = "".join(f"M-6 {y}q2 2 4 0q2 2 4 0q2 2 4 0" for y in (-25, -21, -10.5))
    return tunic(metal, belt) + line(rings, metal.light, 0.9)


def gambeson(cloth: Paint, belt: Paint = LEATHER) -> str:
    return tunic(cloth, belt) + line("M-2-27V-18M3-27V-18M-2-12V-7M3-12V-7M7-12L8-8", cloth.shade)


def gown(cloth: Paint, girdle: Paint = SIDE) -> str:
    return (
        shape("M-7-30H7Q9-24 7-19Q12-10 14 0Q0 4-14 0Q-12-10-7-19Q-9-24-7-30Z", cloth.body)
        + patch("M-6.5-19Q-11.5-10-13.2-.5L-6 1Q-6-10-3-19Z", cloth.shade)
        + patch("M-7-21H7L8-17H4L6-3H1L0-17H-8Z", girdle.body)
    )


def bare_chest(skin: Paint = SKIN, kilt: Paint = SIDE) -> str:
    return (
        shape("M-9-31H9Q14-27 10-15H-10Q-14-27-9-31Z", skin.body)
        + patch("M-8.7-30Q-13-27-9.5-16H-5Q-8-23-5-30Z", skin.shade)
        + line("M-4-22Q-1-20 1.5-23Q4-20 8-22", skin.shade, 1.3)
        + shape("M-10.5-16H10.5L12.5-6L7-8L4-4L0-7L-4-4L-7-8L-12.5-6Z", kilt.body)
        + line("M-9.5-15.5H9.5", LEATHER.shade, 2.6)
    )


def apron(cloth: Paint) -> str:
    return shape("M-4-27H6L7-18L9-6Q1-4-7-6L-5-18Z", cloth.body) + line("M-2-14H5V-10H-2Z")


def plaid(cloth: Paint) -> str:
    checks = "M-8-25H9M-9-20H9M-10-10H10M-3-29V-7M4-29V-7"
    return tunic(cloth) + line(checks, cloth.light, 1.2)


TABARD = shape("M-6-30H7L8-5Q1-3.5-6-5Z", SIDE.body) + line("M-5.5-15H7.5", LEATHER.shade, 2.4)
SASH = shape("M-9-29L-3-30L11-15L10.5-9Z", SIDE.body)


def cloak(cloth: Paint = SIDE) -> str:
    """Goes behind."""
    return shape("M-7-32Q-17-24-20-3Q-10 0 0-4Q8-1 15-4Q14-22 7-32Z", cloth.body) + patch(
        "M-10-22Q-14-12-14-2.8Q-7-2 0-4.7L12-4Z", cloth.shade
    )


def collar(fur: Paint) -> str:
    return shape("M-13-26Q-12-34 0-32Q12-34 13-26L8-24L4-26L0-23L-4-26L-8-23Z", fur.body)


class Horse(NamedTuple):
    coat: Paint
    mane: Paint
    barded: bool = False
    """It wears its side's colours to the knee."""


def horse(it: Horse, galloping: bool) -> str:
    coat = it.coat
    hooves = ((-26, -5), (-19, -1), (18, -4), (26, -10))
    hooves = hooves if galloping else ((-11, -2), (-17, 0), (14, -2), (8, 0))
    legs = "".join(
        rod((x, -14), hoof, 4.8, tone) + spot(*hoof, 2.3, INK)
        for x, hoof, tone in zip(
            (-12, -15, 11, 9), hooves, (coat.shade, coat.body) * 2, strict=True
        )
    )
    body = "M-21-19Q-21-28-10-27H6Q10-38 18-41L20-46L23-40Q28-36 33-27Q32-22 27-24L21-28"
    cloth = "M-22-19Q-22-28-10-27.5H7L20-22L19-6L13-9L7-5L0-9L-7-5L-14-9L-22-6Z"
    return (
        shape("M-19-25Q-30-27-29-7Q-24-11-20-19Z", it.mane.body)
        + legs
        + shape("M2-26Q5-41 19-43L16-34Z", it.mane.body)
        + shape(f"{body}Q21-12 10-10H-12Q-21-11-21-19Z", coat.body)
        + patch("M-20-17Q-5-11 18-17Q15-11 10-10.7H-12Q-19-11-20-17Z", coat.shade)
        + spot(23.5, -34.5, 1.3, INK)
        + line("M29-31L25.5-26M26-27Q16-22 7-27", LEATHER.shade, 1.2)
        + (
            shape(cloth, SIDE.body) + line("M-15-23V-13M-19-18.5H-11M13-21V-13M10-17H16", DEVICE, 2)
            if it.barded
            else oval(-3, -21, 10.5, 8, SIDE.body)
        )
    )
