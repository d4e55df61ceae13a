from gah.kit.canvas import Canvas
from gah.kit.lines import Cell, length


def test_a_later_piece_covers_an_earlier_one_and_keeps_its_background():
    canvas = Canvas(5, 1, "card")
    canvas.text(0, 0, "aaaaa")
    canvas.text(1, 0, "b", "bold")
    canvas.text(3, 0, "cc", "dim on:wine")

    assert [(cell.text, cell.style.split()) for cell in canvas.rows()[0]] == [
        ("a", ["on:card"]),
        ("b", ["bold", "on:card"]),
        ("a", ["on:card"]),
        ("cc", ["dim", "on:wine"]),
    ]


def test_wide_and_joined_characters_take_their_own_cells():
    canvas = Canvas(8, 1)

    assert canvas.line(0, 0, [Cell("山田"), Cell("e\u0301", "bold")]) == 5
    assert length(canvas.rows()[0]) == 8


def test_what_does_not_fit_is_noted():
    canvas = Canvas(4, 1)
    for x, y, text in ((0, 0, "fits"), (2, 0, "wide"), (0, 1, "low"), (0, 2, "  ")):
        canvas.text(x, y, text)

    assert canvas.lost == ["wide", "low"]
    assert [length(row) for row in canvas.rows()] == [4]
