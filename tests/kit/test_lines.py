from hypothesis import given
from hypothesis import strategies as st

from gah.kit.lines import Cell, fitting, length, padded, paragraph, shortened, words, wrap
from gah.text import clauses, width_of

LETTERS = ("a", "ß", "山", "e\u0301", "[/", "👩\u200d🍳")
WORDS = st.lists(st.lists(st.sampled_from(LETTERS), min_size=1, max_size=5).map("".join))
WIDTHS = st.integers(2, 30)


def texts(rows):
    return ["".join(cell.text for cell in row) for row in rows]


@given(WORDS, st.integers(0, 20))
def test_wrapping_keeps_every_word_whole_that_a_row_can_hold(every, spare):
    width = max(map(width_of, every), default=1) + spare
    rows = wrap([Cell(" ".join(every))], width)

    assert [word for text in texts(rows) for word in text.split()] == every
    assert all(length(row) <= width for row in rows)


@given(WORDS, WIDTHS)
def test_a_word_that_no_row_can_hold_loses_no_letter(every, width):
    rows = wrap([Cell(" ".join(every))], width)

    assert "".join(texts(rows)).replace(" ", "") == "".join(every)
    assert all(length(row) <= width for row in rows)


@given(WORDS, WIDTHS)
def test_a_shortened_name_can_be_padded_to_exactly_its_width(every, width):
    assert length(padded([Cell(shortened(" ".join(every), width))], width)) == width


def test_a_word_may_span_cells_and_keeps_their_styles():
    line = [Cell("Take the "), Cell("Court Councillor", "bold"), Cell(", for 3 krones")]
    rows = wrap(line, 12)

    assert texts(rows) == ["Take the", "Court", "Councillor,", "for 3 krones"]
    assert [cell.style for cell in rows[2] if cell.text] == ["bold", ""]


def test_the_first_wording_that_fits_is_taken():
    wordings = [[words("three Emperor steps")], [words("3 steps")]]

    assert texts(fitting(wordings, 13, 2)) == ["three Emperor", "steps"]
    assert texts(fitting(wordings, 13)) == ["3 steps"]
    assert fitting(wordings, 4, 9) is None


def test_text_keeps_its_brackets_and_drops_escapes():
    assert texts([words("[b]x[/\x1b[2J")]) == ["[b]x[/ [2J"]


def test_each_clause_of_a_paragraph_begins_a_row():
    rows = paragraph(clauses(["1: gain 2 VP", "2: gain 1 cake"]), 40)

    assert ["".join(cell.text for cell in row).strip() for row in rows] == [
        "1: gain 2 VP",
        "2: gain 1 cake",
    ]
