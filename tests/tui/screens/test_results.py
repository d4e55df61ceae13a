import re
from threading import current_thread, main_thread

import pytest

from gah.bots.coaching.review import Slip
from gah.engine.back_doors import if_ended_now, timeline_of
from gah.storage.profile.records import load_records
from gah.tui.screens.charts import draw_by_round, draw_by_source, running_scores
from gah.tui.screens.replay import frames_of
from gah.tui.screens.results import ResultsScreen, verdict
from gah.tui.screens.scores import ScoreSheet, draw_sheet
from tests.staging import stage
from tests.tui.driving import finished, played


def numbers(line):
    return [0 if cell == "·" else int(cell) for cell in line.split()[-2:]]


@pytest.mark.parametrize("round", [1, 4, 99])
def test_the_lines_of_the_sheet_add_up_to_the_total(round):
    view = played(round=round).view(0)
    ended = if_ended_now(view)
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
        await user.open(ScoreSheet(game.view(0)))
        for line in ("Score now 11 0", "rooms 3 ·", "kitchen 7 10", "guests -5 ·", "Total 16 10"):
            assert line in user.words


async def test_a_final_scoring_that_raises_leaves_the_sheet_so_far(launch, monkeypatch):
    monkeypatch.setattr("gah.tui.screens.scores.if_ended_now", lambda view: 1 / 0)
    async with launch() as user:
        await user.open(ScoreSheet(stage(vp=11).view(0)))
        assert "crash report" in user.words
        await user.press("enter")
        assert "Score now 11 0" in user.words


def test_the_charts_give_each_round_and_each_source():
    game = played()
    view = game.view(0)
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
    assert verdict(stage(round=7, step="final-holdings", **mine)) == sentence


def test_a_replay_has_the_position_after_every_play():
    game = played()
    frames = frames_of(game)
    assert len(frames) == len(timeline_of(game).plays) + 1
    for frame in frames[:-6:-1]:
        assert [player.stock["vp"] for player in frame.state.players] == game.scores()
        game.undo()


async def test_the_replay_steps_both_ways_and_the_seed_is_played_again(launch):
    save_file = finished()
    history = save_file.game.history
    async with launch() as user:
        user.app.show_results(save_file)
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
        again = user.app.save_file.game.copy()
    save_file.close()
    assert save_file.game.history == history
    again.play(*history)
    assert again.scores() == save_file.game.scores()


async def test_a_game_is_in_the_records_once_and_assisted_games_stand_apart(launch):
    save_file = finished()
    finished(assisted=True).close()
    score = save_file.game.scores()[0]
    async with launch(size=(120, 36)) as user:
        for _ in range(2):
            user.app.show_results(save_file)
            await user.settle()
        await user.click("Records")
        own, assisted = user.words.split("Assisted")
    save_file.close()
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

    monkeypatch.setattr("gah.tui.screens.review.review", review)
    async with launch() as user:
        await user.open(ResultsScreen(save_file := finished()))
        await user.press("down", "down", "down")
        assert not asked
        await user.press("enter", "enter")
        await user.wait_for("Round 3: Strong expects 7 VP more")
        assert "Played: Take [/; Pass (x2)" in user.words and "Strong: Take a 4" in user.words
    save_file.close()
    assert asked == [(0, False, False)]
