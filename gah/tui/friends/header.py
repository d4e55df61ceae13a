"""The header among friends: under the usual line, whose turn it is, who is away, and the chat."""

from __future__ import annotations

from collections.abc import Iterator

from textual.geometry import Region

from gah.kit import signs
from gah.kit.counters import marker, seat_name
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    flow,
    in_a_row,
    length,
    shortened,
    styled,
    widest,
    words,
    wrap,
)
from gah.session.friends import Remark, Visit
from gah.text import listed, msg, plural, tr
from gah.tui.table.choosing import spots
from gah.tui.table.display import Display
from gah.tui.table.panels.header import HeaderPanel
from gah.tui.table.telling.log import about_seat

NAME_WIDTH = 14
GAP = "   "
ROOMY = 30
"""A lower terminal has no second row for a long line of chat."""
GONE = -1
"""In place of a mover: the turn has passed, so a note is no longer news."""
ASKS = {
    "undo": msg("{who} asks to take a move back."),
    "hint": msg("{who} asks for a hint."),
}


def remark_line(visit: Visit, remark: Remark, name_width: int = 30) -> Line:
    """A line of the chat after its speaker's name, or a note."""
    if remark.is_note:
        return styled(about_seat(remark.text, remark.seat), "muted")
    name = styled(seat_name(visit.seats, remark.seat, name_width), "bold")
    return [*name, Cell(": "), *words(remark.text)]


class PartyHeader(HeaderPanel):
    """It follows the party itself, so it is up to date also beside a dialog."""

    def __init__(self, shown: Display, visit: Visit) -> None:
        super().__init__(shown)
        self._visit = visit
        self._latest: Remark | None = None
        self._mover_then = visit.to_move
        """Who was to move when that came."""
        self.styles.height = "auto"

    def follow(self) -> None:
        """Look at the party again."""
        latest = next(reversed(self._visit.remarks), None)
        if latest != self._latest:
            self._latest, self._mover_then = latest, self._visit.to_move
        elif latest and latest.is_note and self._mover_then != self._visit.to_move:
            self._mover_then = GONE
        self.update_to(self.shown)

    def inputs(self) -> object:
        return super().inputs(), self._standing(), self._notice(), self._said()

    def lay_out(self, width: int, height: int) -> Rows:
        above, room = super().lay_out(width, height), width - 2
        standing = flow(self._standing(), room, GAP)
        rows = _followed_by(standing, self._notice(), room)
        noticed = len(rows)
        if said := self._said():
            rows = self._with_chat(rows, said, room)
        elif not self._notice():
            rows[-1] = in_a_row([rows[-1], self._greeting(room - length(rows[-1]) - len(GAP))], GAP)
        top, request = len(above), self._visit.request
        self.spots[spots.command("chat")] = Region(0, top, width, len(rows))
        if request and request.seat == self._visit.seat:
            self.spots[spots.command("withdraw")] = Region(0, top, width - 1, noticed)
        if "friends" in self.shown.keys:
            self.spots[spots.command("friends")] = Region(0, top, length(standing[0]) + 1, 1)
        return [*above, *([Cell(" "), *row] for row in rows)]

    def _with_chat(self, rows: list[Line], said: Line, width: int) -> list[Line]:
        """It begins beside the rest if that leaves it half of the row."""
        *rows, last = rows if length(rows[-1]) < width // 2 else [*rows, []]
        chat = wrap(in_a_row([last, said], GAP), width)
        most = 1 if self.app.size.height < ROOMY else 2
        return [*rows, *chat[: most - 1], *(_cut(chat[most - 1 :], width))]

    def _called(self, seat: int) -> str:
        return shortened(self._visit.seats[seat].name, NAME_WIDTH)

    def _standing(self) -> list[Line]:
        return [self._turn(), *self._absences()]

    def _turn(self) -> Line:
        seat = self._visit.to_move
        if seat is None:
            return words(msg("The game is over."), "accent bold")
        if seat == self._visit.seat:
            return words(f" {tr('Your turn')} ", "bold on:accent")
        turn = words(msg("{who}'s turn", who=self._called(seat)), f"seat{seat} bold")
        return in_a_row([[marker(seat)], turn])

    def _absences(self) -> Iterator[Line]:
        visit, watcher = self._visit, self._visit.watcher
        if away := watcher.notices.away:
            names = listed(map(self._called, away))
            yield words(plural("{who} is away", "{who} are away", len(away), who=names), "bad")
        if stood_in := visit.stand_ins:
            names = listed(map(self._called, stood_in))
            text = plural("A bot plays for {who}", "Bots play for {who}", len(stood_in), who=names)
            yield words(text, "muted")

    def _notice(self) -> Line:
        """A request, or else what has just come of one. Its words are ours, and are never cut."""
        visit, latest = self._visit, self._latest
        if not (request := visit.request):
            is_fresh = latest and latest.is_note and self._mover_then != GONE
            return words(latest.text, "accent") if latest and is_fresh else []
        awaited = listed(map(self._called, visit.awaited))
        if request.seat == visit.seat:
            text = msg("Waiting for {who} to agree; {key} withdraws your request.")
            return words(text.fill(who=awaited, key=self.shown.keys["back"]), "accent")
        asks = ASKS[request.wish].fill(who=self._called(request.seat))
        waits = "" if visit.seat in visit.awaited else msg("Waiting for {who}.", who=awaited)
        return in_a_row([words(asks, "accent"), words(waits, "accent")])

    def _said(self) -> Line:
        """The last line of the chat, unless a notice has come since."""
        visit = self._visit
        said = next((remark for remark in reversed(visit.remarks) if not remark.is_note), None)
        if request := visit.request:
            said = said if said and said.number > request.remarks_before else None
        elif self._notice():
            said = None
        return remark_line(visit, said, NAME_WIDTH) if said else []

    def _greeting(self, width: int) -> Line:
        """Until someone speaks, as much of it as there is room for."""
        visit, keys = self._visit, self.shown.keys
        if not (visit.others or visit.stand_ins):
            return []
        text = msg("You are {who}. {key} opens the chat.")
        first = words(text.fill(who=self._called(visit.seat), key=keys["chat"]), "muted")
        more = msg("{key} has themes and languages.", key=keys["app.command_palette"])
        return widest(width, in_a_row([first, words(more, "muted")]), first)


def _followed_by(rows: list[Line], line: Line, width: int) -> list[Line]:
    """At the end of the last row if it fits there, and else in rows of its own."""
    together = in_a_row([rows[-1], line], GAP)
    return [*rows[:-1], together] if length(together) <= width else [*rows, *wrap(line, width)]


def _cut(rows: list[Line], width: int) -> list[Line]:
    """The first of some rows of a player's own words, with a sign if more follow."""
    if len(rows) < 2:
        return rows
    row = rows[0]
    while length(row) >= width:
        row = row[:-1]
    return [[*row, Cell(signs.ELLIPSIS)]]
