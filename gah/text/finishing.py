"""Last touches to a message, which are made in whatever language it is said."""

import re
from collections.abc import Callable, Iterator, Mapping
from gettext import NullTranslations
from typing import Any

from gah.text.message import Message, Part

# Control characters, lone surrogates, line separators, and what reverses the text's direction.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")

_Touch = Callable[[list[Part]], list[Part]]


def escaped(text: str) -> str:
    """The same with whatever a terminal would obey spelt out, as in `\\x1b`."""
    return _touched(text, _escape) if UNPRINTABLE.search(text) else text


def closed(text: str) -> str:
    """The same with a full stop, unless it ends in one or in a question mark."""
    return _touched(text, _close)


class _Touched(Message):
    _inner: Message
    _touch: _Touch

    def _filled(self, facts: Mapping[str, Any]) -> Message:
        return _touched_message(self._inner.fill(**facts), self._touch)

    def _parts(self, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
        yield from self._touch(list(self._inner._parts(catalogue, form)))


def _touched(text: str, touch: _Touch) -> str:
    return _touched_message(text, touch) if isinstance(text, Message) else _english(text, touch)


def _english(text: str, touch: _Touch) -> str:
    return "".join(part.text for part in touch([Part(text)]))


def _touched_message(text: Message, touch: _Touch) -> Message:
    message = _Touched(_english(text, touch))
    message._inner, message._touch, message.id, message.facts = text, touch, text.id, text.facts
    return message


def _escape(parts: list[Part]) -> list[Part]:
    return [Part(UNPRINTABLE.sub(lambda c: ascii(c[0])[1:-1], text), slot) for text, slot in parts]


def _close(parts: list[Part]) -> list[Part]:
    is_closed = "".join(part.text for part in parts).endswith((".", "?"))
    return parts if is_closed else [*parts, Part(".")]
