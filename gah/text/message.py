"""A message is a whole sentence with named slots, and the facts that fill them.

It is also a `str`, which holds its English: that is what programs, saves and plugins read.
Only `say` turns it into the reader's language, so pass it on whole, or as a fact of another.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Any, NamedTuple, Self

from gah.text.catalogue import ENGLISH, in_force


class Part(NamedTuple):
    """A stretch of a message, so that a screen can style a slot without searching for it."""

    text: str
    slot: str = ""


class Template(NamedTuple):
    """What a catalogue knows a message by."""

    one: str
    many: str = ""
    """The plural form, which the fact `n` chooses."""
    context: str = ""

    def in_language(self, catalogue: NullTranslations, facts: Mapping[str, Any]) -> str:
        """The form to fill."""
        if self.many:
            return catalogue.ngettext(self.one, self.many, abs(facts["n"]))
        if self.context:
            return catalogue.pgettext(self.context, self.one)
        return catalogue.gettext(self.one) if self.one else ""


class Message(str):
    """Words for the player. Behaviour goes by `id` and `facts`, never by the text."""

    id: str = ""
    """What it means, where code has to tell."""
    facts: Mapping[str, Any]
    """The value of each slot."""
    _template: Template

    def named(self, id: str) -> Self:
        """The same with an id."""
        twin = type(self)(self)
        vars(twin).update(vars(self), id=id)
        return twin

    def fill(self, **facts: Any) -> Message:
        """The same with facts, for a message that was written before they were known."""
        filled = _made(self._template, {**self.facts, **facts})
        return filled.named(self.id) if self.id else filled

    def _parts(self, catalogue: NullTranslations) -> Iterator[Part]:
        form = self._template.in_language(catalogue, self.facts)
        if not self.facts:
            yield Part(form)
            return
        if (slots := _slots(form)) is None or any(s and s not in self.facts for _, s, _ in slots):
            slots = _slots(self._template.in_language(ENGLISH, self.facts)) or ()
        for text, slot, sign in slots:
            yield Part(text)
            if not slot:
                continue
            if isinstance(value := self.facts[slot], Message):
                yield from (Part(p.text, p.slot or slot) for p in value._parts(catalogue))
            else:
                yield Part(format(value, sign if isinstance(value, int) else ""), slot)


class _Sentence(Message):
    _inner: Message

    def _parts(self, catalogue: NullTranslations) -> Iterator[Part]:
        rest = (part for part in self._inner._parts(catalogue) if part.text)
        if first := next(rest, None):
            yield first._replace(text=_capital(first.text))
            yield from rest


@lru_cache(maxsize=4096)
def _slots(form: str) -> tuple[tuple[str, str, str], ...] | None:
    """A catalogue is data: a slot is only ever a fact's name, and `:+` is its only format."""
    try:
        fields = list(Formatter().parse(form))
    except ValueError:
        return None
    return tuple((text, slot or "", "+" if spec == "+" else "") for text, slot, spec, _ in fields)


def _made(template: Template, facts: Mapping[str, Any]) -> Message:
    form = template.in_language(ENGLISH, facts)
    message = Message(form.format_map(facts) if facts else form)
    message._template, message.facts = template, facts
    return message


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def msg(text: str, /, **facts: Any) -> Message:
    """A message: `msg("{guest} needs a {colour} room", guest=card.name, colour=colour.name)`."""
    return _made(Template(text), facts)


def plural(one: str, many: str, n: int, /, **facts: Any) -> Message:
    """A message about `n` of something: `plural("draw {n} card", "draw {n} cards", 2)`."""
    return _made(Template(one, many), {"n": n, **facts})


def term(context: str, text: str, /, **facts: Any) -> Message:
    """A message whose context tells it from others with the same English, such as a card's name."""
    return _made(Template(text, context=context), facts)


def sentence(text: str) -> str:
    """The same with a capital first, in whatever language it is said."""
    if not isinstance(text, Message):
        return _capital(text)
    message = _Sentence(_capital(text))
    message._inner, message.id, message.facts = text, text.id, text.facts
    return message


def parts(text: str) -> list[Part]:
    """What `say` gives, cut at its slots."""
    found = text._parts(in_force()) if isinstance(text, Message) else [Part(text)]
    return [part for part in found if part.text]


def say(text: str) -> str:
    """A message in the reader's language. Any other text stays as it is."""
    if not isinstance(text, Message):
        return text
    if (catalogue := in_force()) is ENGLISH:
        return str(text)
    return "".join([part.text for part in text._parts(catalogue)])


def tr(text: str, /, **facts: Any) -> str:
    """`say(msg(...))`, for a screen that draws it at once."""
    return say(msg(text, **facts))
