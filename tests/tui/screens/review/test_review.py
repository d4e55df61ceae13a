import asyncio
import re
from threading import Event, current_thread, main_thread

import pytest

from gah.bots.search.beam import Stopped
from gah.session.finished import CostlyTurn, ReviewedTurn
from gah.storage.saves import describe
from gah.tui.screens.results.screen import ResultsScreen
from gah.tui.screens.review.chart import ReviewChart
from tests.session.evening import game_of, table_of
from tests.session.finished.wasted import wasted_last_round
from tests.sweeps import sweep
from tests.tui.driving import finished, played
from tests.tui.screens.cuts import CutFinder, plain_text
from tests.tui.screens.review.reviews import reviewed

FRIENDS = ("human:Ada", "human:Ben")


async def test_a_costly_turn_opens_on_the_table_with_both_ways_and_what_each_leads_to(launch):
    async with launch(size=(120, 36)) as user:
        await user.open(reviewed())
        await user.click("Review")
        assert "In 2 turns Master checked a guest in sooner" in user.words
        await user.press("down", "enter")
        assert "Round 7, turn 2 cost about 12 VP" in user.words
        assert re.search(r"1\. Take a 3.* 1\. Serve coffee to Earl", user.text)
        assert "+ Checks in Earl" in user.words and "vacant blue room" in user.words
        await user.press("tab")
        assert "You 0 VP" in user.words
        await user.click("Master's turn")
        assert "You 12 VP" in user.words and "vacant blue room" not in user.words
        await user.press("pagedown")
        assert "Round 7, turn 1 cost" in user.words
        await user.press("k")
        assert "Penalty" in user.words
        await user.press("escape", "escape")
        assert user.screen_name == "ResultsScreen"


@pytest.mark.parametrize(("width", "height"), sweep([(80, 24), (120, 36), (180, 50)], (80, 24)))
async def test_no_word_of_a_costly_turn_is_cut_and_it_can_be_played_again(
    launch, monkeypatch, width, height
):
    finder = CutFinder(monkeypatch, ())
    async with launch(size=(width, height)) as user:
        await user.open(reviewed())
        await user.press("left", "left", "down", "enter")
        assert finder.faults(user) == []
        await user.press("p", "enter")
        assert user.screen_name == "TableScreen" and "assisted" in user.words
        assert game_of(user.app.session).history == ["die 3", "done", "end"]


@pytest.mark.parametrize(
    ("away", "back"), sweep([("left", "right"), ("r", "escape")], ("left", "right"))
)
async def test_it_is_worked_out_in_a_thread_only_while_its_page_is_open(
    launch, monkeypatch, away, back
):
    go_on, stopped, asked = Event(), Event(), []

    def slip_in(turn, should_stop):
        asked.append((turn.first, current_thread() is main_thread()))
        while len(asked) > 1 and not go_on.wait(0.01):
            if should_stop():
                stopped.set()
                raise Stopped

    monkeypatch.setattr("gah.bots.coaching.review.slip_in", slip_in)
    async with launch() as user:
        await user.open(ResultsScreen(wasted_last_round(FRIENDS)))
        assert not asked
        await user.click("Review")
        await user.wait_for("going through your turns: 1 of 2")
        assert "Ada EXPECTED LEAD" in user.words and "Cost ✓" in user.words
        await user.press(away)
        assert await asyncio.to_thread(stopped.wait, 60)
        go_on.set()
        await user.press(back)
        await user.wait_for("Master found no turn")
        first, second, again = asked
        assert first != second == again and not any(on_main for _, on_main in asked)
        await user.press("enter", "p")
        await user.wait_for("Ben EXPECTED LEAD")
        await user.wait_for("Master found no turn")
        await user.click("✓")
        assert "Replay, 3 of" in user.words


@pytest.mark.thorough
async def test_a_fault_in_the_review_is_told_and_the_results_stay(launch, monkeypatch):
    monkeypatch.setattr("gah.bots.coaching.review.slip_in", lambda turn, should_stop: 1 / 0)
    async with launch() as user:
        await user.open(ResultsScreen(wasted_last_round(FRIENDS)))
        await user.click("Review")
        await user.wait_for("crash report")
        await user.press("left")
        assert not user.app.crash_message and "Emperor" in user.words


async def test_a_replay_gives_a_hint_and_plays_it_in_a_new_assisted_game(launch, monkeypatch):
    monkeypatch.setattr("gah.bots.search.master.POSITIONS", 300)
    old = finished()
    replay = old.finished().replay
    moves = replay.frame(replay.start_of_round(2)).moves
    saved, history = old.path.read_bytes(), game_of(old).history
    async with launch(old) as user:
        await user.press("r", "end", "p", "t")
        assert user.screen_name == "ReplayScreen" and "thinking" not in user.words
        await user.press("home", "pagedown", "t")
        await user.wait_for("Play it in a new game")
        await user.press("enter")
        assert "It counts as assisted" in user.words
        await user.press("enter")
        new = user.app.session
        assert user.screen_name == "TableScreen" and new is not old
    assert describe(new.path).header.assisted and old.path.read_bytes() == saved
    assert game_of(new).history[:moves] == history[:moves] != game_of(new).history


@pytest.mark.thorough
async def test_a_step_in_a_replay_gives_up_the_hint(launch, monkeypatch):
    stopped = Event()

    def hint(view, should_stop, progress):
        progress(0.45)
        while not should_stop():
            stopped.wait(0.01)
        stopped.set()
        raise Stopped

    monkeypatch.setattr("gah.bots.coaching.hints.hint", hint)
    async with launch(finished()) as user:
        await user.press("r", "t")
        await user.wait_for("Master is thinking: 40%")
        await user.press("right")
        assert await asyncio.to_thread(stopped.wait, 60)
        await user.settle()
        assert user.screen_name == "ReplayScreen" and "thinking" not in user.words


@pytest.mark.thorough
async def test_closing_the_results_stops_the_review(launch, monkeypatch):
    stopped = Event()

    def slip_in(turn, should_stop):
        while not should_stop():
            stopped.wait(0.01)
        stopped.set()
        raise Stopped

    monkeypatch.setattr("gah.bots.coaching.review.slip_in", slip_in)
    async with launch(wasted_last_round(FRIENDS)) as user:
        await user.click("Review")
        await user.wait_for("Round 7")
        await user.press("escape")
        assert await asyncio.to_thread(stopped.wait, 60)
        assert user.screen_name == "TableScreen"


class Leads:
    """As much of a review as its chart reads."""

    seat = 0

    def __init__(self, *leads):
        *before, self.final_lead = leads
        self.turns = [ReviewedTurn(n // 2 + 1, n % 2 + 1, n, lead) for n, lead in enumerate(before)]
        self.count = len(before)


def chart(review, width=78, height=12):
    return plain_text(ReviewChart(table_of(played()), review).draw(width, height)).splitlines()


def test_the_chart_has_a_column_above_or_below_the_line_for_each_turn_and_the_end():
    _, *rows, rounds, _ = chart(Leads(40, 20, 0, -10, -40))
    line = next(n for n, row in enumerate(rows) if "─" in row)
    places = [found.end() - 1 for found in re.finditer(r"(?<=─ )[+-]?\d+", rows[line])]

    def filled(part, x):
        return sum(row.ljust(99)[x] == "█" for row in part)

    assert re.findall(r"(?<=─ )[+-]?\d+", rows[line]) == ["+40", "+20", "0", "-10", "-40"]
    assert [filled(rows[:line], x) - filled(rows[line:], x) for x in places] == [4, 2, 0, -1, -4]
    assert rounds.split() == ["Round", "1", "2", "end"]


@pytest.mark.parametrize(
    ("lead", "cost", "level"), [(20, 20, 4), (25, 5, 4), (-40, 15, -3), (-5, 10, 1)]
)
def test_a_costly_turn_has_a_mark_where_masters_would_have_left_the_lead(lead, cost, level):
    review = Leads(40, lead, -40)
    review.turns[1] = review.turns[1]._replace(costly=CostlyTurn(cost, None, None, None))

    _, *rows, _, costs = chart(review)

    line = next(n for n, row in enumerate(rows) if "─" in row)
    assert [line - n for n, row in enumerate(rows) if "╌" in row] == [level]
    assert costs.split() == ["Cost", str(cost)]


@pytest.mark.parametrize("leads", [(0,), (5, -(10**18)), tuple(range(-100, 100))])
@pytest.mark.parametrize("width", [12, 78])
def test_the_chart_keeps_to_its_room_with_any_turns(leads, width):
    rows = chart(Leads(*leads), width)

    assert len(rows) == 12 and max(map(len, rows)) <= width
