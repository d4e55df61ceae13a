"""Search for a line of moves that earns all of a challenge's stars, and store it as its solution.

python -m scripts.career.prove_stars kitchen-strike --width 8
"""

import argparse
import re
import sys
from pathlib import Path

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import PLAYER
from gah.engine.challenges.goals import standings
from gah.engine.runtime.position import Position
from gah.packs.loading.challenges import find_challenge
from scripts.career.aiming import STAR
from scripts.career.solver import with_foresight, without_foresight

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


def prove(id: str, width: int, star: float) -> bool:
    """A line that needs no foresight teaches more, and so is tried first."""
    if missed := missed_in(game := without_foresight(gah.new_game(challenge=id), star)):
        missed = missed_in(game := with_foresight(gah.new_game(challenge=id), width, star))
    print(id, game.scores(), f"missed: {'; '.join(missed)}" if missed else "proved", flush=True)
    if not missed:
        store(id, game.history)
    return not missed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("challenges", nargs="+", metavar="ID")
    parser.add_argument("--width", type=int, default=4, help="how many lines are followed")
    parser.add_argument("--star", type=float, default=STAR, help="the VP that a star is worth")
    asked = parser.parse_args()
    try:
        proved = [prove(id, asked.width, asked.star) for id in asked.challenges]
    except gah.GahError as error:
        sys.exit(str(error))
    sys.exit(0 if all(proved) else 1)


if __name__ == "__main__":
    main()
