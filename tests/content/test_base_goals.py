"""Every Politics card, Emperor tile and hotel of the base game."""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.staging import TILES, kitchen, me, moves, refused, rooms, stage

RULES = rules_for([])
BLUE, RED, YELLOW = "a1 e1 a3 c3 a4 c4 e4", "c1 d1 c2 d2 b3 b4 d4", "b1 a2 b2 e2 d3 e3"


def occupied(blue=0, red=0, yellow=0):
    return {"occupied": BLUE.split()[:blue] + RED.split()[:red] + YELLOW.split()[:yellow]}


STAFF = ["chef", "groom", "butler", "porter", "liftboy", "barista"]
POLITICS = {
    "twenty-krones": ({"krones": 20}, [{"krones": 19}]),
    "twelve-rooms": ({**occupied(blue=5), "vacant": RED}, [{**occupied(blue=4), "vacant": RED}]),
    "six-staff": ({"staff": STAFF}, [{"staff": STAFF[1:], "hand": STAFF[:1]}]),
    "emperor-ten": ({"emperor": 10}, [{"emperor": 9}]),
    "two-floors": (
        {"occupied": "a1 b1 c1 d1 e1 a3 b3 c3 d3 e3"},
        [{"occupied": "a1 b1 c1 d1 e1 a3 b3 c3 d3", "vacant": "e3"}],
    ),
    "six-groups": ({"occupied": f"{BLUE} d4"}, [{"occupied": f"{BLUE} b4"}]),
    "one-colour": (occupied(yellow=6), [occupied(6, 6, 5)]),
    "two-columns": (
        {"occupied": "a1 a2 a3 a4 e1 e2 e3 e4"},
        [{"occupied": "a1 a2 a3 a4 e1 e2 e3"}],
    ),
    "three-of-each-colour": (
        occupied(3, 3, 3),
        [occupied(2, 4, 4), occupied(4, 2, 4), occupied(4, 4, 2)],
    ),
    "four-red-three-yellow": (occupied(0, 4, 3), [occupied(5, 3, 4), occupied(5, 5, 2)]),
    "four-yellow-three-blue": (occupied(3, 0, 4), [occupied(4, 5, 3), occupied(2, 5, 5)]),
    "four-blue-three-red": (occupied(4, 3, 0), [occupied(3, 4, 5), occupied(5, 2, 5)]),
}


@pytest.mark.parametrize("card", RULES.politics)
def test_politics_card(card):
    enough, too_little = POLITICS[card]
    game = stage(politics=[card], **enough)
    game.play(f"claim {card}")
    assert me(game).vp == 15
    for position in too_little:
        with refused("needs"):
            stage(politics=[card], **position).play(f"claim {card}")


def scoring(tile, lands_on, **position):
    """The scoring of a tile, in which seat 1 gets neither bonus nor penalty."""
    round = {"a": 3, "b": 5, "c": 7}[tile[0]]
    tiles = [tile if tile[0] == other[0] else other for other in TILES]
    return stage(
        round=round,
        step="round-end",
        tiles=tiles,
        emperor=round + lands_on,
        others=[{"emperor": round + 1}],
        staff_deck=["butler", "groom", "chef"],
        **position,
    )


def tile_vp(game):
    return sum(line.vp for line in me(game).ledger if line.name.startswith("Emperor's"))


ONE_OF_EACH = {"strudel": 1, "cake": 1, "wine": 1, "coffee": 1}
# id: the moves, then what to look at and its value
BONUSES = {
    "a-three-krones": ([], lambda game: me(game).krones, 13),
    "a-any-two-items": (["gain 2 coffee"], kitchen, {"coffee": 2}),
    "a-discount-hire": (["hire butler", "bottom chef"], lambda game: me(game).krones, 8),
    "a-free-room": (["prepare a3"], lambda g: (rooms(g, "vacant"), me(g).krones), ("a2 a3", 10)),
    "b-one-of-each": ([], kitchen, ONE_OF_EACH),
    "b-five-krones": ([], lambda game: me(game).krones, 15),
    "b-free-hire": (["hire butler", "bottom chef"], lambda game: me(game).krones, 10),
    "b-low-occupied-room": (["prepare a1"], lambda g: (rooms(g, "occupied"), me(g).vp), ("a1", 7)),
    "c-eight-vp": ([], tile_vp, 8),
    "c-occupied-room": (["prepare a3"], lambda g: (rooms(g, "occupied"), me(g).krones), ("a3", 10)),
    "c-vp-per-staff": ([], tile_vp, 4),
    "c-free-hire": (["hire florist"], lambda g: (len(me(g).staff), me(g).krones), (3, 10)),
}


@pytest.mark.parametrize("tile", RULES.tiles)
def test_emperor_bonus(tile):
    story, look, expected = BONUSES[tile]
    game = scoring(tile, 3, vacant="a2", hand=["florist"], staff=["porter", "barista"])
    game.play(*story)
    assert look(game) == expected


def test_the_low_room_is_on_floor_one_or_two():
    with refused("only up to floor 2"):
        scoring("b-low-occupied-room", 3, vacant="a2").play("prepare a3")


RICH = {
    "kitchen": {"cake": 2},
    "cafe": {"earl": {"cake": 1}},
    "hand": ["florist", "waitress", "checker"],
    "staff": ["porter", "liftboy", "concierge"],
    "vacant": "b1 b2 b3 c3",
    "occupied": "a1 a2 d2 a4 e4",
}
PENALTIES = {
    "a-three-krones": ([], lambda game: me(game).krones, 7),
    "a-any-two-items": ([], lambda g: (kitchen(g), me(g).cafe[0].lacks), ({}, {"coffee": 2})),
    "a-discount-hire": (["bottom checker", "bottom florist"], lambda g: me(g).hand, ("waitress",)),
    "a-free-room": (["remove c3"], lambda game: rooms(game, "vacant"), "b1 b2 b3"),
    "b-one-of-each": ([], lambda g: (kitchen(g), len(me(g).cafe[0].lacks)), ({}, 2)),
    "b-five-krones": ([], lambda game: me(game).krones, 5),
    "b-free-hire": (["bottom checker", "bottom florist"], lambda game: me(game).hand, ()),
    "b-low-occupied-room": (["remove c3"], lambda game: rooms(game, "vacant"), "b1 b2"),
    "c-eight-vp": ([], tile_vp, -8),
    "c-occupied-room": (["remove e4", "remove d2"], lambda g: rooms(g, "occupied"), "a1 a2 a4"),
    "c-vp-per-staff": ([], tile_vp, -6),
    "c-free-hire": (["dismiss liftboy"], lambda game: me(game).staff, ("porter", "concierge")),
}


@pytest.mark.parametrize("tile", RULES.tiles)
def test_emperor_penalty(tile):
    story, look, expected = PENALTIES[tile]
    game = scoring(tile, 0, **RICH)
    assert "done" not in moves(game)
    game.play(*story)
    assert look(game) == expected
    assert look is tile_vp or tile_vp(game) == 0


@pytest.mark.parametrize(
    ("tile", "position", "vp"),
    [
        ("a-three-krones", {"krones": 2}, -5),
        ("a-any-two-items", {}, 0),
        ("a-discount-hire", {"hand": ["florist"]}, -5),
        ("a-free-room", {"occupied": "a1"}, -5),
        ("b-five-krones", {"krones": 4}, -7),
        ("b-free-hire", {"hand": ["florist", "porter"]}, -7),
        ("b-low-occupied-room", {"vacant": "a1"}, -7),
        ("c-occupied-room", {"vacant": "a1"}, 0),
        ("c-free-hire", {"staff": ["porter"]}, -10),
    ],
)
def test_a_penalty_that_cannot_be_met_takes_nothing_but_its_fallback(tile, position, vp):
    def belongings(game):
        return me(game).krones, me(game).hand, me(game).rooms, me(game).staff

    game = scoring(tile, 0, **position)
    assert tile_vp(game) == vp
    assert belongings(game) == belongings(stage(**position))


def test_with_one_occupied_floor_only_one_room_is_removed():
    game = scoring("c-occupied-room", 0, occupied="a1 b1")
    game.play("remove a1")
    assert game.is_over
    assert rooms(game, "occupied") == "b1"


def test_a_dismissed_card_neither_scores_nor_can_be_copied():
    game = stage(
        round=7,
        step="round-end",
        tiles=[*TILES[:2], "c-free-hire"],
        staff=["chambermaid"],
        occupied="a1",
        others=[{"emperor": 8, "staff": ["secretary"], "occupied": "a1"}],
    )
    assert [line.vp for s in (0, 1) for line in me(game, s).ledger if line.line == "Staff"] == [0]


@pytest.mark.parametrize(
    ("hotel", "groups"),
    [
        ("night", "b1 y3 r4 b1 y3 b2 r2 b2 r1 b1"),
        ("day-a", "r1 y4 r2 y1 b3 b3 r2 y1 b2 r1"),
        ("day-b", "b3 y2 r4 b1 y2 r1 b3 r2 y1 b1"),
        ("day-c", "r3 b2 r1 y4 r1 y2 r2 b3 b1 y1"),
        ("day-d", "r1 b4 r2 b1 y2 y3 r1 b2 r3 y1"),
    ],
)
def test_hotel_groups_and_printed_vp(hotel, groups):
    spaces = me(stage(hotel=hotel)).rooms
    members = [[room for room in spaces if room.group == group] for group in range(10)]
    assert " ".join(f"{group[0].colour[0]}{len(group)}" for group in members) == groups
    assert {r.name: r.vp for r in spaces if r.vp} == {"d3": 1, "e3": 1, "c4": 2, "d4": 2, "e4": 2}


@pytest.mark.parametrize(
    ("hotel", "group", "track", "amount"),
    [
        ("night", "a1", "vp", 2),
        ("night", "a3 a4", "vp", 5),
        ("day-a", "a2 a3 a4", "vp", 9),
        ("day-d", "b1 b2 b3 c3", "vp", 15),
        ("day-a", "a1", "krones", 1),
        ("day-a", "c1 d1", "krones", 3),
        ("day-c", "a1 a2 a3", "krones", 6),
        ("night", "c1 d1 c2 d2", "krones", 10),
        ("day-a", "e1", "emperor", 1),
        ("day-b", "b1 b2", "emperor", 3),
        ("night", "b1 a2 b2", "emperor", 6),
        ("day-c", "d1 c2 d2 e2", "emperor", 10),
    ],
)
def test_a_group_pays_by_the_colour_of_its_rooms(hotel, group, track, amount):
    last, *others = group.split()
    game = stage(hotel=hotel, krones=0, ready=["tezcatlipoca"], vacant=[last], occupied=others)
    game.play(f"checkin tezcatlipoca {last}")
    assert getattr(me(game), track) == amount
