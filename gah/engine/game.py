"""The game as programs see it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gah.engine.model.entries import VP
from gah.engine.model.events import Event
from gah.engine.model.moves import Move
from gah.engine.runtime.timeline import Timeline

if TYPE_CHECKING:
    from gah.engine.views.view import View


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
        return self._timeline.play(moves)

    def undo(self) -> None:
        """Take back one `play`, or raise `IllegalMove` if there is none."""
        self._timeline.undo()

    def scores(self) -> list[int]:
        """The VP of each seat."""
        return [player.stock[VP] for player in self._timeline.state.players]

    def view(self, seat: int) -> View:
        """What one seat may know now."""
        from gah.engine.views.view import View  # a view makes games in turn

        return View(self._timeline.state, seat)

    def copy(self) -> Game:
        """An independent game with the same past, and the same dice and cards to come."""
        return Game(self._timeline.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()


def timeline_of(game: Game) -> Timeline:
    """What the rest of gah needs of a game, and programs are not promised."""
    return game._timeline
