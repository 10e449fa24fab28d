"""The rolls of siege works, but for the charts'. Play and the odds both come from here."""

from game.core.odds import Die
from game.rules.works.model import WorksRules


def wounds_on(strength: int, toughness: int) -> int:
    """The lowest face that wounds; 7 where none does."""
    short = toughness - strength
    return max(2, 4 + short) if short < 2 else 6 if short <= 3 else 7


def hit_wounds(die: Die, rules: WorksRules, strength: int, toughness: int, cover: bool) -> bool:
    if die() < wounds_on(strength, toughness):
        return False
    return not cover or die() > rules.shooting.saves_up_to


def reaches(die: Die, needed: int) -> bool:
    """To hit with an engine, to be silenced, to topple, and to shoot on the run."""
    return die() >= needed


def is_under(die: Die, value: int) -> bool:
    """Courage and initiative."""
    return die() < value


def rampart_hits(die: Die) -> int:
    return die()
