"""The reference tests skip only where no cases are expected."""

import pytest

from tests.reference.source import read_cases


def test_there_are_no_cases_without_the_variable_and_the_shared_folder(tmp_path):
    assert read_cases({}, tmp_path / "shared") == []


def test_the_shared_folder_is_read_unless_the_variable_names_a_file(tmp_path):
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases" / "base-game.jsonl").write_text('{"id": "shared"}\n\n')
    (named := tmp_path / "named.jsonl").write_text('{"id": "named"}\n')

    assert read_cases({}, tmp_path) == [{"id": "shared"}]
    assert read_cases({"GAH_CASES": str(named)}, tmp_path) == [{"id": "named"}]


@pytest.mark.parametrize("name", ["missing.jsonl", "empty.jsonl", ".", ""])
def test_a_variable_that_names_no_cases_fails(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.jsonl").write_text("\n")

    with pytest.raises(pytest.fail.Exception, match="no reference cases"):
        read_cases({"GAH_CASES": name}, tmp_path / "shared")


def test_a_shared_folder_without_cases_fails(tmp_path):
    with pytest.raises(pytest.fail.Exception, match=r"base-game\.jsonl"):
        read_cases({}, tmp_path)
