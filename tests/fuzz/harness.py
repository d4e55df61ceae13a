"""What the fuzz tests share: real games to start from, and what is done with accepted input."""

import signal
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import event, given

import gah
from gah.cli.show_report import as_lines
from gah.engine.back_doors import if_ended_now, position_of, tell, timeline_of
from gah.text.finishing import UNPRINTABLE
from tests.properties.strategies import among, examples, players
from tests.staging import play_randomly
from tests.storage.games import tables

MOVES_PLAYED_ON = 300
SAMPLES_PER_TABLE = 12
HANG_SECONDS = 10

sample_numbers = among(range(len(tables()) * SAMPLES_PER_TABLE))


@cache
def sample(number):
    """A game at some moment, with its save."""
    seats, packs, options = tables()[number % len(tables())]
    game = gah.new_game(seats=seats, packs=packs, options=options, seed=number)
    length = Random(number).randrange(45 * len(seats))
    play_randomly(game, number, until=lambda game: len(game.history) >= length)
    with TemporaryDirectory() as folder:
        gah.save(game, path := Path(folder, "sample.toml"))
        return game, path.read_bytes()


def fuzz(check, inputs, quick):
    """Try `check(input, player, home)`, which says if gah took the input, each in a new home."""
    accepted = []

    @examples(quick)
    @given(inputs, players)
    def attempt(given_input, player):
        with TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch, no_hang():
            patch.setenv("GAH_HOME", home)
            accepted.append(check(given_input, player, Path(home)))
        event("accepted" if accepted[-1] else "refused")

    attempt()
    assert any(accepted), "no input got past the checks, so none was played on"
    assert not all(accepted), "no input was bad enough to be refused"


class Hang(BaseException):
    """Not an Exception, so that nothing under test can swallow it."""


@contextmanager
def no_hang():
    """Turn an endless loop into a failure that Hypothesis reports with its input."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def interrupt(*_):
        raise Hang

    handler = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    except Hang as hang:
        raise AssertionError(f"still running after {HANG_SECONDS} CPU-seconds") from hang
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)


def assert_plain(text):
    assert not UNPRINTABLE.search(text.replace("\n", "")), ascii(text)


def play_on(game, player):
    """Do what the app would: show the table, word the moves, play and undo."""
    for number in range(MOVES_PLAYED_ON):
        view = game.view(game.seat_to_move or 0)
        if number % 20 == 0:
            assert_plain("".join(as_lines(game)))
            if_ended_now(view)
        if game.is_over:
            break
        move = player(game.legal_moves())
        assert_plain(view.prompt + view.describe(move))
        game.play(move)
        if number % 30 == 0:
            game.undo()
    assert_plain("".join(tell(each, position_of(view)) for each in timeline_of(game).state.log))
