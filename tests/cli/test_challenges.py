"""`gah challenges`, `gah new --challenge` and `gah daily`."""

import json
from datetime import date

import pytest

from tests.challenges import TILL, ended, write_challenges
from tests.staging import needs


def test_the_list_has_the_stars_earned_so_far(run):
    write_challenges(TILL.replace("last_round = 1", 'packs = ["gone"]'))
    ended(1).close()
    status, output, _ = run("challenges", "--json")
    listed = [(c["id"], c["name"], c["stars"], c["open"]) for c in json.loads(output)]
    lines = [" ".join(line.split()) for line in run("challenges")[1].splitlines()]
    till, short = (line for line in lines if line.startswith("mod:"))

    assert status == 0
    assert {("mod:till", "The till", 1, True), ("mod:short", "A short season", 0, False)} <= set(
        listed
    )
    assert till == "mod:till 1/2 First steps The till"
    assert "Not installed: gone" in short and lines[-1].startswith("You have 1 of ")


def test_the_list_says_why_a_mods_challenges_are_missing(run):
    write_challenges(TILL + "[challenge")
    status, output, errors = run("challenges", "--json")

    assert (status, "mod:" in output) == (0, False)
    assert "cards.toml:27: is not valid TOML" in errors


def test_a_challenge_opens_from_the_command_line_whatever_the_stars(run, opened):
    write_challenges()

    assert run("new", "--challenge", "mod:short")[0] == 0
    assert opened[0].rules.challenge.id == "mod:short"


@needs("automa", "official-solo", "ballrooms", "celebrities", "unique-hotels", "some-more")
def test_the_daily_game_is_todays_unless_a_date_is_given(run, opened):
    before = date.today()
    run("daily"), run("daily", "--date", "2024-02-29")

    assert opened[0].rules.challenge.id in (f"daily-{before}", f"daily-{date.today()}")
    assert opened[1].rules.challenge.id == "daily-2024-02-29"


@pytest.mark.parametrize(
    ("arguments", "status", "problem"),
    [
        ("new --challenge nowhere", 1, "There is no challenge 'nowhere'"),
        ("new --challenge mod:till --side day", 1, "brings its own"),
        ("new --challenge mod:till", 1, "needs a full-screen terminal"),
        ("daily", 1, "needs a full-screen terminal"),
        ("daily --date 2027-02-29", 2, "is not a date"),
        ("daily --date 20270101", 2, "is not a date"),
        ("daily --date 01/02/2027", 2, "is not a date"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(run, gah_home, arguments, status, problem):
    write_challenges()
    found, _, errors = run(*arguments.split())

    assert (found, errors.count("\n")) == (status, 1) and problem in errors
    assert [path.name for path in gah_home.iterdir()] == ["mods"]


def test_show_prints_the_goals(run):
    write_challenges()
    (session := ended(1)).close()

    assert "Gain 4 krones (2/4)" in run("show", session.path)[1]
    assert json.loads(run("show", session.path, "--json")[1])["challenge"] == "mod:till"
