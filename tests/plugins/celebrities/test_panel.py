"""The lounge and the coloured dice on the table."""

import pytest

from gah.engine.back_doors import position_of
from gah.packs.loading.catalog import rules_for
from gah_celebrities.entries import Celebrity
from gah_celebrities.panel import draw_lounge, mark_dice
from tests.plugins.celebrities.staging import party


def text(game, width):
    rows = draw_lounge(position_of(game.view(0)), width)
    return ["".join(cell.text for cell in row) for row in rows]


def after_red(**rest):
    game = party(on=(3, 4, 0), chits=(1, 1, 0), **rest)
    game.play("die 3 red")
    return game


def test_the_lounge_says_where_each_celebrity_is_and_what_it_does():
    shown = " ".join(" ".join(text(after_red(seats=["human:Ada", "human"]), 36)).split())

    assert "Mahatma Gandhi Host for this round: Ada Rooms cost nothing" in shown
    assert "J.R.R. Tolkien +2 VP With the blue 4 When you occupy a room: gain 2 VP" in shown
    assert "Marie Curie The yellow die is in the dustbin After you hire a Staff card" in shown


@pytest.mark.parametrize(("width", "most_rows"), [(36, 14), (76, 11), (120, 6)])
def test_every_celebrity_fits_uncut(width, most_rows):
    for id in rules_for(["celebrities"]).all(Celebrity):
        others = [other for other in ("gandhi", "tolkien", "curie") if other != id]
        rows = text(
            after_red(seats=["human:" + "W" * 24, "human"], guests=[id, *others[:2]]), width
        )
        assert len(rows) <= most_rows
        assert all(len(row) <= width and "…" not in row for row in rows)


def test_a_die_shows_the_celebrity_that_it_would_bring():
    markers = mark_dice(position_of(after_red().view(0)))
    assert [(m.id, m.text) for m in markers] == [("blue", "Tolkien +2 VP"), ("yellow", "Curie")]
