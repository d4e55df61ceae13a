from gah.engine.model.moves import move
from tests.session.evening import question_of
from tests.staging import kitchen, me, stage

CAFE = {"court-councillor": {}, "countess": {}}
"""They order 2 cake and 1 wine, and 2 cake and 1 coffee."""


def texts(handout):
    return [str(move) for move in handout.moves]


def test_it_opens_on_the_split_and_gifts_that_complete_an_order():
    game = stage(cafe={"m-polo": {}}, queue=(), dice={1: 3, 2: 1})

    handout = question_of(game).handout(move("die", 1))

    assert texts(handout) == ["die 1", "gain 3 strudel", *["give strudel m-polo"] * 3]
    assert game.history == []


def test_a_die_that_gives_no_items_needs_no_dialog():
    assert question_of(stage()).handout(move("die", 3)) is None


def test_the_split_stops_at_the_rules_limit():
    handout = question_of(stage(dice={1: 3, 2: 1})).handout(move("die", 1))
    while not handout.shift("cake", 1):
        pass

    assert handout.amounts == {"strudel": 2, "cake": 1}
    assert handout.shift("cake", 1) == "Not allowed: that is more cake than strudel."


def test_setting_one_kind_after_another_reaches_any_split_of_three():
    game = stage(packs=["ballrooms"], dice={1: 6, 2: 1})
    handout = question_of(game).handout(move("die", 1))

    for wanted in handout.splits.values():
        for kind in [*reversed(handout.kinds)] * 3:
            if gap := wanted.get(kind, 0) - handout.amounts.get(kind, 0):
                for _ in range(abs(gap)):
                    handout.shift(kind, 1 if gap > 0 else -1)
        assert handout.amounts == wanted


def test_an_item_goes_to_another_guest_at_the_first_ones_expense():
    game = stage(cafe=CAFE, dice={1: 2, 2: 1})
    handout = question_of(game).handout(move("die", 1))
    assert handout.amounts == {"strudel": 1, "cake": 1}
    (other,) = {("cake", guest) for guest in CAFE} - set(handout.gifts)

    assert handout.hand(other, 1) is None
    assert handout.gifts == [other]
    assert handout.hand(other, 1) == "No more of that can go to this guest."
    assert handout.gifts == [other]


def test_what_is_not_handed_out_stays_in_the_kitchen():
    game = stage(cafe=CAFE, dice={1: 2, 2: 1})
    handout = question_of(game).handout(move("die", 1))
    handout.hand(handout.gifts[0], -1)

    game.play(*handout.moves)

    assert kitchen(game) == {"strudel": 1, "cake": 1}
    assert move("end") in game.legal_moves()


def test_a_serve_is_one_fee_for_at_most_three_items():
    game = stage(cafe=CAFE, kitchen={"cake": 4, "wine": 1, "coffee": 1})
    handout = question_of(game).handout(move("serve", "cake", "countess"))
    handout.hand(("wine", "court-councillor"), 1)

    game.play(*handout.moves)

    assert me(game).krones == 9
    assert sum(kitchen(game).values()) == 3
    assert "wine" not in kitchen(game)


def test_a_serve_of_nothing_plays_nothing():
    game = stage(cafe=CAFE, kitchen={"coffee": 1})
    handout = question_of(game).handout(move("serve", "coffee", "countess"))
    handout.hand(("coffee", "countess"), -1)

    assert handout.moves == []


def test_keeping_items_does_not_decline_the_rest_of_a_reward():
    game = stage(ready=["poet"], cafe=CAFE, vacant="b1", hand=["chef"], queue=())
    game.play("checkin poet b1")
    handout = question_of(game).handout(move("give", "cake", "countess"))
    handout.hand(("cake", "countess"), -1)

    assert handout.moves == []
    assert move("hire", "chef") in game.legal_moves()
