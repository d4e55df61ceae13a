"""A catalogue can know every message of gah and its plugins."""

import pytest

from gah.packs.translating.source_messages import NotLiteral, messages_in
from gah.text.template import Template, slots_in
from tests.text.catalogues import found_in_source


def slots(text):
    return {slot.name for slot in slots_in(text)} - {""}


@pytest.fixture(scope="module")
def messages():
    return {found.english for found in found_in_source() if not isinstance(found, NotLiteral)}


def test_every_message_is_literal_text(messages):
    assert [found for found in found_in_source() if isinstance(found, NotLiteral)] == []
    assert Template("{who} took {guest}") in messages
    assert Template("draw {n} Staff card", "draw {n} Staff cards") in messages
    assert Template("You", context="seat") in messages


def test_both_forms_of_a_plural_have_the_same_slots(messages):
    assert [m for m in messages if m.many and slots(m.one) != slots(m.many)] == []


def test_no_two_messages_are_one_to_gettext_which_goes_by_the_singular(messages):
    assert len({(m.context, m.one) for m in messages}) == len(messages)


def test_a_slot_is_a_plain_name_with_no_format_but_a_sign(messages):
    texts = [text for m in messages for text in (m.one, m.many) if text]
    assert [text for text in texts if not slots_in(text)] == []
    named = [(text, slot) for text in texts for slot in slots_in(text) if slot.name]
    assert [t for t, slot in named if not slot.name.isidentifier() or slot.form not in "+"] == []


@pytest.mark.parametrize(
    "call", ['msg(f"a {b}")', "tr(text)", 'plural("a", "a" + s, 2)', 'term(kind, "a")', "msg()"]
)
def test_a_text_that_is_not_literal_is_found(call):
    source = f'\nplugin.msg("a {{b}}", b=str({call}))'.encode()
    outer, inner = messages_in(source, "words.py")
    assert (outer.english, inner) == (Template("a {b}"), NotLiteral("words.py", 2))


def test_a_translator_is_told_where_a_message_shows_and_what_fills_it():
    source = b'class Tip:\n "A tip."\n def label(self): return msg("tip {who}", who=guest.name)'
    (found,) = messages_in(source, "gah/kit/tips.py")
    assert found.hint == (
        "On a card or a board, where room is short. "
        "From Tip.label: A tip. Here {who} is guest.name."
    )
