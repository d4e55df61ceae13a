from dataclasses import replace

from gah.engine.model.events import NO_SOURCE
from gah.engine.model.state import Task
from gah.session import BOARD_WIDTH
from tests.session.evening import SOLO, table_of
from tests.staging import position, stage


def offered(name, fields=None, **mine):
    """A game in which seat 0 is asked about an effect."""

    def offer(table):
        effect = table.rules.effect(name, **fields or {})
        table._state.stack.append((Task(effect, 0, NO_SOURCE),))

    return stage(arrange=offer, **mine)


def prices(cards):
    return {card.id: card.price for card in cards}


def test_a_guest_costs_its_place_and_nothing_when_a_reward_offers_it():
    game = stage(vacant="a1")
    assert [place.price for place in table_of(game).queue] == [3, 2, 1, 0, 0]
    assert [place.has_room for place in table_of(game).queue][:3] == [True, False, False]

    gift = offered("take_guest")
    assert [place.price for place in table_of(gift).queue] == [0] * 5
    assert [place.price for place in table_of(gift, 1).queue] == [3, 2, 1, 0, 0]


def test_a_space_has_its_dice_fee_and_strength():
    table = table_of(stage(packs=["celebrities"], dice={6: 4, 1: 1}))

    six = table.spaces[6]
    assert (six.dice, six.fee, six.strength) == ((*table.rules.marked_dice, ""), 1, 4)
    assert (table.spaces[2].dice, table.boost_price) == ((), 1)


def test_a_room_has_the_discount_only_on_the_floors_that_it_is_for():
    me = table_of(offered("prepare_room", {"discount": 1, "max_floor": 3}, vacant="a1")).me

    assert [me.rooms[name].price for name in ("a1", "a2", "a3", "a4")] == [None, 0, 1, 3]
    assert [(f.printed_price, f.price) for f in me.floors] == [(0, 0), (1, 0), (2, 1), (3, 3)]


def test_a_group_counts_its_occupied_rooms_and_names_its_bonus():
    me = table_of(stage(occupied="a1")).me

    group = me.groups[me.rooms["a1"].group]
    assert (group.size, group.occupied, group.bonus) == (1, 1, {"vp": 2})
    assert sum(group.size for group in me.groups) == len(me.rooms)


def test_only_the_cards_that_an_offer_can_hire_get_its_discount():
    deck = ["chef", "porter", "groom"]
    me = table_of(offered("look_and_hire", {"free": True}, hand=["butler"], staff_deck=deck)).me
    assert prices(me.looking) == dict.fromkeys(deck, 0)
    assert prices(me.hand) == {"butler": 5}

    game = stage(hand=["butler"], dice={5: 2, 1: 1})
    game.play("die 5")
    assert prices(table_of(game).me.hand) == {"butler": 3}


def test_every_seats_cards_say_whether_they_are_ready_and_what_they_are_worth():
    game = stage(staff=["barkeeper", "booking-manager"], occupied="b1 c1", hand=["chef"])
    keeper, manager = table_of(game, 1).players[0].staff
    assert (keeper.state, keeper.worth, manager.state) == ("ready", None, "passive")
    assert manager.worth == manager.card.final.value(position(game)) > 0

    game.play("use barkeeper")

    mine = table_of(game, 1).players[0]
    assert mine.staff[0].state == "used" and (mine.hand, mine.hand_size) == ((), 1)


def test_every_emperor_scoring_to_come_is_forecast_from_the_drop_before_it():
    def forecasts(**changes):
        return [(f.round, f.lands_on, f.outcome) for f in table_of(stage(**changes)).me.forecasts]

    assert forecasts(emperor=10) == [(3, 7, "bonus"), (5, 2, "nothing"), (7, 0, "penalty")]
    assert forecasts(emperor=10, round=6) == [(7, 3, "bonus")]


def test_politics_tell_the_next_free_place():
    claims = {"twenty-krones": (1,), "two-floors": (), "three-of-each-colour": (1, 0, 2)}
    politics = table_of(stage(seats=["human"] * 3, politics=claims)).politics

    assert [race.next_vp for race in politics.values()] == [10, 15, None]
    assert politics["twenty-krones"].progress[0] == (10, 20)


def test_the_turn_order_tells_who_is_on():
    game = stage()
    game.play("die 3", "done", "end")

    order = [(place.seat, place.die, place.is_on) for place in table_of(game).turn_order]
    assert order == [(0, 3, False), (1, 0, True), (1, 0, False), (0, 0, False)]


def test_only_a_lone_nameless_human_is_you():
    mixes = (SOLO, ("human", "human"), ("human:Ada", "bot:easy"))

    assert [table_of(stage(seats=seats)).me.is_you for seats in mixes] == [True, False, False]


def test_the_score_if_it_ended_now_is_the_same_for_a_spectator():
    game = stage(vp=5, krones=3, occupied="a1 a2")

    assert [table_of(game, seat).if_ended_now.me.vp for seat in (0, None)] == [11, 11]


def test_a_board_that_fails_is_named(monkeypatch):
    game = stage(seats=SOLO)
    panels = position(game).rules.registry.panels
    monkeypatch.setitem(panels, "automa", replace(panels["automa"], draw=lambda *args: 1 / 0))
    table = table_of(game)

    assert table.boards["automa"].seat == 1
    assert table.board("automa", BOARD_WIDTH)[0][0].text == "The panel 'automa' failed:"
