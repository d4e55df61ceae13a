"""A made-up language. It imports so little that it can be in place before any message is made."""

from gettext import NullTranslations
from string import ascii_letters

from gah.text.template import slots_in

SCRAMBLED = str.maketrans({letter: chr(0x410 + n) for n, letter in enumerate(ascii_letters)})


class Gibberish(NullTranslations):
    """Turns every Latin letter of a message into a Cyrillic one, and keeps its slots."""

    def gettext(self, message):
        return "".join(
            before.translate(SCRAMBLED) + (f"{{{name}:{form}}}" if name else "")
            for before, name, form in slots_in(message)
        )

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)

    def npgettext(self, context, one, many, n):
        return self.ngettext(one, many, n)
