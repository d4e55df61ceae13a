"""The daily game: the same for everyone, the first try, the streak and the line to share."""

import os
import shlex
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from gah.cli import make_parser
from gah.engine.back_doors import timeline_of
from gah.packs.loading.daily import daily_game, daily_set_up
from gah.session.career import Daily, daily
from gah.storage import saves
from gah.storage.profile.progress import load_progress
from gah.storage.profile.records import load_records
from tests.packs.mods import write_mod
from tests.session.evening import game_of
from tests.staging import needs, play_randomly
from tests.sweeps import sweep

pytestmark = needs("automa", "official-solo", "ballrooms", "celebrities", "unique-hotels")
MONDAY = date(2027, 1, 4)
DAY = timedelta(days=1)
FINGERPRINT = """
from datetime import date
from gah.engine.back_doors import timeline_of
from gah.packs.loading.daily import daily_game
from gah.storage.format.digests import fingerprint
from gah.storage.format.position import encode_position
for day in (1, 2, 3, 4):
    game = daily_game(date(2027, 1, day))
    while not game.is_over:
        game.play(game.legal_moves()[0])
    print(fingerprint(encode_position(timeline_of(game).state)))
"""


def finish(day, *, assisted=False):
    session = Daily(day).play()
    session._save_file.assisted = assisted
    play_randomly(game_of(session))
    session.close()
    return game_of(session).scores()


@pytest.fixture
def set_today(monkeypatch):
    return lambda day: monkeypatch.setattr(daily, "date", SimpleNamespace(today=lambda: day))


def test_a_date_has_one_seed_and_set_up_for_good():
    state = timeline_of(daily_game(MONDAY)).state

    assert (state.seed, [seat.text for seat in state.setup.seats]) == (
        840175898,
        ["human", "automa:easy"],
    )
    assert state.queue == (
        "sculptor",
        "councillor-of-commerce",
        "baroness",
        "photographer",
        "procurator",
    )


def test_it_is_the_same_in_two_homes_and_time_zones(gah_home, tmp_path):
    """`GAH_OTHER_PYTHON` may name another Python that has gah's dependencies, for the second."""
    write_mod("[change.rules.base]\nrounds = 2\n[remove]\nguest = ['earl']")
    write_mod("", id="daily")
    (gah_home / "settings.toml").write_text('[last_game]\npacks = ["mod"]')

    def fingerprints(python, **variables):
        env = {**os.environ, **variables}
        return subprocess.check_output([python, "-c", FINGERPRINT], env=env, text=True).split()

    here = fingerprints(sys.executable, TZ="AAA-14", PYTHONHASHSEED="1")
    other = os.environ.get("GAH_OTHER_PYTHON", sys.executable)
    there = fingerprints(other, TZ="BBB12", PYTHONHASHSEED="2", GAH_HOME=str(tmp_path / "other"))

    assert here == there and len(set(here)) == 4


@pytest.mark.parametrize("days", sweep(range(14), 5))
def test_each_set_up_can_be_played_and_differs_from_the_day_before(days):
    day = MONDAY + days * DAY
    today, before = daily_set_up(day).billing, daily_set_up(day - DAY).billing

    assert (today.seats, today.packs, today.options) != (before.seats, before.packs, before.options)
    assert all(name == f"{day:%A}" for name in ("Monday", "Friday", "Sunday") if name in today.name)
    assert play_randomly(daily_game(day)).winners


@pytest.mark.parametrize("day", [date.min, date.max])
@pytest.mark.thorough
def test_any_date_will_do(day):
    finish(day)

    assert Daily(day).line_to_share.endswith(day.isoformat())


def test_the_first_try_goes_on_until_it_is_finished_and_alone_counts():
    first = Daily(MONDAY).play()
    game_of(first).play(move := game_of(first).legal_moves()[0])
    first.close()
    resumed = Daily(MONDAY).play()
    assert (resumed.path, game_of(resumed).history) == (first.path, [str(move)])
    resumed.close()
    score, rivals = finish(MONDAY)

    practice = Daily(MONDAY).play()
    assert "for practice" in practice.take_alerts()[0].text
    play_randomly(game_of(practice), seed=5)
    practice.close()

    result = Daily(MONDAY).result
    assert (
        (result.score, result.rival_score) == (score, rivals) != tuple(game_of(practice).scores())
    )
    assert [record.scores for record in load_records().results] == [(score, rivals)]
    assert load_progress().attempts == []


@pytest.mark.thorough
def test_deleting_the_first_try_buys_no_second():
    (first := Daily(MONDAY).play()).close()
    saves.delete(first.path)
    finish(MONDAY)

    assert Daily(MONDAY).result is None


def test_a_streak_is_of_games_that_were_begun_on_their_day(set_today):
    for played, on in ((0, 0), (1, 1), (2, 1), (3, 4), (4, 4), (5, 5)):
        set_today(MONDAY + on * DAY)
        finish(MONDAY + played * DAY)
    found = load_progress()

    assert [found.streak(MONDAY + n * DAY) for n in range(8)] == [1, 2, 3, 3, 1, 2, 2, 0]
    assert found.longest_streak == 3


def test_the_line_to_share_starts_the_same_game(set_today, monkeypatch):
    monkeypatch.setattr(daily, "BOT_LEVEL", "random")
    for day in (MONDAY - DAY, MONDAY):
        set_today(day)
        score, _ = finish(day, assisted=True)
    Daily(MONDAY).work_out_bot_score(lambda: False)
    today = Daily(MONDAY)
    facts, command = today.line_to_share.split(". ")

    assert facts == f"Grand Austria Hotel: {score} VP, assisted, bot {today.bot_score}, streak 2"
    assert today.result.bot_score == today.bot_score is not None
    assert make_parser().parse_args(shlex.split(command)[1:]).date == MONDAY


def test_a_bot_that_is_stopped_leaves_no_score():
    Daily(MONDAY).work_out_bot_score(lambda: True)

    assert Daily(MONDAY).bot_score is None


def test_it_can_be_played_where_nothing_can_be_written(gah_home):
    Path(gah_home).write_text("a file, not a folder")
    session = Daily(MONDAY).play()

    assert any("cannot count" in alert.text for alert in session.take_alerts())
