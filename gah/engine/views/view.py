"""What one seat may know."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from gah.engine.game import Game
from gah.engine.model.errors import GahError, IllegalMove
from gah.engine.model.events import Event
from gah.engine.model.moves import Move, parse_move
from gah.engine.model.state import State, Turn
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from gah.engine.runtime.timeline import Timeline
from gah.engine.views import reasons, secrets
from gah.engine.views.view_records import PlayerView, PoliticsView, Question, see_player
from gah.text.english import worded


@dataclass(frozen=True)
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
            return reasons.prompt(state)
        return f"Waiting for {state.setup.seats[state.to_move].name}."

    def describe(self, move: Move | str) -> str:
        """A legal move in words."""
        move = _as_move(move)
        if reason := self.why_not(move):
            raise IllegalMove(f"Cannot play '{move}': {reason}.")
        return reasons.label(self._state, move)

    def why_not(self, move: Move | str) -> str | None:
        """Why this seat cannot play a move, or None if it can."""
        if self.seat_to_move not in (None, self.seat):
            return "it is not your turn"
        move = _as_move(move)
        return None if move in self._state.legal else reasons.why_not(self._state, move)

    def preview(self, *moves: Move | str) -> Preview:
        """What this seat's moves would do. Moves that follow a reveal are not tried."""
        timeline = self._guess(0)
        events: list[Event] = []
        for move in map(_as_move, moves):
            if timeline.state.to_move != self.seat:
                raise IllegalMove(f"Cannot play '{move}': it is not your turn.")
            for event in timeline.play([move]):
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


# What the app and the bots read from a view, and programs are not promised.


def position_of(view: View) -> Position:
    """The queries of the viewing seat. Hidden cards are blank in it."""
    return Position(view._state, view.seat)


def known_state(view: View) -> State:
    """The state behind a view, to be read only. Hidden cards are blank in it."""
    return view._state


def questions(view: View) -> list[Question]:
    """The seat's legal moves, by the benefit, card or plugin that offers them."""
    state = view._state
    return [Question(reasons.offer_prompt(state, o), tuple(o.moves)) for o in state.offers]


def if_ended_now(view: View) -> View:
    """The view after a final scoring at this moment, with no more Emperor scorings."""
    if view.is_over:
        return view
    state = secrets.make_up(view._state, view._unseen, 0)
    steps = state.rules.registry.steps
    state.step = next(index for index, step in enumerate(steps) if step.phase == "final")
    state.step_is_done, state.stack, state.turn = False, [], Turn()
    state.round = state.rules.numbers.rounds
    Flow(state).settle()
    return View(state, view.seat)


def tell(event: Event, position: Position) -> str:
    """An event's line in the log, or nothing if it is not worth one."""
    names = [seat.name for seat in position.seats]
    rules = position.rules
    return worded(lambda: rules.events[event.kind].tell(event, rules, names), event.kind)
