"""Games go on to their end from positions that random play would hardly reach."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.properties.invariants import check_moves
from tests.properties.strategies import INSTALLED_MIXES, OPPONENTS, examples, players
from tests.staging import stage

FULL_HOTEL = [column + floor for floor in "1234" for column in "abcde"]
EXTREMES = {
    "no krones": {"krones": 0},
    "only sixes": {"krones": 0, "dice": {6: 10}},
    "full hotel": {"occupied": FULL_HOTEL, "ready": ["procurator", "actress"]},
    "full cafe": {"krones": 0, "cafe": ["dame", "count", "baron"]},
    "at the limits": {"krones": 20, "emperor": 13, "vacant": FULL_HOTEL},
}


def empty_decks(table):
    table.set_pile("guest-discards", table.draw("guests", 999))
    table.set_pile("staff-dismissed", table.draw("staff", 999))


@pytest.mark.parametrize("extreme", EXTREMES)
@pytest.mark.parametrize("arrange", [None, empty_decks])
@pytest.mark.parametrize("other", ["human", *(seat for seat in OPPONENTS if seat.endswith("hard"))])
@pytest.mark.parametrize("modules", [(), INSTALLED_MIXES[-1]], ids=["base", "every module"])
@examples(2)
@given(seed=st.integers(0, 2**32), player=players)
def test_no_position_leaves_a_seat_without_a_move(extreme, arrange, other, modules, seed, player):
    packs = [pack for pack in modules if other == "human" or pack != "start-player"]
    position = EXTREMES[extreme]
    game = stage(seats=["human", other], packs=packs, seed=seed, arrange=arrange, **position)
    while not game.is_over:
        check_moves(game)
        game.play(player(game.legal_moves()))
    assert game.winners
