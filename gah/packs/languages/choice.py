"""Which language a player reads. English is chosen without a look at any pack."""

from __future__ import annotations

from collections.abc import Mapping
from gettext import NullTranslations
from typing import NamedTuple

from gah.packs.languages.codes import ENGLISH_CODE, VARIABLE, code_of, locale_languages, wider_codes
from gah.text.catalogue import ENGLISH


class Language(NamedTuple):
    """The outcome of a choice."""

    chosen: str = ""
    """Its code, if the player has named it, and it was not the locale's."""
    catalogue: NullTranslations = ENGLISH
    notices: tuple[str, ...] = ()
    """What the player should know: that a language is unknown, or a file cannot be read."""


def language_for(
    environ: Mapping[str, str], setting: str = "", *, is_new: bool = False
) -> Language:
    """`GAH_LANGUAGE` decides, unless the setting `is_new`; or else the setting; or the locale."""
    named = {VARIABLE: "" if is_new else environ.get(VARIABLE, ""), "settings.toml": setting}
    named = {where: text for where, text in named.items() if text.strip()}
    locale = locale_languages(environ)
    if named:
        is_english = code_of(next(iter(named.values()))) == ENGLISH_CODE
    else:
        is_english = not locale or wider_codes(locale[0])[0] == ENGLISH_CODE
    if is_english:
        return Language(ENGLISH_CODE if named else "")
    from gah.packs.languages.offered import LanguagesOnOffer

    return Language(*LanguagesOnOffer().first_of(named, locale))
