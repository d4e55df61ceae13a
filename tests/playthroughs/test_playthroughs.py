"""Whole games offer the same moves, score the same and read the same as when they were recorded."""

import pytest

from tests.playthroughs.games import DIGESTS, PARTS, digests, playthroughs

RECORDED = {
    int(seed): dict(zip(PARTS, hashes, strict=True))
    for seed, *hashes in map(str.split, DIGESTS.read_text("utf-8").splitlines()[1:])
}


@pytest.mark.parametrize("playthrough", playthroughs(), ids=lambda game: str(game.seed))
def test_a_game_goes_as_recorded(playthrough):
    found, recorded = digests(playthrough), RECORDED[playthrough.seed]
    changed = [part for part in PARTS if found[part] != recorded[part]]
    assert not changed, (
        f"{playthrough}\ndiffers in its {', '.join(changed)}. To see how, compare the output of "
        f"`python scripts/write_playthroughs.py --show {playthrough.seed}` before and after your "
        "change. If the change is meant, run the script without --show."
    )
