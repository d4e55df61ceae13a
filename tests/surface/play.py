"""What is declared nowhere and shows only in play: verbs, the facts sent, and score lines.

It is read from seeded games, so it cannot vary from run to run.
"""

import re
from itertools import cycle
from pathlib import Path

from tests.playthroughs.games import playthroughs

ROOT = Path(__file__).parents[2]
RULES = (ROOT / "gah" / "engine", ROOT / "plugins")
MAX_GAMES = 1000


def lines(expected):
    """What the recorded games show. More are played if they miss something that is `expected`."""
    games = playthroughs()
    found = {f"verb {verb}" for verb in verbs_in_source()}.union(*map(shown_by, games))
    for seed, game in zip(range(len(games), MAX_GAMES), cycle(games)):
        if expected <= found:
            break
        found |= shown_by(game._replace(seed=seed)) & expected
    return found


def shown_by(playthrough):
    game, verbs, facts = playthrough.start(), set(), set()
    for legal, move in playthrough.choices(game):
        verbs.update(offered.verb for offered in legal)
        facts.update((event.kind, fact) for event in game.play(move) for fact in event.facts)
    return {
        *(f"verb {verb}" for verb in verbs),
        *(f"event {kind} carries {fact}" for kind, fact in facts),
        *(f"score line {line.line}" for seat in game.view(0).players for line in seat.ledger),
    }


def verbs_in_source():
    """Some moves are too rare for any recorded game to offer them."""
    for folder in RULES:
        for path in folder.rglob("*.py"):
            yield from re.findall(r'\bmove\(\s*"([a-z-]+)"', path.read_text("utf-8"))
