import tomllib

import pytest

from gah.packs.reading.key_lines import KeyLines

TEXT = """\
# [not.a.table]
[a."b c"]
text = '''
x = 1 # no key
'''''
quoted = "] # \\" = "
when = 1979-05-27 07:32:00.5
list = [
    { x = 1.5, y = [[], [2]] }, # first
    { z.deep = "}" },
]
[[a.rows]]
n = 1
[[a.rows]]
[[a.rows.cells]]
n = 2"""


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("a.b c", 2),
        ("a.b c.text", 3),
        ("a.b c.quoted", 6),
        ("a.b c.list", 8),
        ("a.b c.list[1].y[2][1]", 9),
        ("a.b c.list[2].z.deep", 10),
        ("a.b c.list[2].missing", 10),
        ("a.b c.x", 2),
        ("a.rows[1].n", 13),
        ("a.rows[2].n", 14),
        ("a.rows[2].cells[1].n", 16),
        ("not.a.table", 0),
        ("odd[[key]x[", 0),
    ],
)
def test_a_path_has_its_line_or_that_of_what_would_hold_it(path, line):
    assert tomllib.loads(TEXT)
    assert KeyLines(TEXT).of(path) == line
