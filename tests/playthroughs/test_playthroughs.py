"""Whole games offer the same moves, score the same and read the same as when they were recorded."""

import pytest

from gah.packs.loading.catalog import available_packs, valid_seats
from tests.playthroughs.games import DIGESTS, PARTS, digests, playthroughs

RECORDED = {
    int(seed): dict(zip(PARTS, hashes, strict=True))
    for seed, *hashes in map(str.split, DIGESTS.read_text("utf-8").splitlines()[1:])
}
SEATS = valid_seats()
INSTALLED = [
    playthrough
    for playthrough in playthroughs()
    if set(playthrough.packs) <= set(available_packs())
    and all(seat.startswith("human") or seat in SEATS for seat in playthrough.seats)
]


@pytest.mark.parametrize("playthrough", INSTALLED, ids=lambda playthrough: str(playthrough.seed))
def test_a_game_goes_as_recorded(playthrough):
    found, recorded = digests(playthrough), RECORDED[playthrough.seed]
    changed = [part for part in PARTS if found[part] != recorded[part]]
    assert not changed, (
        f"{playthrough}\ndiffers in its {', '.join(changed)}. To see how, compare the output of "
        f"`python scripts/write_playthroughs.py --show {playthrough.seed}` before and after your "
        "change. If the change is meant, run the script without --show."
    )
