"""Every field of the engine's state is either saved, or known to need no saving."""

from dataclasses import fields, replace

import pytest

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model.state import Player, State, Turn
from gah.storage.format.position import decode_position, encode_position
from gah.storage.format.values import SavedValue
from tests.storage.games import SAVED_FIELDS, between_effects, facts, saved, tables

WORKED_OUT_ON_LOADING = {"rules", "to_move", "legal", "offers", "log", "moves_in_step"}
EMPTY_AT_A_CHECKPOINT = {"stack", "by_source", "named_winners", "source", "first", "now", "later"}


def names(cls):
    return {field.name for field in fields(cls)}


def test_a_new_field_of_the_state_has_to_be_given_a_place_in_the_save():
    assert names(State) == {*SAVED_FIELDS, *WORKED_OUT_ON_LOADING, *EMPTY_AT_A_CHECKPOINT}


def test_a_position_in_which_no_field_has_its_default_comes_back_whole():
    state = timeline_of(between_effects()).state.copy()
    blank = State.new(state.rules, state.setup, state.seed)
    state.round, state.step_is_done, state.start = 2, True, 1
    state.waiting, state.winners, state.turn = (1,), (0,), Turn(1, True, 1, True)
    state.players[0] = replace(
        state.players[0],
        hotel=list(state.rules.hotels)[-1],
        cafe={"duke": {"coffee": 1}, "baron": {}},
        tiles=0b100111,
        occupied=0b11,
        paid_groups=0b1,
        hand=("chef",),
        looking=("groom",),
        staff=("porter",),
        held=(("staff", "butler"),),
        accommodated=(("earl", 2),),
        ledger=((2, "Guests", "Earl", 10),),
        tallies={("round", "a.b"): 1, ("game", "c"): -2},
    )
    derived = {"is_opponent", "powers"}
    for cls, full, empty, exempt in (
        (Player, state.players[0], blank.players[0], derived),
        (Turn, state.turn, blank.turn, set()),
    ):
        assert {n for n in names(cls) - exempt if getattr(full, n) == getattr(empty, n)} == set()

    def as_parsed(value):
        if isinstance(value, dict):
            return {key: as_parsed(item) for key, item in value.items()}
        return [as_parsed(item) for item in value] if isinstance(value, list | tuple) else value

    back = decode_position(SavedValue(as_parsed(encode_position(state))), blank, SavedValue({}))

    back.players[0].powers = state.players[0].powers
    back.players[1].powers = state.players[1].powers
    assert [getattr(back, n) for n in SAVED_FIELDS] == [getattr(state, n) for n in SAVED_FIELDS]


@pytest.fixture
def game_with_notes():
    seats, packs, _ = tables()[-1]
    game = between_effects(seats=seats, packs=packs)
    return game, next(iter(timeline_of(game).state.notes.values()))


def test_notes_keep_their_order_and_their_tuples(game_with_notes, tmp_path):
    game, notes = game_with_notes
    notes.update(z=(1, ("a", ()), True), a="text")

    assert facts(gah.load(saved(game, tmp_path))) == facts(game)


@pytest.mark.parametrize("value", [None, 1.5, 2**63, ("a", frozenset()), "\x1b"])
def test_a_note_that_could_not_be_read_back_is_refused_at_once(value, game_with_notes, tmp_path):
    game, notes = game_with_notes
    notes["odd"] = value

    with pytest.raises(gah.SaveError, match="under 'odd'"):
        saved(game, tmp_path)
