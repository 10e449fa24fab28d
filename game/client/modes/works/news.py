"""What engines, monsters and cards have changed between two positions, for a player who waited."""

from collections.abc import Iterator

from game.client.modes.assault import news as plain
from game.rules.works import cards, wrecks
from game.rules.works.state import Works


def news(before: Works, after: Works) -> Iterator[str]:
    yield from plain.news(before, after)
    for engine in after.engines.wrecks:
        if engine not in before.engines.wrecks:
            yield f"{after.setup.engines[engine].rules.title} wrecked"
    suffered = {*after.damage.suffered} - {*before.damage.suffered}
    if any(effect == "rampart_destroyed" and not after.is_down(it) for it, effect in suffered):
        yield "a rampart destroyed"
    for card in dict.fromkeys(after.cards.played[len(before.cards.played) :]):
        yield f"{cards.TITLES[card]} played"
    yield from _worst_damage(before, after)
    yield from _engines_hit(before, after)


def _worst_damage(before: Works, after: Works) -> Iterator[str]:
    harmed = (
        part
        for part in after.castle.parts.values()
        if after.damage.of(part.id) > before.damage.of(part.id)
        and part.kind != "gate"  # The panel has its tally.
        and not after.damage.is_open(part.id)
    )
    for part in sorted(harmed, key=lambda it: after.damage.of(it.id))[-1:]:
        yield f"{part.kind} damage {after.damage.of(part.id)}"


def _engines_hit(before: Works, after: Works) -> Iterator[str]:
    titles = (
        after.setup.engines[it].rules.title
        for it in after.engines.wounds
        if it in after.engines.at and it in before.engines.at
        if wrecks.wounds_left(after, it) < wrecks.wounds_left(before, it)
    )
    return (f"{title} damaged" for title in dict.fromkeys(titles))
