"""Several messages as one."""

from collections.abc import Iterable, Iterator
from gettext import NullTranslations

from gah.text.message import Message, Part, msg


class _Series(Message):
    _texts: list[str]
    _gap: str

    def _parts(self, catalogue: NullTranslations) -> Iterator[Part]:
        for number, text in enumerate(self._texts):
            if number:
                yield Part(self._gap)
            yield from text._parts(catalogue) if isinstance(text, Message) else [Part(text)]


def joined(texts: Iterable[str], gap: str = ", ") -> Message:
    """Whole phrases or sentences in a row, with punctuation between them."""
    whole = list(texts)
    series = _Series(gap.join(whole))
    series._texts, series._gap, series.facts = whole, gap, {}
    return series


def listed(parts: Iterable[str], last: str = "and") -> str:
    """`a, b and c`, or with `or` as the last word."""
    *others, final = list(parts) or [""]
    if not others:
        return final
    if last == "and":
        return msg("{others} and {last}", others=joined(others), last=final)
    if last == "or":
        return msg("{others} or {last}", others=joined(others), last=final)
    return joined([joined(others), last, final], " ")
