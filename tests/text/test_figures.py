"""Dates and fractions are written as the reader's language writes them."""

from datetime import date, datetime

from gah.text import say, speaking
from gah.text.figures import dated, timed, to_a_tenth
from tests.text.catalogues import catalogue

FIGURES = [dated(date(908, 8, 1)), timed(datetime(2026, 12, 25, 9, 5)), to_a_tenth(-87.46)]


def test_english_has_the_year_first_and_a_point():
    assert FIGURES == ["0908-08-01", "2026-12-25 09:05", "-87.5"]


def test_a_catalogue_gives_the_order_and_the_marks():
    entries = {
        "date|{year}-{month}-{day}": "{day}.{month}.{year}",
        "number|{whole}.{tenths}": "{whole},{tenths}",
    }
    with speaking(catalogue(entries)):
        assert list(map(say, FIGURES)) == ["01.08.0908", "25.12.2026 09:05", "-87,5"]
