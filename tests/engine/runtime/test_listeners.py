from collections import Counter

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.runtime.base_game import base_registry
from tests.staging import play_randomly, stage


def test_every_logged_event_reaches_its_listeners(plug):
    heard = []

    def gah_register(register):
        for kind in base_registry().events:
            register.listener(kind, lambda table, event: heard.append((table.seat, event)))

    plug(gah_register)
    games = [play_randomly(gah.new_game(seats=["human"] * 3, seed=seed)) for seed in range(3)]

    log = [event for game in games for event in timeline_of(game).state.log]
    times_heard = Counter(id(event) for _, event in heard)
    # A gain is heard goods by goods, and a die that brings no action as `take_die` only.
    whole = [e for e in log if e.kind != "gain" and (e.kind != "die" or e.facts["action"])]
    assert {"pay", "lose", "final_vp"} <= {event.kind for event in whole}
    assert {times_heard[id(event)] for event in whole} == {1}
    assert all(seat == event.seat for seat, event in heard)
    kinds = Counter(event.kind for _, event in heard)
    assert kinds["take_die"] == sum(event.kind == "die" for event in log)


def test_a_listener_sees_a_price_after_it_is_paid_and_can_act(plug):
    seen = []

    def refund(table, event):
        seen.append((table.krones, event.facts["goods"]))
        table.gain({"krones": 1})

    plug(lambda register: register.listener("pay", refund))
    game = stage(krones=10)
    seen.clear()

    game.play("take earl")

    assert seen == [(7, {"krones": 3})]
    assert game.view(0).players[0].krones == 8
