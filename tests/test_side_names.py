"""The sides are named by the rules in force, and never by the code or the rule text."""

import ast
import re
from pathlib import Path

import pytest

from game.client.screens.rule_book.rule_text import filled_in
from game.library.games import rules_in_force
from game.library.scenarios import shipped_scenarios
from tests.library.samples import written

GAME = Path(__file__).parents[1] / "game"
STOCK_NAME = re.compile(r"(?<![\w/])(Vikings?|[Gg]arrison|[Bb]esiegers|Anglo-Danes|Northmen)\b")
EXEMPT = {"lesson.py", "lessons.py", "lessons", "migrations", "side_rules.py"}
"""A lesson is always played with the stock sides."""
RENAMED = """\
sides: {attacker: {title: Normans}, defender: {title: Wessex}}
"""


def sentences_in(path):
    """Its strings of several words, but for docstrings."""
    source = path.read_text("utf-8")
    nodes = list(ast.walk(ast.parse(source))) if STOCK_NAME.search(source) else []
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = (it.value for it in nodes if isinstance(it, ast.Constant) and it not in docstrings)
    return [it for it in texts if isinstance(it, str) and (" " in it or it.istitle())]


@pytest.mark.slow
def test_no_words_in_the_code_name_a_side():
    paths = [path for path in GAME.rglob("*.py") if EXEMPT.isdisjoint(path.parts)]
    said = [(path.name, text) for path in paths for text in sentences_in(path)]
    assert len(said) > 20
    assert [it for it in said if STOCK_NAME.search(it[1])] == []


@pytest.mark.slow
@pytest.mark.parametrize("scenario", shipped_scenarios(), ids=lambda it: it.name)
def test_the_rule_book_calls_the_sides_by_their_new_names(scenario, tmp_path):
    troop = "forces: {attacker: {viking: {title: sergeant}}}"
    text = RENAMED + troop * (scenario.ruleset in ("assault", "works", "season"))
    rules = rules_in_force(scenario, written(tmp_path / "it.yaml", text))
    book = filled_in(scenario.ruleset, rules)
    assert "Normans" in book
    assert [line for line in book.splitlines() if STOCK_NAME.search(line) or "{" in line] == []
