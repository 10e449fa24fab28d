"""Shares out a tool's games among processes."""

import multiprocessing
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

Each = Callable[..., Iterable[Any]]


@contextmanager
def workers(jobs: int, together: int = 1) -> Iterator[Each]:
    """Gives a `map`, whose results keep their order. A worker takes so many items `together`."""
    if jobs == 1:
        yield map
    else:
        with multiprocessing.get_context("spawn").Pool(jobs) as pool:
            yield partial(pool.imap, chunksize=together)
