"""The questions that interrupt an activation. Each comes with its ready answer filled in."""

from collections.abc import Hashable, Iterator, Sequence
from functools import partial

from game.board.model import Tile
from game.client.contract.readouts import percent
from game.client.contract.shapes import Arrow, Mark, Overlay, Region, Tag, centre
from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, Sheet
from game.client.modes.warband import pieces, words
from game.client.modes.warband.controls.base import Respond, WarbandControls
from game.client.modes.warband.prospects import Prospect
from game.client.widgets.base import Widget
from game.client.widgets.buttons import ListRow, Tick
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row
from game.core.game import View
from game.core.words import counted, sentence
from game.rules.warband import fighting, moving, stances
from game.rules.warband.actions import Fight, Hinder, StandingAnswer
from game.rules.warband.engagement import Fighter
from game.rules.warband.model import Question
from game.rules.warband.state import Stance, WarbandBattle

_VERBS = {"charging": "Strike", "charged": "Fight", "shooting": "Shoot", "shot_at": "Take it"}


def _stop_asking(view: View[WarbandBattle], question: Question) -> Command:
    """The question in hand is answered last, since play goes on from it."""
    standing = view.state.standing[view.side]
    others = [it for it, answer in standing.items() if answer == "ask" and it != question]
    hint = (
        "Take the best odds for the rest of the battle: in every fight, yours or theirs, and in "
        "stopping a tired enemy. Reactions, in your own turn, brings any question back."
    )
    answers = tuple(StandingAnswer(it, "ready") for it in (*others, question))
    return Command("Don't ask again this battle", answers, "a", hint)


class HinderControls(WarbandControls):
    def prompt(self) -> str:
        deed, name = self.state.pending, partial(words.name, self.state)
        if deed.kind == "charge":
            return (
                f"spend a fatigue of {name(deed.unit)} to stop the charge on {name(deed.target)}?"
            )
        return f"spend a fatigue of {name(deed.unit)} to cut the move short?"

    def done(self) -> Command:
        return self._answer(moving.ready_cut(self.state))

    def commands(self) -> Sequence[Command]:
        question: Question = "charge" if self.state.pending.kind == "charge" else "march"
        return self._answer(not moving.ready_cut(self.state)), _stop_asking(self.view, question)

    def overlay(self, hover: Tile | None) -> Overlay:
        state, unit = self.state, self.state.pending.unit
        whole, cut = (moving.outcome(state, it)[0] for it in (False, True))
        tiles = [state.grid.tiles[spot] for spot in whole]
        arrow = Arrow(pieces.middle_of(state, unit), centre(*tiles), state.active)
        ghosts = pieces.ghosts_at(state, unit, cut)
        return Overlay([Region(tiles, "target")], [arrow], ghosts=ghosts, dim=False)

    def _answer(self, cut: bool) -> Command:
        if cut:
            return Command("Cut it short", Hinder(True), "c", "They stop where the ghosts stand.")
        return Command("Let them come", Hinder(False), "l", "They keep their fatigue.")


class FightControls(WarbandControls):
    def __init__(self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None) -> None:
        super().__init__(view, previous)
        self._fight = fighting.engagement(self.state)
        self._ours = fighting.choosing(self._fight)
        self._theirs = self._fight.foe_of(self._ours)
        self.stance = stances.best_odds(self._fight, self._ours, self.state.pending.attack)

    def prompt(self) -> str:
        ours, theirs = (words.name(self.state, it.unit) for it in (self._ours, self._theirs))
        doing = {"charging": "charging", "charged": "charged by", "shooting": "shooting at"}
        return f"{ours}, {doing.get(self._ours.role, 'shot at by')} {theirs}: tick what to spend"

    def done(self) -> Command:
        return Command(_VERBS[self._ours.role], Fight(self.stance))

    def commands(self) -> Sequence[Command]:
        plain = Fight(stances.plain(self._ours))
        return Command("Spend nothing", plain, "n"), _stop_asking(self.view, self._ours.role)

    def overlay(self, hover: Tile | None) -> Overlay:
        state = self.state
        marks: dict[Hashable, Mark] = dict.fromkeys(
            pieces.keys_of(state, self._ours.unit), "selected"
        )
        start, end = (
            pieces.middle_of(state, it.unit) for it in (self._fight.attacker, self._fight.defender)
        )
        prospect = self._prospect()
        arrows = [Arrow(start, end, tone=state.active, dashed=True)] if self._fight.shooting else []
        return Overlay(
            [Region(pieces.ground_of(state, self._theirs.unit), "target")],
            arrows,
            [Tag(pieces.middle_of(state, self._theirs.unit), prospect.badge, prospect.tone)],
            marks,
            dim=False,
        )

    def sheet(self, respond: Respond) -> Sheet:
        it = self._prospect()
        chances = (
            Row(
                Label(row.outcome, theme.TINY_BOLD, row.tone).sized(grow=1),
                Label(percent(row.chance), theme.TINY_BOLD, row.tone),
            )
            for row in it.outcomes()
        )
        points, *kills = it.blow_lines()
        notes = (*kills, *it.spending(it.theirs), *it.modifiers())
        reckoning = Column(
            Row(*(self._head(who).sized(grow=1) for who in (it.ours, it.theirs)), gap=4),
            Label(points, theme.TINY_BOLD),
            *(Label(line, theme.FINE) for line in notes),
            *chances,
            gap=0,
        )
        return self.in_panel(
            Panel(reckoning, "parchment", (7, 4), framed=True),
            Column(*self._options(respond), gap=1),
        )

    def _prospect(self) -> Prospect:
        """An attacker reckons on the defender's best answer."""
        fight, attack = self._fight, self.state.pending.attack
        if attack is None:
            answer = stances.ready(fight, fight.defender, self.stance)
            return Prospect(fight, self.stance, answer, self._ours)
        return Prospect(fight, attack, self.stance, self._ours)

    def _head(self, fighter: Fighter) -> Widget:
        unit = self.state.units[fighter.unit]
        picture = pieces.picture_of(self.state, unit.troop, unit.side)
        title = sentence(words.short_name(self.state, fighter.unit))
        title += "" if fighter.profile.leads else f": {fighter.men}"
        weary = "exhausted" if fighter.exhausted else f"fatigue {fighter.fatigue}"
        about = Column(Label(title, theme.SMALL_BOLD), Label(weary, theme.FINE, "quiet"), gap=0)
        return Row(Icon(picture, 34), about.sized(grow=1), gap=3)

    def _options(self, respond: Respond) -> Iterator[Widget]:
        def take(stance: Stance) -> None:
            self.stance = stance
            respond(None)

        for number, (label, about, on, turned) in enumerate(self._ticks()):
            idle = None if on else self._why_idle(turned)
            title = (
                Label(label, theme.TINY_BOLD, "quiet") if idle else Label(label, theme.TINY_BOLD)
            )
            text = Flow(title, Label(idle or about, theme.FINE, "quiet"), gap=4)
            face = Panel(Row(Tick(on).sized(16, 16), text.sized(grow=1), gap=6), None, (5, 2))
            row = ListRow(label, partial(take, turned), face).keyed((label, number))
            row.lit, row.enabled = on, not idle
            yield row

    def _why_idle(self, turned: Stance) -> str | None:
        """Why the fatigue that a tick would spend would change nothing, if it would not."""
        attack, boxes, now = self.state.pending.attack, self.state.rules.boxes, self.stance
        # An attacker cannot know what the answer will do to either armour.
        if attack is None or (turned.harden, turned.expose) == (now.harden, now.expose):
            return None
        if shrugs := [boxes[it].title for it in attack.boxes if boxes[it].shrugs]:
            return f"no use: {shrugs[0]}"
        without = turned._replace(
            harden=turned.harden and now.harden, expose=turned.expose and now.expose
        )
        same = self._fight.terms(attack, turned) == self._fight.terms(attack, without)
        return "no use: at its limit" if same else None

    def _ticks(self) -> Iterator[tuple[str, str, bool, Stance]]:
        """Each thing that may be ticked, and the stance that a click on it would make."""
        stance, usable = self.stance, self._fight.boxes_for(self._ours)
        for index, name in enumerate(usable):
            box, boxes = self.state.rules.boxes[name], list(stance.boxes)
            if on := usable[:index].count(name) < boxes.count(name):
                boxes.remove(name)
            else:
                boxes.append(name)
            about = "" if box.repeats else words.effect_line(box)
            yield box.title, about, on, stance._replace(boxes=tuple(boxes))
        offered = list(stances.additions(self._fight, self._ours, Stance()))
        both = self._theirs.fatigue > 1
        if Stance(harden=True) in offered:
            turned = stance._replace(harden=not stance.harden, expose=stance.expose and both)
            yield "Our armour +1", "spends one of their fatigue", stance.harden, turned
        if Stance(expose=True) in offered:
            turned = stance._replace(expose=not stance.expose, harden=stance.harden and both)
            yield (
                "Their armour \N{MINUS SIGN}1",
                "spends one of their fatigue",
                stance.expose,
                turned,
            )
        if Stance(guard=True) in offered:
            turned = stance._replace(guard=not stance.guard)
            yield "Guard", "gives up half our dice for saves", stance.guard, turned
        if self._ours.shields and self._ours.role != "shooting":
            about = f"{counted(len(self._ours.shields))} beside him may take his hits"
            yield "Shelter", about, stance.shelter, stance._replace(shelter=not stance.shelter)
