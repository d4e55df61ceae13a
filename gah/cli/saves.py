"""`gah saves` and `gah show`."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Sequence
from typing import Any

from gah.cli.language import in_players_language
from gah.engine.model.stored_names import player_name
from gah.folders import saves_folder
from gah.shell import command
from gah.storage import saves
from gah.storage.format.header import SaveHeader
from gah.storage.format.reader import read_save
from gah.text import joined, msg, say
from gah.text.figures import timed
from gah.text.finishing import escaped
from gah.windows import shown_path

_DETAILS = (msg("Saved"), msg("Round"), msg("Players"), msg("Packs"))


def add_parser(subparsers: Any) -> None:
    """Add the commands."""
    parser = subparsers.add_parser(
        "saves", help="list the saved games", description="List the saved games, latest first."
    )
    parser.set_defaults(run=list_them)

    parser = subparsers.add_parser(
        "show",
        help="print the position of a saved game",
        description="Print the position of a saved game, without any hand or the order of a deck.",
    )
    parser.add_argument("save", metavar="SAVE", help="a name or a path")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.set_defaults(run=show)


@in_players_language
def list_them(args: argparse.Namespace) -> int:
    """Print a line for each save, sound or not."""
    from gah.cli.tables import aligned, headings

    if not (found := saves.list_saves()):
        text = msg("There are no saved games in {folder}. Start one with: {command}")
        print(escaped(say(text.fill(folder=shown_path(saves_folder()), command=command("new")))))
        return 0
    # The details are a table of their own, so that a fault can run across their columns.
    sound = (_details(save.header) for save in found if save.header)
    details = iter(aligned([headings(*_DETAILS), *sound]))
    rows = [(*headings(msg("Name")), next(details))]
    rows += [(save.name, next(details) if save.header else save.fault) for save in found]
    print("\n".join(aligned(rows)))
    return 0


def _details(header: SaveHeader) -> Sequence[str]:
    scores = zip(header.players, header.scores, strict=True)
    return (
        timed(header.saved),
        msg("over") if header.finished else f"{header.round}/{header.rounds}",
        joined(msg("{who} {vp}", who=player_name(name), vp=vp) for name, vp in scores),
        ", ".join(header.packs),
    )


@in_players_language
def show(args: argparse.Namespace) -> int:
    """Print a position."""
    from gah.cli import show_report

    loaded = read_save(saves.find(args.save))
    for notice in loaded.notices:
        print(f"gah: {escaped(say(notice))}", file=sys.stderr)
    if args.json:
        print(json.dumps(show_report.as_data(loaded.game), indent=2))
    else:
        print("\n".join(escaped(say(line)) for line in show_report.as_lines(loaded.game)))
    return 0
