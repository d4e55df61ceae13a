"""Code never reads English, so the same keys make the same moves whatever the messages say."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest

from tests.staging import needs
from tests.sweeps import sweep

MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")


@needs("automa", *MODULES)
@pytest.mark.parametrize("rounds", sweep([1, 2, 7], 1))
def test_with_every_message_replaced_by_gibberish_a_game_by_keys_makes_the_same_moves(
    tmp_path, rounds
):
    def play(language):
        process = subprocess.run(
            [sys.executable, "-m", "tests.tui.play_by_keys", language, str(rounds), *MODULES],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "GAH_HOME": str(tmp_path / language)},
            capture_output=True,
            text=True,
        )
        assert process.returncode == 0, process.stderr
        return json.loads(process.stdout)

    with ThreadPoolExecutor() as pool:
        english, gibberish = pool.map(play, ["english", "gibberish"])

    assert all(re.search("[a-z]{3}", text) for text in english.pop("words"))
    assert not any(re.search("[a-z]{3}", text) for text in gibberish.pop("words"))
    assert gibberish["history"] == english["history"]
    assert gibberish == english
    assert english["is_over"] if rounds == 7 else english["round"] > rounds
    assert {"checkin", "boost"} <= set(" ".join(english["history"]).split())
    assert any(now[1] < before[1] for before, now in pairwise(english["after_each_key"]))
