"""Whole games offer the same moves, score the same and read the same as when they were recorded."""

import pytest

from tests.playthroughs.games import PARTS, digests, playthroughs, recorded_digests
from tests.sweeps import sweep

GAMES = playthroughs()
RECORDED = recorded_digests()


@pytest.mark.parametrize(
    "playthrough", sweep(GAMES, *GAMES[::5], *GAMES[1::5]), ids=lambda game: str(game.seed)
)
def test_a_game_goes_as_recorded(playthrough):
    found = digests(playthrough, playthrough.start_as_recorded())
    recorded = RECORDED[playthrough.seed]
    changed = [part for part in PARTS if found[part] != recorded[part]]
    assert not changed, (
        f"{playthrough}\ndiffers in its {', '.join(changed)}. To see how, compare the output of "
        f"`python scripts/write_playthroughs.py --show {playthrough.seed}` before and after your "
        "change. Take a corrected rule back in first-rules/cards.toml. If new wording or another "
        "order of questions is meant, run the script without --show."
    )
