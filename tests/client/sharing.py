"""On import: what every window would draw afresh is drawn once.

The game keeps few pictures, to save room. Tests open hundreds of windows on the same ones.
"""

from functools import cache, lru_cache

from game.client.board import shaded_map
from game.client.draw import figures, theme
from game.client.draw.kept import kept
from game.client.screens.common import backdrop
from game.client.screens.rule_book import markdown_pages

_in_colours = figures.in_colours


@kept(mib=100)
def _drawing(svg, side, size, paint):
    return _in_colours(svg, side, size)


figures.in_colours = lambda svg, side, size: _drawing(
    svg, side, size, theme.SIDE_PAINT.get(side)
).copy()
shaded_map._shaded_map = lru_cache(16)(shaded_map._shaded_map)
backdrop._painting = lru_cache(1)(lru_cache(2)(backdrop._painting))  # A game clears the outer.
markdown_pages._PARSER.parse = cache(markdown_pages._PARSER.parse)
