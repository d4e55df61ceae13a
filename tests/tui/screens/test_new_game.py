import shutil

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.storage.profile.settings import LastGame, Settings
from gah.tui.screens.new_game import Draft, recalled
from tests.session.evening import game_of
from tests.tui.driving import SOLO

HOUSE_RULE = """
description = "Richer or poorer."
[options.purse]
name = "Purse"
choices = ["thin", "fat"]
default = "thin"
"""


def state_of(user):
    return timeline_of(game_of(user.app.session)).state


def refusal(**game):
    with pytest.raises(gah.SetupError) as error:
        gah.new_game(**game)
    return str(error.value)


async def test_a_table_of_four_is_set_up_by_clicks_and_remembered(launch):
    async with launch(size=(120, 36)) as user:
        await user.click("New game")
        for seat, player in (("Seat 2", "Human"), ("Seat 3", "Easy bot"), ("Seat 4", "Random bot")):
            await user.click(seat)
            await user.click(player)
        for field, text in (("Seat 1's name", "[b]x[/"), ("Seed", "42")):
            await user.click(field)
            await user.type(text)
            await user.click("OK")
        for words in ("draft", "day", "off", "Start the game"):
            await user.click(words)
        state = state_of(user)
    seats = ("human:[b]x[/", "human", "bot:easy", "bot:random")
    options = {"base.staff": "draft", "base.side": "day"}
    assert tuple(seat.text for seat in state.setup.seats) == seats
    assert (state.seed, state.setup.options) == (42, options)
    assert Settings.load().last_game == LastGame(seats, (), options)
    assert not Settings.load().hand_over


async def test_a_forbidden_choice_gives_the_reason_of_the_api_and_is_not_taken(launch):
    async with launch() as user:
        await user.press("n")
        await user.click("day")
        await user.click("first-game")
        options = {"base.side": "day", "base.staff": "first-game"}
        assert refusal(seats=SOLO, options=options) in user.words
        await user.press("left")
        assert "● draft" in user.text
        await user.click("Seat 3")
        await user.press("down", "enter")
        assert user.screen_name == "Picker"
        assert refusal(seats=[*SOLO, "human"]) in user.words
        await user.press("escape", "s")
        assert len(state_of(user).players) == 2


async def test_a_name_or_seed_that_will_not_do_is_refused_with_the_reason(launch):
    async with launch() as user:
        await user.press("n")
        for field, text, reason in (
            ("name", "x" * 500, "A name has 1 to 24 characters"),
            ("name", "a\u202eb", "cannot be printed"),
            ("Seed", "-1", "A seed is a whole number"),
            ("Seed", "²", "A seed is a whole number"),
            ("Seed", "9" * 19, "A seed is a whole number"),
        ):
            await user.click(field)
            await user.type(text)
            await user.press("enter")
            assert reason in user.words
            await user.type("\x1b[2J")
            assert "\x1b" not in user.text
            await user.press("escape")


async def test_a_mod_is_ticked_with_its_option_and_a_broken_one_stops_nothing(launch, write_mod):
    write_mod("purse", "[change.track.krones]\nstart = 15\n", HOUSE_RULE)
    write_mod("wreck", "[guest.ghost]\nname = 'Ghost'\n")
    async with launch(size=(120, 36)) as user:
        await user.press("n")
        assert "[ ] [b]purse Richer or poorer." in user.words
        await user.click("[b]wreck")
        assert "[-] [b]wreck" in user.text and "Not possible" in user.text
        await user.click("[b]purse")
        await user.click("fat")
        await user.press("s")
        state = state_of(user)
    assert state.players[0].stock["krones"] == 15
    assert state.setup.options["purse.purse"] == "fat"


async def test_a_mod_that_is_removed_while_ticked_is_dropped(launch, write_mod):
    folder = write_mod("purse", manifest=HOUSE_RULE)
    async with launch(size=(120, 36)) as user:
        await user.press("n")
        await user.click("[b]purse")
        await user.click("fat")
        shutil.rmtree(folder)
        await user.click("day")
        assert "[b]purse" not in user.text


def test_a_remembered_choice_keeps_what_still_makes_a_game():
    options = {"gone.purse": "fat", "base.side": "day", "base.staff": "first-game"}
    last = LastGame(("human", "gone:easy"), ("gone",), options)
    assert recalled(last) == Draft(SOLO, (), {"base.side": "day"})


async def test_two_quick_enters_open_one_dialog(launch):
    async with launch() as user:
        await user.press("n", "down")
        rows = user.app.focused
        rows.action_select()
        rows.action_select()
        await user.settle()
        assert user.screen_name == "Picker"
        await user.press("escape")
        assert user.screen_name == "NewGameScreen"
