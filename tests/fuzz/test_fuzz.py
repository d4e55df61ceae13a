"""The first cases of each fuzzer. `run.py` goes on from there."""

from random import Random

import pytest

from tests.fuzz.targets import TARGETS

CASES = {"moves": 30, "saves": 24, "packs": 12}


@pytest.mark.parametrize("target", TARGETS)
def test_bad_input_raises_nothing_but_gah_errors(target, tmp_path, monkeypatch):
    accepted = []
    for number in range(CASES[target]):
        (home := tmp_path / str(number)).mkdir()
        monkeypatch.setenv("GAH_HOME", str(home))
        accepted.append(TARGETS[target](Random(number), home))

    assert any(accepted), "no case got past the checks, so none was played on"
