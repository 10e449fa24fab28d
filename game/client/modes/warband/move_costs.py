"""What a move would cost, before it is made."""

from game.core.words import counted
from game.rules.warband import rolls, victory
from game.rules.warband.bitboards import Spots, mask_of
from game.rules.warband.paths import doomed_ground
from game.rules.warband.state import WarbandBattle


def tiring(state: WarbandBattle, unit: int, spots: Spots) -> int:
    """The fatigue of a move that ends there."""
    return bool(state.units[unit].exertions) + bool(mask_of(spots) & state.going.marsh)


def move_lines(state: WarbandBattle, unit: int, spots: Spots) -> list[str]:
    it, lines = state.units[unit], []
    if it.exertions:
        lines.append("+1 fatigue: it has moved or shot already.")
    if wet := (mask_of(spots) & state.going.marsh).bit_count():
        lines.append(f"+1 fatigue: {counted(wet)} in marsh.")
    if it.fatigue + tiring(state, unit, spots) >= state.profile(unit).exhausted_at:
        lines.append("It will be exhausted.")
    if victory.on_hill(state, spots) != victory.on_hill(state, it.spots):
        hill, worth = state.rules.ground.hill, counted(state.rules.victory.hill_points, "point")
        ends = f"It ends on {hill}: {worth}, if it stays."
        lines.append(ends if victory.on_hill(state, spots) else f"It leaves {hill}, and {worth}.")
    return lines


def peril(state: WarbandBattle, unit: int, spots: Spots) -> str | None:
    """What the water would take of men who end a move there."""
    if doomed := (mask_of(spots) & doomed_ground(state)).bit_count():
        return f"the next tide will drown {counted(doomed)}"
    if state.tide.high and mask_of(spots) & state.going.marsh:
        sinks = rolls.successes(rolls.sinks, 1, state.profile(unit).armour)[1]
        return f"the marsh will take {sinks * len(spots):.1f} men on average"
    return None
