"""The commands of a translator, and those of a player who reads German."""

from pathlib import Path

import pytest

import gah
from gah.cli import show_report
from gah.folders import mods_folder, saves_folder
from gah.packs.languages.po_files import parse_po
from gah.packs.reading.sources import bundled_packs
from gah.storage.profile.settings import Settings
from gah.text import msg, say, speaking
from tests.packs.mods import OWL, manifest, write_mod, write_zip
from tests.packs.translations import CARDS, QUIT, po, said, write_language
from tests.staging import play_randomly
from tests.sweeps import sweep
from tests.text.catalogues import made_up
from tests.tui.languages import english_in as english_in_text
from tests.tui.table.games import GAMES
from tests.tui.test_made_up_language import with_names

PLUGIN = """
    @hookimpl
    def gah_register(register):
        msg("the jar is empty"), msg("Quit"), msg(str(register))
"""


def english_in(path):
    return [entry.english.one for entry in parse_po(path.read_bytes()).entries]


def test_a_mod_gets_a_template_of_its_own_words_and_no_work_is_overwritten(run):
    folder = write_mod(OWL + '[change.guest.earl]\nname = "Count Olaf"')
    status, out, _ = run("mods", "template", "mod", "DE")
    path = folder / "de.po"
    assert status == 0 and Path(out.splitlines()[-1]) == path
    assert english_in(path) == english_in(folder / "template.pot") == ["Owl", "Count Olaf", "A mod"]

    work = path.read_text("utf-8").replace('"Owl"\nmsgstr ""', '"Owl"\nmsgstr "Eule"')
    path.write_text(work, "utf-8")
    write_mod(OWL + OWL.replace("wl", "rc"))
    assert run("mods", "template", "mod", "de")[0] == 0
    assert path.read_text("utf-8") == work and "Orc" in english_in(folder / "template.pot")


@pytest.mark.thorough
def test_so_does_a_plugin_with_the_messages_of_its_code(run, package, tmp_path):
    package(PLUGIN)
    path = Path(run("mods", "template", "extra", "de")[1].splitlines()[-1])
    assert english_in(path) == ["A mod", "the jar is empty"]
    path.write_text(po('msgid "the jar is empty"\nmsgstr "leer"', language="de"), "utf-8")
    assert said(msg("the jar is empty"), "de") == "leer"
    status, out, _ = run("mods", "check", "extra")
    assert status == 0 and "de (Deutsch): translated 1 of 2 messages of its own (50%)." in out
    assert "note: gah_extra/__init__.py:6: only a string literal can be translated" in out


@pytest.mark.thorough
@pytest.mark.parametrize("arguments", [("polski", "pl"), ("pl",)])
def test_one_command_makes_a_mod_for_the_whole_game(run, arguments):
    status, out, _ = run("mods", "template", *arguments)
    file = parse_po((path := Path(out.splitlines()[-1])).read_bytes())
    assert (status, path.name, file.language, file.forms) == (0, "pl.po", "pl", 3)
    assert {"Quit", "Baroness", "Serve and check in", "Automa"} <= set(english_in(path))
    total = f"{len(file.entries):,}"
    assert f"translated 0 of {total} messages (0%)." in run("mods", "check", arguments[0])[1]

    unsure, old = '#, fuzzy\nmsgid "Settings"\nmsgstr "U"\n', 'msgid "Olden"\nmsgstr "S"\n'
    path.write_text(po(QUIT, CARDS, unsure, old, 'msgid "Rules"\nmsgstr "{x}"'), "utf-8")
    status, out, errors = run("mods", "check", arguments[0])
    assert f"pl (Polski): translated 2 of {total} messages (0%); 1 fuzzy, and so not used." in out
    assert "pl.po:20: 'Olden': is no message of the game or of this pack" in out
    assert status == 1 and "pl.po:23: 'Rules': has the unknown slot {x}" in errors


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (("base", "fr"), "'base' comes with gah"),
        (("mod", "en"), "'en' is no language to translate into"),
        (("mod", "../fr"), "'../fr' is no language to translate into"),
        (("zipped",), "is a zip. Unpack it"),
        (("no/such",), "There is no folder, zip or pack"),
        (("broken",), "Nothing was written."),
    ],
)
def test_a_template_is_refused_with_the_reason(run, arguments, problem):
    write_mod(OWL), write_mod("[guest.x", "broken")
    write_zip(mods_folder() / "z.zip", {"pack.toml": manifest("zipped")})
    status, _, errors = run("mods", "template", *arguments)
    assert status == 1 and problem in errors
    assert not list(mods_folder().rglob("*.po*"))


def test_a_translation_is_installed_only_if_it_is_sound(run, tmp_path):
    members = {"pack.toml": manifest("polski"), "pl.po": po('msgid "Quit"\nmsgstr "{x}"')}
    status, _, errors = run("mods", "install", write_zip(tmp_path / "a.zip", members))
    assert status == 1 and "pl.po:7: 'Quit': has the unknown slot {x}" in errors
    status, out, _ = run(
        "mods", "install", write_zip(tmp_path / "b.zip", members | {"pl.po": po(QUIT)})
    )
    assert status == 0 and "Choose its language in the settings." in out
    assert said(msg("Quit")) == "Wyjdź"


def test_what_a_player_reads_is_in_their_language_and_all_else_is_english(run, monkeypatch):
    saves_folder().mkdir(parents=True)
    gah.save(gah.new_game(seats=["human", "bot:easy"], seed=1), saves_folder() / "sound.toml")
    (saves_folder() / "torn.toml").write_text("format = ")
    commands = ("show", "sound", "--json"), ("challenges", "--json"), ("mods", "check", "nothing")
    in_english = [run(*command) for command in commands]

    Settings(language="de").save()
    assert [run(*command) for command in commands] == in_english
    assert (
        "ist beschädigt" in run("show", "torn")[2] and "ist beschädigt" in run("resume", "torn")[2]
    )
    assert "Spielstand 'other'" in run("resume", "other")[2]
    assert "beschädigt" in (listing := run("saves")[1]) and "Du 0, Laienbot 0" in listing
    assert listing.split()[:5] == ["NAME", "GESPEICHERT", "RUNDE", "SPIELER", "PAKETE"]
    assert "Du: 0 SP, 10 Kronen, Kaiserfeld 0" in run("show", "sound")[1]
    assert "Ein Heer in Livree (offen ab 5 Sternen)" in run("challenges")[1]
    monkeypatch.setenv("GAH_LANGUAGE", "en")
    assert "is damaged" in run("show", "torn")[2]


@pytest.mark.parametrize("name", sweep(GAMES, "official"))
def test_a_printed_position_has_no_english(name):
    game = gah.new_game(**with_names(GAMES[name]), seed=3)
    for round in (0, 4, 99):
        play_randomly(game, until=lambda game, round=round: game.view(0).round >= round)
        with speaking(made_up()):
            text = "\n".join(map(say, show_report.as_lines(game)))
        assert english_in_text(text, " ".join(bundled_packs())) == set(), text


def test_a_translation_that_is_switched_on_leaves_a_save_that_opens_without_it(run, tmp_path):
    write_language(po(QUIT))
    gah.save(gah.new_game(seats=["human", "human"], packs=["polski"]), path := tmp_path / "a.toml")
    assert run("mods", "remove", "polski")[0] == 0
    assert run("show", path)[::2] == (0, "")
