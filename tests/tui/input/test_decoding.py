import pytest
from hypothesis import given
from hypothesis import strategies as st

from gah.tui.input.decoding import KeyDecoder

NONSENSE = [
    b"\xe9",
    b"\xff\xfe",
    b"\x80",
    b"\xf0\x9f",
    b"\xed\xa0\x80",
    b"\x1b[M \xc8\x90",
    b"\x1b[M#!\xe9",
    b"\x1b[M !!",
    b"\x1b[99999999u",
]


def keys(*reads):
    decoder = KeyDecoder()
    return [event.key for data in reads for event in decoder.feed(data)]


@pytest.mark.parametrize("nonsense", NONSENSE)
@pytest.mark.parametrize(
    ("good", "key"), [("z", "z"), ("\r", "enter"), ("\x1b[A", "up"), ("ж", "ж")]
)
def test_nonsense_is_left_out_and_the_next_key_is_not(nonsense, good, key):
    data = b"a" + nonsense + good.encode()
    for cut in range(len(data)):
        assert keys(data[:cut], data[cut:]) == ["a", key]


def test_alt_with_a_bad_byte_is_not_alt_with_the_next_key():
    assert keys(b"\x1b\xe9z") == ["z"]


@given(st.lists(st.binary(max_size=8) | st.sampled_from([b"\x1b", b"\x1b[", b"\x1b[<", *NONSENSE])))
def test_after_any_bytes_keys_still_come(reads):
    decoder = KeyDecoder()
    events = [event for data in (*reads, b" " * 40, b"z") for event in decoder.feed(data)]
    assert events[-1].key == "z"


def test_an_escape_is_the_key_unless_a_sequence_follows():
    decoder = KeyDecoder()
    assert [e.key for e in (*decoder.feed(b"\x1b"), *decoder.pause())] == ["escape"]
    assert keys(b"\x1b", b"z") == ["escape", "z"]
    assert keys(b"\x1b", b"\x1b", b"\r") == ["escape", "escape", "enter"]
    assert keys(b"\x1b\x1b", b"\r") == ["escape", "escape", "enter"]
    assert keys(b"\x1b", b"[A") == ["up"]
