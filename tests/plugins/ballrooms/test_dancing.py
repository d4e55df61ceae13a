"""Rehearsal rooms, and sending guests and dancers to the ballrooms."""

import pytest

import gah
from gah.engine.back_doors import tell
from gah_ballrooms import floor
from tests.plugins.ballrooms.staging import ball, champagne, changes, dancers, waiting
from tests.staging import me, moves, needs, play_randomly, position, refused, rooms

KNIGHT = "knight-of-the-empire"  # blue, 3 VP, no reward
DANCE = f"dance {KNIGHT}"
NO_BONUSES = ("odeonsaal", "apollosaal", "zum-sperl")  # while there is no vacant room


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_rehearsal_rooms_are_picked_from_the_last_player_back_before_first_guests(seats):
    game = gah.new_game(seats=["human"] * seats, packs=["ballrooms"], seed=seats)
    start = position(game).start_player
    for left in range(seats, 1, -1):
        assert game.seat_to_move == (start + left - 1) % seats
        assert len(moves(game, "rehearse")) == len(moves(game)) == left
        game.play(game.legal_moves()[0])
    assert moves(game, "take")
    assert len({floor.rehearsal_room(position(game, seat)).id for seat in range(seats)}) == seats
    assert [sum(waiting(game, seat)) for seat in range(seats)] == [10] * seats


def test_three_different_ballrooms_are_drawn_at_random():
    games = [gah.new_game(seats=["human"] * 2, packs=["ballrooms"], seed=n) for n in range(12)]
    drawn = [floor.ballrooms(position(game)) for game in games]
    assert all(list(ballrooms) == [3, 5, 7] for ballrooms in drawn)
    assert all(len({ballroom.id for ballroom in each.values()}) == 3 for each in drawn)
    assert len({ballroom.id for each in drawn for ballroom in each.values()}) == 5


def test_the_boards_are_on_show_during_a_draft():
    options = {"base.staff": "draft"}
    game = gah.new_game(seats=["human"] * 2, packs=["ballrooms"], options=options, seed=1)
    assert moves(game, "keep")
    assert len(floor.ballrooms(position(game))) == 3


def test_a_guest_dances_without_a_room_and_gives_its_vp_and_reward():
    game = ball(ready=["countess"], champagne=1, vacant="a1")
    assert changes(game, "dance countess", "send zum-sperl bottom") == {
        "vp": 7,
        "krones": 3,
        "champagne": -1,
        "guests": -1,
        "dancers": 1,
    }
    assert (dancers(game), waiting(game)) == (["zum-sperl bottom"], (0, 0, 4))
    assert position(game).accommodated == (("countess", 1),)


@pytest.mark.parametrize(
    ("place", "cost"),
    [("odeonsaal bottom", 1), ("odeonsaal middle", 2), ("odeonsaal top", 3), ("balcony", 3)],
)
def test_what_a_place_costs(place, cost):
    game = ball(ballrooms=NO_BONUSES, ready=[KNIGHT], champagne=5)
    game.play(DANCE, f"send {place}")
    assert champagne(game) == 5 - cost


def test_a_guests_reward_cannot_pay_for_its_own_dance():
    with refused("needs 1 champagne, you have 0"):
        ball(ready=["diva"]).play("dance diva")
    with refused("needs 2 champagne, you have 1"):
        ball(ready=["diva"], champagne=1).play("dance diva", "send apollosaal middle")


def test_staff_react_to_the_guest_but_not_to_a_room():
    game = ball(ready=[KNIGHT], champagne=1, staff=["stableman", "custodian"])
    game.play(DANCE, "send apollosaal bottom")
    assert (me(game).emperor, me(game).krones) == (1, 10)


def test_a_discount_stops_at_nothing():
    game = ball(ready=["partyer"], vacant="a1")
    game.play("checkin partyer a1")
    assert "send apollosaal middle" in moves(game)
    assert "send apollosaal top" not in moves(game)
    game.play("send apollosaal bottom")
    assert (champagne(game), dancers(game)) == (0, ["apollosaal bottom"])


def test_sending_a_dancer_may_be_declined_but_a_guest_who_was_asked_has_to_dance():
    game = ball(ready=["ambassador"], champagne=2)
    game.play("dance ambassador")
    with refused("cannot be declined"):
        game.play("done")
    game.play("send apollosaal bottom", "done")
    assert (champagne(game), len(dancers(game))) == (1, 1)


@pytest.mark.parametrize(
    ("ballroom", "for_two"),
    [
        ("apollosaal", [3, 2, 1]),
        ("goldener-strauss", [3, 2, 2]),
        ("odeonsaal", [3, 2, 1]),
        ("zum-sperl", [3, 2, 1]),
        ("zur-kettenbruecke", [3, 2, 1]),
    ],
)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_row_holds_one_dancer_for_each_space(ballroom, for_two, seats):
    sizes = dict(
        zip(["bottom", "middle", "top"], for_two if seats == 2 else [4, 3, 2], strict=True)
    )
    others = [id for id in NO_BONUSES if id != ballroom][:2]
    for spare in (1, 0):
        crowd = [f"{ballroom} {row}" for row, size in sizes.items() for _ in range(size - spare)]
        game = ball(
            seats=["human"] * seats,
            ballrooms=[ballroom, *others],
            dancers=[[], crowd],
            ready=[KNIGHT],
            champagne=3,
        )
        game.play(DANCE)
        assert sum(ballroom in move for move in moves(game)) == 3 * spare
    with refused("is full"):
        game.play(f"send {ballroom} top")


@pytest.mark.parametrize(
    ("round", "open"),
    [(3, ["apollosaal", "zum-sperl"]), (4, ["zum-sperl"]), (5, ["zum-sperl"]), (6, [])],
)
def test_only_ballrooms_still_to_be_scored_take_dancers(round, open):
    game = ball(round=round, ready=[KNIGHT], champagne=3)
    game.play(DANCE)
    ballrooms = dict.fromkeys(move.args[0] for move in game.legal_moves())
    assert list(ballrooms) == [*open, "zur-kettenbruecke", "balcony"]


def test_the_balcony_is_open_from_the_start_has_no_limit_and_gives_no_bonus():
    game = ball(dancers=[[], ["balcony"] * 9], ready=[KNIGHT], champagne=3)
    assert changes(game, DANCE, "send balcony")["vp"] == 3


@pytest.mark.parametrize(
    ("place", "then", "bonus"),
    [
        ("apollosaal middle", [], {"krones": 2}),
        ("apollosaal top", [], {"krones": 3}),
        ("goldener-strauss middle", [], {"emperor": 1}),
        ("goldener-strauss top", [], {"emperor": 3}),
        ("odeonsaal middle", ["occupy a3"], {"occupied": 1}),
        ("odeonsaal top", ["occupy a4"], {"occupied": 1, "vp": 3}),
        ("zum-sperl middle", [], {"cake": 1}),
        ("zum-sperl top", [], {"strudel": 1, "wine": 1, "coffee": 1}),
        ("zur-kettenbruecke middle", [], {"vp": 2}),
        ("zur-kettenbruecke top", [], {"vp": 5}),
    ],
)
def test_row_bonuses(place, then, bonus):
    ballroom, row = place.split()
    others = [id for id in NO_BONUSES if id != ballroom][:2]
    game = ball(ballrooms=[ballroom, *others], ready=["ambassador"], champagne=3, vacant="c1 a3 a4")
    game.play("checkin ambassador c1")
    cost = {"middle": 2, "top": 3}[row]
    assert changes(game, f"send {place}", *then) == {"champagne": -cost, "dancers": 1, **bonus}


def test_the_odeonsaals_middle_row_does_not_reach_the_top_floor():
    game = ball(ballrooms=NO_BONUSES, ready=[KNIGHT], champagne=2, vacant="a3 a4")
    game.play(DANCE, "send odeonsaal middle")
    assert moves(game) == ["occupy a3", "done"]


def test_the_reward_and_both_bonuses_come_in_any_order():
    game = ball(
        ballrooms=NO_BONUSES,
        room="attic-studio",
        waiting=(1, 2, 2, 4),
        ready=["duchess"],
        champagne=2,
        vacant="a1",
        hand=["groom"],
    )
    game.play("dance duchess", "send odeonsaal middle", "area 1")
    assert {move.verb for move in game.legal_moves()} == {"hire", "occupy", "prepare", "done"}
    game.play("prepare b1", "occupy b1", "hire groom")
    assert rooms(game, "occupied") == "b1"


@needs("unique-hotels", "celebrities")
def test_a_doubled_bonus_is_one_source_and_occupies_two_rooms():
    game = ball(
        packs=["unique-hotels", "celebrities"],
        held=[("entrance", "the-ren"), ("celebrity", "chaplin")],
        ballrooms=NO_BONUSES,
        ready=["dame"],
        champagne=3,
        vacant="a3 b3",
    )
    change = changes(game, "dance dame", "send odeonsaal top", "occupy a3", "occupy b3", "done")
    assert (change["occupied"], change["vp"]) == (2, 3 + 3 + 2)


AREAS = {
    "mirror-room": [
        (1, [], {"krones": 1}),
        (2, [], {"krones": 3}),
        (3, [], {"champagne": 2}),
        (4, [], {"vp": 10}),
    ],
    "garden-room": [
        (1, [], {"emperor": 1}),
        (2, ["gain 1 cake 1 coffee"], {"cake": 1, "coffee": 1}),
        (3, [], {"emperor": 4}),
        (4, [], {"vp": 10}),
    ],
    "music-room": [
        (2, [], {"champagne": 1, "vp": 1}),
        (2, [], {"hand": 2}),
        (3, ["hire butler"], {"hand": -1, "staff": 1, "krones": -1}),
        (3, [], {"vp": 7}),
    ],
    "attic-studio": [
        (2, ["prepare a4"], {"tiles": 1, "krones": -1}),
        (2, ["take earl"], {"guests": 1}),
        (2, ["occupy a3"], {"occupied": 1}),
        (4, [], {"vp": 10}),
    ],
    "winter-salon": [
        (1, ["gain 1 wine"], {"wine": 1}),
        (4, [], {"champagne": 3, "vp": 3}),
        (5, [], {"vp": 14}),
    ],
}


@pytest.mark.parametrize(
    ("room", "index"), [(room, index) for room in AREAS for index in range(len(AREAS[room]))]
)
def test_emptying_an_area_gives_its_bonus(room, index):
    sizes = tuple(size for size, _, _ in AREAS[room])
    assert waiting(ball(room=room, waiting=None)) == sizes
    _, then, bonus = AREAS[room][index]
    left = (*sizes[:index], 1, *sizes[index + 1 :])
    game = ball(room=room, waiting=left, ready=["partyer"], vacant="c1 a3", hand=["butler"])
    game.play("checkin partyer c1", "send apollosaal bottom")
    assert changes(game, f"area {index + 1}", *then) == bonus


def test_an_area_that_is_not_emptied_gives_nothing_and_an_empty_one_is_no_choice():
    game = ball(waiting=(0, 2, 5), ready=[KNIGHT], champagne=1)
    game.play(DANCE, "send apollosaal bottom")
    with refused("still has a dancer: 2, 3"):
        game.play("area 1")
    assert changes(game, "area 2") == {"vp": 3, "guests": -1}
    assert waiting(game) == (0, 1, 5)


def test_without_a_dancer_there_is_no_dance():
    game = ball(waiting=(0, 0, 0), ready=["ambassador"], champagne=3, vacant="c1")
    with refused("no dancer left"):
        game.play("dance ambassador")
    assert "dancers" not in changes(game, "checkin ambassador c1")


def test_the_pope_cannot_go_dancing():
    game = ball(ready=["pope"], champagne=3)
    with refused("Pope cannot go dancing"):
        game.play("dance pope")
    assert "Cannot go dancing" in position(game).rules.card_text(
        position(game).rules.guests["pope"]
    )


@pytest.mark.parametrize(
    ("played", "reason"),
    [
        (["dance"], "name a guest in your café"),
        (["dance earl"], "name a guest in your café"),
        (["dance laird"], "Laird still lacks 1 coffee and 1 champagne"),
        (["send balcony"], "first choose a guest"),
        (["area 1"], "when you send a dancer"),
        ([DANCE, "send"], "name a ballroom"),
        ([DANCE, "send odeonsaal top"], "name a ballroom"),
        ([DANCE, "send zum-sperl roof"], "name a ballroom"),
        ([DANCE, "send zum-sperl top twice"], "name a ballroom"),
        ([DANCE, "send apollosaal bottom"], "Apollosaal has been scored"),
    ],
)
def test_refusals_say_why(played, reason):
    with refused(reason):
        ball(round=4, cafe=["laird"], ready=[KNIGHT], champagne=3).play(*played)


def test_a_dance_is_asked_for_and_told_in_words():
    game = ball(waiting=(1, 4, 5), ready=[KNIGHT], champagne=3)
    assert game.view(0).describe(DANCE) == "Send Knight of the Empire dancing"
    game.play(DANCE)
    assert game.view(0).prompt == "Choose where Knight of the Empire dances."
    assert game.view(0).describe("send apollosaal top") == (
        "To the top row of Apollosaal for 3 champagne: gain 3 krones"
        " (its scoring: 3 VP instead of -5)"
    )
    events = game.play("send apollosaal top", "area 1", "gain 1 wine")
    assert list(filter(None, (tell(event, position(game)) for event in events))) == [
        "Player 1 paid 3 champagne",
        "Player 1 sent Knight of the Empire dancing in the top row of Apollosaal",
        "Player 1 gained 3 VP (Knight of the Empire)",
        "Player 1 emptied area 1 of the Winter Salon",
        "Player 1 gained 3 krones (top row of Apollosaal)",
        "Player 1 gained 1 wine (Winter Salon)",
    ]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_random_games_end_with_no_dancer_gained_and_every_move_and_event_in_words(seats):
    def check(game):
        view = game.view(game.seat_to_move)
        assert view.prompt
        assert all(view.describe(move) for move in view.legal_moves[:3])
        return False

    game = ball(seats=["human"] * seats, seed=seats, waiting=None, champagne=20, ready=[KNIGHT])
    game.play(DANCE)
    play_randomly(game, seats, check)
    assert dancers(game)
    assert all(len(dancers(game, n)) + sum(waiting(game, n)) == 10 for n in range(seats))
    for seat in game.view(0).players:
        assert sum(line.line == "Ballroom scoring" for line in seat.ledger) >= 2
