"""What a player's own words speak of, by the word lists of the rules."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.rules.campaign.model import CampaignRules

SHORTEST_STEM = 4
"""A shorter entry matches only itself and its plural, so that "rat" is not in "rather"."""
WORDS_BETWEEN = 4
"""How many may stand between two words of a phrase."""
AFTER_THE_CLAIM = 0.3
"""The weight of a word among the reasons, which often name some other argument."""
_END_OF_CLAIM = re.compile(r"[:;]|\b(?:because|since)\b|,\s*(?:for|as|and)\b", re.IGNORECASE)


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _matches(word: str, stem: str) -> bool:
    return word.startswith(stem) if len(stem) >= SHORTEST_STEM else word in (stem, f"{stem}s")


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", _plain(text))


def _places(words: Sequence[str], entry: str) -> Iterator[tuple[int, ...]]:
    """Where an entry stands in a text: its words in order, and close together."""
    first, *rest = _plain(entry).split() or [""]
    for start in (n for n, word in enumerate(words) if _matches(word, first)):
        found = [start]
        for stem in rest:
            near = enumerate(words[found[-1] + 1 :][: WORDS_BETWEEN + 1], found[-1] + 1)
            found += [n for n, word in near if _matches(word, stem)][:1]
        if len(found) > len(rest):
            yield tuple(found)


def _spoken_of(
    text: str, lists: Mapping[str, Sequence[str]], among: Iterable[str], later: float = 1
) -> list[str]:
    """The likeliest first. A word counts for less, the more lists it is in.

    A phrase counts for each of its words, and what follows the claim counts `later` times.
    """
    words, names = _words(text), list(among)
    claim = len(_words(_END_OF_CLAIM.split(text)[0]))
    met: dict[tuple[str, ...], dict[str, int]] = defaultdict(dict)
    for name in names:
        for place in (it for entry in lists.get(name, ()) for it in _places(words, entry)):
            met[tuple(words[n] for n in place)].setdefault(name, place[0])
    scores: dict[str, float] = defaultdict(float)
    for said, meanings in sorted(met.items(), key=lambda it: min(it[1].values())):
        for name, start in meanings.items():
            scores[name] += len(said) / len(meanings) * (1 if start < claim else later)
    return sorted(scores, key=lambda name: -scores[name])


def arguments_in(rules: CampaignRules, text: str, among: Iterable[str]) -> list[str]:
    return _spoken_of(text, rules.words.arguments, among, AFTER_THE_CLAIM)


def reasons_in(rules: CampaignRules, text: str, among: Iterable[str]) -> list[str]:
    return _spoken_of(text, rules.words.reasons, among)


def grounds_of(rules: CampaignRules, text: str, argument: str) -> str:
    """The text less its claim, if it opens by claiming that argument."""
    claim, *rest = _END_OF_CLAIM.split(text, maxsplit=1)
    return "".join(rest) if arguments_in(rules, claim, [argument]) else text


def without(
    rules: CampaignRules, text: str, arguments: Iterable[str], reasons: Iterable[str]
) -> str:
    """The words that are left, once those that speak of these are accounted for."""
    lists = [rules.words.arguments.get(it, ()) for it in arguments]
    lists += [rules.words.reasons.get(it, ()) for it in reasons]
    words, entries = _words(text), [entry for it in lists for entry in it]
    spoken = {n for entry in entries for place in _places(words, entry) for n in place}
    return " ".join(word for n, word in enumerate(words) if n not in spoken)
