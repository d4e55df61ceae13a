"""No way of playing a turn is praised for what the other did better.

The counts here are made anew, apart from the code that words the merits.
"""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

import gah
from gah.bots.coaching.merits import merits
from gah.bots.coaching.review import slip_in, turns_of
from gah.bots.search.quick_choice import suggest
from gah.engine.back_doors import timeline_of
from gah.engine.game import View
from gah.engine.model.moves import END, PASS
from gah.engine.runtime.flow import Flow
from gah.engine.runtime.position import Position
from tests.blanking import untranslated
from tests.staging import needs, stage
from tests.sweeps import sweep

MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
FLOOR_VP = {1: 1, 2: 2, 3: 3, 4: 4}


def counts(start, end):
    """By the id of the merit that speaks of it. More is better."""
    view = View(end, seat := start.to_move)
    me, earlier = view.players[seat], len(start.players[seat].accommodated)
    housed = [guest for guest, _ in end.players[seat].accommodated[earlier:]]
    vacant = Counter(room.colour for room in me.rooms if room.state == "vacant")
    colours = Counter(view.card("guest", guest.id).colour for guest in me.cafe)
    matched = sum((vacant & colours).values())
    return {
        "accommodated": (len(housed), sum(view.card("guest", id).vp for id in housed)),
        "claims": sum(seat in card.claims for card in view.politics),
        "staff": len(me.staff),
        "vp": me.vp,
        "floors": sum(FLOOR_VP[room.floor] for room in me.rooms if room.state == "occupied"),
        "emperor": me.emperor,
        "waiting": -len(me.cafe),
        "guests": len(housed) + len(me.cafe),
        "dearer": sum(view.card("guest", id).vp for id in (*housed, *(g.id for g in me.cafe))),
        "orders": len(housed) + sum(guest.is_complete for guest in me.cafe),
        "items": -sum(sum(guest.lacks.values()) for guest in me.cafe),
        "ready": len(housed) + matched + min(colours["green"], vacant.total() - matched),
        "rooms": sum(room.state != "empty" for room in me.rooms),
        "politics": {view.card("politics", c.id).name: c.progress[seat][0] for c in view.politics},
        "modules": sum(hope(Position(end, seat)) for hope in end.rules.registry.outlooks),
        "hand": me.hand_size,
        "purse": me.krones,
        "kitchen": sum(me.kitchen.values()),
    }


def check(start, ours, theirs, said):
    """Return the ids of the merits."""
    mine, other = counts(start, ours), counts(start, theirs)
    for merit in said:
        a, b = mine[merit.id], other[merit.id]
        if merit.id == "politics":
            a, b = a[merit.facts["card"]], b[merit.facts["card"]]
        # With as many guests or cards, each side is told those that only it has.
        assert a >= b if merit.id in ("accommodated", "claims", "staff") else a > b, merit
        if merit.id in ("vp", "floors", "dearer", "rooms", "waiting", "items"):
            assert merit.facts.get("vp", merit.facts.get("n")) == a - b, merit
        if merit.id in ("items", "dearer"):
            assert mine["guests"] >= other["guests"], merit
    return [merit.id for merit in said]


def some_end(start, random, whim):
    state = start.copy()
    while True:
        is_whim = random.random() < whim
        moves = [move for move in state.legal if move != PASS]
        move = random.choice(moves) if is_whim else suggest(View(state, state.to_move))
        if move in (END, PASS):
            return state
        Flow(state).play(move)


def played(packs, seed, choose):
    game = gah.new_game(seats=["human", "automa:easy"], packs=packs, seed=seed)
    while not game.is_over:
        game.play(*choose(game.view(0)))
    return game


@needs("automa", *MODULES)
@pytest.mark.parametrize(
    ("packs", "seeds"),
    sweep(
        [((), range(2)), (MODULES, range(1)), ((), range(2, 20)), (MODULES, range(1, 10))],
        ((), range(2)),
        (MODULES, range(1)),
    ),
)
def test_over_many_turns_each_merit_is_one_that_the_other_way_lacks(monkeypatch, packs, seeds):
    monkeypatch.setattr("gah.bots.coaching.merits.MAX_MERITS", 99)
    seen = Counter()
    for seed in seeds:
        random = Random(seed)
        for turn in turns_of(played(packs, seed, lambda view: [suggest(view)]), 0):
            ends = [turn.end, *(some_end(turn.start, random, whim) for whim in (0.2, 0.4, 1))]
            for ours, theirs in permutations(ends, 2):
                seen.update(check(turn.start, ours, theirs, merits(turn.start, ours, theirs)))
            assert merits(turn.start, turn.end, turn.end) == ()

    assert seen.total() > 200 and len(seen) >= 12


@needs("automa", *MODULES)
@pytest.mark.thorough
@pytest.mark.parametrize("packs", [(), MODULES])
def test_in_whole_reviews_master_is_never_praised_for_what_the_player_did_better(packs):
    games = (played(packs, seed, lambda view: gah.suggest(view, "easy")) for seed in range(5))
    slips = [slip for game in games for turn in turns_of(game, 0) if (slip := slip_in(turn))]

    for ours, theirs, _ in slips:
        for one, other in ((ours, theirs), (theirs, ours)):
            check(one.turn.start, one.turn.end, other.turn.end, one.merits)
    assert len(slips) >= 8


def compared(one, other, **position):
    game = stage(**position)
    start, ends = timeline_of(game).state.copy(), []
    for moves in (one, other):
        (twin := game.copy()).play(*moves)
        ends.append(timeline_of(twin).state)
    return merits(start, *ends), merits(start, *reversed(ends))


def test_filling_an_order_is_no_merit_beside_checking_that_guest_in():
    serve = ["die 2", "gain 1 wine 1 coffee", "give coffee earl"]
    position = {"cafe": {"earl": {"cake": 1, "coffee": 1}}, "vacant": "a1"}

    waits, moves_in = compared(serve, [*serve, "checkin earl a1"], **position)

    assert waits == ()
    assert moves_in[0] == "Checks in Earl"


def test_an_item_in_the_kitchen_is_no_merit_beside_serving_it():
    kept, served = compared([], ["serve cake earl"], cafe=["earl"], kitchen={"cake": 1}, krones=2)

    assert (kept, served) == (("Keeps 1 krone more",), ("Its guests lack 1 item fewer",))


def test_one_guest_is_no_merit_beside_two_others():
    position = {"ready": ["earl", "major", "m-polo"], "vacant": "a1 b1 c1 d1 e1"}

    one, two = compared(["checkin earl a1"], ["checkin major c1", "checkin m-polo d1"], **position)

    assert "accommodated" not in [merit.id for merit in one]
    assert two[0] == "Checks in Major and M. Polo"


@pytest.mark.parametrize(
    ("emperor", "merit"),
    [
        (0, "Stands 2 spaces higher on the Emperor track"),
        (2, "Escapes the Emperor's penalty in round 3"),
        (4, "Reaches the Emperor's bonus for round 3"),
    ],
)
def test_emperor_steps_are_told_by_what_they_bring(emperor, merit):
    steps, krones = compared(
        ["die 4", "gain 2 emperor"], ["die 4", "gain 2 krones"], emperor=emperor, krones=2
    )

    assert (steps, krones) == ((merit,), ("Keeps 2 krones more",))
    assert untranslated(steps[0]) == untranslated(krones[0]) == []
