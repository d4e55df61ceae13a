from gah.engine.model.moves import parse_move
from tests.session.evening import question_of
from tests.staging import needs, stage


def foretold(game, move):
    return question_of(game).consequence(parse_move(move))


def notes(consequence):
    return {note.text: note.tone for note in consequence.notes}


def test_a_die_names_the_order_that_it_completes():
    game = stage(cafe={"court-councillor": {"cake": 1, "wine": 1}}, dice={1: 3, 2: 1})

    found = foretold(game, "die 1")

    assert found.label == "Strudel and cake at strength 3"
    assert found.goods == {"strudel": 2, "cake": 1}
    assert notes(found) == {"completes Court Councillor": "good"}


def test_a_check_in_names_the_group_bonus_and_krones_lost_to_the_limit():
    found = foretold(stage(ready=["countess"], vacant="a1", krones=19), "checkin countess a1")

    assert (found.label, found.unsaid) == ("Check Countess in to a1", {"vp": 7, "krones": 1})
    assert found.goods == {"vp": 9, "krones": 1}
    assert notes(found) == {
        "the full group adds 2 VP": "good",
        "2 krones lost to the limit": "bad",
    }


def test_a_four_says_when_it_avoids_the_emperors_penalty():
    game = stage(round=3, emperor=3, dice={4: 1, 1: 1})

    assert notes(foretold(game, "die 4")) == {"avoids the Emperor's penalty": "good"}


def test_a_five_counts_the_cards_that_can_be_paid_for():
    game = stage(krones=1, hand=["butler", "checker"], dice={5: 1, 1: 1})

    assert foretold(game, "die 5").remark == "You can afford 1 of your 2 cards."


def test_a_die_that_would_be_wasted_says_so():
    game = stage(krones=0, hand=["butler"], dice={5: 1, 1: 1})

    assert notes(foretold(game, "die 5")) == {"you cannot hire a Staff card for 1 less now": "bad"}


def test_a_guest_says_whether_a_room_is_vacant_and_not_who_comes_next():
    game = stage(vacant="a1", guest_deck=["duke"])

    earl, poet = foretold(game, "take earl"), foretold(game, "take poet")

    assert (earl.label, earl.goods, earl.unsaid) == ("Take Earl for 3 krones", {"krones": -3}, {})
    assert notes(earl) == {
        "worth 10 VP, with the reward: gain 1 krone": "neutral",
        "you have a vacant room": "good",
    }
    assert notes(poet)["you have no vacant yellow room"] == "bad"


def test_a_reward_is_asked_next_or_named_as_missed():
    def checked_in(krones):
        game = stage(ready=["m-ingalls"], vacant="b1", krones=krones, hand=["butler"])
        return foretold(game, "checkin m-ingalls b1")

    assert [ask.id for ask in checked_in(10).next] == ["hire"]
    assert "you cannot hire a Staff card for 1 less now" in notes(checked_in(0))


def test_a_choice_is_not_charged_with_the_scoring_that_follows_it():
    tiles = ("a-free-room", "b-five-krones", "c-eight-vp")
    game = stage(packs=["ballrooms"], round=3, step="round-end", emperor=9, tiles=tiles)

    found = foretold(game, "prepare a1")

    assert (found.label, found.goods, found.notes) == ("Prepare a1 for free", {}, ())


def test_a_reward_that_draws_cards_still_tells_what_comes_after_them():
    found = foretold(stage(ready=["sovereign"], vacant="a1"), "checkin sovereign a1")

    assert found.unsaid["emperor"] == 2
    assert list(notes(found)) == ["the full group adds 2 VP", "draw 2 Staff cards"]


def test_the_question_after_a_draw_is_told_without_its_guessed_moves():
    found = foretold(stage(ready=["musician"], vacant="b1"), "checkin musician b1")

    assert [(ask.id, ask.moves) for ask in found.next] == [("prepare_room", ())]


def test_a_split_and_a_claim_do_not_repeat_their_labels():
    game = stage(krones=20)
    assert foretold(game, "claim twenty-krones").unsaid == {}
    game.play("die 1")
    assert foretold(game, "gain 2 strudel").unsaid == {}


@needs("some-more")
def test_a_card_that_is_used_names_its_price_once_and_adds_nothing_to_itself():
    game = stage(packs=["some-more"], staff=["interpreter"], kitchen={"strudel": 2})

    found = foretold(game, "use interpreter")

    assert (found.unsaid, found.notes) == ({"krones": 2, "vp": 2}, ())
