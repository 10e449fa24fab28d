"""What the text of the land rules uses, beside the rules and what every text has."""

from game.client.modes.risk.words import ZONE_NAMES
from game.rules.risk.zones import ZONES

NAMES: dict[str, object] = {"ZONES": ZONES, "ZONE_NAMES": ZONE_NAMES}
