"""Events are plain data, and nothing that a game hands out can change another game."""

import copy
import dataclasses
import json
import pickle
from collections import Counter
from collections.abc import Mapping

import pytest

from gah.engine.back_doors import timeline_of
from gah.engine.model.events import Source
from gah.engine.model.moves import goods_in
from gah.engine.runtime.table import Table
from gah.frozen import Frozen
from gah.text import Message
from tests.engine.games import finished_games
from tests.staging import me, position, stage


def leaves(value):
    """All that is nested in a value. Every mapping on the way has to be read-only."""
    if isinstance(value, Mapping):
        assert type(value) is Frozen, value
        parts = [*value, *value.values()]
    elif isinstance(value, tuple | list):
        parts = value
    else:
        return [value]
    return [leaf for part in parts for leaf in leaves(part)]


def mappings_in(piece):
    if dataclasses.is_dataclass(piece):
        piece = tuple(getattr(piece, field.name) for field in dataclasses.fields(piece))
    if isinstance(piece, Mapping):
        yield piece
        piece = tuple(piece.values())
    if isinstance(piece, tuple):
        for part in piece:
            yield from mappings_in(part)


def test_the_facts_of_every_event_and_source_are_plain_and_read_only():
    log = [event for game in finished_games() for event in timeline_of(game).state.log]
    assert {"missed", "gain", "give", "take_guest", "roll"} <= {event.kind for event in log}
    for event in log:
        facts = (event.facts, event.source.facts)
        assert all(isinstance(leaf, int | str) for leaf in leaves(facts)), event
        assert json.loads(json.dumps(event.facts)).keys() == event.facts.keys()


def test_every_mapping_in_every_entry_is_read_only():
    kinds = set()
    for rules in {position(game).rules for game in finished_games()}:
        for kind in rules.registry.kinds:
            kinds |= {type(m) for entry in rules.entries(kind).values() for m in mappings_in(entry)}
    assert kinds == {Frozen}


@pytest.mark.parametrize(
    "change",
    [
        lambda facts: facts.__setitem__("colour", "green"),
        lambda facts: facts.__delitem__("colour"),
        lambda facts: facts.__ior__({"colour": "green"}),
        lambda facts: facts.update(colour="green"),
        lambda facts: facts.setdefault("floor", 9),
        lambda facts: facts.pop("colour"),
        lambda facts: facts.popitem(),
        lambda facts: facts.clear(),
    ],
)
def test_an_events_facts_cannot_change_a_guest(change):
    (event,) = (event for event in stage().play("take earl") if event.kind == "take_guest")
    before = dict(event.facts)

    with pytest.raises(TypeError, match="cannot be changed"):
        change(event.facts)

    assert position(stage()).rules.guests["earl"].facts == before


def test_a_source_that_all_games_share_cannot_be_changed():
    source = stage().play("take earl")[0].source
    with pytest.raises(AttributeError, match="cannot be changed"):
        source.line = "Mine"


def test_goods_read_from_a_move_cannot_change_its_next_reading():
    with pytest.raises(TypeError):
        goods_in(("2", "cake"))["cake"] = 9


def test_what_a_plugin_emits_stays_apart_from_its_own_data():
    mine = {"goods": {"cake": 1}, "cards": ["earl"], "votes": Counter("a")}
    state = timeline_of(stage()).state
    Table(state, 0).emit("note", mine, source=Source("Other", facts=mine))

    mine["goods"]["cake"] = 2
    mine["cards"].clear()
    mine["votes"].clear()

    event = state.log[-1]
    assert event.facts == event.source.facts
    assert event.facts == {"goods": {"cake": 1}, "cards": ["earl"], "votes": {"a": 1}}
    assert event.facts["votes"]["b"] == 0


def test_a_views_records_are_its_own():
    game = stage(cafe=["earl"], kitchen={"cake": 1})
    seen, before = me(game), me(game)
    seen.cafe[0].lacks.clear()
    seen.kitchen.clear()
    assert me(game) == before != seen


def test_events_can_be_copied_and_pickled():
    log = timeline_of(finished_games()[0]).state.log
    assert pickle.loads(pickle.dumps(log)) == copy.deepcopy(log) == log


def test_a_missed_effect_leaves_its_id_and_its_words():
    game = stage(krones=0, hand=["bootblack"])
    rules = position(game).rules

    (event,) = (event for event in game.play("die 5") if event.kind == "missed")

    words = rules.action_effects(5, 1)[0].describe(rules)
    assert event.facts == {"id": "hire", "effect": words}
    assert isinstance(event.facts["effect"], Message)
    assert event.facts["effect"].describe(rules) == words
