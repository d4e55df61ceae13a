"""What is declared nowhere and shows only in play: verbs, the facts sent, and score lines.

It is read from the recorded games, so it cannot vary from run to run.
"""

import re
from pathlib import Path

from tests.playthroughs.games import playthroughs

ROOT = Path(__file__).parents[2]
RULES = (ROOT / "gah" / "engine", ROOT / "plugins")


def lines():
    verbs, facts, score_lines = set(verbs_in_source()), set(), set()
    for playthrough in playthroughs():
        game = playthrough.start()
        for legal, move in playthrough.choices(game):
            verbs.update(offered.verb for offered in legal)
            facts.update((event.kind, fact) for event in game.play(move) for fact in event.facts)
        score_lines.update(line.line for player in game.view(0).players for line in player.ledger)
    return {
        *(f"verb {verb}" for verb in verbs),
        *(f"event {kind} carries {fact}" for kind, fact in facts),
        *(f"score line {line}" for line in score_lines),
    }


def verbs_in_source():
    """Some moves are too rare for any recorded game to offer them."""
    for folder in RULES:
        for path in folder.rglob("*.py"):
            yield from re.findall(r'\bmove\(\s*"([a-z-]+)"', path.read_text("utf-8"))
