"""A cache of images that is bounded by their bytes, for one may be a hundred times another."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, ParamSpec, TypeVar

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")

_FEWEST = 5
"""However large they are, or one screen of a few large images would make them at every frame."""


class Kept(Generic[P, T]):
    """Like `lru_cache`. What it keeps is an image, or tuples and lists with images in them."""

    roominess = 1.0
    """Images grow with the window, and so must all the caches."""

    def __init__(self, make: Callable[P, T], mib: float) -> None:
        self._make, self._most, self._held = make, mib * 2**20, 0
        self._made: OrderedDict[Hashable, T] = OrderedDict()

    def __call__(self, *args: P.args, **named: P.kwargs) -> T:
        key = (*args, *named.items()) if named else args
        if (found := self._made.get(key)) is not None:
            self._made.move_to_end(key)
            return found
        made = self._made[key] = self._make(*args, **named)
        self._held += _bytes_in(made)
        while self._held > self._most * Kept.roominess and len(self._made) > _FEWEST:
            self._held -= _bytes_in(self._made.popitem(last=False)[1])
        return made

    def has(self, *args: Hashable) -> bool:
        return args in self._made

    def cache_clear(self) -> None:
        self._made.clear()
        self._held = 0


def kept(mib: float) -> Callable[[Callable[P, T]], Kept[P, T]]:
    return lambda make: Kept(make, mib)


def _bytes_in(thing: object) -> int:
    if isinstance(thing, Surface):
        return 4 * thing.width * thing.height + 200
    return sum(map(_bytes_in, thing)) if isinstance(thing, tuple | list) else 0
