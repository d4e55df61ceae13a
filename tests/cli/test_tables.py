"""Rows in columns."""

from gah.cli.tables import aligned


def test_wide_and_combining_characters_line_up():
    rows = [("NAME", "VP"), ("東京の客", "7"), ("E\u0301mile", "100")]
    assert aligned(rows, "right") == ["NAME       VP", "東京の客    7", "E\u0301mile     100"]


def test_a_cell_stays_text_and_whole_whatever_the_terminal(monkeypatch):
    for name, value in {"COLUMNS": "20", "FORCE_COLOR": "1", "TERM": "dumb"}.items():
        monkeypatch.setenv(name, value)
    long = " ".join(["word"] * 500)
    rows = [("[red]a[/b] :smile:", long), ("\x1b[2J\tb\n", "")]
    assert aligned(rows) == [f"[red]a[/b] :smile:  {long}", r"\x1b[2J\tb\n"]
