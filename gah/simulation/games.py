"""Plays many games between computer seats, on all cores."""

from __future__ import annotations

import multiprocessing
import signal
from collections import Counter, deque
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter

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

Card = tuple[str, str]
"""A kind and an id."""


@dataclass(frozen=True)
class Match:
    """The games to play. Game number n, from 0, has the seed `seed + n`."""

    seats: tuple[str, ...]
    packs: tuple[str, ...]
    options: Mapping[str, str]
    seed: int

    def start(self, number: int) -> Game:
        """Set up one of the games, or raise with the reason why these do not make a game."""
        if any(seat.partition(":")[0] == HUMAN for seat in self.seats):
            raise SetupError(
                "A simulation has nobody to ask, so it cannot seat a human. "
                "Use a bot, such as bot:strong, or play with `gah new`."
            )
        seed = self._seed(number) if number else self.seed
        return new_game(seats=self.seats, packs=self.packs, seed=seed, options=self.options)

    def _seed(self, number: int) -> int:
        return (self.seed + number) % (MAX_SEED + 1)

    def play(self, number: int) -> list[SeatResult]:
        """Play one of the games."""
        game, seed = self.start(number), self._seed(number)
        try:
            play_out(game, seed)
        except GahError as error:
            raise GahError(f"The game with seed {seed} cannot go on. {error}") from error
        return _outcomes(game)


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
        pending: deque[Future[tuple[list[list[SeatResult]], float]]] = deque()
        sent, size = 0, 1
        while pending or sent < games:
            while sent < games and len(pending) < jobs * BATCHES_A_WORKER:
                numbers = range(sent, min(games, sent + size))
                pending.append(pool.submit(_play_batch, match, numbers))
                sent = numbers.stop
            while not wait([pending[0]], timeout=0.5).done:
                pass  # on Windows, ctrl+c is not heard during a wait
            batch, seconds = pending.popleft().result()
            size = max(1, min(MAX_BATCH, int(BATCH_SECONDS * len(batch) / max(seconds, 1e-6))))
            yield from batch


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


def _play_batch(match: Match, numbers: range) -> tuple[list[list[SeatResult]], float]:
    start = perf_counter()
    return [match.play(number) for number in numbers], perf_counter() - start
