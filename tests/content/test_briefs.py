"""The few words in which a card's effects are drawn on it."""

import re

import pytest

import gah
from gah.engine.model.pieces import describe_all
from gah.kit.lines import fitting
from gah.kit.wording import wordings
from gah.packs.loading.catalog import available_packs
from gah.text import say_as
from gah.text.template import NARROW
from tests.staging import position

MODULES = [id for id in ("ballrooms", "celebrities", "some-more") if id in available_packs()]
CARD_WIDTH, CARD_ROWS = 15, 2


@pytest.fixture(scope="module")
def rules():
    return position(gah.new_game(seats=["human", "human"], packs=MODULES, seed=1)).rules


def test_every_reward_fits_on_its_guest_card(rules):
    def fits(guest):
        ways = [*wordings(rules, guest.reward), *wordings(rules, guest.reward, NARROW)]
        return fitting(ways, CARD_WIDTH, CARD_ROWS) is not None

    assert [id for id, guest in rules.guests.items() if not fits(guest)] == []


def test_no_brief_wording_is_in_shorthand(rules):
    cards = [*rules.guests.values(), *rules.staff.values(), *rules.entries("celebrity").values()]
    texts = [card.brief(rules) for card in cards]
    for tile in rules.tiles.values():
        texts += [
            describe_all(effects, rules, brief=True) for effects in (tile.bonus, tile.penalty)
        ]

    assert [
        t for t in texts if re.search(r"at -\d|\d any|x\d|\d/[a-z]|now:|end:|\blow room", t)
    ] == []


@pytest.mark.parametrize(
    ("kind", "id", "brief"),
    [
        ("guest", "sculptor", "free room on floors 1-2"),
        ("guest", "architect", "room for 1 less twice"),
        ("guest", "musician", "draw 1 Staff, prepare a room"),
        ("guest", "portrait-painter", "any item, +2 kr"),
        ("guest", "baroness", "hire 1 of 3 for 3 less"),
        ("staff", "waitress", "+1 cake each round"),
        ("staff", "porter", "at once: fill an order"),
        ("staff", "chambermaid", "1 VP per occupied room at the end"),
    ],
)
def test_a_card_in_brief(rules, kind, id, brief):
    assert rules.entries(kind)[id].brief(rules) == brief


@pytest.mark.skipif("ballrooms" not in MODULES, reason="needs ballrooms")
def test_a_dancer_has_its_verb_wherever_there_is_room(rules):
    brief = rules.guests["ambassador"].brief(rules)

    assert (brief, say_as(NARROW, brief)) == ("send 1 dancer", "dancer")


@pytest.mark.skipif("ballrooms" not in MODULES, reason="needs ballrooms")
def test_the_popes_card_says_once_that_he_does_not_dance(rules):
    pope = rules.guests["pope"]

    assert [line for line in rules.card_text(pope) if "danc" in line] == ["Cannot go dancing"]
    assert pope.brief(rules) == "occupy a room"
