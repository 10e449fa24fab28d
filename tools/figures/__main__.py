"""Writes every figure's file."""

from game.core.folders import ASSETS
from tools.figures.cast import CAST
from tools.figures.paint import INK
from tools.figures.poses import POSES, drawn


def document(name: str) -> str:
    """One line a pose. All but the first are hidden, so the file opens as a man standing."""
    hidden = ' display="none"'
    lines = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-56 -80 112 112"'
        f' stroke="{INK}" stroke-width="0.8" stroke-linejoin="round" stroke-linecap="round">',
        *(f'<g id="{it}"{hidden * (it != POSES[0])}>{drawn(CAST[name], it)}</g>' for it in POSES),
        "</svg>\n",
    )
    return "\n".join(lines)


if __name__ == "__main__":
    for figure in CAST:
        (ASSETS / "figures" / f"{figure}.svg").write_text(document(figure), "utf-8", newline="\n")
