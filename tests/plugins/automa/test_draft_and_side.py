"""The Staff draft against the Automa, and the Automa on a day hotel."""

from collections import Counter

import pytest

import gah
from gah.bots.seats import next_moves
from gah.engine.model.state import STAFF_DECK
from gah.packs.loading.catalog import available_packs
from gah_automa.automa import PRIVATE_STAFF, Automa
from tests.packs.mods import write_mod
from tests.plugins.automa.test_automa import turn
from tests.properties.invariants import check_accounts, check_ending, check_secrets
from tests.staging import me, moves, needs, play_randomly, position, rooms
from tests.storage.games import SOLO_MODULES, facts, saved

DRAFT = {"base.staff": "draft"}
DAY = {"base.side": "day", "automa.side": "same"}


def new(options, level="normal", seed=1, packs=(), player="human"):
    seats = [player, f"automa:{level}"]
    return gah.new_game(seats=seats, packs=packs, seed=seed, options=options)


def keep_first(game):
    return game.play(moves(game, "keep")[0])


@pytest.mark.parametrize(("level", "private"), [("easy", 0), ("normal", 5), ("hard", 5)])
def test_two_packets_go_back_and_forth_and_the_automas_picks_go_under_the_deck(level, private):
    game = new(DRAFT, level)
    deck, packets = position(game).pile(STAFF_DECK), []
    dealt = {*me(game).looking, *me(game, 1).looking}
    while moves(game, "keep"):
        packets.append(set(me(game).looking))
        keep_first(game)

    assert [len(packet) for packet in packets] == [6, 5, 4, 3, 2]
    assert packets[0] > packets[2] > packets[4] and packets[1] > packets[3]
    assert len(dealt) == 12 and not packets[0] & packets[1]
    assert (len(me(game).hand), me(game, 1).hand, me(game, 1).looking) == (6, (), ())
    assert len(deck) == 48 - private - 12
    assert position(game).pile(STAFF_DECK)[:-6] == deck
    assert set(position(game).pile(STAFF_DECK)[-6:]) == dealt - set(me(game).hand)
    assert len(set(position(game).pile(PRIVATE_STAFF)) - dealt) == private


def test_the_automa_picks_any_card_of_its_packet_as_often():
    places = Counter()
    for seed in range(120):
        game = new(DRAFT, seed=seed)
        packet = me(game, 1).looking
        keep_first(game)
        places[packet.index(position(game).pile(STAFF_DECK)[-1])] += 1
    assert all(10 <= places[place] <= 30 for place in range(6))


def test_its_pick_is_unseen_and_no_undo_changes_it():
    game = new(DRAFT)
    check_secrets(game, 0)
    events = keep_first(game)
    packet = me(game).looking
    assert [(event.kind, event.seat, dict(event.facts)) for event in events[:2]] == [
        ("keep", 0, {"cards": 1}),
        ("bottom", 1, {"cards": 1}),
    ]
    assert game.view(0).players[1].looking is None
    game.undo()
    game.play(moves(game)[-1])
    assert me(game).looking == packet


def test_a_game_saved_at_each_pick_opens_as_it_was(tmp_path):
    game = new(DRAFT | DAY)
    while moves(game, "keep"):
        keep_first(game)
        assert facts(gah.load(saved(game, tmp_path))) == facts(game)


@pytest.mark.parametrize(
    ("options", "side"),
    [({"base.side": "day"}, "night"), ({"automa.side": "same"}, "night"), (DAY, "day")],
)
def test_it_gets_a_day_hotel_only_on_the_same_side_of_a_day_game(options, side):
    game = new(options)
    assert position(game).rules.hotels[me(game, 1).hotel].side == side


def test_its_day_hotel_is_any_but_the_players_who_keeps_the_one_of_that_seed():
    hotels = set()
    for seed in range(20):
        game = new(DAY, seed=seed)
        assert me(game, 1).hotel != me(game).hotel == me(new({"base.side": "day"}, seed=seed)).hotel
        hotels.add(me(game, 1).hotel)
    assert hotels == {"day-a", "day-b", "day-c", "day-d"}


@pytest.mark.parametrize(("hotel", "room"), [("night", "a1"), ("day-a", "a2"), ("day-c", "b1")])
def test_it_houses_a_guest_by_the_colours_of_its_own_hotel(hotel, room):
    game = turn(19, hotel=hotel, options=DAY, dice={4: 2, 5: 2})
    assert rooms(game, "occupied") == room


def test_it_needs_a_day_hotel_besides_the_players():
    write_mod('remove = { hotel = ["day-a", "day-b", "day-c"] }')
    assert me(new({"base.side": "day"}, packs=["mod"])).hotel == "day-d"
    with pytest.raises(gah.SetupError, match="too few day hotels for 2 players"):
        new(DAY, packs=["mod"])


@needs("unique-hotels")
def test_sushi_resort_has_no_cogwheel_on_a_space_that_its_day_hotel_lacks():
    narrow = 'floors = ["b r y", "b r y", "b r y", "b r y"]'
    write_mod("".join(f"[change.hotel.day-{letter}]\n{narrow}\n" for letter in "abcd"))
    options = DAY | {"unique-hotels.opponent": "sushi-resort"}
    table = position(new(options, packs=["mod", "unique-hotels"]))
    markers = [marker for mark in table.rules.registry.markers for marker in mark(table)]
    assert [marker.id for marker in markers] == ["a2", "b2", "c2", "a3"]


@pytest.mark.parametrize("level", Automa.levels)
@pytest.mark.parametrize("packs", [(), *((pack,) for pack in SOLO_MODULES), SOLO_MODULES], ids=str)
def test_each_bot_drafts_and_the_game_is_played_to_its_end(level, packs):
    packs = [pack for pack in packs if pack in available_packs()]
    bot = {"easy": "strong", "normal": "easy", "hard": "random"}[level]
    game = new(DRAFT | DAY, level, len(packs), packs, f"bot:{bot}")
    while moves(game, "keep"):
        game.play(*next_moves(bot, game.view(0), 0))
        check_accounts(game)
    assert len(me(game).hand) == 6
    check_ending(play_randomly(game))
    check_accounts(game)
