"""Serving, checking in, and the benefits that follow."""

import pytest

from gah.engine.back_doors import tell
from gah.engine.model.state import STAFF_DECK
from tests.staging import kitchen, me, moves, position, refused, rooms, stage


def test_one_serve_moves_up_to_three_items_to_several_guests():
    game = stage(cafe=["count", "dame"], kitchen={"coffee": 3, "wine": 1})
    game.play("serve coffee count", "give coffee dame", "give coffee count")
    assert (me(game).krones, kitchen(game), moves(game, "give")) == (9, {"wine": 1}, [])


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("serve cake dame", "lacks no cake"),
        ("serve coffee dame", "kitchen has no coffee"),
        ("serve cake general", "needs 1 krone"),
        ("serve cake earl", "not in your café"),
        ("checkin dame a1", "still lacks 1 coffee"),
        ("checkin composer a1", "needs a yellow room"),
        ("checkin composer b1", "is occupied"),
        ("checkin composer a2", "is not prepared"),
        ("checkin composer z9", "no room z9"),
    ],
)
def test_refusals(move, reason):
    cafe = {"cafe": ["dame", "general"], "ready": ["composer"], "kitchen": {"cake": 1}}
    with refused(reason):
        stage(krones=0, vacant="a1", occupied="b1", **cafe).play(move)


@pytest.mark.parametrize("opening", ["die 3", "checkin baron a1"])
@pytest.mark.parametrize(
    "move", ["checkin composer b1", "serve coffee dame", "claim twenty-krones", "use barkeeper"]
)
def test_no_additional_action_interrupts_an_action_or_a_reward(opening, move):
    game = stage(
        krones=20,
        cafe=["dame"],
        ready=["composer", "baron"],
        kitchen={"coffee": 1},
        vacant="a1 b1",
        staff=["barkeeper"],
    )
    assert move in moves(game)
    with refused("finish this first"):
        game.play(opening, move)


def test_a_table_freed_before_the_die_takes_the_turns_guest():
    game = stage(cafe=["dame", "count"], ready=["apothecary"], vacant="c1")
    game.play("checkin apothecary c1", "take earl")
    assert len(me(game).cafe) == 3


def test_a_free_guest_is_not_the_turns_guest_and_finds_the_table_free():
    game = stage(cafe=["count"], ready=["dame"], vacant="a1")
    game.play("checkin dame a1", "take earl")
    assert me(game).krones == 10
    assert moves(game, "take")


def test_the_queue_refills_between_two_free_guests():
    game = stage(ready=["medicinal-councillor"], vacant="c1", guest_deck=["dame"])
    game.play("die 5", "checkin medicinal-councillor c1", "take earl", "take dame")
    assert [guest.id for guest in me(game).cafe] == ["earl", "dame"]


def test_a_red_groups_krones_can_pay_for_the_reward():
    game = stage(krones=0, ready=["m-ingalls"], vacant="c1", occupied="d1 c2 d2", hand=["waitress"])
    game.play("checkin m-ingalls c1", "hire waitress")
    assert me(game).krones == 5


@pytest.mark.parametrize(
    ("story", "krones"),
    [(["hire waitress"], 20), (["collect", "hire waitress"], 15), (["done"], 20)],
)
def test_krones_that_the_limit_would_waste_can_wait(story, krones):
    game = stage(
        krones=15, ready=["m-ingalls"], vacant="c1", occupied="d1 c2 d2", hand=["waitress"]
    )
    game.play("checkin m-ingalls c1", *story)
    assert me(game).krones == krones


def test_a_card_hired_by_a_reward_does_not_react_to_that_guest_or_room():
    game = stage(ready=["count"], vacant="a1", hand=["stableman", "custodian"])
    game.play("checkin count a1", "hire stableman", "hire custodian")
    assert (me(game).emperor, me(game).krones) == (0, 6)


def test_a_green_guest_stays_green_in_a_red_room():
    game = stage(ready=["mr-horsa"], vacant="c1", staff=["groom", "tour-guide"])
    game.play("checkin mr-horsa c1")
    assert (me(game).krones, me(game).vp) == (10, 2)


def test_an_earlier_part_can_make_a_later_one_usable():
    game = stage(krones=4, ready=["landgrave"], occupied="a2 b1 b2", vacant="a1", hand=["butler"])
    game.play("checkin landgrave a1", "hire butler", "prepare a3")
    assert me(game).krones == 0


def test_a_part_that_cannot_be_used_is_lost_and_the_log_says_so():
    game = stage(ready=["duchess"], vacant="a1")
    events = game.play("checkin duchess a1")
    told = tell(events[-1], position(game))
    assert told == "Player 1 could not hire a Staff card for 1 less (Duchess's reward)"
    assert "die 5" in moves(game)


def test_the_painters_discount_goes_to_either_room():
    game = stage(ready=["painter"], vacant="b1")
    game.play("checkin painter b1")
    with refused("'prepare a1 via painter' or 'prepare a1 via painter-2'"):
        game.play("prepare a1")
    game.play("prepare a1 via painter-2", "prepare a2")
    assert me(game).krones == 10


def test_a_group_pays_only_once():
    game = stage(occupied="a1", ready=["knight-of-the-empire"], arrange=_rebuild_a1)
    game.play("checkin knight-of-the-empire a1")
    assert me(game).vp == 3


def _rebuild_a1(table):
    table.remove_room(table.rooms["a1"])
    table.prepare(table.rooms["a1"])


def test_cards_that_are_looked_at_go_under_the_deck_in_the_order_chosen():
    game = stage(ready=["duke"], vacant="a1", staff_deck=["chef", "groom", "butler"])
    game.play("checkin duke a1")
    assert me(game).looking == ("chef", "groom", "butler")
    assert game.view(1).players[0].looking is None
    game.play("done", "bottom groom", "bottom butler")
    assert (position(game).pile(STAFF_DECK)[-3:], me(game).hand) == (
        ("groom", "butler", "chef"),
        (),
    )


@pytest.mark.parametrize("left", [0, 1, 2])
def test_a_short_staff_deck_gives_the_cards_that_there_are(left):
    def shorten(table):
        table.set_pile(STAFF_DECK, table.pile(STAFF_DECK)[:left])

    game = stage(ready=["duke", "tezcatlipoca"], vacant="a1 b1", arrange=shorten)
    drawing = game.copy()
    drawing.play("checkin tezcatlipoca b1")
    game.play("checkin duke a1")
    assert len(me(drawing).hand) == len(moves(game, "hire")) == left


def gizia(**position):
    return stage(ready=["e-gizia"], vacant="c1", **position)


def test_gizia_takes_no_die_and_leaves_the_turns_die_due():
    game = gizia()
    game.play("checkin e-gizia c1")
    with refused("no boost"):
        game.play("action 4 boost")
    game.play("action 4", "gain 2 emperor")
    assert game.view(0).dice == (2, 2, 2, 2, 1, 1)
    assert "die 4 boost" in moves(game)


def test_gizia_misses_the_die_taken_earlier():
    game = gizia(dice={4: 2, 5: 1})
    game.play("die 5", "checkin e-gizia c1")
    assert moves(game) == ["action 4", "done"]


def test_gizia_comes_after_the_group_bonus_which_can_pay_her_fee():
    game = gizia(krones=0, occupied="d1 c2 d2", staff=["kitchen-hand", "bootblack", "laundress"])
    game.play("checkin e-gizia c1", "action 6 as 4")
    assert moves(game) == ["gain 1 krones", "gain 1 emperor"]
    assert (me(game).krones, me(game).vp) == (9, 4)


def test_gizia_uses_room_discounts_but_no_die_cards():
    game = gizia(staff=["chauffeur", "interior-architect"])
    game.play("checkin e-gizia c1", "action 3", "prepare c2", "prepare d2")
    assert (me(game).krones, me(game).vp, rooms(game, "vacant")) == (10, 4, "c2 d2")
