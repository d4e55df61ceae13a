import dataclasses
import subprocess
import sys

import pytest

from gah.cli import method_cache
from gah.cli.method_cache import cached_methods


@pytest.fixture
def cache(tmp_path, monkeypatch):
    path = tmp_path / "bytecode" / "methods.pyc"
    path.parent.mkdir()
    monkeypatch.setattr(method_cache, "cache_path", lambda: path)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return path


@pytest.fixture
def compiled(monkeypatch):
    sources = []

    def counting(source, *more, **options):
        sources.append(source)
        return compile(source, *more, **options)

    monkeypatch.setattr(method_cache, "compile", counting, raising=False)
    return sources


def start(field="vp", default=3):
    with cached_methods():
        return dataclasses.make_dataclass("Guest", [(field, int, default)], frozen=True)


def test_a_second_start_compiles_nothing_and_gets_the_same_class(cache, compiled):
    start()
    assert compiled
    compiled.clear()

    guest = start()

    assert compiled == []
    assert (repr(guest()), guest(4) == guest(4), guest(4) == guest()) == (
        "Guest(vp=3)",
        True,
        False,
    )
    with pytest.raises(dataclasses.FrozenInstanceError):
        guest().vp = 1


def test_a_changed_class_is_never_given_the_old_methods(cache):
    start()

    assert repr(start(default=5)()) == "Guest(vp=5)"
    assert repr(start("cost")()) == "Guest(cost=3)"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-9],
        lambda data: data[:99] + bytes([data[99] ^ 1]) + data[100:],
        lambda data: b"\0\0\r\n" + data[4:],
    ],
    ids=["empty", "cut short", "one bit", "another Python"],
)
def test_a_damaged_file_is_made_anew(cache, compiled, damage):
    start()
    first = compiled.copy()
    cache.write_bytes(damage(cache.read_bytes()))

    assert start()().vp == start()().vp == 3
    assert compiled == first * 2


def test_it_works_where_nothing_can_be_written(cache):
    cache.parent.rmdir()

    assert start()().vp == 3
    assert not cache.parent.exists()


def test_nothing_is_written_if_python_is_told_to_write_no_bytecode(cache, monkeypatch):
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    start()

    assert list(cache.parent.iterdir()) == []


def test_dataclasses_is_left_as_it_was_even_after_an_error(cache):
    before = dict(vars(dataclasses))
    with pytest.raises(ValueError, match="a damaged save"), cached_methods():
        raise ValueError("a damaged save")

    assert vars(dataclasses) == before


def test_the_command_imports_the_engine_only_once_the_cache_is_in_place():
    script = "import gah.cli, sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert "gah.cli.method_cache" in modules
    assert "gah.engine.model.entries" not in modules
