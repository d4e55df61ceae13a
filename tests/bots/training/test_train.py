"""Master's network, and the script that trains it."""

from random import Random

import numpy as np
import pytest

from gah.bots.evaluation.detail_features import details_of
from gah.bots.evaluation.evaluator import Evaluator
from gah.bots.evaluation.network import Layers, Network, trained
from gah.bots.evaluation.weights import STAGES
from gah.bots.training import descent, self_play, train
from gah.bots.training.experience import Experience, values_by
from gah.bots.training.self_play import CareerFeatures, TrainingPosition
from gah.engine.back_doors import timeline_of
from tests.bots.modding import install
from tests.staging import stage


def state_of(**game):
    return timeline_of(stage(**game)).state


def test_the_training_sees_the_value_that_play_does():
    state = state_of(round=3, cafe=["earl"], staff=["groom"], hand=["chef"], occupied="a1")
    position, seen = self_play.sample(state, 0, with_details=True), Experience()
    seen.add(CareerFeatures([(position, position)], 0))
    (value,) = values_by(trained().layers, seen.names, seen.matrix(), seen.stages)
    played, _ = Evaluator(state, 0, trained()).value(state)
    assert value + position.features["certain"] == pytest.approx(played, abs=0.01)


def test_the_network_knows_the_printed_cards_but_not_a_mods_change_of_one():
    def is_known(card, packs=()):
        state = state_of(packs=packs, staff=[card])
        (name,) = details_of(state.rules).holdings(state.players[0])
        return name in trained().layers.names

    packs = install('[change.staff.chef]\ncost = 1\n[change.staff.groom]\nname = "Ostler"')
    assert is_known("chef") and is_known("groom", packs) and not is_known("chef", packs)


def test_a_claim_counts_for_what_it_costs_the_rival():
    state = state_of()
    card, denied = next(iter(state.politics)), details_of(state.rules).denied
    state.politics[card] = (1, 0)
    assert denied(state, 1) > 0 == denied(state, 0)


def test_the_fit_finds_two_things_that_only_pay_together():
    random, experience = Random(1), Experience()
    for _ in range(2000):
        a, b = random.randrange(2), random.randrange(2)
        score = 20 * a * b
        first = TrainingPosition(5, {"certain": 0, "start": 1, "a": a, "b": b})
        last = TrainingPosition(0, {"certain": score, "start": 1})
        experience.add(CareerFeatures([(first, first), (last, last)], score))
    start = {"start": [0.0] * STAGES}
    schooling = descent.Schooling(8, 0.5, 40, 256, 0.05, 1, 1, 1, share=1)

    network = Network(descent.fit(experience, start, descent.linear_only(start), schooling))

    cases = [network.weigh({"start": 1, "a": a, "b": b}, 5) for a in (0, 1) for b in (0, 1)]
    assert [network.total([case], 5) for case in cases] == pytest.approx([0, 0, 0, 20], abs=1)


@pytest.mark.thorough
def test_the_script_writes_a_network_that_can_be_played(tmp_path, capsys):
    out = tmp_path / "network.npz"
    train.main([str(out), "--generations=1", "--games=1", "--table=bot:master,automa:easy*2"])
    with out.open("rb") as file:
        network, state = Network(Layers.load(file)), state_of()
    assert "Generation 1" in capsys.readouterr().out
    assert np.isfinite(Evaluator(state, 0, network).value(state)[0])
