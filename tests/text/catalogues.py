"""Catalogues for tests: a real one from a few entries, and one that knows every message."""

from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from gah.text.template import slots_in

_SCRAMBLED = str.maketrans({letter: chr(0x410 + n) for n, letter in enumerate(ascii_letters)})


def catalogue(entries, locale="de"):
    """A compiled catalogue. A key is the English or its two forms, after any `context|`."""
    source = Catalog(locale=locale)
    for key, translation in entries.items():
        first, *rest = [key] if isinstance(key, str) else key
        context, _, one = first.rpartition("|")
        source.add((one, *rest) if rest else one, translation, context=context or None)
    write_mo(compiled := BytesIO(), source)
    return GNUTranslations(BytesIO(compiled.getvalue()))


class Gibberish(NullTranslations):
    """Turns every Latin letter of a message into a Cyrillic one, and keeps its slots."""

    def gettext(self, message):
        return "".join(
            before.translate(_SCRAMBLED) + (f"{{{name}:{form}}}" if name else "")
            for before, name, form in slots_in(message)
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)

    def npgettext(self, context, one, many, n):
        return self.ngettext(one, many, n)
