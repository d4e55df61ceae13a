"""A language that has no words, so that whatever is left of a message was never translatable."""

import re
from gettext import NullTranslations

from gah.text import say, speaking


class _Blanks(NullTranslations):
    def gettext(self, message):
        return " ".join(["", *re.findall(r"\{\w+\}", message), "_"])

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return self.gettext(many)

    def npgettext(self, context, one, many, n):
        return self.gettext(many)


def untranslated(text, *data):
    """The words of a text that no catalogue reaches, apart from `data` such as a path."""
    with speaking(_Blanks()):
        said = say(text)
    for known in data:
        said = said.replace(str(known), "")
    return re.findall(r"[^\W\d_](?:[\w.-]*\w)?", said)
