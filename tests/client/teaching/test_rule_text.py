"""The one text of the rules: it follows the rules files, and the manual follows it."""

import re
import subprocess
import sys
from fnmatch import fnmatch
from fractions import Fraction
from functools import cache

import pytest
from jinja2 import Environment
from pydantic import BaseModel

from game.client.screens.rule_book.rule_text import TEXTS, filled_in
from game.client.screens.rule_book.scene import pages_of
from game.core.side_rules import SideRules
from game.core.words import with_plural
from game.library.games import rules_in_force, stock_rules
from game.library.scenarios import shipped_scenarios
from game.rules import RULESETS
from game.rules.warband.model import WarbandRules
from game.rules.works.model import WorksRules
from tools import manual

# Ready-made choices, the computer's advice, and numbers that play never reads.
NO_RULE = {
    "assault": ["deployments.*", "forces.defender.*.morale"],
    "works": [
        "deployments.*", "muster.*.lists.*", "train.*.engines.*", "forces.*.most", "ram.gate",
        "forces.*.engineer.melee", "engines.siege_tower.hits_on", "engines.siege_tower.men_hit",
        "engines.scorpion.men_hit", "ground.*",
    ],
    "warband": ["warbands.*.lists.*", "sides.defender.arrives", "ground.size"],
    "road": [f"{it}.*" for it in WarbandRules.model_fields if it not in ("aftermath", "units")],
    "risk": ["judgement.*", "move.route_march.unopposed"],
    "campaign": ["judgement.*", "scoring.*", "reasons.*", "arguments.*.men", "charts.metal_gate"],
    "season": [f"{it}.*" for it in WorksRules.model_fields] + ["unit", "*.often", "*leaper.needs"],
}  # fmt: skip

# The numbers that are typed into the texts: the code or a map holds them, and no rules file does.
TYPED = [
    "gate passes 15 men, and a door or stair 4", "take 15 men each", "squares of 3 tiles. Leave 8",
    "Strength 10 + `5` + 2 damage is 17", "45°", "A stand is 3″ wide", "prints 9 for 4",
    "9″ moves are read as 4″",
    "armour by 1", "takes 1 fatigue", "Sheds 1 fatigue", "four rings", "three more than the enemy",
    "three ways", "Three. One lies", "`follow_margin: 0`", "`rock_reach: 1`", "my-castle-1",
    "9 by 7 squares, and `maps/hill.tmx` 7 by 5", "every 3 crenels", "north_wall_section_2",
    "format: 1 side: defender troops: {knight: 2, archer: 12} engines: {scorpion: 1}",
    "morale below 2", "water up to four tiles", "has 40 tiles or fewer",
    "20 September 1066", "1066", "1993", "all three as one", "two battles or three",
]  # fmt: skip


def changed(value, change, path=""):
    """Each way of changing one value, unchecked, with its key."""
    if isinstance(value, BaseModel):
        for key, it in value:
            for at, new in changed(it, change, f"{path}.{key}".lstrip(".")):
                yield at, value.model_copy(update={key: new})
    elif isinstance(value, dict):
        for key, it in value.items():
            yield from (
                (at, value | {key: new}) for at, new in changed(it, change, f"{path}.{key}")
            )
    elif isinstance(value, tuple):
        for n, it in enumerate(value):
            for at, new in changed(it, change, f"{path}.{n}"):
                yield at, (*value[:n], new, *value[n + 1 :])
    elif (new := change(value)) is not None:
        yield path, new


def another_number(value):
    if type(value) is int and value:
        return value - 1 if value > 1 else value + 1
    return value * 2 if isinstance(value, Fraction) and value else None


@pytest.mark.parametrize("page", manual.PAGES)
def test_the_manual_is_not_stale(page):
    written = (manual.DOCS / page).read_text(encoding="utf-8")
    assert written == manual.page_of(manual.PAGES[page]), "Run: uv run python -m tools.manual"


@pytest.mark.parametrize("page", manual.PAGES)
def test_the_manuals_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^#)]*)#?([^)]*)\)", manual.page_of(manual.PAGES[page])):
        headings = re.findall(r"(?m)^#+ (.*)", (manual.DOCS / (file or page)).read_text("utf-8"))
        assert anchor in ["", *(it.lower().replace(" ", "-") for it in headings)]


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_number_of_the_rules_changes_the_text(ruleset):
    rules = stock_rules(ruleset)
    if ruleset == "works":  # So that the text has both ways for a wall to fall.
        rules = rules.model_copy(update={"ruin": rules_in_force("muster").ruin})
    if ruleset == "campaign":
        rules = rules.model_copy(update={"storm": rules_in_force("great-siege").storm})
    stock = filled_in(ruleset, rules)
    changes = [
        (key, other)
        for key, other in changed(rules, another_number)
        if not any(fnmatch(key, it) for it in NO_RULE[ruleset])
    ]
    assert len(changes) > (10 if ruleset == "road" else 50)
    assert [key for key, other in changes if filled_in(ruleset, other) == stock] == []


@pytest.mark.parametrize("path", sorted(TEXTS.glob("*.jinja")), ids=lambda it: it.name)
def test_no_other_number_is_typed_into_the_text(path):
    tokens = Environment().lex(path.read_text(encoding="utf-8"))
    text = "".join(it if kind == "data" else "" for _, kind, it in tokens)
    text = " ".join(re.sub(r"(?m)^(>|\d\.) ", "", text).split())
    for phrase in TYPED:
        text = text.replace(phrase, "")
    text = re.sub(r"`\d`|\b(d6|F1)\b|\(props/\w+\)", "", text)
    number = r"\d+|\b(?:three|four|five|seven|eight|nine|ten|twelve|twenty|thirty|ninety)\b"
    assert re.findall(rf"(?i).{{0,30}}(?:{number}).{{0,30}}", text) == []


@pytest.mark.parametrize("scenario", shipped_scenarios(), ids=lambda it: it.name)
def test_no_markup_is_left_in_a_scenarios_book(scenario):
    book = repr(pages_of(scenario.ruleset, rules_in_force(scenario)))
    book = book.replace("\\'", "'")
    assert re.findall(r".{20}(?:[|*`#\\]|<!|\]\(|  ).{20}", book) == []


def with_titles(value, title):
    if isinstance(value, BaseModel):
        keys = "title", "hill", "follows", "called", "one"
        words = {
            key: with_plural(title, title)
            for key, it in value
            if key in keys and isinstance(it, str)
        }
        words |= {"plural": True} if isinstance(value, SideRules) else {}
        return value.model_copy(update={key: with_titles(it, title) for key, it in value} | words)
    if isinstance(value, dict):
        return {key: with_titles(it, title) for key, it in value.items()}
    return tuple(with_titles(it, title) for it in value) if isinstance(value, tuple) else value


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    "title",
    [
        "{{ 7 * 7 }} {% if %} Z", "A | B \\| **C** `6` Z", "![A](b) <!-- &amp; Z", "## Z", "> Z",
        "- Z", "1. Z", "---", "===", "A\n\n## Z", "_É_ \\",
    ],
)  # fmt: skip
def test_a_players_words_stay_text(ruleset, title):
    plain = book_with_titles(ruleset, "QQ")
    assert "QQ" in plain
    assert book_with_titles(ruleset, title) == plain.replace(
        "QQ", repr(" ".join(title.split()))[1:-1]
    )


@cache
def book_with_titles(ruleset, title):
    pages = repr(pages_of(ruleset, with_titles(stock_rules(ruleset), title)))
    return re.sub(r"\b([Aa])n ", r"\1 ", pages)


@pytest.mark.slow
def test_the_first_frame_does_not_wait_for_the_text():
    program = "import sys, game.cli.main, game.client.screens.rule_book.scene; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "pygame" in loaded
    assert not {"jinja2", "markdown_it"} & set(loaded)
