import pytest

import gah
from gah.bots.coaching.hints import hint
from gah.bots.coaching.reasons import reason_for
from gah.bots.coaching.steps import in_words
from gah.bots.search.plans import Plan
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import parse_move
from tests.blanking import untranslated
from tests.bots.coaching.positions import IDLE_TURN, earl_is_one_coffee_short
from tests.staging import stage


def test_a_hint_gives_the_turn_in_words_with_its_reason():
    game = earl_is_one_coffee_short()
    advice = hint(game.view(0))
    assert advice.words[0].startswith("Take a 2: Wine and coffee at strength")
    assert "Check Earl in to a1" in advice.words
    assert advice.reason.startswith("This checks in Earl")
    assert "The next best die" in advice.reason
    game.play(*advice.moves)
    assert game.is_over


def test_a_hint_is_made_of_messages():
    game = earl_is_one_coffee_short()
    advice, names = hint(game.view(0)), ("Earl", "a1")
    assert untranslated(advice.reason, *names) == []
    assert [untranslated(step, *names) for step in advice.words] == [[]] * len(advice.words)


@pytest.mark.parametrize(
    ("gain", "reason"),
    [
        ("gain 3 wine 1 coffee", "This completes Earl's order and gains 3 wine to keep."),
        ("gain 2 wine 2 coffee", "This completes Earl's order; gains 2 wine and 1 coffee to keep."),
    ],
)
def test_a_semicolon_parts_two_points_if_one_is_itself_a_list(gain, reason):
    game = stage(cafe={"earl": {"cake": 1, "coffee": 1}}, dice={2: 4})
    view = game.view(0)
    game.play("die 2", gain, "give coffee earl")
    assert reason_for(view, Plan(timeline_of(game).state, (), 0, 0, 0, 0)) == reason


def test_the_items_for_one_guest_read_as_one_step():
    game = stage(cafe=["baroness"], dice={2: 4})
    gifts = [f"give {item} baroness" for item in ("wine", "wine", "coffee")]
    moves = map(parse_move, ["die 2", "gain 2 wine 2 coffee", *gifts])
    assert in_words(timeline_of(game).state, list(moves))[1:] == (
        "Gain 2 wine and 2 coffee",
        "Give 2 wine and 1 coffee to Baroness",
    )


def test_a_hint_goes_on_past_the_guest_who_joins_the_queue():
    game = stage(kitchen={"cake": 1, "coffee": 2}, vacant="a1", dice={1: 3, 2: 3, 4: 3})
    advice = hint(game.view(0))
    assert advice.moves[0].verb == "take"
    assert str(advice.moves[-1]) == "end"
    game.play(*advice.moves)


def test_a_hint_stops_at_cards_that_are_still_to_be_seen():
    game = stage(ready=["duke"], vacant="a1")
    game.play("die 4", "gain 2 krones")
    advice = hint(game.view(0))
    assert [str(move) for move in advice.moves] == ["checkin duke a1"]
    assert "ask again" in advice.reason


def test_a_hint_names_the_emperors_penalty_that_it_avoids():
    game = stage(round=3, emperor=2, krones=2)
    game.play(*IDLE_TURN, "die 1", "gain 2 strudel", "end", "die 1", "end", "die 4")
    assert "avoids the Emperor's penalty after round 3" in hint(game.view(0)).reason


def test_a_hint_that_is_stopped_is_still_playable():
    game = stage()
    game.play(*hint(game.view(0), lambda: True).moves)
    assert game.history


def test_there_is_no_hint_for_a_seat_that_waits():
    with pytest.raises(gah.IllegalMove, match="not your turn"):
        hint(stage().view(1))
