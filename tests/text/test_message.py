"""A message is its English for programs, and the reader's language for a screen."""

import copy
import json
import pickle
import tomllib

import pytest

from gah.storage.format.toml_text import spell
from gah.text import (
    Part,
    clauses,
    data_term,
    facts_of,
    id_of,
    joined,
    lines_of,
    listed,
    mentions,
    msg,
    parts,
    plural,
    say,
    sentence,
    speaking,
    term,
)
from tests.text.catalogues import catalogue

GERMAN = catalogue(
    {
        "colour|red": "rot\n@es rotes",
        "colour|blue": "blau\n@es blaues",
        "a {colour} room": "ein {colour:es} Zimmer",
        "{others} or {last}": "{others} oder {last}",
        "seat|You": "Du",
        "{who} passed": "{who} hat gepasst\n@who=you {who} hast gepasst",
        "now: {effects}": "{effects}, sofort",
        ("{who} drew {n} card", "{who} drew {n} cards"): ("{who}: {n} Karte", "{who}: {n} Karten"),
    }
)
RED, BLUE = data_term("colour", "red"), data_term("colour", "blue")


def in_german(text):
    with speaking(GERMAN):
        return say(text)


def test_a_message_is_its_english_and_is_said_in_the_readers_language():
    room = msg("a {colour} room", colour=RED)
    assert (room, say(room), in_german(room)) == ("a red room", "a red room", "ein rotes Zimmer")
    assert (in_german(RED), in_german(sentence(room))) == ("rot", "Ein rotes Zimmer")


def test_plain_text_and_an_unknown_message_stay_as_they_are():
    assert in_german("a {colour} room") == "a {colour} room"
    assert in_german(msg("{colour} wine", colour=RED)) == "rot wine"
    assert (id_of("plain"), facts_of("plain")) == ("", {})


def test_a_form_reaches_every_member_of_a_list():
    room = msg("a {colour} room", colour=listed([RED, BLUE], "or"))
    assert in_german(room) == "ein rotes oder blaues Zimmer"


def test_the_id_of_a_fact_chooses_a_form():
    names = [term("seat", "You").named("you"), "You"]
    lines = [in_german(msg("{who} passed", who=name)) for name in names]
    assert lines == ["Du hast gepasst", "You hat gepasst"]


def test_a_template_is_filled_in_steps_and_keeps_its_id():
    story = plural("{who} drew {n} card", "{who} drew {n} cards", 1).named("draw")
    assert story == "{who} drew 1 card"
    line = sentence(story).fill(who="Ada", n=2)
    assert (line, line.id, in_german(line)) == ("Ada drew 2 cards", "draw", "Ada: 2 Karten")


@pytest.mark.parametrize(("n", "word"), [(1, "korona"), (3, "korony"), (5, "koron")])
def test_a_name_from_a_pack_takes_the_plural_forms_of_the_language(n, word):
    polish = catalogue({("track|krone", "krones"): ("korona", "korony", "koron")}, "pl")
    with speaking(polish):
        assert say(data_term("track", "krone", "krones", n)) == word


def test_a_name_from_a_pack_has_no_slots():
    name = data_term("item", "{n} {x.y}", "{n}s\n@a b", 2)
    assert in_german(msg("take {it}", it=name.fill(n=7))) == "take {n}s\n@a b"


@pytest.mark.parametrize("broken", ["{colour.__class__}", "{colour[0]}", "{other}", "{colour"])
def test_a_broken_translation_falls_back_to_english(broken):
    with speaking(catalogue({"a {colour} room": broken})):
        assert say(msg("a {colour} room", colour="red")) == "a red room"


def test_a_seats_name_is_one_slot_and_gets_no_capital():
    line = sentence(msg("{who} passed", who=msg("player {number}", number=2)))
    assert line == "player 2 passed"
    assert parts(line) == [Part("player ", "who"), Part("2", "who"), Part(" passed")]


def test_clauses_and_line_breaks_are_cut_in_any_language():
    text = msg("now: {effects}", effects=clauses(["a | b", RED, "c\nd"]))
    assert text == "now: a | b | red | c\nd"
    assert lines_of(text) == ["now: a | b", "  red", "  c", "d"]
    assert [in_german(line) for line in lines_of(text)] == ["a | b", "  rot", "  c", "d, sofort"]


def test_a_name_is_mentioned_only_as_a_fact():
    text = sentence(joined([msg("use {card}, Chef", card="Cook")]))
    assert (mentions(text, "Cook"), mentions(text, "Chef")) == (True, False)


@pytest.mark.parametrize(
    "text", [RED, sentence(msg("a {colour} room", colour=listed([RED, BLUE], "or")).named("room"))]
)
def test_a_message_is_stored_hashed_and_copied_as_text_is(text):
    english = str(text)
    assert type(english) is str and {english: 1}[text] == 1
    assert json.loads(json.dumps({text: text})) == {english: english}
    assert tomllib.loads(f"name = {spell(text)}") == {"name": english}
    for twin in (pickle.loads(pickle.dumps(text)), copy.deepcopy(text)):
        assert (twin, twin.id, in_german(twin)) == (text, text.id, in_german(text))
