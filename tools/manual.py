"""Writes the manual's rule pages from `rules_data/text/`, with the stock rules.

Run it with `uv run python -m tools.manual`.
"""

import re
from pathlib import Path

from game.client.screens.rule_book.rule_text import filled_in
from game.library.games import rules_in_force, stock_rules

DOCS = Path(__file__).resolve().parent.parent / "docs"
PAGES = {
    "assault.md": "assault",
    "siege-works.md": "works",
    "fulford.md": "warband",
    "1066.md": "road",
    "long-siege.md": "campaign",
    "season.md": "season",
}

_NOTICE = "<!-- Written by tools.manual from rules_data/text/{}.md.jinja. Edit that, not this. -->"
_PICTURE = r"!\[([^]]*)\]\([^)]*\)"


def page_of(ruleset: str) -> str:
    """Without the pictures, and the comments that tell the game of each page."""
    text = filled_in(ruleset, stock_rules(ruleset), manual=True, scenario=rules_in_force)
    text = re.sub(rf"(?m)^<!--[^>]*-->$|^({_PICTURE} ?)+$", "", text)
    text = re.sub(r"\n{3,}", "\n\n", re.sub(_PICTURE, r"\1", text))
    return f"{_NOTICE.format(ruleset)}\n\n{text.strip()}\n"


def main() -> None:
    for name, ruleset in PAGES.items():
        (DOCS / name).write_text(page_of(ruleset), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
