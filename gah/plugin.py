"""All that a plugin may import: its hook, and the types that the hook's work uses.

A plugin is a module with one hook, which runs once for each ruleset that names the plugin:

    @hookimpl
    def gah_register(register: Register) -> None:
        register.effect("tip", Tip)

What is promised of each name is what `docs/mods/plugin-reference.md` lists. The rest is private.
"""

import pluggy

from gah.engine.model.entries import (
    EMPEROR,
    KRONES,
    VP,
    EmperorTile,
    Entry,
    Guest,
    Holding,
    Politics,
    Staff,
)
from gah.engine.model.events import Deed, Event, Facts, Source
from gah.engine.model.hotel import Room
from gah.engine.model.moves import Move, move
from gah.engine.model.pieces import (
    Amount,
    Choice,
    Count,
    Effect,
    Goods,
    Inline,
    Internal,
    Piece,
    Range,
    Ref,
    Times,
    describe_all,
)
from gah.engine.model.seating import Seat, Setup
from gah.engine.model.state import GUEST_DECK, SPARE_POLITICS, SPARE_TILES, STAFF_DECK
from gah.engine.model.topics import Fact, Topic
from gah.engine.procedure.opponent import Opponent
from gah.engine.runtime.panels import Cell, Marker, Panel, Rows, wrap_cells
from gah.engine.runtime.position import Position
from gah.engine.runtime.registry import Register
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.runtime.table import Table
from gah.engine.vocabulary.effects.dice import ChooseAction, TakeDie
from gah.engine.vocabulary.effects.goods import Gain
from gah.kit import pieces as kit
from gah.text import joined, listed, msg, plural, say, sentence, term
from gah.text.superseded import counted, needs_krones

__all__ = [
    "EMPEROR",
    "GUEST_DECK",
    "KRONES",
    "SPARE_POLITICS",
    "SPARE_TILES",
    "STAFF_DECK",
    "VP",
    "Amount",
    "Cell",
    "Choice",
    "ChooseAction",
    "Count",
    "Deed",
    "Effect",
    "EmperorTile",
    "Entry",
    "Event",
    "Fact",
    "Facts",
    "Gain",
    "Goods",
    "Guest",
    "Holding",
    "Hooks",
    "Inline",
    "Internal",
    "Marker",
    "Move",
    "Opponent",
    "Panel",
    "Piece",
    "Politics",
    "Position",
    "Range",
    "Ref",
    "Register",
    "Room",
    "Rows",
    "Ruleset",
    "Seat",
    "Setup",
    "Source",
    "Staff",
    "Table",
    "TakeDie",
    "Times",
    "Topic",
    "counted",
    "describe_all",
    "hookimpl",
    "joined",
    "kit",
    "listed",
    "move",
    "msg",
    "needs_krones",
    "plural",
    "say",
    "sentence",
    "term",
    "wrap_cells",
]

hookimpl = pluggy.HookimplMarker("gah")
_hookspec = pluggy.HookspecMarker("gah")


class Hooks:
    """The hook specifications."""

    @_hookspec
    def gah_register(self, register: Register) -> None:
        """Add to the rules. Runs once for a ruleset, before any of its entries is checked."""
