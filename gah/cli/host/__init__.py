"""`gah host`: serves every human seat of a game over SSH, until it is told to stop."""

from __future__ import annotations

import argparse
import gc
from typing import Any

from gah.cli import play
from gah.engine.model.errors import GahError
from gah.engine.model.seating import HUMAN
from gah.session import Session
from gah.storage import saves
from gah.text.quoting import quoted

MAX_PORT = 65535


def add_parser(subparsers: Any) -> None:
    """Add the command."""
    parser = subparsers.add_parser(
        "host",
        help="serve a game to friends, who need only ssh",
        description="Serve every human seat of a new game or a save over SSH, until you stop it. "
        "Without SAVE and --seat, it begins a game for two.",
    )
    parser.add_argument("save", nargs="?", metavar="SAVE", help="a name or a path, to go on with")
    play.add_new_game_arguments(parser)
    parser.add_argument(
        "--listen", metavar="ADDRESS", help="an IP address; default: this computer alone"
    )
    parser.add_argument(
        "--port",
        type=_port,
        metavar="N",
        help="default: the one that the game had before, or 4224; 0 for any that is free",
    )
    parser.add_argument(
        "--stand-in",
        dest="stand_ins",
        action="append",
        default=[],
        metavar="USER[:BOT]",
        help="have a bot play for a friend until they connect; once for each",
    )
    parser.add_argument(
        "--json", action="store_true", help="print the port, fingerprint and passwords as one line"
    )
    parser.set_defaults(run=host)


def _port(text: str) -> int:
    if text.isascii() and text.isdecimal() and len(text) <= 5 and int(text) <= MAX_PORT:
        return int(text)
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a port from 0 to {MAX_PORT}")


def host(args: argparse.Namespace) -> int:
    """Serve a game. A new one that could not be served leaves no save."""
    from gah.hosting.doors import check_installed

    check_installed()
    gc.disable()  # as for the app: start-up makes no garbage, and what it makes is never looked at
    try:
        from gah.cli.host.service import Service

        service = Service(session := _session(args), as_json=args.json)
    finally:
        gc.freeze()
        gc.enable()
    try:
        return service.run(args.listen, args.port, args.stand_ins)
    finally:
        if service.has_opened or session.is_resumed:
            session.close()
        else:
            session.discard()


def _session(args: argparse.Namespace) -> Session:
    if args.save is None:
        game, notices = play.game_from(args, usual_seats=lambda: [HUMAN, HUMAN])
        return Session.begin(game, notices=notices)
    flags = (args.seats, args.packs, args.options, args.staff, args.side, args.challenge)
    if any(flags) or args.seed is not None:
        raise GahError("A save brings its own seats, packs, seed and options. Leave them out.")
    with play.offering_backup("host"):
        return Session.open(saves.find(args.save))
