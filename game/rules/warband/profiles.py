"""A troop's numbers, with those of its class filled in."""

from typing import NamedTuple, get_args

from game.rules.warband.model import PARTS, Band, ClassName, OrdersBox, WarbandRules

BANDS: tuple[Band, ...] = get_args(Band)


class Profile(NamedTuple):
    """Rates are in sixtieths a man."""

    title: str
    of_class: ClassName
    armour: int
    shot_armour: int
    melee: int
    shooting: int
    range: int
    """In tiles; 0 for a troop that does not shoot."""
    move: int
    """An index into `BANDS`."""
    exhausted_at: int
    orders_dice: int
    worth: int
    dane_axes: bool
    mercenary: bool
    sings: bool
    leads: bool
    mounted: bool
    piercing: bool

    def can_use(self, box: OrdersBox) -> bool:
        return not self.mercenary and box.only in (None, "mounted" if self.mounted else "foot")


def profile_of(rules: WarbandRules, name: str) -> Profile:
    troop, its_class = rules.troops[name], rules.class_of(name)
    return Profile(
        troop.title,
        troop.of_class,
        troop.armour or its_class.armour,
        (troop.armour or its_class.shot_armour or its_class.armour) - troop.mounted,
        int(PARTS * (its_class.melee if troop.melee is None else troop.melee)),
        int(PARTS * (its_class.shooting if troop.shooting is None else troop.shooting)),
        rules.tiles(troop.range) if troop.range else 0,
        BANDS.index(troop.move),
        its_class.exhausted_at,
        its_class.orders_dice if troop.orders_dice is None else troop.orders_dice,
        int(PARTS * (its_class.worth if troop.worth is None else troop.worth)),
        troop.dane_axes,
        troop.mercenary,
        troop.sings,
        troop.of_class == "warlord",
        troop.mounted,
        troop.piercing,
    )
