from gah.engine.model.moves import parse_move
from gah.tui.paint import words
from gah.tui.panels.scene import Tableau
from gah.tui.table.consequences import consequence
from tests.staging import stage


def foretold(game, move):
    return words(consequence(Tableau(game.view(0)), parse_move(move))).strip()


def test_a_die_names_the_order_that_it_completes():
    game = stage(cafe={"court-councillor": {"cake": 1, "wine": 1}}, dice={1: 3, 2: 1})

    assert foretold(game, "die 1") == (
        "Strudel and cake at strength 3 → +2 strudel, +1 cake, completes Court Councillor."
    )


def test_a_check_in_names_the_group_bonus_and_krones_lost_to_the_limit():
    game = stage(ready=["countess"], vacant="a1", krones=19)

    assert foretold(game, "checkin countess a1") == (
        "Check Countess in to a1 → +9 VP, +1 kr, with 2 VP for the full group, "
        "2 krones lost to the limit."
    )


def test_a_four_says_when_it_avoids_the_emperors_penalty():
    game = stage(round=3, emperor=3, dice={4: 1, 1: 1})

    assert "avoids the Emperor's penalty" in foretold(game, "die 4")


def test_a_five_counts_the_cards_that_can_be_paid_for():
    game = stage(krones=1, hand=["butler", "checker"], dice={5: 1, 1: 1})

    assert foretold(game, "die 5").endswith("You can afford 1 of your 2 cards.")


def test_a_die_that_would_be_wasted_says_so():
    game = stage(krones=0, hand=["butler"], dice={5: 1, 1: 1})

    assert foretold(game, "die 5").endswith("you cannot hire a Staff card for 1 less now.")


def test_a_guest_says_whether_a_room_is_ready_and_not_who_comes_next():
    game = stage(vacant="a1", guest_deck=["duke"])

    assert foretold(game, "take earl") == "Take Earl for 3 krones → you have a room ready."
    assert foretold(game, "take poet") == "Take Poet for 1 krone → you have no yellow room ready."


def test_a_reward_that_cannot_be_used_is_named():
    game = stage(ready=["m-ingalls"], vacant="b1", krones=0, hand=["butler"])

    assert "you cannot hire a Staff card for 1 less now" in foretold(game, "checkin m-ingalls b1")


def test_a_choice_is_not_charged_with_the_scoring_that_follows_it():
    tiles = ("a-free-room", "b-five-krones", "c-eight-vp")
    game = stage(packs=["ballrooms"], round=3, step="round-end", emperor=9, tiles=tiles)

    assert foretold(game, "prepare a1") == "Prepare a1 for free."
