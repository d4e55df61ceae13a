from gah.plugin import Cell, wrap_cells


def texts(rows):
    return ["".join(cell.text for cell in row) for row in rows]


def test_wide_characters_wrap_by_the_cells_that_they_take():
    rows = wrap_cells([Cell("伯爵"), Cell("男爵"), Cell("詩人")], 12, Cell("客 "))
    assert texts(rows) == ["客 伯爵 男爵", "   詩人"]


def test_an_accent_of_its_own_takes_no_cell():
    assert len(wrap_cells([Cell("cafe\u0301"), Cell("cafe\u0301")], 9)) == 1
