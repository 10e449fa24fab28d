from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.board.model import Board, Tile
from game.client.contract.narration import Beat, Effect, Herald, Line, Sound, literal
from game.client.contract.readouts import Status, Strip, Tally, Tooltip
from game.client.contract.shapes import Focus, Piece, Wash
from game.client.modes.base.mode import Controls, Mode
from game.client.modes.base.nesting import NestingMode
from game.client.modes.road import words
from game.client.modes.road.controls import HaltControls, on_the_field
from game.client.modes.warband.mode import WarbandMode
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Frame
from game.core.side_rules import Sides
from game.core.words import sentence
from game.rules.road import battles
from game.rules.road.events import BattleEnded, Marched
from game.rules.road.state import Road
from game.rules.warband.state import WarbandBattle


class HaltMode(Mode[Road]):
    """Between battles, the board shows the last as it was left."""

    def __init__(self, battle: WarbandMode) -> None:
        self._battle, self._left_fields = battle, set[int]()

    def board(self, state: Road) -> Board:
        return self._battle.board(state.battle)

    def sides(self, state: Road) -> Sides:
        """On the road, a player already goes by the name of the army that he will lead."""
        if state.place and not on_the_field(state, self._left_fields):
            return battles.ahead(state).rules.sides
        return self._battle.sides(state.battle)

    def pieces(self, state: Road) -> Iterable[Piece]:
        return self._battle.pieces(state.battle) if state.fought else ()

    def washes(self, state: Road) -> Iterable[Wash]:
        return self._battle.washes(state.battle) if state.fought else ()

    def tooltip(self, state: Road, tile: Tile) -> Tooltip | None:
        in_view = on_the_field(state, self._left_fields)
        return self._battle.tooltip(state.battle, tile) if in_view else None

    def focus(self, state: Road, stack: Sequence[Frame]) -> Focus:
        return super().focus(state, stack) if state.fought else Focus()

    def turn_of(self, state: Road) -> int:
        return state.battle.turn

    def cost_of_resigning(self, state: Road) -> str:
        if state.is_fighting and state.place != "hastings":
            return "This gives up the battle as lost. The campaign goes on."
        return "This ends the campaign as a defeat."

    def status(self, state: Road) -> Status:
        """No strengths: those of the last battle are not those that the road shows."""
        tallies = [
            Tally(state.rules.title_of(it.place), words.won_by(it), hint=words.toll(it))
            for it in state.fought
        ]
        return Status((), tallies)

    def strip(self, state: Road, stack: Sequence[Frame]) -> Strip:
        places = [it.place for it in state.fought]
        ahead = {"fulford": ("fulford", "bridge"), "bridge": ("bridge",)}.get(state.place or "", ())
        steps = dict.fromkeys((*places, *ahead, "hastings"))
        titles = [getattr(state.rules.road.titles, it) for it in steps]
        now = len(places) - on_the_field(state, self._left_fields)
        return Strip("The road", titles, now if state.place else None)

    def briefing(self, state: Road) -> Iterator[Line]:
        if state.fought:  # The campaign has been taken up from a single battle.
            yield from self._report(state)
            return
        yield Line("How to win", heading=True)
        yield Line(
            f"Win the last battle, at {literal(state.rules.title_of('hastings'))}. The battles "
            "before it decide who fights there, and with what."
        )

    def narrate(
        self, events: Sequence[Event], before: Road, after: Road
    ) -> Iterator[Line | Effect]:
        for event in events:
            if isinstance(event, Marched):
                yield Line(f"The armies meet at {literal(after.rules.title_of(event.place))}.")
                yield Sound("march")
            elif isinstance(event, BattleEnded):
                yield Beat()
                yield from self._report(after)
                if after.place:
                    why = self._battle.verdict(after.battle, event.as_result())
                    yield Herald(words.outcome(after.fought[-1]), why, event.winner)

    def _report(self, state: Road) -> Iterator[Line]:
        last = state.fought[-1]
        yield Line(literal(f"{state.rules.title_of(last.place)} is over"), heading=True)
        # The level of the last battle is not the campaign's, which is told next.
        outcome = words.outcome(last) if state.place else sentence(words.won(last))
        text = f"{outcome}. {words.toll(last)}.{words.fallen_lords(state)}"
        yield Line(literal(text), side=last.winner)
        yield from [Line(literal(words.what_followed(state)))] if state.place else ()

    def verdict(self, state: Road, result: Result) -> str:
        return words.verdict(state, result)

    def controls(self, view: View[Road], previous: Controls[Road] | None) -> Controls[Road]:
        return HaltControls(view, previous, self._left_fields)


class RoadMode(NestingMode[Road]):
    def __init__(self) -> None:
        super().__init__(HaltMode(battle := WarbandMode()), battle)

    def fought(self, state: Road) -> WarbandBattle | None:
        return state.battle if state.is_fighting else None

    def strip(self, state: Road, stack: Sequence[Frame]) -> Strip:
        strip = super().strip(state, stack)
        if not (state.is_fighting and state.place):
            return strip
        title, turns = state.rules.title_of(state.place), len(state.battle.rules.tides)
        when = f", turn {state.battle.turn} of {turns}" if state.battle.turn else ""
        return replace(strip, heading=title + when)


MODE = RoadMode
