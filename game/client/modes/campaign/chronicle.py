"""The chronicle: to read in the game, and to keep as a web page."""

from html import escape
from pathlib import Path

from game.client.draw import theme
from game.client.modes.campaign.story import days, prologue, title
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row
from game.core.errors import BadFile
from game.core.files import free_path, write_bytes
from game.core.folders import user_data
from game.rules.campaign.state import Siege

_STYLE = """
body { max-width: 42em; margin: 3em auto; padding: 0 1em; background: #e9dbba; color: #2a1d13;
  font: 1.15em/1.5 Junicode, Georgia, serif; overflow-wrap: anywhere }
h1, h2 { font-variant: small-caps; font-weight: normal }
h1 { text-align: center }
h2 { margin-bottom: .2em; border-bottom: 1px solid #8a6a3a }
p { margin: .3em 0 }
q { font-style: italic; white-space: pre-wrap }
.attacker { color: #882614 }
.defender { color: #184082 }
"""


def web_page(state: Siege) -> str:
    heading = escape(title(state))
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width">',
        f"<title>{heading}</title>\n<style>{_STYLE}</style>\n<h1>{heading}</h1>",
        f"<p>{escape(prologue(state))}</p>",
    ]
    for day, entries in days(state):
        lines.append(f"<h2>Day {day}</h2>")
        for entry in entries:
            quote = f' <q dir="auto">{escape(entry.quote)}</q>' if entry.quote else ""
            lines.append(f'<p class="{entry.side or "told"}">{escape(entry.text)}{quote}</p>')
    return "\n".join([*lines, "</html>\n"])


def export(state: Siege) -> Path:
    """To a new file among the player's own. Raises BadFile."""
    path = free_path(user_data() / "chronicles", "siege", ".html")
    write_bytes(path, web_page(state).encode())
    return path


class Exporter(Row):
    """Keep one from build to build, so that it can say where the page went."""

    def __init__(self, state: Siege) -> None:
        self._state, self._news = state, Label("", theme.SMALL, "quiet")
        super().__init__(
            Button("Export as a page", self._export), self._news.sized(height=40, grow=1), gap=12
        )

    def _export(self) -> None:
        try:
            self._news.text = f"Written to {export(self._state)}"
        except BadFile as bad:
            self._news.text = str(bad)


def reader(state: Siege, newest_first: bool = False) -> Widget:
    pages: list[Widget] = [
        Row(
            Column(Label(f"Day {day}", theme.CAPTION)).sized(70),
            Column(
                *(Label(it.whole, tone=it.side or "plain") for it in entries),
                gap=2,
            ).sized(grow=1),
            stretch=True,
        )
        for day, entries in days(state)
    ]
    pages.insert(0, Label(prologue(state), theme.ITALIC))
    return Column(*(pages[::-1] if newest_first else pages), gap=12)
