"""A message is a whole sentence with named slots, and the facts that fill them.

It is also a `str`, which holds its English: that is what programs, saves and plugins read.
Only `say` turns it into the reader's language, so pass it on whole, or as a fact of another.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from gettext import NullTranslations
from itertools import chain
from typing import Any, NamedTuple, Self

from gah.text.catalogue import ENGLISH, in_force
from gah.text.template import CAPITAL, OWN_NAME, SIGNED, STAND_INS, Template, slots_in

WHO = "who"
"""The slot for a seat's name, which `parts` keeps in one piece and `sentence` leaves as it is."""


class Part(NamedTuple):
    """A stretch of a message, so that a screen can style a slot without searching for it."""

    text: str
    slot: str = ""


class Message(str):
    """Words for the player. Behaviour goes by `id` and `facts`, never by the text."""

    id: str = ""
    """What it means, where code has to tell."""
    facts: Mapping[str, Any]
    """The value of each slot, and anything else that code may want to know."""
    _template = Template("")

    @property
    def slots(self) -> set[str]:
        """The names of the slots in its English."""
        return {slot.name for slot in slots_in(self._template.one) if slot.name}

    def named(self, id: str) -> Self:
        """The same with an id."""
        twin = type(self)(self)
        vars(twin).update(vars(self), id=id)
        return twin

    def fill(self, **facts: Any) -> Message:
        """The same with facts, for a message that was written before they were known."""
        filled = self._filled(facts)
        return filled.named(self.id) if self.id else filled

    def _within(self) -> Iterable[object]:
        return self.facts.values()

    def _filled(self, facts: Mapping[str, Any]) -> Message:
        return _made(self._template, {**self.facts, **facts})

    def _parts(self, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
        if form in STAND_INS and form in self.facts:
            yield from parts_in(self.facts[form], catalogue, form)
            return
        text = self._translation(catalogue, form)
        if not self.facts:
            yield Part(text)
            return
        slots = slots_in(text)
        if not slots or any(slot.name and slot.name not in self.facts for slot in slots):
            slots = slots_in(self._translation(ENGLISH, ""))
        for before, name, own_form in slots:
            yield Part(before)
            if isinstance(fact := self.facts.get(name), Message):
                inner = fact._parts(catalogue, own_form.removeprefix(CAPITAL) or form)
                for part in _with_capital(inner) if own_form.startswith(CAPITAL) else inner:
                    yield Part(part.text, name if name == WHO else part.slot or name)
            elif name:
                yield Part(_spelt(self.facts, name, own_form), name)

    def _translation(self, catalogue: NullTranslations, form: str) -> str:
        by_fact = (f"{slot}={key}" for slot, fact in self.facts.items() if (key := _key_of(fact)))
        n = self.facts["n"] if self._template.many else 1
        return self._template.translation(catalogue, n, chain([form], by_fact))


class _DataTerm(Message):
    def _filled(self, facts: Mapping[str, Any]) -> Message:
        return self

    def _parts(self, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
        yield Part(self._translation(catalogue, form))


class _Sentence(Message):
    _inner: Message

    def _within(self) -> Iterable[object]:
        return self._inner._within()

    def _filled(self, facts: Mapping[str, Any]) -> Message:
        return _capitalised(self._inner.fill(**facts))

    def _parts(self, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
        return _with_capital(self._inner._parts(catalogue, form))


def _key_of(fact: object) -> str:
    return id_of(fact) or (str(fact) if str(fact).isdecimal() else "")


def _spelt(facts: Mapping[str, Any], name: str, form: str) -> str:
    if name not in facts:  # it waits for `fill`
        return f"{{{name}}}"
    fact = facts[name]
    return format(fact, SIGNED if form == SIGNED and isinstance(fact, int) else "")


def _made(template: Template, facts: Mapping[str, Any]) -> Message:
    text = template.english(facts["n"]) if template.many else template.one
    if facts:
        try:
            text = text.format_map(facts)
        except KeyError:
            text = "".join(
                before + _spelt(facts, name, form) if name else before
                for before, name, form in slots_in(text)
            )
    message = Message(text)
    message._template, message.facts = template, facts
    return message


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _with_capital(parts: Iterator[Part]) -> Iterator[Part]:
    rest = (part for part in parts if part.text)
    if first := next(rest, None):
        yield first if first.slot == WHO else first._replace(text=_capital(first.text))
        yield from rest


def _capitalised(inner: Message) -> Message:
    if WHO in inner.facts:
        message = _Sentence("".join(part.text for part in _with_capital(inner._parts(ENGLISH))))
    else:
        message = _Sentence(_capital(inner))
    message._inner, message.id, message.facts = inner, inner.id, inner.facts
    return message


def msg(text: str, /, **facts: Any) -> Message:
    """A message: `msg("{guest} needs a {colour} room", guest=card.name, colour=colour.name)`."""
    return _made(Template(text), facts)


def plural(one: str, many: str, n: int, /, **facts: Any) -> Message:
    """A message about `n` of something: `plural("draw {n} card", "draw {n} cards", 2)`."""
    return _made(Template(one, many), {"n": n, **facts})


def term(context: str, text: str, /, **facts: Any) -> Message:
    """A message whose context tells it from others with the same English, such as a card's name."""
    return _made(Template(text, context=context), facts)


def data_term(context: str, one: str, many: str = "", n: int = 1) -> Message:
    """A `term` that comes from a pack and not from the source. It is only text, without slots."""
    template = Template(str(one), str(many), context)
    message = _DataTerm(template.english(n))
    message._template, message.facts = template, {"n": n} if many else {}
    return message


def sentence(text: str) -> str:
    """The same with a capital first, in whatever language it is said."""
    return _capitalised(text) if isinstance(text, Message) else _capital(text)


def id_of(text: object) -> str:
    """The id of a message. A plugin's plain text has none."""
    return text.id if isinstance(text, Message) else ""


def facts_of(text: object) -> Mapping[str, Any]:
    """The facts of a message. A plugin's plain text has none."""
    return text.facts if isinstance(text, Message) else {}


def is_own_name(name: str) -> bool:
    """Whether the reader's language marks a name as its translators' own."""
    return isinstance(name, Message) and name._template.has_form(in_force(), OWN_NAME)


def mentions(text: object, name: str) -> bool:
    """Whether a name is among the facts of a message, or of the messages that it is made of."""
    within = text._within() if isinstance(text, Message) else ()
    return any(fact == name or mentions(fact, name) for fact in within)


def parts_in(text: str, catalogue: NullTranslations, form: str = "") -> Iterator[Part]:
    """The parts of a message or of plain text, for the messages that are made of others."""
    return text._parts(catalogue, form) if isinstance(text, Message) else iter([Part(text)])


def parts(text: str) -> list[Part]:
    """What `say` gives, cut at its slots."""
    return [part for part in parts_in(text, in_force()) if part.text]


def say(text: str) -> str:
    """A message in the reader's language. Any other text stays as it is."""
    if not isinstance(text, Message):
        return text
    if (catalogue := in_force()) is ENGLISH:
        return str(text)
    return "".join([part.text for part in text._parts(catalogue)])


def say_as(form: str, text: str) -> str:
    """The same in a form, where the translation has it."""
    return "".join([part.text for part in parts_in(text, in_force(), form)]) if form else say(text)


def tr(text: str, /, **facts: Any) -> str:
    """`say(msg(...))`, for a screen that draws it at once."""
    return say(_made(Template(text), facts))
