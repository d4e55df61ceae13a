"""The map, the list of puzzles and a solution, by keys and by clicks."""

import pytest

from gah.session.career import Solution, load_career
from gah.storage.profile.settings import Settings
from gah.tui.screens.season.skyline import LAMPLIGHT, Skyline
from tests.challenges import TILL, ended, write_challenges
from tests.sweeps import sweep
from tests.tui.screens.cuts import CutFinder, plain_text

AS_A_PUZZLE = TILL.replace('name = "First steps"', 'name = "First steps"\nsection = "puzzles"')
SIX_WINDOWS = TILL.replace(
    'name = "First steps"', 'name = "First steps"\npictures = ["o#o#o#o#o#o"]'
)


def playing(user):
    return user.app.session and user.app.session.rules.challenge.id


async def test_the_map_tells_all_before_the_start_and_keeps_a_locked_challenge_shut(launch):
    async with launch(size=(120, 36)) as user:
        await user.press("v", "right")
        assert "0 of 75 stars" in user.words and "our own" in user.words
        assert "Advent opens at 5★" in user.words and "7 rounds" in user.words
        assert "read on" not in user.words
        for told in ("Locked: earn 5 more stars", "pastry cooks", "Win the game", "Pastry strike:"):
            assert told in user.words
        await user.press("enter", "s")
        assert user.screen_name == "SeasonScreen" and "Locked" in user.notices

        await user.click("─3─")
        assert "No wages" in user.words
        await user.click("2 Blue blood")
        assert "Occupy all 8 blue rooms" in user.words and not playing(user)
        await user.click("2 Blue blood")
        assert (user.screen_name, playing(user)) == ("TableScreen", "blue-blood")


async def test_a_mods_chapter_follows_the_season_with_its_stars(launch):
    write_challenges()
    ended(1).close()
    Settings(all_challenges_open=True).save()
    async with launch() as user:
        await user.press("v", "left")
        assert "1 of 78 stars" in user.words and "The baker wants paying" in user.words
        assert "The till ★☆" in user.words and "had 1 try" in user.words
        await user.press("down", "enter")
        assert playing(user) == "mod:short"


async def test_a_mods_puzzle_is_listed_and_its_solution_is_shown_a_move_at_a_time(launch):
    write_challenges(AS_A_PUZZLE)
    async with launch() as user:
        await user.press("p", "up", "s")
        assert "Locked" in user.notices and "The till" in user.words
        await user.press("up", "s")
        assert "This solution has 2 moves" in user.words and "Move 1" not in user.words
        await user.press("enter")
        assert "Move 1 of 2" in user.words and "gained 4 krones" in user.words
        await user.press("end")
        assert "whole solution" in user.words and "5 kr" in user.words
        await user.press("p")
        assert playing(user) == "mod:till"


@pytest.mark.parametrize(
    ("slip", "told"),
    sweep(
        [
            (("die 4; gain", "die 3; gain"), "Its solution cannot be played. Cannot play 'die 3'"),
            (("solution = ", "# "), "comes without a solution"),
            (('of = "krones"', 'of = "kronen"'), "kronen"),
        ],
        (("die 4; gain", "die 3; gain"), "Its solution cannot be played. Cannot play 'die 3'"),
    ),
)
async def test_a_faulty_puzzle_says_what_is_wrong(launch, slip, told):
    write_challenges(AS_A_PUZZLE.replace(*slip))
    async with launch() as user:
        await user.press("p", "left", "s")
        assert user.screen_name == "PuzzlesScreen" and told in user.notices


@pytest.mark.parametrize(("stars", "lit"), [(0, 0), (1, 2), (2, 4)])
def test_each_star_lights_its_share_of_the_windows_and_shines_above_them(stars, lit):
    write_challenges(SIX_WINDOWS)
    ended(stars).close()
    chapter = load_career().chapters("campaign")[-1]

    *sky, _, _ = Skyline([chapter], chapter.challenges[0], 40).draw(9)

    assert sum(len(cell.text) for row in sky for cell in row if LAMPLIGHT in cell.style) == lit
    assert plain_text(sky).count("★") == stars


def test_a_click_finds_the_stop_that_is_drawn_there():
    chapters = load_career().chapters("campaign")
    challenges = [each for chapter in chapters for each in chapter.challenges]
    for width in (80, 120, 180):
        skyline = Skyline(chapters, challenges[0], width)
        line = plain_text(skyline.draw(2)).splitlines()[0]
        found = [skyline.challenge_at(line.index(str(n))) for n in range(1, len(challenges) + 1)]
        assert found == challenges


def test_a_solution_leaves_out_a_bots_moves_and_ends_where_the_game_does():
    solution = Solution("skeleton-key")

    assert {step.table.me.seat for step in solution.steps} == {0}
    assert all(step.label for step in solution.steps[::10]) and solution.end.winners == (0,)
    assert solution.steps[solution.start_of_round(7)].round == 7


@pytest.mark.thorough
@pytest.mark.parametrize("size", [(80, 24), (120, 36), (180, 50)])
@pytest.mark.parametrize("key", ["v", "p"])
async def test_every_bundled_challenge_is_told_whole(launch, monkeypatch, key, size):
    Settings(all_challenges_open=True).save()
    finder = CutFinder(monkeypatch, ())
    async with launch(size=size) as user:
        await user.press(key)
        for _ in user.app.screen.challenges:
            assert finder.faults(user) == [], user.text
            is_longer = bool(user.app.screen.query_one("Reader").max_scroll_y)
            assert ("read on" in user.words) == is_longer, user.text
            assert not is_longer or size == (80, 24)
            await user.press("down")
