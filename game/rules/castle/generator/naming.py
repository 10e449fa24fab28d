"""A castle's name, and a sentence that tells what it is."""

from random import Random

from game.rules.castle.generator import kinds
from game.rules.castle.generator.grounds import Grounds
from game.rules.castle.generator.kinds import Kind
from game.rules.castle.generator.plan import Plan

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
    kinds.FOREST: ("hurst", "ley", "wood", "shaw", "den"),
    kinds.FEN: ("mere", "fen", "marsh", "ney"),
    kinds.MOOR: ("moor", "fell", "dale", "stone", "ridge"),
}
_WHERE = {
    kinds.COAST: "by the sea",
    kinds.RIVER: "by a river",
    kinds.HEADLAND: "with its back to the sea",
    kinds.FOREST: "in the forest",
    kinds.FEN: "in the fens",
    kinds.MOOR: "on the moors",
}
_DITCHES = {
    kinds.NO_DITCH: "no ditch",
    kinds.DITCH: "a ditch",
    kinds.HALF_DITCH: "a ditch on the gate's side only",
}
_NUMBERS = (
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
)  # fmt: skip


def name_for(chance: Random, kind: Kind, grounds: Grounds) -> str:
    place = chance.choice(_HEADS) + chance.choice(_TAILS[grounds.setting])
    return chance.choice(kind.names).format(place)


def description_of(kind: Kind, plan: Plan, grounds: Grounds) -> str:
    towers = sum(it.name.endswith(("tower", "turret")) for it in plan.buildings)
    parts = [_counted(len(plan.outer_gates), "gate"), *[_counted(towers, "tower")] * (towers > 0)]
    ditch = _DITCHES[grounds.ditch] + ", which is bridged" * grounds.bridged
    where = "on a hill " * grounds.on_hill + _WHERE[grounds.setting]
    material = kinds.TIMBER if plan.timber else kinds.STONE
    return f"A {kind.title} {where}. It has {material} walls, {', '.join(parts)} and {ditch}."


def _counted(number: int, thing: str) -> str:
    return f"{_NUMBERS[number]} {thing}{'s' * (number != 1)}"
