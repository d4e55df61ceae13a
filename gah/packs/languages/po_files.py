"""Reads and writes gettext's `.po` files. Only this file imports Babel."""

from __future__ import annotations

from collections.abc import Iterable
from io import BytesIO
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from gah.packs.languages.catalogues import Translations, key_of
from gah.text.template import Template


class PoEntry(NamedTuple):
    """A message with its translation."""

    english: Template
    texts: tuple[str, ...] = ()
    """One for each plural form."""
    is_fuzzy: bool = False
    places: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """gah's comments for the translator."""
    remarks: tuple[str, ...] = ()
    """The translator's own."""
    line: int = 0

    @property
    def is_done(self) -> bool:
        """Whether it is translated, and not marked as needing work."""
        return bool(self.texts) and all(self.texts) and not self.is_fuzzy


class PoFile(NamedTuple):
    """A file without its obsolete entries."""

    entries: list[PoEntry]
    forms: int
    rule: str

    def translations(self) -> Translations:
        """What a player reads of it."""
        done = {
            key_of(e.english.context, e.english.one, e.english.many): e
            for e in self.entries
            if e.is_done
        }
        return Translations(
            self.rule,
            {key: e.texts[0] for key, e in done.items() if not e.english.many},
            {key: list(e.texts) for key, e in done.items() if e.english.many},
        )


def parse_po(data: bytes) -> PoFile:
    """Read a file."""
    catalog = read_po(BytesIO(data), ignore_obsolete=True, abort_invalid=True)
    entries = []
    for message in catalog:
        if message.id:
            one, many = (message.id, "") if isinstance(message.id, str) else message.id[:2]
            texts = message.string or ""
            entries.append(
                PoEntry(
                    Template(one, many, message.context or ""),
                    (texts,) if isinstance(texts, str) else tuple(texts),
                    message.fuzzy,
                    remarks=tuple(message.user_comments),
                    line=message.lineno or 0,
                )
            )
    return PoFile(entries, catalog.num_plurals, catalog.plural_expr)


def spell_entries(entries: Iterable[PoEntry], forms: int = 2) -> str:
    """The text of a file, after its header. No line is wrapped, so that a search finds it."""
    catalog = Catalog()
    catalog.mime_headers = [("Plural-Forms", f"nplurals={forms}; plural=0;")]
    for entry in entries:
        one, many, context = entry.english
        message = catalog.add(
            (one, many) if many else one,
            entry.texts if many else "".join(entry.texts[:1]),
            [(place, 0) for place in entry.places],
            auto_comments=entry.hints,
            user_comments=entry.remarks,
            context=context or None,
        )
        # Babel's own flags would have Poedit refuse a slot that asks for a form.
        message.flags = {"fuzzy"} if entry.is_fuzzy else set()
    write_po(file := BytesIO(), catalog, width=0, omit_header=True)
    return file.getvalue().decode().rstrip("\n") + "\n"
