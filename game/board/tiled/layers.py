"""Layers taken out of their groups, bottom first, each with the look that its groups give it."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.board.picture import UNTINTED, Tint
from game.board.tiled import limits
from game.board.tiled.nodes import Node
from game.board.tiled.reading import Reading


@dataclass(frozen=True)
class LayerLook:
    offset: tuple[float, float] = (0.0, 0.0)
    visible: bool = True
    opacity: float = 1.0
    tint: Tint = UNTINTED

    def within(self, node: Node) -> "LayerLook":
        """The look of a layer, group or object inside something that has this look."""
        tint = node.colour("tintcolor") or UNTINTED
        red, green, blue, alpha = (a * b // 255 for a, b in zip(self.tint, tint, strict=True))
        return LayerLook(
            (self.offset[0] + node.number("offsetx"), self.offset[1] + node.number("offsety")),
            self.visible and node.flag("visible", True),
            self.opacity * min(1.0, max(0.0, node.number("opacity", 1.0))),
            (red, green, blue, alpha),
        )


def ungrouped(group: Node, look: LayerLook, reading: Reading) -> Iterator[tuple[Node, LayerLook]]:
    for node in group.all("layer", "objectgroup", "imagelayer", "group"):
        reading.spend(limits.LAYERS, 1, node)
        inner = look
        with reading.noting():
            inner = look.within(node)
        if node.tag == "group":
            yield from ungrouped(node, inner, reading)
        else:
            yield node, inner
