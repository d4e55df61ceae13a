"""The language is the player's: it changes at once, for one app, and never reaches a save."""

import asyncio
import shutil
from datetime import date

import pytest

import gah
from gah.packs.loading.daily import daily_game
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.text import speaking
from gah.tui.screens.results.sheet import ScoreSheet
from tests.packs.translations import QUIT, po, write_language
from tests.staging import play_randomly
from tests.sweeps import sweep
from tests.text.catalogues import ROOT, made_up
from tests.tui.driving import played, running
from tests.tui.languages import english_in, speak
from tests.tui.screens.test_every_screen import DIALOGS, SCREENS, play_before, visit  # noqa: F401
from tests.tui.table.games import GAMES
from tests.tui.table.tables import SIZES, at_table, mid_game

FROZEN = sorted(ROOT.glob("saves/*/*.toml"))
TO_DIALOGS = ("?", "? right", "? right right", "h i", "k i", "l", "t", "1 enter", "ctrl+s")
VARYING = ("saved", "id", "checksum")


async def change(user, **settings):
    user.app.change_settings(**settings)
    await user.settle()
    await user.app.workers.wait_for_complete()
    await user.settle()


@pytest.mark.thorough
async def test_the_settings_change_it_here_and_on_the_screens_below(launch):
    async with launch() as user:
        english = user.text
        await user.press("o", "down", "left")
        assert "Sprache" in user.words and "zurück" in user.text.splitlines()[-1]
        assert Settings.load().language == "de"
        await user.press("escape")
        assert "Beenden" in user.words and "Quit" not in user.words
        await user.press("enter", "down", "left", "left", "escape")  # the cursor has kept its place
        assert Settings.load().language == ""
        assert user.text.splitlines()[:5] == english.splitlines()[:5] and "Quit" in user.words


async def test_a_choice_in_the_palette_overrules_the_variable_until_the_next_start(
    launch, monkeypatch
):
    monkeypatch.setenv("GAH_LANGUAGE", "de")
    async with launch() as user:
        await user.press("ctrl+p", *"zzz")
        await user.wait_for("Kein Befehl passt.")
        await user.type("Sprache: English")
        await user.wait_for("Die Sprache wechseln")
        await user.press("enter")
        await user.wait_for("Quit")
    async with launch() as user:
        assert "Beenden" in user.words


@pytest.mark.thorough
async def test_a_mods_language_is_listed_with_the_mod_and_in_the_settings(launch):
    write_language(po(QUIT))
    async with launch() as user:
        await user.press("m", "down")
        assert "settings: Polski" in user.words
        await user.press("escape", "o", "down", "left", "escape")
        assert "Wyjdź" in user.words and "Settings" in user.words


async def test_an_unknown_one_is_reported(launch, monkeypatch):
    monkeypatch.setenv("GAH_LANGUAGE", "xx")
    async with launch() as user:
        assert "GAH_LANGUAGE names the language 'xx'" in user.notices and "Quit" in user.words


@pytest.mark.parametrize("name", sweep(SIZES, "120x36"))
async def test_a_table_is_then_as_if_it_had_opened_in_that_language(name):
    size = SIZES[name]

    start = gah.new_game(**GAMES["official"], seed=2)
    game = play_randomly(start, until=lambda game: game.view(0).round == 2).copy

    async with at_table(game(), size, language="de", ascii=True) as player:
        german = player.text
    async with at_table(game(), size) as player:
        english = player.text
        await player.open(ScoreSheet(player.screen.chooser.table))
        await change(player, language="de")
        await player.press("escape")
        await change(player, ascii=True)
        assert player.text == german != english
        await change(player, language="en", ascii=False)
        assert player.text == english


@pytest.mark.parametrize("keys", sweep(TO_DIALOGS, "?"))
async def test_and_so_is_a_dialog_with_the_table_around_it(keys):
    async def in_german(first):
        async with at_table(mid_game(), (120, 36), language=first) as player:
            await player.press(*keys.split())
            assert player.popup is not None
            await change(player, language="de")
            await player.until(lambda: "q beenden" in player.text)  # the footer comes last
            return player.text

    assert await in_german(first="en") == await in_german(first="de")


@pytest.mark.thorough
async def test_the_palette_changes_it_over_a_lessons_dialog():
    async with at_table(Session.challenge("lesson-guests")) as player:
        await player.enter_until(lambda: player.screen_name == "ItemsDialog")
        await player.press("ctrl+p")
        await player.type("Language: Deutsch")
        await player.wait_for("Change the language")
        await player.press("enter")
        await player.wait_for("Vier Getränke, aber nie mehr Kaffee als Wein.")
        assert "Bestätigen" in player.words and player.text.count("Vier Getränke") == 1


@pytest.mark.parametrize("name", sweep([n for n in SCREENS if n not in DIALOGS], "rules"))
async def test_and_so_is_any_other_screen(name, launch, play_before):  # noqa: F811
    play_before(name)
    async with launch(size=(120, 36)) as user:
        await visit(user, name)
        if name == "seat":
            await user.press("escape")
        await change(user, language="")
        english, depth = user.text, len(user.app.screen_stack)
        await change(user, language="de")
        assert user.text != english
        await change(user, language="")
        assert (user.text, len(user.app.screen_stack)) == (english, depth)


async def test_two_apps_in_one_process_each_have_their_own(launch):
    async def reads(language, both_run):
        async with launch(Session.begin(played(round=2))) as user:
            await change(user, language=language)
            await both_run.wait()
            await user.press("?")
            text = user.words
            await both_run.wait()
            return text

    both_run = asyncio.Barrier(2)
    english, german = await asyncio.gather(reads("en", both_run), reads("de", both_run))
    assert "All the rules" in english and "Alle Regeln" in german


@pytest.mark.parametrize(
    "path", sweep(FROZEN, ROOT / "saves/format-1/every-module.toml"), ids=lambda p: p.stem
)
async def test_a_frozen_save_opens_in_any_language_with_its_log(path, tmp_path, monkeypatch):
    speak(monkeypatch, made_up())
    Settings(hand_over=False, speed="instant").save()
    session = Session.open(tmp_path / shutil.copy(path, tmp_path))
    game = gah.load(path)
    typed = " ".join(player.name for player in game.view(0).players if type(player.name) is str)
    typed += " Benefactor"  # a mod's guest
    async with running(session, (180, 50)) as user:
        user.app.screen_stack[1].close_dialogs()
        await user.press("l")
        assert user.app.screen is not user.app.screen_stack[1]
        assert english_in(user.words, typed) == set(), user.text


@pytest.mark.parametrize("start", [lambda: daily_game(date(2027, 1, 17)), lambda: played(round=3)])
def test_a_save_is_the_same_in_any_language(start):
    def lines():
        (session := Session.begin(start())).close()
        text = session.path.read_text("utf-8")
        session.path.unlink()
        return {line for line in text.splitlines() if line.split(" = ")[0] not in VARYING}

    english = lines()
    with speaking(made_up()):
        assert lines() == english
