"""A game under way, with no screen. A screen sees the game only through a `Watcher`. Private."""

from gah.engine.runtime.registry import Shortcut
from gah.engine.views.questions import Question
from gah.engine.views.view_records import EmperorForecast, ScoreLine
from gah.engine.vocabulary.effects.dice import SpaceMove, read_space_move
from gah.session.choosing.consequences import Consequence, Outcome
from gah.session.choosing.handout import Gift, Handout
from gah.session.choosing.notes import Note
from gah.session.choosing.question import OpenQuestion
from gah.session.glimpses import opening_table, sample_table, saved_table
from gah.session.guided import first_seats
from gah.session.history import Undo
from gah.session.news import Account, Deed
from gah.session.notices import Advice, Alert, Change, Notices
from gah.session.session import Session
from gah.session.sitting import Sitting
from gah.session.story import LogLine, Recap, StoryStep
from gah.session.suppliers import KEYBOARD, REMOTE, Supplier
from gah.session.table.records import (
    Board,
    CafeGuest,
    Cell,
    FloorView,
    GroupView,
    HeldCard,
    Marker,
    PoliticsRace,
    QueuePlace,
    RoomSpace,
    SpaceView,
    TurnPlace,
)
from gah.session.table.seat_view import SeatView
from gah.session.table.table_view import BOARD_WIDTH, TableView
from gah.session.watcher import Watcher
from gah.storage.crashes import report_crash
from gah.storage.files.faults import DamagedSave

__all__ = [
    "BOARD_WIDTH",
    "KEYBOARD",
    "REMOTE",
    "Account",
    "Advice",
    "Alert",
    "Board",
    "CafeGuest",
    "Cell",
    "Change",
    "Consequence",
    "DamagedSave",
    "Deed",
    "EmperorForecast",
    "FloorView",
    "Gift",
    "GroupView",
    "Handout",
    "HeldCard",
    "LogLine",
    "Marker",
    "Note",
    "Notices",
    "OpenQuestion",
    "Outcome",
    "PoliticsRace",
    "Question",
    "QueuePlace",
    "Recap",
    "RoomSpace",
    "ScoreLine",
    "SeatView",
    "Session",
    "Shortcut",
    "Sitting",
    "SpaceMove",
    "SpaceView",
    "StoryStep",
    "Supplier",
    "TableView",
    "TurnPlace",
    "Undo",
    "Watcher",
    "first_seats",
    "opening_table",
    "read_space_move",
    "report_crash",
    "sample_table",
    "saved_table",
]
