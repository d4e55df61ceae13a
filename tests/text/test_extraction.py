"""A catalogue can know every message of gah and its plugins."""

import pytest

from gah.text.template import slots_in
from tests.text.extraction import NotLiteral, messages_in, source_files


def slots(text):
    return {slot.name for slot in slots_in(text)} - {""}


@pytest.fixture(scope="module")
def messages():
    return messages_in(source_files())


def test_every_message_is_literal_text(messages):
    found = {(message.context, message.id) for message in messages}
    assert (None, "{who} took {guest}") in found
    assert (None, ("draw {n} Staff card", "draw {n} Staff cards")) in found
    assert ("seat", "You") in found


def test_both_forms_of_a_plural_have_the_same_slots(messages):
    plurals = [message for message in messages if message.pluralizable]
    assert [m.locations for m in plurals if slots(m.id[0]) != slots(m.id[1])] == []


def test_a_slot_is_a_plain_name_with_no_format_but_a_sign(messages):
    texts = [text for m in messages for text in (m.id if m.pluralizable else [m.id])]
    assert [text for text in texts if not slots_in(text)] == []
    named = [(text, slot) for text in texts for slot in slots_in(text) if slot.name]
    assert [t for t, slot in named if not slot.name.isidentifier() or slot.form not in "+"] == []


@pytest.mark.parametrize(
    "call", ['msg(f"a {b}")', "tr(text)", 'plural("a", "a" + s, 2)', 'term(kind, "a")', "msg()"]
)
def test_a_text_that_is_not_literal_is_found(call, tmp_path):
    (path := tmp_path / "words.py").write_text(f'msg("a {{b}}", b=str({call}))')
    with pytest.raises(NotLiteral, match=r"words\.py:1"):
        messages_in([path])
