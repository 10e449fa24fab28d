"""A person's orders in a battle: who marches, rallies or shoots, and where."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Region
from game.client.modes.base.mode import Box, Click, Command, Refusal, Response
from game.client.modes.risk import approaches, order_drafts, standing_orders
from game.client.modes.risk.controls import (
    FACE,
    TEMPERS,
    TURNING,
    MeleeControls,
    RollControls,
    unit_clicked,
    within_a_line,
)
from game.client.modes.risk.order_drafts import OrderDraft
from game.client.modes.risk.pieces import unit_at
from game.client.modes.risk.plans import JointOrder, Plan
from game.core.game import View
from game.core.machine import Done
from game.core.words import listed, sentence
from game.rules.risk import fighting, rallying, scoring, walls
from game.rules.risk.actions import Rally
from game.rules.risk.facings import facing_towards
from game.rules.risk.routes import open_steps, route_march
from game.rules.risk.turn import fresh_units
from game.rules.risk.zones import has_room

_END_THE_BATTLE = "End the battle"
_SALLY = "Go out"


class OrderControls(RollControls):
    """A unit goes on towards its last goal unless it is given another, so Enter alone marches."""

    def begin(self) -> None:
        self._picked: list[int] = []
        self._passed: set[int] = set()
        self._turning = False
        self._joint: tuple[object, JointOrder | None] = (None, None)
        self.plan.under_way = None
        self._clicked: OrderDraft | None = None
        self._hovered: tuple[object, OrderDraft | None] = (None, None)
        standing_orders.forget_lost_causes(self.battle, self.plan.goals, self.view.side)
        self._take_next()

    def chosen(self) -> Sequence[int]:
        return self._picked

    def waiting(self) -> Sequence[int]:
        return fresh_units(self.battle)

    def _marchers(self) -> list[int]:
        """The cannon and the followers are no use in battle, so they go only if sent."""
        troops = ((n, self.battle.troop(self.battle.units[n])) for n in self.waiting())
        return [number for number, it in troops if it.arm != "artillery" and it.fights]

    def _take(self, number: int) -> None:
        self._picked, self.draft = [number], self._standing_order(number)

    def _left(self) -> list[int]:
        offered = {*self._marchers(), *self.plan.goals} - self._passed
        return [number for number in self.waiting() if number in offered]

    def _is_engaged(self, number: int) -> bool:
        return bool(fighting.foes(self.battle, self.battle.units[number]))

    def _take_next(self) -> None:
        left = self._left()
        left.sort(key=self._is_engaged)
        self._picked, self.draft, self._turning = [], None, False
        far = [n for n in left if route_march(self.battle, self.battle.units[n])]
        column = {n for n in far if n in self.plan.goals and self._standing_order(n)}
        # A click for the rest must not pull a unit out of its melee.
        joined = [n for n in left if n in column | self.plan.together and not self._is_engaged(n)]
        if len(joined) > 1 and any(map(self._standing_order, joined)):
            self._picked = joined
        elif left:
            self._take(next(filter(self._standing_order, left), left[0]))

    def _pass_over(self) -> None:
        for number in self._picked:
            self._passed.add(number)
            self.plan.goals.pop(number, None)
            self.plan.together.discard(number)
        self._take_next()

    def _standing_order(self, number: int) -> OrderDraft | None:
        return standing_orders.of_unit(self.battle, self.plan.goals, number)

    def _draft_for(self, tile: Tile, clicked: int | None) -> OrderDraft | None:
        state = self.battle
        if self._turning:
            here = state.units[number := self._picked[0]].tile
            return order_drafts.march(state, number, here, facing_towards(here, tile))
        if len(self._picked) != 1 or clicked in self.waiting():
            return None
        key = self._picked[0], tile, clicked
        if self._hovered[0] != key:
            number, foe = self._picked[0], self._enemy(clicked)
            if foe is not None and foe in fighting.marks(state, state.units[number]):
                self._hovered = key, order_drafts.shot(state, number, foe)
            else:
                goal = tile if foe is None else state.units[foe].tile
                self._hovered = key, order_drafts.march(state, number, goal)
        return self._hovered[1]

    def _enemy(self, number: int | None) -> int | None:
        hostile = number is not None and self.battle.units[number].side != self.view.side
        return number if hostile else None

    def click(self, click: Click) -> Response:
        state, clicked = self.battle, unit_clicked(self.battle, click)
        if self._turning and (turn := self._draft_for(click.tile, clicked)):
            self._turning = False
            return self._offer(turn)
        if clicked is not None and clicked in self.waiting():
            self._pick([clicked], click.shift)
            return None
        if not self._picked:
            return Refusal("Pick a unit of yours that has not had its order.")
        foe = self._enemy(clicked)
        if foe is not None and all(
            foe in fighting.foes(state, state.units[n]) for n in self._picked
        ):
            return Refusal("They are in the fight zone already, and strike when the orders end.")
        goal, draft = click.tile if foe is None else foe, self._draft_for(click.tile, clicked)
        if draft and draft.no_shot and draft.refusal:
            return Refusal(draft.refusal)
        again = all(self.plan.goals.get(it) == goal for it in self._picked)
        self.plan.goals |= dict.fromkeys(self._picked, goal)
        if draft:
            self.plan.together.discard(draft.unit)
            return self._offer(draft)
        self._joint = None, None
        order = self.plan.joint_order(state, self._picked, ends_turn=False, sent=True)
        if not order:
            to = click.tile if foe is None else state.units[foe].tile
            why = (approaches.kept_out(state, it, to) for it in self._picked)
            return Refusal(next(filter(None, why), "They can get no nearer this round."))
        if order.sallies and not again:
            self._joint = (*self._picked, self._bold), order
            return None
        return self._give(order)

    def _give(self, order: JointOrder) -> Response:
        return self.plan.give(self.battle, order)

    def _offer(self, draft: OrderDraft) -> Response:
        """One that is clicked twice is given, as is one with no dice and no surprise in it."""
        if draft.refusal:
            return Refusal(draft.refusal)
        plain = not (draft.wager or draft.sallies or draft.no_shot)
        if plain or (draft is self.draft and not draft.goes_nowhere):
            return draft.action
        self.draft = self._clicked = draft
        return None

    def _pick(self, numbers: Sequence[int], add: bool = False) -> None:
        picked, self._turning = list(dict.fromkeys([*self._picked * add, *numbers])), False
        if len(picked) == 1:
            self._take(picked[0])
        else:
            self._picked, self.draft = picked, None
            self.plan.together |= set(picked)

    def box(self, box: Box) -> Response:
        units = self.battle.units
        self._pick([n for n in self.waiting() if units[n].tile in box.tiles], box.shift)
        return None

    def cancel(self) -> bool:
        had, self._picked, self.draft, self._turning = bool(self._picked), [], None, False
        return had

    def targets(self) -> Sequence[Tile]:
        state = self.battle
        places = [area.tiles[len(area.tiles) // 2] for area in state.ground.rally_points]
        places += [floor.anchor for floor in state.ground.floors.values()]
        return list(dict.fromkeys([it.tile for it in state.units if it.ranks] + places))

    def prompt(self) -> str:
        if self._turning:
            return TURNING
        if self._sallies():
            return f"this takes {self._whom()} out of the castle: go, or click another goal"
        if self.draft and self.draft is self._clicked and self.draft.no_shot:
            return f"no shot from here: march {self._whom()} nearer, or click another goal"
        if self.draft and not self.draft.ways and not self.draft.wager:
            return f"{within_a_line(self.draft.title)}, or click a goal"
        if self.draft and not self.draft.wager:
            on = " on" * self.draft.title.startswith("March")
            return f"{within_a_line(self.draft.title)}{on}, or click another goal"
        if self.draft:
            return self._forlorn() or f"{super().prompt()}, or click another goal"
        if order := self.joint_order():
            then = " and end the turn" * order.ends_turn
            return f"let these {len(self._picked)} go on{then}, or click a goal or one unit"
        if len(self._picked) > 1:
            return f"click where these {len(self._picked)} units go"
        if self._picked:
            title = self.battle.units[self._picked[0]].title
            return f"click a goal or an enemy for the {title}, or pick another unit"
        if not self._marchers() and self.battle.spent:
            return "every unit has had its order"
        return "pick a unit to give it an order, or end the turn"

    def _sallies(self) -> bool:
        order = self.draft or self.joint_order()
        return bool(order and order.sallies)

    def _whom(self) -> str:
        return f"the {self.battle.units[self.draft.unit].title}" if self.draft else "men"

    def done(self) -> Command:
        if order := self.joint_order():
            label = _SALLY if order.sallies else "Carry on" if order.others else "March on"
            return Command(label, partial(self._give, order), hint=self._how_they_go())
        if not self.draft:
            return Command(self._ending(), Done(), "e", undone=self._undone())
        if self.draft.goes_nowhere:
            return Command("Stand still", self._pass_over, hint="With no dice they get no nearer.")
        return replace(super().done(), label=_SALLY) if self.draft.sallies else super().done()

    def _ending(self) -> str:
        state = self.battle
        if fighting.yet_to_fight(state):
            return "To the melee"
        return _END_THE_BATTLE if state.in_siege and state.lulls and not state.spent else "End turn"

    def _undone(self) -> str | None:
        state = self.battle
        if self.draft and self.draft is self._clicked:
            yet = "throw for" if self.draft.wager else "carry out"
            return f"The {state.units[self.draft.unit].title} have yet to {yet} their order."
        idle = [state.units[it] for it in self._marchers() if it not in self._passed]
        if archers := next((it for it in idle if fighting.marks(state, it)), None):
            return f"The {archers.title} could still shoot."
        if state.spent or not idle:
            return None
        if state.in_siege:
            called_it = state.turn == 1 and state.side == state.first
            return "No unit has advanced." if called_it else None
        ground = scoring.objectives(state)
        for unit in (it for it in idle if ground and state.is_a_stand(it)):
            if not fighting.foes(state, unit) and all(unit.tile not in it.tiles for it in ground):
                return f"The {unit.title} have had no order, and stand on no marked ground."
        return None

    @property
    def _bold(self) -> bool:
        return self.plan.bold.get(self.view.side, False)

    def joint_order(self) -> JointOrder | None:
        if len(self._picked) < 2:
            return None
        if self._joint[0] != (key := (*self._picked, self._bold)):
            last = all(n in self._picked or self._is_engaged(n) for n in self._left())
            self._joint = key, self.plan.joint_order(self.battle, self._picked, last)
        return self._joint[1] or None

    def _how_they_go(self) -> str:
        return (
            f"Each throws {'bold' if self._bold else 'careful'} dice to march, shoot or enter "
            "bowshot. Men may straggle on the march, and flee at bowshot. You are asked if many "
            "would flee, and before any closes."
        )

    def _flip_turning(self) -> None:
        self._turning = not self._turning

    def _temper(self, bold: bool) -> None:
        self.plan.bold[self.view.side] = bold

    def commands(self) -> Sequence[Command]:
        state, commands = self.battle, self._ready_throws()
        if len(self._picked) == 1:
            unit = state.units[number := self._picked[0]]
            if state.formation(unit) in ("formed", "loose"):
                commands.append(
                    Command("Face", self._flip_turning, "f", FACE, chosen=self._turning)
                )
            drafted = self.draft and self.draft.action
            for order in rallying.options(state, number):
                if isinstance(drafted, Rally) and drafted.stand == order.stand:
                    continue
                label = f"Rally {order.stand}" if order.stand else "Rally"
                hotkey = "l" if order.stand == "loose" else "r"
                commands.append(Command(label, partial(self._rally, order), hotkey))
            if state.formation(unit) == "mob" and not any(rallying.options(state, number)):
                why = rallying.refusal(state, unit, "loose")
                commands.append(Command("Rally", None, refusal=why))
        elif not all(route_march(state, state.units[it]) for it in self._picked):
            commands += [
                Command(name, partial(self._temper, bold), key, hint, chosen=bold == self._bold)
                for (name, key, hint), bold in zip(TEMPERS, (False, True), strict=True)
            ]
        if self._picked:
            commands.append(Command("Next", self._pass_over, "n", "Give no order this round."))
        if len(marchers := self._marchers()) > 1 and set(marchers) != set(self._picked):
            hint = "Take every unit that has no order yet: one order then serves for all."
            commands.append(Command("All", partial(self._pick, marchers), "g", hint))
        if not self.draft and not self.joint_order():
            return commands
        hint, undone = "End the turn: the rest stand still.", self._undone()
        if self._ending() == _END_THE_BATTLE:
            hint = "Nobody has stirred, so this ends the day's battle."
            undone = undone and f"{undone} {hint}"
        return [*commands, Command("End", Done(), "e", hint, undone=undone)]

    def _rally(self, order: Rally) -> Response:
        return self._offer(order_drafts.rally(self.battle, order))

    def overlay(self, hover: Tile | None) -> Overlay:
        hovered = hover and self._draft_for(hover, unit_at(self.battle, hover))
        weighing = self.draft and self.draft.wager
        shown = self.showing(self.draft if weighing or not hovered else hovered)
        if self.draft and hovered and not weighing:  # What Enter would do stays on the board.
            shown = replace(shown, arrows=[*self.draft.arrows(), *shown.arrows])
        if len(self._picked) == 1 and route_march(self.battle, self.battle.units[self._picked[0]]):
            reach = {step.tile for _, step in open_steps(self.battle, self._picked[0])}
            shown = replace(shown, regions=[*shown.regions, Region(reach, "destination")])
        if len(self._picked) == 1 and (floors := self._floors_in_reach(self._picked[0])):
            shown = replace(shown, regions=[*shown.regions, Region(floors, "destination")])
        if order := self.joint_order():
            return replace(shown, arrows=order.arrows)
        return shown

    def _floors_in_reach(self, number: int) -> set[Tile]:
        """For a unit in the castle, the tiles of the other parts to which it can go."""
        state = self.battle
        if not (here := state.floor_of(unit := state.units[number])):
            return set()
        others = (it for it in walls.floors_in_reach(state, unit) if it is not here)
        return {tile for it in others if has_room(state, number, it.anchor) for tile in it.tiles}

    def tooltip(self, tile: Tile) -> Tooltip | None:
        clicked = unit_at(self.battle, tile)
        if len(self._picked) > 1 and clicked not in self.waiting():
            return self._column_tooltip(tile, self._enemy(clicked))
        draft = self._draft_for(tile, clicked)
        if not draft or draft is self.draft:
            return None
        tip = draft.tooltip()
        if (
            self.draft and not self._turning and not tip.refusal
        ):  # Its odds are not those of the order in hand.
            return replace(tip, title=f"Or click here, to {within_a_line(tip.title)}")
        return tip

    def _column_tooltip(self, tile: Tile, foe: int | None) -> Tooltip:
        state = self.battle
        away = [
            f"the {state.units[n].title}"
            for n in self._picked
            if approaches.faces_away(state, n, tile)
        ]
        wheel = [f"{sentence(listed(away))} {order_drafts.WHEEL}."] if away else []
        where = "here" if foe is None else f"at the {self.battle.units[foe].title}"
        return Tooltip(
            f"Send these {len(self._picked)} units {where}", [*wheel, self._how_they_go()]
        )


def battle_controls(view: View[Any], plan: Plan) -> RollControls:
    kinds = {"orders": OrderControls, "melee": MeleeControls}
    return kinds.get(view.phase, RollControls)(view, plan)
