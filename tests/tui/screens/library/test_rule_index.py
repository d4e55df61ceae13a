import re
from functools import cache

import pytest

from gah.packs.loading.catalog import available_packs
from gah.tui.screens.library.rule_index import RuleIndex
from gah.tui.screens.library.search import folded

ASKED = {
    "Preparing rooms": ["vacant", "vacant room", "how do I build rooms?", "empty", "vacnt"],
    "Checking in": ["accommodate", "accomodate", "accommodating", "check in", "check-in", "accom"],
    "Krones": ["money", "how do I get money", "coins", "Kronen", "what is kr"],
    "Final scoring": ["tie", "ties", "what happens in a tie?", "tiebreaker", "end of the game"],
    "How to win": [
        "how do I win",
        "How do I win?",
        "win",
        "winning",
        "strategy",
        "tips",
        "who wins",
    ],
    "The game in short": ["how to play", "how do I play", "how long is a game"],
    "Serving": ["serve", "how do I serve food", "kitchen"],
    "Dishes and drinks": ["food", "cubes", "coffee"],
    "Staff": ["hire", "hiring", "employees", "how do staff cards work"],
    "The Emperor": ["emperor", "emporer", "emperor penalty", "what does the crown mean"],
    "Politics cards": ["objectives", "claim", "politics"],
    "Passing": ["pass", "reroll", "can I skip my turn"],
    "Dice, strength and boost": ["boost", "what does a 6 do", "dice"],
    "Room groups": ["group bonus", "groups"],
    "Taking a guest": ["green guests", "customers", "can I get rid of a guest", "café"],
    "Your turn": ["what can I do", "end turn"],
    "Rounds and turn order": ["who goes first", "how many rounds"],
    "The Automa": ["automa", "solo", "difficulty"],
    "The Automa's turn": ["is the automa cheating", "why did the automa claim", "hand right"],
    "Dancing": ["dance", "waltz"],
    "The game's words": ["glossary"],
}


@cache
def library():
    packs = available_packs()
    manifests = [packs[id].manifest for id in dict.fromkeys(["base", *packs])]
    pages = [(manifest.name, topic) for manifest in manifests for topic in manifest.help]
    return RuleIndex(pages), [topic.title for _, topic in pages]


def found(question):
    index, titles = library()
    return [titles[n] for n in index.find(folded(question).split())]


@pytest.mark.parametrize("page", ASKED)
def test_a_newcomers_words_find_their_page_first(page):
    assert {asked: found(asked)[:1] for asked in ASKED[page]} == {a: [page] for a in ASKED[page]}


def test_every_page_is_found_first_by_its_title():
    titles = library()[1]
    assert [found(title)[0] for title in titles] == titles


def test_something_is_found_at_every_letter_of_a_question():
    question = "how do I win"
    assert all(found(question[:length]) for length in range(len(question) + 1))


def test_a_word_is_not_found_inside_another():
    assert "Would You Like Some More?" not in found("tie") and "Celebrities" not in found("brit")


@pytest.mark.parametrize("question", ["zeppelin", "[/", "?", "(", "山田", "x" * 500])
def test_nonsense_finds_nothing(question):
    assert found(question) == []


def test_only_the_words_that_matter_are_underlined():
    pattern = library()[0].pattern(["how", "do", "i", "win?"])
    assert re.findall(pattern, "how i do win a twin") == ["win"]
