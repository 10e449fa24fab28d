"""What a player's own words speak of, by the word lists of the rules."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from game.rules.campaign.model import CampaignRules

SHORTEST_STEM = 4
"""A shorter entry matches only itself and its plural, so that "rat" is not in "rather"."""


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _matches(word: str, stem: str) -> bool:
    return word.startswith(stem) if len(stem) >= SHORTEST_STEM else word in (stem, f"{stem}s")


def _spoken_of(text: str, lists: Mapping[str, Sequence[str]], among: Iterable[str]) -> list[str]:
    """The likeliest first. A word counts for less, the more lists it is in."""
    scores: dict[str, float] = defaultdict(float)
    stems = {name: list(map(_plain, lists.get(name, ()))) for name in among}
    for word in dict.fromkeys(re.findall(r"\w+", _plain(text))):
        met = [name for name, its in stems.items() if any(_matches(word, it) for it in its)]
        for name in met:
            scores[name] += 1 / len(met)
    return sorted(scores, key=lambda name: -scores[name])


def arguments_in(rules: CampaignRules, text: str, among: Iterable[str]) -> list[str]:
    return _spoken_of(text, rules.words.arguments, among)


def reasons_in(rules: CampaignRules, text: str, among: Iterable[str]) -> list[str]:
    return _spoken_of(text, rules.words.reasons, among)


def without(
    rules: CampaignRules, text: str, arguments: Iterable[str], reasons: Iterable[str]
) -> str:
    """The words that are left, once those that speak of these are accounted for."""
    lists = [rules.words.arguments.get(it, ()) for it in arguments]
    lists += [rules.words.reasons.get(it, ()) for it in reasons]
    stems = [_plain(stem) for it in lists for stem in it]
    words = re.findall(r"\w+", _plain(text))
    return " ".join(word for word in words if not any(_matches(word, it) for it in stems))
