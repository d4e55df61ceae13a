"""The drill is a second telling of the rules, so it is held to the engine's."""

from copy import deepcopy

import pytest

from gah.bots.network.cards import cards_of
from gah.bots.network.judge import Judge
from gah.bots.network.layers import trained
from gah.bots.network.sketch import NONE, lowest
from gah.bots.training import train
from gah.bots.training.drill import choices, moves, values
from gah.bots.training.drill.compiled import Machine, records
from gah.bots.training.drill.rules import Hotelier, rules_of
from gah.engine.back_doors import timeline_of
from gah.engine.model.moves import parse_move
from gah.engine.runtime.flow import Flow
from tests.staging import stage
from tests.sweeps import sweep

RULES = train.base_rules()
STAFF, GUESTS = ({id: n for n, id in enumerate(ids)} for ids in (RULES.staff, RULES.guests))
CARDS, DRILL = cards_of(RULES, "night", STAFF), rules_of(RULES, "night")
HOTEL = {"occupied": "c1 d1 c2 b1 a2", "vacant": "a1 b2 d2", "krones": 3, "emperor": 11}
REACTING = [id for id, card in RULES.staff.items() if card.triggers or card.modifiers]


def seat_of(state):
    """Seat 0 of a staged game, as the drill has it."""
    player, stock = state.players[0], state.players[0].stock
    me = Hotelier(stock["krones"], stock["emperor"], [stock[item] for item in RULES.items])
    me.vp, me.tiles, me.occupied = stock["vp"], player.tiles, player.occupied
    for table, (guest, lacking) in enumerate(player.cafe.items()):
        me.guests[table] = GUESTS[guest]
        me.lacks[table] = [lacking.get(item, 0) for item in RULES.items]
    me.staff, me.hand = (sum(1 << STAFF[id] for id in ids) for ids in (player.staff, player.hand))
    me.staff_size, me.hand_size = len(player.staff), len(player.hand)
    me.dice = [state.dice.count(face) for face in range(1, 7)]
    me.queue, me.turns = [GUESTS[guest] for guest in state.queue], 14
    return me


def summary(me):
    guests = sum(guest != NONE for guest in me.guests)
    goods = (me.vp, me.krones, me.steps, *me.kitchen)
    return (*goods, me.tiles, me.occupied, me.staff, me.hand_size, guests)


def engine_outcomes(state, move):
    Flow(state := state.copy()).play(move)
    if not state.stack:
        return {summary(seat_of(state))}
    return {outcome for answer in state.legal for outcome in engine_outcomes(state, answer)}


def drill_outcomes(me, rules):
    if not me.pending:
        return {summary(me)}
    outcomes, options = set(), choices.options(CARDS, rules, me)
    while options:
        choices.answer(CARDS, rules, twin := deepcopy(me), lowest(options))
        outcomes, options = outcomes | drill_outcomes(twin, rules), options & options - 1
    return outcomes


def check(text, move, **game):
    """The engine has more outcomes, as it lets anything be declined, but none with more VP."""
    state, rules = timeline_of(stage(**HOTEL, **game)).state, deepcopy(DRILL)
    rules.staff_deck = [STAFF[id] for id in state.piles["staff"]]
    move(me := seat_of(state), rules)
    engine, drill = engine_outcomes(state, parse_move(text)), drill_outcomes(me, rules)
    assert drill <= engine and max(drill)[0] == max(engine)[0]


@pytest.mark.parametrize("guest", sweep(list(GUESTS), "earl", "baron", "conductor", "dame"))
def test_a_check_in_comes_to_what_it_does_in_the_engine(guest):
    room = {"red": "d2", "yellow": "b2"}.get(RULES.guests[guest].colour, "a1")
    space = lowest(RULES.layouts["night"].bits[room])
    deck = ["chef", "page-boy", "groom"]
    staff = [id for id in REACTING if id not in (*deck, "butler", "florist")]
    game = {"ready": [guest], "staff": staff, "hand": ["barista"], "staff_deck": deck}
    check(
        f"checkin {guest} {room}",
        lambda me, rules: moves.check_in(CARDS, rules, me, 0, space),
        dice={1: 2, 4: 1},
        **game,
    )


@pytest.mark.parametrize("staff", [[], REACTING], ids=["alone", "with Staff"])
@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_comes_to_what_it_does_in_the_engine(face, staff):
    action = 4 if face == 6 else face
    check(
        f"die {face}{' as 4' * (face == 6)} boost",
        lambda me, rules: moves.take_die(CARDS, rules, me, face - 1, action - 1, 1),
        dice={face: 1},
        staff=staff,
        hand=["page-boy", "barista"],
    )


def in_round_three(**position):
    """A state, and its first seat with all that the network is told."""
    state = timeline_of(stage(round=3, **{**HOTEL, **position})).state
    me = seat_of(state)
    me.turns, me.gap, me.is_opening, me.scorings, me.wait, me.drop = 10, 0, 1, 3, 2, 3
    me.races = [list(RULES.politics).index(card) for card in state.politics]
    me.emperor_tiles = [list(RULES.tiles).index(tile) for tile in reversed(state.emperor_tiles)]
    return state, me


def test_the_drill_sees_the_values_that_play_does_one_after_another():
    drill = train.School(RULES, trained(), Machine()).drill[0]
    for position in (
        {"staff": ["groom", "liftboy"], "hand": ["chef", "concierge"], "cafe": ["earl", "duke"]},
        {"staff": ["groom"], "hand": ["chef"], "cafe": ["earl"], "kitchen": {"cake": 1}},
        {"krones": 0, "hand": []},
    ):
        state, me = in_round_three(**position)
        value = values.value(drill, records(me)[0])
        assert value == pytest.approx(Judge(state, 0).value(state)[0], abs=0.01)
