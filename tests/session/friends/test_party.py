"""Coming and going, bots in the place of friends, and the chat."""

import pytest

import gah
from gah.session import KEYBOARD, Session
from gah.session.friends import LONGEST_LINE, Party
from gah.session.friends.chat import LINES_AT_ONCE, LINES_KEPT, SECONDS_A_LINE
from tests.session.friends.company import asked, choose, last_said, new_game, play_until


def test_a_seat_is_away_until_its_last_visit_ends(begin):
    party = Party(begin(new_game()).session, host_seat=0)
    calls = []
    stop = party.listen(lambda: calls.append(party.host.watcher.notices.away))
    first, second = party.join(1), party.join(1)
    first.close()
    first.close()
    assert party.is_here(1) and not party.has_been_here(2)
    second.close()
    stop()
    party.join(2)
    assert calls == [(2,), (2,), (2,), (1, 2)]


def test_only_a_friends_seat_can_be_joined_and_only_its_own_watched(gather):
    evening = gather(new_game(("human:Ada", "human:Bo", "bot:random")), host_seat=0)
    for seat in (0, 2, 7):
        with pytest.raises(gah.GahError, match="not the seat of a friend"):
            evening.party.join(seat)
    with pytest.raises(gah.GahError, match="another player's seat"):
        evening.visits[1].watch(0)
    with pytest.raises(gah.GahError, match="seat of a human"):
        Party(evening.session, host_seat=2)


def test_a_visit_that_has_ended_does_nothing(gather):
    evening = gather()
    gone = asked(evening.visits)
    question = gone.watcher.question
    gone.close()
    assert not gone.watcher.play(question.number, [question.suggestion])
    assert gone.say("Hello?") and not gone.remarks


def test_no_screen_holds_the_bots_up(gather):
    evening = gather(new_game(("human:Ada", "human:Bo", "bot:random")), host_seat=0)
    for visit in evening.visits:
        visit.watch(None).pause()
        visit.watcher.pause()
    evening.take_result()
    assert evening.game.history


def test_whoever_comes_back_is_told_what_they_missed(gather):
    evening = gather()
    ada, bo, cy = evening.visits
    ada.say("Before")
    choose(cy)
    cy.close()
    choose(bo)
    choose(ada)
    bo.say("After")

    cy = evening.party.join(2)
    assert [remark.text for remark in cy.absence.remarks] == ["After"]
    assert {account.seat for account in cy.news} == {0, 1} and cy.has_moved


def test_a_bot_keeps_an_absent_seat_until_its_player_is_back(gather):
    evening = gather(host_seat=0)
    party, (ada, bo, cy) = evening.party, evening.visits
    with pytest.raises(gah.GahError, match="Cy is here"):
        party.stand_in(2, "easy")
    cy.close()
    with pytest.raises(gah.GahError, match="There is no bot"):
        party.stand_in(2, "clever")

    party.stand_in(2, "random")
    assert ada.stand_ins == (2,) and not ada.watcher.notices.away
    evening.let_bots_play()
    assert bo.watcher.question and bo.watcher.notices.assisted

    cy = party.join(2)
    assert not party.stand_ins and last_said(ada) == "Cy has the seat back from the bot."
    assert [account.seat for account in cy.news] == [2], "what the bot did is news too"
    play_until([ada, bo], lambda: cy.watcher.question)


def test_a_seat_that_is_given_back_while_its_bot_thinks_waits_for_its_player(gather):
    evening = gather()
    evening.visits[2].close()
    evening.party.stand_in(2, "random")
    thought = evening.results.get(timeout=60)
    evening.party.give_back(2)
    thought()
    notices = evening.visits[0].watcher.notices
    assert not evening.game.history and notices.away == (2,) and not notices.assisted


def test_the_save_knows_nothing_of_the_party_and_opens_at_one_keyboard(gather):
    evening = gather(host_seat=0)
    evening.visits[0].say("A secret between us")
    evening.visits[2].close()
    evening.party.stand_in(2, "random")
    evening.let_bots_play()
    evening.party.close()
    evening.session.close()

    assert "secret between" not in evening.session.path.read_text("utf-8")
    session = Session.open(evening.session.path)
    assert session.suppliers == (KEYBOARD,) * 3 and session.has_begun
    session.close()


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("[b]bold[/] {who} %s", "[b]bold[/] {who} %s"),
        ("\x1b]0;title\x07\x1b[2Jhi\r\nAda: no\u202e", "]0;title [2Jhi Ada: no"),
        ("  Grüß   dich, 山田 ", "Grüß dich, 山田"),
    ],
)
def test_chat_reaches_everyone_as_one_line_of_text(gather, typed, said):
    ada, bo, _ = gather().visits
    changes = []
    bo.watch(None, changes.append)
    assert ada.say(typed) is None
    assert changes and (bo.remarks[-1].seat, last_said(bo)) == (0, said)


def test_chat_has_limits(gather, clock):
    ada, bo, _ = gather().visits
    assert ada.say(" \u200d\x00") and str(LONGEST_LINE) in ada.say("x" * (LONGEST_LINE + 1))
    assert not any(ada.say("x" * LONGEST_LINE) for _ in range(LINES_AT_ONCE))
    assert "too much" in ada.say("more") and bo.say("I still can") is None
    for _ in range(LINES_KEPT):
        clock[0] += SECONDS_A_LINE
        assert ada.say("more") is None and ada.say("and more")
    assert len(bo.remarks) == LINES_KEPT
