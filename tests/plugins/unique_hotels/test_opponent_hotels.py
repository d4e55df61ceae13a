"""The four hotels of solo opponents. The player is seat 0, and starts the staged round."""

from collections import Counter

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.packs.loading.catalog import valid_seats
from tests.plugins.unique_hotels.looking import (
    PACK,
    events,
    lines,
    markers,
    outlook,
    panel_moves,
)
from tests.staging import me, moves, needs, play_randomly, position, refused, rooms, stage

pytestmark = needs("official-solo")

COUTURE, STARS, SUSHI, TOLL = HOTELS = (
    "hautel-couture",
    "nine-stars-inn",
    "sushi-resort",
    "toll-bridge-hotel",
)
NOTES = "opponent-hotel"
QUIET = (197, 197)
"""On Easy, a card that takes no guest and makes no Politics step."""
POLITICS = ("twenty-krones", "two-floors", "three-of-each-colour")


def new_game(hotel, seat="official:easy", packs=(), seed=1):
    options = {"unique-hotels.opponent": hotel}
    return gah.new_game(seats=["human", seat], packs=[PACK, *packs], seed=seed, options=options)


def against(hotel, notes=None, cards=QUIET, opponent=None, packs=(), then=None, **position):
    """Easy Leopold runs a hotel, whose notes are these, and draws these cards next."""

    def arrange(table):
        for name in (NOTES, "official-solo"):
            for key, value in table.notes(name).items():
                table.note(name, key, type(value)())
        for key, value in (notes or {}).items():
            table.note(NOTES, key, value)
        table.set_pile("official-cards", (f"card-{card}" for card in cards))
        if then:
            then(table)

    return stage(
        seats=["human", "official:easy"],
        packs=[PACK, *packs],
        options={"unique-hotels.opponent": hotel},
        others=[{"held": [("opponent_hotel", hotel)], **(opponent or {})}],
        arrange=arrange,
        **position,
    )


def hotel_of(game):
    return position(game, 1).held("opponent_hotel")[0]


def note(game, key):
    return position(game).notes(NOTES).get(key)


def hotel_vp(game, seat=1):
    return [line.vp for line in me(game, seat).ledger if line.line == "Unique hotel"]


# Which hotel


@pytest.mark.parametrize("hotel", HOTELS)
def test_the_option_names_the_hotel(hotel):
    assert hotel_of(new_game(hotel)) == hotel


def test_by_default_the_hotel_is_drawn_at_random():
    seats = ["human", "official:easy"]
    games = (gah.new_game(seats=seats, packs=[PACK], seed=seed) for seed in range(30))
    assert set(map(hotel_of, games)) == set(HOTELS)


@needs("automa")
def test_the_automa_runs_any_hotel_but_nine_stars_inn():
    drawn = {hotel_of(new_game("random", "automa:easy", seed=seed)) for seed in range(30)}
    assert drawn == {COUTURE, SUSHI, TOLL}
    with pytest.raises(gah.SetupError, match="Nine Stars Inn runs on a Politics countdown"):
        new_game(STARS, "automa:easy")


def test_without_an_opponent_the_option_does_nothing():
    game = new_game(STARS, "human")
    assert not position(game, 1).held("opponent_hotel") and not lines(game, NOTES)


# Hautel Couture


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


# Nine Stars Inn


@pytest.mark.parametrize(("before", "after"), [(0, 2), (8, 9), (9, 9)])
def test_each_politics_step_adds_a_cogwheel_up_to_nine(before, after):
    game = against(STARS, {"stars": before}, cards=(204, 200))
    game.play("die 5", "end")
    assert note(game, "stars") == after


def test_a_lost_step_adds_a_cogwheel_and_an_icon_above_the_level_does_not():
    game = against(STARS, cards=(204, 193), politics=dict.fromkeys(POLITICS, (1,)))
    game.play("die 5", "end")
    assert note(game, "stars") == 1


@needs("celebrities")
def test_the_red_die_adds_a_cogwheel():
    def seat_a_celebrity(table):
        table.note("celebrities", "red", (next(iter(table.rules.entries("celebrity"))), 0, -1))

    position = {"packs": ["celebrities"], "then": seat_a_celebrity, "dice": {1: 1, 5: 9}}
    game = against(STARS, cards=(213, 213), **position)
    game.play("pass")
    assert note(game, "stars") == 1


@pytest.mark.parametrize(
    ("others", "before", "after"),
    [
        ("b1 c1 d1 e1", 5, 4),
        ("a2 a3 a4", 5, 4),
        ("b1 c1 d1 e1 a2 a3 a4", 5, 3),
        ("b1 c1 d1 e1 a2 a3 a4", 1, 0),
        ("b1", 5, 5),
    ],
)
def test_each_floor_or_column_that_the_player_fills_removes_one(others, before, after):
    game = against(STARS, {"stars": before}, ready=["earl"], vacant="a1", occupied=others)
    game.play("checkin earl a1")
    assert note(game, "stars") == after


def test_the_opponents_own_full_floor_removes_none():
    game = against(STARS, {"stars": 5}, cards=(193, 197), opponent={"occupied": "b1 c1 d1 e1"})
    game.play("die 5", "end")
    assert (rooms(game, "occupied", 1), note(game, "stars")) == ("a1 b1 c1 d1 e1", 5)


@pytest.mark.parametrize(("cogwheels", "vp"), list(enumerate([0, 5, 5, 5, 10, 10, 10, 15, 15, 15])))
def test_the_track_scores_at_each_emperor_scoring_and_keeps_its_cogwheels(cogwheels, vp):
    game = against(STARS, {"stars": cogwheels}, round=3, step="round-end")
    assert (sum(hotel_vp(game)), note(game, "stars")) == (vp, cogwheels)
    assert f"Scores {vp} VP after round 5." in "".join(lines(game, NOTES))
    assert outlook(game, 1) == 2 * vp


def test_the_track_scores_in_no_other_round():
    assert not hotel_vp(against(STARS, {"stars": 9}, round=2, step="round-end"))


@needs("ballrooms")
def test_the_track_scores_between_the_emperor_and_the_ballroom():
    game = against(STARS, {"stars": 1}, packs=["ballrooms"], round=3, step="round-end")
    log = timeline_of(game).state.log
    order = [event.source.line for event in log if event.kind in ("gain", "lose")]
    assert order[:2] == ["Emperor", "Unique hotel"] and "Ballroom" in order[2]


# Sushi Resort


def test_sushi_resort_starts_with_six_cogwheels_in_its_hotel():
    assert set(markers(new_game(SUSHI), "room")) == {"d1", "e1", "a2", "b2", "c2", "a3"}


@pytest.mark.parametrize(("occupied", "marked"), [("", {}), ("a1", {"dame": "*"})])
def test_a_room_on_a_cogwheel_sends_it_to_the_guest_who_refills_the_queue(occupied, marked):
    game = against(SUSHI, cards=(193, 197), opponent={"occupied": occupied}, guest_deck=["dame"])
    game.play("die 5", "end")
    assert (markers(game, "guest"), len(markers(game, "room"))) == (marked, 6 - len(marked))
    assert game.view(0).queue == ("dame", "major", "poet", "princess", "m-polo")


def test_the_players_own_rooms_move_no_cogwheel():
    game = against(SUSHI, ready=["countess"], vacant="e1")
    game.play("checkin countess e1")
    assert not markers(game, "guest")


def test_a_guest_with_a_cogwheel_costs_the_player_a_krone_more_and_scores_nothing():
    game = against(SUSHI, {"guests": ("poet",)})
    assert outlook(game, 1) > 0
    game.play("take poet")
    assert (me(game).krones, markers(game, "guest"), hotel_vp(game)) == (8, {}, [])


@pytest.mark.parametrize("krones", [0, 1])
def test_the_krone_is_due_even_for_a_free_guest(krones):
    game = against(SUSHI, {"guests": ("earl",)}, staff=["delivery-boy"], krones=krones)
    assert ("take earl" in moves(game)) == bool(krones)
    game = against(SUSHI, {"guests": ("earl",)}, ready=["dame"], vacant="a1", krones=krones)
    game.play("checkin dame a1")
    assert "free" in game.view(0).prompt and ("take earl" in moves(game)) == bool(krones)


def test_the_opponent_scores_8_when_it_takes_such_a_guest_but_is_not_swayed():
    game = against(SUSHI, {"guests": ("earl", "poet")}, cards=(193, 197))
    game.play("die 5", "end")
    assert (hotel_vp(game), markers(game, "guest")) == ([8], {"poet": "*"})
    game = against(SUSHI, {"guests": ("princess",)}, cards=(193, 197))
    game.play("die 5", "end")
    assert (hotel_vp(game), position(game, 1).accommodated) == ([], (("earl", 1),))


@needs("ballrooms")
def test_the_8_vp_come_for_a_guest_who_dances_too():
    game = against(SUSHI, {"guests": ("poet",)}, cards=(216, 217), packs=["ballrooms"])
    game.play("die 5", "end")
    assert (hotel_vp(game), rooms(game, "occupied", 1)) == ([8], "")


def test_the_opponent_scores_8_when_such_a_guest_slides_to_the_end_and_the_guest_stays():
    game = against(SUSHI, {"guests": ("poet", "princess")})
    game.play("take m-polo")
    assert (hotel_vp(game), markers(game, "guest")) == ([8], {"poet": "*"})
    assert game.view(0).queue[-2:] == ("poet", "princess")
    assert position(game).guest_cost("princess") == 0


# Toll Bridge Hotel


def tolls(cogwheels, **position):
    notes = {f"toll.{space}": count for space, count in cogwheels.items()}
    return against(TOLL, notes, **position)


def test_the_opponents_dice_leave_cogwheels_that_pile_up_and_stay():
    game = tolls({5: 1}, dice={3: 5, 5: 5})
    game.play("die 3", "done", "end", "die 3", "done", "end")
    assert game.view(0).round == 2 and note(game, "toll.5") >= 3
    assert not hotel_vp(game)


def test_the_toll_is_one_krone_and_the_opponent_scores_each_cogwheel_before_one_goes():
    game = tolls({5: 3})
    assert markers(game, "space") == {"5": "*3"}
    game.play("die 5")
    assert (me(game).krones, hotel_vp(game), markers(game, "space")) == (9, [3], {"5": "**"})


def test_without_a_krone_a_space_with_a_cogwheel_is_closed():
    game = tolls({5: 1}, krones=0)
    with refused("needs 1 krone, you have 0"):
        game.play("die 5")
    with refused("only for a player without krones whom tolls shut out"):
        game.play("dodge")


def test_a_player_shut_out_of_every_space_may_pass_or_lose_5_vp_to_pay_no_toll():
    game = tolls({3: 1, 5: 2}, krones=0, dice={3: 4, 5: 5, 6: 1})
    assert "pass" in moves(game) and panel_moves(game, NOTES) == ["dodge"]
    game.play("take m-polo")
    assert moves(game) == ["dodge"]
    game.play("dodge")
    assert moves(game) == ["die 3", "die 5"]
    game.play("die 5")
    assert (hotel_vp(game, 0), hotel_vp(game), note(game, "toll.5")) == ([-5], [2], 1)
    game.play("end")
    assert not moves(game, "die")


def test_a_player_with_money_may_not_dodge():
    assert not moves(tolls({5: 1}, krones=1, dice={5: 10}), "dodge")


def test_the_kitchen_hand_makes_a_free_space_6_usable():
    game = tolls({5: 1}, krones=0, dice={5: 9, 6: 1}, staff=["kitchen-hand"])
    assert moves(game, "die") and not moves(game, "dodge")


def test_a_copy_pays_the_toll_of_space_6_alone_on_top_of_its_fee():
    game = tolls({5: 2, 6: 1})
    game.play("die 6 as 5")
    assert (me(game).krones, hotel_vp(game), markers(game, "space")) == (8, [1], {"5": "**"})


def test_an_action_without_a_die_uses_its_space():
    game = tolls({5: 2}, ready=["e-gizia"], vacant="b1")
    game.play("checkin e-gizia b1", "action 5")
    assert (me(game).krones, hotel_vp(game), note(game, "toll.5")) == (9, [2], 1)


def test_a_dodge_for_an_extra_action_holds_for_the_turns_die_too():
    game = tolls({5: 2}, krones=0, dice={5: 10}, ready=["e-gizia"], vacant="b1")
    game.play("checkin e-gizia b1", "dodge", "action 5", "die 5")
    assert (hotel_vp(game, 0), hotel_vp(game)) == ([-5], [2, 1])


@pytest.mark.parametrize("krones", [0, 1])
def test_a_begun_turn_with_only_sixes_takes_one_for_no_effect_and_pays_if_it_can(krones):
    game = tolls({6: 2}, krones=krones, dice={6: 10})
    game.play("take m-polo")
    assert moves(game) == ["die 6 idle"]
    game.play("die 6 idle")
    assert (me(game).krones, me(game).vp, hotel_vp(game), note(game, "toll.6")) == (0, 0, [2], 1)


# All of them


@pytest.mark.parametrize("seat", [seat for seat in valid_seats() if seat.endswith(":hard")])
@pytest.mark.parametrize("hotel", HOTELS)
def test_random_games_end_and_the_panel_fits(hotel, seat):
    if (hotel, seat) == (STARS, "automa:hard"):
        hotel = "random"
    for seed in range(3):
        game = new_game(hotel, seat, seed=seed)
        play_randomly(game, seed, until=lambda game: position(game).round == 4)
        narrow = lines(game, NOTES, 36)
        assert 2 <= len(narrow) <= 7 and max(map(len, narrow)) <= 36
        assert play_randomly(game, seed).winners


@pytest.mark.parametrize("entrance", ["kozi-palace", "stroup"])
@pytest.mark.parametrize("seed", range(10))
def test_random_games_end_from_no_krones_with_a_toll_on_every_space(seed, entrance):
    position = {"krones": 0, "held": [("entrance", entrance)], "seed": seed}
    game = tolls(dict.fromkeys(range(1, 7), 4), cards=range(193, 213), **position)
    assert play_randomly(game, seed).winners
