"""How a commander fights. The veteran has the defaults, a script writes its own, and the
warlord starts his search from several."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from game.core.rules_model import Men, RulesModel, Share
from game.rules.assault.model import Few

Weight = Annotated[float, Field(ge=0, le=100)]


class Attack(RulesModel):
    sides: Few | None = None
    """How many sides get ladder parties. Left out, he picks a whole deployment by the odds."""
    walls: Literal["longest", "shortest"] = "longest"
    """With `sides`: which sides those are."""
    at_gate: Share = Fraction(0)
    """With `sides`: the share of the army that goes for the gate."""
    baskets: Men = 0
    """With `sides`: how many of those at the gate carry baskets."""
    ram: Literal["weigh", "always", "never"] = "weigh"
    """Whether he keeps at the gate. `weigh` gives it up when relief would probably come first."""
    price: Weight = 4
    """How many of his own men he will give for one defender."""
    feints: bool = True
    """Whether men who have drawn the garrison to one wall slip round to a weaker one."""
    swings: bool = False
    """Whether his main body marches on one side, then turns along the hill to another."""
    archers: Literal["shoot", "climb"] = "shoot"
    """Whether archers hang back while they have a mark, or storm the wall with the rest."""
    stands_off: Weight = 1.2
    """Inside, he keeps out of a melee if his archers should kill this many there instead."""
    plunder: Literal["weigh", "take", "refuse"] = "weigh"
    """When he leaves: once more plunder is not worth the risk; once his lead is safe; or never."""


class Defence(RulesModel):
    walls: Literal["threatened", "all", "strongest"] = "threatened"
    """Where men go: to the enemy; to every wall alike; or, once he is in, to the best held."""
    gives_up: Annotated[int, Field(ge=0, le=99)] = 0
    """How many of the worst held walls he empties, to close the gaps in the others."""
    keep: Share = Fraction(0)
    """The share of the garrison that never leaves the keep."""
    keep_in_danger: Share = Fraction(1, 15)
    """The share that falls back to it when the ram may get there."""
    reserve: Share = Fraction(0)
    """The share, the best fighters first, held in the courtyard until a foothold looms."""
    carriers: Share | None = None
    """The share that begins by carrying stores. Left out, it is whoever the walls can spare."""
    gatehouse: Share = Fraction(0)
    """The share that stands above the gate from the start, ram or no ram."""
    gate: Share = Fraction(3, 10)
    """The share that blocks the gate passage when the gate is about to fall."""
    slits: Weight = 0.6
    """How much an archer is worth behind a slit, where 1 is a man on a hard-pressed wall."""
    crouches: Literal["weigh", "always", "never"] = "weigh"
    """Whether men duck arrows. `weigh` sets a volley's toll against the rocks given up."""
    sallies_at: Weight = 6
    """How many men to one he needs to fight for the courtyard."""
    denies: Men = 4
    """How many he keeps throwing into a lost courtyard, so that its stores are not taken."""
    towers: Weight = 1
    """How much a guard is worth in a tower that the ram can reach, on the scale of `slits`."""
    gives_ground: bool = False
    """Whether men on a walk step back from a fight that they would probably lose."""
    falls_back_at: Men | None = None
    """With this many attackers inside, all run for the keep. Left out, he goes by the ram."""
    shoots: Literal["gear", "nearest"] = "gear"
    """Whether archers pick out basket men and the ram's crew, or just the nearest enemy."""
