"""The form of ids, which have to work as words of a move and as names of folders."""

import unicodedata

from gah.windows import is_device

MAX_ID_LENGTH = 48


def normal(text: str) -> str:
    """One spelling of accents, however the editor composed them."""
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def slug(text: str) -> str:
    """The id nearest to a name: `Night Owl` gives `night-owl`."""
    letters = (char if _is_letter(char) else " " for char in normal(text[:200]).lower())
    return "-".join("".join(letters).split())[:MAX_ID_LENGTH].rstrip("-")


def why_not_id(text: str) -> str | None:
    """What keeps a text from being an id."""
    if text and text == slug(text):
        return None
    example = f"did you mean {slug(text)!r}?" if slug(text) else "write it as in 'night-owl'"
    return f"an id has up to {MAX_ID_LENGTH} lower-case letters, digits and hyphens; {example}"


def why_not_pack_id(text: str) -> str | None:
    """The same for a pack, whose id also names its folder."""
    if is_device(text):
        return f"Windows cannot have a folder called {text!r}; choose another id"
    return why_not_id(text)


def _is_letter(char: str) -> bool:
    return char == "_" or unicodedata.category(char)[0] in "LMN"
