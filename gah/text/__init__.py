"""All words for the player: messages with slots and plurals, lists, and their width. Private."""

from gah.text.catalogue import speaking
from gah.text.lists import joined, listed
from gah.text.message import Message, Part, msg, parts, plural, say, sentence, term, tr
from gah.text.width import printable, width_of

__all__ = [
    "Message",
    "Part",
    "joined",
    "listed",
    "msg",
    "parts",
    "plural",
    "printable",
    "say",
    "sentence",
    "speaking",
    "term",
    "tr",
    "width_of",
]
