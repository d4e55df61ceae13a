"""Each thing has one name: on the table, on the cards, in the log, the rules and the lessons."""

import re
import tomllib
from functools import cache

import pytest

from tests.text.catalogues import ROOT, found_in_source

RIVALS = {
    "check in": r"accommodat|\bmove[sd]? in(to a room)?\b(?! )|\bmove[sd] in\b(?!to)",
    "vacant room": r"(prepared|ready|unoccupied|open) rooms?\b|rooms? (is |are )?(ready|not free)",
    "room": r"room tiles?\b",
    "prepare": r"\b(buy|build)s? (an? |\{n\} )?(occupied )?rooms?\b",
    "hired": r"(cards?|staff) in play|employ|play(s|ed)? a staff",
    "claim": r"\bdis[kc]s?\b(?! quota)",
    "krones": r"\bcoins?\b|\bcash\b|\bkronen\b|\bcrowns\b",
    "VP": r"(?<!victory )\bpoints\b(?! of| left| right| the way|})",
    "Emperor steps": r"\bfavou?r\b(?<!your favour)",
    "guest": r"customer|visitor",
    "take a guest": r"\bseats (a |the )?\{?guest|guests? (may be |is )?bought|buy (a )?guest",
    "item": r"\bcubes?\b|\bfood\b",
    "dustbin": r"\btrash|\bthe bin\b",
    "queue": r"guest row|\bmarket\b",
    "Politics card": r"objective",
    "opponent's hotel": r"rival hotel",
}
READ = {"text", "title", "description", "summary", "answer"}
QUOTED = 'The printed game says "accommodate".'


def texts_in(value, key=""):
    if isinstance(value, dict):
        return [text for key, inner in value.items() for text in texts_in(inner, key)]
    if isinstance(value, list):
        return [text for inner in value for text in texts_in(inner, key)]
    return [value.replace(QUOTED, "")] if key in READ and isinstance(value, str) else []


@cache
def all_that_players_read():
    in_code = [text for found in found_in_source() for text in found.english]
    packs = [tomllib.loads(path.read_text("utf-8")) for path in ROOT.glob("content/*/*.toml")]
    return in_code + texts_in(packs)


@pytest.mark.parametrize("word", RIVALS)
def test_a_thing_has_no_second_name(word):
    texts = all_that_players_read()
    assert any(word.lower() in text.lower() for text in texts)
    assert list(filter(re.compile(RIVALS[word], re.IGNORECASE).search, texts)) == []
