import pytest
from rich.cells import cell_len

from gah.tui.look.ascii import REPERTOIRES

to_ascii = REPERTOIRES["ascii"].fit


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("╭─ Café ─╮", "+- Cafe -+"),
        ("┏━┓┃", "+=+#"),
        ("山x", "Sha"),
        ("Cafe\u0301s…", "Cafe.."),
        ("Play…2", "Pla..2"),
        ("…", "."),
        ("Serve → -1 kr", "Serve > -1 kr"),
    ],
)
def test_text_is_replaced_by_its_look_alike(text, plain):
    assert to_ascii(text) == plain


def test_any_text_keeps_its_width():
    for text in [*map(chr, range(0xA0, 0x3100, 7)), "👨‍👩‍👧", "❤️"]:
        assert to_ascii(text).isascii() and len(to_ascii(text)) == cell_len(text), ascii(text)


async def test_arrow_keys_go_by_name_as_soon_as_the_mode_is_on(launch):
    async with launch() as user:
        await user.press("o")
        assert "→ next value" in user.text
        await user.press("down", "right")
        await user.wait_for("right next value")
