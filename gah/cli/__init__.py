"""The `gah` command. Private, but for its flags and exit statuses."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from gah.cli.output import drop_output, is_reader_gone, prepare_streams
from gah.cli.statuses import INTERRUPTED, PROBLEM, WRONG_USAGE
from gah.engine.model.errors import GahError
from gah.folders import HOME_VARIABLE, typed_path
from gah.text.finishing import escaped
from gah.windows import why_not_path

GC_THRESHOLDS = (10_000, 25)
"""With Python's own, one frame sets off many collections, and one move in three a full one."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(WRONG_USAGE, escaped(f"{self.prog}: {message}. See {self.prog} --help") + "\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        from gah.storage.crashes import release

        print(f"gah {release()}")
        parser.exit()


def make_parser() -> argparse.ArgumentParser:
    """Every command. Each sets `run`, which takes the arguments and returns the exit status."""
    from gah.cli import challenges, host, mods, play, saves, simulate

    parser = _Parser(
        prog="gah",
        description="Grand Austria Hotel in a terminal: an unofficial fan edition. "
        "Without a command, it opens the title screen.",
        epilog="Set GAH_HOME to keep saves, mods, settings and records in a folder of your choice, "
        "and GAH_LANGUAGE to play in another language, such as de.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    parser.set_defaults(run=play.title_screen)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in (play, host, challenges, saves, simulate, mods):
        command.add_parser(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    prepare_streams()
    gc.set_threshold(*GC_THRESHOLDS)
    args = None
    try:
        try:
            args = make_parser().parse_args(argv)
            _check_home()
            return int(args.run(args))
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except GahError as error:
        from gah.cli.language import for_the_player

        _complain(str(error) if hasattr(args, "in_english") else for_the_player(error.message))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        is_harmless = is_reader_gone(error)
        drop_output()
        if is_harmless:
            return 0
        _complain(str(error))
    except Exception as error:
        from gah.storage.crashes import report_crash

        _complain(report_crash(error))
    return PROBLEM


def _check_home() -> None:
    folder = os.environ.get(HOME_VARIABLE)
    if folder and (reason := why_not_path(typed_path(folder))):
        raise GahError(f"{HOME_VARIABLE} cannot be {folder}: {reason}.")


def _complain(message: str) -> None:
    print("gah:", "\n".join(map(escaped, message.split("\n"))), file=sys.stderr)
