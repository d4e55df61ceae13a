"""Finds the page of the rules that answers a question, in whatever words it is asked."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from math import log

from gah.packs.reading.manifest import HelpTopic
from gah.text import msg, term
from gah.tui.screens.library.search import folded

FILLERS = msg(
    "a about am an and any are at be by can could did do does for from get happens have how i if "
    "in is it many me mean means much my need of on or s should t that the there this to what "
    "when where which who why will with work works you your"
)
"""The words of a question that say nothing about its subject."""
ENDINGS = term("word endings", "ing ing=e ed ed=e s")
"""What a word may end in and still be the same word, with anything that the ending replaces."""
SHORTEST = 3
IN_TITLE, IN_KEYWORDS, AS_PHRASE = 4.0, 3.0, 6.0
"""What a word is worth there, and a whole keyword. In the text it is worth between 1 and 2."""
BEGUN = 0.6
"""The share that a word earns which only begins with the term."""
LIKENESS = 0.7
"""How like a known word another has to be, to pass for a slip."""


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", folded(text))


class _IndexedPage:
    def __init__(self, pack: str, topic: HelpTopic) -> None:
        counts = Counter(_words(pack) + _words(topic.text))
        self.worth = {word: 2 - 1 / n for word, n in counts.items()}
        for text, worth in ((topic.keywords, IN_KEYWORDS), (topic.title, IN_TITLE)):
            self.worth |= {word: self.worth.get(word, 0) + worth for word in _words(text)}
        names = (topic.title, *folded(topic.keywords).split(","))
        self.phrases = [f" {' '.join(words)} " for name in names if (words := _words(name))]

    def worth_of(self, forms: Mapping[str, float]) -> float:
        return max((self.worth.get(word, 0) * share for word, share in forms.items()), default=0)


class RuleIndex:
    """Matches whole words and their beginnings, so that `tie` is not found in `penalties`."""

    def __init__(self, pages: Sequence[tuple[str, HelpTopic]]) -> None:
        """Each page comes with the name of its pack."""
        self._pages = [_IndexedPage(*page) for page in pages]
        self._fillers = set(_words(FILLERS))
        self._endings = [ending.partition("=") for ending in folded(ENDINGS).split()]
        self._stems = {word: self._stems_of(word) for page in self._pages for word in page.worth}

    def _meant(self, terms: Sequence[str]) -> list[dict[str, float]]:
        """For each word that matters, the known ones that it may stand for, with their share."""
        words = _words(" ".join(terms))
        return [self._forms(word) for word in [w for w in words if w not in self._fillers] or words]

    def _forms(self, word: str) -> dict[str, float]:
        stems = self._stems_of(word)
        forms = {known: BEGUN for known in self._stems if known.startswith(word)}
        forms |= {known: 1 for known, its_stems in self._stems.items() if its_stems & stems}
        alike = [known for known in self._stems if known[0] == word[0]]
        return forms or dict.fromkeys(get_close_matches(word, alike, cutoff=LIKENESS), BEGUN)

    def _stems_of(self, word: str) -> set[str]:
        """The words that it may be a form of: `win` for `winning`, and `hire` for `hiring`."""
        stems = {
            word.removesuffix(old) + new for old, _, new in self._endings if word.endswith(old)
        }
        stems |= {re.sub(r"(.)\1$", r"\1", stem) for stem in stems}
        return {word, *(stem for stem in stems if len(stem) >= SHORTEST)}

    def find(self, terms: Sequence[str]) -> list[int]:
        """The pages that have the most of the words, the likeliest first."""
        if not terms:
            return list(range(len(self._pages)))
        asked = f" {' '.join(_words(' '.join(terms)))} "
        scores, matched = [0.0] * len(self._pages), Counter[int]()
        for forms in self._meant(terms):
            worths = {
                n: worth for n, page in enumerate(self._pages) if (worth := page.worth_of(forms))
            }
            matched.update(worths.keys())
            for n, worth in worths.items():  # the rarer a word, the more it tells
                scores[n] += worth * log(1 + len(self._pages) / len(worths))
        most = max(matched.values(), default=0)
        found = {n for n in matched if matched[n] == most}
        for n, page in enumerate(self._pages):
            if length := max((len(p.split()) for p in page.phrases if p in asked), default=0):
                scores[n] += AS_PHRASE * length
                found.add(n)
        return sorted(found, key=lambda n: (-scores[n], n))

    def pattern(self, terms: Sequence[str]) -> str:
        """A regular expression for what the terms have found in a folded text."""
        words = sorted({word for forms in self._meant(terms) for word in forms})
        return rf"\b(?:{'|'.join(words)})\b" if words else ""
