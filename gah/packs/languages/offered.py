"""The languages that the packs offer."""

from __future__ import annotations

from gettext import NullTranslations

from gah.packs.languages.catalogues import Catalogue
from gah.packs.reading.sources import bundled_packs
from gah.text.catalogue import ENGLISH


def catalogue_of(language: str) -> NullTranslations:
    """All that the packs have in a language."""
    if language in ("", "en"):
        return ENGLISH
    from gah.packs.languages.po_files import parse_po

    return Catalogue(
        parse_po((pack.contents.root / name).read_bytes()).translations()
        for pack in bundled_packs().values()
        for name in pack.contents.files
        if name.split(".")[-2:] == [language, "po"]
    )
