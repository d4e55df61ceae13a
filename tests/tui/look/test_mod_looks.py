"""A pack's colour themes, and its colours of rooms."""

import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual.color import Color

import gah
from gah.engine.model.components import PAINTS
from gah.kit.building import SCALES, Building
from gah.kit.lines import Cell
from gah.packs.checking.checkup import check_pack, pack_at
from gah.packs.loading.catalog import available_packs, rules_for
from gah.packs.reading.themes import ColourTheme
from gah.session import Session
from gah.storage.profile.settings import Settings
from gah.tui.look.ink import _ink
from gah.tui.look.mod_themes import palette_of
from gah.tui.look.themes import PALETTES
from tests.packs.mods import DOCS
from tests.tui.driving import SOLO
from tests.tui.look.test_themes import ratio

FROST = '[themes.frost]\nname = "[b]Frost"\nbackground = "#0e1b2b"\n'
COLOURS = st.from_regex("#[0-9a-f]{6}", fullmatch=True)
NAMES = st.sampled_from(["background", "surface", "cursor", "text", "muted", "accent", "red"])


@pytest.fixture
def palace(gah_home):
    shutil.copytree(DOCS / "examples" / "winter-palace", gah_home / "mods" / "winter-palace")
    return rules_for(["winter-palace"])


def paper_of(rules, colour):
    ink = _ink(PALETTES["dark"], rules)
    (segment,) = ink.strip([Cell("x", f"on:{colour}")], 1, Color(0, 0, 0))
    return segment.style.bgcolor.get_truecolor().hex


@given(st.dictionaries(NAMES, COLOURS))
def test_no_theme_can_make_the_words_illegible(colours):
    palette = palette_of(ColourTheme(name="Any", **colours))

    for ink in (palette.text, palette.muted, palette.accent, palette.bad, *palette.guests):
        assert min(ratio(ink, palette.background), ratio(ink, palette.surface)) >= 4.5
        assert ratio(ink, palette.cursor) >= 3


def test_a_theme_that_says_nothing_is_the_dark_one_and_a_pale_one_is_light():
    assert str(palette_of(ColourTheme(name="Any"))).lower() == str(PALETTES["dark"]).lower()
    assert not palette_of(ColourTheme(name="Any", background="#f0f0ff")).dark


async def test_a_theme_is_chosen_in_the_settings_and_outlives_the_app(launch, write_mod):
    folder = write_mod("cold", manifest=FROST)
    async with launch() as user:
        await user.press("o", "left")
        assert "[b]Frost" in user.words
    assert Settings.load().theme == "cold:frost"
    assert "cold" not in available_packs()  # it would change no game

    async with launch(Session.begin(gah.new_game(seats=SOLO, seed=1))) as user:
        assert user.app.screen.styles.background == Color.parse("#0e1b2b")
        assert not user.notices

    shutil.rmtree(folder)
    async with launch() as user:
        assert (user.app.theme, "There is no theme 'cold:frost'" in user.notices) == ("dark", True)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('text = "white"', "themes.frost.text"),
        ('seats = ["#fff"]', "themes.frost.seats[1]"),
        ('bakground = "#000000"', "did you mean 'background'"),
    ],
)
def test_the_check_names_a_themes_fault(write_mod, line, fault):
    found = check_pack(pack_at(str(write_mod("cold", manifest=FROST + line)))).faults

    assert len(found) == 1 and fault in str(found[0]) and found[0].line == 8


def test_a_pack_with_only_a_theme_gets_no_note(write_mod):
    folder = write_mod("cold", manifest=FROST)
    (folder / "cards.toml").unlink()

    checkup = check_pack(pack_at(str(folder)))

    assert (checkup.faults, checkup.notes) == ((), ())


def test_a_colour_is_drawn_in_its_style_or_else_by_its_id(palace, write_mod):
    write_mod("plain", '[colour.teal]\nname = "teal"\nsymbol = "t"')

    assert paper_of(palace, "winter-palace:purple") == "#b07cf0"
    assert paper_of(rules_for(["plain"]), "plain:teal") == "#008080"
    assert len({Color.parse(name) for name in PAINTS}) == len(PAINTS)


@pytest.mark.parametrize("scale", SCALES, ids=str)
def test_a_gap_is_drawn_as_open_air(palace, scale):
    rooms = list(palace.rooms("night").values())
    building = Building(rooms, 6 * (scale.width + scale.wall) + 2, 4 * scale.height + 4)
    rows = building.draw(palace, {}, "Ada")
    cells = [[cell.style for cell in row for _ in cell.text] for row in rows]

    def style_at(name, floors_up=0):
        x, y = building.corner(palace.rooms("night")[name])
        return cells[y - floors_up * building.scale.height][x + building.scale.width // 2]

    assert "purple" in style_at("a4")
    assert style_at("c3", floors_up=1) == ""
