import pytest

from gah.session.friends import Party, allowance
from tests.session.friends.company import new_game


@pytest.fixture
def gather(begin):
    """`gather(game)` gives an evening whose `party` has a visit for each human, in `visits`."""

    def gather(game=None, host_seat=None):
        evening = begin(game or new_game())
        party = evening.party = Party(evening.session, host_seat)
        seats = sorted({*party.remote_seats, host_seat} - {None})
        evening.visits = [party.host if seat == host_seat else party.join(seat) for seat in seats]
        return evening

    return gather


@pytest.fixture
def clock(monkeypatch):
    """`clock[0]` is the time, in seconds."""
    now = [1000.0]
    monkeypatch.setattr(allowance, "monotonic", lambda: now[0])
    return now
