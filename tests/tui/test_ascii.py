import pytest
from rich.cells import cell_len

from gah.tui.ascii import to_ascii


@pytest.mark.parametrize(
    ("text", "plain"),
    [("╭─ Café ─╮", "+- Cafe -+"), ("┏━┓┃", "+=+#"), ("山x", "??x"), ("e\u0301…", "e.")],
)
def test_text_is_replaced_by_its_look_alike(text, plain):
    assert to_ascii(text) == plain


def test_any_text_keeps_its_width():
    for text in [*map(chr, range(0xA0, 0x3100, 7)), "👨‍👩‍👧", "❤️"]:
        assert to_ascii(text).isascii() and len(to_ascii(text)) == cell_len(text), ascii(text)
