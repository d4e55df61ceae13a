"""A whole game through the session alone, in which no watcher is given another's secrets."""

from collections.abc import Mapping
from functools import cached_property

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.game import Game
from gah.engine.model.entries import Entry
from gah.engine.model.pieces import Piece
from gah.engine.model.state import State
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.runtime.timeline import Timeline
from gah.session import REMOTE, Session, Watcher
from gah.storage.profile.records import load_records
from tests.session.evening import table_of
from tests.staging import stage

SEED = 918_273_645


def everything_in(value, seen, *, in_private=False):
    """All that can be reached, lazy parts too, and whether the way led through a private name."""
    if isinstance(value, str | int):
        yield value, in_private
    elif id(value) not in seen and not isinstance(value, Ruleset):
        seen[id(value)] = value
        yield value, in_private
        for name, part in parts_of(value, in_private):
            yield from everything_in(part, seen, in_private=in_private or name.startswith("_"))


def parts_of(value, in_private):
    if isinstance(value, State | Piece) or callable(value):
        return []
    if isinstance(value, Mapping):
        return [("", part) for pair in value.items() for part in pair]
    if isinstance(value, list | tuple | set | frozenset):
        return [("", part) for part in value]
    kind = type(value)
    lazy = [n for n in dir(kind) if isinstance(getattr(kind, n), property | cached_property)]
    names = [*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ())]
    names += [] if in_private else lazy
    names = sorted(set(names), key=lambda name: name.startswith("_"))
    return [(name, getattr(value, name)) for name in names]


def handed_out(watcher):
    given = [watcher.table, watcher.recap, watcher.notices, watcher.to_undo, watcher.suppliers]
    given += [watcher.take_alerts(), watcher.take_advice()]
    if question := watcher.question:
        move = question.suggestion
        given += [question, question.consequence(move), question.warnings(move)]
        given += [question.handout(move), question.label(move)]
    return given


def check_secrets(given, seat, hidden):
    """`hidden` has the Staff cards that the seat has never had before its eyes."""
    for value, in_private in everything_in(given, {}):
        assert not isinstance(value, Game | Timeline | Session | Watcher)
        assert value != SEED
        if isinstance(value, State):
            assert (value.seed, value.streams) == (0, {})
            piles = value.rules.registry.piles
            assert not any(any(value.piles[name]) for name in piles if not piles[name].face_up)
            others = [player for other, player in enumerate(value.players) if other != seat]
            assert not any(any(player.hand + player.looking) for player in others)
        elif isinstance(value, Entry | str) and not in_private:
            # A view keeps the unseen cards, sorted, to guess games from
            assert (value.id if isinstance(value, Entry) else value) not in hidden


def test_two_humans_and_a_bot_play_a_game_with_an_undo_and_keep_their_secrets(begin):
    game = gah.new_game(seats=("human:Ada", "human:Bo", "bot:random"), seed=SEED)
    evening = begin(game)
    evening.session.supply(1, REMOTE)
    watchers = [evening.session.watch(0), evening.session.watch(1, remote=True)]
    rules, known = evening.session.rules, {0: set(), 1: set(), None: set()}
    staff = rules.staff.keys() - rules.guests.keys()
    choices, steps_seen = 0, 0

    while evening.let_bots_play() or not game.is_over:
        players = timeline_of(game).state.players
        for seat, cards in known.items():
            cards.update(*(player.staff for player in players))
            cards.update(players[seat].hand + players[seat].looking if seat is not None else ())
        (asked,) = [watcher for watcher in watchers if watcher.question]
        choices += 1
        if choices % 30 == 1:
            for watcher in (*watchers, evening.spectator):
                check_secrets(handed_out(watcher), watcher.seat, staff - known[watcher.seat])
                steps_seen += len(watcher.recap.steps)
        question, history = asked.question, game.history
        assert asked.play(question.number, [question.suggestion])
        if choices == 40:
            evening.let_bots_play()
            assert asked.undo(asked.number) and game.history == history

    for watcher in watchers:
        check_secrets(watcher.log, watcher.seat, ())
        assert watcher.table.is_over and watcher.question is None
    assert steps_seen > 10
    assert gah.load(evening.session.path).history == game.history
    assert load_records().results


def test_the_check_finds_a_hand_the_seed_and_an_unblanked_game():
    game = stage(hand=["porter"], seed=SEED)
    for leak in (table_of(game, 0), [SEED], timeline_of(game).state, game):
        with pytest.raises(AssertionError):
            check_secrets(leak, 1, {"porter"})
    check_secrets(table_of(game, 1), 1, {"porter"})
    check_secrets(table_of(game, None), None, {"porter"})
