"""A challenge and a daily game, from the way in to the way out."""

from datetime import date

import pytest

from gah.session import Session
from gah.session.career import Daily, daily, load_career
from gah.storage.saves import list_saves
from gah.tui.parting import say_goodbye
from tests.challenges import LINES, write_challenges
from tests.session.evening import game_of, play
from tests.staging import needs, play_randomly


@pytest.fixture(autouse=True)
def mod(write_file):
    write_file("settings.toml", 'speed = "instant"')
    write_challenges()


async def make(user, *moves):
    play(user.app.screen.director.watcher, *moves)
    await user.settle()


async def test_from_the_briefing_through_a_second_try_to_the_next(launch):
    async with launch(Session.challenge("mod:till")) as user:
        assert "The baker wants paying. ☆ Gain 2 krones ☆ Gain 4 krones You have 1" in user.words
        await user.press("enter")
        assert "One turn ☆ Gain 2 krones (0/2) ☆ Gain 4 krones (0/4)" in user.words
        await make(user, *LINES[1][:2])
        assert "★ Gain 2 krones (2/2) ☆ Gain 4 krones (2/4)" in user.words
        await make(user, "end")
        for words in ("1 of 2 stars", "× Gain 4 krones (2/4)", "1 more star opens the next"):
            assert words in user.words

        await user.click("Try again")
        await make(user, *LINES[2])
        assert "Now open: A short season." in user.words and len(list_saves()) == 1
        await user.press("r", *["right"] * 5)
        assert user.screen_name == "ResultsScreen" and not user.app.crash_message
        await user.press("escape", "enter")
        assert "House rules • Rich: At once: gain 5 krones" in user.words
        assert [save.name for save in list_saves()] == ["A short season"]
    assert load_career().road_of("mod:till")[0].stars == 2


async def test_the_table_says_that_help_costs_the_stars(launch):
    session = Session.challenge("mod:till")
    async with launch(session) as user:
        await user.press("enter", "t")
        assert "An assisted game earns no stars" in user.words
        await user.press("escape")
        await make(user, f"take {game_of(session).view(0).queue[-1]}")
        await user.press("u")
        assert "An assisted game earns no stars" in user.words
        await user.press("enter")
        assert "No stars ☆ Gain 2 krones" in user.words
        await user.click("Gain 2 krones")
        assert "The baker wants paying." in user.words
        await user.press("z")
        assert "If it ended now" not in user.words
        await user.press("escape")
        await make(user, *LINES[2])
        assert "No stars, as the game was assisted" in user.words


@pytest.mark.thorough
async def test_an_unfinished_try_is_offered_and_can_be_given_up(launch):
    play((first := Session.challenge("mod:till")).watch(0), *LINES[1][:2])
    first.close()
    async with launch() as user:
        user.app.play_challenge("mod:till")
        await user.settle()
        await user.press("enter")
        assert game_of(user.app.session).history == list(LINES[1][:2])
        commands = user.app.get_system_commands(user.app.screen)
        next(command for command in commands if command.title == "Begin again").callback()
        await user.settle()
        await user.press("enter")
        assert game_of(user.app.session).history == [] and len(list_saves()) == 1
        user.app.play_challenge("mod:gone")
        await user.settle()
        assert "There is no challenge 'mod:gone'" in user.words


@needs("automa", "official-solo", "ballrooms", "celebrities", "unique-hotels", "some-more")
@pytest.mark.thorough
async def test_the_daily_game_from_the_title_to_the_line_to_share(launch, monkeypatch, capsys):
    monkeypatch.setattr(daily, "BOT_LEVEL", "random")
    async with launch() as user:
        await user.press("d")
        await user.app.workers.wait_for_complete()
        await user.press("right", "enter")
        session = user.app.session
        today = Daily(date.fromisoformat(session.rules.challenge.id[-10:]))
        assert today.first_try == session.id and today.bot_score is not None
        assert abs(today.day - date.today()).days <= 1  # the test may run at midnight
        play_randomly(game_of(session))
        user.app.show_results(session)
        await user.settle()
        assert "Streak: 1 day" in user.words
        await user.press("c")
        assert user.app.clipboard.endswith(f"bot {today.bot_score}. gah daily --date {today.day}")
    say_goodbye(user.app.session, "")
    assert capsys.readouterr().out.endswith(f"gah daily --date {today.day}\n")
