"""The plain strings of a plugin for release 1.0.0 read as they did."""

import pytest

from gah.packs.loading.catalog import rules_for
from gah.plugin import Event, Fact, Source, Topic, counted, needs_krones

RULES = rules_for([])
FACTS = {"colour": Fact("colour"), "amount": Fact(phrase="of {}"), "day": Fact(phrase="(day {})")}
TIP = Topic("tip", "{you} tr{ies} a {colour} tip {amount}", FACTS, "{who} tipped {colour} {n}.")


@pytest.mark.parametrize(
    ("where", "who", "text"),
    [
        ({}, "you", "you try a tip"),
        ({"day": 1, "min_amount": 2}, "others", "another player tries a tip of 2 or more (day 1)"),
        ({"colour": ("red", "blue")}, "anyone", "any player tries a red or blue tip"),
    ],
)
def test_a_phrase_gets_its_endings_and_loses_its_gaps(where, who, text):
    assert TIP.occasion(where, RULES, who) == text


def test_a_quantity_of_things_gets_its_plural():
    jars = Topic("jars", "{number} jar{s}")
    assert [jars.changed({}, RULES, "", f"{n} more", n) for n in (1, 2)] == [
        "1 more jar",
        "2 more jars",
    ]


def test_a_story_gets_a_capital_unless_it_starts_with_a_name():
    event = Event("tip", 0, {"colour": "", "n": 2}, Source("Tips"))
    assert TIP.tell(event, RULES, ["ada"]) == "ada tipped 2."
    assert Topic("tip", story="a tip for {who}").tell(event, RULES, ["ada"]) == "A tip for ada"


def test_the_english_helpers():
    assert [counted(1, "room"), counted(2, "dish", "dishes")] == ["1 room", "2 dishes"]
    assert needs_krones(2, 1) == "needs 2 krones, you have 1"
