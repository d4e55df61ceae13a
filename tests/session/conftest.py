import pytest

from tests.session.evening import Evening


@pytest.fixture
def begin():
    """`begin(game)` gives an `Evening`, which is closed after the test."""
    evenings = []

    def begin(game):
        evenings.append(Evening(game))
        return evenings[-1]

    yield begin
    for evening in evenings:
        evening.session.close()
