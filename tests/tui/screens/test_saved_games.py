from gah.storage import saves
from gah.storage.sitting import Sitting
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
        assert user.app.sitting is None
        await user.click("Older")
        assert user.app.sitting.path == older


async def test_a_damaged_game_is_named_and_its_backup_offered(launch):
    sitting = Sitting.begin(played(round=2))
    before = sitting.game.history
    sitting.game.play(sitting.game.legal_moves()[0])
    sitting.close()
    cut = sitting.path.read_bytes()[:500]
    sitting.path.write_bytes(cut)
    async with launch() as user:
        await user.press("s")
        assert f"{sitting.name} damaged" in user.words
        await user.press("enter")
        await user.click("Open the backup")
        assert user.app.sitting.game.history == before
    assert sitting.path.read_bytes() == cut


async def test_a_locked_game_and_a_newer_one_are_explained(launch):
    newer = saved(played(round=2), "Future")
    newer.write_text(newer.read_text("utf-8").replace("format = 1", "format = 99", 1), "utf-8")
    elsewhere = Sitting.begin(played(round=3))
    async with launch() as user:
        await user.press("s", "enter")
        assert "open in another gah" in user.words
        await user.press("enter", "d", "y")
        assert "cannot be deleted" in user.words
        await user.press("enter", "down", "enter")
        assert user.screen_name == "Notice" and "newer" in user.words
    elsewhere.close()
    assert len(names()) == 2
