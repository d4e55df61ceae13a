"""Plays many games between computer seats, on all cores."""

from __future__ import annotations

import multiprocessing
import signal
import sys
from collections import Counter, deque
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from time import perf_counter
from typing import NamedTuple, TypeVar

from gah.bots.seats import play_out
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.errors import GahError, SetupError
from gah.engine.model.seating import HUMAN, MAX_SEED
from gah.engine.runtime.position import Position
from gah.engine.views.view_records import see_ledger
from gah.packs.loading.new_game import new_game
from gah.windows import most_workers

BATCH_SECONDS = 0.1
"""Quick games travel in batches, so that the workers do not wait for the parent."""
BATCHES_A_WORKER = 4
MAX_BATCH = 64

T = TypeVar("T")
Card = tuple[str, str]
"""A kind and an id."""


@dataclass(frozen=True)
class Match:
    """The games to play. Game number n, from 0, has the seed `seed + n`."""

    seats: tuple[str, ...]
    packs: tuple[str, ...]
    options: Mapping[str, str]
    seed: int
    swap: bool = False
    """Whether each seed is played once for each seat instead, with everyone moving up a seat."""

    @property
    def games_a_seed(self) -> int:
        """How many games share a seed."""
        return len(self.seats) if self.swap else 1

    def start(self, number: int) -> Game:
        """Set up one of the games, or raise with the reason why these do not make a game."""
        if any(seat.partition(":")[0] == HUMAN for seat in self.seats):
            raise SetupError(
                "A simulation has nobody to ask, so it cannot seat a human. "
                "Use a bot, such as bot:strong, or play with `gah new`."
            )
        seed = self._seed(number) if number else self.seed
        seats = _rotated(self.seats, number % self.games_a_seed)
        return new_game(seats=seats, packs=self.packs, seed=seed, options=self.options)

    def _seed(self, number: int) -> int:
        return (self.seed + number // self.games_a_seed) % (MAX_SEED + 1)

    def play(self, number: int) -> list[SeatResult]:
        """Play one of the games. The results are in the order of `seats`, wherever they sat."""
        game, seed = self.start(number), self._seed(number)
        try:
            with redirect_stdout(sys.stderr):  # what a bot prints is no part of the results
                play_out(game, seed)
        except GahError as error:
            raise GahError(f"The game with seed {seed} cannot go on. {error}") from error
        return _rotated(_outcomes(game), -(number % self.games_a_seed))


def _rotated(seats: Sequence[T], by: int) -> list[T]:
    return [*seats[by:], *seats[:by]]


@dataclass(frozen=True)
class SeatResult:
    """How a game went for one seat."""

    vp: int
    has_won: bool
    sources: Mapping[str, int]
    """VP by the id of each line of the score sheet."""
    cards: tuple[Card, ...]
    """The cards that it hired, accommodated, claimed or was granted."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """The English label of each of those lines."""


def _outcomes(game: Game) -> list[SeatResult]:
    timeline = timeline_of(game)
    state, outcomes = timeline.state, []
    for seat, player in enumerate(state.players):
        sources, labels = Counter[str](), {}
        for line in see_ledger(Position(state, seat)):
            sources[line.id] += line.vp
            labels[line.id] = str(line.line)
        cards = {("guest", guest) for guest, _ in player.accommodated} | set(player.held)
        cards |= {("staff", card) for card in player.staff}
        cards |= {("politics", card) for card, claims in state.politics.items() if seat in claims}
        vp, has_won = game.scores()[seat], seat in state.winners
        outcomes.append(SeatResult(vp, has_won, sources, tuple(sorted(cards)), labels))
    return outcomes


def play_games(match: Match, games: int, jobs: int) -> Generator[list[SeatResult], None, None]:
    """The outcomes of each game, in the order of their seeds however many jobs play them."""
    if min(jobs, games) == 1:
        yield from map(match.play, range(games))
        return
    jobs = most_workers(min(jobs, games))
    with _workers(jobs) as pool:
        pending: deque[Future[_Batch]] = deque()
        sent, size = 0, 1
        while pending or sent < games:
            while sent < games and len(pending) < jobs * BATCHES_A_WORKER:
                numbers = range(sent, min(games, sent + size))
                pending.append(pool.submit(_play_batch, match, numbers))
                sent = numbers.stop
            while not wait([pending[0]], timeout=0.5).done:
                pass  # on Windows, ctrl+c is not heard during a wait
            batch, seconds, error = pending.popleft().result()
            size = max(1, min(MAX_BATCH, int(BATCH_SECONDS * len(batch) / max(seconds, 1e-6))))
            yield from batch
            if error:
                raise GahError(error)


@contextmanager
def _workers(count: int) -> Iterator[Executor]:
    """They are ended at once, on ctrl+c too. A `multiprocessing.Pool` can hang if one is killed."""
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool
    except BrokenProcessPool as error:
        raise GahError("A worker process was killed. Try again with fewer --jobs.") from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


class _Batch(NamedTuple):
    games: list[list[SeatResult]]
    seconds: float
    error: str
    """Why the next game could not be finished, if so. Those before it still count."""


def _play_batch(match: Match, numbers: range) -> _Batch:
    start, games, problem = perf_counter(), [], ""
    try:
        for number in numbers:
            games.append(match.play(number))
    except GahError as error:
        problem = str(error)
    return _Batch(games, perf_counter() - start, problem)
