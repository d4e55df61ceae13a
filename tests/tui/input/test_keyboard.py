"""Caps Lock, other layouts, and letters that are no key."""

import pytest

from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.input.layouts import stand_ins
from tests.tui.driving import played


@pytest.fixture
def at_the_table(launch):
    def sit(**keys):
        Settings(keys={f"table.{action}": key for action, key in keys.items()}).save()
        return launch(Session.begin(played(round=1)))

    return sit


@pytest.mark.parametrize(
    ("key", "character", "others"),
    [
        ("E", "E", ["e"]),
        ("У", "У", ["у", "e"]),
        ("É", "É", ["é", "2"]),
        ("ampersand", "&", ["1"]),
        ("ctrl+з", None, ["ctrl+p"]),
        ("e", "e", []),
        ("enter", "\r", []),
        ("ctrl+p", "\x10", []),
    ],
)
def test_what_a_key_may_stand_for(key, character, others):
    assert stand_ins(key, character) == others


async def test_letters_work_at_the_table_and_on_the_screens_around_it(at_the_table):
    async with at_the_table() as user:
        for opens, closes in ("ZQ", "яй", "ЯЙ"):
            await user.press(opens)
            assert user.screen_name == "ScoreSheet"
            await user.press(closes)
            assert user.screen_name == "TableScreen"


async def test_azertys_unshifted_digits_go_to_the_dice(at_the_table):
    async with at_the_table() as user:
        chooser = user.app.screen.chooser
        for space, key in enumerate("&é\"'(-", 1):
            await user.press(key)
            assert chooser.cursor == chooser.die_at(space)


async def test_a_text_box_gets_what_was_typed(at_the_table):
    async with at_the_table() as user:
        await user.press("т", *"ZЯé&", "enter")
        assert user.app.session.name == "ZЯé&"


async def test_a_key_that_the_player_has_bound_is_always_itself(at_the_table):
    async with at_the_table(scores="L", hint="й") as user:
        await user.press("L")
        assert user.screen_name == "ScoreSheet"
        await user.press("й")
        assert user.screen_name == "ScoreSheet"


@pytest.mark.parametrize(("letter", "advice"), [("ש", "layout"), ("j", "help")])
async def test_any_other_letter_is_told_why_nothing_happened(at_the_table, letter, advice):
    async with at_the_table() as user:
        await user.press(letter)
        assert f"{letter} is not a key here" in user.words and advice in user.words


async def test_ctrl_z_says_if_it_cannot_suspend_and_gives_way_to_the_players_binding(at_the_table):
    async with at_the_table() as user:
        await user.press("ctrl+z")
        assert "cannot be suspended" in user.notices
    async with at_the_table(scores="ctrl+z") as user:
        await user.press("ctrl+z", "ctrl+z")
        assert user.screen_name == "ScoreSheet" and not user.notices
