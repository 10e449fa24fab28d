"""Shows as a slant a wall that was painted as a flight of steps. Only the picture changes."""

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256

from game.board.grid import around, patches
from game.board.model import GROUND, Board, Tile, is_ticked
from game.board.palette import (
    TILE_PX,
    is_plainly_painted,
    sprite_of,
    stock_palette,
    stock_sheet,
    tile_id,
)
from game.board.picture import Picture
from game.board.vocabulary import SQUARE_STEPS

_LEAST_FLIGHT = 6
"""So many corners in a row are three steps. Fewer are a jog, and meant."""
_WALLS, _BANKS = ("wall", "palisade"), ("moat", "water")
_EARLIER_SHEETS = ("cab6a90c1784bbb7267216112c1db1f88e28d0d8fefe9e008bec7fe08d2fa2b4",)
"""The SHA-256 of each that was released. Today's has all their tiles, in the same places."""

_Labels = dict[Tile, str]


def slanted(board: Board) -> Board:
    """Its ditches and banks go with the wall. A map with art of its own is left as it is."""
    if is_ticked(board.properties, SQUARE_STEPS) or not _has_stock_art(board):
        return board
    if not any(_steps(board.picture, _WALLS)):
        return board
    steps = _steps(board.picture, _WALLS + _BANKS)
    return _with_shadows(replace(board, picture=_redrawn(board.picture, steps)), steps)


def _has_stock_art(board: Board) -> bool:
    return is_plainly_painted(board) and all(
        it == stock_sheet() or sha256(it).hexdigest() in _EARLIER_SHEETS
        for it in board.picture.images
    )


def _steps(picture: Picture, brushes: Iterable[str]) -> list[_Labels]:
    """By layer: the slanting tile for each step of every wall or bank that has a flight of them."""
    palette, found = stock_palette(), [_Labels() for _ in picture.layers]
    unflipped = {n: it for n, it in enumerate(picture.sprites) if it == sprite_of(tile_id(it))}
    for brush in brushes:
        ids, fellows = palette.ids_of(brush), palette.slanting_fellows(brush)
        own = {n: fellows.get(tile_id(it), "") for n, it in unflipped.items() if tile_id(it) in ids}
        for layer, steps in zip(picture.layers, found, strict=True):
            laid = {(x // TILE_PX, y // TILE_PX): own[n] for n, x, y in layer.stamps if n in own}
            for whole in patches(laid, around):
                runs = patches(filter(laid.get, whole))
                if any(len(run) >= _LEAST_FLIGHT for run in runs):
                    steps.update((tile, laid[tile]) for run in runs if run[1:] for tile in run)
    return found


def _redrawn(picture: Picture, steps: list[_Labels]) -> Picture:
    sprites, layers = {sprite: number for number, sprite in enumerate(picture.sprites)}, []
    for layer, slants in zip(picture.layers, steps, strict=True):
        stamps = []
        for number, x, y in layer.stamps:
            if label := slants.get((x // TILE_PX, y // TILE_PX)):
                sprite = sprite_of(stock_palette().tiles[label][0])
                stamps.append((sprites.setdefault(sprite, len(sprites)), x, y))
            else:
                stamps.append((number, x, y))
        layers.append(replace(layer, stamps=tuple(stamps)))
    return replace(picture, images=(stock_sheet(),), sprites=tuple(sprites), layers=tuple(layers))


def _with_shadows(board: Board, steps: list[_Labels]) -> Board:
    """A slant that lies under something else, as a gate or a bridge, casts none."""
    palette = stock_palette()
    showing = {
        (x, y): label
        for slants in steps
        for (x, y), label in slants.items()
        if 0 <= x < board.width and 0 <= y < board.height
        if board.terrain_at((x, y)) == palette.terrain[label]
    }
    bare = replace(board, terrain=((GROUND,) * board.width,) * board.height, shapes=())
    return replace(board, shapes=board.shapes + palette.painted(bare, [showing]).shapes)
