"""Every card and tile of Would You Like Some More?"""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.staging import kitchen, me, moves, play_randomly, position, refused, rooms, stage

TILES = ("a-krones-and-item", "b-three-cards", "c-vp-per-claim")
ITEMS = ("strudel", "cake", "wine", "coffee")


def more(**position):
    return stage(packs=["some-more"], **position)


def test_the_module_is_data_alone():
    base, rules = rules_for([]), rules_for(["some-more"])
    assert not rules.content.plugins
    added = [len(rules.entries(k)) - len(base.entries(k)) for k in ("staff", "politics", "emperor")]
    assert added == [14, 3, 3]


def test_the_handmaid_prepares_and_occupies_two_rooms_after_three_steps():
    game = more(staff=["handmaid"], dice={4: 3}, vacant="a1 a2")
    game.play("die 4", "gain 3 emperor", "use handmaid", "prepare a3", "prepare b3")
    assert (rooms(game, "occupied"), me(game).krones) == ("a3 b3", 10)


def test_steps_from_two_sources_do_not_add_up():
    game = more(staff=["handmaid", "stableman"], ready=["sovereign"], vacant="a1")
    game.play("checkin sovereign a1")
    assert (me(game).emperor, moves(game, "use")) == (3, [])


@pytest.mark.parametrize(
    ("card", "guest", "small", "room", "items", "krones"),
    [
        ("apprentice", "princess", "sovereign", "a3", {"strudel": 3, "cake": 3}, 0),
        ("dishwasher", "major", "apothecary", "c1", {"wine": 3, "coffee": 3}, 0),
        ("tapster", "photographer", "flamenco-dancer", "b1", {}, 6),
    ],
)
def test_cards_that_wait_for_a_large_order(card, guest, small, room, items, krones):
    game = more(staff=[card], ready=[guest], vacant=room)
    game.play(f"checkin {guest} {room}")
    before = me(game).krones
    game.play(f"use {card}")
    assert (kitchen(game), me(game).krones - before) == (items, krones)
    for other in (small, "m-polo"):
        game = more(staff=[card], ready=[other], vacant=room)
        game.play(f"checkin {other} {room}")
        assert moves(game, "use") == []


def test_a_flip_card_is_spent_only_when_used_then_for_good_and_still_counts():
    guests = ["princess", "countess", "earl"]
    game = more(staff=["apprentice"], ready=guests, vacant="a1 e1 a3", dice={1: 1})
    game.play("checkin princess a1", "done", "checkin countess e1", "use apprentice")
    game.play("die 1", "end")
    play_randomly(game, until=lambda game: game.seat_to_move == 0)
    game.play("checkin earl a3")
    assert (game.view(0).round, moves(game, "use")) == (2, [])
    assert (me(game).staff, me(game).spent) == (("apprentice",), ("apprentice",))


def test_a_flip_card_works_during_a_scoring():
    tiles = ["a-three-krones", "b-low-occupied-room", "c-eight-vp"]
    game = more(
        round=5,
        step="round-end",
        tiles=tiles,
        emperor=8,
        staff=["janitor"],
        hand=["butler"],
        occupied="b1 b2",
    )
    game.play("prepare a2", "use janitor", "hire butler")
    assert me(game).staff == ("janitor", "butler")


@pytest.mark.parametrize(("strength", "emperor"), [(3, 5), (2, 0)])
def test_the_chef_de_rang_counts_wine_and_coffee_together(strength, emperor):
    game = more(staff=["chef-de-rang"], dice={2: strength})
    game.play("die 2", f"gain {strength - 1} wine 1 coffee")
    if emperor:
        game.play("use chef-de-rang")
    assert (me(game).emperor, moves(game)) == (emperor, ["end"])


def test_the_bartender_takes_a_free_guest_and_fills_its_order():
    game = more(staff=["bartender"], dice={1: 3})
    game.play("die 1", "gain 2 strudel 1 cake", "use bartender", "take earl")
    assert [(guest.id, guest.is_complete) for guest in me(game).cafe] == [("earl", True)]
    assert (me(game).krones, kitchen(game)) == (10, {"strudel": 2, "cake": 1})


def test_the_janitor_hires_two_cards_free_after_a_group_of_three():
    staged = {"staff": ["janitor"], "hand": ["butler", "florist", "groom"], "ready": ["m-polo"]}
    game = more(occupied="b1 b2", vacant="a2", **staged)
    game.play("checkin m-polo a2", "use janitor", "hire butler", "hire florist")
    assert (me(game).krones, moves(game, "hire")) == (14, [])
    game = more(occupied="a3", vacant="a4", **staged)
    game.play("checkin m-polo a4")
    assert moves(game, "use") == []


def test_the_entertainer_fills_two_orders_which_is_no_gain():
    staff = ["entertainer", "bartender"]
    game = more(staff=staff, krones=20, cafe=["m-polo", "earl", "poet"], queue=())
    game.play("claim twenty-krones", "use entertainer", "fill m-polo", "fill earl")
    assert [guest.is_complete for guest in me(game).cafe] == [True, True, False]
    assert moves(game, "use") == moves(game, "fill") == []


# id: its price, the moves that follow, and VP, krones and Emperor space afterwards
ONCE_A_ROUND = {
    "coachwoman": ({"coffee": 1}, ["take earl"], (3, 10, 2)),
    "bookkeeper": ({"cake": 1}, ["prepare a4"], (0, 9, 2)),
    "interpreter": ({"strudel": 2}, [], (2, 12, 2)),
    "dog-walker": ({"wine": 2}, [], (2, 10, 4)),
    "hairdresser": ({}, ["hire butler"], (0, 8, 0)),
}


@pytest.mark.parametrize("id", ONCE_A_ROUND)
def test_once_a_round_cards(id):
    price, played, after = ONCE_A_ROUND[id]
    staged = {"staff": [id], "hand": ["butler"], "vacant": "a3"}
    game = more(kitchen=dict.fromkeys(ITEMS, 4), emperor=2, **staged)
    game.play(f"use {id}", *played)
    assert (me(game).vp, me(game).krones, me(game).emperor) == after
    assert kitchen(game) == {item: 4 - price.get(item, 0) for item in ITEMS}
    with refused("has been used this round"):
        game.play(f"use {id}")
    short = dict.fromkeys(ITEMS, 4) | {item: amount - 1 for item, amount in price.items()}
    with refused("needs"):
        more(kitchen=short, emperor=1, **staged).play(f"use {id}")


def test_the_coachwoman_gives_her_vp_with_a_full_cafe():
    game = more(staff=["coachwoman"], kitchen={"coffee": 1}, cafe=["dame", "duke", "baron"])
    game.play("use coachwoman")
    assert me(game).vp == 3


def test_the_wagon_master_swaps_exactly_two_items_for_other_kinds():
    game = more(staff=["wagon-master"], kitchen={"strudel": 1, "wine": 2})
    game.play("use wagon-master")
    assert moves(game) == ["swap 1 strudel 1 wine", "swap 2 wine"]
    game.play("swap 1 strudel 1 wine")
    assert moves(game) == ["gain 2 cake", "gain 1 cake 1 coffee", "gain 2 coffee"]
    game.play("gain 2 coffee")
    assert (kitchen(game), me(game).vp) == ({"wine": 1, "coffee": 2}, 2)
    assert moves(more(staff=["wagon-master"], kitchen={"wine": 1}), "use") == []


LARGE = ["earl", "countess", "poet", "major", "duke"]


@pytest.mark.parametrize(
    ("card", "enough", "too_few"),
    [
        (
            "full-kitchen",
            {"kitchen": dict.fromkeys(ITEMS, 3)},
            {"kitchen": dict.fromkeys(ITEMS, 9) | {"cake": 2}},
        ),
        ("three-top-rooms", {"occupied": "a4 c4 e4"}, {"occupied": "a4 c4 a3", "vacant": "e4"}),
        ("five-large-orders", {"accommodated": LARGE}, {"accommodated": [*LARGE[1:], "tailor"]}),
    ],
)
def test_politics_cards(card, enough, too_few):
    assert moves(more(politics=[card], **enough), "claim") == [f"claim {card}"]
    assert moves(more(politics=[card], **too_few), "claim") == []


def emperor(round, space, **rest):
    """The end of a round in which seat 0 lands on a space, and the other seat on 1."""
    others = [{"emperor": round + 1}]
    return more(
        round=round, step="round-end", tiles=TILES, emperor=round + space, others=others, **rest
    )


def tile_vp(game):
    return sum(line.vp for line in me(game).ledger if line.name.startswith("Emperor's"))


def test_the_first_tile_gives_or_takes_krones_and_an_item():
    game = emperor(3, 3)
    game.play("gain 1 cake")
    assert (me(game).krones, kitchen(game)) == (12, {"cake": 1})
    game = emperor(3, 0, kitchen={"cake": 1, "wine": 1})
    game.play("return wine")
    assert (me(game).krones, kitchen(game), tile_vp(game)) == (8, {"cake": 1}, 0)


@pytest.mark.parametrize(("krones", "items"), [(1, {"cake": 1}), (10, {})])
def test_the_first_tile_takes_only_vp_if_either_part_is_missing(krones, items):
    game = emperor(3, 0, krones=krones, kitchen=items)
    assert (me(game).krones, kitchen(game), tile_vp(game)) == (krones, items, -5)


def test_the_second_tile_gives_or_takes_three_cards():
    game = emperor(5, 3)
    assert (me(game).hand_size, tile_vp(game)) == (3, 4)
    game = emperor(5, 0, hand=["groom", "chef", "butler", "porter"])
    game.play("bottom chef", "bottom porter", "bottom groom")
    assert (me(game).hand, position(game).pile("staff")[-1]) == (("butler",), "groom")
    game = emperor(5, 0, hand=["groom", "chef"])
    assert (me(game).hand_size, tile_vp(game)) == (2, -7)


def test_the_third_tile_pays_for_disks_or_takes_krones_and_kitchen():
    politics = {"twenty-krones": (1, 0), "two-floors": (0,), "three-of-each-colour": (1,)}
    assert tile_vp(emperor(7, 3, politics=politics)) == 10
    game = emperor(7, 0, kitchen={"cake": 2})
    assert (me(game).krones, kitchen(game), tile_vp(game)) == (0, {}, 0)


@pytest.mark.parametrize("seed", range(3))
def test_random_games_end_with_all_the_new_staff_in_play(seed):
    staff = sorted(rules_for(["some-more"]).staff.keys() - rules_for([]).staff.keys())
    game = more(seed=seed, staff=staff[seed % 2 :: 2], others=[{"staff": staff[1 - seed % 2 :: 2]}])
    play_randomly(game, seed)
    assert game.is_over
    assert any(move.startswith("use") for move in game.history)
