import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import _border
from textual.color import BLACK

from gah.kit import signs
from gah.tui.look.ascii import REPERTOIRES
from tests.tui.look.terminals import on_terminal, tour, tour_of_the_screens

ASCII = REPERTOIRES["ascii"]
SIGNS = [
    sign for name, value in vars(signs).items() if name.isupper() for sign in value if sign > "~"
]
JAPANESE = {"LC_ALL": "ja_JP.UTF-8"}


def drawn(repertoire, text):
    return "".join(segment.text for segment in repertoire.apply([Segment(text)], BLACK))


def is_ambiguous(character):
    return unicodedata.east_asian_width(character) == "A"


@pytest.mark.parametrize(
    ("word", "spelt"),
    [
        ("Strauß", "Strauss"),
        ("Gäste „Übung“ GÄSTE MENÜ", 'Gaeste "Uebung" GAESTE MENUE'),
        ("Cafe\u0301 Łódź", "Cafe Lodz"),
        ("Sæby, Søren, cœur", "Saeby, Soren, coeur"),
        ("Иван", "Ivan"),
    ],
)
def test_letters_are_respelt(word, spelt):
    assert ASCII.spell(word) == spelt


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("╭─ Café ─╮", "+- Cafe -+"),
        ("┏━┓┃", "+=+#"),
        ("Play…2", "Pla..2"),
        ("…", "."),
        ("Strauß +7 ", "Strauss +7"),
        (" Strauß   7 ", " Strauss  7 "),
    ],
)
def test_the_filter_keeps_what_follows_in_its_place(text, plain):
    assert drawn(ASCII, text) == plain


def test_a_solid_block_becomes_a_reversed_blank():
    style = Style(color="red", bgcolor="blue")
    assert ASCII.apply([Segment("██a", style)], BLACK) == [
        Segment("  ", style + Style(reverse=True)),
        Segment("a", style),
    ]


@pytest.mark.parametrize("repertoire", REPERTOIRES.values(), ids=REPERTOIRES)
def test_every_sign_has_a_stand_in_of_its_own(repertoire):
    stand_ins = [drawn(repertoire, sign) for sign in SIGNS]
    assert len(set(stand_ins)) == len(SIGNS) >= 13
    assert not set(stand_ins) & set("?+- ")


def test_every_border_of_textuals_has_a_stand_in():
    glyphs = {glyph for rows in _border.BORDER_CHARS.values() for row in rows for glyph in row}
    assert set(drawn(ASCII, "".join(glyphs))) <= set(" +-=|#_/\\.'")


@given(st.text(st.characters(exclude_categories=["C"]), max_size=12))
def test_any_text_keeps_its_width(text):
    lines = {name: drawn(repertoire, text) for name, repertoire in REPERTOIRES.items()}
    assert set(map(cell_len, lines.values())) == {cell_len(text)}
    assert lines["ascii"].isascii()
    assert not any(map(is_ambiguous, lines["narrow"]))


async def test_a_word_that_grows_is_measured_as_it_is_drawn():
    async with on_terminal({}, (80, 24), "Łæß", ascii=True) as user:
        vp = user.app.screen.chooser.table.me.vp
        assert f"@ Laess {vp} VP" in user.text and "Goldener Strauss -5" in user.text
        assert set(map(len, user.text.splitlines())) == {80}


@pytest.mark.thorough
async def test_no_character_is_lost_from_a_frame():
    async with on_terminal({}, ascii=True) as user:
        for stops in (tour, tour_of_the_screens):
            async for place in stops(user):
                text = user.text.replace("More?", "")  # which ends the name of a module
                assert text.isascii() and not re.search(r"\S\?|\?\S", text), place
                assert text.count("Straus") == text.count("Strauss"), place


async def test_nothing_of_ambiguous_width_reaches_an_east_asian_terminal():
    async with on_terminal(JAPANESE, name="山田 Renée") as user:
        assert "山田 Renee" in user.text
        async for place in tour(user):
            assert not list(filter(is_ambiguous, user.text)), place
            assert set(map(cell_len, user.text.splitlines())) == {120}, place
