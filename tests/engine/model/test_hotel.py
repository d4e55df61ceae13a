"""Hotels of any shape."""

from hypothesis import given
from hypothesis import strategies as st

import gah
from gah.engine.model.hotel import Layout
from tests.packs.mods import PLAYERS, write_mod
from tests.staging import me, play_randomly, stage

SPACES = st.sampled_from([None, ("blue", 0), ("red", 2)])
GRIDS = st.lists(st.lists(SPACES, max_size=5), max_size=4).map(lambda rows: [[("red", 0)], *rows])
ARCH = """
[change.hotel.night]
floors = ["r . r", "r y r b", "b . r b"]
[house_rule.towers]
name = "Towers"
triggers = [
    { when = "floor", then = [{ do = "gain", vp = 10 }] },
    { when = "column", then = [{ do = "gain", vp = 100 }] },
]
"""


@given(GRIDS)
def test_neighbours_share_an_edge_and_never_a_gap(grid):
    layout = Layout(grid)

    for room in layout.rooms:
        near = layout.rooms_in(layout.neighbours(layout.bits[room.name]))
        distances = (
            (r, abs(r.floor - room.floor) + abs(r.column - room.column)) for r in layout.rooms
        )
        assert near == [other for other, distance in distances if distance == 1]
        assert grid[room.floor - 1][room.column - 1] == (room.colour, room.vp)
        assert all(other.group == room.group for other in near if other.colour == room.colour)
    assert len(layout.rooms) == sum(space is not None for row in grid for space in row)


def test_a_gap_keeps_its_letter_and_divides_groups():
    write_mod(ARCH)
    rooms = {room.name: room for room in me(stage(packs=["mod"])).rooms}

    assert list(rooms) == ["a1", "c1", "d1", "a2", "b2", "c2", "d2", "a3", "c3"]
    assert rooms["a3"].group != rooms["c3"].group == rooms["c1"].group


def test_a_floor_and_a_column_are_full_without_their_gaps():
    write_mod(ARCH)
    held = [("house_rule", "mod:towers")]
    game = stage(packs=["mod"], held=held, ready=["major"], occupied="a1 a2 c3", vacant="a3")

    game.play("checkin major a3")

    assert sum(line.vp for line in me(game).ledger if line.line == "House rules") == 110


def test_a_game_in_such_a_hotel_is_saved_and_ends(tmp_path):
    write_mod(ARCH)
    game = gah.new_game(seats=[PLAYERS[0], "automa:hard"], packs=["mod"], seed=3)
    play_randomly(game, until=lambda game: game.view(0).round == 5)
    gah.save(game, tmp_path / "arch.toml")

    loaded = gah.load(tmp_path / "arch.toml")

    assert loaded.view(0).players == game.view(0).players
    assert play_randomly(loaded).scores() == play_randomly(game).scores()
