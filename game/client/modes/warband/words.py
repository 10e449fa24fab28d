"""Troops, abilities, the ground and the tide, in words made from the rules in force."""

from collections.abc import Sequence
from fractions import Fraction

from game.board.model import Tile
from game.client.contract.narration import literal
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted, listed, sentence, signed
from game.rules.warband import victory
from game.rules.warband.model import (
    PARTS,
    Flood,
    Host,
    OrdersBox,
    Question,
    Role,
    Tide,
    WarbandRules,
)
from game.rules.warband.profiles import BANDS, Profile
from game.rules.warband.state import WarbandBattle

FLOODS: dict[Flood, str] = {"open": "open", "marsh": "flooded", "impassable": "shut"}
ROLES: dict[Role, str] = {
    "charging": "charging",
    "charged": "charged",
    "shooting": "shooting",
    "shot_at": "shot at",
}
_MELEE: set[Role] = {"charging", "charged"}
_WHO = {None: "", "mounted": "horse, ", "foot": "foot, "}
_ORDINALS = {1: "st", 2: "nd", 3: "rd"}
QUESTIONS: dict[Question, str] = {
    "charging": "When we charge",
    "charged": "When we are charged",
    "shooting": "When we shoot",
    "shot_at": "When we are shot at",
    "charge": "Stop a tired enemy's charge?",
    "march": "Cut a tired enemy's march?",
}


def dice(count: int, kind: str = "") -> str:
    return counted(count, f"{kind} die".lstrip())


def rate(parts: int) -> str:
    """Such as "2 each" or "1 per 3"."""
    each = Fraction(parts, PARTS)
    return f"{each} each" if each.denominator == 1 else f"{each.numerator} per {each.denominator}"


def troop_line(rules: WarbandRules, profile: Profile, slowed: str = "") -> str:
    """How it is `slowed` stands in place of its usual move."""
    each = Fraction(profile.melee, PARTS)
    men = "" if profile.leads else " a man" if each.denominator == 1 else f" per {each.denominator}"
    notes = [f"armour {profile.armour}", dice(each.numerator) + men]
    notes += [f"shoots {profile.range}"] if profile.range else []
    if slowed or BANDS[profile.move] != "medium":
        notes.append(f"moves {slowed or rules.tiles(BANDS[profile.move])}")
    notes += ["Dane axes: both sides' armour \N{MINUS SIGN}1"] if profile.dane_axes else []
    notes += ["bolts: their armour \N{MINUS SIGN}1"] if profile.piercing else []
    exposed = f": armour {profile.shot_armour} to shots" * (profile.shot_armour != profile.armour)
    notes += [f"mounted{exposed}"] if profile.mounted else []
    notes += ["doubles his lord's points if near"] if profile.sings else []
    notes += ["hired"] if profile.mercenary else []
    return sentence(", ".join(notes))


def unit_sizes(rules: WarbandRules) -> str:
    return (
        f"Small units give more orders dice, and more points on {rules.ground.hill}; large ones "
        "hit harder for each die."
    )


def box_line(rules: WarbandRules, box: OrdersBox) -> str:
    if box.activates:
        return f"Activates one unit: {' or '.join(box.activates)}."
    if box.ploy:
        return _ploy_line(rules, box)
    melee = _MELEE if _MELEE.issubset(box.when) else set()
    roles = ["in melee"] * bool(melee) + [ROLES[it] for it in box.when if it not in melee]
    return f"{sentence(_WHO[box.only] + ' or '.join(roles))}: {effect_line(box)}."


def effect_line(box: OrdersBox) -> str:
    share = box.attack_a_man
    effects = (
        (box.attack, f"+{dice(box.attack)}"),
        (share, f"+{dice(share.numerator)} per {counted(share.denominator)}"),
        (box.saves, f"+{counted(box.saves, 'save')}"),
        (box.armour, f"armour {signed(box.armour)}"),
        (box.enemy_armour, f"their armour {signed(box.enemy_armour)}"),
        (box.fatigue, f"fatigue {signed(box.fatigue)}"),
        (box.enemy_fatigue, f"their fatigue {signed(box.enemy_fatigue)}"),
        (box.shrugs, "our fatigue is harmless"),
        (box.stand, "never falls back"),
    )
    return ", ".join(words for has, words in effects if has) or "nothing"


def tide_line(tide: Tide) -> str:
    if tide.major == tide.minor:
        fords = f"Both fords are {FLOODS[tide.major]}."
    else:
        fords = f"The major ford is {FLOODS[tide.major]}, the minor {FLOODS[tide.minor]}."
    return fords + " High tide: the flat is bog, and marsh drowns men." * tide.high


def darkness(rules: WarbandRules) -> str:
    bands = rules.bands
    return f"moves of {bands.medium} tiles are cut to {bands.short}, and all others likewise"


def whereabouts(state: WarbandBattle, tiles: Sequence[Tile], on: bool = False) -> str:
    """Such as "into the major ford", or of men who stay `on` it, "in the major ford"."""
    field, grid = state.field, state.grid
    men, tidal = grid.mask(tiles), has_tides(state.rules)
    fords = (field.major, "the major ford"), (field.minor, "the minor ford")
    fords_named = [(mask, name if tidal else "the ford") for mask, name in fords]
    hill = literal(state.rules.ground.hill)
    if 2 * (men & field.hill).bit_count() >= len(tiles):
        return f"on {hill}"
    if men & field.bridges:
        return "on the bridge"
    for mask, name in (*fords_named, (field.marsh, "the marsh")):
        if men & mask:
            return f"{'in' if on else 'into'} {name}"
    near = grid.near(tuple(map(grid.spot, tiles)), state.rules.bands.medium)
    marks = (*fords_named, (field.bridges, "the bridge"), (field.hill, hill))
    return next((f"near {name}" for mask, name in marks if near & mask), "in the open")


def lateness(army: Host) -> str:
    tired = f", with {army.arrival_fatigue} fatigue" * bool(army.arrival_fatigue)
    return f"come late, on turn {army.arrives}{tired}"


def name(state: WarbandBattle, unit: int) -> str:
    """Such as "Tostig", "Tostig's bondi" or, if he has more of them, "Tostig's 2nd bondi"."""
    if state.profile(unit).leads:
        return state.name(unit)
    return f"{state.rules.warbands[state.units[unit].warband].title}'s {troop_name(state, unit)}"


def troop_name(state: WarbandBattle, unit: int) -> str:
    """Like units of a warband are numbered as they were mustered, so no death renames one."""
    title, members = state.profile(unit).title, state.members(state.units[unit].warband)
    alike = [it for it in members if state.profile(it).title == title]
    number = alike.index(unit) + 1
    return f"{number}{_ORDINALS.get(number, 'th')} {title}" if alike[1:] else title


def short_name(state: WarbandBattle, unit: int) -> str:
    """Such as "Harald" or "bondi", where it is plain whose they are."""
    profile, warband = state.profile(unit), state.rules.warbands[state.units[unit].warband]
    return warband.title if profile.leads else profile.title


def has_fallen(state: WarbandBattle, warband: int) -> bool:
    """Of its warlord."""
    return not state.units[state.warlord(warband)].men


def is_past_winning(state: WarbandBattle) -> bool:
    """For the attackers, whose warlords are dead. The rules play on, since they may yet draw."""
    attackers, defenders = (any(victory.warlords_alive(state, it)) for it in (ATTACKER, DEFENDER))
    return defenders and not attackers


def cannot_win(rules: WarbandRules) -> str:
    return f"{rules.sides[ATTACKER].the} can no longer win"


def only_hope(rules: WarbandRules) -> str:
    return f"It is a draw if {warlords_fall(rules, DEFENDER)} too"


def has_tides(rules: WarbandRules) -> bool:
    return len({(it.major, it.minor, it.high) for it in rules.tides}) > 1


def warlords(rules: WarbandRules, side: Side) -> str:
    return listed([it.title for it in rules.warbands if it.side == side])


def warlords_fall(rules: WarbandRules, side: Side) -> str:
    alone = sum(it.side == side for it in rules.warbands) == 1
    return f"{warlords(rules, side)} {'falls' if alone else 'fall'}"


def _ploy_line(rules: WarbandRules, box: OrdersBox) -> str:
    if box.feigns:
        near = f" within {rules.tiles(box.within)}" if box.within else ""
        tired = f": fatigue {signed(box.fatigue)}" * bool(box.fatigue)
        return f"Horse ride off; warriors or levy{near} chase them{tired}."
    who = ("Each " if box.every else "One ") + ("unit" if box.ploy == "friend" else "enemy")
    who += " in marsh" * box.in_marsh
    if box.within:
        who += f" within {rules.tiles(box.within)}" + " of the lord" * (box.ploy == "friend")
    return f"{who}: fatigue {signed(box.fatigue)}."
