"""What the text of the assault uses, beside the rules and what every text has."""

from game.rules.assault import rolls

NAMES: dict[str, object] = {"rolls": rolls}
