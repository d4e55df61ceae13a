"""Let the cursor and the bots play the season and the puzzles, and print how they fare.

    python -m scripts.career.rate_season --player easy --player strong

A challenge has one seed and a bot plays it one way, so each plays each challenge once.
"""

import argparse

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.challenges.entries import PLAYER
from gah.engine.challenges.goals import stars_of
from gah.engine.runtime.position import Position
from gah.packs.loading.challenges import all_challenges
from scripts.career.solver import by_a_bot, by_enter_alone, without_foresight

PLAYERS = ("cursor", "easy", "strong", "master", "aiming")


def played(id: str, player: str) -> gah.Game:
    game = gah.new_game(challenge=id)
    if player == "aiming":
        return without_foresight(game)
    return by_enter_alone(game) if player == "cursor" else by_a_bot(game, player)


def outcome(game: gah.Game) -> str:
    """The lead in VP, and a sign for each star."""
    mine, *others = game.scores()
    stars = stars_of(Position(timeline_of(game).state, PLAYER))
    return f"{mine - max(others):+} {'★' * stars}".strip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("challenges", nargs="*", metavar="ID", help="by default, the whole pack")
    parser.add_argument("--pack", default="season", choices=["season", "puzzles"])
    parser.add_argument("--player", action="append", choices=PLAYERS, help="by default, all")
    asked = parser.parse_args()
    players = asked.player or PLAYERS
    print("| Challenge |", " | ".join(map(str.title, players)), "|")
    for found in all_challenges():
        if found.edit.pack.id == asked.pack and found.id in (asked.challenges or [found.id]):
            cells = [outcome(played(found.id, player)) for player in players]
            print(f"| {found.billing.name} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
