"""Step 3: who tries the moat, in what groups, and for which wall."""

from collections import Counter
from collections.abc import Hashable, Sequence

from game.board.model import Tile
from game.client.contract.readouts import Tooltip, percent
from game.client.contract.shapes import Arrow, Mark, Overlay
from game.client.modes.assault import odds
from game.client.modes.assault.controls import ladder_plan
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.ground_words import told
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response
from game.core.words import counted
from game.rules.assault import moat
from game.rules.assault.actions import CrossMoat, Group
from game.rules.assault.ground import kinds_at
from game.rules.assault.state import Assault


def is_level(state: Assault, edge: str) -> bool:
    """Whether earth lets men walk from this edge to every foot across from it."""
    links = state.castle.places[edge].links
    return state.is_filled(edge) and all(links[it][0].ram for it in moat.feet_across(state, edge))


def obvious_crossing(state: Assault) -> CrossMoat | None:
    """Nobody, if only archers stand by and the only ones to send could have walked."""
    waiting = [man for men in moat.waiting(state).values() for man in men]
    only_archers = state.archers_stand_by and state.setup.archers.issuperset(waiting)
    return CrossMoat() if only_archers and not _proposed(state) else None


def _proposed(state: Assault) -> list[int]:
    """Archers who stayed at a filled moat were meant to."""
    men = (man for group in moat.proposal(state).groups for man in group.men)
    staying = state.setup.archers if state.archers_stand_by else ()
    return [it for it in men if it not in staying or not is_level(state, state.place_of(it))]


def _aims(state: Assault, men: list[int]) -> dict[int, str]:
    """Spread along the walls while there are ladders to raise, and then to those that stand."""
    to = {man: foot for group, foot in moat.grouped(state, men).groups for man in group}
    if ladder_plan.stock(state) > ladder_plan.kept_back(state):
        return to
    walls = state.castle.walk_above.items()
    laddered = {foot for foot, walk in walls if not state.ladders.keys().isdisjoint(walk.crenels)}
    sent = Counter(to.values())
    for man in [it for it in to if to[it] not in laddered]:
        feet = (it for it in moat.feet_across(state, state.place_of(man)) if it in laddered)
        if foot := next((it for it in feet if sent[it] < state.room_in(it)), None):
            to[man] = foot
            sent[foot] += 1
    return to


class MoatControls(AssaultControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        self._waiting = moat.waiting(self.state)
        self.offered = [man for men in self._waiting.values() for man in men]
        self.picked = _proposed(self.state)
        self._size = self.state.rules.moat.group
        self._sent_to: dict[int, str] = {}

    def prompt(self) -> str:
        if all(is_level(self.state, edge) for edge in self._waiting):
            return "men who stood still must roll; in your next move they can walk over the earth"
        return "ringed men will try the moat; click men or a wall foot to change it"

    def done(self) -> Command:
        order = self._order()
        return Command("Cross the moat" if order.groups else "Stay back", order)

    def commands(self) -> Sequence[Command]:
        hint = "One die serves a group. Smaller groups spread the risk."
        # Not A, which a moment ago meant Advance all.
        who = ("Nobody", "N") if self.picked else ("Everybody", "E")
        return [
            Command(f"Groups of {self._size}", self._smaller_groups, "G", hint),
            Command(who[0], self._all_or_none, who[1]),
        ]

    def cancel(self) -> bool:
        return False

    def overlay(self, hover: Tile | None) -> Overlay:
        arrows, going = [], self._going()
        for (_, to), men in going.items():
            mean = odds.mean_crossing(self.state, men, to)
            many = f"about {max(1, round(mean)) if mean else 0} of {len(men)} cross"
            many = f"likely all {len(men)} cross" if round(mean) == len(men) else many
            text = many if len(men) > 1 else f"crosses {percent(mean)}"
            start = self.stands.middle(tuple(men))
            arrows.append(Arrow(start, self.ground.middle_of(to), self.side, text))
        marks: dict[Hashable, Mark] = dict.fromkeys(self.offered, "ready")
        marks.update({man: "selected" for men in going.values() for man in men})
        regions = self.ground.regions(self._waiting, "pickable") + self.ground.regions(
            self._feet(), "destination"
        )
        return Overlay(regions, arrows, marks=marks, odds=False)

    def targets(self) -> Sequence[Tile]:
        return [*map(self.ground.tile_of, self._feet()), *map(self.tile_of, self.offered)]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        place = self.place_of(self.click_at(tile))
        if place is None or (place.id not in self._waiting and place.id not in self._feet()):
            return None
        men = [man for at, men in self._going().items() if place.id in at for man in men]
        what = (
            "Click a man, or the ground for all." if place.kind == "edge" else "Click to aim here."
        )
        feet = [to for (edge, to) in self._going() if place.id in (edge, to)]
        foot = next(iter(feet), place.id)
        lines = [what, *told(self.state.rules, kinds_at(self.state, foot), "moat")]
        if any(is_level(self.state, it) for at in self._going() if place.id in at for it in at[:1]):
            lines.append("The moat is filled here: in a move they can walk over, with no roll.")
        title = f"{counted(len(men))} to try the moat"
        return Tooltip(title, lines, odds.crossing(self.state, men, foot))

    def click(self, click: Click) -> Response:
        place, man = self.place_of(click), self.man_of(click)
        if man is not None and man in self.offered:
            self.toggle([man])
        elif place and place.id in self._feet():
            for edge, men in self._waiting.items():
                if place.id in moat.feet_across(self.state, edge):
                    self._sent_to |= dict.fromkeys(men, place.id)
        elif man is not None and self.own([man]):
            return Refusal(moat.cannot_cross(self.state, man) or "")
        elif place and place.id in self._waiting:
            self.toggle(self._waiting[place.id])
        return None

    def box(self, box: Box) -> Response:
        self.toggle([man for man in self.own(box.pieces) if man in self.offered])
        return None

    def pick_all(self, everything: Box) -> Response:
        self.picked = self.offered.copy()
        return None

    def _feet(self) -> list[str]:
        return [foot for edge in self._waiting for foot in moat.feet_across(self.state, edge)]

    def _smaller_groups(self) -> None:
        self._size = self._size // 2 or self.state.rules.moat.group

    def _all_or_none(self) -> None:
        self.picked = [] if self.picked else self.offered.copy()

    def _going(self) -> dict[tuple[str, str], list[int]]:
        """The picked men for whom there is room, by their edge and their foot."""
        state = self.state
        unsent = [man for man in self.picked if man not in self._sent_to]
        to = _aims(state, unsent)
        to |= {man: self._sent_to[man] for man in self.picked if man in self._sent_to}
        going: dict[tuple[str, str], list[int]] = {}
        room = {foot: state.room_in(foot) for foot in to.values()}
        for man in state.setup.best_first(to):
            if room[to[man]]:
                room[to[man]] -= 1
                going.setdefault((state.place_of(man), to[man]), []).append(man)
        return going

    def _order(self) -> CrossMoat:
        return CrossMoat(
            tuple(
                Group(tuple(men[first : first + self._size]), to)
                for (_, to), men in self._going().items()
                for first in range(0, len(men), self._size)
            )
        )
