from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.ai.season.raiding import loss_by_running
from game.board.model import Board, Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tally, Tooltip
from game.client.contract.shapes import Focus, Overlay, Piece, Tag
from game.client.modes.base.mode import Controls, Mode
from game.client.modes.base.nesting import NestingMode
from game.client.modes.season import narrator, pieces, readouts
from game.client.modes.season.chart import MARGIN, WIDTH, chart_of
from game.client.modes.season.council import courses
from game.client.modes.season.fleet_controls import FleetControls
from game.client.modes.season.painting import board_of
from game.client.modes.season.shire_controls import ShireControls
from game.client.modes.works.mode import WorksMode
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame
from game.core.sides import ENEMY
from game.core.words import sentence
from game.rules.assault import plunder
from game.rules.season import aftermath, fleet, shire
from game.rules.season.actions import Guard, Sail
from game.rules.season.events import Posted
from game.rules.season.state import Season
from game.rules.works.state import Works
from game.rules.works.subgame import RESIGNED


class CoastMode(Mode[Season]):
    def board(self, state: Season) -> Board:
        return board_of(chart_of(state))

    def pieces(self, state: Season) -> Iterable[Piece]:
        return pieces.pieces(state)

    def tags(self, state: Season) -> Iterable[Tag]:
        return pieces.tags(state)

    def focus(self, state: Season, stack: Sequence[Frame]) -> Focus:
        sites = chart_of(state).sites
        # The end screen's story is wider than the panel, and would cover the earl's castle.
        east = WIDTH - (2 if len(state.reports) == state.months else MARGIN)
        ends = [(x, y) for x in (MARGIN + 3.4, east - 3.4) for _, y in sites[:1]]
        return Focus([*sites, *ends], margin=3.4, fixed=True)

    def briefing(self, state: Season) -> Iterable[Line]:
        return readouts.briefing(state) if state.turn <= 1 else ()

    def status(self, state: Season) -> Status:
        return readouts.status(state)

    def strip(self, state: Season, stack: Sequence[Frame]) -> Strip:
        months = [state.month_name(it + 1) for it in range(state.months)]
        return Strip(f"Raid {state.turn} of {state.months}", months, state.turn - 1)

    def tooltip(self, state: Season, tile: Tile) -> Tooltip | None:
        return readouts.tooltip(state, tile)

    def narrate(
        self, events: Sequence[Event], before: Season, after: Season
    ) -> Iterable[Line | Effect]:
        return narrator.tell(events, after)

    def verdict(self, state: Season, result: Result) -> str:
        sides = state.rules.sides
        if result.reason == RESIGNED and result.winner:
            return f"{sentence(sides[ENEMY[result.winner]].does('give', 'gives'))} up the season."
        home = sides.say("{Attacker} {sail|sails} home")
        return f"{home} with {state.banked} silver, against a par of {state.par}."

    def controls(self, view: View[Season], previous: Controls[Season] | None) -> Controls[Season]:
        return ShireControls(view) if view.phase == "shire" else FleetControls(view)

    def preview(self, view: View[Season], action: Action) -> Overlay:
        if isinstance(action, Guard):
            return courses(shire.guarded(view.state, action), action.place)
        assert isinstance(action, Sail)
        return courses(fleet.ready_to_sail(view.state, action), action.place)

    def needs_curtain(self, view: View[Season]) -> bool:
        """The defender's guess and both sides' cards are secret."""
        return True


class SeasonMode(NestingMode[Season]):
    def __init__(self) -> None:
        super().__init__(CoastMode(), WorksMode())
        self.card_events = (*self.card_events, Posted)

    def fought(self, state: Season) -> Works | None:
        """It stays on the board while its end is told."""
        return state.raid

    def battle_of(self, state: Season) -> int:
        """The coast before a raid is a board of its own."""
        return 2 * state.turn + bool(state.raid)

    def _stack(self, mode: Mode[Season], stack: Sequence[Frame]) -> Sequence[Frame]:
        over = mode is self.battle and not stack[-1].subgame
        return [Frame("relief")] if over else super()._stack(mode, stack)

    def tags(self, state: Season) -> Iterator[Tag]:
        yield from super().tags(state)
        if isinstance(state, Season) and state.raid and not state.raid.turn:
            yield from pieces.new_works(state, state.raid)

    def strip(self, state: Season, stack: Sequence[Frame]) -> Strip:
        strip = super().strip(state, stack)
        if not state.raid or state.target is None:
            return strip
        when = f", {strip.heading.lower()}" * bool(state.raid.turn or state.raid.engines.rounds)
        return replace(strip, heading=state.places[state.target].name + when)

    def narrate(
        self, events: Sequence[Event], before: Season, after: Season
    ) -> Iterator[Line | Effect]:
        yield from super().narrate(events, before, after)
        if after.raid and not before.raid:
            yield from readouts.raid_briefing(after)

    def status(self, state: Season) -> Status:
        status = super().status(state)
        if not state.raid:
            return status
        if not state.raid.turn:
            return replace(status, standing=status.standing or readouts.guess(state))
        if len(state.reports) == state.turn:
            return replace(status, tallies=(), standing=readouts.outcome(state, state.reports[-1]))
        hint = f"What the season has brought before this raid. Its par is {state.par}."
        season = [Tally("Banked earlier", state.banked, hint=hint)]
        if state.turn == state.months and state.wanted:
            season, status = [], readouts.last_raid(state, state.raid, status)
        hint = state.rules.sides.say(
            "If relief comes before {attacker} {leave|leaves}, or if they break, they drop "
            f"{state.rules.fleet.dropped} of the plunder, their engines and standing ladders."
        )
        loot = plunder.taken(raid := state.raid)
        loot += sum(plunder.worth_of(raid, at) for at in plunder.in_hand(raid))
        hint += f" With the gear, that would now cost {loss_by_running(state, raid)} silver."
        running = Tally("Loot at risk", aftermath.dropped(state, loot), hint=hint, news=False)
        return replace(status, tallies=[*status.tallies, running, *season])


MODE = SeasonMode
