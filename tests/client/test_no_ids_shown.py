"""A place's id, such as foot_of_the_north_wall, is never shown in place of its name."""

import re
from dataclasses import asdict, is_dataclass

import pytest

from game import new_game
from game.client.contract.narration import Callout, Line
from game.client.contract.shapes import centre
from game.client.modes import mode_for
from game.client.modes.base.epilogue import epilogue_for
from game.client.modes.base.mode import Click, Refusal
from game.core.sides import SIDES
from game.library.players import character_named

ID = re.compile(r"[a-z]+_[a-z0-9_]+")


def words_of(mode, game, advice):
    """Of one decision: all that is said of it, and of a click on each place."""
    view = game.view()
    controls = mode.controls(view, None)
    yield advice.reason
    yield controls.prompt()
    yield from (f"{it.label} {it.hint} {it.refusal}" for it in controls.commands())
    tiles = [place.tiles[0] for place in view.state.castle.places.values()]
    for tile in controls.targets()[:1]:  # So that the rest are orders, or refused.
        controls.click(Click(tile, centre(tile)))
    for tile in tiles[game.actions % 5 :: 5]:
        yield mode.tooltip(view.state, tile)
        yield controls.tooltip(tile)
        response = controls.click(Click(tile, centre(tile)))
        if isinstance(response, Refusal):
            yield response.why
        elif response and not isinstance(response, tuple):
            yield view.refusal(response)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["assault", "engines"])
def test_no_id_leaks_into_words(scenario):
    game, said, seen = new_game(scenario, seed=3), [], set()
    mode = mode_for(game.ruleset.name)
    veterans = {it: character_named("veteran", game.ruleset.name, it).seeded(3) for it in SIDES}
    while not game.result:
        advice = veterans[game.side].advise(game.view())
        if (game.phase, game.turn // 3) not in seen:
            seen.add((game.phase, game.turn // 3))
            said += words_of(mode, game, advice)
        said.append(advice.reason)
        game.apply(advice.action)
    for before, step in zip(game.history, game.history[1:], strict=False):
        told = mode.narrate(step.events, before.state, step.state)
        said += (it.text for it in told if isinstance(it, Line | Callout))
    said += epilogue_for(game, mode).story()
    texts = [str(list(asdict(it).values()) if is_dataclass(it) else it) for it in said]
    assert len(texts) > 300
    assert [text for text in texts if ID.search(text)] == []
