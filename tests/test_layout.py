"""The core knows no card and no module, and a class's name finds it."""

import ast
import re
from collections import defaultdict
from pathlib import Path

from gah.packs.loading.catalog import rules_for

CORE = Path(__file__).parents[1] / "gah"
MODULE_WORDS = r"waltz|champagne|\bdanc|ballroom|celebrit|entrance|skeleton|leopold|elisabeth"


def lines_with(pattern, folder):
    files = [path for path in folder.rglob("*") if path.suffix in (".py", ".toml", ".tcss")]
    lines = (line for path in files for line in path.read_text("utf-8").splitlines())
    return [line for line in lines if re.search(pattern, line, re.IGNORECASE)]


def test_nothing_under_gah_names_a_module():
    assert lines_with(MODULE_WORDS, CORE) == []


def test_the_engine_names_no_card():
    rules = rules_for([])
    cards = {*rules.guests, *rules.staff, *rules.politics, *rules.tiles} - {"count"}
    assert lines_with(rf"[\"' ]({'|'.join(cards)})[\"']", CORE / "engine") == []


def test_no_two_classes_share_a_name():
    places = defaultdict(list)
    for path in [*CORE.rglob("*.py"), *(CORE.parent / "plugins").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                places[node.name.lstrip("_")].append(str(path.relative_to(CORE.parent)))

    assert "Game" in places
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
