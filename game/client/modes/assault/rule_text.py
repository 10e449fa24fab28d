"""What the text of the assault uses, beside the rules and what every text has."""

from game.client.modes.assault.ground_words import TITLES, effects_of
from game.rules.assault import rolls
from game.rules.castle.survey.gaps import SMALLEST_WARD

NAMES: dict[str, object] = {
    "rolls": rolls,
    "GROUNDS": TITLES,
    "effects_of": effects_of,
    "SMALLEST_WARD": SMALLEST_WARD,
}
