"""What the ground does, in a tooltip's words."""

from collections.abc import Iterable, Iterator

from game.core.words import signed
from game.rules.assault.model import AssaultRules, Going
from game.rules.castle.places import Ground

TITLES: dict[Ground, str] = {
    "marsh": "Marsh",
    "hill": "A steep hill",
    "wet_moat": "A wet moat",
    "double_ditch": "A double ditch",
    "timber": "Timber",
}
AT_A_WALL = ("moat", "ladder", "climb", "low")


def told(rules: AssaultRules, kinds: Iterable[Ground], *terms: str) -> Iterator[str]:
    """A line for each kind that changes one of these terms."""
    for kind in kinds:
        if effects := effects_of(getattr(rules.ground, kind), *terms):
            yield f"{TITLES[kind]}: {effects}."


def effects_of(going: Going, *terms: str) -> str:
    more = "more" if going.door > 0 else "less"
    words = {
        "moat": f"{signed(going.moat)} morale to cross",
        "ladder": f"{signed(going.ladder)} to raise a ladder",
        "climb": f"{signed(going.climb)} morale to climb",
        "low": "a foothold is fought for on level terms",
        "door": f"the ram's blows must add up to {abs(going.door)} {more}",
    }
    return "; ".join(words[term] for term in terms or words if getattr(going, term))
