"""Catalogues for tests: a real one from a few entries, and made-up ones."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from gah.packs.languages.catalogues import Catalogue, Translations
from gah.packs.languages.po_files import parse_po
from gah.packs.reading.sources import bundled_folder, bundled_packs
from gah.packs.translating.template import in_source
from tests.text.gibberish import SCRAMBLED

ROOT = Path(__file__).parents[2]


def catalogue(entries, locale="de"):
    """A compiled catalogue. A key is the English or its two forms, after any `context|`."""
    source = Catalog(locale=locale)
    for key, translation in entries.items():
        first, *rest = [key] if isinstance(key, str) else key
        context, _, one = first.rpartition("|")
        source.add((one, *rest) if rest else one, translation, context=context or None)
    write_mo(compiled := BytesIO(), source)
    return GNUTranslations(BytesIO(compiled.getvalue()))


def found_in_source():
    """Each call that makes a message, in gah and its plugins."""
    return [found for pack in bundled_packs().values() for found in in_source(pack)]


@cache
def every_entry():
    """Those of the template, which the German is known to have."""
    files = sorted(bundled_folder().glob("*/*de.po"))
    return [entry for path in files for entry in parse_po(path.read_bytes()).entries]


def scrambled(text):
    """In Cyrillic letters, but for its slots."""
    parts = re.split(r"(\{[^{}]*\})", text)
    return "".join(part if n % 2 else part.translate(SCRAMBLED) for n, part in enumerate(parts))


@cache
def made_up(translate=scrambled):
    """A language as a translator would make it: what the template lacks stays English."""
    entries = {}
    for entry in every_entry():
        one, many, _ = entry.english
        entries[entry.key] = [translate(one), translate(many)] if many else translate(one)
    return Catalogue([Translations("n != 1", entries)])
