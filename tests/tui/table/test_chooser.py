import pytest

from gah.bots.search.quick_choice import suggest
from gah.engine.model.events import Source
from gah.engine.model.moves import PASS, move
from gah.engine.vocabulary.effects.rooms import PrepareRoom
from gah.tui.table.choosing import spots
from gah.tui.table.telling import asking
from tests.session.evening import table_of
from tests.staging import stage
from tests.tui.table.tables import MID_GAME, chooser_of, said


def die(game, space, marked=""):
    return spots.die(table_of(game).spaces[space], marked)


def labels(chooser):
    return [button.label for button in asking.buttons(chooser, chooser.question)]


def test_the_cursor_starts_on_the_quick_choice():
    game = stage(ready=["countess"], vacant="a1 e1")
    chooser = chooser_of(game)

    assert chooser.cursor == spots.cafe("countess")
    assert chooser.choose(chooser.cursor) is None
    assert chooser.choose(chooser.cursor) == suggest(game.view(0))


def test_a_guest_with_one_possible_room_checks_in_at_once():
    chooser = chooser_of(stage(ready=["countess"], vacant="a1 b1"))

    assert chooser.choose(spots.cafe("countess")) == move("checkin", "countess", "a1")


def test_a_check_in_can_start_from_the_room():
    chooser = chooser_of(stage(ready=["countess", "baroness"], vacant="a1"))

    assert chooser.choose(spots.room("a1")) is None
    assert asking.wanted(chooser, chooser.question) == "Who takes room a1?"
    assert chooser.choose(spots.cafe("baroness")) == move("checkin", "baroness", "a1")


def test_only_the_next_step_is_lit_and_backing_out_restores_the_rest():
    chooser = chooser_of(stage(ready=["countess"], vacant="a1 b1 e1"))
    everything = chooser.lit

    chooser.choose(spots.cafe("countess"))
    assert set(chooser.lit) == {spots.room("a1"), spots.room("e1")}
    assert chooser.why_not(spots.room("b1")) == "Countess needs a blue room"

    chooser.back()
    assert (chooser.lit, chooser.cursor) == (everything, spots.cafe("countess"))


def test_choosing_something_else_gives_up_a_half_made_choice():
    chooser = chooser_of(stage(ready=["countess"], vacant="a1 e1"))
    chooser.choose(spots.cafe("countess"))

    assert chooser.choose(spots.queue("poet")) == move("take", "poet")


def test_a_six_asks_which_action_it_copies_even_of_an_empty_space():
    game = stage(dice={6: 2, 1: 1})
    chooser = chooser_of(game)

    assert chooser.choose(die(game, 6)) is None
    assert chooser.lit == [die(game, space) for space in range(1, 6)]
    assert chooser.choose(die(game, 3)) == move("die", 6, "as", 3)


def test_the_boost_is_for_the_die_under_the_cursor_alone():
    game = stage()
    chooser = chooser_of(game)
    chooser.cursor = die(game, 2)

    assert chooser.toggle_boost() is None
    assert chooser.moves_at(die(game, 2)) == [move("die", 2, "boost")]
    assert chooser.moves_at(die(game, 1)) == [move("die", 1)]
    chooser.toggle_boost()
    assert chooser.moves_at(die(game, 2)) == [move("die", 2)]


def test_away_from_the_dice_the_boost_key_goes_to_the_sensible_one():
    chooser = chooser_of(stage(dice={4: 2}))
    chooser.cursor = spots.queue("poet")
    chooser.toggle_boost()

    assert chooser.choose(chooser.cursor) == move("die", 4, "boost")


def test_that_boost_stays_on_for_another_die():
    game = stage(dice={2: 1, 4: 2})
    chooser = chooser_of(game)
    chooser.cursor = spots.queue("poet")
    chooser.toggle_boost()

    assert [chooser.moves_at(die(game, n)) for n in (2, 4)] == [
        [move("die", n, "boost")] for n in (2, 4)
    ]


def test_the_boost_button_is_for_whichever_die_is_clicked_next():
    game = stage()
    chooser = chooser_of(game)
    chooser.boosted = frozenset()
    chooser.toggle_every_boost()

    assert chooser.choose(die(game, 4)) == move("die", 4, "boost")


def test_a_boost_without_money_says_why_not():
    game = stage(krones=0)
    chooser = chooser_of(game)
    chooser.cursor = die(game, 2)

    assert chooser.toggle_boost() == "needs 1 krone, you have 0"
    assert not chooser.boosted


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        (spots.queue("earl"), "needs 3 krones, you have 2"),
        (spots.politics("twenty-krones"), "needs 20 krones; you are at 2 of 20"),
        (spots.cafe("countess"), "your kitchen has no coffee"),
        (spots.staff("chef"), "hiring takes action 5 or a reward"),
        (spots.room("d1"), "preparing a room takes action 3 or a reward"),
    ],
)
def test_what_cannot_be_chosen_says_why(spot, reason):
    chooser = chooser_of(stage(**MID_GAME | {"krones": 2}))

    assert spot not in chooser.lit
    assert f"Not now: {reason}." in said(chooser, spot)


def test_an_empty_space_says_so():
    game = stage(**MID_GAME)

    assert chooser_of(game).why_not(die(game, 3)) == "no dice left on space 3"


def test_a_card_that_is_too_dear_says_its_price():
    game = stage(krones=1, hand=["butler", "groom", "checker"], dice={5: 1, 1: 1})
    game.play("die 5")

    assert chooser_of(game).why_not(spots.staff("butler")) == "needs 4 krones, you have 1"


def test_a_pass_and_a_die_after_the_guest_are_not_warned_of():
    game = stage()
    assert chooser_of(game).question.warnings(PASS) == []

    game.play("take poet")
    assert chooser_of(game).question.warnings(move("die", 1)) == []


def test_each_marked_die_of_a_space_can_be_chosen():
    game = stage(packs=["celebrities"], dice={2: 4, 1: 1})
    chooser, seen = chooser_of(game), set()
    for _ in range(4):
        chooser.cursor = chooser.die_at(2)
        seen |= {m.args[1:2] for m in chooser.moves_at(chooser.cursor) if "boost" not in m.args}
        chooser.boosted = frozenset()

    assert {("red",), ("blue",), ("yellow",)} <= seen


def test_a_plugins_move_about_a_guest_is_offered_on_that_guest():
    game = stage(packs=["ballrooms"], ready=["countess"], vacant="a1", kitchen={"champagne": 1})
    chooser = chooser_of(game)

    assert chooser.choose(spots.cafe("countess")) is None
    assert asking.wanted(chooser, chooser.question) == "Where does Countess go?"
    assert game.view(0).describe("dance countess") in labels(chooser)
    assert spots.room("a1") in chooser.lit


def test_benefits_that_allow_the_same_move_are_told_apart():
    def two_rooms(table):
        table.offer(PrepareRoom(free=True), source=Source("Other", "the gift", "gift"))
        table.offer(PrepareRoom(discount=1), source=Source("Other", "the sale", "sale"))
        table._state.stack, table._state.now = [tuple(table._state.now)], []

    chooser = chooser_of(stage(arrange=two_rooms))

    assert chooser.choose(spots.room("a1")) is None
    assert labels(chooser) == [
        "Prepare a1 for free (the gift)",
        "Prepare a1 for free (the sale)",
        "Back",
    ]
    assert chooser.choose(chooser.lit[1]).via == "sale"


def test_a_pass_warns_only_when_it_rolls_the_dice_at_once():
    game = stage()
    game.play("pass")

    assert chooser_of(game).question.warnings(PASS) == ["Take one of the 10 dice as they lie"]
