"""Guests with wishes, abilities and penalties of their own."""

import pytest

from tests.engine.vocabulary.cards import staged, text
from tests.packs.mods import faults_in
from tests.session.evening import question_of
from tests.staging import me, moves, needs, position, refused, rooms

ODD = "mod:odd"
LOWER_FLOORS = "a1 b1 c1 d1 e1 a2 b2 c2 e2"


def odd(fields, order="{ wine = 1 }"):
    return f'[guest.odd]\nname = "Odd"\ncolour = "green"\norder = {order}\n{fields}'


def test_a_guest_stays_only_where_it_says():
    cards = odd('stays = { min_floor = 2, colour = "yellow" }')
    game = staged(cards, ready=[ODD], vacant=LOWER_FLOORS)

    assert moves(game, "checkin") == [f"checkin {ODD} {room}" for room in ("a2", "b2", "e2")]
    with refused("Odd stays only in a yellow room on floor 2 or more"):
        game.play(f"checkin {ODD} b1")


@pytest.mark.parametrize(
    ("lie", "first", "next_rooms"),
    [
        ("anywhere", "a1 b1 d1 a2 e2", "b1 d1 a2 e2"),
        ("touching", "a1 b1 a2", "b1 a2"),
        ("side_by_side", "a1 b1", ""),
        ("stacked", "a1 a2", ""),
        ("same_floor", "a1 b1 d1 a2 e2", "b1 d1"),
    ],
)
def test_two_rooms_lie_as_the_guest_wants(lie, first, next_rooms):
    game = staged(odd(f'rooms = 2\nlie = "{lie}"'), ready=[ODD], vacant="a1 b1 d1 a2 e2")
    assert [move.split()[-1] for move in moves(game, "checkin")] == first.split()

    game.play(f"checkin {ODD} a1")

    assert moves(game, "occupy") == [f"occupy {room}" for room in next_rooms.split()]
    assert "done" not in moves(game)
    game.play(*moves(game, "occupy")[:1])
    assert len(rooms(game, "occupied").split()) == 2


def test_too_few_rooms_are_refused_with_what_it_needs():
    game = staged(odd('rooms = 3\nlie = "touching"'), ready=[ODD], vacant="a1 b1 d1")

    with refused("Odd needs 3 touching rooms"):
        game.play(f"checkin {ODD} a1")


def test_a_guest_without_an_order_or_a_room_leaves_at_once():
    game = staged(odd("rooms = 0\nvp = 3", order="{}"), queue=[ODD])

    game.play(f"take {ODD}", f"checkin {ODD}")

    assert (me(game).vp, me(game).cafe, rooms(game, "occupied")) == (3, (), "")
    assert text("guest", "odd").splitlines()[1::2] == ["Order: none", "Needs no room"]


@needs("ballrooms")
@pytest.mark.parametrize(("way", "verbs"), [("room", {"checkin"}), ("dance", {"dance"})])
def test_a_guest_leaves_only_by_its_own_ways(way, verbs):
    furnished = {"ready": [ODD], "vacant": "a1", "kitchen": {"champagne": 3}}
    game = staged(odd(f'leaves_by = ["{way}"]'), ["ballrooms"], **furnished)

    assert {move.verb for move in game.legal_moves()} & {"checkin", "dance"} == verbs


def test_abilities_work_from_seating_to_leaving():
    abilities = """
        at_once = [{ do = "gain", vp = 1 }]
        modifiers = [{ of = "boost_cost", set = 0 }]
        triggers = [{ when = "take_guest", then = [{ do = "gain", vp = 10 }] }]
        activations = [{ then = [{ do = "gain", vp = 2 }] }]
    """
    game = staged(odd(abilities, order="{}"), queue=[ODD], vacant="a1")

    game.play(f"take {ODD}", f"use {ODD}")
    assert (me(game).vp, position(game).boost_cost) == (3, 0)

    game.play(f"checkin {ODD} a1")
    assert position(game).boost_cost == 1


def test_a_guest_who_is_sent_away_takes_its_abilities_along():
    leaves = 'activations = [{ then = [{ do = "send_away", where = { guest = "odd" } }] }]'
    game = staged(odd(f'{leaves}\nrestrictions = [{{ forbid = "boost" }}]'), cafe=["earl", ODD])

    game.play(f"use {ODD}")

    assert [guest.id for guest in me(game).cafe] == ["earl"]
    assert "die 1 boost" in moves(game)


@pytest.mark.parametrize(
    ("fields", "vp"),
    [
        ("", -10),
        ("penalty = 0", -5),
        ('penalty = { count = "round" }', -12),
        ('penalty = 0\nfinal = { vp = 2, count = "guests", of = "cafe" }', -1),
    ],
)
def test_a_waiting_guest_has_its_own_end(fields, vp):
    game = staged(odd(fields), cafe=[ODD, "earl"], krones=0, round=7, step="final-holdings")

    assert me(game).vp == vp


def test_its_vp_can_be_a_count_that_reads_the_floor():
    game = staged(odd('vp = { count = "fact", of = "floor" }'), ready=[ODD], vacant="a1 a2")

    game.play(f"checkin {ODD} a2")

    assert me(game).vp == 2
    assert text("guest", "odd").startswith("Green guest, N VP (N is the floor)")
    assert game.view(0).card("guest", ODD).vp == 0


def test_the_preview_of_taking_it_tells_what_is_special():
    question = question_of(staged(odd("rooms = 2\npenalty = 9"), queue=[ODD], vacant="a1"))

    notes = [note.text for note in question.consequence(question.moves[0]).notes]

    assert notes[1:] == ["needs 2 rooms", "-9 VP if left waiting", "your vacant rooms will not do"]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ('leaves_by = ["taxi"]', "leaves_by: must be one of: room"),
        ('lie = "stacked"', "lie: is for a guest with rooms = 2 or more"),
        ("stays = { flor = 2 }", "stays.flor: is unknown; did you mean 'floor'?"),
    ],
)
def test_a_wish_that_makes_no_sense_is_a_fault(fields, fault):
    assert [found.partition("] ")[2] for found in faults_in(odd(fields))] == [fault]
