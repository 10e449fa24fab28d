"""What the text of the long siege uses, beside the rules and what every text has."""

from game.client.modes.campaign import words
from game.client.modes.risk import rule_text as risk
from game.rules.campaign import arguing, model, strength

NAMES = risk.NAMES | {
    "LONGEST_TEXT": arguing.LONGEST_TEXT,
    "STRENGTHS": model.STRENGTHS,
    "effect_of": words.effect_of,
    "succeeds": strength.succeeds,
}
