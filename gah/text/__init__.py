"""All words for the player: messages with slots and plurals, lists, and their width. Private."""

from gah.text.catalogue import speaking
from gah.text.lists import clauses, joined, lines_of, listed
from gah.text.message import (
    WHO,
    Message,
    Part,
    data_term,
    facts_of,
    id_of,
    is_own_name,
    mentions,
    msg,
    parts,
    plural,
    say,
    say_as,
    sentence,
    term,
    tr,
)
from gah.text.spelling import readable
from gah.text.width import is_printable, is_visible, printable, width_of

__all__ = [
    "WHO",
    "Message",
    "Part",
    "clauses",
    "data_term",
    "facts_of",
    "id_of",
    "is_own_name",
    "is_printable",
    "is_visible",
    "joined",
    "lines_of",
    "listed",
    "mentions",
    "msg",
    "parts",
    "plural",
    "printable",
    "readable",
    "say",
    "say_as",
    "sentence",
    "speaking",
    "term",
    "tr",
    "width_of",
]
