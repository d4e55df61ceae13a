from random import Random
from textwrap import wrap

import pytest

from gah.bots.search.quick_choice import suggest
from gah.session.guided import guided_game
from gah.storage import saves
from gah.tui.guide import LESSONS, Guide
from gah.tui.table.keys import key_names
from tests.session.evening import question_of
from tests.staging import moves, stage


def lessons_of(game, choose):
    guide, told = Guide(dict), []
    while not game.is_over:
        view = game.view(0)
        told.append(guide(question_of(game)))
        game.play(choose(view))
    return [lesson for lesson in dict.fromkeys(told) if lesson]


def test_following_the_cursor_teaches_the_whole_game():
    told = lessons_of(guided_game(), suggest)
    assert told[0].startswith("Pick a first guest") and told[-1].startswith("Your last turn")
    for topic in (
        "two turns",
        "Each die face",
        "check the guest in",
        "Emperor",
        "Staff",
        "Politics",
    ):
        assert any(topic in lesson for lesson in told), topic


@pytest.mark.parametrize("seed", range(3))
def test_a_player_who_does_anything_at_all_is_still_taught(seed):
    random = Random(seed)
    told = lessons_of(guided_game(), lambda view: random.choice(view.legal_moves))
    assert len(told) > len(LESSONS) / 2


def test_every_lesson_fits_two_lines_of_the_smallest_table():
    for lesson in LESSONS:
        assert len(wrap(lesson.text.format(**key_names({}), commands="^p"), 76)) <= 2, lesson.text


def test_the_dice_are_taught_before_serving_even_where_a_serve_is_possible():
    game = stage(cafe=["baroness", "poet", "earl"], kitchen={"wine": 2, "coffee": 2})
    assert moves(game, "serve")
    assert Guide(dict)(question_of(game)).startswith("Each die face is an action")


def test_lessons_name_the_players_own_keys():
    assert "arrows and f2" in Guide(lambda: {"table.choose": "f2"})(question_of(guided_game()))


async def test_the_guided_game_is_left_resumed_and_played_to_its_end(launch, write_file):
    write_file("settings.toml", 'speed = "instant"')
    async with launch() as user:
        await user.click("Learn to play")
        assert (
            "after 7 rounds" in user.words
            and "K coffee" in user.words
            and "a lit window" in user.words
        )
        await user.press("enter", "enter", "q", "enter")
        assert "A guest needs a vacant room" in user.words
        for is_shown in (False, True):
            user.app.toggle_lessons()
            await user.settle()
            assert ("A guest needs a vacant room" in user.words) == is_shown
        for _ in range(400):
            if user.screen_name == "ResultsScreen":
                break
            user.app.simulate_key("enter")
            await user.pilot.pause(0)
        await user.wait_for("won with")
    assert saves.list_saves()[0].header.finished


async def test_stopped_lessons_stay_stopped_until_another_guided_game_is_begun(launch):
    async with launch() as user:
        await user.press("l", "enter")
        user.app.toggle_lessons()
        await user.press("q", "c")
        assert user.screen_name == "TableScreen" and "Pick a first guest" not in user.words
        await user.press("q", "l", "enter")
        assert "Pick a first guest" in user.words
