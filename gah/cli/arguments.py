"""The flags that choose a game, for every command that starts one."""

import argparse

from gah.storage.files.names import as_typed
from gah.text.quoting import quoted


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the flags behind `seats`, `packs`, `seed`, and `options` (a list of pairs)."""
    parser.add_argument(
        "--seat",
        dest="seats",
        action="append",
        type=as_typed,
        default=[],
        metavar="SEAT",
        help="a seat, clockwise, such as human:Ada, automa:normal or bot:strong; once for each",
    )
    parser.add_argument(
        "--with",
        dest="packs",
        action="extend",
        type=_packs,
        default=[],
        metavar="PACK,...",
        help="modules and mods to switch on; gah mods list shows them",
    )
    parser.add_argument("--seed", type=_seed, metavar="N", help="fixes the dice and the shuffles")
    parser.add_argument(
        "--set",
        dest="options",
        action="append",
        type=_option,
        default=[],
        metavar="PACK.KEY=VALUE",
        help="set an option of a pack; once for each",
    )


def _seed(text: str) -> int:
    """Its range is the game's to check. argparse's own refusal would echo any number of digits."""
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a seed, such as 42") from None


def _packs(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} needs a value, as in base.side=day")
    return key.strip(), value.strip()
