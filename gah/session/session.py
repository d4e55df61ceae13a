"""A game under way, as its owner has it: the app, or a host."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from gah.engine.back_doors import first_state
from gah.engine.game import Game
from gah.engine.model.errors import GahError
from gah.engine.model.moves import Move
from gah.engine.model.state import State
from gah.engine.runtime.timeline import Timeline
from gah.packs.loading.installed_bots import bot_names, is_installed
from gah.packs.loading.new_game import new_game
from gah.session.course import Course
from gah.session.notices import Alert, Change
from gah.session.suppliers import KEYBOARD, RULES, Supplier
from gah.session.thinking import Dispatch
from gah.session.watcher import Watcher
from gah.storage.crashes import report_crash
from gah.storage.save_file import SaveFile
from gah.text import listed, msg

if TYPE_CHECKING:
    from gah.session.finished import FinishedGame, Replay


class Session:
    """Owns a game and its save file until `close`. Call it and its watchers from one thread."""

    def __init__(self, save_file: SaveFile) -> None:
        self._save_file = save_file
        self.course = Course(save_file)
        """For the other parts of this package. It has every secret, so no screen reads it."""
        state = self.course.history.state
        self.rules = state.rules
        self.seats = state.setup.seats
        self.is_taught = self.course.tutor is not None
        """Whether it is a lesson or a guided game."""
        self.is_guided = bool(self.course.tutor and self.course.tutor.may_stray)
        """Whether it is one that can be played on without its tutor."""
        self.is_resumed = False
        self.is_done_with = False
        """Whether `close` discards the game, if it is over by then."""

    @classmethod
    def begin(cls, game: Game, *, notices: Sequence[str] = ()) -> Self:
        """Take over a game that has no save yet. Any `notices` become its first alerts."""
        save_file = SaveFile.begin(game)
        save_file.notices += notices
        return cls(save_file)

    @classmethod
    def new(
        cls,
        *,
        seats: Sequence[str],
        packs: Iterable[str] = (),
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> Self:
        """Set up a game, or raise `SetupError` or `PackError` with the reason."""
        return cls.begin(new_game(seats=seats, packs=packs, seed=seed, options=options))

    @classmethod
    def challenge(cls, id: str) -> Self:
        """Begin a challenge, or raise `SetupError` or `PackError` with the reason."""
        return cls.begin(new_game(challenge=id))

    @classmethod
    def open(cls, path: Path) -> Self:
        """Go on with a save, or raise `SaveError`. A `DamagedSave` may name a backup to open."""
        session = cls(SaveFile.open(path))
        session.is_resumed = True
        return session

    def again(self) -> Self:
        """A new game with the same seats, cards and dice."""
        state = self.course.history.state
        new = State.new(state.rules, state.setup, state.seed)
        return self.begin(Game(Timeline(first_state(new))))

    @classmethod
    def play_on(cls, replay: Replay, moves: int, then: Sequence[Move] = ()) -> Self:
        """A new game from a point of a finished one. Its cards are known, so it is assisted."""
        game = replay.game_after(moves)
        save_file = SaveFile.begin(game, assisted=True)
        game.play(*then)  # only now, or a last turn would leave nothing to record
        save_file.save()
        return cls(save_file)

    # Running

    def start(self, dispatch: Dispatch) -> None:
        """Let bots and hints be thought of, in threads. `dispatch` brings their results back."""
        self.course.start(dispatch)

    def watch(
        self,
        seat: int | None,
        on_change: Callable[[Change], None] = lambda change: None,
        *,
        remote: bool = False,
    ) -> Watcher:
        """A window for one seat, or with None for a spectator."""
        if seat is not None:
            self._check_seat(seat)
        watcher = Watcher(self.course, seat, on_change, remote)
        self.course.add(watcher)
        return watcher

    @property
    def number(self) -> int:
        """That of the present position, and of its question."""
        return self.course.number

    @property
    def suppliers(self) -> tuple[Supplier, ...]:
        """Who supplies each seat. At first, every human is at this keyboard."""
        return tuple(self.course.suppliers)

    @property
    def own_seats(self) -> tuple[int, ...]:
        """Those that are played at this keyboard."""
        return tuple(seat for seat, by in enumerate(self.course.suppliers) if by == KEYBOARD)

    def supply(self, seat: int, supplier: Supplier) -> None:
        """Change who supplies a seat. Once a bot has moved for a human, the game is assisted."""
        self._check_seat(seat)
        if RULES in (supplier, self.suppliers[seat]):
            raise GahError(msg("The rules play a solo opponent, and no other seat."))
        if supplier.kind == "bot" and not is_installed(supplier.level):
            levels = listed(bot_names(), "or")
            raise GahError(
                msg("There is no bot {level}. Use {levels}.", level=supplier.level, levels=levels)
            )
        self.course.supply(seat, supplier)

    def teach(self, is_teaching: bool) -> None:
        """Stop a guided game's lessons, or resume them."""
        self.course.teach(is_teaching or not self.is_guided)

    def _check_seat(self, seat: int) -> None:
        if seat not in range(len(self.seats)):
            last = len(self.seats) - 1
            raise GahError(
                msg("There is no seat {seat}; they are 0 to {last}.", seat=seat, last=last)
            )

    @property
    def is_over(self) -> bool:
        """Whether the final scoring is done."""
        return self._save_file.game.is_over

    @property
    def has_goals(self) -> bool:
        """Whether it is played for stars."""
        return bool(getattr(self.rules.challenge, "goals", ()))

    @property
    def has_begun(self) -> bool:
        """Whether any move was made."""
        return bool(self._save_file.game.history)

    def finished(self) -> FinishedGame:
        """The result, the replay and the review. They show secrets, so only once it is over."""
        from gah.session.finished import FinishedGame

        if not self.is_over:
            raise GahError(msg("The game is not over yet."))
        save_file = self._save_file
        return FinishedGame(save_file.game, self.course.story.log, assisted=save_file.assisted)

    def take_alerts(self) -> list[Alert]:
        """The warnings that no watcher at this computer has taken yet."""
        return self.course.take_alerts()

    def warn(self, text: str) -> None:
        """Add a warning to those."""
        self._save_file.notices.append(text)

    def report_crash(self, error: BaseException) -> str:
        """Save the game and write a report. Return a short message that says where both are."""
        return report_crash(error, self._save_file)

    # Saving, which also follows every change

    @property
    def id(self) -> str:
        """What the records and the progress know the game by."""
        return self._save_file.id

    @property
    def name(self) -> str:
        """What the list of saves calls it."""
        return self._save_file.name

    @property
    def path(self) -> Path:
        """Where it is saved."""
        return self._save_file.path

    @property
    def problem(self) -> str | None:
        """Why the last save failed, in full."""
        return self._save_file.problem

    def save(self) -> bool:
        """Try again to save, and to record a result. On failure, `problem` says why."""
        problem, is_saved = self.problem, self._save_file.save()
        if problem != self.problem:
            self.course.tell(Change.NOTICED)
        return is_saved

    def save_as(self, name: str) -> None:
        """Go on under a name, or raise `SaveError`."""
        self._save_file.save_as(name)
        self.course.tell(Change.NOTICED)

    def save_to(self, path: Path) -> None:
        """Go on in a new file anywhere, or in any folder, or raise `SaveError`."""
        self._save_file.save_to(path)
        self.course.tell(Change.NOTICED)

    def close(self) -> None:
        """Stop all thinking and watching, save a last time, and let go of the file."""
        if self.is_done_with and self.is_over:
            self.discard()
            return
        self.course.stop()
        self._save_file.close()

    def discard(self) -> None:
        """Close, and delete a save that the player has not named."""
        self.course.stop()
        self._save_file.discard()
