"""Translations as plain data, and the catalogue that looks them up."""

from __future__ import annotations

from collections.abc import Iterable
from gettext import NullTranslations
from typing import Any, NamedTuple

from gah.text.plural_rule import plural_rule

_AFTER_CONTEXT, _BEFORE_PLURAL = "\x04", "\x00"  # as in gettext's own compiled files


class Translations(NamedTuple):
    """The sound entries of one `.po` file."""

    rule: str
    entries: dict[str, Any]
    """By `key_of` its English, a text, or a list of them for a plural."""


def key_of(context: str, one: str, many: str = "") -> str:
    """What a message is looked up by."""
    key = f"{context}{_AFTER_CONTEXT}{one}" if context else one
    return f"{key}{_BEFORE_PLURAL}{many}" if many else key


class Catalogue(NullTranslations):
    """One language, from several files. A later one wins, and what all of them lack is English."""

    def __init__(self, files: Iterable[Translations]) -> None:
        super().__init__()
        self._entries: dict[str, Any] = {}
        self._files = list(files)
        for file in self._files:
            self._entries |= file.entries

    def texts(self) -> list[str]:
        """All of its translations."""
        values = self._entries.values()
        return [text for value in values for text in ([value] if isinstance(value, str) else value)]

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        text = self._entries.get(key_of(context, message))
        return text if isinstance(text, str) else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        if forms := self._entries.get(key := key_of(context, msgid1, msgid2)):
            rule = next(file.rule for file in reversed(self._files) if key in file.entries)
            if 0 <= (form := plural_rule(rule)(n)) < len(forms):
                return str(forms[form])
        return msgid1 if n == 1 else msgid2
