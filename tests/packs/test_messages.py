"""What a player reads about packs is a message, in which only ids are not words."""

import pytest

from gah.packs.checking.changes import changes_of
from gah.packs.loading.catalog import available_packs, clashes, rules_for, why_not
from gah.packs.reading.pack import SOURCE_NAMES
from tests.blanking import untranslated
from tests.packs.mods import PLAYERS, write_mod

DEARER = "[change.guest.earl]\nvp = 9"


def test_what_a_manifest_says_to_a_player():
    base = available_packs()["base"]
    manifest, options = base.manifest, rules_for([]).options.values()
    texts = [manifest.name, manifest.description, SOURCE_NAMES[base.source]]
    texts += [text for topic in manifest.help for text in (topic.title, topic.text)]
    texts += [text for option in options for text in (option.name, option.description)]
    assert manifest.help and options
    assert [text for text in texts if untranslated(text)] == []


def test_the_braces_in_a_packs_name_are_no_slot():
    write_mod(name="{0.__class__} {")
    assert available_packs()["mod"].manifest.name == "{0.__class__} {"


@pytest.mark.parametrize(
    ("cards", "fields", "ids"),
    [
        ("", {"conflicts": ["base"]}, ["mod", "base"]),
        ("[change.rules.base]\nstarting_staff = 15", {}, []),
    ],
)
def test_why_packs_make_no_game(cards, fields, ids):
    write_mod(cards, **fields)
    assert untranslated(why_not(["human"] * 4, ["mod"], {})) == ids


def test_a_pack_that_is_not_there():
    assert untranslated(why_not(PLAYERS, ["lost"], {})) == ["lost", *available_packs()]


def test_what_mods_change_and_where_they_clash():
    write_mod(f'{DEARER}\n[remove]\nguest = ["duke"]', "one")
    write_mod(DEARER, "two")
    (clash,) = clashes(["one", "two"])
    assert untranslated(clash) == ["one", "two", "guest.earl.vp", "two"]
    changed, removed = changes_of(available_packs()["one"])
    assert (changed.summary, removed.summary) == ("changes guest.earl: vp", "removes guest.duke")
    assert untranslated(changed.summary) == ["guest.earl", "vp"]
    assert untranslated(removed.summary) + untranslated(removed.name) == ["guest.duke"]
