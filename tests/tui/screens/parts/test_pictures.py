import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gah.kit.lines import length
from gah.tui.screens.parts.bitmap import Bitmap
from gah.tui.screens.parts.lettering import figures
from gah.tui.screens.parts.street import plots, street
from gah.tui.screens.title.night import night
from tests.session.evening import table_of
from tests.tui.driving import played
from tests.tui.screens.cuts import plain_text


def test_two_dots_share_a_cell_and_what_lies_outside_is_dropped():
    bitmap = Bitmap(3, 2)
    bitmap.fill(-5, -5, 6, 6, "red")
    bitmap.fill(2, 1, 9, 9, "blue")
    bitmap.fill(7, 0, 2, 2, "green")
    assert [(cell.text, cell.style) for cell in bitmap.rows()[0]] == [
        ("▀", "red/full"),
        (" ", ""),
        ("▄", "blue/full"),
    ]


def test_each_figure_looks_unlike_the_others():
    assert len({repr(figures(n, "red").rows()) for n in range(-9, 10)}) == 19


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, 300), st.integers(1, 80), st.booleans())
def test_the_night_fills_any_terminal_exactly(width, height, coarse):
    rows = night(width, height, 29, coarse=coarse)
    assert [length(row) for row in rows] == [width] * height
    assert plain_text(rows).isascii() or not coarse


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("width", "height"), [(38, 14), (78, 6), (78, 12), (178, 30)])
def test_a_street_fits_its_box_and_names_every_hotel(seats, width, height):
    table = table_of(played(("human:Ada", "human:Ben", "human:Cy", "human:Di")[:seats], round=2))
    rows = street(table.rules, plots(table), width, height)
    assert len(rows) <= height and max(map(length, rows)) <= width
    assert all(player.name in plain_text(rows) for player in table.players)
