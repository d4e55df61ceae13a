"""A mod's lesson: the manual's own, and what `gah mods check` says of each slip in it."""

import re

import pytest

import gah
from gah.session.career import load_career
from tests.challenges import write_challenges
from tests.packs.checking.test_challenges import findings
from tests.packs.mods import DOCS
from tests.session.evening import Evening, play

MANUAL = (DOCS / "mods" / "challenges.md").read_text("utf-8").partition("## Lessons")[2]
LESSON = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]
BETWEEN = 'play = "die 4"\n[[challenge.thrift.steps]]\ntext = "Hm."\n[[challenge.thrift.steps]]\n'


def test_the_manuals_lesson_is_sound_and_joins_the_school():
    assert findings(LESSON) == findings(LESSON, "notes") == []
    assert load_career().chapters("school")[-1].challenges[0].id == "mod:thrift"


@pytest.mark.parametrize(
    ("old", "new", "line", "problem"),
    [
        ("{inspect}", "{inspekt}", 13, "{inspekt} names no key; did you mean 'inspect'?"),
        ("dice 4", "dise 4", 14, "did you mean 'dice'?"),
        ("dice 4", "dice 7", 14, "there is no '7' under dice at this step"),
        ("dice 4", "rival", 14, "needs a rival"),
        ("gain 4 krones", "gain 5 krones", 18, "'gain 5 krones' cannot be played"),
        ('play = "die 4; gain 4 krones"', "", 19, "needs `play`"),
        ('play = "end"', 'play = "end"\nlook = "cafe"', 24, "has no effect"),
        ('play = "end"', 'play = "end"\nround = 2', 24, "only for a step that is read"),
        ('play = "end"', "", 12, "stops before the end"),
        ("That will do. End your turn.", " ", 22, "is empty"),
    ],
)
def test_the_check_gives_the_line_of_a_faulty_step(old, new, line, problem):
    (fault,) = findings(LESSON.replace(old, new))

    assert fault.startswith(f":{line}: ") and problem in fault


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("That will do. ", "That will do. " * 12, "takes 3 rows at 80x24; keep it to 2"),
        ('play = "die 4; ', BETWEEN + 'text = "Split."\nplay = "', "is never read"),
    ],
)
def test_it_notes_what_a_player_would_not_see(old, new, problem):
    (note,) = findings(LESSON.replace(old, new), "notes")

    assert problem in note


def sitting(text):
    write_challenges(text)
    evening = Evening(gah.new_game(challenge="mod:thrift"))
    return evening, evening.session.watch(0)


def test_where_an_unchecked_lesson_breaks_off_a_bot_advises():
    evening, watcher = sitting(LESSON.replace("gain 4 krones", "gain 9 krones"))
    play(watcher, "die 4")

    assert watcher.guidance.to_play[0][1].text.startswith("Advice")
    evening.session.close()


def test_a_bot_plays_the_moves_that_the_lesson_gives_it():
    bots = ["die 3", "done", "end"] * 2
    text = LESSON.replace("stop_after = { goals = true }", 'seats = ["human", "bot:strong"]')
    evening, watcher = sitting(text.replace('play = "end"', f'play = "end; {"; ".join(bots)}"'))
    play(watcher, "die 4", "gain 4 krones", "end")
    evening.let_bots_play()

    assert evening.game.history[3:] == bots
    evening.session.close()
