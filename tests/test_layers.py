"""The shape of the code, where import-linter cannot say it."""

from pathlib import Path

import grimp
import pytest

CLIENT = Path(__file__).parents[1] / "game" / "client"


def circles(graph):
    """Each set of modules that all import one another, by however long a way."""
    seen = set()
    for module in sorted(graph.modules):
        if module not in seen:
            circle = graph.find_upstream_modules(module) & graph.find_downstream_modules(module)
            seen |= circle
            if circle:
                yield sorted({module, *circle})


@pytest.mark.slow
def test_no_import_circle_holds_more_than_four_files():
    """The graph has the imports inside functions and those for typing too."""
    graph = grimp.build_graph("game", cache_dir=None)
    assert [circle for circle in circles(graph) if len(circle) > 4] == []


def test_the_client_has_few_loose_modules():
    assert len(list(CLIENT.glob("*.py"))) <= 5
