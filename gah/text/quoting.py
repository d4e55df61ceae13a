"""What someone typed, quoted in an error, and what they may have meant."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice

from gah.text.message import msg, term

WORDS_COMPARED = 600
WORDS_LISTED = 40
MAX_QUOTE = 60
_FOLDERS = r"""(?<![\w/\\])(?:~|[A-Za-z]:)?[/\\][^'"()]*[/\\]"""


def shortened(text: str, length: int = MAX_QUOTE) -> str:
    """The start of a text that may be very long."""
    return text if len(text) <= length else text[:length] + "..."


def quoted(value: object) -> str:
    """A value of a TOML file."""
    if isinstance(value, dict | list):
        return term("TOML", "a table") if isinstance(value, dict) else term("TOML", "a list")
    if isinstance(value, bool):
        return str(value).lower()
    return repr(shortened(value)) if isinstance(value, str) else shortened(str(value))


def quoted_error(error: Exception) -> str:
    """A plugin's error, for the table. A guest may read it, so a file goes without its folders."""
    return re.sub(_FOLDERS, "", repr(error))


def grouped(number: int) -> str:
    """A limit such as `100,000`, with the mark that the reader's language puts in it."""
    thousands, units = divmod(number, 1000)
    if not thousands:
        return str(units)
    return term("number", "{thousands},{units}", thousands=grouped(thousands), units=f"{units:03}")


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was most likely meant, whatever its case and its pack."""
    word = unicodedata.normalize("NFKC", word.rpartition(":")[2][:MAX_QUOTE]).strip().lower()
    bare = {name.lower().rpartition(":")[2]: name for name in islice(known, WORDS_COMPARED)}
    close = get_close_matches(word, bare, n=1)
    return bare[close[0]] if close else None


def first_few(words: Sequence[str]) -> str:
    """`a, b, c`, with dots in place of too many."""
    return ", ".join([*words[:WORDS_LISTED], "..."] if len(words) > WORDS_LISTED else words)


def suggestion(word: str, known: Iterable[str]) -> str:
    """The nearest known word, or else the first of them."""
    words = list(islice(known, WORDS_COMPARED))
    if close := nearest(word, words):
        return msg("did you mean {word}?", word=repr(close))
    return msg("use one of: {words}", words=first_few(words)) if words else msg("there are none")
