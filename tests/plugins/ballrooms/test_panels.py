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


def two_seats(**rest):
    crowd = [["apollosaal bottom", "apollosaal middle"], ["zum-sperl top", "balcony"]]
    return ball(seats=["human:Ada", "human:Bo"], dancers=crowd, waiting=(0, 3, 5), **rest)


def test_wide_ballrooms_show_dancers_prices_bonuses_rules_and_a_forecast():
    assert text(two_seats(ready=["diva"]), "ballrooms", 76) == [
        "    R3 Apollosaal           R5 Zum Sperl            R7 Zur Kettenbrücke",
        "3 P [ ] +3 kr               [B]                     [ ] +5 VP",
        "2 P [@][ ] +2 kr            [ ][ ] +1 cake          [ ][ ] +2 VP",
        "1 P [@][ ][ ]               [ ][ ][ ]               [ ][ ][ ]",
        "    1/2/3 each by best row  most dancers: 10/3      7 VP for each pair",
        "3 P Balcony (R7 top) B  Round 3 would score  Ada +4  Bo -5",
        "Dance: Diva",
    ]


def test_narrow_ballrooms_leave_out_those_that_have_been_scored():
    assert text(two_seats(round=4), "ballrooms", 36) == [
        "    R5 Zum Sperl    R7 Ketten",
        "3 P B               ○ +5 VP",
        "2 P ○○ +1 cake      ○○ +2 VP",
        "1 P ○○○             ○○○",
        "    most 10/3       7 a pair",
        "3 P Balcony (R7 top) B",
        "Round 5 would score  Ada -5  Bo +10",
    ]


def test_a_rehearsal_room_shows_its_areas_and_the_other_seats():
    assert text(two_seats(), "rehearsal", 36) == [
        "Winter Salon, 2 dancers placed",
        "1 ○     gain any 1 dish or drink",
        "2 ●●●○  +3 champagne, +3 VP",
        "3 ●●●●● +14 VP",
        "Bo: 0/3/5 Winter Salon",
    ]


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
