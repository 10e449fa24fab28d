"""What the controls of every step share: the men picked, and how they are narrowed."""

from collections.abc import Hashable, Iterable, Sequence

from game.board.model import Tile
from game.client.contract.readouts import Picked
from game.client.contract.shapes import centre, tile_at, worn_by
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.pieces import figure
from game.client.modes.assault.preview import Preview
from game.client.modes.assault.stands import Stands
from game.client.modes.base.mode import Click, Controls
from game.core.game import View
from game.core.words import plural, sentence
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


class AssaultControls(Controls[Assault]):
    def __init__(self, view: View[Assault], ground: CastleTiles, stands: Stands) -> None:
        super().__init__(view)
        self.state, self.side = view.state, view.side
        self.ground, self.stands = ground, stands
        self.preview = Preview(view, ground, stands)
        self.offered: list[int] = []
        """The men listed in the panel."""
        self.picked: list[int] = []
        """Those of them whom the next order is for."""

    def begin(self, previous: Controls[Assault] | None) -> None:
        """Fill in the step's proposal, keeping what the player chose before his last order."""

    def needs_the_ram(self) -> bool:
        """Whether nothing else can get at plunder behind a door."""
        return True

    def pick(self, men: Iterable[int]) -> None:
        self.offered = list(men)
        self.picked = self.offered.copy()

    def toggle(self, men: Sequence[int]) -> None:
        if set(men) <= set(self.picked):
            self.picked = [man for man in self.picked if man not in men]
        else:
            self.picked += [man for man in men if man not in self.picked]
            self.offered += [man for man in men if man not in self.offered]

    def cancel(self) -> bool:
        had_men = bool(self.offered)
        self.pick([])
        return had_men

    def selection(self) -> Sequence[Picked]:
        setup, rows = self.state.setup, []
        for key, men in self._rows().items():
            name = plural(setup.men[men[0]].title) + key[1]
            count = sum(man in self.picked for man in men)
            picture = worn_by(figure(setup, men[0]), setup.men[men[0]].side)
            rows.append(Picked(key, sentence(name), picture, count, len(men)))
        return rows

    def narrow(self, key: Hashable, count: int) -> None:
        for row, men in self._rows().items():
            if row == key:
                self.picked = [man for man in self.picked if man not in men] + men[:count]

    def click_at(self, tile: Tile) -> Click:
        """A man is taller than his tile, so the pointer may be on one who stands below it."""
        if self.pointed and self.pointed.tile == tile:
            return self.pointed
        return Click(tile, centre(tile), self.stands.man_on(tile))

    def man_of(self, click: Click) -> int | None:
        return click.piece if isinstance(click.piece, int) else None

    def own(self, keys: Iterable[Hashable]) -> list[int]:
        army = self.state.setup.army[self.side]
        return [key for key in keys if isinstance(key, int) and key in army]

    def place_of(self, click: Click) -> Place | None:
        """A man's place, even where he is drawn overlapping the next."""
        man = self.man_of(click)
        if man is None:
            return self.stands.place_on(click.tile) or self.ground.place_round.get(click.tile)
        return self.state.castle.places[self.state.place_of(man)]

    def tile_of(self, man: int) -> Tile:
        return tile_at(self.stands.at[man])

    def _rows(self) -> dict[tuple[str, str], list[int]]:
        state = self.state
        rows: dict[tuple[str, str], list[int]] = {}
        for man in state.setup.best_first(self.offered):
            load = ", baskets" if man in state.baskets else ", ram" if man in state.crew else ""
            rows.setdefault((state.setup.men[man].troop, load), []).append(man)
        return rows
