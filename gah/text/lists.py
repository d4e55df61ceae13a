"""Several messages as one, and one message as several lines."""

from collections.abc import Iterable, Iterator, Mapping
from gettext import NullTranslations
from typing import Any

from gah.text.catalogue import ENGLISH
from gah.text.message import Message, Part, facts_of, msg, parts_in

_CLAUSE = Part(" | ", "|")
_INDENT = Part("  ")
_AND = msg("{others} and {last}")


class _Series(Message):
    _texts: list[str]
    _gap: Part

    def _filled(self, facts: Mapping[str, Any]) -> Message:
        texts = [text.fill(**facts) if isinstance(text, Message) else text for text in self._texts]
        return _series(texts, self._gap)

    def _within(self) -> Iterable[object]:
        return self._texts

    def _parts(self, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
        for number, text in enumerate(self._texts):
            if number:
                yield self._gap
            yield from parts_in(text, catalogue, form)


class _Line(Message):
    _whole: str
    _lines: slice

    def _filled(self, facts: Mapping[str, Any]) -> Message:
        return self

    def _parts(self, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
        for line in _cut(parts_in(self._whole, catalogue, form))[self._lines]:
            yield from line


def _series(texts: list[str], gap: Part) -> Message:
    series = _Series(gap.text.join(texts))
    series._texts, series._gap, series.facts = texts, gap, {}
    return series


def _cut(parts: Iterable[Part]) -> list[list[Part]]:
    lines: list[list[Part]] = [[]]
    for part in parts:
        if part.slot == _CLAUSE.slot:
            lines.append([_INDENT])
        else:
            first, *others = part.text.split("\n")
            lines[-1].append(Part(first, part.slot))
            lines += [[Part(text, part.slot)] for text in others]
    return lines


def joined(texts: Iterable[str], gap: str = ", ") -> Message:
    """Whole phrases or sentences in a row, with punctuation between them."""
    return _series(list(texts), Part(gap))


def listed(parts: Iterable[str], last: str = "and") -> str:
    """`a, b and c`, or with `or` as the last word."""
    *others, final = list(parts) or [""]
    if not others:
        return final
    if last == "and":
        return _AND.fill(others=joined(others), last=final)
    if last == "or":
        return msg("{others} or {last}", others=joined(others), last=final)
    return joined([joined(others), last, final], " ")


def holds_list(text: str) -> bool:
    """Whether a message is `listed` with "and", or is made of one that is."""
    if isinstance(text, Message) and text._template == _AND._template:
        return True
    inner = text._texts if isinstance(text, _Series) else facts_of(text).values()
    return any(isinstance(fact, str) and holds_list(fact) for fact in inner)


def clauses(texts: Iterable[str]) -> Message:
    """`a | b | c`, of which `lines_of` gives each after the first an indented line."""
    return _series(list(texts), _CLAUSE)


def lines_of(text: str) -> list[str]:
    """A text as lines, cut at its line breaks and between any `clauses` within it."""
    if _CLAUSE.text not in text and "\n" not in text:  # spares most texts the walk
        return [text]
    english = _cut(parts_in(text, ENGLISH))
    lines: list[str] = []
    for number, parts in enumerate(english, 1):
        line = _Line("".join(part.text for part in parts))
        # The last line takes whatever more a translation has.
        line._lines = slice(number - 1, number if number < len(english) else None)
        line._whole, line.facts = text, {}
        lines.append(line)
    return lines
