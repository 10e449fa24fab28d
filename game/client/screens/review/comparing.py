"""A mistake on the board: the orders that were given, and the better ones."""

from dataclasses import replace
from typing import Any, Literal

from game.ai.review.coach import Orders
from game.ai.review.findings import Mistake
from game.client.contract.shapes import Overlay
from game.client.modes.base.mode import Mode
from game.core.game import View

Shown = Literal["Both", "As given", "Better"]


def compared(mode: Mode[Any], mistake: Mistake, shown: Shown) -> Overlay:
    given = _drawn(mode, mistake.view, mistake.given, mistake.better)
    better = _drawn(mode, mistake.view, mistake.better, mistake.given)
    if shown != "Both":
        return given if shown == "As given" else better
    arrows = [replace(it, tone="bad", dashed=True) for it in given.arrows]
    arrows += [replace(it, tone="good", dashed=False) for it in better.arrows]
    marks = {**given.marks, **better.marks}
    return replace(better, regions=(), arrows=arrows, tags=(), marks=marks)


def _drawn(mode: Mode[Any], view: View[Any], orders: Orders, others: Orders) -> Overlay:
    """Those that are not among the others. The last counts only if nothing else differs."""
    game, previews = view.sample(0), []
    for order in orders if orders[:-1] == others[:-1] else orders[:-1]:
        # Each is previewed on a state of its own, since modes remember a state by its identity.
        if (seen := game.copy().view()).refusal(order):
            break
        if order not in others:
            previews.append(mode.preview(seen, order))
        game.apply(order)
    regions = {(frozenset(it.tiles), it.style): it for its in previews for it in its.regions}
    return Overlay(
        list(regions.values()),
        [arrow for it in previews for arrow in it.arrows],
        [tag for it in previews for tag in it.tags],
        {key: mark for it in previews for key, mark in it.marks.items()},
        [ghost for it in previews for ghost in it.ghosts],
        dim=False,
        odds=False,
    )
