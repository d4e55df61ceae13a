"""What each entrance does in play."""

import pytest

from gah.packs.loading.catalog import rules_for
from tests.plugins.unique_hotels.looking import PACK, events, lines, outlook, panel_moves
from tests.staging import kitchen, me, moves, needs, play_randomly, position, refused, rooms, stage

PRIVATE_POLITICS = ("emperor-ten", "two-columns", "four-blue-three-red")
PRIVATE_TILES = ("a-any-two-items", "a-free-room", "b-one-of-each", "c-vp-per-staff")
FIRST_FLOOR_BUT_A1, COLUMN_BUT_A1 = "b1 c1 d1 e1", "a2 a3 a4"


def owning(entrance, packs=(), then=None, **position):
    def arrange(table):
        table.note("entrances", "politics.ninas-melange", PRIVATE_POLITICS)
        table.note("entrances", "tiles.grand-wray", PRIVATE_TILES)
        if then:
            then(table)

    return stage(packs=[PACK, *packs], held=[("entrance", entrance)], arrange=arrange, **position)


def occupying(entrance, room, **position):
    """The game after the Page Boy has occupied a room, with nothing else gained or paid."""
    game = owning(entrance, vacant=room, hand=["page-boy"], dice={5: 10}, **position)
    game.play("die 5", "hire page-boy", f"occupy {room}")
    return game


def goods(game):
    """What seat 0 has beyond what it was staged with."""
    mine = me(game)
    changes = {"krones": mine.krones - 10, "emperor": mine.emperor, "vp": mine.vp}
    return {what: amount for what, amount in changes.items() if amount} | kitchen(game)


def next_turn(game):
    """End seat 0's first turn, and let the other player take two dice from space 5."""
    game.play("end", "die 5", "end", "die 5", "end")


# Chateau Paulwei and Stroup


@pytest.mark.parametrize(
    ("side", "others", "room", "bonus"),
    [
        ("night", "", "a1", {"vp": 4}),
        ("night", "a3", "a4", {"vp": 8}),
        ("day-a", "a2 a3", "a4", {"vp": 13}),
        ("day-d", "b1 b2 b3", "c3", {"vp": 20}),
        ("night", "", "d4", {"krones": 2}),
        ("night", "b3", "b4", {"krones": 4}),
        ("night", "b1 a2", "b2", {"emperor": 8}),
        ("day-a", "b1 b2 b3", "b4", {"emperor": 13}),
    ],
)
def test_paulwei_has_larger_group_bonuses(side, others, room, bonus):
    assert goods(occupying("chateau-paulwei", room, occupied=others, hotel=side)) == bonus


@pytest.mark.parametrize(
    ("room", "others", "bonus"),
    [
        ("a3", "", {"vp": 3}),
        ("c1", "b3", {"krones": 2}),
        ("b1", "", {"emperor": 2}),
        ("a1", "", {"vp": 3 + 2}),
        ("d1", "c1", {}),
    ],
)
def test_stroup_pays_for_the_first_room_of_each_group(room, others, bonus):
    assert goods(occupying("stroup", room, occupied=others)) == bonus


# Corogari Zant-Mainz


def second_die(first, **position):
    """Seat 0 is about to take its second die, with `first` on its Turn Order tile."""

    def arrange(table):
        table.set_turn_order([0, 0, 1, 1])
        table.at(0).revoke(corogari := table.rules.entries("entrance")["corogari-zant-mainz"])
        table.cover(first)
        table.grant(corogari)

    return owning("corogari-zant-mainz", then=arrange, **position)


@pytest.mark.parametrize(
    ("first", "second", "bonus"),
    [
        (2, 5, {}),
        (2, 3, {"strudel": 1, "wine": 1}),
        (4, 5, {"strudel": 1, "wine": 1}),
        (1, 3, {"krones": 1, "emperor": 1}),
        (5, 5, {"krones": 1, "emperor": 1}),
        (6, 5, {"cake": 1, "coffee": 1}),
    ],
)
def test_corogari_pays_by_the_sum_of_both_dice(first, second, bonus):
    game = second_die(first)
    game.play(f"die {second}")
    assert goods(game) == bonus


def test_corogari_pays_nothing_for_the_first_die():
    game = owning("corogari-zant-mainz")
    game.play("die 5")
    assert goods(game) == {}


def test_corogari_pays_for_a_three_before_the_action():
    game = second_die(1)
    game.play("die 2")
    assert kitchen(game) == {"cake": 1, "coffee": 1} and moves(game, "gain")


@pytest.mark.parametrize("first", [2, 4])
def test_corogari_hires_for_1_less_on_6_or_8_and_the_card_misses_that_die(first):
    game = second_die(first, hand=["laundress"])
    game.play("die 4", "hire laundress", "gain 2 emperor")
    assert goods(game) == {"krones": -1, "emperor": 2}


@pytest.mark.parametrize(("first", "die", "fee"), [(1, "die 1", 0), (6, "die 6 as 5", 1)])
def test_corogari_prepares_a_room_free_and_scores_on_2_or_12(first, die, fee):
    game = second_die(first, vacant="a1")
    game.play(die, "prepare a2")
    assert (rooms(game, "vacant"), me(game).vp, me(game).krones) == ("a1 a2", 1, 10 - fee)


@needs("start-player")
@pytest.mark.parametrize("turns", [("key 3", "die 5"), ("die 5", "key 3")])
def test_for_corogari_the_key_shows_the_face_of_the_other_die(turns):
    game = owning("corogari-zant-mainz", packs=["start-player"], dice={5: 10})
    game.play(turns[0])
    assert goods(game) == {}
    game.play(*moves(game, "done"), "end", "die 5", "end", turns[1])
    assert goods(game) == {"krones": 1, "emperor": 1}


# Dove


@pytest.mark.parametrize(
    ("side", "token", "answer", "bonus"),
    [
        ("column", "krones", [], {"krones": 3}),
        ("floor", "krones", [], {"krones": 6}),
        ("column", "emperor", [], {"emperor": 2}),
        ("floor", "emperor", [], {"emperor": 5}),
        ("column", "vp", [], {"vp": 3}),
        ("floor", "vp", [], {"vp": 7}),
        ("column", "kitchen", ["gain 2 cake"], {"cake": 2}),
        ("floor", "kitchen", ["gain 4 coffee"], {"coffee": 4}),
        ("column", "staff", ["hire butler"], {"krones": -3}),
        ("floor", "staff", ["hire butler"], {}),
    ],
)
def test_dove_spends_a_token_for_a_full_column_or_floor(side, token, answer, bonus):
    others = {"column": "b2 b3 b4", "floor": "a1 c1 d1 e1"}[side]
    game = owning("dove", vacant="b1", occupied=others, hand=["page-boy", "butler"], dice={5: 10})
    game.play("die 5", "hire page-boy", "occupy b1")
    assert panel_moves(game, "entrance") == sorted(moves(game)) and len(moves(game)) == 5
    game.play(f"spend {token} {side}", *answer)
    assert goods(game) == bonus
    assert {event.source.line for event in events(game, "gain")} <= {"Entrance"}


def test_a_room_that_fills_both_spends_two_different_tokens():
    game = occupying("dove", "a1", occupied=f"{FIRST_FLOOR_BUT_A1} {COLUMN_BUT_A1}")
    game.play("spend vp floor")
    with refused("the tokens that you have left are krones, emperor, kitchen and staff"):
        game.play("spend vp column")
    with refused("you filled a column"):
        game.play("spend krones floor")
    with refused("cannot be declined"):
        game.play("done")
    game.play("spend krones column")
    assert goods(game) == {"vp": 7 + 2, "krones": 3}


def test_with_no_token_left_a_full_floor_brings_nothing():
    def spend_all(table):
        for token in table.rules.entries("entrance_token"):
            table.add_tally(f"entrance.spent.{token}")

    game = occupying("dove", "a1", occupied=FIRST_FLOOR_BUT_A1, then=spend_all)
    assert (goods(game), moves(game)) == ({"vp": 2}, ["end"])


def test_bots_hope_for_more_from_tokens_as_a_floor_fills():
    hopes = [outlook(owning("dove", occupied=rooms)) for rooms in ("", "a1 b1", "a1 b1 c1 d1")]
    assert 0 == hopes[0] < hopes[1] < hopes[2]


# Kaufman


def test_kaufman_has_a_fourth_table_and_buys_a_second_guest_after_the_refill():
    game = owning("kaufman", cafe=["baron", "count"], guest_deck=["dame"])
    game.play("take m-polo", "take dame")
    assert (len(me(game).cafe), me(game).krones, me(game).free_tables) == (4, 7, 0)
    game = owning("kaufman")
    game.play("take m-polo", "take princess")
    assert not moves(game, "take")


@pytest.mark.parametrize(("guests", "vp"), [(1, 0), (2, 1), (3, 3), (4, 6), (5, 9), (6, 9)])
def test_kaufman_scores_for_the_guests_of_one_round(guests, vp):
    accommodated = ["dame", "duchess", "baron", "count", "duke", "prince"][:guests]
    assert me(owning("kaufman", accommodated=accommodated, step="round-end")).vp == vp
    assert me(owning("kaufman", accommodated=accommodated, step="round-end", round=2)).vp == 0


@needs("celebrities")
def test_kaufman_scores_before_celebrities_leave():
    def welcome_chaplin(table):
        tiles = table.rules.entries("celebrity").values()
        table.grant(next(tile for tile in tiles if "Chaplin" in tile.name))

    position = {"accommodated": ["dame", "duchess"], "step": "round-end"}
    assert me(owning("kaufman", ["celebrities"], welcome_chaplin, **position)).vp == 1 + 2


# Mayenfels


def test_mayenfels_gets_a_krone_and_a_card_for_each_hire():
    game = owning("mayenfels", hand=["butler"], staff_deck=["florist"])
    game.play("die 5", "hire butler")
    assert (me(game).krones, me(game).hand) == (10 - 4 + 1, ("florist",))


# Ninas Melange


@pytest.mark.parametrize(("round", "vp"), list(enumerate([15, 15, 15, 10, 10, 5, 5], 1)))
def test_a_private_politics_card_scores_once_by_the_round(round, vp):
    game = owning("ninas-melange", emperor=10, round=round)
    assert panel_moves(game, "entrance") == ["achieve emperor-ten"]
    hope = outlook(game)
    game.play("achieve emperor-ten")
    assert me(game).vp == vp > hope > outlook(game)
    with refused("you have scored that card"):
        game.play("achieve emperor-ten")


def test_a_private_card_has_to_be_met_and_is_its_owners_alone():
    game = owning("ninas-melange", emperor=9, others=[{"emperor": 10}])
    with refused("you are at 9 of 10"):
        game.play("achieve emperor-ten")
    game.play("die 5", "end")
    with refused("your open private Politics cards: none"):
        game.play("achieve emperor-ten")


def test_a_private_card_takes_no_disk():
    game = owning("ninas-melange", emperor=10, staff=["marketing-director"])
    game.play("achieve emperor-ten")
    assert not events(game, "claim")
    assert position(game).rules.staff["marketing-director"].final.value(position(game)) == 0


@pytest.mark.parametrize(("private", "public", "vp"), [(0, 3, 0), (1, 3, 3), (3, 2, 6), (3, 3, 10)])
def test_ninas_melange_scores_for_all_cards_met_at_the_end(private, public, vp):
    def achieve(table):
        for card in PRIVATE_POLITICS[:private]:
            table.add_tally(f"entrance.achieved.{card}")

    cards = ("twenty-krones", "two-floors", "three-of-each-colour")
    politics = {card: (1, 0) if index < public else (1,) for index, card in enumerate(cards)}
    game = owning("ninas-melange", then=achieve, politics=politics, step="final-holdings", round=7)
    assert [line.vp for line in me(game).ledger if line.line == "Entrance"] == [vp]


# The Grand Wray Hotel


@pytest.mark.parametrize(
    ("tile", "answer", "after"),
    [
        ("a-any-two-items", ["gain 2 cake"], {"emperor": 2, "cake": 2}),
        ("b-one-of-each", [], {"emperor": 1, "strudel": 1, "cake": 1, "wine": 1, "coffee": 1}),
        ("c-vp-per-staff", [], {"vp": 2}),
    ],
)
def test_wray_steps_back_for_a_private_tiles_bonus_which_the_gardener_ignores(tile, answer, after):
    game = owning("grand-wray", emperor=3, staff=["gardener"])
    assert panel_moves(game, "entrance") == sorted(moves(game, "favour"))
    game.play(f"favour {tile}", *answer)
    assert goods(game) == after


def test_wray_uses_one_tile_a_turn_and_each_only_once():
    game = owning("grand-wray", emperor=9, dice={5: 10})
    game.play("favour b-one-of-each", "die 5")
    with refused("no more tiles this turn"):
        game.play("favour c-vp-per-staff")
    next_turn(game)
    assert len(moves(game, "favour")) == 3
    with refused("your private Emperor tiles: a-any-two-items"):
        game.play("favour b-one-of-each")


def test_wray_needs_the_steps():
    with refused("needs 3 Emperor steps, you have 2"):
        owning("grand-wray", emperor=2).play("favour c-vp-per-staff")


# The Kozi Palace


def test_kozi_turns_one_die_onto_the_space_that_it_then_has_to_use():
    game = owning("kozi-palace", dice={3: 4, 4: 2, 5: 4})
    assert panel_moves(game, "entrance") == sorted(moves(game, "turn"))
    assert game.view(0).describe("turn 3 to 4").endswith("Krones and Emperor at strength 3")
    game.play("turn 3 to 4")
    assert moves(game) == ["die 4", "die 4 boost"]
    game.play("die 4", "gain 3 emperor")
    assert (game.view(0).dice, moves(game)) == ((0, 0, 3, 2, 4, 0), ["end"])


def test_a_die_may_be_turned_onto_an_empty_space_and_counts_as_its_new_face():
    game = owning("kozi-palace", dice={3: 10}, staff=["laundress"])
    game.play("turn 3 to 4", "die 4", "gain 1 krones")
    assert goods(game) == {"krones": 1, "vp": 4}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("turn 1 to 6", "spaces 1 and 6 are not neighbours"),
        ("turn 1 to 3", "not neighbours"),
        ("turn 2 to 1", "no plain die on space 2"),
        ("turn 5 to 6", "needs 1 krone, you have 0"),
        ("turn 6 to 7", "name two spaces"),
    ],
)
def test_what_kozi_cannot_turn(move, reason):
    with refused(reason):
        owning("kozi-palace", dice={1: 5, 5: 5}, krones=0).play(move)


def test_other_entrances_turn_no_dice():
    with refused("your entrance does not turn dice"):
        owning("stroup").play("turn 3 to 4")


def test_kozi_turns_a_die_for_an_extra_action_too_and_again_for_its_own_die():
    game = owning("kozi-palace", ready=["e-gizia"], vacant="b1", dice={3: 9, 4: 1})
    game.play("checkin e-gizia b1", "turn 3 to 4")
    assert moves(game) == moves(game, "gain")
    game.play("gain 2 emperor", "turn 3 to 4", "die 4", "gain 3 emperor")
    assert (me(game).emperor, game.view(0).dice) == (5, (0, 0, 7, 2, 0, 0))


@needs("celebrities")
def test_a_turned_die_keeps_its_colour():
    game = owning("kozi-palace", ["celebrities"], dice={3: 1, 1: 9})
    game.play("turn 3 to 4 red")
    assert position(game).dice_on(4) == ["red"]


@needs("start-player")
def test_kozi_cannot_turn_a_die_and_take_the_key():
    game = owning("kozi-palace", ["start-player"])
    game.play("turn 3 to 4")
    assert not moves(game, "key")


# The Ren


def with_ballroom(name, dancers=()):
    def arrange(table):
        ballrooms = table.rules.entries("ballroom")
        first = next(id for id in ballrooms if name in ballrooms[id].name)
        others = [id for id in ballrooms if id != first]
        table.note("ballrooms", "ballrooms", (first, *others[:2]))
        table.note("ballrooms", "dancers", tuple((seat, first, "bottom") for seat in dancers))

    return {"packs": ["ballrooms"], "then": arrange}


def dance(game, row):
    """Send the guest who is ready to a row of the first ballroom, from the largest area."""
    first = position(game).notes("ballrooms")["ballrooms"][0]
    game.play("dance earl", f"send {first} {row}")
    game.play(moves(game)[-1])


@needs("ballrooms")
def test_the_ren_doubles_a_row_bonus_within_one_source():
    game = owning("the-ren", ready=["earl"], kitchen={"champagne": 3}, **with_ballroom("Ketten"))
    dance(game, "top")
    assert [line.vp for line in me(game).ledger if line.line != "Guests"] == [10]


@needs("ballrooms")
def test_the_ren_occupies_two_rooms_in_the_odeonsaal():
    position = {"ready": ["earl"], "kitchen": {"champagne": 2}, "vacant": "b1 c1 d1"}
    game = owning("the-ren", **position, **with_ballroom("Odeon"))
    dance(game, "middle")
    game.play("occupy b1", "occupy c1")
    assert not moves(game, "occupy")


@needs("ballrooms")
@pytest.mark.parametrize(("dancers", "vp"), [([0, 0, 1], [4]), ([0, 1], []), ([], [])])
def test_the_ren_scores_when_it_alone_has_the_most_dancers(dancers, vp):
    game = owning("the-ren", round=3, step="round-end", **with_ballroom("Ketten", dancers))
    assert [line.vp for line in me(game).ledger if line.line == "Entrance"] == vp


# All of them


def test_the_reconstructed_values_are_marked():
    rules = rules_for([PACK])
    entries = [
        e
        for kind in ("entrance", "entrance_token", "auction")
        for e in rules.entries(kind).values()
    ]
    marked = {entry.id for entry in entries if "Reconstructed" in rules.card_text(entry)[-1]}
    assert marked == {"dove", "entrances", *rules.entries("entrance_token")}


def test_the_other_players_see_what_an_entrance_has_left():
    game = owning("ninas-melange")
    assert "Emperor space 10" in "".join(lines(game, "entrance", seat=1))
    assert "5 tokens left" in "".join(lines(owning("dove"), "entrance", seat=1))


@pytest.mark.parametrize("entrance", rules_for([PACK]).entries("entrance"))
def test_random_games_end_even_from_no_krones(entrance):
    for seed in range(3):
        assert play_randomly(owning(entrance, krones=0, dice={6: 10}, seed=seed), seed).winners
