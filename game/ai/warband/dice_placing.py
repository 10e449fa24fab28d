"""How the veteran spends his orders dice: he runs through the turn, and sees which he would use."""

from functools import lru_cache

from game.ai.warband import ploy_values
from game.ai.warband.activation_values import best_first, guesses_for
from game.ai.warband.position_values import PositionValues, Weights
from game.core.machine import Action
from game.core.sides import Side
from game.rules.warband import activating, orders
from game.rules.warband.actions import Charge, March, Rest, Shoot
from game.rules.warband.bitboards import mask_of
from game.rules.warband.model import Role
from game.rules.warband.paths import Paths
from game.rules.warband.state import BoxedDice, WarbandBattle, WarbandOrders

Boards = dict[int, tuple[BoxedDice, ...]]
_Wish = tuple[float, str]


def best_boards(state: WarbandBattle, side: Side, weights: Weights) -> Boards:
    """The boxes in order of what each would gain. Where the dice now lie makes no difference."""
    bare = state.copy()
    for warband in state.setup.warbands_of(side):
        hand = tuple(orders.dice_of(state.commands[warband]))
        bare.commands[warband] = WarbandOrders(hand, may_lead=True)
    position = bare.turn, tuple(bare.units), tuple(bare.commands), *bare.slaughter.values()
    if not (boards := _known(bare.field, side, weights, position)):
        boards.update(_Rehearsal(bare, side, weights).boards())
    return boards


@lru_cache(maxsize=4)
def _known(*position: object) -> Boards:
    """He is asked again after each board that he lays out."""
    return {}


class _Rehearsal:
    """The turn with every die wild. Units move, but no blow is struck."""

    def __init__(self, state: WarbandBattle, side: Side, weights: Weights) -> None:
        self._begun, self._state = PositionValues(state, side, weights), state.copy()
        self._wishes: dict[int, list[_Wish]] = {it: [] for it in state.setup.warbands_of(side)}
        self._fights: dict[tuple[Role, int], float] = {}
        """How likely each unit is to have each part in a fight."""

    def boards(self) -> Boards:
        state, begun = self._state, self._begun
        for warband in self._wishes:
            self._offer_dice(warband)
        while True:
            values = PositionValues(state, begun.side, begun.weights)
            able = (it for it in state.fielded(begun.side) if ("charging", it) not in self._fights)
            guesses = [guess for unit in able for guess in guesses_for(values, unit)]
            if (best := next(best_first(guesses), None)) is None:
                break
            self._walk_through(best.action, best.gain)
        for unit in () if values.has_last_word else state.fielded(begun.side):
            self._note_dangers(values, unit)
        return {warband: self._board(warband) for warband in self._wishes}

    def _offer_dice(self, warband: int) -> None:
        """Two of each activation that the dice could still give, and an ability for one charge."""
        state, taken = self._state, [name for _, name in self._wishes[warband]]
        charged = any(state.units[unit].warband == warband for _, unit in self._fights)
        boxes = orders.boxes_of(state, warband)
        wanted = [name for name, box in boxes.items() if box.activates for _ in range(2)]
        abilities = (name for name, box in boxes.items() if "charging" in box.when)
        wanted += [name for name in abilities if not boxes[name].repeats and not charged][:1]
        fits = {
            name: orders.can_fill(self._begun.state, warband, [*taken, name]) for name in {*wanted}
        }
        board = tuple(BoxedDice(name, ()) for name in wanted if fits[name])
        state.commands[warband] = state.commands[warband]._replace(board=board)

    def _walk_through(self, action: Action, gain: float) -> None:
        assert isinstance(action, March | Charge | Shoot | Rest)
        state, unit = self._state, action.unit
        it, led = state.units[unit], isinstance(action, March | Charge) and action.led
        if not led and not activating.acts_free(state, unit):
            self._wishes[it.warband].append((gain, activating.dice_for(state, unit)[0]))
        activating.pay(state, unit, led)
        spots, tired = it.spots, -1 if isinstance(action, Rest) else int(bool(it.exertions))
        if isinstance(action, March):
            spots = Paths(state, unit).march(state.grid.spot(action.to)) or spots
            tired += bool(mask_of(spots) & state.going.marsh)
        elif isinstance(action, Charge):
            spots, tired = Paths(state, unit).charge(action.target) or spots, tired + 1
            self._fights["charging", unit] = 1
        elif isinstance(action, Shoot):
            self._fights["shooting", unit] = 1
        state.units[unit] = state.units[unit]._replace(
            spots=spots,
            fatigue=min(it.fatigue + tired, state.profile(unit).exhausted_at),
            exertions=it.exertions + (not isinstance(action, Rest)),
        )
        self._offer_dice(it.warband)

    def _note_dangers(self, values: PositionValues, unit: int) -> None:
        here, foes = mask_of(self._state.units[unit].spots), values.foes(unit)
        chances = (0.9 if here & foe.reach else 0.5 for foe in foes if here & foe.far_reach)
        self._fights["charged", unit] = max(chances, default=0.15)
        self._fights["shot_at", unit] = 0.4 * any(here & foe.range for foe in foes)

    def _board(self, warband: int) -> tuple[BoxedDice, ...]:
        values, state, wishes = self._begun, self._state, self._wishes[warband]
        own = {it: self._fights[it] for it in self._fights if state.units[it[1]].warband == warband}
        for rank, (name, box) in enumerate(orders.boxes_of(state, warband).items()):
            able = (it for it in own if it[0] in box.when and state.profile(it[1]).can_use(box))
            use = max((own[it] for it in able), default=0.0)
            if box.ploy:
                wishes.append((ploy_values.wish_for(values, warband, name), name))
            elif box.when and box.repeats:
                wishes += [(0.03 + 0.14 * use, name)] * 4
            elif box.when:
                wishes.append(((values.weights.abilities - 0.015 * rank) * use / box.dice, name))
        wishes.sort(key=lambda wish: -wish[0])
        return orders.arranged(values.state, warband, (name for _, name in wishes))
