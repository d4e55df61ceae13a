"""Replays positions whose outcomes come from an independent implementation of the base game."""

import pytest

import gah
from gah.engine.back_doors import timeline_of
from tests.reference.cases import (
    NUMBERS,
    RULES,
    build,
    observe_cards,
    observe_player,
    observe_table,
    tile_of,
)
from tests.reference.source import read_cases
from tests.reference.story import Storyteller, gain_move, plain_moves
from tests.staging import me

CASES = read_cases()
NOT_COMPARED = {
    "next_turn": (),
    "reroll": ("dice",),
    "round_end": ("dice", "slots_used", "passed", "to_move", "used"),
    # The engine runs on into the next round, which makes used cards ready again.
    "emperor": ("dice", "slots_used", "passed", "to_move", "used"),
}
SETS = ("vacant", "occupied", "hand", "staff", "used", "slots_used", "passed")

pytestmark = pytest.mark.skipif(not CASES, reason="no reference cases; name a file in GAH_CASES")


def cases(*kinds):
    chosen = [case for case in CASES if case["kind"] in kinds]
    assert chosen or not CASES, f"the reference cases have none of kind {' or '.join(kinds)}"
    return pytest.mark.parametrize("case", chosen, ids=[case["id"] for case in chosen])


def comparable(fields, ignored):
    return {k: sorted(v) if k in SETS else v for k, v in fields.items() if k not in ignored}


@cases("turn", "emperor")
def test_the_story_leads_to_the_known_position(case):
    before, after = case["before"], case["after"]
    game = build(case)
    if case["kind"] == "turn":
        assert game.seat_to_move == before["to_move"]

    teller = Storyteller(game, tile_of(case))
    for step in case["story"]:
        teller.tell(step)
    teller.finish()
    if case["kind"] == "turn" and case["story"] != [{"do": "pass"}]:
        game.play("end")

    then = after.get("then", "emperor")
    ignored = NOT_COMPARED[then]
    for seat, player in enumerate(before["players"]):
        expected = player | after.get("players", {}).get(str(seat), {})
        assert comparable(observe_player(game, seat), ignored) == comparable(expected, ignored)
    table = comparable(observe_table(game), ignored)
    assert table == comparable({key: after.get(key, before.get(key)) for key in table}, ())
    for key, value in observe_cards(game).items():
        assert value == (
            sorted(after.get(key, [])) if isinstance(value, list) else after.get(key, 0)
        )
    if case["kind"] == "turn":
        kinds = [event.kind for event in timeline_of(game).state.log]
        assert game.view(0).round == before["round"] + (1 if then == "round_end" else 0)
        assert then == "round_end" or ("roll" in kinds) == (then == "reroll")
    if then == "reroll":
        assert sum(game.view(0).dice) == after["dice_rolled"]


@cases("turn")
def test_illegal_steps_are_refused(case):
    game = build(case)
    for illegal in case["illegal"]:
        step = illegal["step"]
        if "take" in step:
            trial = game.copy()
            events = trial.play(*plain_moves(step))
            if gained := forced_gain(events):
                assert gain_move(gained) != gain_move(step["take"])
            else:
                with pytest.raises(gah.IllegalMove):
                    trial.play(gain_move(step["take"]))
            continue
        is_open_copy = step["do"] == "die" and step["face"] == 6 and "copy" not in step
        for way in (
            [step | {"copy": action} for action in RULES.copyable] if is_open_copy else [step]
        ):
            with pytest.raises(gah.IllegalMove):
                game.play(*plain_moves(way))


def forced_gain(events):
    """What the die gave at once, where there was only one way to take it."""
    gains = (e for e in events if e.kind == "gain" and e.source.id in ("die", "bootblack"))
    return next((event.facts["goods"] for event in gains), None)


@cases("final")
def test_final_scoring(case):
    game = build(case)

    for seat, expected in enumerate(case["after"]["scores"]):
        lines = [line for line in me(game, seat).ledger if line.round > RULES.numbers.rounds]
        staff = {card.name: str(NUMBERS[card.id]) for card in RULES.staff.values()}
        by_line = {line.line: line.vp for line in lines}
        assert expected == {
            "vp_before": observe_player(game, seat)["vp"],
            "staff": {staff[line.name]: line.vp for line in lines if line.line == "Staff"},
            "rooms": by_line["Occupied rooms"],
            "leftovers": by_line["Krones and kitchen"],
            "guests": by_line["Waiting guests"],
            "total": game.scores()[seat],
        }
    assert game.winners == sorted(case["after"]["winners"])
