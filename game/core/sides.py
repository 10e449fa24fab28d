"""The two sides of every siege."""

from typing import Final, Literal

Side = Literal["attacker", "defender"]

ATTACKER: Final = "attacker"
DEFENDER: Final = "defender"
SIDES: Final[tuple[Side, Side]] = (ATTACKER, DEFENDER)
ENEMY: Final[dict[Side, Side]] = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
