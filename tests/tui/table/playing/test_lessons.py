"""Lessons at the table, played as their words say."""

from contextlib import asynccontextmanager
from itertools import product

import pytest

from gah.engine.challenges.entries import challenge_of
from gah.engine.challenges.lessons import KEY, KEYS, PLACES
from gah.session import Session
from gah.storage.profile.progress import load_progress
from gah.text import msg, say, speaking
from gah.tui.table.choosing import spots
from gah.tui.table.keys import BINDINGS
from tests.lessons import EVERY, GUIDED
from tests.sweeps import sweep
from tests.tui.table.tables import SIZES, at_table
from tests.tui.table.test_every_frame import broken_words, faults_on  # noqa: F401 - a fixture


def spoken(player, text):
    with speaking(player.app.audience):
        return say(text)


@asynccontextmanager
async def at_lesson(id, size=(80, 24), **settings):
    async with at_table(Session.challenge(id), size, **settings) as player:
        await player.click(spoken(player, msg("Begin")))
        yield player


def is_in_sight(step, player):
    """Whether all of its words are in the prompt or the dialog. If so, the cursor has to agree."""
    seen, (place, thing) = player.words, step.place
    if player.screen_name == "TableScreen":
        box = player.screen.top.panel(spots.PROMPT).region
        strips = player.screen._compositor.render_strips()[box.y : box.bottom]
        seen = " ".join(" ".join(strip.crop(box.x, box.right).text for strip in strips).split())
    if not all(part.strip() in seen for part in KEY.split(spoken(player, step.text))[::2]):
        return False
    if place in spots.OWN_PANELS:
        assert player.cursor.panel == place and thing in ("", player.cursor.id)
    elif place:
        assert player.cursor.panel in (spots.board(thing), spots.rival(1))
    return True


def test_a_step_can_name_every_key_and_place_of_the_table():
    assert set(KEYS) == {binding.id.removeprefix("table.") for binding in BINDINGS} | {"commands"}
    assert set(PLACES) == {*spots.OWN_PANELS, "rival", "board"}


@pytest.mark.parametrize(
    ("id", "size", "language"),
    sweep(
        [*product(EVERY, SIZES, ["en"]), *product(EVERY, ["80x24"], ["de"])],
        ("lesson-emperor", "80x24", "en"),
    ),
)
async def test_enter_finishes_it_with_each_step_whole_and_its_subject_in_view(
    id,
    size,
    language,
    broken_words,  # noqa: F811
):
    async with at_lesson(id, SIZES[size], language=language) as player:
        unread = list(challenge_of(player.session.rules).steps)
        while player.screen_name != "EndingScreen":
            while unread and is_in_sight(unread[0], player):
                unread.pop(0)
            if player.screen_name == "TableScreen":
                faults = set(faults_on(player.screen.top, broken_words))
                if player.cursor.panel == spots.EMPEROR:  # under the cursor, its tiles scroll
                    faults.discard((spots.EMPEROR, "is too high"))
                assert not faults, player.text
            await player.press("enter")

    assert unread == [] and load_progress().stars(id) == 1


async def test_the_first_lesson_is_finished_by_the_players_own_keys_as_it_names_them():
    keys = {"table.guests": "f2", "table.cafe": "f3"}
    async with at_lesson("lesson-guests", keys=keys) as player:
        await player.press("enter")
        assert "The Earl is blue" in player.words and player.cursor == spots.queue("earl")
        await player.press("escape")
        assert "1/17 Welcome" in player.words
        await player.press("u")
        assert "nothing to undo" in player.words
        await player.click_spot(spots.queue("major"))
        assert "1/17 Welcome" in player.words and not player.game.history
        await player.click("Go on")
        await player.enter_until(lambda: player.game.history[-1:] == ["end"])

        assert "Go there with f2 and the arrows" in player.words and "Show me" in player.words
        assert player.cursor.panel == spots.PROMPT
        await player.press("f2", "enter")
        assert "That is not what step 11 asks for" in player.words
        await player.press("enter")
        assert "The Major is red" in player.words and not player.is_assisted
        await player.press("enter", "2", "enter")
        assert "This is not what the lesson asks for" in player.words
        assert "12/17" not in player.text
        await player.press("escape")
        assert "12/17" in player.text
        await player.press("1", "enter", "enter")
        assert "go to your café with f3" in player.words and "Right!" in player.words
        await player.press("f3", "enter", "e")
        assert player.words.startswith("LESSON") and "A turn is a guest" in player.words
        assert "Next" in player.words and "Solution" not in player.words
    assert load_progress().stars("lesson-guests") == 1


@pytest.mark.thorough
async def test_in_a_lesson_the_hint_shows_the_answer_and_costs_no_star():
    async with at_lesson("lesson-emperor") as player:
        await player.enter_until(lambda: "Show me" in player.words)
        await player.press("c")
        assert player.cursor == spots.cafe("apothecary")
        await player.press("t")

        assert "Mr. Boydell's reward is" in player.words and not player.is_assisted
        assert player.cursor == spots.cafe("mr-boydell")


async def test_the_guided_games_lessons_are_stopped_and_resumed():
    async with at_lesson(GUIDED, lessons=False) as player:
        assert "This is the Automa" in player.words
        for is_shown in (False, True):
            player.app.toggle_lessons()
            await player.settle()
            assert ("This is the Automa" in player.words) == is_shown
        await player.press("enter", "enter", "enter", "left", "enter")
        assert "Advice: Prepare a1" in player.words and player.cursor == spots.room("a1")
