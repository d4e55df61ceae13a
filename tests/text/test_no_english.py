"""With every message replaced by gibberish, no English is left in what the rules say."""

import re
from random import Random

import pytest

from gah.engine.back_doors import position_of, questions, tell
from gah.packs.loading.catalog import available_packs, rules_for
from gah.text import id_of, msg, parts, speaking
from tests.playthroughs.games import Playthrough
from tests.staging import needs
from tests.text.gibberish import Gibberish

SIGNS = re.compile(r"[a-l][1-9]|[A-D]|[IV]+")
"""Rooms, the letters of cards and tiles, and Roman numerals, which are no words."""
MOVE_TEXT = {
    "choose-from": {"answers", "ids", "others", "last"},
    "not-in-queue": {"guests"},
    "not-laid-out": {"cards"},
    "not-on-offer": {"moves"},
    "not-usable": {"card"},
    "spelling": {"move", "moves", "others", "last", "plain", "copying", "ballrooms", "rows"},
}
"""The slots in which a refusal quotes what is typed, which is English in any language."""
MISTAKES = ("die 9", "die 6", "die 1 idle", "end", "pass", "done", "hire x", "prepare e4", "zzz")
GAMES = [
    ((), ("human", "bot:easy"), {}),
    ((), ("human", "human", "bot:easy", "bot:easy"), {"base.staff": "draft"}),
    (("ballrooms", "celebrities", "start-player", "some-more"), ("human", "bot:strong"), {}),
    (("unique-hotels",), ("human", "human", "bot:random"), {}),
    (("automa", "unique-hotels", "celebrities"), ("human", "automa:hard"), {}),
    (("official-solo", "ballrooms"), ("human", "official:hard"), {}),
]
"""Packs, seats and options."""


def english_in(texts):
    """The texts that keep any Latin letters, other than in signs or in move text."""
    with speaking(Gibberish()):
        return {str(text) for text in texts if any(_is_english(text, p) for p in parts(text))}


def _is_english(text, part):
    is_typed = part.slot in MOVE_TEXT.get(id_of(text), ())
    words = re.findall(r"[A-Za-z]+[0-9]?", part.text)
    return not is_typed and not all(map(SIGNS.fullmatch, words))


def words_of(playthrough):
    """Each prompt, label and log line of a game, and the refusals of wrong and stale moves."""
    game, random, seen = playthrough.start(), Random(playthrough.seed), list(MISTAKES)
    for legal, move in playthrough.choices(game):
        view = game.view(game.seat_to_move)
        yield from (view.prompt, game.view(view.seat - 1 if view.seat else 1).prompt)
        yield from (question.wanted for question in questions(view))
        yield from map(view.describe, (move, random.choice(legal)))
        yield from filter(None, map(view.why_not, random.sample(seen, 4)))
        seen.append(random.choice(legal))
        yield from (tell(event, position_of(view)) for event in game.play(move))


def test_english_is_found_in_glued_text_and_in_a_slot():
    texts = [msg("a guest"), f"{msg('a guest')}!", msg("take {it}", it="this"), msg("{r}", r="b2")]
    assert english_in(texts) == {"a guest!", "take this"}


@pytest.mark.parametrize("pack", available_packs())
def test_no_card_text_is_left_in_english(pack):
    rules = rules_for([pack])
    entries = [entry for kind in rules.registry.kinds for entry in rules.entries(kind).values()]
    texts = [text for e in entries for text in (e.name, e.brief(rules), *rules.card_text(e))]
    texts += [text for o in rules.options.values() for text in (o.name, o.description)]
    assert english_in(texts) == set()


@pytest.mark.parametrize(
    "playthrough",
    [
        pytest.param(Playthrough(seed, seats, packs, options), marks=needs(*packs), id=str(seed))
        for seed, (packs, seats, options) in enumerate(GAMES)
    ],
)
def test_no_word_of_a_game_is_left_in_english(playthrough):
    assert english_in(words_of(playthrough)) == set()
