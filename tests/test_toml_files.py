import os
import sys

import pytest

from gah.toml_files import UnreadableFile, decode_text, parse_toml, read_bytes

TEXT = 'name = "Frau Müller 花子"\ntext = """a\nb"""\n'
TABLES = {"name": "Frau Müller 花子", "text": "a\nb"}

TOML_1_0 = pytest.mark.skipif(sys.version_info >= (3, 15), reason="TOML 1.1 allows this")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, ending):
    (path := tmp_path / "a.toml").write_bytes(TEXT.replace("\n", ending).encode(encoding))

    assert parse_toml(decode_text(read_bytes(path, 1000))) == TABLES


def test_a_legacy_encoding_is_not_guessed_at():
    with pytest.raises(UnreadableFile, match=r"line 2: .* save the file as UTF-8"):
        decode_text('a = 1\nname = "Müller"'.encode("cp1252"))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("name = “Owl”", "straight quotes"),
        ("colour = blue", "put text in quotes"),
        ("free = True", "lower case"),
        ("vp = \u22123", "plain hyphen"),
        ("vp\u00a0= 3", "unusual space"),
        ("```toml", "remove the ```"),
        ("vp: 3", "not a colon"),
        ("[guest.night owl]", "hyphens"),
        ("[guest.café]", "quote a key"),
        ("[change.guest.other:owl]", "quote an id with a colon"),
        pytest.param("order = { wine = 1,\n cake = 1 }", "close on the line", marks=TOML_1_0),
        pytest.param("order = { wine = 1, }", "remove the comma", marks=TOML_1_0),
        ("first = 2", "defines 'first' a second time"),
        ('name = "a\x1bb"', "control character"),
    ],
)
def test_a_common_slip_gets_its_line_and_the_right_form(line, advice):
    with pytest.raises(UnreadableFile) as error:
        parse_toml(f"first = 1\n{line}\nlast = 1\n")

    assert error.value.line == 2
    assert advice in error.value.problem


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("a = " + "[" * 40 + "]" * 40, "nested"),
        ("a = " + "[" * 5000, "nested"),
        ("a." * 100_000 + "a = 1", "nested"),
        ("a = {" + '"b".' * 100_000 + "b = 1}", "nested"),
        ("".join(f"[a{n}{'.b' * 30}]\n" for n in range(4000)), "limit of 100,000 tables"),
        ("a = " + "9" * 5000, "too large"),
        ("a = [0x" + "f" * 5000 + "]", "too large"),
    ],
    ids=range(7),
)
def test_what_would_cost_too_much_is_refused(text, problem):
    with pytest.raises(UnreadableFile, match=problem):
        parse_toml(text)


def test_only_ordinary_files_within_the_limit_are_read(tmp_path):
    (tmp_path / "big").write_text("a = 12345")
    cases = {"big": "limit of 8 bytes", "missing": "cannot be read", ".": "not an ordinary file"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        cases["pipe"] = "not an ordinary file"

    for name, problem in cases.items():
        with pytest.raises(UnreadableFile, match=problem):
            read_bytes(tmp_path / name, 8)
