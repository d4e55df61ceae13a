"""Hautel Couture, whose guests wait for the items that the player's dice bring."""

from collections import Counter

import pytest

from tests.plugins.unique_hotels.opponents.staging import COUTURE, NOTES, against, new_game, note
from tests.plugins.unique_hotels.staging import events, markers, outlook, panel_moves
from tests.staging import me, moves, needs, position, rooms


@pytest.mark.parametrize("packs", [[], pytest.param(["ballrooms"], marks=needs("ballrooms"))])
@pytest.mark.parametrize("seed", range(8))
def test_couture_starts_with_three_guests_their_rooms_and_a_pool_of_18(seed, packs):
    game = new_game(COUTURE, packs=packs, seed=seed)
    opponent = position(game, 1)
    guests = [opponent.rules.guests[guest] for guest in opponent.cafe]
    assert len(guests) == 3 and all(5 <= g.vp <= 7 and "champagne" not in g.order for g in guests)
    assert not set(opponent.cafe) & {*opponent.queue, *opponent.pile("guests")}

    free = [opponent.rooms[column + floor] for floor in "4321" for column in "abcde"]
    for guest in guests:
        room = next(room for room in free if guest.colour in (room.colour, "green"))
        assert note(game, f"room.{guest.id}") == room.name
        free.remove(room)
    assert set(markers(game, "room")) == set(rooms(game, "vacant", 1).split())
    assert me(game, 1).vp == sum(room.vp for room in opponent.vacant_rooms())

    orders = sum((Counter(guest.order) for guest in guests), Counter())
    top_up = (["strudel", "cake", "wine", "coffee"] * 5)[: 18 - orders.total()]
    laid = [note(game, f"item.{space}") for space in range(1, 7)]
    assert Counter([*note(game, "pool"), *laid]) == orders + Counter(top_up)
    assert [event.reveals for event in events(game, "item_laid")] == [True] * 6


def couture(items, served=None, pool=(), **position):
    """The Countess (2 cake, 1 coffee) waits for a4, and green Cramersopholus for b4."""
    notes = {f"item.{space}": item for space, item in items.items()}
    notes |= {"room.countess": "a4", "room.cramersopholus": "b4", "pool": pool}
    opponent = {"cafe": {"countess": {}, "cramersopholus": {}, **(served or {})}, "vacant": "a4 b4"}
    return against(COUTURE, notes, opponent=opponent | position.pop("opponent", {}), **position)


def test_the_player_chooses_which_guest_gets_the_item_before_the_action():
    game = couture({4: "cake", 5: "wine"})
    assert markers(game, "space") == {"4": "C", "5": "W"}
    game.play("die 4")
    assert moves(game) == panel_moves(game, NOTES) == ["deliver countess", "deliver cramersopholus"]
    hope = outlook(game, 1)
    game.play("deliver countess")
    assert position(game, 1).cafe["countess"] == {"cake": 1, "coffee": 1}
    assert markers(game, "space") == {"5": "W"} and moves(game, "gain")
    assert outlook(game, 1) > hope


def test_an_item_that_nobody_lacks_returns_to_the_supply():
    game = couture({5: "wine"})
    game.play("die 5")
    assert (note(game, "item.5"), position(game).kitchen, moves(game)) == ("", {}, ["end"])


@pytest.mark.parametrize(
    ("item", "guest", "room", "vp"),
    [("coffee", "countess", "a4", 7), ("strudel", "cramersopholus", "b4", 5)],
)
def test_a_served_guest_moves_into_its_reserved_room_without_a_reward(item, guest, room, vp):
    game = couture({5: item}, served={guest: {"cake": 2}})
    game.play("die 5")
    assert (rooms(game, "occupied", 1), me(game, 1).vp, me(game, 1).krones) == (room, vp, 0)
    assert position(game).pile("guest-discards") == (guest,)


def test_only_the_players_own_die_moves_an_item():
    items = dict.fromkeys(range(1, 7), "coffee")
    game = couture(items, ready=["e-gizia"], vacant="b1")
    game.play("checkin e-gizia b1", "action 5")
    assert len(markers(game, "space")) == 6
    game = couture(items)
    game.play("pass")
    assert len(events(game, "die")) == 2 and len(markers(game, "space")) == 6


def test_each_round_the_spaces_without_an_item_get_one():
    items = {1: "cake", 2: "cake", 4: "cake", 6: "cake"}
    game = couture(items, pool=("wine",) * 3, step="next-start-player")
    assert "".join(markers(game, "space").values()) == "CCWCWC"
    assert note(game, "pool") == ("wine",)


def test_a_reserved_room_is_no_free_space_for_another_guest():
    game = couture({}, cards=(193, 197), opponent={"occupied": "a1 e1 a3 c3"})
    game.play("die 5", "end")
    assert (rooms(game, "vacant", 1), rooms(game, "occupied", 1)[-2:]) == ("a4 b4", "c4")


def test_at_the_end_a_reserved_room_is_a_tile_and_its_guest_costs_nothing():
    game = couture({}, opponent={"staff": ["receptionist"]}, step="final-holdings", round=7)
    assert me(game, 1).vp == 2
