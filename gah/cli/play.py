"""`gah`, `gah new`, `gah daily` and `gah resume`: the commands that open the app."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import TYPE_CHECKING, Any

from gah.cli.arguments import add_game_arguments
from gah.engine.game import Game
from gah.engine.model.errors import GahError, SaveError
from gah.packs.loading.new_game import new_game, start_game
from gah.session import Session
from gah.shell import command
from gah.storage import saves
from gah.storage.files.faults import DamagedSave
from gah.storage.format.reader import read_save
from gah.storage.profile.settings import kept_mods
from gah.text import msg
from gah.text.quoting import quoted

if TYPE_CHECKING:
    from gah.tui.friends.host.doors import Doors

DEFAULT_RIVALS = ("automa:easy", "bot:easy")
"""The first of these that is installed faces a player who names no seats."""


def add_parser(subparsers: Any) -> None:
    """Add the commands."""
    parser = subparsers.add_parser(
        "new",
        help="start a game",
        description="Start a game and go straight to the table. "
        "Without --seat, you play against the Easy Automa.",
    )
    add_new_game_arguments(parser)
    parser.set_defaults(run=new)

    parser = subparsers.add_parser(
        "daily",
        help="play the game of the day",
        description="Play the game of the day, which is the same for everyone. "
        "The first try counts. Until it is finished, this goes on with it.",
    )
    parser.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help="default: today")
    parser.set_defaults(run=daily)

    parser = subparsers.add_parser(
        "resume", help="go on with a saved game", description="Go on with a saved game."
    )
    parser.add_argument(
        "save", nargs="?", metavar="SAVE", help="a name or a path; default: the latest unfinished"
    )
    parser.set_defaults(run=resume)


def add_new_game_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the flags that `game_from` reads."""
    add_game_arguments(parser)
    staff = ("deal", "draft", "first-game")
    parser.add_argument("--staff", choices=staff, help="how the Staff cards are handed out")
    parser.add_argument("--side", choices=("night", "day"), help="the side of the Hotel boards")
    parser.add_argument(
        "--challenge", metavar="ID", help="a challenge, which brings its own seats, packs and seed"
    )


def title_screen(args: argparse.Namespace) -> int:
    """Open the app at its start."""
    return _run(lambda: None)


def new(args: argparse.Namespace) -> int:
    """Start a game."""
    from gah.packs.loading.catalog import is_seat

    return play(*game_from(args, lambda: ["human", next(filter(is_seat, DEFAULT_RIVALS))]))


def game_from(
    args: argparse.Namespace, usual_seats: Callable[[], list[str]]
) -> tuple[Game, Sequence[str]]:
    """The game that the flags ask for, and what to say of kept mods that are broken."""
    flags = {"base.staff": args.staff, "base.side": args.side}
    options = dict(args.options) | {key: value for key, value in flags.items() if value}
    if args.challenge is not None:
        given = {"seats": args.seats, "packs": args.packs, "seed": args.seed, "options": options}
        return new_game(challenge=args.challenge, **given), ()
    seats = args.seats or usual_seats()
    if not (kept := kept_mods()):
        return start_game(seats, args.packs, args.seed, options), ()
    from gah.packs.loading.kept import broken_among, with_kept

    game = start_game(seats, with_kept(kept, seats, args.packs), args.seed, options)
    return game, broken_among(kept)


def daily(args: argparse.Namespace) -> int:
    """Play a day's game."""
    from gah.session.career import Daily

    return _run(lambda: Daily(args.date or date.today()).play())


def _day(text: str) -> date:
    from gah.packs.loading.daily import parse_day

    if day := parse_day(text.strip()):
        return day
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date, such as {date.today()}")


def play(game: Game, notices: Sequence[str] = ()) -> int:
    """Open the app on a game that has no save yet."""
    from gah.cli.language import players_language

    with players_language():  # for the name of its file
        return _run(lambda: Session.begin(game, notices=notices))


def resume(args: argparse.Namespace) -> int:
    """Go on with a saved game."""
    if args.save is not None:
        path = saves.find(args.save)
    elif latest := saves.latest_unfinished():
        path = latest.path
    else:
        text = msg("There is no unfinished game to resume. Start one with: {command}")
        raise SaveError(text.fill(command=command("new")))
    with offering_backup("resume"):
        if not _has_terminal():
            read_save(path)  # a problem with the save is the more useful one to hear of
        return _run(lambda: Session.open(path))


@contextmanager
def offering_backup(verb: str) -> Iterator[None]:
    """Add to the error of a damaged save the command that goes on from its backup."""
    try:
        yield
    except DamagedSave as error:
        if not error.backup:
            raise
        text = msg("{damage} To go on from it: {command}", damage=error.message)
        raise SaveError(text.fill(command=saves.command_for(verb, error.backup))) from error


def _has_terminal() -> bool:
    """The app reads keys from standard input, and draws on either of the others."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return all(s and s.isatty() for s in streams) and os.environ.get("TERM") != "dumb"


def _run(take_seat: Callable[[], Session | None]) -> int:
    if not _has_terminal():
        raise GahError(
            msg(
                "The game needs a full-screen terminal, not a pipe or TERM=dumb. "
                "gah saves, show, challenges, simulate and mods work without one."
            )
        )
    # Start-up makes no garbage to speak of, and looking for it would take a sixth of the time.
    gc.disable()
    try:
        session = take_seat()
        from gah.tui.app import run

        if session:
            import gah.tui.table.screen  # noqa: F401 - here, it is quicker than in the app
    finally:
        gc.freeze()
        gc.enable()
    return run(session, doors)


def doors() -> Doors:
    """The server for "Play with friends", which is imported only when that is chosen."""
    import gah.hosting.doors

    return gah.hosting.doors
