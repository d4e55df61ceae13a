"""Has every app speak a made-up language, and finds the English that is left."""

import re

from gah.packs.languages.choice import Language
from gah.tui import base_app

_WORD = r"[A-Za-z]+[0-9]*"
SIGNS = re.compile(r"[a-zA-Z][0-9]?|[IVX]+|f[0-9]+")
"""Keys, rooms, the letters of cards and tiles, and Roman numerals, which are no words."""
READINGS = ("en", "de", "de-ascii")
"""Those in which no word may be cut. In ASCII, each umlaut takes a cell more."""


def read_in(monkeypatch, reading):
    """Have its language spoken, and return whether it wants ASCII mode."""
    language, _, is_ascii = reading.partition("-")
    monkeypatch.setenv("GAH_LANGUAGE", language)
    return bool(is_ascii)


def speak(monkeypatch, catalogue):
    monkeypatch.setattr(base_app, "language_for", lambda *_, **__: Language("xx", catalogue))


def english_in(text, typed=""):
    """Its words in Latin letters, but for those that are `typed` in any language."""
    words, allowed = re.findall(_WORD, text), set(re.findall(_WORD, typed.lower()))
    return {word for word in words if not SIGNS.fullmatch(word) and word.lower() not in allowed}
