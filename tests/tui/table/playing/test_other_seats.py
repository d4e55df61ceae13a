"""The telling of other seats' turns, and bots that think."""

import threading

import pytest
from textual.events import Key

from gah.bots import seats
from gah.tui.table.choosing import spots
from tests.staging import stage
from tests.tui.table.tables import at_table, mid_game


async def test_a_key_skips_the_telling_and_does_nothing_else():
    game = mid_game(staff=())
    game.play("die 5", "done")
    async with at_table(game, speed="slow") as player:
        await player.press("e")
        assert "Any key skips" in player.text
        assert spots.rival(1) in player.in_view
        history = game.history

        await player.press("x")

        assert "Take a guest" in player.text
        assert game.history == history
        assert "took a " in player.words


async def test_the_telling_goes_on_by_itself(monkeypatch):
    monkeypatch.setattr("gah.tui.table.director.SECONDS_A_STEP", {"fast": 0.001})
    game = mid_game(staff=())
    game.play("die 5", "done")
    async with at_table(game, speed="fast") as player:
        await player.press("e")
        await player.wait_for("Take a guest or take a die")


async def test_an_emperor_scoring_is_shown_even_at_instant_speed():
    game = mid_game(staff=(), dice={5: 1})
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e")

        assert player.popup == "Emperor scoring after round 3"
        assert "You dropped from Emperor space 3 to 0" in player.text
        assert "You lost 3 krones" in player.text
        assert "Round 4" not in player.text


async def test_a_thinking_bot_is_stopped_by_an_undo_and_by_leaving(monkeypatch):
    started, stopped = [], []

    def ponder(level, view, seed, should_stop):
        started.append(True)
        for _ in range(2000):
            if should_stop():
                stopped.append(True)
                break
            threading.Event().wait(0.01)

    monkeypatch.setattr(seats, "next_moves", ponder)
    game = mid_game(seats=("human", "bot:strong"), staff=())
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e")
        assert "Strong bot is thinking" in player.text
        await player.until(lambda: started)
        await player.press("u")
        await player.until(lambda: len(stopped) == 1)
        assert player.screen.chooser.question
        await player.press("e")
        await player.until(lambda: len(started) == 2)
        await player.press("q")
    for _ in range(2000):
        if len(stopped) < 2:
            threading.Event().wait(0.01)
    assert len(stopped) == 2


async def test_a_bot_that_fails_is_reported_and_tried_again_only_when_asked(monkeypatch):
    game = stage(seats=("bot:easy", "human"))
    with monkeypatch.context() as patch:
        patch.setattr(seats, "next_moves", lambda *args: 1 / 0)
        async with at_table(game) as player:
            await player.wait_for("Something went wrong")
            await player.press("enter")
            await player.wait_for("Try again")
            patch.undo()
            await player.press("enter")
            await player.until(lambda: game.seat_to_move == 1)


@pytest.fixture
def slow_bot(monkeypatch):
    """A bot that does not answer until the event is set."""
    may_answer, next_moves = threading.Event(), seats.next_moves

    def ponder(*args):
        may_answer.wait(20)
        return next_moves(*args)

    monkeypatch.setattr(seats, "next_moves", ponder)
    yield may_answer
    may_answer.set()


@pytest.mark.parametrize("key", ["l", "z", "n", "ctrl+p"])
async def test_a_bot_waits_until_what_covers_the_table_is_closed(slow_bot, key):
    game = mid_game(seats=("human", "bot:easy"), staff=())
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e", key)
        history, shown = game.history, (player.screen_name, player.popup)
        slow_bot.set()
        await player.until(lambda: all(t.name != "gah-thinking" for t in threading.enumerate()))
        await player.settle()
        assert (game.history, (player.screen_name, player.popup)) == (history, shown)

        await player.press("escape")
        await player.until(lambda: game.history != history)


async def test_no_key_plays_or_opens_a_choice_while_a_bot_thinks(slow_bot):
    game = mid_game(seats=("human", "bot:easy"), staff=())
    game.play("die 5", "done", "end", "die 1")
    async with at_table(game) as player:
        history = game.history
        for key in "vbext":
            await player.press(key)
            assert player.popup is None
            assert "turn." in player.text, key
        await player.press(*"123456ghcspko", "tab", "enter", "escape")
        assert game.history == history and player.is_waiting


async def test_a_skip_at_the_moment_a_step_ends_loses_no_scoring(monkeypatch):
    game = mid_game(staff=(), dice={5: 1, 1: 1})
    game.play("die 5", "done")
    async with at_table(game, speed="slow") as player:
        due, set_timer = [], player.screen.set_timer
        monkeypatch.setattr(
            player.screen, "set_timer", lambda _, then: due.append(then) or set_timer(99)
        )
        await player.press("e", "x")
        told = player.app.screen
        assert player.screen_name == "ScoringScene"

        due[0]()

        assert player.app.screen is told and player.screen.director.step.kind == "scoring"


async def test_a_key_that_was_on_its_way_when_a_telling_began_does_nothing():
    game = mid_game(staff=())
    game.play("die 5", "done")
    async with at_table(game, speed="slow") as player:
        for key in "el":
            player.app.post_message(Key(key, key))
        await player.settle()

        assert "end" in game.history and player.popup is None


async def test_a_disk_that_stays_on_space_0_is_no_news():
    game = mid_game(staff=(), dice={5: 1}, emperor=0)
    game.play("die 5", "done")
    async with at_table(game) as player:
        await player.press("e")

        assert "You lost 3 krones" in player.words
        assert "0 to 0" not in player.words


async def test_the_table_shows_how_far_a_hint_has_come(monkeypatch):
    go_on = threading.Event()

    def ponder(view, should_stop, progress):
        go_on.wait(20)
        progress(0.6)
        while not should_stop():
            threading.Event().wait(0.01)

    monkeypatch.setattr("gah.bots.coaching.hints.hint", ponder)
    async with at_table(mid_game()) as player:
        await player.press("t", "enter")
        await player.until(lambda: "Thinking of a hint: 0%" in player.text)
        go_on.set()
        await player.until(lambda: "Thinking of a hint: 60%" in player.text)
        await player.press("escape")
        assert "Thinking of a hint" not in player.text
