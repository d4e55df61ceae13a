"""The whole table at one moment, with all that a screen would otherwise have to work out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from gah.engine.back_doors import if_ended_now, known_state, onlookers_view, position_of
from gah.engine.game import View
from gah.engine.model.state import NOBODY, UNCOVERED, State
from gah.engine.vocabulary.effects.dice import ChooseAction
from gah.engine.vocabulary.effects.guests import TakeGuest
from gah.session.table.records import (
    Board,
    Cell,
    Marker,
    PoliticsRace,
    QueuePlace,
    SpaceView,
    TurnPlace,
)
from gah.session.table.seat_view import SeatView
from gah.text import msg, printable
from gah.text.quoting import quoted_error
from gah.text.spelling import voice

if TYPE_CHECKING:
    from gah.engine.challenges.goals import Standing

BOARD_WIDTH = 36
"""The least that a plugin's panel is promised."""


class TableView:
    """A record over a blanked view. It never changes, and each part is worked out once."""

    def __init__(self, view: View, *, shows_hand: bool = True, is_mid_move: bool = False) -> None:
        self._view, self._state, self._position = view, known_state(view), position_of(view)
        self._is_mid_move = is_mid_move
        self._boards: dict[tuple[str, int, object], list[list[Cell]]] = {}
        state = self._state
        self.rules = state.rules
        self.seats = state.setup.seats
        self.seat = view.seat
        """Whose hotel is in front, and whose prices are given. For a spectator, the first seat."""
        self.shows_hand = shows_hand
        """False for a spectator, who sees no seat's secret cards."""
        self.round = view.round
        self.phase = state.phase
        """`setup`, `round` or `final`."""
        self.is_over = view.is_over
        self.winners = state.winners
        self.to_move = view.seat_to_move
        """The seat that the game waits for."""
        self.on_turn = None if state.turn.seat == NOBODY else state.turn.seat
        """The seat whose turn it is, if a turn is under way."""
        self.die_is_due = self._position.die_is_due
        self.start_player = state.start
        self.emperor_tiles = view.emperor_tiles

    # Seats

    @cached_property
    def players(self) -> tuple[SeatView, ...]:
        """Every seat, by number."""
        return tuple(
            SeatView(self._state, seat, is_viewer=self.shows_hand and seat == self.seat)
            for seat in range(len(self.seats))
        )

    @property
    def me(self) -> SeatView:
        """The seat in front."""
        return self.players[self.seat]

    @property
    def rivals(self) -> tuple[SeatView, ...]:
        """The other seats, clockwise."""
        return self.players[self.seat + 1 :] + self.players[: self.seat]

    @cached_property
    def turn_order(self) -> tuple[TurnPlace, ...]:
        """The numbers of this round; none in the setup or once the game is over."""
        state = self._state
        places = [] if self.is_over else list(zip(state.order, state.covered, strict=True))
        own = [number for number, (seat, _) in enumerate(places) if seat == self.on_turn]
        covered = [number for number in own if state.covered[number] != UNCOVERED]
        on = covered[-1:] if state.turn.die_taken else [n for n in own if n not in covered][:1]
        return tuple(
            TurnPlace(seat, max(0, face), face != UNCOVERED, number in on)
            for number, (seat, face) in enumerate(places)
        )

    # The middle of the table

    @cached_property
    def queue(self) -> tuple[QueuePlace, ...]:
        """From the left, the dearest first."""
        guests, costs = self._state.queue, self.rules.numbers.queue_costs
        gaps = len(costs) - len(guests) if self._is_mid_move else 0
        is_free = bool(self.me.offered(TakeGuest))
        places = [QueuePlace(None, cost, has_room=False) for cost in costs[:gaps]]
        for id, cost in zip(guests, costs[gaps:], strict=False):
            card = self.rules.guests[id]
            price = self._position.quantity("guest_cost", 0 if is_free else cost, card.facts)
            places.append(QueuePlace(card, price, self.me.has_room_for(id)))
        return tuple(places)

    @property
    def guests_on_offer(self) -> tuple[str, ...]:
        """The ids of the guests in the queue."""
        return self._state.queue

    @cached_property
    def spaces(self) -> Mapping[int, SpaceView]:
        """The Action spaces, by number."""
        position, with_die = self._position, not self.me.offered(ChooseAction)
        return {
            number: SpaceView(
                number,
                action,
                tuple(position.dice_on(number)),
                position.space_cost(number, with_die=with_die),
                position.strength(number, with_die=with_die),
            )
            for number, action in self.rules.actions.items()
        }

    @property
    def dice(self) -> tuple[int, ...]:
        """How many dice lie on each space."""
        return self._view.dice

    @property
    def boost_price(self) -> int:
        """What a boost costs you."""
        return self._position.boost_cost

    @property
    def serve_size(self) -> int:
        """How many items one serve of yours moves."""
        return self._position.quantity("serve_size", self.rules.numbers.serve_size)

    @cached_property
    def politics(self) -> Mapping[str, PoliticsRace]:
        """The Politics cards laid out, by id."""
        cards, places = self.rules.politics, tuple(self.rules.numbers.politics_vp)
        return {
            seen.id: PoliticsRace(seen.id, cards[seen.id], seen.claims, seen.progress, places)
            for seen in self._view.politics
        }

    @cached_property
    def if_ended_now(self) -> TableView:
        """The table after a final scoring at this moment. It raises if a plugin's scoring does."""
        if self.is_over or not self.has_final_scoring:
            return self
        ended = known_state(if_ended_now(self._view))
        return table_for(ended, self.seat if self.shows_hand else None)

    # What a challenge adds

    @cached_property
    def goals(self) -> Sequence[Standing]:
        """The goals of a challenge; none in any other game."""
        if not self.rules.challenge:
            return ()
        from gah.engine.challenges.goals import standings

        return standings(self._position)

    @property
    def has_final_scoring(self) -> bool:
        """False for a challenge that stops short."""
        return not getattr(self.rules.challenge, "stop_after", None)

    @property
    def counts_turns(self) -> bool:
        """Whether a challenge stops after so many turns."""
        return bool(getattr(getattr(self.rules.challenge, "stop_after", None), "turns", None))

    @property
    def time_left(self) -> str:
        """A few words on where a challenge stops short, if it does."""
        from gah.engine.challenges.course import time_left

        return time_left(self._position) if self.rules.challenge else ""

    # What plugins add

    @cached_property
    def boards(self) -> Mapping[str, Board]:
        """The plugins' panels that have something to show, by id."""
        owners = {who.kind: seat for seat, who in enumerate(self.seats) if who.is_opponent}
        return {
            id: Board(id, panel.title, panel.draw.__module__.partition(".")[0], owners.get(id))
            for id, panel in self.rules.registry.panels.items()
            if self.board(id, BOARD_WIDTH)
        }

    def board(self, id: str, width: int) -> list[list[Cell]]:
        """The rows of a plugin's panel."""
        key = id, max(width, BOARD_WIDTH), voice()
        if key not in self._boards:
            try:
                rows = self.rules.registry.panels[id].draw(self._position, key[1])
                self._boards[key] = [list(map(_harmless, row)) for row in rows]
            except Exception as error:  # a plugin's fault must not take the table with it
                heading = msg("The panel {id} failed:", id=repr(id))
                self._boards[key] = [[Cell(heading, "bad")], [Cell(printable(quoted_error(error)))]]
        return self._boards[key]

    @cached_property
    def all_markers(self) -> list[Marker]:
        """All that plugins put on the table."""
        markers: list[Marker] = []
        for source in self.rules.registry.markers:
            try:
                markers += source(self._position)
            except Exception as error:  # as for a panel
                fault = msg(
                    "The markers of {plugin} failed: {error}",
                    plugin=source.__module__,
                    error=printable(quoted_error(error)),
                )
                markers.append(Marker("space", "1", "!", fault, "bad"))
        return markers

    def markers(self, place: str, id: str, seat: int | None = None) -> list[Marker]:
        """What plugins put beside something. A room is in the hotel of `seat`."""
        return [
            marker
            for marker in self.all_markers
            if marker.place == place
            and marker.id == id
            and (place != "room" or marker.seat in (None, seat))
        ]


def _harmless(cell: Cell) -> Cell:
    return cell if cell.text.isprintable() else replace(cell, text=printable(cell.text))


def table_for(state: State, seat: int | None, *, is_mid_move: bool = False) -> TableView:
    """A state as a seat may see it, or as a spectator may. Its secrets are blanked at once."""
    view = onlookers_view(state) if seat is None else View(state, seat)
    return TableView(view, shows_hand=seat is not None, is_mid_move=is_mid_move)


def work_out_like(table: TableView, model: TableView) -> None:
    """Work out the parts of a table that have been read of an earlier one."""
    for part, earlier in ((table, model), *zip(table.players, model.players, strict=True)):
        for name in vars(earlier).copy():
            getattr(part, name)
    for id, width in dict(
        key[:2] for key in list(model._boards)
    ).items():  # at the latest of their widths
        table.board(id, width)


def view_behind(table: TableView) -> View:
    """For the session's own use: screens are not given a view to try moves on."""
    return table._view
