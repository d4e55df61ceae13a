"""What is wrong with one translation. A player reads the English in place of such a one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from gah.packs.languages.po_files import PoEntry
from gah.text import width_of
from gah.text.finishing import UNPRINTABLE
from gah.text.quoting import quoted, suggestion
from gah.text.template import NEXT_FORM, SIGNED

MOST_USES = 3
"""Of one slot. Messages nest, so that more could make a text grow without bound."""
SPARE_LENGTH, TIMES_AS_LONG = 100, 4
COUNT = "n"
SYMBOL = " symbol of "
"""It stands in the context of the letter for an item or a colour."""

_SLOT = re.compile(r"\{\{|\}\}|\{([A-Za-z_]\w*)(?::([^{}\s]*))?\}")
_FORM_NAME = re.compile(r"[\w-]+(?:=[\w:-]+)?")


def slots_of(text: str) -> list[tuple[str, str]]:
    """Each slot's name, and the form that it asks for."""
    return [(name, form) for name, form in _SLOT.findall(text) if name]


def forms_of(text: str) -> list[tuple[str, str]]:
    """A translation's usual form, which has no name, and its others with theirs."""
    usual, *others = text.split(NEXT_FORM)
    return [("", usual), *((name, form) for name, _, form in (o.partition(" ") for o in others))]


def faults_in(entry: PoEntry, forms: int) -> Iterator[str]:
    """The problems of an entry that is done, in a language with so many plural forms."""
    one, many, context = entry.english
    given = len(list(filter(None, entry.texts)))
    if many and not given == len(entry.texts) == forms:
        yield f"has {given} of the language's {forms} plural forms; give a msgstr for each"
    for text in filter(None, entry.texts):
        named = forms_of(text)
        if not named[0][1].strip():
            yield "has only further forms; write the usual one before the first @"
        elif SYMBOL in context and not (text.isalpha() and len(text) == width_of(text) == 1):
            yield "has to be one letter, of one cell's width"
        for number, (name, form) in enumerate(named):
            if number:
                yield from _of_name(name, [other for other, _ in named[:number]], one)
            yield from _of_text(form, many or one)
            yield from _of_slots(form, one, is_whole=not number, is_plural=bool(many))


def _of_name(name: str, earlier: list[str], english: str) -> Iterator[str]:
    slot, is_by_slot, _ = name.partition("=")
    if not _FORM_NAME.fullmatch(name):
        yield f"{quoted('@' + name)} cannot name a form; write @, a word, a space and the text"
    elif name in earlier:
        yield f"has the form @{name} twice"
    elif is_by_slot and slot not in (COUNT, *dict(slots_of(english))):
        yield f"has the form @{name}, but the English has no slot {{{slot}}}"


def _of_text(text: str, english: str) -> Iterator[str]:
    if found := UNPRINTABLE.search(text.replace("\n", "")):
        yield f"has the control character {found[0]!a}; remove it"
    if "\n" in text and "\n" not in english:
        yield "has a line break, which the English has not; only a form's @ may follow one"
    if len(text) > (limit := SPARE_LENGTH + TIMES_AS_LONG * len(english)):
        yield f"is longer than the limit of {limit} characters for this message"


def _of_slots(text: str, english: str, *, is_whole: bool, is_plural: bool) -> Iterator[str]:
    """A further form may leave any slot out, and a plural its number."""
    known = Counter(name for name, _ in slots_of(english))
    if is_plural and known:
        known[COUNT] = known[COUNT] or 1
    used = Counter(name for name, _ in slots_of(text))
    stray = re.search(r"\{[^{}]*\}?|\}", _SLOT.sub("", text))
    if stray and not re.search("[{}]", _SLOT.sub("", english)):
        yield f"{quoted(stray[0])} is no slot; one is written {{name}} or {{name:form}}"
        return
    for name in used:
        if name not in known:
            advice = suggestion(name, known) if known else "the English has none"
            yield f"has the unknown slot {{{name}}}; {advice}"
        elif used[name] > max(MOST_USES, known[name]):
            yield f"has the slot {{{name}}} more than {MOST_USES} times"
    for name in {name for name, form in slots_of(english) if form == SIGNED}:
        if any(slot == name and form != SIGNED for slot, form in slots_of(text)):
            yield f"would lose the sign of {{{name}}}; write {{{name}:{SIGNED}}}"
    if is_whole and used.keys() <= known.keys():
        left_out = (name for name in known if name not in used)
        yield from (f"lacks the slot {{{n}}}" for n in left_out if not (is_plural and n == COUNT))
