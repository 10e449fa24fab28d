"""What is under the pointer: a unit, or the ground."""

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.modes.warband import pieces, words
from game.core.words import counted, listed, sentence
from game.rules.warband import activating, orders, victory
from game.rules.warband.paths import SHORT, Paths, doomed_ground
from game.rules.warband.state import WarbandBattle


def unit_lines(state: WarbandBattle, unit: int) -> list[str]:
    it, profile = state.units[unit], state.profile(unit)
    men = "" if profile.leads else f"{len(it.men)} of {it.mustered} {profile.of_class}, "
    spent = ": exhausted" if state.is_exhausted(unit) else ""
    lines = [
        sentence(f"{men}fatigue {it.fatigue} of {profile.exhausted_at}{spent}"),
        words.troop_line(state.rules, profile, _slowed(state, unit)),
    ]
    if least := state.least_fatigue(unit):
        lines.append(f"Weary: cannot rest below {least} fatigue")
    if profile.leads and (veterans := state.setup.veterans_of(it.warband)) and veterans.dice_lost:
        lines.append(f"Injured: fights with {words.dice(veterans.dice_lost)} fewer")
    if victory.fall_would_end_it(state, unit):
        lines.append("His side's last warlord: if he falls, the battle ends")
    if state.turn and it.side == state.active and not (state.arriving or state.deed):
        means = _means_of(state, unit)
        if spent and activating.can_rest(state, unit):
            lines.append("Can only rest")
        elif means and not spent:
            lines.append(f"Can act on {means}")
        else:
            lines.append(f"Cannot act: {_lack_of(state, unit)}")
    return lines


def _slowed(state: WarbandBattle, unit: int) -> str:
    pace = Paths(state, unit).quick
    if pace == state.setup.lengths[state.profile(unit).move]:
        return ""
    return f"{pace} {'in the dark' if state.tide.dark else 'from this ground'}"


def _means_of(state: WarbandBattle, unit: int) -> str:
    """What could pay for its activations."""
    dice = len(activating.dice_for(state, unit))
    come = state.units[unit].came == state.turn
    means = [f"a free activation{', having just come' * come}"] * activating.acts_free(state, unit)
    means += ["the warlord's free move"] * activating.can_be_led(state, unit)
    return listed(means + [words.dice(dice, "orders")] * bool(dice))


def _lack_of(state: WarbandBattle, unit: int) -> str:
    box = orders.activating_box(state, unit)
    if box and not state.profile(unit).mercenary and not activating.dice_for(state, unit):
        return f"no die on {state.rules.boxes[box].title}"
    return "it has had its turn"


def tooltip(state: WarbandBattle, tile: Tile) -> Tooltip | None:
    if (unit := pieces.unit_at(state, tile)) is not None:
        holds = victory.on_hill(state, state.units[unit].spots)
        title = words.name(state, unit) + f", on {state.rules.ground.hill}" * holds
        return Tooltip(title, unit_lines(state, unit))
    field, rules, bit = state.field, state.rules, 1 << state.grid.spot(tile)
    pace = state.setup.lengths[SHORT - state.tide.dark]
    slow = f"Moves are {pace} tiles at most{', in the dark' * state.tide.dark}."
    lines = [f"Move {pace} at most; stopping costs 1 fatigue."] if bit & state.going.marsh else []
    if lines and state.tide.high:
        lines.append("At high tide it also loses a man for each die below its armour.")
    if bit & (field.major | field.minor):
        name, flood = (
            ("major", state.tide.major) if bit & field.major else ("minor", state.tide.minor)
        )
        lines += ["The next tide drowns whoever is here."] if bit & doomed_ground(state) else []
        lines += [] if bit & state.going.passable else ["Nobody can enter it this turn."]
        which = f"{name} " if words.has_tides(rules) else ""
        return Tooltip(f"The {which}ford: {words.FLOODS[flood]}", lines)
    if bit & field.marsh:
        return Tooltip("Marsh", lines)
    if bit & field.hill:
        score = counted(rules.victory.hill_points, "point")
        holding = f"At the end, {score} a unit that is half on it."
        return Tooltip(f"{sentence(rules.ground.hill)}, which blocks sight", [holding])
    if bit & field.water:
        return Tooltip("Deep water", ["Impassable."])
    return Tooltip("Bog", [slow]) if state.tide.high and bit & state.going.passable else None
