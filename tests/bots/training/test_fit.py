"""The evaluation, and the script that fits it."""

import json
from random import Random

import pytest

from gah.bots.evaluation.evaluator import Evaluator, by_weights
from gah.bots.evaluation.weights import STAGES, Linear, fitted, frugal, hand_built, priors
from gah.bots.network.corrections import learned
from gah.bots.network.judge import Judge, denied_vp
from gah.bots.training import fit, self_play
from gah.bots.training.self_play import TrainingPosition, master_plan
from gah.engine.back_doors import timeline_of
from tests.staging import stage

MODULES = ["ballrooms", "unique-hotels"]
THOROUGH = pytest.mark.thorough


@pytest.fixture(scope="module")
def career():
    (career,) = self_play.play(["bot:strong", "automa:easy"], [], 1, fitted())
    return career


def test_the_fit_sees_the_features_that_play_values(career):
    assert len(career.turns) == STAGES
    for state, _ in career.turns:
        number, features = self_play.sample(state, career.seat)
        weighted = fitted().weigh(features, number)
        assert weighted == pytest.approx(Evaluator(state, career.seat, fitted()).value(state)[0])


def test_the_fit_sees_the_features_that_master_corrects():
    (career,) = self_play.play(["bot:master", "automa:easy"], MODULES, 1, learned(), master_plan)
    record = self_play.record(career, self_play.by_corrections)
    for (state, _), ((number, features), _) in zip(career.turns, record.turns, strict=True):
        weighted = learned().weigh(features, number)
        assert weighted == pytest.approx(Judge(state, career.seat).value(state)[0])
    score = career.end.players[career.seat].stock["vp"]
    assert record.score == score + denied_vp(career.end, career.seat)


def test_the_weights_name_every_feature_that_has_a_prior():
    assert set(priors()) <= set(fitted().rows) <= set(frugal().rows)


def test_the_fit_finds_a_weight_that_was_planted():
    random, records = Random(1), []
    for _ in range(1000):
        luck = random.randrange(10)
        samples = [TrainingPosition(n, {"certain": 0, "start": 1, "luck": luck}) for n in (2, 1)]
        samples.append(TrainingPosition(0, {"certain": 50 + 3 * luck}))
        records.append(self_play.CareerFeatures([(s, s) for s in samples], 50 + 3 * luck))
    rows = json.loads(fit.as_json(fit.fit(records)))
    assert rows["luck"][:3] == pytest.approx([0, 3, 3], abs=0.1)
    assert rows["start"][1] == pytest.approx(50, abs=1)


def test_the_curves_find_an_income_that_was_planted():
    """One seat in ten holds a card that pays half a VP in each turn."""
    random, records = Random(1), []
    for number in range(1000):
        held, vp, samples = number % 10 == 0, 0, []
        for turns in reversed(range(STAGES)):
            features = {"certain": vp, "start": 1, "card.staff.mine": held}
            samples.append(TrainingPosition(turns, features))
            vp += 10 + 0.5 * held + random.gauss(0, 2) if turns else 0
        records.append(self_play.CareerFeatures([(s, s) for s in samples], vp))
    rows = fit.fit(records, fit.MASTER)
    assert rows["card.staff.mine"][::7] == pytest.approx([0, 3.5, 7], abs=1.5)
    assert rows["start"][::7] == pytest.approx([0, 70, 140], abs=1.5)


@pytest.mark.parametrize("flags", [[], pytest.param(["--pupil=cursor"], marks=THOROUGH)])
def test_the_script_writes_weights_that_can_be_played(tmp_path, capsys, flags):
    out, table = tmp_path / "weights.json", "bot:strong,automa:easy"
    fit.main([str(out), "--generations", "1", "--games", "1", "--table", table, *flags])
    assert "Generation 1" in capsys.readouterr().out
    assert Linear(json.loads(out.read_text("utf-8"))).weigh({"krones": 3}, STAGES - 1) > 0


@THOROUGH
def test_the_script_writes_masters_corrections(tmp_path):
    out, table = tmp_path / "corrections.json", "bot:master,automa:easy+unique-hotels"
    fit.main([str(out), "--pupil=master", "--generations=2", "--games=1", "--table", table])
    rows = json.loads(out.read_text("utf-8"))
    assert {name for name in rows if name.startswith("card.lasting.")} & {*learned().rows}
    assert not any(row[0] for row in rows.values()) and any(rows["network"])


@pytest.mark.parametrize("appraisal", [*map(by_weights, [fitted(), frugal(), hand_built()]), Judge])
@pytest.mark.parametrize(
    "more",
    [
        {"krones": 12},
        {"emperor": 5},
        {"kitchen": {"cake": 2}},
        {"vacant": "a1 b1 c1"},
        {"occupied": "a1", "vacant": "b1"},
        {"staff": ["barkeeper"]},
        {"staff": ["chambermaid"]},
        {"ready": ["countess"]},
    ],
)
def test_more_is_better(appraisal, more):
    def value(**mine):
        state = timeline_of(stage(round=3, **{"vacant": "a1 b1", **mine})).state
        return appraisal(state, 0).value(state)[0]

    assert value(**more) > value()
