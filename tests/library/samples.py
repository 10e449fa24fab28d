"""Files to try, made from the first shipped scenario so that they name no ruleset."""

import shutil

import pytest

from game.core.folders import MAPS
from game.library.games import switches_of
from game.library.scenarios import shipped_scenarios

_SHIPPED = shipped_scenarios()
FIRST_SCENARIOS = list({it.ruleset: it.name for it in reversed(_SHIPPED)}.values())
UNLIKE_SCENARIOS = [*(it for it in FIRST_SCENARIOS if it != "fulford"), "muster", "great-siege"]
"""For the slowest tests. The others differ from one of these in their map and numbers alone, and
the campaign of 1066 begins with a whole game of `fulford`."""
EVERY_SCENARIO = [
    pytest.param(it.name, marks=() if it.name in FIRST_SCENARIOS else pytest.mark.slow)
    for it in _SHIPPED
]
"""Their names, as parameters. The quick run takes the first of each ruleset."""

STOCK = _SHIPPED[0]
SWITCH, STOCK_SETTING = switches_of(STOCK)[0]


def switch_set_to(on):
    """House rules, on one line."""
    text = "yes" if on else "no"
    for key in reversed(SWITCH.key.split(".")):
        text = f"{{{key}: {text}}}"
    return text


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def scenario_file(path, more="", title="My siege"):
    return written(path, f"title: {title}\nruleset: {STOCK.ruleset}\nmap: {STOCK.map}\n{more}")


def copied_map(folder):
    return shutil.copytree(MAPS, folder) / STOCK.map.name


def bare_map(path, properties=""):
    """A sound Tiled map with no castle on it."""
    return written(
        path,
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
        f'<properties>{properties}</properties><layer name="Ground" width="2" height="1">'
        '<data encoding="csv">0,0</data></layer></map>',
    )
