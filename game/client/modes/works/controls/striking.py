"""Engines and monsters come aimed. Pick one, or none for all, and click another target."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Arrow, Mark, Overlay, Point, Region, tile_at
from game.client.modes.base.mode import Click, Command, Controls, Refusal, Response
from game.client.modes.works.controls.base import OnePicked
from game.client.modes.works.controls.crewing import crew_commands
from game.client.modes.works.controls.default_aims import default_aim, is_spent
from game.client.modes.works.pieces import engine_key
from game.client.modes.works.volleys import Blows, Volley
from game.core.sides import DEFENDER, ENEMY
from game.rules.works import blows, bombardment, crews, engines
from game.rules.works.actions import Aim, Strike, Target

Marks = dict[Hashable, tuple[Target, bool]]
"""By the key of an engine or monster: what a person last set it at, and whether that was spent."""


class EngineControls(OnePicked):
    volley, verb = Volley, "Shoot"
    marks: Marks
    """The mode's, so that they outlast the step."""

    def begin(self, previous: Controls[Any] | None) -> None:
        proposed = self.view.proposal()
        assert isinstance(proposed, Strike)
        self._volleys: dict[tuple[Target, tuple[int, ...]], Volley] = {}
        self.open_to = {who: seen for who, seen in self.choices().items() if seen}
        self.aims: dict[int, Target] = {}
        for who, mark in proposed.aims:
            if aim := default_aim(
                self.state, mark, self.open_to[who], partial(self._volley, [who])
            ):
                self.aims[who] = aim
        for who in self.open_to:
            at, was_spent = self.marks.get(self.key_of(who), (None, False))
            if at and at in self.open_to[who] and is_spent(self.state, at) == was_spent:
                self.aims[who] = at
        self._when: tuple[int, int] = self.state.turn, self.state.engines.rounds
        if isinstance(previous, EngineControls) and previous._when == self._when:
            held = previous.open_to.keys() - previous.aims.keys()
            aims = (self.aims | previous.aims).items()
            self.aims = {
                it: at for it, at in aims if at in self.open_to.get(it, ()) and it not in held
            }
        crenels, sections = self.state.castle.crenels, self.state.castle.section_at
        self._section_over = {
            it.below: sections[at].id for at, it in enumerate(crenels) if it.below
        }
        self.at_men = False
        """Whether a click on a manned wall or tower means the men."""

    def choices(self) -> dict[int, list[Target]]:
        return {it: engines.targets(self.state, it) for it in engines.ready(self.state, self.side)}

    def key_of(self, who: int) -> Hashable:
        return engine_key(who)

    def point_of(self, who: int) -> Point:
        return self.stands.engines[who][0]

    def who_on(self, tile: Tile) -> int | None:
        return self.stands.engine_on(tile)

    def rounds_left(self) -> int:
        return 1

    def why_not(self, who: int, target: Target) -> str:
        return engines.cannot_target(self.state, who, target) or ""

    def prompt(self) -> str:
        noun = self.volley.noun
        if self.at_men:
            return "click a wall or tower, to aim at the men on it"
        if self.chosen is not None or len(self.open_to) == 1:
            title = self._volley(self._strikers(), self._targets()[0]).title_of(self._strikers()[0])
            return f"click a lit target for the {title}"
        if not self.aims:
            return f"no {noun} is aimed: click a target for all, or one {noun} to aim it alone"
        return f"click a new target for all, or click one {noun} to aim it alone"

    def done(self) -> Command:
        dear = " ".join(it.warning() for it in self._aimed() if it.is_dear)
        undone = f"{dear} {self.verb} anyway?" if dear else None
        return Command(self.verb if self.aims else "Go on", self.order(), undone=undone)

    def order(self) -> Strike:
        return Strike(tuple(Aim(who, at) for who, at in sorted(self.aims.items())))

    def commands(self) -> Sequence[Command]:
        if not self.open_to:
            return ()
        found = [Command("Hold off", self._hold, "H", "They strike nothing this turn.")]
        if {"part", "men"} <= {target.kind for target in self._targets()}:
            hint = "A click on a wall or tower aims at the men on it, and not at the stone."
            # Not A, which a moment ago meant Advance all.
            found.append(Command("At the men", self._turn_on_men, "T", hint, chosen=self.at_men))
        return found

    def overlay(self, hover: Tile | None) -> Overlay:
        regions = [Region(self._tiles_of(it), "target") for it in self._clickable()]
        marks: dict[Hashable, Mark] = {self.key_of(who): "ready" for who in self.open_to}
        if self.chosen is not None:
            marks[self.key_of(self.chosen)] = "selected"
        if hover and (target := self._target_on(hover)):
            regions.append(Region(self._tiles_of(target), "hovered"))
        arrows = []
        for volley in self._aimed():
            end = self.stands.point_of(volley.target)
            starts = sorted(map(self.point_of, volley.strikers))
            for index, start in enumerate(starts):
                text = volley.badge if index == len(starts) // 2 else ""
                arrows.append(Arrow(start, end, self.side, text, dashed=True))
        return Overlay(regions, arrows, marks=marks, dim=False)

    def targets(self) -> Sequence[Tile]:
        own = [tile_at(self.point_of(who)) for who in self.open_to]
        return own + [self._tile_for(target) for target in self._clickable()]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        if (who := self.who_on(tile)) in self.open_to and who in self.aims:
            return self._volley([who], self.aims[who]).tooltip()
        if not (target := self._target_on(tile)) or not self._strikers():
            return None
        if able := [who for who in self._strikers() if target in self.open_to[who]]:
            return self._volley(able, target).tooltip()
        return Tooltip("No target", refusal=self.why_not(self._strikers()[0], target))

    def click(self, click: Click) -> Response:
        who, target = self.who_on(click.tile), self._target_on(click.tile)
        if who in self.open_to:
            self.chosen = None if who == self.chosen else who
            self.at_men &= any(it.kind == "men" for it in self._targets())
            return None
        if target and self._strikers():
            able = [who for who in self._strikers() if target in self.open_to[who]]
            if not able:
                return Refusal(self.why_not(self._strikers()[0], target))
            self.aims |= dict.fromkeys(able, target)
            self.marks |= dict.fromkeys(
                map(self.key_of, able), (target, is_spent(self.state, target))
            )
        self.chosen = None
        return None

    def _volley(self, strikers: Sequence[int], target: Target) -> Volley:
        if (key := (target, tuple(strikers))) not in self._volleys:
            made = self.volley(self.state, self.side, strikers, target, self.rounds_left())
            self._volleys[key] = made
        return self._volleys[key]

    def _aimed(self) -> list[Volley]:
        aims = sorted(self.aims.items())
        return [
            self._volley([who for who, at in aims if at == target], target)
            for target in dict.fromkeys(at for _, at in aims)
        ]

    def _strikers(self) -> list[int]:
        return list(self.open_to) if self.chosen is None else [self.chosen]

    def _targets(self) -> list[Target]:
        return list(dict.fromkeys(it for who in self._strikers() for it in self.open_to[who]))

    def _clickable(self) -> list[Target]:
        meant = (it for it in self._targets() if it.kind != "part" or not self.at_men)
        return [it for it in meant if self._target_on(self._tile_for(it)) == it]

    def _target_on(self, tile: Tile) -> Target | None:
        state, enemy = self.state, ENEMY[self.side]
        engine = self.stands.engine_on(tile)
        if engine is not None and state.setup.engines[engine].side == enemy:
            return Target("engine", engine)
        place, door = self.ground.place_at.get(tile), self.ground.door_at.get(tile)
        if door and door.id in state.castle.parts and enemy == DEFENDER:
            return Target("part", door.id)
        if enemy == DEFENDER and (section := self._section_over.get(tile)):
            return Target("part", section)
        if place is None:
            return None
        part = state.castle.part_under(place.id, self.ground.crenel_at.get(tile))
        manned = state.men_at[enemy][place.id]
        if part and enemy == DEFENDER and not (manned and self.at_men):
            return Target("part", part.id)
        return Target("men", place.id) if manned else None

    def _tiles_of(self, target: Target) -> Sequence[Tile]:
        if target.kind == "part":
            return self.tiles_and_foot(str(target.id))
        if target.kind == "engine":
            x, y = tile_at(self.stands.point_of(target))
            return [(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        men = self.state.men_at[ENEMY[self.side]][str(target.id)]
        return [self.tile_of(man) for man in men if man not in self.state.engines.aboard]

    def _tile_for(self, target: Target) -> Tile:
        tiles = self._tiles_of(target)
        return next((it for it in tiles if self._target_on(it) == target), tiles[0])

    def _hold(self) -> None:
        for who in self._strikers():
            self.aims.pop(who, None)
            self.marks.pop(self.key_of(who), None)
        self.chosen = None

    def _turn_on_men(self) -> None:
        self.at_men = not self.at_men


class BombardControls(EngineControls):
    def rounds_left(self) -> int:
        return self.state.rules.siegecraft.bombardment - self.state.engines.rounds + 1

    def prompt(self) -> str:
        if self.chosen is None and not self.at_men:
            if self.side == DEFENDER and any(bombardment.clearings(self.state)):
                return "your wall is damaged: have its men stand clear, or keep them on it"
            if any(crews.offers(self.state, self.side)):
                return "an engine is short of crew: man it, or shoot as you are"
        return super().prompt() if self.open_to else "the engines are shooting; go on when ready"

    def done(self) -> Command:
        hint = "Every round that is left, until a wall gives way or an engine is lost."
        order = replace(self.order(), keep_on=True)
        return Command("Bombard" if order.aims else "Go on", order, hint=hint)

    def commands(self) -> Sequence[Command]:
        state, found = self.state, list(super().commands())
        if self.aims and self.rounds_left() > 1:
            found.insert(0, Command("One round", self.order(), "R", "Shoot once, and aim again."))
        if self.side == DEFENDER and (order := next(bombardment.clearings(state), None)):
            hint = f"The men on the {state.name_of(order.wall)} move along it, or down the stair."
            found.append(Command("Stand clear", order, "C", hint))
        return [*found, *crew_commands(state, self.side)]


class BlowControls(EngineControls):
    volley, verb = Blows, "Strike"

    def choices(self) -> dict[int, list[Target]]:
        return {man: blows.targets(self.state, man) for man in blows.ready(self.state)}

    def key_of(self, who: int) -> Hashable:
        return who

    def point_of(self, who: int) -> Point:
        return self.stands.at[who]

    def who_on(self, tile: Tile) -> int | None:
        return self.stands.man_on(tile)

    def why_not(self, who: int, target: Target) -> str:
        if target.kind == "men":
            return "Only a colossal monster strikes men, and only those on a wall beside him."
        if len(self._strikers()) > 1:
            return "No monster stands beside that."
        return f"That is out of the {self.state.setup.men[who].title}'s reach."

    def prompt(self) -> str:
        return (
            super().prompt() if self.open_to else "your men are at the gate: play a card, or go on"
        )
