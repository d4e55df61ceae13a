"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_api_example_runs():
    result = doctest.testfile(
        str(ROOT / "docs" / "api.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted and not result.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", ["architecture.md", "bots.md"])
def test_the_maps_name_files_that_exist(page):
    names = re.findall(r"`([\w/*]+\.py)`", (ROOT / "docs" / page).read_text("utf-8"))
    files = [path for top in ("gah", "scripts", "tests") for path in (ROOT / top).rglob("*.py")]

    assert names
    assert [name for name in names if not any(path.match(name) for path in files)] == []
