"""A private part of Textual may change in any release, and then an override is silently dead."""

import pytest

from tests.tui.private_uses import PINS, private_uses

LIBRARY = """# textual
class Base:
    def __init__(self): self._count = 0
    def _hook(self): return 1
class Widget(Base): pass
"""


def test_each_private_part_of_textual_that_gah_relies_on_is_as_it_was_when_last_read():
    advice = "Read what differs, then run: python -m tests.tui.private_uses"
    assert private_uses() == PINS.read_text("utf-8").splitlines(), advice


@pytest.mark.parametrize(
    ("use", "name"),
    [
        ("class Ours(Widget):\n def _hook(self): pass", "Base._hook"),
        ("class Ours(Widget[int]):\n def go(self): self._count = 'ours'", "Base._count"),
        ("class Ours(Widget):\n def go(self): super()._hook()", "Base._hook"),
        ("widget._hook()", "Base._hook"),
        ("getattr(widget, '_count', 0)", "Base._count"),
        ("from textual._parts import Base", "_parts.Base"),
    ],
)
def test_every_kind_of_use_is_found_and_a_change_in_the_library_shows(tmp_path, use, name):
    def found(library):
        for folder, text in (("ours", f"import textual\n{use}"), ("theirs", library)):
            (tmp_path / folder).mkdir(exist_ok=True)
            (tmp_path / folder / "_parts.py").write_text(text)
        return private_uses(tmp_path / "ours", tmp_path / "theirs")

    (line,) = found(LIBRARY)
    assert line.split()[0] == name
    assert found(LIBRARY.replace("1", "2").replace("0", "3")) != [line]
