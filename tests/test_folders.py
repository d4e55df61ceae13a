from pathlib import Path

from gah.folders import mods_folder, saves_folder


def test_gah_home_holds_the_saves_and_the_mods(gah_home):
    assert (saves_folder(), mods_folder()) == (gah_home / "saves", gah_home / "mods")


def test_a_tilde_that_names_no_user_is_part_of_the_name(monkeypatch):
    monkeypatch.setenv("GAH_HOME", "~nobody-at-all")
    assert saves_folder() == Path("~nobody-at-all/saves")
