"""Heads, about their own middle, looking to the right. A bare one has a radius of 9."""

from tools.figures.paint import (
    BLACK,
    DEVICE,
    GOLD,
    INK,
    IRON,
    LEATHER,
    MAIL,
    MOSS,
    PELT,
    SIDE,
    SKIN,
    STEEL,
    STRAW,
    WHITE,
    Paint,
    disc,
    line,
    patch,
    rod,
    shape,
    spot,
)

EYES = line("M.5 0V1.6M6 0V1.6", INK, 2)
SHUT_EYES = line("M-.8 1.2H1.8M4.8 1.2H7.2", INK, 1.2)
FACE = disc(0, 0, 9, SKIN.body) + patch("M-8.3-2Q-9 7 0 8.4Q-5 4-4.5-2Z", SKIN.shade) + EYES


def beard(hair: Paint, length: float = 14) -> str:
    return (
        shape(f"M-8 1Q-4 5 3 3.5Q7 4 9 2Q10 9 3.5 {length}Q-8 11-8 1Z", hair.body)
        + patch(f"M-7 3Q-6 10 2 {length - 1.5}Q-3 8-3 5Z", hair.shade)
        + line("M2 6.5H5")
    )


def moustache(hair: Paint) -> str:
    return shape("M3.5 3Q-2 3-3 9Q1 7 3.5 5.5Q6 7 9 9Q9 3 3.5 3Z", hair.body)


def hair(colour: Paint) -> str:
    return shape(
        "M-9 6Q-14-10-1-11.5Q10-12 10-3L5-4.5L2-2.5L-2-4L-4.5 0L-5.5 6Z", colour.body
    ) + line("M-6-7Q-2-10 3-9", colour.light, 1.5)


def mane(colour: Paint) -> str:
    """Hair that stands on end."""
    spikes = "M-7 8L-15 7L-11 2L-17-3L-11-5L-14-13L-6-11L-4-18L1-12L8-16L7-9L12-7L8-3"
    return shape(f"{spikes}L2-4L-4-2Z", colour.body) + patch("M-9-9L-4-8L-3-13L1-8Z", colour.light)


def coif(colour: Paint = MAIL) -> str:
    """Goes behind the face."""
    return shape("M-10-3Q-13 8-11 11Q0 15 10 11Q11 4 10-3Q0-16-10-3Z", colour.body)


def cone(metal: Paint = STEEL, band: Paint = IRON) -> str:
    return (
        shape("M-10-3Q-9-12 0-17.5Q9-12 10-3Z", metal.body)
        + patch("M-9.3-4Q-8-12-.5-16.5Q-4-10-4-4Z", metal.shade)
        + line("M3-12L5.5-7", metal.light, 1.6)
        + shape("M-10.5-5H10.5V-1.8H4.5V4H2.2V-1.8H-10.5Z", band.body)
    )


def dome(metal: Paint = STEEL, band: Paint = LEATHER) -> str:
    return (
        shape("M-10-3Q-10-13 0-13Q10-13 10-3Z", metal.body)
        + patch("M-9.3-4Q-9-11-2-12.3Q-5-9-5-4Z", metal.shade)
        + line("M3-10Q6-9 6.5-7", metal.light, 1.6)
        + shape("M-10.5-5H10.5V-2H-10.5Z", band.body)
    )


def spectacled(metal: Paint, trim: Paint) -> str:
    """A helmet with rings for the eyes, and mail over the mouth."""
    return (
        shape("M-10-3L-12 10Q0 15 10.5 10L10-3Z", metal.body)
        + line("M-8 7Q0 11 8 7.5", metal.light, 1)
        + shape("M-10-2Q-11-13 0-15Q11-13 10-2Z", metal.body)
        + line("M3-12Q7-10 7.5-6", metal.light, 1.8)
        + shape("M-10.5-4.5H10.5V2Q7 6 3.3 3Q-1 6-4.5 2V-1.5H-10.5Z", trim.body)
        + spot(-0.2, 0.3, 1.9, INK)
        + spot(6.6, 0.3, 1.9, INK)
    )


def great_helm(metal: Paint = STEEL) -> str:
    return (
        shape("M-9-11Q0-14 9.5-11L10.5 8Q1 12-10 8Z", metal.body)
        + patch("M-8.3-10.5L-4-11.5V9L-9.3 7.5Z", metal.shade)
        + patch("M2-12H5V10H2Z", GOLD.body)
        + line("M-3-1.5H9", INK, 2.8)
    )


def plume(colour: Paint = SIDE) -> str:
    feather = "M3-11Q6-22-5-22Q-16-22-18-9Q-13-14-9-13Q-5-15-3-11Z"
    return shape(feather, colour.body) + line("M0-16Q-3-21-11-18", colour.light, 1.8)


def kettle(metal: Paint = STEEL) -> str:
    return (
        shape("M-8-6Q-8-15 0-15Q8-15 8-6L15-1.5Q0-4-15-1.5Z", metal.body)
        + patch("M-7.3-6Q-7-13-2-14.2Q-4-10-3.5-3.5L-12-2.6Z", metal.shade)
        + line("M-8-6Q0-7.5 8-6")
    )


def straw_hat() -> str:
    return (
        shape("M-20 0Q-17-9-8-10Q-6-17 0-17Q6-17 8-10Q17-9 20 0Q0-3.5-20 0Z", STRAW.body)
        + patch("M-15-2.3Q-11-6.5-6-7.5L-5-3.5Z", STRAW.shade)
        + line("M-6-8.5Q0-7 6-8.5", STRAW.shade, 1.4)
    )


def hooded(colour: Paint, within: str = FACE) -> str:
    """With a point that hangs behind, and a cape."""
    cloth = "M-12 13Q-9 7-11 0L-12-5L-20-2Q-17-14-1-13.5Q13-11 11 4L12 12Q0 18-12 13Z"
    rim = "M-6 9Q-12-3-5-10Q7-14 10.5-2Q6-6 1-5Q-6-3-3 8Z"
    return (
        shape(cloth, colour.body)
        + patch("M-11 12.5Q-8 7-10 0Q-7 9 2 14.5Q-5 15-11 12.5Z", colour.shade)
        + within
        + patch(rim, colour.body)
        + line("M10-2Q6-6 1-5Q-6-3-3 8")
        + line("M-13-9Q-6-13 2-11", colour.light, 1.5)
    )


def shrouded() -> str:
    eyes = line("M1 0H2M6 0H7", WHITE.body, 2)
    return hooded(BLACK, disc(0, 0, 9, INK) + eyes)


def cap(colour: Paint) -> str:
    """Of cloth, with its peak falling forward."""
    return shape("M-10-2Q-11-14 0-16Q9-18 9-12L6-11Q10-8 10-3Q0-5-10-2Z", colour.body) + patch(
        "M-9.3-3Q-10-12-2-15Q-6-9-5-4Z", colour.shade
    )


def feathered_hat(colour: Paint = SIDE) -> str:
    return (
        shape("M-3-9Q-7-21-16-22Q-15-12-7-7Z", WHITE.body)
        + shape("M-9-5Q-6-15 0-14Q5-12 9-6Z", colour.body)
        + shape("M-12-1L-11-9Q0-5 16-4.5Q4-1.5-12-1Z", colour.light)
    )


def crown(height: float = 17) -> str:
    low = height - 6
    points = f"M-9-4L-11.5-{height - 1}L-5-{low}L0-{height + 1}L5-{low}L11.5-{height - 1}L9-4Z"
    return shape(points, GOLD.body) + line("M-7-6H7", GOLD.light, 1.4) + spot(0, -9, 1.7, SIDE.body)


def wolf() -> str:
    """A wolf's head, worn as a hood."""
    pelt = "M-14 11L-11 4L-14 1L-11-7L-12-21L-4-13H1L6-21L8-11L17-8L16-3.5Q2-6-4-2L-5 10L-9 8Z"
    return (
        patch("M5-4.5L7-.5L8.5-4.5ZM11-4.5L13 0L14.5-4Z", WHITE.body)
        + shape(pelt, PELT.body)
        + patch("M-10.5-17L-6-12.5L-10-10ZM5.5-17L6.5-12L3-12.5Z", PELT.light)
        + line("M1-9.5L4.5-8", INK, 1.6)
        + spot(16, -6.5, 1.8, INK)
    )


def crest(colour: Paint) -> str:
    """A brush of horsehair, from brow to nape."""
    return shape("M7-11Q8-20-2-20Q-15-19-15-4L-9-6Z", colour.body)


def hennin(colour: Paint) -> str:
    return (
        shape("M-12-24Q-22-14-20 2L-14-2Q-15-14-12-24Z", WHITE.body)
        + shape("M-9-2L-12-25L8-7Z", colour.body)
        + rod((-8.5, -2.5), (7.5, -7), 2.6, GOLD.body)
    )


def kerchief(colour: Paint) -> str:
    return shape("M-9 1L-17 0L-13 5L-16 10L-8 6Z", colour.shade) + shape(
        "M-7 8Q-15-9-1-11.5Q10-11 10-2Q3-7-3-2Z", colour.body
    )


def troll() -> str:
    return (
        shape("M-8-3L-19-8L-11 4ZM8-4L17-9L11 3Z", MOSS.body)
        + shape("M-9-3Q-8-10 1-10Q9-10 10-3L12 6Q11 12 1 12Q-10 12-11 6Z", MOSS.light)
        + line("M-4-4L1-2M9-4L5-2", INK, 1.6)
        + EYES
        + line("M-5 7.5H9")
        + shape("M-6 8L-5.5 1.5L-2 8ZM6 8L10 1.5L10 8Z", DEVICE)
    )
