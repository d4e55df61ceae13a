"""Finds and reads the reference cases, which are not part of the repository."""

import json
import os
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[3] / "shared"


def read_cases(environment=os.environ, shared=SHARED):
    """The cases. There are none only where nothing says that there should be some."""
    if "GAH_CASES" not in environment and not shared.exists():
        return []
    path = Path(environment.get("GAH_CASES", shared / "cases" / "base-game.jsonl"))
    lines = path.read_text("utf-8-sig").splitlines() if path.is_file() else []
    cases = [json.loads(line) for line in lines if line.strip()]
    if not cases:
        advice = "Set GAH_CASES to a JSON Lines file of them."
        pytest.fail(f"There are no reference cases in '{path}'. {advice}", pytrace=False)
    return cases
