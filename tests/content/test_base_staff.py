"""Every Staff card of the base game."""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.staging import kitchen, me, moves, refused, rooms, stage

COSTS = {
    1: "stableman masseuse chief-waiter pool-attendant",
    2: "tour-guide executive-housekeeper restaurant-manager decorator laundress checker detective "
    "page-boy sommelier marketing-director larder-cook female-floor-housekeeper",
    3: "interior-architect chef staff-manager room-service confectioner operator gardener barista",
    4: "breakfast-server barkeeper groom bootblack booking-manager concierge reception-clerk "
    "chambermaid assistant-manager liftboy hotel-manager",
    5: "butler chauffeur florist kitchen-hand custodian conference-manager secretary "
    "male-floor-housekeeper receptionist porter",
    6: "waitress sous-chef delivery-boy",
}
COST = {card: cost for cost, cards in COSTS.items() for card in cards.split()}


def hire(card, **position):
    game = stage(hand=[card], **position)
    game.play("die 5", f"hire {card}")
    return game


def test_every_card_is_listed():
    assert set(COST) == set(rules_for([]).staff)
    assert len(COST) == 48


@pytest.mark.parametrize("card", COST)
def test_a_card_is_hired_for_its_cost_less_the_strength(card):
    game = hire(card)
    assert (me(game).krones, me(game).staff, me(game).hand) == (11 - COST[card], (card,), ())


@pytest.mark.parametrize(
    ("card", "item"),
    [
        ("breakfast-server", "strudel"),
        ("waitress", "cake"),
        ("barkeeper", "wine"),
        ("sous-chef", "coffee"),
    ],
)
def test_once_a_round_cards_work_in_the_turn_they_are_hired(card, item):
    game = hire(card)
    game.play(f"use {card}")
    assert kitchen(game) == {item: 1}
    with refused("has been used this round"):
        game.play(f"use {card}")


def test_a_used_card_is_ready_again_in_the_next_round():
    game = stage(staff=["barkeeper"], dice={5: 1})
    game.play("use barkeeper", "die 5", "end", "pass")
    assert "use barkeeper" in moves(game)


@pytest.mark.parametrize(
    ("card", "items"),
    [
        ("chef", {"strudel": 1, "cake": 1, "wine": 1, "coffee": 1}),
        ("sommelier", {"wine": 4}),
        ("confectioner", {"cake": 4}),
        ("barista", {"coffee": 4}),
        ("larder-cook", {"strudel": 4}),
    ],
)
def test_one_time_cards_give_items(card, items):
    assert kitchen(hire(card)) == items


def test_items_from_staff_go_to_guests_for_free():
    game = hire("barista", cafe=["dame"], krones=2)
    game.play("give coffee dame")
    assert me(game).cafe[0].is_complete
    assert (me(game).krones, kitchen(game)) == (0, {"coffee": 3})


def test_pool_attendant():
    assert me(hire("pool-attendant")).emperor == 3


def test_page_boy_occupies_two_rooms_with_their_bonuses_but_no_guest_triggers():
    game = hire("page-boy", vacant="a1 b1 c1", staff=["custodian", "stableman"])
    game.play("occupy a1", "occupy b1")
    assert rooms(game, "vacant") == "c1"
    assert (me(game).vp, me(game).krones, me(game).emperor) == (2, 11, 0)
    assert not moves(game, "occupy")


def test_porter_fills_an_order_from_the_supply():
    game = hire("porter", cafe=["earl", "dame"], kitchen={"coffee": 1})
    game.play("fill earl")
    assert [guest.is_complete for guest in me(game).cafe] == [True, False]
    assert kitchen(game) == {"coffee": 1}


@pytest.mark.parametrize(
    ("card", "guest", "other", "change"),
    [
        ("groom", "general", "composer", ("krones", 2)),
        ("stableman", "earl", "general", ("emperor", 1)),
        ("masseuse", "composer", "mr-horsa", ("krones", 1)),
        ("tour-guide", "mr-horsa", "composer", ("vp", 2)),
        ("male-floor-housekeeper", "jewelry-designer", "earl", ("vp", 4)),
    ],
)
def test_check_in_triggers(card, guest, other, change):
    def after_check_in(guest, staff):
        game = stage(ready=[guest], vacant="b1 c1 a3", staff=staff)
        game.play(moves(game, "checkin")[0])
        return getattr(me(game), change[0])

    assert after_check_in(guest, [card]) - after_check_in(guest, []) == change[1]
    assert after_check_in(other, [card]) == after_check_in(other, [])


@pytest.mark.parametrize(
    ("card", "free", "paid"),
    [("butler", "a3", "b3"), ("chauffeur", "b3", "a3"), ("florist", "e2", "a3")],
)
def test_rooms_of_a_colour_are_free(card, free, paid):
    game = stage(staff=[card], vacant="a1 a2 b2 e1")
    game.play("die 3", f"prepare {free}")
    assert me(game).krones == 10
    game.play(f"prepare {paid}")
    assert me(game).krones == 8


@pytest.mark.parametrize(
    ("card", "faces", "change"),
    [
        ("executive-housekeeper", (3, 4), ("vp", 2)),
        ("laundress", (4,), ("vp", 4)),
        ("interior-architect", (3,), ("vp", 5)),
        ("detective", (5,), ("emperor", 2)),
    ],
)
def test_die_triggers_need_that_very_die(card, faces, change):
    for face in range(1, 6):
        for move, fires in ((f"die {face}", face in faces), (f"die 6 as {face}", False)):
            game = stage(staff=[card])
            game.play(move)
            assert getattr(me(game), change[0]) == change[1] * fires


def test_restaurant_manager_adds_to_the_boost():
    game = stage(staff=["restaurant-manager"], dice={1: 3, 2: 1})
    game.play("die 1 boost", "gain 3 strudel 2 cake")
    assert kitchen(game) == {"strudel": 3, "cake": 2}


def test_checker_takes_two_more_off():
    assert me(hire("waitress", staff=["checker"])).krones == 7


def test_kitchen_hand_waives_the_fee_and_adds_strength():
    game = stage(staff=["kitchen-hand"], krones=0)
    game.play("die 6 as 4", "gain 2 krones")
    assert me(game).krones == 2


def test_bootblack_gains_the_whole_boosted_strength_twice():
    game = stage(staff=["bootblack"])
    game.play("die 4 boost")
    assert (me(game).krones, me(game).emperor, moves(game)) == (12, 3, ["end"])


@pytest.mark.parametrize(
    "story", [("prepare a2", "gain 2 strudel"), ("gain 2 strudel", "prepare a2")]
)
def test_decorator_prepares_one_room_before_or_after(story):
    game = stage(staff=["decorator"], vacant="a1")
    game.play("die 1", *story)
    assert (rooms(game, "vacant"), me(game).krones, moves(game)) == ("a1 a2", 9, ["end"])


def test_the_action_cannot_be_declined_with_the_decorator():
    game = stage(staff=["decorator"])
    with refused("cannot be declined"):
        game.play("die 1", "done")


def test_staff_manager_hires_a_florist_who_works_at_once():
    game = stage(staff=["staff-manager"], hand=["florist"], vacant="a1")
    game.play("die 3", "hire florist", "prepare a2", "prepare b2")
    assert me(game).krones == 5


def test_staff_manager_cannot_hire_between_two_rooms():
    game = stage(staff=["staff-manager"], hand=["florist"])
    game.play("die 3", "prepare a1")
    assert not moves(game, "hire")
    game.play("done", "hire florist")
    assert moves(game) == ["end"]


def test_a_card_does_not_apply_to_the_die_that_hired_it():
    assert me(hire("detective")).emperor == 0
    game = stage(staff=["staff-manager"], hand=["interior-architect"])
    game.play("die 3", "hire interior-architect", "prepare a1")
    assert me(game).vp == 0


def test_chief_waiter_serves_for_free():
    game = stage(staff=["chief-waiter"], krones=0, cafe=["dame"], kitchen={"coffee": 1})
    game.play("serve coffee dame")
    assert me(game).cafe[0].is_complete


def test_delivery_boy_makes_one_guest_free():
    game = stage(staff=["delivery-boy"], krones=0)
    game.play("take earl")
    assert not moves(game, "take")


def test_gardener_pays_for_a_declined_bonus():
    tiles = ["a-free-room", "b-five-krones", "c-eight-vp"]
    game = stage(round=3, step="round-end", tiles=tiles, emperor=6, staff=["gardener"])
    game.play("done")
    assert me(game).vp == 4 + 5


def test_gardener_does_not_pay_for_the_bonus_that_hires_it():
    tiles = ["a-three-krones", "b-five-krones", "c-free-hire"]
    game = stage(round=7, step="round-end", tiles=tiles, emperor=10, hand=["gardener"], krones=0)
    game.play("hire gardener")
    assert me(game).vp == 6


@pytest.mark.parametrize(
    ("answer", "krones", "vp"), [("use conference-manager", 1, 0), ("done", 2, -5)]
)
def test_conference_manager_may_buy_off_the_penalty(answer, krones, vp):
    game = stage(round=3, step="round-end", staff=["conference-manager"], krones=2)
    game.play(answer)
    assert (me(game).krones, me(game).vp) == (krones, vp)


def test_conference_manager_needs_a_krone():
    assert me(stage(round=3, step="round-end", staff=["conference-manager"], krones=0)).vp == -5


HOTEL = {"occupied": "a1 b1 c1 d1 e1 a2 b2 c2 a3 a4", "vacant": "d2 b3"}


def staff_vp(game):
    return {line.name: line.vp for line in me(game).ledger if line.line == "Staff"}


@pytest.mark.parametrize(
    ("card", "vp"),
    [
        ("booking-manager", 9),
        ("concierge", 12),
        ("reception-clerk", 9),
        ("chambermaid", 10),
        ("assistant-manager", 4),
        ("receptionist", 12),
        ("room-service", 8),
        ("marketing-director", 10),
        ("operator", 10),
        ("female-floor-housekeeper", 5),
        ("liftboy", 5),
        ("hotel-manager", 12),
        ("secretary", 0),
    ],
)
def test_game_end_cards(card, vp):
    politics = {"twenty-krones": (1, 0), "two-floors": (0,), "three-of-each-colour": (1,)}
    game = stage(step="final-holdings", staff=[card, "chef"], emperor=5, politics=politics, **HOTEL)
    assert list(staff_vp(game).values()) == [vp]


def test_secretary_copies_the_best_card_on_her_own_position():
    other = {"staff": ["liftboy", "concierge", "assistant-manager"]}
    game = stage(step="final-holdings", staff=["secretary"], others=[other], **HOTEL)
    assert staff_vp(game) == {"Secretary": 12}


def test_a_copied_assistant_manager_counts_the_secretary():
    other = {"staff": ["assistant-manager", "groom", "butler"]}
    game = stage(step="final-holdings", staff=["secretary", "chef"], others=[other])
    assert staff_vp(game) == {"Secretary": 4}
