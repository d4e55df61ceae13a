from threading import Event

from gah.storage import saves
from gah.storage.save_file import SaveFile
from gah.tui.screens import saved_games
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


async def test_the_hotels_are_read_only_for_the_saves_that_the_cursor_rests_on(launch, monkeypatch):
    path = saved(game := played(round=3))
    for number in range(20):
        path.with_stem(f"copy-{number}").write_bytes(path.read_bytes())
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    read, may_go_on, saved_table = [], Event(), saved_games.saved_table

    def slow_disk(path):
        read.append(path)
        may_go_on.wait(10)
        return saved_table(path)

    monkeypatch.setattr(saved_games, "saved_table", slow_disk)
    async with launch() as user:
        await user.press("s", "down", "down", "down")
        may_go_on.set()
        await user.wait_for("{} VP {} VP".format(*game.scores()))
        assert "▲ You" in user.text and "◆ Automa" in user.text
    assert read == [saves.list_saves()[n].path for n in (0, 3)]
    assert before == {file: file.read_bytes() for file in path.parent.iterdir()}


async def test_damage_behind_a_sound_header_is_told_in_place_of_the_hotels(launch):
    saved(played(round=2), "Sound")
    path = saved(played(round=3), "Spoilt")
    path.write_text(path.read_text("utf-8").replace("seed = 5", "seed = 6"), "utf-8")
    async with launch() as user:
        await user.press("s")
        await user.wait_for("checksum")
        await user.press("down")
        await user.wait_for("▲ You")
