from gah.storage import saves
from gah.storage.save_file import SaveFile
from tests.session.evening import game_of
from tests.tui.driving import played, saved


def names():
    return sorted(save.name for save in saves.list_saves())


async def test_a_game_is_listed_renamed_copied_and_deleted_after_asking(launch):
    game = played(round=3)
    saved(game, "Evening")
    async with launch() as user:
        await user.press("s")
        date = f"{saves.list_saves()[0].header.saved:%Y-%m-%d}"
        assert "Evening You {}, Automa {} 3 of 7 ".format(*game.scores()) + date in user.words
        await user.click("rename")
        await user.type("[b]x")
        await user.press("enter", "c")
        await user.type("[b]x")
        await user.press("enter")
        assert "There is already a save named '[b]x'" in user.words
        await user.type("Other")
        await user.press("enter", "d", "enter")
        assert names() == ["Other", "[b]x"]
        await user.click("delete")
        await user.click("Delete  ")
        assert names() == ["[b]x"]
        await user.press("d", "y", "enter", "r", "d")
        assert "No games yet" in user.text
        await user.press("escape")
        assert "Round 3" not in user.text


async def test_the_first_click_highlights_a_game_and_the_second_continues_it(launch):
    older = saved(played(round=2), "Older")
    saved(played(round=3), "Newer")
    async with launch() as user:
        await user.press("s")
        await user.click("Older")
        assert user.app.session is None
        await user.click("Older")
        assert user.app.session.path == older


async def test_a_damaged_game_is_named_and_its_backup_offered(launch):
    save_file = SaveFile.begin(played(round=2))
    before = save_file.game.history
    save_file.game.play(save_file.game.legal_moves()[0])
    save_file.close()
    cut = save_file.path.read_bytes()[:500]
    save_file.path.write_bytes(cut)
    async with launch() as user:
        await user.press("s")
        assert f"{save_file.name} damaged" in user.words
        await user.press("enter")
        await user.click("Open the backup")
        assert game_of(user.app.session).history == before
    assert save_file.path.read_bytes() == cut


async def test_a_locked_game_and_a_newer_one_are_explained(launch):
    newer = saved(played(round=2), "Future")
    newer.write_text(newer.read_text("utf-8").replace("format = 1", "format = 99", 1), "utf-8")
    elsewhere = SaveFile.begin(played(round=3))
    async with launch() as user:
        await user.press("s", "enter")
        assert "open in another gah" in user.words
        await user.press("enter", "d", "y")
        assert "cannot be deleted" in user.words
        await user.press("enter", "down", "enter")
        assert user.screen_name == "Notice" and "newer" in user.words
    elsewhere.close()
    assert len(names()) == 2
