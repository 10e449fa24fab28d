"""A castle's name, and a sentence that tells what it is."""

from random import Random

from game.rules.castle.generator import kinds
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Plan
from game.rules.castle.generator.site import Site
from game.rules.castle.model import Castle

_HEADS = (
    "Alder", "Ash", "Bar", "Black", "Bram", "Brock", "Cald", "Crow", "Dun", "Elm", "Fern", "Gar",
    "Grim", "Hart", "Hawk", "Hazel", "Holm", "Ken", "Lang", "Mar", "Nether", "Oak", "Otter",
    "Raven", "Red", "Rook", "Sax", "Stan", "Thorn", "Wald", "Wen", "Whit", "Win", "Withy", "Wolf",
    "Yar",
)  # fmt: skip
_TAILS = {
    kinds.COAST: ("haven", "mouth", "wick", "sey", "sand"),
    kinds.RIVER: ("ford", "wade", "brook", "ham", "lode"),
    kinds.HEADLAND: ("ness", "head", "cliff", "holme"),
    kinds.LAKE: ("mere", "water", "pool", "holme"),
    kinds.FOREST: ("hurst", "ley", "wood", "shaw", "den"),
    kinds.FEN: ("mere", "fen", "marsh", "ney"),
    kinds.MOOR: ("moor", "fell", "dale", "stone", "ridge"),
}
_WHERE = {
    kinds.COAST: "by the sea",
    kinds.RIVER: "by a river",
    kinds.HEADLAND: "with its back to the sea",
    kinds.LAKE: "in a lake",
    kinds.FOREST: "in the forest",
    kinds.FEN: "in the fens",
    kinds.MOOR: "on the moors",
}
_DITCHES = {
    kinds.NO_DITCH: "no ditch",
    kinds.DITCH: "a ditch",
    kinds.DOUBLE_DITCH: "a double ditch",
    kinds.WET_MOAT: "a wet moat",
    kinds.HALF_DITCH: "a ditch on the gate's side only",
}
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen",
)  # fmt: skip


def name_for(chance: Random, kind: Kind, site: Site) -> str:
    place = chance.choice(_HEADS) + chance.choice(_TAILS[site.setting])
    return chance.choice(kind.names).format(place)


def description_of(kind: Kind, plan: Plan, site: Site, castle: Castle) -> str:
    towers = sum(it.name.endswith(("tower", "turret")) for it in plan.buildings)
    parts = [_counted(len(plan.outer_gates), "gate"), *[_counted(towers, "tower")] * (towers > 0)]
    parts += ["a barbican"] * bool(plan.barbican)
    ditch = _DITCHES[site.ditch] + ", which is bridged" * site.bridged
    marsh = any("marsh" in foot.ground for foot in castle.of_kind("foot"))
    where = "on a hill " * site.on_hill + _WHERE[site.setting]
    material = kinds.TIMBER if plan.timber else kinds.STONE
    where += ", with marsh under its walls" * marsh
    return f"A {kind.title} {where}. It has {material} walls, {', '.join(parts)} and {ditch}."


def _counted(number: int, thing: str) -> str:
    return f"{_NUMBERS[number]} {thing}{'s' * (number != 1)}"
