"""The plugins' words outlive a save, and cost a move nothing."""

from functools import cache

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.vocabulary.topics import EVENTS
from gah.text import Message, message
from tests.playthroughs.games import Playthrough
from tests.staging import needs

MODULES = ("ballrooms", "celebrities", "unique-hotels")
pytestmark = needs(*MODULES, "start-player", "automa", "official-solo")

GAMES = [
    Playthrough(1, ("human",) * 4, (*MODULES, "start-player"), {}),
    Playthrough(2, ("human", "automa:hard"), MODULES, {"unique-hotels.opponent": "hautel-couture"}),
    Playthrough(3, ("human", "official:hard"), MODULES, {"unique-hotels.opponent": "sushi-resort"}),
]
each_game = pytest.mark.parametrize("number", range(len(GAMES)))


@cache
def moves_of(number):
    game = GAMES[number].start()
    for _, move in GAMES[number].choices(game):
        game.play(move)
    return game.history


def played(number):
    game = GAMES[number].start()
    game.play(*moves_of(number))
    return game


@each_game
def test_no_message_is_made_for_a_move_that_was_played_before(number, monkeypatch):
    played(number)
    game, made, make = GAMES[number].start(), [], message._made
    monkeypatch.setattr(message, "_made", lambda *args: made.append(args) or make(*args))
    game.play(*moves_of(number))
    assert made == []


@each_game
def test_the_plugins_events_hold_no_messages(number):
    of_base_game = {topic.name for topic in EVENTS}
    events = [e for e in timeline_of(played(number)).state.log if e.kind not in of_base_game]
    assert events
    assert not [e for e in events if any(isinstance(fact, Message) for fact in e.facts.values())]


@pytest.mark.parametrize(
    ("line", "name", "id"),
    [
        ("Ballroom rows", "top row of Apollosaal", "ballroom-rows"),
        ("Ballroom rows", "balcony", "ballroom-rows"),
        ("Celebrities", "yellow die", "celebrities"),
    ],
)
def test_the_english_of_a_saved_score_sheet_leads_back_to_messages(line, name, id):
    names = timeline_of(gah.new_game(seats=["human"] * 2, packs=MODULES)).state.rules.source_names
    assert names.line(line).id == id
    assert isinstance(names.name(line, name), Message)
