"""An undo is free while it touches nobody. After that, and for a hint, all the others agree."""

import pytest

import gah
from gah.session.friends.consent import ASKS_AT_ONCE, SECONDS_AN_ASK
from tests.session.evening import play
from tests.session.friends.company import (
    all_agree,
    asked,
    choose,
    last_said,
    new_game,
    play_until,
    undo,
)
from tests.staging import play_randomly


@pytest.fixture(params=[None, 0], ids=["all remote", "with a host"])
def revealed(gather, request):
    """The evening, a player whose first guest has brought a new one to light, and the others."""
    evening = gather(host_seat=request.param)
    mover = asked(evening.visits)
    choose(mover)
    assert mover.watcher.to_undo.reveals
    return evening, mover, *(visit for visit in evening.visits if visit is not mover)


def test_a_move_that_revealed_nothing_is_taken_back_and_made_again_unasked(gather):
    evening = gather()
    play_until(evening.visits, lambda: "prepare" in str(evening.game.history[-1:]))
    mover, history = asked(evening.visits), evening.game.history

    assert not mover.watcher.needs_consent("undo")
    assert undo(mover) and evening.game.history == history[:-1]
    assert mover.watcher.redo(mover.watcher.number) and evening.game.history == history
    assert not mover.watcher.notices.assisted and not mover.remarks


def test_it_stays_free_after_the_turn_has_passed_until_the_next_seat_moves(gather):
    evening = gather()
    play_until(evening.visits, lambda: "prepare" in str(evening.game.history[-1:]))
    first = asked(evening.visits)
    play_until(evening.visits, lambda: not first.watcher.question)
    assert not first.watcher.needs_consent("undo")

    choose(asked(evening.visits))
    history = evening.game.history
    assert not first.watcher.to_undo.reveals
    assert not undo(first) and evening.game.history == history

    assert first.ask("undo") is None
    all_agree(evening.visits)
    assert first.watcher.question and len(evening.game.history) == len(history) - 2
    assert not first.watcher.notices.assisted
    assert not first.watcher.can_redo, "the other seat's move is theirs to make again"


def test_the_turn_cannot_be_snatched_back_without_end(gather, clock):
    evening = gather()
    play_until(evening.visits, lambda: "prepare" in str(evening.game.history[-1:]))
    first = asked(evening.visits)
    play_until(evening.visits, lambda: not first.watcher.question)
    for _ in range(ASKS_AT_ONCE):
        assert undo(first) and first.watcher.redo(first.watcher.number)
    assert not undo(first) and "too often" in first.watcher.take_alerts()[0].text
    clock[0] += SECONDS_AN_ASK
    assert undo(first) and undo(first), "within one's own turn there is no limit"


def test_a_pick_in_the_draft_is_not_free_once_the_next_cards_are_seen(gather):
    evening = gather(new_game(options={"base.staff": "draft"}))
    for _ in evening.visits:
        choose(last := asked(evening.visits))
    assert last.watcher.needs_consent("undo") and not undo(last)


def test_a_revealing_move_goes_back_only_when_the_last_of_the_others_agrees(revealed):
    evening, mover, second, third = revealed
    assert not undo(mover) and mover.would_assist(mover.seat, "undo")
    assert mover.ask("undo") is None
    number = mover.request.number

    mover.answer(number, agrees=True)
    second.answer(number, agrees=True)
    second.answer(number, agrees=True)
    assert evening.game.history and mover.awaited == (third.seat,)

    third.answer(number, agrees=True)
    assert not evening.game.history and mover.request is None
    saved = gah.load(evening.session.path)
    assert not saved.history and second.watcher.notices.assisted
    assert "took a move back" in last_said(third)
    assert mover.watcher.redo(mover.watcher.number) and not undo(mover)


def test_one_refusal_ends_it_and_a_late_yes_counts_for_no_other_request(revealed):
    evening, mover, second, third = revealed
    mover.ask("undo")
    old = mover.request.number
    second.answer(old, agrees=False)
    assert (
        mover.request is None
        and last_said(mover) == f"{second.seats[second.seat].name} did not agree."
    )

    mover.ask("undo")
    for visit in (second, third):
        visit.answer(old, agrees=True)
    assert evening.game.history and len(mover.awaited) == 2


def test_of_two_who_ask_at_once_the_first_is_heard(revealed):
    evening, mover, *_ = revealed
    other = asked(evening.visits)
    assert mover.ask("undo") is None
    assert "has asked first" in other.ask("hint")
    assert "already asked" in mover.ask("undo")
    assert not other.withdraw() and mover.request.seat == mover.seat
    assert mover.withdraw() and other.ask("hint") is None


def test_nobody_has_to_answer_and_a_move_ends_the_request(revealed):
    evening, mover, *others = revealed
    mover.ask("undo")
    number = mover.request.number
    choose(asked(evening.visits))
    assert mover.request is None and "has gone on" in last_said(mover)
    for visit in others:
        visit.answer(number, agrees=True)
    assert len(evening.game.history) == 2


def test_someone_who_is_away_is_asked_on_coming_back(revealed):
    evening, mover, second, third = revealed
    third.close()
    mover.ask("undo")
    all_agree([second, third])
    assert mover.awaited == (third.seat,) and evening.game.history

    all_agree([evening.party.join(third.seat)])
    assert not evening.game.history


def test_a_seat_that_is_given_to_a_bot_has_no_say(revealed):
    evening, mover, second, third = revealed
    third.close()
    mover.ask("undo")
    all_agree([second])
    evening.party.stand_in(third.seat, "easy")
    assert not evening.game.history and mover.watcher.question


def test_a_request_goes_with_whoever_made_it(revealed):
    _, mover, second, _ = revealed
    mover.ask("undo")
    mover.close()
    assert second.request is None
    assert mover.ask("undo") and second.request is None


def test_bots_play_on_under_a_request_and_their_moves_go_back_too(gather):
    evening = gather(new_game(("human:Ada", "bot:random", "human:Cy")))
    ada, cy = evening.visits
    choose(cy)
    cy.ask("undo")
    evening.let_bots_play()
    assert len(evening.game.history) == 2 and cy.awaited == (ada.seat,)
    all_agree([ada])
    assert not evening.game.history


def test_a_hint_needs_consent_each_time_and_goes_to_the_asker_alone(revealed):
    evening, mover, *_ = revealed
    asker = asked(evening.visits)
    assert "your own turn" in mover.ask("hint")
    assert not asker.watcher.ask_for_hint(asker.watcher.number)

    asker.ask("hint")
    assert not asker.watcher.notices.is_hinting
    all_agree(evening.visits)
    assert asker.watcher.notices.is_hinting
    while asker.watcher.notices.is_hinting:
        evening.take_result()

    advised = [visit for visit in evening.visits if visit.watcher.take_advice()]
    assert advised == [asker] and mover.watcher.notices.assisted
    assert not asker.watcher.ask_for_hint(asker.watcher.number)


def test_the_only_person_at_a_table_has_nobody_to_ask(gather):
    evening = gather(new_game(("bot:random", "human:Bo")))
    (bo,) = evening.visits
    choose(bo)
    evening.let_bots_play()
    assert not bo.watcher.needs_consent("hint") and undo(bo)


def test_asking_is_limited_also_across_connections(gather, clock):
    evening = gather()
    asker = asked(evening.visits)
    for _ in range(ASKS_AT_ONCE):
        assert asker.ask("hint") is None and asker.withdraw()
    asker.close()
    asker = evening.party.join(asker.seat)
    assert "too often" in asker.ask("hint")
    clock[0] += SECONDS_AN_ASK
    assert asker.ask("hint") is None


def test_the_end_cannot_be_taken_back(gather):
    game = play_randomly(new_game(("human:Ada", "human:Bo")))
    last = game.history[-1]
    game.undo()
    evening = gather(game)
    mover = asked(evening.visits)
    assert play(mover.watcher, str(last)) and game.is_over
    assert not undo(mover) and mover.ask("undo") == "there is nothing to undo"
