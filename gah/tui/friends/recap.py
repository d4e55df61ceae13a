"""What a player is told on coming back to the table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from gah.kit.counters import seat_name
from gah.kit.lines import Line, Rows, flow, in_a_row, paragraph, words, wrap
from gah.session import Account, TableView
from gah.session.friends import Visit
from gah.text import msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.friends.header import remark_line
from gah.tui.screens.parts.page import heading
from gah.tui.table.dialogs.reading import Reading
from gah.tui.table.telling.inspection import Page
from gah.tui.table.telling.news import news_rows

NEWS_ROWS = 13
"""A long absence is abridged to fit the smallest terminal, with every VP still accounted for."""
LAST_LINES = 6
"""Of the chat. Its own dialog has the rest."""


def recap_for(visit: Visit) -> Reading | None:
    """The dialog, if a game that goes on has anything to tell."""
    table, news = visit.watcher.table, visit.news
    said = [remark_line(visit, remark) for remark in visit.absence.remarks if not remark.is_note]
    if table.is_over or not visit.has_moved:
        return None
    pages: list[Page] = [partial(_standing, visit, table)]
    if said:
        pages.append(partial(_chat, said[-LAST_LINES:]))
    if news:
        pages.append(partial(_news, table, news))
    return Reading(msg("Welcome back"), lambda: pages, table.rules, Answer(msg("To the table")))


def _standing(visit: Visit, table: TableView, width: int) -> Rows:
    now = msg("Round {round} of {rounds}.", round=table.round, rounds=table.rules.numbers.rounds)
    seat = table.seat if table.to_move is None else table.to_move
    turn = msg("It is your turn.")
    if seat != visit.seat:
        turn = msg("It is {who}'s turn.", who=table.seats[seat].name)
    scores = (
        in_a_row([seat_name(table.seats, p.seat), words(msg("{vp} VP", vp=p.vp), "bold")])
        for p in table.players
    )
    rows = [*wrap(in_a_row([words(now), words(turn, "bold")]), width), *flow(scores, width, "   ")]
    if visit.absence.bot_from is not None:
        rows += paragraph(msg("A bot had your seat while you were away."), width, "accent")
    return rows


def _news(table: TableView, news: Sequence[Account], width: int) -> Rows:
    return [heading(msg("Since your last choice")), *news_rows(table, news, width, NEWS_ROWS)]


def _chat(said: list[Line], width: int) -> Rows:
    return [heading(msg("Chat")), *(row for line in said for row in wrap(line, width, 2))]
