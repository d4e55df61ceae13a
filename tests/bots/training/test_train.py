"""The fit of Master's network, and the script that trains it."""

from io import BytesIO

import numpy as np
import pytest

from gah.bots.network.judge import Judge
from gah.bots.network.layers import Network, trained
from gah.bots.training import train
from gah.bots.training.descent import Student
from gah.bots.training.drill import compiled
from gah.engine.back_doors import timeline_of
from tests.staging import stage


def test_a_network_is_read_as_it_was_written():
    trained().save(file := BytesIO())
    file.seek(0)
    for name, value in vars(Network.load(file)).items():
        assert np.array_equal(value, getattr(trained(), name)), name


@pytest.mark.thorough
def test_the_fit_finds_two_things_that_only_pay_together():
    pytest.importorskip("numba")
    student = Student([], [], compiled.compiled())
    amounts = np.float32([[1, a, b] for a in (0, 1) for b in (0, 1)])
    numbers, targets = np.int16([[0, 1, 2]] * 4), np.float32([0, 0, 0, 20])
    for _ in range(1500):
        student.learn(numbers, amounts, np.full(4, 5), targets, 0.003)

    network = student.network()
    values = [network.total(case @ network.first[:3], 5) for case in amounts]
    assert values == pytest.approx(targets, abs=1)


@pytest.mark.thorough
def test_luck_averages_zero_and_a_score_varies_less_without_it():
    pytest.importorskip("numba")
    school = train.School(train.base_rules(), trained(), compiled.compiled())
    scores, lucks = np.array([(school.play(n)[1], school.drill.luck[0]) for n in range(1000)]).T
    assert abs(lucks.mean()) < 3 * lucks.std() / len(lucks) ** 0.5
    assert scores.std() < (scores + lucks).std()


@pytest.mark.thorough
def test_the_training_does_not_depend_on_the_cores(tmp_path, monkeypatch):
    pytest.importorskip("numba")
    for cores in (1, 3):
        monkeypatch.setattr(train.os, "cpu_count", lambda cores=cores: cores)
        train.main([str(tmp_path / f"{cores}.npz"), "--games=1000"])
    with np.load(tmp_path / "1.npz") as one, np.load(tmp_path / "3.npz") as three:
        assert np.array_equal(one["first"], three["first"])


@pytest.mark.thorough
def test_the_script_writes_a_network_that_has_learned_something(tmp_path, capsys):
    pytest.importorskip("numba")
    train.main([str(out := tmp_path / "network.npz"), "--games=4000"])
    with out.open("rb") as file:
        network, state = Network.load(file), timeline_of(stage()).state
    games, _, vp, *_ = capsys.readouterr().out.splitlines()[-1].split()
    assert games == "4000" and float(vp) > 100  # the first games score about 25
    assert 0 < Judge(state, 0, network).value(state)[0] < 200
