from gah.packs.reading import sources
from gah.storage import saves
from gah.tui.screens.places import PLACES
from gah.tui.screens.title.menu import TitleMenu
from gah.tui.screens.title.screen import QUIT
from tests.session.evening import game_of
from tests.tui.driving import played, saved


async def test_enter_alone_leads_a_newcomer_to_a_table(launch):
    async with launch() as user:
        for credit in ("Luciani", "Gigli", "Lookout Games", "Gibertoni", "unofficial fan edition"):
            assert credit in user.words
        assert "Continue " not in user.text
        await user.press("enter")
        assert "the 20 card faces are our own" in user.words
        await user.press("enter")
        assert user.screen_name == "TableScreen"
        assert saves.list_saves()[0].header.players == ("You", "Automa")


async def test_enter_continues_the_latest_unfinished_game(launch):
    game = played(round=3)
    saved(game)
    saved(played())
    async with launch() as user:
        assert "c Continue" in user.words
        assert "Round 3: You {}, Automa {}".format(*game.scores()) in user.words
        await user.press("enter")
        assert game_of(user.app.session).history == game.history
        await user.press("q")
        assert user.screen_name == "TitleScreen"


async def test_the_title_reads_one_save_however_many_there_are(launch, monkeypatch):
    path = saved(played(round=2))
    for number in range(30):
        path.with_stem(f"copy-{number}").write_bytes(path.read_bytes())
    read, describe = [], saves.describe
    monkeypatch.setattr(saves, "describe", lambda path: read.append(path) or describe(path))
    async with launch() as user:
        assert "Round 2" in user.text
    assert len(read) == 1


async def test_each_screen_opens_and_closes_by_clicks(launch):
    async with launch() as user:
        for place, screen in {
            "New game": "NewGameScreen",
            "Saved games": "SavedGamesScreen",
            "Rules": "RulesScreen",
            "Cards": "CardBrowser",
            "Records": "RecordsScreen",
            "Mods": "ModsScreen",
            "Settings": "SettingsScreen",
        }.items():
            await user.click(place)
            assert user.screen_name == screen
            await user.click("esc back")
        await user.press("escape")
        assert user.screen_name == "TitleScreen"


async def test_the_title_reads_no_pack_and_runs_no_timer(launch, monkeypatch):
    saved(played(round=2))
    sources.bundled_packs.cache_clear()
    monkeypatch.setattr(sources, "read_pack", lambda *args: 1 / 0)
    async with launch(size=(120, 36)) as user:
        assert "Round 2" in user.text and not user.app.crash_message
        assert not [t for node in user.app.screen.walk_children() for t in node._timers]


async def test_in_ascii_mode_the_name_is_spelt_out(launch, write_file):
    write_file("settings.toml", "ascii = true")
    async with launch() as user:
        assert "G R A N D   A U S T R I A   H O T E L" in user.text


async def test_the_arrows_reach_every_place_and_tell_of_it(launch):
    async with launch() as user:
        seen = []
        for _ in range(len(PLACES) + 1):
            seen.append(user.app.screen.query_one(TitleMenu).place)
            assert seen[-1].about in " ".join(
                str(user.app.screen.query_one("#about").content).split()
            )
            await user.press("down")
        assert set(seen) == {*PLACES, QUIT}
        await user.press("up", "left", "enter")
        assert user.screen_name == "RecordsScreen"
