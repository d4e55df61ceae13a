"""Writes translations for tests."""

from gah.packs.languages.choice import language_for
from gah.text import say, speaking
from tests.packs.mods import write_mod

POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
QUIT = 'msgid "Quit"\nmsgstr "Wyjdź"\n'
DRAW = 'msgid "draw {n} Staff card"\nmsgid_plural "draw {n} Staff cards"\n'
CARDS = f'{DRAW}msgstr[0] "kartę"\nmsgstr[1] "{{n}} karty"\nmsgstr[2] "{{n}} kart"\n'


def po(*entries, language="pl", plurals=POLISH, charset="UTF-8"):
    """The first entry begins on line 7."""
    fields = f"Language: {language}", f"Content-Type: text/plain; charset={charset}"
    header = "".join(f'"{field}\\n"\n' for field in (*fields, f"Plural-Forms: {plurals}"))
    return "\n".join([f'msgid ""\nmsgstr ""\n{header}', *entries])


def write_language(text, name="pl.po", id="polski", cards="", **fields):
    path = write_mod(cards, id, **fields) / name
    if not cards:
        path.parents[name.count("/")].joinpath("cards.toml").unlink()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def said(message, language="pl"):
    with speaking(language_for({"GAH_LANGUAGE": language}).catalogue):
        return say(message)
