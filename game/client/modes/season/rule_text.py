"""What the text of the season uses, beside the rules and what every text has."""

from game.client.modes.season import words
from game.rules.season.book import MOST_GUESTS
from game.rules.works.cards import TITLES
from game.rules.works.mustering import set_army

NAMES = {
    "CARD_TITLES": TITLES,
    "GIFTS": words.GIFTS,
    "MOST_GUESTS": MOST_GUESTS,
    "effect_of": words.effect_of,
    "feat_of": words.feat_of,
    "set_army": set_army,
    "spoils_of": words.spoils_of,
    "troops_of": words.troops_of,
}
