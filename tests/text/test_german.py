"""The German has every message and no other, none of them wrong, and the game reads just that."""

import runpy
from functools import cache

import pytest

from gah.packs.checking.translations import TranslationCheck
from gah.packs.languages import compiled
from gah.packs.languages.po_files import PoEntry, parse_po
from gah.packs.reading.sources import bundled_packs
from gah.text.template import Template
from tests.text.catalogues import ROOT

MEND = "run: python scripts/update_german.py, and fill in what it reports"
SCRIPT = runpy.run_path(str(ROOT / "scripts" / "update_german.py"))


@cache
def written():
    return {path: parse_po(path.read_bytes()).entries for path in ROOT.glob("content/*/*de.po")}


def shortcomings(wanted, entries):
    english, have = {e.english for e in wanted}, {e.english: e for e in entries}
    yield from (("lacks", each.one) for each in english - have.keys())
    yield from (("stale", each.one) for each in have.keys() - english)
    yield from (("not done", each.one) for each, entry in have.items() if not entry.is_done)


def test_what_is_missing_stale_empty_or_fuzzy_is_found():
    done, new, old, empty, fuzzy = (PoEntry(Template(text), ("x",)) for text in "abcde")
    entries = [done, old, empty._replace(texts=()), fuzzy._replace(is_fuzzy=True)]
    found = shortcomings([done, new, empty, fuzzy], entries)
    assert list(found) == [("lacks", "b"), ("stale", "c"), ("not done", "d"), ("not done", "e")]


def test_each_file_has_its_messages_and_no_others():
    wanted, files = SCRIPT["wanted"](), written()
    assert sum(map(len, wanted.values())) > 2000
    found = [
        (path.parent.name, *shortcoming)
        for path in {*wanted, *files}
        for shortcoming in shortcomings(wanted.get(path, ()), files.get(path, ()))
    ]
    assert found == [], MEND


def test_a_message_of_several_packs_has_one_translation():
    first = {}
    entries = (entry for entries in written().values() for entry in entries)
    assert [e.english for e in entries if first.setdefault(e.key, e.texts) != e.texts] == []


def test_the_compiled_files_are_up_to_date(monkeypatch):
    monkeypatch.setattr(compiled, "cached", lambda *_: pytest.fail(MEND))
    for path, entries in written().items():
        texts = {e.key: list(e.texts) if e.english.many else e.texts[0] for e in entries if e.texts}
        assert compiled.bundled(path).entries == texts, MEND


def test_no_slot_form_or_plural_is_wrong():
    faults = (fault for pack in bundled_packs().values() for fault in TranslationCheck(pack).faults)
    assert list(map(str, faults)) == []
