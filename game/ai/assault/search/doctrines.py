"""Ways of fighting that differ from the veteran's in a whole step, for a search to start from."""

from fractions import Fraction
from itertools import product

from game.ai.assault.attack import gate
from game.ai.assault.doctrine import Attack, Defence
from game.rules.assault.state import Assault

ATTACKS = (
    Attack(price=0.7),
    Attack(price=2),
    Attack(price=30, stands_off=100),
    Attack(archers="climb"),
    Attack(feints=False),
    Attack(ram="always"),
    Attack(ram="never"),
    Attack(plunder="refuse"),
    Attack(stands_off=0.4),
)
DEFENCES = (
    Defence(gives_up=1),
    Defence(gives_up=2),
    Defence(walls="strongest"),
    Defence(gives_ground=True),
    Defence(crouches="never"),
    Defence(crouches="always"),
    Defence(keep_in_danger=Fraction(0), gate=Fraction(0), slits=0),
    Defence(keep_in_danger=Fraction(1, 5)),
    Defence(sallies_at=1.5),
    Defence(denies=0),
    Defence(denies=10),
    Defence(slits=1.2),
    Defence(towers=3),
    Defence(carriers=Fraction(0)),
    Defence(carriers=Fraction(1, 3)),
    Defence(falls_back_at=1),
)
_AT_THE_GATE = (Fraction(0), Fraction(1, 4), Fraction(2, 5), Fraction(3, 5), Fraction(4, 5))


def deployments(state: Assault) -> list[Attack]:
    """Every shape that the attackers can set up in."""
    way = gate.approach(state)
    short = gate.baskets_short(state, way.edge) if way else 0
    shapes = product(
        range(1, min(4, len(state.castle.sides)) + 1),
        ("longest", "shortest"),
        _AT_THE_GATE if way else _AT_THE_GATE[:1],
    )
    return [
        Attack.model_validate(
            {"sides": sides, "walls": walls, "at_gate": share, "baskets": baskets}
        )
        for sides, walls, share in shapes
        for baskets in [(short + short // 5) * bool(share)]
    ]
