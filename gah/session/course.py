"""The course of a game: a change is made, saved and told, and then any bot is asked."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Protocol

from gah.engine.game import View
from gah.engine.model.errors import IllegalMove
from gah.engine.model.moves import Move
from gah.engine.model.seating import HUMAN
from gah.session.guided import is_taught
from gah.session.history import History, Undo
from gah.session.notices import Alert, Change
from gah.session.story import Story
from gah.session.suppliers import REMOTE, Supplier, usual_supplier
from gah.session.thinking import Dispatch, ShouldStop, Thinker
from gah.storage.crashes import report_crash
from gah.storage.save_file import SaveFile
from gah.text import joined, msg
from gah.text.quoting import quoted

if TYPE_CHECKING:
    from gah.session.school.tutor import Tutor


class Listener(Protocol):
    """What the course needs of a watcher."""

    seat: int | None
    is_remote: bool
    is_paused: bool

    def tell(self, change: Change) -> None: ...

    def alert(self, alert: Alert) -> None: ...

    def cancel_hint(self) -> None: ...


class Course:
    """What a session and its watchers share. All of it runs on the owner's thread."""

    def __init__(self, save_file: SaveFile) -> None:
        self.save_file = save_file
        self.history = History(save_file.game)
        self.story = Story(self.history)
        self.suppliers = list(map(usual_supplier, self.history.state.setup.seats))
        self.tutor = _tutor_for(self.history)
        self.is_teaching = self.tutor is not None
        self.watchers: list[Listener] = []
        self.number = 1
        """It counts the positions. An undo leads to a new one, so no number comes twice."""
        self.thinking: int | None = None
        self.halted: int | None = None
        self._dispatch: Dispatch | None = None
        self._bots = Thinker(self.dispatch, self.has_guests)
        self._ready: Sequence[Move] | None = None
        """A bot's move, while a watcher has paused."""
        self._crashes: list[Alert] = []
        self._named: set[str] = set()
        """The bots whose fault has been told."""

    def start(self, dispatch: Dispatch) -> None:
        """Let bots think from now on."""
        self._dispatch = dispatch
        self._ask_any_bot()
        if self.thinking is not None:
            self.tell(Change.NOTICED)

    def stop(self) -> None:
        """Let nobody think, move or watch any more."""
        for watcher in self.watchers:
            watcher.cancel_hint()
        self._dispatch, self.watchers = None, []
        self._ask_any_bot()

    def dispatch(self, work: Callable[[], None]) -> None:
        """Have the owner's thread run something, unless the session is closed."""
        if dispatch := self._dispatch:
            dispatch(work)

    # Watchers

    def add(self, watcher: Listener) -> None:
        """Tell it of every change from now on."""
        others = self.watchers
        self.watchers = [*others, watcher]
        for other in others if watcher.is_remote else ():
            other.tell(Change.NOTICED)

    def remove(self, watcher: Listener) -> None:
        """Tell it no more, and wait for it no longer."""
        self.watchers = [other for other in self.watchers if other is not watcher]
        if watcher.is_remote:
            self.tell(Change.NOTICED)
        self.play_ready_move()

    def tell(self, change: Change) -> None:
        """Tell every watcher."""
        for watcher in self.watchers:
            watcher.tell(change)

    def has_guests(self) -> bool:
        """Whether screens at other computers are drawn here too."""
        return any(watcher.is_remote for watcher in self.watchers)

    @property
    def away(self) -> tuple[int, ...]:
        """The remote seats that nobody watches."""
        here = {watcher.seat for watcher in self.watchers if watcher.is_remote}
        return tuple(n for n, by in enumerate(self.suppliers) if by == REMOTE and n not in here)

    def take_alerts(self) -> list[Alert]:
        """The warnings for this computer that nobody has been given yet."""
        alerts = [*map(Alert, self.save_file.notices), *self._crashes]
        self.save_file.notices.clear()
        self._crashes.clear()
        return alerts

    def report(self, error: Exception) -> None:
        """Write a crash report for an error that the game has survived, and say so."""
        self._crashes.append(Alert(report_crash(error, self.save_file), is_crash=True))
        for watcher in self.watchers:
            if watcher.is_remote:
                text = msg("Something went wrong on the host. The game is as it was before.")
                watcher.alert(Alert(text, is_crash=True))
        self.tell(Change.NOTICED)

    # Changes

    def play(self, moves: Sequence[Move], by: Listener) -> bool:
        """Play a person's moves. If that fails, the engine keeps the position before them."""
        try:
            self.history.play(moves)
        except IllegalMove as error:
            by.alert(Alert(error.message))
            self.tell(Change.NOTICED)
            return False
        except Exception as error:
            self.report(error)
            return False
        self._changed(Change.PLAYED)
        return True

    def undo(self, undo: Undo) -> None:
        """Take plays back. Having seen ahead makes the game assisted."""
        self.save_file.assisted |= undo.reveals
        self.history.undo(undo.plays)
        self.story.forget_undone()
        self._changed(Change.JUMPED)

    def redo(self) -> None:
        """Play them again."""
        self.history.redo()
        self._changed(Change.JUMPED)

    def mark_assisted(self) -> None:
        """A player has had help."""
        self.save_file.assisted = True
        self.save_file.save()
        self.tell(Change.NOTICED)

    def teach(self, is_teaching: bool) -> None:
        """Have the tutor speak, or keep quiet. The seat to move is asked anew."""
        if self.tutor and is_teaching != self.is_teaching:
            self.is_teaching = is_teaching
            self.number += 1
            self.tell(Change.JUMPED)

    def supply(self, seat: int, supplier: Supplier) -> None:
        """Change who supplies a seat. If it is being asked, it is asked anew."""
        self.suppliers[seat] = supplier
        if seat == self.save_file.game.seat_to_move:
            self.number += 1
            self._ask_any_bot()
        self.tell(Change.NOTICED)

    def _changed(self, change: Change) -> None:
        self.number += 1
        self.save_file.save()
        self._go_on(change)

    def _go_on(self, change: Change) -> None:
        self._ask_any_bot()
        self.tell(change)

    # Bots

    def _ask_any_bot(self) -> None:
        self._bots.cancel()
        self.thinking = self.halted = self._ready = None
        game = self.save_file.game
        seat = game.seat_to_move
        if self._dispatch and seat is not None and self.suppliers[seat].kind == "bot":
            self.thinking, level = seat, self.suppliers[seat].level
            decide = partial(_decide, level, game.view(seat), self.history.state.seed)
            if scripted := self.tutor.bots_move() if self.tutor else []:
                decide = partial(_as_scripted, scripted)
            self._bots.think(decide, partial(self._decided, level), self._halt)

    def _decided(self, level: str, decision: tuple[Sequence[Move], str | None]) -> None:
        self._ready, fault = decision
        if fault and level not in self._named:
            self._named.add(level)
            self._tell_fault(level, fault)
        self.play_ready_move()

    def _tell_fault(self, level: str, fault: str) -> None:
        """The reason may name this computer's files, so it stays here."""
        remedy = msg("The Easy bot moves for it whenever that happens.")
        self._crashes.append(Alert(joined([fault, remedy], " "), is_crash=True))
        failed = msg("The bot {bot} failed.", bot=quoted(level))
        for watcher in self.watchers:
            if watcher.is_remote:
                watcher.alert(Alert(joined([failed, remedy], " ")))
        self.tell(Change.NOTICED)

    def play_ready_move(self) -> None:
        """Play what a bot has decided on, unless a watcher has paused."""
        if self._ready is None or any(watcher.is_paused for watcher in self.watchers):
            return
        moves, self._ready, state = self._ready, None, self.history.state
        stands_in = state.setup.seats[state.to_move].kind == HUMAN
        try:
            self.history.play(moves)
        except Exception as error:
            self._halt(error)
            return
        self.save_file.assisted |= stands_in
        self._changed(Change.PLAYED)

    def _halt(self, error: Exception) -> None:
        self.thinking, self.halted = None, self.thinking
        self.report(error)

    def retry(self) -> None:
        """Ask the bot that has failed again."""
        if self.halted is not None:
            self._go_on(Change.NOTICED)


def _tutor_for(history: History) -> Tutor | None:
    if not is_taught(history.state):
        return None
    from gah.session.school.tutor import Tutor  # no other game pays for it

    return Tutor(history)


def _as_scripted(moves: list[Move], should_stop: ShouldStop) -> tuple[list[Move], str | None]:
    return moves, None


def _decide(
    level: str, view: View, seed: int, should_stop: ShouldStop
) -> tuple[list[Move], str | None]:
    """A bot's moves. Where another package's bot fails, they are Easy's, with the reason."""
    from gah.bots.outside import FaultyBot
    from gah.bots.seats import next_moves, seed_for  # starting a game imports no search

    try:
        return next_moves(level, view, seed_for(level, view.seat, seed), should_stop), None
    except FaultyBot as error:
        return next_moves("easy", view, seed, should_stop), error.message
