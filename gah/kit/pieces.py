"""The pieces that plugins draw their boards with, as `gah.plugin.kit`.

A line is a list of `Cell`s, and a piece is one line or several. Text may be a message.
"""

from gah.kit.building import room
from gah.kit.cards import card
from gah.kit.counters import die, goods, item, order, seat_name
from gah.kit.lines import columns, length, linked, paragraph, words, wrap
from gah.kit.tracks import bar, place, track
from gah.kit.wording import effects

__all__ = [
    "bar",
    "card",
    "columns",
    "die",
    "effects",
    "goods",
    "item",
    "length",
    "linked",
    "order",
    "paragraph",
    "place",
    "room",
    "seat_name",
    "track",
    "words",
    "wrap",
]
