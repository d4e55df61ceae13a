"""The imports that import-linter lets point back in the engine are there for annotations only."""

import tomllib
from pathlib import Path

import grimp

SETTINGS = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
ACTED_ON = {f"gah.engine.runtime.{name}" for name in ("position", "ruleset", "table")}
EXCUSED = [
    expression
    for contract in SETTINGS["tool"]["importlinter"]["contracts"]
    for expression in contract.get("ignored_imports", ())
    if expression.startswith("gah.engine")
]


def test_only_what_an_effect_acts_on_is_excused():
    assert {expression.split(" -> ")[1] for expression in EXCUSED} == ACTED_ON


def test_the_excused_imports_are_type_only():
    at_run_time = grimp.build_graph("gah", exclude_type_checking_imports=True, cache_dir=None)
    assert at_run_time.find_matching_direct_imports("gah.engine.** -> gah.engine.runtime.table")
    for expression in EXCUSED:
        assert at_run_time.find_matching_direct_imports(expression) == []
