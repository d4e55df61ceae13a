"""The two faces that programs see: a game makes views, and a view guesses games."""

from __future__ import annotations

from functools import cached_property

from gah.engine.model.entries import VP
from gah.engine.model.errors import GahError, IllegalMove
from gah.engine.model.events import Event
from gah.engine.model.moves import Move, parse_move
from gah.engine.model.state import State
from gah.engine.runtime.position import Position
from gah.engine.runtime.timeline import Timeline
from gah.engine.views import labels, questions, refusals, secrets
from gah.engine.views.view_records import CardView, PlayerView, PoliticsView, see_card, see_player
from gah.frozen_classes import frozen_class
from gah.text import msg

NOT_YOUR_TURN = msg("it is not your turn").named("not-your-turn")


class Game:
    """A game of Grand Austria Hotel. Get one from `new_game`, `load` or `View.guess`."""

    __slots__ = ("__weakref__", "_timeline")

    def __init__(self, _timeline: Timeline) -> None:
        self._timeline = _timeline

    def __repr__(self) -> str:
        state = self._timeline.state
        names = ", ".join(seat.name for seat in state.setup.seats)
        return f"<Game of {names}: {'over' if state.winners else f'round {state.round}'}>"

    @property
    def is_over(self) -> bool:
        """Whether the final scoring is done."""
        return bool(self._timeline.state.winners)

    @property
    def seat_to_move(self) -> int | None:
        """The seat that the game waits for, or None once it is over."""
        state = self._timeline.state
        return None if state.winners else state.to_move

    @property
    def winners(self) -> list[int]:
        """The winning seats after tie-breaks; none before the end."""
        return list(self._timeline.state.winners)

    @property
    def history(self) -> list[str]:
        """The moves so far, as text."""
        return [str(move) for move in self._timeline.moves]

    def legal_moves(self) -> list[Move]:
        """The moves of the seat to move. There is always one until the game is over."""
        return list(self._timeline.state.legal)

    def play(self, *moves: Move | str) -> list[Event]:
        """Play one or more moves, and any opponent's turns that follow. Return what happened.

        If any move is illegal, raise `IllegalMove` with the reason and change nothing.
        """
        return self._timeline.play(moves, _refusal)

    def undo(self) -> None:
        """Take back one `play`, or raise `IllegalMove` if there is none."""
        self._timeline.undo()

    def scores(self) -> list[int]:
        """The VP of each seat."""
        return [player.stock[VP] for player in self._timeline.state.players]

    def view(self, seat: int) -> View:
        """What one seat may know now."""
        return View(self._timeline.state, seat)

    def copy(self) -> Game:
        """An independent game with the same past, and the same dice and cards to come."""
        return Game(self._timeline.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()


@frozen_class
class Preview:
    """What moves would do, as far as can be known."""

    events: tuple[Event, ...]
    """Up to the first one that would reveal a die or a card."""
    view: View | None
    """The view afterwards, or None if something would be revealed on the way."""


class View:
    """A game at one moment, without the seed, the order of any pile, or another seat's hand."""

    def __init__(self, _state: State, seat: int) -> None:
        if not isinstance(seat, int) or not 0 <= seat < len(_state.players):
            raise GahError(f"There is no seat {seat!r}; they are 0 to {len(_state.players) - 1}.")
        self._state, self._unseen = secrets.hide(_state, seat)
        self.seat = seat

    def __repr__(self) -> str:
        return f"<View of seat {self.seat} in round {self.round}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._seen() == other._seen()

    def _seen(self) -> tuple[object, ...]:
        state = self._state
        table = (self.round, self.queue, self.dice, self.politics, state.piles, state.notes)
        return self.seat, self.seat_to_move, self.legal_moves, self.players, table

    @property
    def round(self) -> int:
        """The round, from 1. Setup counts as round 1."""
        return self._state.round

    @property
    def is_over(self) -> bool:
        """Whether the final scoring is done."""
        return bool(self._state.winners)

    @property
    def seat_to_move(self) -> int | None:
        """The seat that the game waits for."""
        return None if self.is_over else self._state.to_move

    @property
    def queue(self) -> tuple[str, ...]:
        """The guests on offer, from the left."""
        return self._state.queue

    @property
    def dice(self) -> tuple[int, ...]:
        """How many dice lie on spaces 1 to 6."""
        return tuple(self._state.dice.count(space) for space in self._state.rules.actions)

    @property
    def emperor_tiles(self) -> tuple[str, ...]:
        """The tiles, in the order they are scored."""
        return self._state.emperor_tiles

    @cached_property
    def politics(self) -> tuple[PoliticsView, ...]:
        """The Politics cards laid out."""
        cards, seats = self._state.rules.politics, self._positions()
        return tuple(
            PoliticsView(id, claims, tuple(cards[id].progress(seat) for seat in seats))
            for id, claims in self._state.politics.items()
        )

    @cached_property
    def players(self) -> tuple[PlayerView, ...]:
        """Every seat, by number."""
        return tuple(see_player(p, is_viewer=p.seat == self.seat) for p in self._positions())

    def card(self, kind: str, id: str) -> CardView:
        """What is printed on a `guest`, `staff`, `politics` or `emperor` card, or a module's."""
        return see_card(self._state.rules, kind, id)

    def _positions(self) -> list[Position]:
        return [Position(self._state, seat) for seat in range(len(self._state.players))]

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves; none while another is to move."""
        return tuple(self._state.legal)

    @property
    def prompt(self) -> str:
        """What is wanted now, in words."""
        state = self._state
        if self.seat_to_move in (None, self.seat):
            return questions.prompt(state)
        return msg("Waiting for {name}.", name=state.setup.seats[state.to_move].name)

    def describe(self, move: Move | str) -> str:
        """A legal move in words."""
        move = _as_move(move)
        if reason := self.why_not(move):
            raise _cannot_play(move, reason)
        return labels.label(self._state, move)

    def why_not(self, move: Move | str) -> str | None:
        """Why this seat cannot play a move, or None if it can."""
        if self.seat_to_move not in (None, self.seat):
            return NOT_YOUR_TURN
        move = _as_move(move)
        return None if move in self._state.legal else refusals.why_not(self._state, move)

    def preview(self, *moves: Move | str) -> Preview:
        """What this seat's moves would do. Moves that follow a reveal are not tried."""
        timeline = self._guess(0)
        events: list[Event] = []
        for move in map(_as_move, moves):
            if timeline.state.to_move != self.seat:
                raise _cannot_play(move, NOT_YOUR_TURN)
            for event in timeline.play([move], _refusal):
                if event.reveals:
                    return Preview(tuple(events), None)
                events.append(event)
        return Preview(tuple(events), View(timeline.state, self.seat))

    def guess(self, seed: int) -> Game:
        """A playable game that fits this view, with all that is hidden drawn afresh."""
        return Game(self._guess(seed))

    def _guess(self, seed: int) -> Timeline:
        return Timeline(secrets.make_up(self._state, self._unseen, seed))


def _as_move(move: Move | str) -> Move:
    return move if isinstance(move, Move) else parse_move(move)


def _refusal(state: State, move: Move) -> IllegalMove:
    return _cannot_play(move, refusals.why_not(state, parse_move(str(move))))


def _cannot_play(move: Move, reason: str) -> IllegalMove:
    return IllegalMove(msg("Cannot play '{move}': {reason}.", move=str(move), reason=reason))
