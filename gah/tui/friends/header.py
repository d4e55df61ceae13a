"""The header among friends: under the usual line, whose turn it is, who is away, and the chat."""

from __future__ import annotations

from collections.abc import Iterator

from textual.geometry import Region

from gah.kit import signs
from gah.kit.counters import marker, seat_name
from gah.kit.lines import Cell, Line, Rows, flow, in_a_row, length, shortened, styled, words, wrap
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
        self.styles.height = "auto"

    def inputs(self) -> object:
        return super().inputs(), self._standing(), self._talk()

    def lay_out(self, width: int, height: int) -> Rows:
        above, room = super().lay_out(width, height), width - 2
        *rows, last = flow(self._standing(), room, GAP)
        talk = self._talk()
        if not self._is_quoting:  # our own words are never cut
            fits = length(last) + len(GAP) + length(talk) <= room
            rows += [in_a_row([last, talk], GAP)] if fits else [last, *wrap(talk, room)]
        else:
            said = wrap(in_a_row([last, talk], GAP), room)
            most = 1 if self.app.size.height < ROOMY and length(last) < room // 2 else 2
            rows += said if len(said) <= most else [*said[: most - 1], _cut(said[most - 1], room)]
        self.spots[spots.command("chat")] = Region(0, len(above), width, len(rows))
        if "friends" in self.shown.keys:
            self.spots[spots.command("friends")] = Region(0, len(above), length(last) + 1, 1)
        return [*above, *([Cell(" "), *row] for row in rows)]

    @property
    def _is_quoting(self) -> bool:
        remarks = self._visit.remarks
        return not self._visit.request and bool(remarks) and not remarks[-1].is_note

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

    def _talk(self) -> Line:
        """A request, or else the last thing said."""
        visit, keys = self._visit, self.shown.keys
        if request := visit.request:
            awaited = listed(map(self._called, visit.awaited))
            if request.seat == visit.seat:
                text = msg("Waiting for {who} to agree; {key} withdraws your request.")
                return words(text.fill(who=awaited, key=keys["back"]), "accent")
            asks = ASKS[request.wish].fill(who=self._called(request.seat))
            waits = "" if visit.seat in visit.awaited else msg("Waiting for {who}.", who=awaited)
            return in_a_row([words(asks, "accent"), words(waits, "accent")])
        if remarks := visit.remarks:
            return remark_line(visit, remarks[-1], NAME_WIDTH)
        if not (visit.others or visit.stand_ins):
            return []
        text = msg("You are {who}. {key} opens the chat.")
        return words(text.fill(who=self._called(visit.seat), key=keys["chat"]), "muted")


def _cut(row: Line, width: int) -> Line:
    """A row of a player's own words, with the sign that more follow."""
    while length(row) > width - 2:
        row = row[:-1]
    return [*row, Cell(signs.ELLIPSIS)]
