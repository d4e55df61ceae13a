"""The cache of a mod's translations only ever saves time."""

import pytest

from gah.folders import cache_folder
from gah.packs.languages import compiled
from tests.packs.translations import QUIT, po

DATA = po(QUIT).encode()


@pytest.fixture
def quit_of(tmp_path):
    return lambda data=DATA: compiled.cached(tmp_path / "pl.po", "pl", data).entries["Quit"]


def test_a_file_is_compiled_once_and_again_when_it_changes(quit_of, monkeypatch):
    assert quit_of() == "Wyjdź"
    with monkeypatch.context() as patch:
        patch.delattr(compiled, "compile_po")
        assert quit_of() == "Wyjdź"
    assert quit_of(DATA.replace(b"Wyj", b"Poj")) == "Pojdź"
    assert len(list(cache_folder().iterdir())) == 1


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Wyj", b"\\u001b")],
)
def test_a_damaged_copy_is_made_anew(quit_of, damage):
    quit_of()
    (path,) = cache_folder().iterdir()
    path.write_bytes(damage(sound := path.read_bytes()))
    assert quit_of() == "Wyjdź" and path.read_bytes() == sound


def test_it_does_without_a_cache_that_cannot_be_written(quit_of, gah_home):
    gah_home.mkdir()
    cache_folder().write_text("a file where the folder should be")
    assert quit_of() == "Wyjdź"
