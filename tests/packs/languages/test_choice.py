import os
import plistlib
import subprocess
import sys

import pytest

import gah
from gah.folders import mods_folder
from gah.kit.counters import item
from gah.packs.languages import codes
from gah.packs.languages.choice import language_for
from gah.packs.loading.catalog import available_packs, rules_for
from gah.text import msg, plural, say, speaking
from tests.packs.mods import OWL, manifest, write_mod, write_zip
from tests.packs.translations import CARDS, QUIT, po, said, write_language

QUITS = {"en": "Quit", "de": "Beenden", "pl": "Wyjdź"}


def quit_in(environ, setting=""):
    return language_for(environ, setting).catalogue.gettext("Quit")


@pytest.mark.parametrize(
    ("variables", "setting", "language"),
    [
        ("", "", "en"),
        ("LANG=de_AT.UTF-8", "", "de"),
        ("LANG=de_DE@euro", "", "de"),
        ("LANG=fr_FR.UTF-8", "", "en"),
        ("LANG=C.UTF-8", "", "en"),
        ("LANG=de_DE LC_MESSAGES=pl_PL", "", "pl"),
        ("LANG=pl LC_MESSAGES=pl LC_ALL=de_CH", "", "de"),
        ("LANG=de_DE LC_ALL= LC_CTYPE=pl_PL", "", "de"),
        ("LANG=en_US LANGUAGE=fr:pl:de", "", "pl"),
        ("LANG=de_DE LANGUAGE=fr:en_GB:de", "", "en"),
        ("LANG=de_DE LANGUAGE=fr", "", "de"),
        ("LANGUAGE=de LC_ALL=C", "", "en"),
        ("LANG=../../de", "", "en"),
        ("LANG=de_DE", "en", "en"),
        ("LANG=en_US", " DE-at ", "de"),
        ("LANG=en_US GAH_LANGUAGE=pl", "de", "pl"),
        ("LANG=de_DE GAH_LANGUAGE=en_US.UTF-8", "pl", "en"),
        ("LANG=de_DE GAH_LANGUAGE=", "", "de"),
    ],
)
def test_the_variable_decides_and_then_the_setting_and_then_the_locale(
    variables, setting, language
):
    write_language(po(QUIT))
    environ = dict(pair.split("=") for pair in variables.split())
    assert quit_in(environ, setting) == QUITS[language]
    assert language_for(environ, setting).notices == ()


def test_an_unknown_language_is_named_and_the_next_choice_counts():
    environ = {"GAH_LANGUAGE": "xx\x1b", "LANG": "de_DE"}
    assert quit_in(environ, "Klingonisch") == "Beenden"
    assert language_for(environ, "Klingonisch").notices == (
        "GAH_LANGUAGE names the language 'xx\\x1b', which no pack has. Use en or de.",
        "settings.toml names the language 'Klingonisch', which no pack has. Use en or de.",
    )


def test_windows_is_asked_only_for_its_own_player(on_windows, monkeypatch):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(codes, "display_language", lambda: "de_AT")
    assert (quit_in(os.environ), quit_in({})) == ("Beenden", "Quit")


def test_macos_is_asked_if_the_terminal_sets_no_locale(tmp_path, monkeypatch):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(codes, "_MACOS_PREFERENCES", str(path := tmp_path / "global.plist"))
    assert quit_in(os.environ) == "Quit"
    path.write_bytes(
        plistlib.dumps({"AppleLanguages": ["fr-CH", "de-CH"]}, fmt=plistlib.FMT_BINARY)
    )
    assert quit_in(os.environ) == "Beenden"


@pytest.mark.parametrize("name", ["pl.po", "PL.PO", "po/cards.pl_PL.po", "pl/LC_MESSAGES/gah.po"])
def test_a_mod_brings_a_language_without_being_on_and_what_it_lacks_is_english(name):
    write_language(po(QUIT, CARDS), name)
    draws = [plural("draw {n} Staff card", "draw {n} Staff cards", n) for n in (1, 3, 5, 22)]
    assert list(map(said, draws)) == ["kartę", "3 karty", "5 kart", "22 karty"]
    assert (said(msg("Quit")), said(msg("Settings"))) == ("Wyjdź", "Settings")
    assert "polski" not in available_packs()


def test_so_does_a_zip():
    mods_folder().mkdir(parents=True)
    write_zip(mods_folder() / "pl.zip", {"a/pack.toml": manifest("polski"), "a/pl.po": po(QUIT)})
    assert said(msg("Quit")) == "Wyjdź"


def test_a_region_holds_only_what_differs():
    write_language(po('msgid "Quit"\nmsgstr "Baba"', language="de_AT"), "de_AT.po")
    assert (quit_in({"LANG": "de_AT.UTF-8"}), quit_in({"LANG": "de_DE"})) == ("Baba", "Beenden")
    assert said(msg("Settings"), "de_AT") == said(msg("Settings"), "de") != "Settings"


def test_a_mod_with_cards_translates_them_and_only_a_translation_rewords_the_game():
    entries = 'msgid "Quit"\nmsgstr "Baba"\n', 'msgctxt "guest"\nmsgid "Owl"\nmsgstr "Eule"\n'
    write_language(po(*entries, language="de"), "de.po", "owls", OWL)
    owl = rules_for(["owls"]).guests["owls:owl"]
    assert (said(owl.name, "de"), said(msg("Quit"), "de")) == ("Eule", "Beenden")
    write_language(po(*entries, language="de"), "de.po", "wienerisch")
    assert said(msg("Quit"), "de") == "Baba"


def test_a_mod_that_renames_cards_shows_its_names_in_any_language():
    write_mod('[change.guest.baroness]\nname = "Barones"\n[change.item.cake]\nname = "taart"')
    rules = rules_for(["mod"])
    assert said(rules.guests["baroness"].name, "de") == "Barones"
    assert said(rules.items["cake"].amount(2), "de").startswith("2 taart")
    assert gah.new_game(seats=["human", "human"], packs=["mod"]).legal_moves()


@pytest.mark.parametrize(
    ("cards", "letters"),
    [
        ("", "STWK"),
        ('[change.item.cake]\nsymbol = "G"\n[change.item.coffee]\nsymbol = "C"', "SGWC"),
        ('[item.tea]\nname = "tea"\nsymbol = "T"', "SCWKT"),
    ],
)
def test_a_mods_letters_stay_its_own_and_no_two_items_share_one(cards, letters):
    write_mod(cards)
    rules = rules_for(["mod"])
    with speaking(language_for({}, "de").catalogue):
        assert "".join(item(rules, id, narrow=True).text for id in rules.items) == letters
        assert "".join(say(each.describe(rules)[0])[-1] for each in rules.items.values()) == letters


def test_a_file_that_cannot_be_read_is_reported_and_costs_no_other():
    write_language(po(QUIT))
    write_language("msgid oops", "more.pl.po")
    (notice,) = language_for({}, "pl").notices
    assert notice.startswith("A translation in A mod cannot be read.")
    assert notice.endswith("mods check polski") and said(msg("Quit")) == "Wyjdź"


@pytest.mark.parametrize(
    ("language", "shunned"), [("en", ["babel", "gah.packs.languages.offered"]), ("de", ["babel"])]
)
def test_a_start_imports_no_more_than_its_language_needs(language, shunned, gah_home):
    code = "import sys, gah.cli, gah.tui.app as a; a.GahApp(); print(*sys.modules)"
    environ = {**os.environ, "LANG": f"{language}_CH.UTF-8"}
    modules = subprocess.check_output([sys.executable, "-c", code], env=environ, text=True).split()
    assert "gah.packs.languages.choice" in modules and set(shunned).isdisjoint(modules)
    assert not gah_home.exists()
