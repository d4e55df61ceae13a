import re

import pytest

import gah
from gah.session import Session
from gah.storage.profile.records import load_records
from gah.tui.screens.results.charts import draw_by_round, draw_by_source, running_scores
from gah.tui.screens.results.count import draw_count
from gah.tui.screens.results.outcome import verdict
from gah.tui.screens.results.screen import ResultsScreen
from gah.tui.screens.results.sheet import ScoreSheet, draw_sheet
from tests.session.evening import game_of, table_of
from tests.staging import play_randomly, stage
from tests.tui.driving import finished, played
from tests.tui.screens.cuts import plain_text


def numbers(line):
    return [0 if cell == "·" else int(cell) for cell in line.split()[-2:]]


@pytest.mark.parametrize("round", [1, 4, 99])
def test_the_lines_of_the_sheet_add_up_to_the_total(round):
    view = table_of(played(round=round))
    ended = view.if_ended_now
    summary, details = plain_text(draw_sheet(view, ended, 76, 20)).split("IN DETAIL")
    rows = [row for row in summary.splitlines() if re.search(r" (-?\d+|·)$", row)]
    lines = [numbers(row) for row in rows if not row.startswith((" Score now", " Total"))]
    in_detail = [numbers(row) for row in details.splitlines()[1:] if not row.startswith("  ")]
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
    chart = plain_text(draw_by_round(view, 56, 13)).splitlines()
    assert chart[-1].split() == ["◆", "Automa", *map(str, scores[1])]
    assert chart[0].rstrip().endswith("█")
    bars = re.findall(r"Automa +(-?\d+) ?(▇*)", plain_text(draw_by_source(view, 56, 13)))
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
        assert "Round 2/7" in user.text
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
        assert "Next to try: The Automa (easy)" in user.words and f" {score} VP " in user.words
        await user.press("enter", "left")
        own, assisted = user.words.split("Assisted")
    session.close()
    line = f"You v The Automa (easy) Base game 1 0 {score} {score:.1f}"
    assert line in own and line in assisted
    assert len(load_records().results) == 2


async def test_damaged_records_are_announced(launch, write_file):
    write_file("records.toml", "[[result")
    async with launch() as user:
        await user.press("h")
        assert "records.toml" in user.notices


@pytest.mark.parametrize("height", [19, 29, 43])
def test_the_count_grows_line_by_line_to_the_final_score_without_moving(height):
    game = played()
    frames = [plain_text(draw_count(table_of(game), n / 20, 78, height)) for n in range(21)]
    assert len({frame.count("\n") for frame in frames}) == 1 and frames[0].count("\n") < height
    counts = []
    for frame in frames:
        *lines, total = (row for row in frame.split("FINAL COUNT")[1].splitlines()[1:] if row)
        assert numbers(total) == [sum(numbers(line)[seat] for line in lines) for seat in (0, 1)]
        counts.append(len(lines))
    assert counts == sorted(counts) and set(counts) == set(range(counts[-1] + 1))
    assert numbers(total) == game.scores()
    assert [("★" in frame) for frame in frames] == [False] * 20 + [True]


async def test_a_key_does_not_wait_for_the_count_and_ends_it(launch, monkeypatch):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", "full")
    monkeypatch.setattr("gah.tui.widgets.motion.monotonic", lambda: 0)
    async with launch() as user:
        user.app.change_settings(speed="normal")
        await user.open(ResultsScreen(session := finished()))
        assert "Total 0 0" in user.words and "won" not in user.words
        await user.press("right")
        assert "DURING THE GAME" in user.words and "won with" in user.words
    session.close()


@pytest.mark.parametrize(("speed", "animations"), [("instant", "full"), ("normal", "none")])
async def test_without_motion_the_count_is_complete_at_once(launch, monkeypatch, speed, animations):
    monkeypatch.setattr("textual.constants.TEXTUAL_ANIMATIONS", animations)
    monkeypatch.setattr("gah.tui.widgets.motion.monotonic", lambda: 0)
    async with launch() as user:
        user.app.change_settings(speed=speed)
        await user.open(ResultsScreen(session := finished()))
        assert "Total {} {}".format(*game_of(session).scores()) in user.words
    session.close()


def test_on_a_wide_terminal_every_line_of_the_count_stands_between_two_hotels():
    table = table_of(played(("human", "official:easy")))
    rows = plain_text(draw_count(table, 1, 118, 28)).splitlines()

    assert len(rows) <= 28 and max(map(len, rows)) <= 118
    assert not any("During the game" in row or "…" in row for row in rows)
    guests = next(row for row in rows if "Guests" in row)
    assert guests[:31].strip() and guests[-31:].strip()


async def test_after_a_challenge_the_results_name_it_and_lead_back_to_its_ways_on(
    launch, write_mod
):
    write_mod("mod", '[challenge.brief]\nname = "A brief stay"\nlast_round = 1')
    session = Session.begin(play_randomly(gah.new_game(challenge="mod:brief")))
    async with launch(session) as user:
        ending = user.app.screen
        await user.press("r", "s", "n")
        assert user.screen_name == "ResultsScreen" and user.app.session is session
        assert "RESULTS A brief stay" in user.words and "Same seed" not in user.words
        await user.click("What next")
        assert user.app.screen is ending
