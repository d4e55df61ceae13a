"""The ballrooms and rehearsal rooms on the table."""

import pytest

import gah
from gah.engine.back_doors import position_of
from tests.plugins.ballrooms.staging import ball

WIDTHS = [36, 50, 76, 120]
VERBS = {"dance", "send", "area", "withdraw", "rehearse"}
LONG_NAMES = [f"human:{letter * 24}" for letter in "ABAD"]


def rows(game, panel, width):
    seen = position_of(game.view(game.seat_to_move or 0))
    return seen.rules.registry.panels[panel].draw(seen, width)


def text(game, panel, width):
    return ["".join(cell.text for cell in row).rstrip() for row in rows(game, panel, width)]


def words(game, panel, width):
    return " ".join(" ".join(text(game, panel, width)).split())


def two_seats(**rest):
    crowd = [["apollosaal bottom", "apollosaal middle"], ["zum-sperl top", "balcony"]]
    return ball(seats=["human:Ada", "human:Bo"], dancers=crowd, waiting=(0, 3, 5), **rest)


def test_wide_ballrooms_show_dancers_prices_bonuses_rules_and_a_forecast():
    shown = words(two_seats(ready=["diva"]), "ballrooms", 76)

    assert "Can dance: Diva" in shown
    assert "Apollosaal scores after round 3" in shown and "Zur Kettenbrücke" in shown
    for row in ("3 P ○ +3 krones", "2 P ▲ ○ +2 krones", "1 P ▲ ○ ○", "3 P ◆ ○ Balcony"):
        assert row in shown
    for rule in ("1, 2 or 3 VP a dancer", "Most dancers 10 VP, next 3 VP", "7 VP for each pair"):
        assert rule in shown
    assert "If scored now: ▲ Ada +4 VP ◆ Bo -5 VP" in shown


def test_narrow_ballrooms_leave_out_those_that_have_been_scored():
    shown = words(two_seats(round=4), "ballrooms", 36)

    assert "Apollosaal" not in shown
    assert "Zum Sperl scores after round 5" in shown and "Zur Kettenbrücke" in shown
    assert "If scored now: ▲ Ada -5 VP ◆ Bo +10 VP" in shown


def test_a_rehearsal_room_shows_its_areas_and_the_other_seats():
    shown = words(two_seats(), "rehearsal", 36)

    assert shown.startswith("Winter Salon 1 ○ Gain any 1 dish or drink")
    assert "2 ▲ ▲ ▲ ○ + P P P +3 VP" in shown and "3 ▲ ▲ ▲ ▲ ▲ +14 VP" in shown
    assert "Bo: 8 dancers wait" in shown


def questions():
    """A game at each of the module's questions, with as much to show as there can be."""
    yield gah.new_game(seats=LONG_NAMES, packs=["ballrooms"], seed=1)
    guests = ["admiral-winterbottom", "kapellmeister-palfy", "knight-of-the-empire"]
    crowd = [["balcony"] * 9] * 4
    game = ball(seats=LONG_NAMES, ready=guests, champagne=3, waiting=None, dancers=crowd)
    for move in (f"dance {guests[2]}", "send balcony"):
        yield game
        game.play(move)
    yield game
    tiles = ["a-two-champagne", "b-free-dancer", "c-vp-per-dancer"]
    mine = ["zur-kettenbruecke top", "zur-kettenbruecke bottom", "balcony"]
    yield ball(round=7, step="round-end", tiles=tiles, dancers=[mine])


@pytest.mark.parametrize("width", WIDTHS)
def test_every_move_has_a_cell_and_every_row_fits(width):
    verbs = set()
    for game in questions():
        drawn = [*rows(game, "ballrooms", width), *rows(game, "rehearsal", width)]
        wanted = {move for move in game.legal_moves() if move.verb in VERBS}
        assert wanted <= {cell.move for row in drawn for cell in row}
        assert max(sum(len(cell.text) for cell in row) for row in drawn) <= width
        verbs |= {move.verb for move in wanted}
    assert verbs == VERBS


def test_the_pope_is_marked():
    seen = position_of(ball(cafe=["pope", "diva"]).view(0))
    markers = [marker for source in seen.rules.registry.markers for marker in source(seen)]
    assert [(marker.place, marker.id) for marker in markers] == [("guest", "pope")]
