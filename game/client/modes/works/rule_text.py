"""What the text of siege works uses, beside the rules and what every text has."""

from game.client.modes.assault import rule_text as assault
from game.client.modes.works import words
from game.rules.castle import charts
from game.rules.works import cards, model, rolls

NAMES = assault.NAMES | {
    "CARDS": model.CARDS,
    "CARD_TITLES": cards.TITLES,
    "EFFECTS": words.EFFECTS,
    "PIECES": words.PIECES,
    "WHEN": words.WHEN,
    "blow_text": words.blow_text,
    "card_text": words.card_text,
    "look_up": charts.look_up,
    "wounds_on": rolls.wounds_on,
}
