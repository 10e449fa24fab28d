"""Format 1 gave the sides no colours, and kept their titles with the armies or nowhere."""

from game.core.saves.portable import Json
from game.core.yaml.layers import Layer, stacked

_STOCK = {
    "attacker": {"title": "Vikings", "colour": "red"},
    "defender": {"title": "Garrison", "colour": "blue"},
}


def add_sides(rules: Json) -> None:
    """To the rules of a save, of any ruleset."""
    for side, stock in _STOCK.items():
        army = rules.get("forces", {}).get(side, {})
        titled = {"title": army.pop("title")} if isinstance(army.get("title"), str) else {}
        sides = rules.setdefault("sides", {})
        sides[side] = stock | titled | sides.get(side, {})


def with_titles_moved(rules: Layer) -> Layer:
    """A scenario's or house rules' `forces.SIDE.title` is `sides.SIDE.title`."""
    for side in _STOCK:
        forces = rules.entries.get("forces", rules)
        army = forces.entries.get(side, rules)
        title = army.entries.get("title")
        if rules is not forces and rules is not army and title and isinstance(title.value, str):
            moved = title
            for key in ("title", side, "sides"):
                moved = Layer({key: moved}, title.file, title.line)
            armies = Layer(forces.entries | {side: army.without("title")}, forces.file, forces.line)
            rules = stacked((moved, Layer(rules.entries | {"forces": armies}, rules.file)))
    return rules
