"""`gah saves` and `gah show`."""

from __future__ import annotations

import argparse
import json
import sys
import unicodedata
from collections.abc import Sequence
from typing import Any

from gah.folders import saves_folder
from gah.storage import saves
from gah.storage.format.reader import read_save
from gah.text.finishing import escaped

_HEADINGS = ("NAME", "SAVED", "ROUND", "PLAYERS", "PACKS")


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


def list_them(args: argparse.Namespace) -> int:
    """Print a line for each save, sound or not."""
    rows = [_row(save) for save in saves.list_saves()]
    if not rows:
        print(escaped(f"There are no saved games in {saves_folder()}. Start one with: gah new"))
        return 0
    rows.insert(0, _HEADINGS)
    widths = [max(_width(row[i]) for row in rows if row[i + 1 :]) for i in range(len(rows[0]) - 1)]
    for row in rows:
        cells = (c + " " * (width - _width(c)) for c, width in zip(row[:-1], widths, strict=False))
        print("  ".join([*cells, row[-1]]).rstrip())
    return 0


def _row(save: saves.SaveInfo) -> Sequence[str]:
    if (header := save.header) is None:
        return save.name, save.fault
    scores = zip(header.players, header.scores, strict=True)
    return (
        save.name,
        f"{header.saved:%Y-%m-%d %H:%M}",
        "over" if header.finished else f"{header.round}/{header.rounds}",
        ", ".join(f"{player} {vp}" for player, vp in scores),
        ", ".join(header.packs),
    )


def _width(text: str) -> int:
    """The columns that text takes in a terminal."""
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def show(args: argparse.Namespace) -> int:
    """Print a position."""
    from gah.cli import show_report

    loaded = read_save(saves.find(args.save))
    for notice in loaded.notices:
        print(f"gah: {escaped(notice)}", file=sys.stderr)
    if args.json:
        print(json.dumps(show_report.as_data(loaded.game), indent=2))
    else:
        print("\n".join(map(escaped, show_report.as_lines(loaded.game))))
    return 0
