"""The computer lays out the ground that best suits the army that it means to muster."""

from dataclasses import replace

from game.ai.player import Advice, Player
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action, Done, Frame
from game.core.sides import ATTACKER
from game.rules.warband.ground.choices import by_lot
from game.rules.warband.ground.laying import LayOut
from game.rules.warband.ground.layout import BENDS, Layout
from game.rules.warband.ground.limits import field_of
from game.rules.warband.ground.marches import way_over
from game.rules.warband.ground.shaping import Grip, dragged
from game.rules.warband.model import PARTS
from game.rules.warband.state import WarbandBattle

_CANDIDATES = 6
_TOUCHES = (
    *((Grip("beck", "south", bend), (0, -1)) for bend in range(1, BENDS - 1)),
    (Grip("major", "east"), (1, 0)),
    (Grip("beck"), (0, 2)),
    (Grip("hill"), (0, 6)),
)
"""The drags that he tries on the best of them: a narrower beck, a wider ford, a nearer hill."""
_MUSTER = "attacker_musters"

# What things are worth, in victory points.
_A_MOVE = 0.1
"""For each point's worth of men that must make one more."""
_A_FILE_IN_THE_FORD = 0.02
"""For each of a warband's men."""
_A_SHOOTER_IN_RANGE = 0.1
_A_TILE_APART = 0.05
"""Between the fords."""


def any_ground(view: View[WarbandBattle], seed: int) -> Action:
    return _order(view, by_lot(view.state.rules, Dice.seeded("ground", seed)))


def best_ground(view: View[WarbandBattle], seed: int, musterer: Player) -> Advice:
    """The best of a few by lot, touched up, so that no two battles are on the same ground."""
    army, dice = _mustered(view, musterer), Dice.seeded("ground", seed)
    layouts = filter(None, (by_lot(army.rules, dice) for _ in range(_CANDIDATES)))
    best = max(layouts, key=lambda it: worth(army, it), default=None)
    if isinstance(order := _order(view, best and _improved(army, best)), Done):
        return Advice(order, "This ground suits your army.")
    shoots = any(army.profile(it).range for it in _units(army))
    more = ", and the hill within bowshot" if shoots else ", by fords close together"
    return Advice(order, f"Take this ground: a short way for your slowest men{more}.")


def worth(army: WarbandBattle, layout: Layout) -> float:
    """To the attacker. Only the difference between two layouts means anything."""
    rules = army.rules
    field, total = field_of(rules, layout), -_A_TILE_APART * layout.between_fords.length
    for warband in army.setup.warbands_of(ATTACKER):
        ford = rules.warbands[warband].ford
        way, units = way_over(rules, field, ford), army.members(warband)
        on_time = len(units) - rules.army(ATTACKER).late_of(len(units) - 1)
        for place, unit in enumerate(units):
            men, profile = len(army.units[unit].men), army.profile(unit)
            tiles = way.first if place < on_time else way.late + way.beyond
            total -= (
                _A_MOVE * tiles / army.setup.lengths[profile.move] * men * profile.worth / PARTS
            )
            total += _A_FILE_IN_THE_FORD * men * getattr(layout, ford).length
            total += _A_SHOOTER_IN_RANGE * men * (way.bowshot < profile.range)
    return total


def _improved(army: WarbandBattle, layout: Layout) -> Layout:
    """One drag may pay only with the next, so all are made, and the best stage is kept."""
    best = worth(army, layout), layout
    for grip, by in _TOUCHES:
        layout = dragged(army.rules, layout, grip, by).layout
        best = max(best, (worth(army, layout), layout))
    return best[1]


def _units(army: WarbandBattle) -> list[int]:
    return [it for warband in army.setup.warbands_of(ATTACKER) for it in army.members(warband)]


def _order(view: View[WarbandBattle], layout: Layout | None) -> Action:
    return LayOut(layout) if layout and layout != view.state.draft else Done()


def _mustered(view: View[WarbandBattle], musterer: Player) -> WarbandBattle:
    trial = replace(view, stack=(Frame(_MUSTER, "wait"),), earlier=None).sample(0)
    while not isinstance(order := musterer.choose(trial.view()), Done):
        trial.apply(order)
    return trial.state
