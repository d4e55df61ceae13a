"""What holds for all of the screens and dialogs around the table."""

import subprocess
import sys
from datetime import date
from itertools import product

import pytest

from gah.folders import home
from gah.packs.loading.daily import daily_game
from gah.session import Session
from gah.storage.format.header import SaveMetadata
from gah.storage.profile.progress import record_bot_score, record_first_try
from gah.storage.save_file import SaveFile
from gah.text import msg
from gah.tui.app import GahApp
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import AskName, Confirm, Notice
from gah.tui.friends.host.stand_in import ChooseBot
from gah.tui.input.palette import Palette
from gah.tui.look.ascii import REPERTOIRES
from gah.tui.screens import saved_games
from gah.tui.screens.challenges.daily import DailyScreen
from gah.tui.screens.challenges.ending import EndingScreen
from gah.tui.screens.library.rules import RulesScreen
from gah.tui.screens.results.screen import ResultsScreen
from gah.tui.screens.results.sheet import ScoreSheet
from tests.challenges import TILL, ended, write_challenges
from tests.session.evening import game_of, table_of
from tests.session.records.results import result, store
from tests.staging import play_randomly
from tests.sweeps import sweep
from tests.tui.driving import AWKWARD_NAMES, User, finished, played, saved
from tests.tui.friends import hosting
from tests.tui.languages import READINGS, read_in
from tests.tui.screens.cuts import CutFinder
from tests.tui.screens.review.reviews import reviewed

FOUR = tuple(f"human:{name}" for name in AWKWARD_NAMES)
LONG_NAMES = ("W" * 24, "山" * 24, "Maximiliane v. Hohenlohe", "[/")
LONG = tuple(f"human:{name}" for name in LONG_NAMES)
SIXTY = "Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenkasse"
DAY = date(2027, 1, 17)
SIZES = ((80, 24), (120, 36), (180, 50))
WITH_NAMES = ("title", "saved-games", "records", "sheet", "results", "by-round", "by-source")
DIALOGS = ("confirm", "notice", "name", "commands")
AMONG_FRIENDS = ("agree", "chat", "recap", "stand-in")


def results(seats):
    return ResultsScreen(Session(SaveFile(played(seats), home() / "unsaved.toml", SaveMetadata())))


def ending(seats):
    write_challenges(TILL.replace("The till", SIXTY).replace("A short season", "[b]x"))
    return EndingScreen(ended(2))


def daily(seats):
    for day in map(date.fromordinal, range(DAY.toordinal() - 2, DAY.toordinal() + 1)):
        session = Session.begin(daily_game(day))
        record_first_try(day, session.id, day)
        record_bot_score(day, "strong", 150)
        play_randomly(game_of(session))
        session.close()
    return DailyScreen(DAY, today=DAY)


SCREENS = {
    "title": (None, ""),
    "new-game": (None, "n"),
    "seat": (None, "n down down down enter down"),
    "module": (None, "n down down down down down down down space"),
    "friends": (hosting.games, "down"),
    "friends-address": (hosting.opening, "down down right"),
    "invitations": (hosting.invitations, "down"),
    "school": (None, "l down"),
    "season": (None, "v right down"),
    "puzzles": (None, "p down"),
    "solution": (None, "p down s enter enter"),
    "saved-games": (None, "s"),
    "records": (None, "h left"),
    "records-overview": (None, "h"),
    "records-opponents": (None, "h right right right"),
    "my-box": (None, "x"),
    "box-entry": (None, "x enter r enter 1 2"),
    "mods": (None, "m down"),
    "settings": (None, "o down"),
    "rules": (lambda seats: RulesScreen(["base"], "die"), ""),
    "cards": (None, "b d o"),
    "sheet": (lambda seats: ScoreSheet(table_of(played(seats, round=5))), ""),
    "results": (results, ""),
    "by-round": (results, "right right"),
    "by-source": (results, "right right right"),
    "review": (reviewed, "left left"),
    "costly-turn": (reviewed, "left left enter right"),
    "replay": (results, "r pagedown pagedown"),
    "ending": (ending, ""),
    "daily": (daily, ""),
    "confirm": (lambda seats: Confirm("[/", "[b]x " * 40, Answer("Yes"), Answer("No")), "right"),
    "notice": (lambda seats: Notice("[/", "[b]x"), ""),
    "name": (lambda seats: AskName("[/", "[b]x", accept=lambda name: "[/ is taken"), "a enter"),
    "agree": (hosting.agree, "right"),
    "chat": (hosting.chat, "h i"),
    "recap": (hosting.recap, ""),
    "stand-in": (lambda seats: ChooseBot(seats[0].removeprefix("human:"), print), "down"),
    "commands": (lambda seats: Palette(), ""),
}
NO_PAGES = (*DIALOGS, *AMONG_FRIENDS, "replay", "costly-turn", "solution")
PAGES = [name for name in SCREENS if name not in NO_PAGES]


async def visit(user, name, seats=FOUR):
    make, keys = SCREENS[name]
    if make:
        await user.open(make(seats))
    await user.press(*keys.split())
    await user.app.workers.wait_for_complete()
    await user.settle()


@pytest.fixture
def play_before(monkeypatch, write_file):
    """Leave the saves and records that a screen shows."""

    def play(name, seats=FOUR, save="[b]Friday[/", settings=""):
        write_file("settings.toml", f'speed = "instant"\n{settings}')
        if name in ("records", "saved-games"):
            finished(seats).close()
        if name.startswith("records-"):
            store([result(70 + 9 * n, name=seats[0].removeprefix("human:")) for n in range(7)])
        if name in ("title", "saved-games", "friends"):
            saved(played(seats, round=5), save)

    monkeypatch.setattr(saved_games, "timed", lambda moment: "2027-01-01 20:15")
    return play


@pytest.mark.parametrize("name", sweep(SCREENS, "title", "results", *DIALOGS))
async def test_it_survives_any_size_in_ascii_mode_with_names_as_plain_text(
    launch, play_before, name
):
    play_before(name, settings="ascii = true")
    async with launch() as user:
        await visit(user, name)
        screen, focused = user.app.screen, user.app.focused
        choice = getattr(focused, "highlighted", None), getattr(focused, "value", None)
        for size in ((1, 1), (20, 5), (180, 50)):
            await user.resize(*size)
            assert user.text.isascii()
            assert focused is None or focused.region.area or size == (1, 1)
        for player in AWKWARD_NAMES if name in WITH_NAMES else ():
            assert REPERTOIRES["ascii"].spell(player)[:4] in user.words
        assert (user.app.screen, user.app.focused) == (screen, focused)
        assert (getattr(focused, "highlighted", None), getattr(focused, "value", None)) == choice
        await user.resize(5, 3)
        await user.press("pagedown", "pageup")
        assert user.app.screen is screen and not user.app.crash_message


@pytest.mark.parametrize(
    ("name", "language"),
    sweep(product([*PAGES, *AMONG_FRIENDS], READINGS), ("module", "de"), ("results", "en")),
)
async def test_no_word_is_cut_and_nothing_overflows_with_the_longest_names(
    launch, play_before, write_file, gah_home, monkeypatch, name, language
):
    is_ascii = read_in(monkeypatch, language)
    head = f'id = "long"\nname = "{SIXTY}"\nversion = "1"\nformat = 1\n'
    write_file("mods/long/pack.toml", head)
    guest = f'[guest.widow]\nname = "{SIXTY}"\ncolour = "blue"\norder = {{ wine = 4 }}\nvp = 10'
    write_file("mods/long/cards.toml", guest)
    seats = f'["{LONG[0]}", "official:medium"]'
    last_game = f'[last_game]\npacks = ["long"]\nseats = {seats}'
    play_before(name, LONG, SIXTY[:40], "ascii = true\n" * is_ascii + last_game)
    paths = (str(gah_home / "mods" / "long"), str(gah_home / "settings.toml"))
    paths += tuple(path.name for path in gah_home.glob("saves/*.toml"))  # made of players' names
    names = (*LONG_NAMES, SIXTY, *paths)
    finder = CutFinder(monkeypatch, (*names, *map(REPERTOIRES["ascii"].spell, names)))
    async with launch() as user:
        await visit(user, name, LONG)
        for size in SIZES:
            await user.resize(*size)
            assert finder.faults(user) == [], user.text


async def test_the_finder_of_cut_words_finds_them(launch, monkeypatch):
    finder = CutFinder(monkeypatch, ())
    async with launch() as user:
        await user.open(RulesScreen(["base"]))
        user.app.screen.query_one("#remark").styles.width = 6
        await user.settle()
        assert "cut: Austria" in finder.faults(user)
        monkeypatch.setattr(RulesScreen, "HEADING", msg("Rules…"))
        await user.open(RulesScreen(["base"]))
        assert finder.faults(user) == ["shortened: RULES"]


def test_the_title_imports_no_other_screen():
    code = "import sys, gah.tui.screens.title.screen, gah.tui.commands; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    screens = {name.split(".")[3] for name in modules if name.startswith("gah.tui.screens.")}
    assert screens == {"title", "parts", "places"}


@pytest.mark.parametrize(
    ("name", "size"),
    [
        *(
            (name, (80, 24))
            for name in (*PAGES, "confirm", "costly-turn")
            if name not in ("records-overview", "friends")
        ),
        *((name, (120, 36)) for name in ("title", "module", "cards", "results", "season")),
    ],
    ids=lambda value: value if isinstance(value, str) else "{}x{}".format(*value),
)
def test_snapshot(snap_compare, play_before, name, size):
    play_before(name)
    app = GahApp()
    assert snap_compare(app, terminal_size=size, run_before=lambda pilot: visit(User(pilot), name))


def test_german_snapshot(snap_compare, play_before, monkeypatch):
    monkeypatch.setenv("GAH_LANGUAGE", "de")
    test_snapshot(snap_compare, play_before, "title", (80, 24))
