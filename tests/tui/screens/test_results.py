import re
from threading import current_thread, main_thread

import pytest
from gah.tui.screens.charts import draw_by_round, draw_by_source, running_scores
from gah.tui.screens.scores import ScoreSheet, draw_sheet

from gah.bots.coaching.review import Slip
from gah.storage.profile.records import load_records
from gah.tui.screens.results import ResultsScreen, verdict
from tests.session.evening import game_of, table_of
from tests.staging import stage
from tests.tui.driving import finished, played


def numbers(line):
    return [0 if cell == "·" else int(cell) for cell in line.split()[-2:]]


@pytest.mark.parametrize("round", [1, 4, 99])
def test_the_lines_of_the_sheet_add_up_to_the_total(round):
    view = table_of(played(round=round))
    ended = view.if_ended_now
    summary, details = draw_sheet(view, ended, 76).plain.split("In detail")
    rows = [row for row in summary.splitlines() if re.search(r" (-?\d+|·)$", row)]
    lines = [numbers(row) for row in rows if not row.startswith(("Score now", "Total"))]
    in_detail = [numbers(row) for row in details.splitlines()[1:] if not row.startswith(" ")]
    total = [player.vp for player in ended.players]
    assert numbers(rows[-1]) == total
    assert list(map(sum, zip(*lines, strict=True))) == total
    assert list(map(sum, zip(*in_detail, strict=True))) == total


async def test_the_sheet_during_play_gives_the_score_if_the_game_ended_now(launch):
    game = stage(vp=11, krones=7, occupied="a1 a2", cafe=["baroness"])
    async with launch() as user:
        await user.open(ScoreSheet(table_of(game)))
        for line in ("Score now 11 0", "rooms 3 ·", "kitchen 7 10", "guests -5 ·", "Total 16 10"):
            assert line in user.words


async def test_a_final_scoring_that_raises_leaves_the_sheet_so_far(launch, monkeypatch):
    monkeypatch.setattr("gah.session.table.table_view.if_ended_now", lambda view: 1 / 0)
    async with launch() as user:
        await user.open(ScoreSheet(table_of(stage(vp=11))))
        assert "crash report" in user.words
        await user.press("enter")
        assert "Score now 11 0" in user.words


def test_the_charts_give_each_round_and_each_source():
    game = played()
    view = table_of(game)
    scores = running_scores(view)
    assert [seat[2] for seat in scores] == played(round=4).scores()
    assert [seat[-1] for seat in scores] == game.scores()
    chart = draw_by_round(view, 10, 56).plain.splitlines()
    assert chart[-1].split() == ["Automa", *map(str, scores[1])]
    assert chart[0].rstrip().endswith("█")
    bars = re.findall(r"Automa +(-?\d+) (▇*)", draw_by_source(view, 56).plain)
    assert sum(int(vp) for vp, _ in bars) == game.scores()[1]
    assert sorted(bars, key=lambda bar: (len(bar[1]), int(bar[0]))) == sorted(
        bars, key=lambda bar: int(bar[0])
    )


@pytest.mark.parametrize(
    ("mine", "sentence"),
    [
        ({"vp": 3}, "Player 1 won with 13 VP, 3 ahead"),
        ({"vp": 3, "krones": 7}, "Player 2 won with 10 VP, on the tie-break"),
        ({}, "Player 1 and Player 2 share the win with 10 VP"),
    ],
)
def test_the_verdict_names_the_winner(mine, sentence):
    assert verdict(table_of(stage(round=7, step="final-holdings", **mine))) == sentence


async def test_the_replay_steps_both_ways_and_the_seed_is_played_again(launch):
    session = finished()
    history = game_of(session).history
    async with launch() as user:
        user.app.show_results(session)
        await user.settle()
        await user.click("Replay")
        start = user.text
        await user.press("left", "right", "right")
        assert "Replay, 2 of" in user.text
        await user.press("left", "left")
        assert user.text == start
        await user.press("pagedown", "pagedown", "pageup")
        assert "[2]" in user.text
        await user.press("end", "right")
        assert re.search(r"Replay, (\d+) of \1\b", user.text)
        await user.press("escape")
        await user.click("Same seed again")
        again = game_of(user.app.session).copy()
    session.close()
    assert game_of(session).history == history
    again.play(*history)
    assert again.scores() == game_of(session).scores()


async def test_a_game_is_in_the_records_once_and_assisted_games_stand_apart(launch):
    session = finished()
    finished(assisted=True).close()
    score = game_of(session).scores()[0]
    async with launch(size=(120, 36)) as user:
        for _ in range(2):
            user.app.show_results(session)
            await user.settle()
        await user.click("Records")
        own, assisted = user.words.split("Assisted")
    session.close()
    line = f"You v The Automa (easy) 1 0 {score} {score:.1f}"
    assert line in own and line in assisted
    assert len(load_records().results) == 2


async def test_damaged_records_are_announced(launch, write_file):
    write_file("records.toml", "[[result")
    async with launch() as user:
        await user.press("h")
        assert "records.toml" in user.notices


async def test_the_review_is_worked_out_on_request_and_shown(launch, monkeypatch):
    asked = []

    def review(game, seat, should_stop):
        asked.append((seat, should_stop(), current_thread() is main_thread()))
        return [Slip(3, ("Take [/", "Pass", "Pass"), ("Take a 4",), 7.2, "It avoids the penalty.")]

    monkeypatch.setattr("gah.bots.coaching.review.review", review)
    async with launch() as user:
        await user.open(ResultsScreen(session := finished()))
        await user.press("down", "down", "down")
        assert not asked
        await user.press("enter", "enter")
        await user.wait_for("Round 3: Strong expects 7 VP more")
        assert "Played: Take [/; Pass (x2)" in user.words and "Strong: Take a 4" in user.words
    session.close()
    assert asked == [(0, False, False)]
