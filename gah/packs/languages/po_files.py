"""Reads and writes gettext's `.po` files, through Babel."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any, NamedTuple

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, PoFileParser, write_po

from gah.packs.languages.catalogues import key_of
from gah.packs.languages.codes import code_of, wider_codes
from gah.text.plural_rule import plural_rule
from gah.text.quoting import quoted
from gah.text.template import Template
from gah.toml_files import UnreadableFile, decode_text

MAX_LINES = 150_000
MAX_FORMS = 9
USUAL_PLURALS = (2, "(n != 1)")

_CHARSET = re.compile(
    rb"charset=((?:iso|latin|cp|windows|koi|euc|shift|gb|big|mac|tis)[\w-]{0,20})", re.IGNORECASE
)
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-8]\])?\s*("(?:[^"\\]|\\.)*+")')
_IDLE = ("#~|", "#-", "#:")
"""Comments that tell gah nothing. Babel would stumble over some."""
_FOLLOWS = {
    "msgctxt": ("", "msgstr", "msgstr[]"),
    "msgid": ("", "msgctxt", "msgstr", "msgstr[]"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid", "msgid_plural"),
    "msgstr[]": ("msgid", "msgid_plural", "msgstr[]"),
    "the end": ("", "msgstr", "msgstr[]"),
}
_PLURALS = re.compile(r"nplurals\s*=\s*([0-9]{1,9})\s*;\s*plural\s*=([^;]*);?", re.IGNORECASE)


class PoEntry(NamedTuple):
    """A message with its translation."""

    english: Template
    texts: tuple[str, ...] = ()
    """One for each plural form, without any empty ones at the end."""
    is_fuzzy: bool = False
    places: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    """gah's comments for the translator."""
    remarks: tuple[str, ...] = ()
    """The translator's own."""
    line: int = 0

    @property
    def key(self) -> str:
        """What a catalogue looks it up by."""
        return key_of(self.english.context, self.english.one, self.english.many)

    @property
    def is_done(self) -> bool:
        """Whether it is translated, and not marked as needing work."""
        return bool(self.texts) and not self.is_fuzzy


class PoFile(NamedTuple):
    """A file without its obsolete entries."""

    entries: list[PoEntry]
    language: str
    """As its header has it, if at all."""
    forms: int
    rule: str


class _Entries(Catalog):
    """Babel's own would merge two entries that are alike, and raise for an odd date in a header."""

    num_plurals = MAX_FORMS

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Message] = []

    def __setitem__(self, id: Any, message: Message) -> None:
        self.found.append(message)


def parse_po(data: bytes, language: str = "") -> PoFile:
    """Read a file, or raise `UnreadableFile`. `language` stands in for a missing plural rule."""
    catalog = _Entries()
    try:
        PoFileParser(catalog, ignore_obsolete=True, abort_invalid=True).parse(_lines(data))
    except PoFileError as error:
        raise UnreadableFile("is no part of a gettext entry", error.lineno + 1) from error
    header = "".join(str(message.string) for message in catalog.found if not message.id)
    fields = {
        name.lower(): text.strip() for name, text in re.findall(r"(?m)^([\w-]+):(.*)", header)
    }
    entries = [_entry(message) for message in catalog.found if message.id]
    plurals = _plurals(fields.get("plural-forms", ""), language)
    return PoFile(entries, code_of(fields.get("language", "")), *plurals)


def usual_plurals(language: str) -> tuple[int, str]:
    """How many plural forms a language has, and its rule. An unknown one gets those of English."""
    for code in reversed(wider_codes(language)):
        with suppress(ValueError, UnknownLocaleError):
            found = get_plural(code or "en")
            return found.num_plurals, found.plural_expr
    return USUAL_PLURALS


def _decoded(data: bytes) -> str:
    """Unicode comes first, since an editor may save a file so and leave its header as it was."""
    try:
        return decode_text(data)
    except UnreadableFile:
        with suppress(LookupError, ValueError):
            if charset := _CHARSET.search(data):
                return decode_text(data.decode(charset[1].decode()).encode())
        raise


def _lines(data: bytes) -> Iterator[str]:
    """Babel takes the ends off any line for quotes, so a slip has to be caught before it."""
    lines = _decoded(data).split("\n")
    if len(lines) > MAX_LINES:
        raise UnreadableFile(f"has more than the limit of {MAX_LINES:,} lines")
    last = ""
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith(_IDLE) or not line:
            yield ""
        elif line.startswith("#"):
            yield line
        elif found := _LINE.fullmatch(line):
            if found[1]:
                last = _after(last, re.sub("[0-9]", "", found[1]), number)
            yield " ".join(filter(None, found.groups()))
        else:
            advice = 'write msgid or msgstr, and text in straight quotes with \\" for any inside'
            raise UnreadableFile(f"cannot be read; {advice}", number)
    _after(last, "the end", len(lines))


def _after(last: str, keyword: str, line: int) -> str:
    if last not in _FOLLOWS[keyword]:
        raise UnreadableFile(f"{keyword} cannot follow {last or 'the start'}", line)
    return keyword


def _entry(message: Message) -> PoEntry:
    one, many = (message.id, "") if isinstance(message.id, str) else message.id[:2]
    written = [message.string] if isinstance(message.string, str) else message.string or ()
    texts = [unicodedata.normalize("NFC", text) if text.strip() else "" for text in written]
    while texts and not texts[-1]:
        texts.pop()
    return PoEntry(
        Template(one, many, message.context or ""),
        tuple(texts),
        message.fuzzy,
        remarks=tuple(message.user_comments),
        line=message.lineno or 0,
    )


def _plurals(header: str, language: str) -> tuple[int, str]:
    if not header or "INTEGER" in header:  # as a template has it
        return usual_plurals(language)
    if not (found := _PLURALS.fullmatch(header)) or not 1 <= int(found[1]) <= MAX_FORMS:
        advice = f"write it like nplurals=2; plural=(n != 1); with up to {MAX_FORMS} forms"
        raise UnreadableFile(f"its Plural-Forms cannot be {quoted(header)}; {advice}")
    try:
        plural_rule(found[2])
    except ValueError as error:
        raise UnreadableFile(f"its Plural-Forms has no rule after plural=, as {error}") from error
    return int(found[1]), found[2].strip()


def spell_po(entries: Iterable[PoEntry], language: str = "", comment: str = "") -> str:
    """A file's text, with no date in it and no line wrapped. A template has no language."""
    forms, rule = usual_plurals(language)
    plurals = f"nplurals={forms}; plural={rule};" if language else ""
    catalog = Catalog()
    catalog.mime_headers = [("Plural-Forms", plurals)] if language else []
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
    fields = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plurals or "nplurals=INTEGER; plural=EXPRESSION;",
    }
    header = [f"# {line}".rstrip() for line in comment.splitlines()]
    header += ['msgid ""', 'msgstr ""', *(f'"{name}: {text}\\n"' for name, text in fields.items())]
    return "\n".join([*header, "", file.getvalue().decode()]).rstrip("\n") + "\n"
