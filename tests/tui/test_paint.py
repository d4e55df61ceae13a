from random import Random

import pytest
from gah.tui.paint import Ink, Run, length, words
from textual.color import Color

from gah.tui import paint
from gah.tui.look.themes import THEMES
from tests.staging import position, stage

PIECES = ("a", "word ", " ", "山田", "é", "averylongwordindeed", "[/", "")


def random_lines():
    random = Random(0)
    for _ in range(300):
        yield [Run(random.choice(PIECES)) for _ in range(random.randrange(9))], random.randrange(24)


def test_a_fitted_line_has_exactly_its_width_whatever_the_script():
    for line, width in random_lines():
        assert length(paint.fit(line, width)) == width


def test_wrapping_keeps_to_the_width_and_loses_no_word():
    line = [Run("Take the "), Run("Court Councillor", "bold"), Run(" for 3 krones")]

    rows = [words(row).rstrip() for row in paint.wrap(line, 12)]

    assert rows == ["Take the", "Court", "Councillor", "for 3 krones"]
    for line, width in random_lines():
        assert all(length(row) <= width for row in paint.wrap(line, width))


def test_plain_text_keeps_brackets_and_lines_and_drops_escapes():
    assert paint.plain("[b]x\n[/\x1b[2J").plain == "[b]x\n[/ [2J"


def test_an_order_ticks_off_what_is_served():
    rules = position(stage()).rules

    assert words(paint.order(rules.guests["countess"], rules, {"cake": 1})) == "✓✓C"


def test_walls_fence_in_the_groups():
    me = position(stage())

    def face(room):
        return [paint.room_face(room, "occupied" if room.name == "a1" else "empty", me.rules)]

    assert [words(row) for row in paint.hotel_grid(me.rooms.values(), face, walls=True)] == [
        "┌─────┬─────┬─────┬─────┬─────┐",
        "│  b  │  r  │ b+2 │ r+2 │ b+2 │",
        "│     │     │     ├─────┴─────┤",
        "│  b  │  r  │  b  │ y+1   y+1 │",
        "├─────┴─────┼─────┴─────┐     │",
        "│  y     y  │  r     r  │  y  │",
        "├─────┐     │           ├─────┤",
        "│ [B] │  y  │  r     r  │  b  │",
        "└─────┴─────┴───────────┴─────┘",
    ]


@pytest.mark.parametrize("name", THEMES)
def test_every_item_stands_out_from_every_theme(name):
    theme, rules = THEMES[name], position(stage(packs=["ballrooms"])).rules
    ink = Ink({**theme.to_color_system().generate(), **theme.variables}, rules)

    for word in (*rules.items, "#000000", "white", "no-such-colour"):
        style = ink.rich_style(word)
        text, paper = Color.from_rich_color(style.color), Color.from_rich_color(style.bgcolor)
        assert abs(text.brightness - paper.brightness) > 0.4, word
