"""Search for a line of moves that earns all of a challenge's stars, and store it as its solution.

python -m scripts.career.prove_stars kitchen-strike --width 8
"""

import argparse
import re
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import PLAYER
from gah.engine.challenges.goals import standings
from gah.engine.runtime.position import Position
from gah.packs.loading.challenges import find_challenge
from scripts.career.aiming import STAR
from scripts.career.solver import by_a_bot, with_foresight, without_foresight

LONGEST_ROW = 100


def as_text(moves: list[str]) -> str:
    """As a TOML string."""
    rows = [""]
    for move in moves:
        if len(rows[-1]) + len(move) + 2 > LONGEST_ROW:
            rows.append("")
        rows[-1] += f"; {move}" if rows[-1] else move
    return '"""\n' + "\n".join(rows) + '\n"""'


def store(id: str, moves: list[str]) -> None:
    """Replace the value of `solution` in the challenge's file, and leave the rest as it is."""
    edit = find_challenge(id).edit
    path = Path(edit.file.path)
    old = rf'(?ms)(^\[challenge\.{re.escape(edit.id)}\]$(?:(?!^\[).)*?^solution = )(""".*?"""|"")'
    text, found = re.subn(old, lambda match: match[1] + as_text(moves), path.read_text("utf-8"))
    if not found:
        sys.exit(f'{path}: give [challenge.{edit.id}] the line solution = ""')
    path.write_text(text, "utf-8")


def missed_in(game: gah.Game) -> list[str]:
    goals = standings(Position(timeline_of(game).state, PLAYER))
    return [f"{goal.text} ({goal.progress})" for goal in goals if not goal.is_met]


def lines(id: str, asked: argparse.Namespace) -> Iterator[gah.Game]:
    """A line that needs no foresight teaches more, and so is tried first."""
    new_game = partial(gah.new_game, challenge=id)
    if asked.bot:
        yield from (by_a_bot(new_game(), asked.bot, seed) for seed in range(asked.width))
    else:
        yield without_foresight(new_game(), asked.star)
        yield with_foresight(new_game(), asked.width, asked.star)


def prove(id: str, asked: argparse.Namespace) -> bool:
    for game in lines(id, asked):
        if not (missed := missed_in(game)):
            store(id, game.history)
            print(id, game.scores(), "proved", flush=True)
            return True
        print(id, game.scores(), "missed:", "; ".join(missed), flush=True)
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("challenges", nargs="+", metavar="ID")
    parser.add_argument("--width", type=int, default=4, help="how many lines are followed")
    parser.add_argument("--star", type=float, default=STAR, help="the VP that a star is worth")
    parser.add_argument("--bot", help="let this bot play the lines, in place of the search")
    asked = parser.parse_args()
    try:
        proved = [prove(id, asked) for id in asked.challenges]
    except gah.GahError as error:
        sys.exit(str(error))
    sys.exit(0 if all(proved) else 1)


if __name__ == "__main__":
    main()
