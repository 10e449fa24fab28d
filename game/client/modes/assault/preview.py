"""An order of the assault, drawn on the board before it is given."""

from collections.abc import Hashable, Iterable, Sequence
from functools import singledispatchmethod

from game.client.contract.readouts import percent
from game.client.contract.shapes import Arrow, Mark, Overlay, Piece, Region, Tag, central
from game.client.modes.assault import odds, pieces
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import Stands
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, ENEMY, Side
from game.core.words import counted
from game.rules.assault import actions as a
from game.rules.assault.events import Moved
from game.rules.assault.state import Assault


class Preview:
    def __init__(self, view: View[Assault], ground: CastleTiles, stands: Stands) -> None:
        self._view, self._state, self._side = view, view.state, view.side
        self._ground, self._stands = ground, stands

    @singledispatchmethod
    def of(self, action: Action) -> Overlay:
        return Overlay()

    @of.register
    def _march(self, order: a.Move | a.Advance | a.Carry) -> Overlay:
        trial = self._view.sample(0)
        moves = [event for event in trial.apply(order) if isinstance(event, Moved)]
        after = type(self._stands)(self._ground, trial.state)
        companies: dict[tuple[str, str], list[int]] = {}
        for move in moves:
            for man in move.who:
                companies.setdefault((self._state.place_of(man), move.to), []).append(man)
        arrows = [
            Arrow(self._stands.middle(tuple(men)), after.middle(tuple(men)), self._side)
            for men in companies.values()
        ]
        men = [man for move in moves for man in move.who]
        regions = self._ground.regions((move.to for move in moves), "destination")
        return Overlay(regions, arrows, (), _ringed(men), self._ghosts(trial.state, men))

    @of.register
    def _deploy(self, order: a.Deploy) -> Overlay:
        trial = self._view.sample(0)
        trial.apply(order)
        men = [post.man for post in order.posts]
        regions = self._ground.regions((post.place for post in order.posts), "destination")
        marks: dict[Hashable, Mark] = dict.fromkeys(men, "dimmed")
        return Overlay(regions, marks=marks, ghosts=self._ghosts(trial.state, men))

    @of.register
    def _men(self, order: a.Crouch | a.StandUp | a.FillBaskets | a.DropBaskets | a.Slay) -> Overlay:
        return self._picking(order.men)

    @of.register
    def _swap(self, order: a.Swap) -> Overlay:
        return self._picking((order.man, order.other))

    @of.register
    def _crew(self, order: a.ManRam) -> Overlay:
        return self._picking(order.crew or self._state.crew)

    @of.register
    def _shoot(self, order: a.Shoot) -> Overlay:
        arrows, tags = volleys_drawn(self._stands, self._state, self._side, order.volleys)
        archers = (man for volley in order.volleys for man in volley.archers)
        targets = self._ground.regions((volley.at for volley in order.volleys), "target")
        return Overlay(targets, arrows, tags, marks=_ringed(archers), dim=False)

    @of.register
    def _cross(self, order: a.CrossMoat) -> Overlay:
        bound: dict[str, tuple[int, ...]] = {}
        for men, foot in order.groups:
            bound[foot] = bound.get(foot, ()) + men
        arrows = [
            Arrow(
                self._stands.middle(men), self._ground.middle_of(to), self._side, counted(len(men))
            )
            for to, men in bound.items()
        ]
        crossing = _ringed(man for men in bound.values() for man in men)
        return Overlay(
            self._ground.regions(bound, "destination"), arrows, marks=crossing, dim=False
        )

    @of.register
    def _raise(self, order: a.RaiseLadders) -> Overlay:
        state, ground = self._state, self._ground
        new = [party for party in order.parties if party.crenel not in state.ladders]
        return Overlay(
            [Region([state.castle.crenels[it.crenel].tile], "selected") for it in order.parties],
            tags=ladder_tags(ground, state, order.parties),
            marks=_ringed(man for party in order.parties for man in party.men),
            ghosts=[pieces.ladder(ground, party.crenel) for party in new],
            dim=False,
        )

    @of.register
    def _take_down(self, order: a.TakeDownLadder) -> Overlay:
        return Overlay([Region([self._state.castle.crenels[order.crenel].tile], "target")])

    @of.register
    def _aim(self, order: a.AimRam) -> Overlay:
        return Overlay([Region(self._state.castle.ways[order.door].tiles, "target")])

    @of.register
    def _drop(self, order: a.DropRocks) -> Overlay:
        men = _ringed(drop.man for drop in order.drops)
        return Overlay(arrows=[self.fall_of(drop) for drop in order.drops], marks=men)

    @of.register
    def _pair(self, order: a.PairOff) -> Overlay:
        at, side = self._stands.at, self._side
        arrows = [
            Arrow(at[man], at[fight.men_of(ENEMY[side])[0]], side)
            for fight in order.fights
            for man in fight.men_of(side)
        ]
        return Overlay(arrows=arrows)

    def fall_of(self, drop: a.Drop) -> Arrow:
        if drop.ladder is None:
            walk = self._state.castle.places[self._state.place_of(drop.man)]
            end = self._stands.aim_at(walk.overhangs or "", ATTACKER)
        else:
            end = self._ground.up_ladder(drop.ladder, 3.5)
        return Arrow(self._stands.at[drop.man], end, self._side, dashed=drop.ladder is None)

    def _picking(self, men: tuple[int, ...]) -> Overlay:
        return Overlay(
            self._ground.regions(map(self._state.place_of, men), "selected"), marks=_ringed(men)
        )

    def _ghosts(self, after: Assault, men: list[int]) -> list[Piece]:
        placed = pieces.pieces(self._ground, type(self._stands)(self._ground, after), after)
        return [piece for piece in placed if piece.key in men]


def volleys_drawn(
    stands: Stands, state: Assault, side: Side, volleys: Sequence[a.Volley]
) -> tuple[list[Arrow], list[Tag]]:
    """One tag for each target, beside the men: one on every arrow would hide the fight."""
    arrows = [
        Arrow(
            central([stands.at[it] for it in volley.archers]),
            stands.aim_at(volley.at, ENEMY[side]),
            side,
            dashed=True,
        )
        for volley in volleys
    ]
    tags = [
        Tag(stands.aim_at(at, ENEMY[side]), f"kill {percent(chance)}", side)
        for at, chance in odds.kills_by_place(state, side, volleys).items()
    ]
    return arrows, tags


def ladder_tags(ground: CastleTiles, state: Assault, parties: Sequence[a.Party]) -> list[Tag]:
    """Just behind the wall, so as to leave its crenels in view."""
    tags = []
    for party in parties:
        text = f"{len(party.men)} to climb"
        if party.crenel not in state.ladders:
            text = f"up {percent(odds.ladder_stands(state, party))}"
        if rock := odds.rock_awaits(state, party.crenel):
            text += f"\nrock {percent(rock)}"
        depth = 1.5 if ground.outward(party.crenel)[0] else 1.2
        tags.append(Tag(ground.up_ladder(party.crenel, -depth), text, ATTACKER))
    return tags


def _ringed(men: Iterable[int]) -> dict[Hashable, Mark]:
    return dict.fromkeys(men, "selected")
