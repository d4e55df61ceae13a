"""Translations as plain data, and the catalogue that looks them up."""

from __future__ import annotations

from collections.abc import Iterable
from gettext import NullTranslations
from typing import NamedTuple

from gah.text.plural_rule import PluralRule, plural_rule

_AFTER_CONTEXT, _BEFORE_PLURAL = "\x04", "\x00"  # as in gettext's own compiled files


class Translations(NamedTuple):
    """The sound entries of one `.po` file, by `key_of` their English."""

    rule: str
    texts: dict[str, str]
    plurals: dict[str, list[str]]


def key_of(context: str, one: str, many: str = "") -> str:
    """What a message is looked up by."""
    key = f"{context}{_AFTER_CONTEXT}{one}" if context else one
    return f"{key}{_BEFORE_PLURAL}{many}" if many else key


class Catalogue(NullTranslations):
    """One language, from several files. A later one wins, and what all of them lack is English."""

    def __init__(self, files: Iterable[Translations]) -> None:
        super().__init__()
        self._texts: dict[str, str] = {}
        self._plurals: dict[str, tuple[PluralRule, list[str]]] = {}
        for file in files:
            rule = plural_rule(file.rule)
            self._texts |= file.texts
            self._plurals |= {key: (rule, forms) for key, forms in file.plurals.items()}

    def gettext(self, message: str) -> str:
        return self._texts.get(message, message)

    def pgettext(self, context: str, message: str) -> str:
        return self._texts.get(key_of(context, message), message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        if found := self._plurals.get(key_of(context, msgid1, msgid2)):
            rule, forms = found
            if 0 <= (form := rule(n)) < len(forms):
                return forms[form]
        return msgid1 if n == 1 else msgid2
