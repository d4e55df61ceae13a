import re
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from gah.kit.lines import length
from gah.packs.languages.choice import language_for
from gah.session.career import Chapter, Listed
from gah.session.records import bots_sources
from gah.storage.profile.progress import Attempt, FirstTry, Progress
from gah.storage.profile.records import load_records, records_path
from gah.text import speaking
from gah.tui.screens.records.book import RecordBook
from gah.tui.screens.records.screen import TABS
from gah.tui.screens.records.stars import draw_stars
from tests.session.records.results import result, store
from tests.sweeps import sweep
from tests.tui.driving import finished
from tests.tui.screens.cuts import CutFinder, plain_text

RIVALS = ("automa:easy", "official:medium", "bot:master", "gone:hard", "human")
PACKS = (("base",), ("base", "ballrooms", "some-more"), ("base", "removed-mod"))


def many(count):
    """Scores that climb from 50 to 150, against 100."""
    return [
        result(
            score := 50 + 100 * n // count,
            rival=RIVALS[n % len(RIVALS)],
            packs=PACKS[n % len(PACKS)],
            sources=({"Guests": score + 5, "Waiting guests": -5}, {"Guests": 100}),
            held=({"entrance": ("Dove",)}, {}),
        )
        for n in range(count)
    ]


def page(name, width=78, height=20):
    return plain_text(RecordBook().painter(name)(width, height))


def line(text, start):
    return next(" ".join(row.split()) for row in text.splitlines() if start in row)


@pytest.mark.parametrize("count", sweep([0, 1, 2, 25, 73, 74, 500], 0, 1, 500))
def test_every_page_fits_with_no_word_cut(monkeypatch, count):
    store(many(count))
    finder, book = CutFinder(monkeypatch, ()), RecordBook()
    for name in list(TABS)[:-1]:
        for width, height in ((78, 20), (118, 31), (178, 45)):
            rows = book.painter(name)(width, height)
            assert rows and max(map(length, rows)) <= width, name
            assert len(rows) <= height or name not in ("overview", "trends", "sources"), name
    assert finder._drawn == []


def test_scores_beyond_all_measure_are_drawn():
    store([result(10**18, -(10**18), sources=({"Guests": 10**18}, {})), result(-(10**18), 0)])

    assert all(page(name) for name in list(TABS)[:-1])


def test_five_hundred_games_are_drawn_as_means_that_climb():
    store(many(500))

    scores, margins = page("trends").split("MARGINS")

    assert "each column is the mean of 7 games" in scores and "2 more than the 10 before" in scores
    assert "2026-01-01" in margins and "2027-05-15" in margins
    above, below = re.split(r"\n +0 ─+\n", margins)
    assert above.splitlines()[-1][5:40].isspace() and below.splitlines()[0][5:25] == "█" * 20
    assert len(below.splitlines()[0]) < 45 < len(above.splitlines()[-1])


def test_sources_stand_beside_the_bots_with_the_widest_gap_named():
    bot = {source: round(vp) for source, vp in bots_sources().lines.items()}
    mine = {**bot, "Emperor": bot["Emperor"] - 20, "Tips": 7}
    store([result(sum(mine.values()), sources=(mine, {})), result(0)])

    text = page("sources").replace("▇", "")

    assert "most to gain in Emperor: 20 VP a game" in text and "Yours are from 1 game." in text
    assert line(text, " Emperor  ").endswith(f"{mine['Emperor']} {bot['Emperor']} -20")
    assert line(text, "Tips") == "Tips 7 0 +7"


def test_results_go_by_opponent_module_and_entrance():
    packs = ("base", "automa", "celebrities", "unique-hotels")
    dove = result(130, packs=packs, held=({"entrance": ("Dove",)}, {"opponent_hotel": ("Toll",)}))
    store([result(90), dove, result(50, rival="bot:strong")])

    opponents, modules = (re.sub("[━─]", "", page(name)) for name in ("opponents", "modules"))

    assert line(opponents, "(easy)") == "The Automa (easy) 50% 2 1 130 110 +10"
    assert line(opponents, "Strong bot") == "Strong bot 0% 1 0 50 50 -50"
    assert line(opponents, "Toll") == "Toll 100% 1 1 130 130 +30"
    assert line(modules, "Base game") == "Base game 0% 2 0 90 70 -30"
    assert line(modules, "Celebrities") == "Celebrities 100% 1 1 130 130 +30"
    assert line(modules.split("ENTRANCE")[1], "Dove") == "Dove 100% 1 1 130 130 +30"


def test_the_ladder_calls_a_bot_what_the_table_does():
    store(many(2))
    with speaking(language_for({"GAH_LANGUAGE": "de"}).catalogue):
        text = page("opponents")
    assert line(text, "Bots").split() == ["Bots", "Laienbot", "Profibot", "Meisterbot"]


def test_stars_and_daily_games_are_shown():
    days = [date.today() - timedelta(ago) for ago in (3, 1, 0)]
    games = [
        Attempt(str(d), f"daily-{d}", datetime.now(), 0, 9, 8, d == days[1], False) for d in days
    ]
    career = RecordBook().career
    career.progress = Progress(games, {d: FirstTry(d, str(d), d) for d in days}, {}, [])
    listed = Listed("a", "A", "", 2, 3, True, 0, True, None, (), (), False)
    career._chapters = [Chapter("c", "Spring", "", "campaign", "mod", (listed, listed))]

    text = plain_text(draw_stars(career, 78, 20))

    assert "2 days in a row, best 2, 3 played" in text
    assert text.splitlines()[1].split()[-5:] == ["·", "✓", "·", "★", "✓"]
    assert "CHALLENGES 4 of 6 stars" in text and line(text, "Spring").startswith("Spring 4/6 ★ ━")


async def test_a_player_turns_to_assisted_games_and_other_names_and_on_to_the_next_opponent(launch):
    packs = ("base", "automa", "celebrities")
    wins = [result(120, packs=packs), result(130, packs=packs)]
    store([result(10, name="Ben"), result(200, assisted=True), *wins])
    async with launch() as user:
        await user.press("h")
        assert "Ada, without 1 assisted game" in user.words and " 130 VP " in user.words
        await user.press("a")
        assert "Ada, with 1 assisted game" in user.words and " 200 VP " in user.words
        await user.press("p")
        assert "Ben" in user.words and "Next to try: The Automa (easy)" in user.words
        await user.press("p", "left")
        assert "Ben v The Automa (easy)" in user.words
        await user.click("Overview")
        assert "Next to try: The Automa (normal)" in user.words
        await user.press("enter", "s")
        assert [seat.text for seat in user.app.session.seats] == ["human:Ada", "automa:normal"]
        assert "celebrities" in user.app.session.rules.packs


@pytest.mark.thorough
async def test_a_result_of_the_first_release_shows_its_sources_from_its_save(launch):
    finished().close()
    (whole,) = load_records().results
    text = records_path().read_text("utf-8")
    records_path().write_text(text[: text.index("sources")], "utf-8")
    assert load_records().results == [replace(whole, sources=(), held=())]
    async with launch() as user:
        await user.press("h", "right", "right")
        await user.wait_for("Yours are from 1 game.")
        assert f"Total {whole.scores[0]} " in user.words
