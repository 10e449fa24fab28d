"""What the text of the warband battles uses, beside the rules and what every text has."""

from game.client.modes.warband import words
from game.rules.warband import engagement, model, orders, profiles, rolls, survey
from game.rules.warband.ground import limits

NAMES = {
    "LARGEST": survey.LARGEST,
    "LEAST_ARMOUR": engagement.LEAST_ARMOUR,
    "MOST_ARMOUR": engagement.MOST_ARMOUR,
    "NARROWEST_BECK": limits.NARROWEST_BECK,
    "PARTS": model.PARTS,
    "ROWS_TO_DEPLOY": limits.ROWS_TO_DEPLOY,
    "price_of": orders.price_of,
    "profile_of": profiles.profile_of,
    "scores": lambda die, needed: rolls.scores(die(), needed),
    "words": words,
}
