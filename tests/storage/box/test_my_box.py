import shutil
import tomllib
from pathlib import Path

import pytest

import gah
from gah.packs.authoring.install import install, remove
from gah.packs.authoring.scaffold import new_pack
from gah.packs.authoring.shorthand import Shorthand
from gah.packs.languages.choice import language_for
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.pack import read_pack
from gah.packs.reading.sources import bundled_packs
from gah.plugin import Effect
from gah.storage.box import MyBox
from gah.text import say, speaking
from tests.blanking import untranslated
from tests.staging import needs
from tests.text.catalogues import catalogue

pytestmark = needs("automa", "ballrooms", "unique-hotels")
EXAMPLE = Path(__file__).parents[3] / "docs" / "examples" / "my-box"


def card(name, box=None):
    return next(card for card in (box or MyBox()).cards if card.name == name)


def left():
    return sum(len(card.unknown) for card in MyBox().cards)


def in_game(kind, id, pack="ballrooms"):
    return rules_for([pack, "my-box"]).entries(kind)[id]


def test_it_asks_for_every_reconstructed_value_and_each_card_of_the_automa():
    cards = MyBox().cards
    files = (file for pack in bundled_packs().values() for file in pack.files)
    marks = sum(file._text.count("\nreconstructed = ") for file in files)

    assert len(cards) == marks + 20 and sum(card.kind == "automa" for card in cards) == 20
    assert all(card.unknown == list(card.keys) for card in cards)


def test_no_id_and_no_english_name_stands_among_german_words():
    room = card("Mirror Room")
    with speaking(language_for({"GAH_LANGUAGE": "de"}).catalogue):
        assert "Hofplättchen SP-Plättchen" in card("Dove").text("tokens")
        assert say(card("champagne").about("split")[1]).endswith("Speise, Getränk, Ware.")
        assert room.text("name") == "Spiegelzimmer"
        room.enter("name", "Spiegelzimmer")
    assert room.text("name") == "Mirror Room" and "name" not in room.unknown


def test_values_are_typed_and_shown_in_the_readers_language():
    words = {"colour|yellow": "gelb", "colour|green": "grün", "choice|left": "links"}
    words |= {("item amount|cake", "cake"): ("Torte", "Torten"), "item symbol of cake|C": "T"}
    guest, automa = card("Debutante"), card("Automa card 1")
    with speaking(catalogue(words)):
        colours = [guest.entry("colour", text).colour for text in ("GE", "gr", "yel")]
        assert colours == ["yellow", "green", "yellow"]
        with pytest.raises(gah.GahError) as refusal:
            guest.entry("colour", "g")
        assert say(refusal.value.message) == "Type one of gelb or grün."
        guest.enter("order", "t 2 torten")
        automa.enter("hand", "li")
        assert (guest.text("order"), automa.text("hand")) == ("3 Torten", "links")
    assert (guest.text("order"), automa.text("hand")) == ("3 cake", "left")


@pytest.mark.thorough
def test_every_present_value_has_a_shorthand_that_gives_the_same_card():
    for each in MyBox().cards:
        for key in each.keys:
            assert "{" not in (text := each.text(key)) and "[" not in text
            assert each.entry(key, text) == each.entry()
            assert any(each.about(key)) and "`" not in each.about(key)[0]


@pytest.mark.parametrize(
    ("name", "key", "text", "spelt"),
    [
        ("Debutante", "colour", " B ", "blue"),
        ("Debutante", "order", "wWp", "2 wine 1 champagne"),
        ("Debutante", "order", "2w, cake 3 cof", "2 wine 1 cake 3 coffee"),
        ("Debutante", "order", "{ cake = 2 }", "2 cake"),
        ("Apollosaal", "spaces", "543", "5 4 3"),
        ("Apollosaal", "spaces", "10, 4 3", "10 4 3"),
        ("Automa card 1", "guest", "", ""),
        ("Automa card 1", "bracketed.politics", "--ab", "- - A B"),
        ("Automa card 1", "bracketed.staff", "", ""),
        ("Mirror Room", "name", "[b]Spiegel ] \\", "[b]Spiegel ] \\"),
        ("Mirror Room", "areas", "2: 3 kr; 1: draw_staff 2, hire free; 4", None),
    ],
)
def test_what_is_typed_is_read_back_in_full(name, key, text, spelt):
    (entered := card(name)).enter(key, text)

    assert entered.text(key) == (
        "2: 3 krones; 1: draw_staff amount 2, hire free; 4" if spelt is None else spelt
    )
    assert key not in card(entered.name).unknown


@pytest.mark.parametrize(
    ("name", "key", "text", "reason"),
    [
        ("Debutante", "colour", "pink", "Type one of blue, red, yellow or green."),
        ("Debutante", "colour", "", "Is missing."),
        ("Debutante", "order", " ", "It needs a value."),
        ("Debutante", "vp", "", "It needs a value."),
        ("Debutante", "order", "wine 2", "Say what there are 2 of."),
        ("Debutante", "order", "2 3 wine", "Say what there are 2 of."),
        ("Debutante", "order", "999999999 wine", "Must be from 1 to"),
        ("Debutante", "order", "{ wine", "This is not valid TOML"),
        ("Debutante", "vp", "٣", "is not a whole number"),
        ("Apollosaal", "spaces", "43", "Needs 3 values, not 2."),
        ("Automa card 1", "pick", "m", "Type one of max or min."),
        ("Automa card 1", "politics", "xyz", "one of: A, B, C"),
        ("Mirror Room", "name", "x" * 300, "Must have 1 to"),
        ("Mirror Room", "areas", "1: hire cheaply", "Unknown field"),
    ],
)
def test_a_wrong_value_is_refused_with_its_reason_and_nothing_is_written(name, key, text, reason):
    box = MyBox()

    with pytest.raises(gah.GahError) as refusal:
        card(name, box).enter(key, text)

    assert reason in str(refusal.value) and box.folder is None
    assert not {"must", "is", "needs", "one", "valid"} & {
        word.lower() for word in untranslated(refusal.value.message)
    }


def test_a_value_without_a_short_form_is_spelt_as_toml():
    effects = tuple[Effect, ...]
    shorthand = Shorthand(effects, rules_for([]))
    value = [{"do": "repeat", "times": 2, "then": [{"do": "gain", "vp": 1}]}]

    assert shorthand.read(text := shorthand.spell(value)) == value and text.startswith("[{")


def test_a_confirmed_value_loses_its_mark_and_one_that_is_put_back_has_it_again():
    before, debutante = left(), card("Debutante")

    debutante.enter("colour", debutante.text("colour"))
    debutante.enter("vp", "9")
    assert (left(), in_game("guest", "debutante").reconstructed) == (before - 2, ("order",))

    debutante.put_back("vp")
    debutante.put_back("colour")
    assert left() == before
    assert in_game("guest", "debutante") == rules_for(["ballrooms"]).guests["debutante"]


@pytest.mark.thorough
def test_a_card_of_the_automa_says_how_much_of_it_is_the_owners():
    first = card("Automa card 1")
    first.enter("guest", "")
    card("Debutante").enter("vp", "9")
    card("Automa card 2").enter("hand", "r")
    half = in_game("automa", "card-1", "automa")
    assert half.guest is None and not half.own_design and half.reconstructed == first.keys[1:]

    for key in first.keys[1:]:
        first.enter(key, first.text(key))
    whole = in_game("automa", "card-1", "automa")
    assert (whole.reconstructed, whole.own_design, whole.bracketed) == ((), False, half.bracketed)

    for key in first.keys:
        first.put_back(key)
    assert (
        in_game("automa", "card-1", "automa") == rules_for(["automa"]).entries("automa")["card-1"]
    )


def test_two_windows_lose_nothing_of_each_other():
    one, other = card("Debutante"), card("Debutante")

    one.enter("vp", "9")
    other.enter("colour", "r")

    assert (in_game("guest", "debutante").vp, other.unknown) == (9, ["order"])


def test_a_mod_written_by_hand_is_read_and_keeps_its_comments_and_its_own_cards(gah_home):
    folder = shutil.copytree(EXAMPLE, gah_home / "mods" / "my-box")
    box = MyBox()
    assert card("Debutante", box).unknown == [] and card("Apollosaal", box).unknown == [
        "spaces_for_two"
    ]
    assert len([card for card in box.cards if card.kind == "automa"]) == 18

    card("Apollosaal", box).enter("spaces_for_two", "222")
    card("Money token", box).enter("floor", "9 krones")

    text = (folder / "corrections.toml").read_text("utf-8")
    assert "# The values here are made up" in text and "spaces_for_two = [2, 2, 2]" in text
    assert "# A change to one of these" in (folder / "pack.toml").read_text("utf-8")
    assert in_game("entrance_token", "krones", "unique-hotels").reconstructed == ("column",)


@pytest.mark.thorough
def test_a_restated_pack_keeps_its_marks_until_each_value_is_confirmed():
    before = left()
    new_pack("my-box", "ballrooms", only_reconstructed=True)
    assert left() == before

    card("Debutante").enter("order", "ss")

    assert in_game("guest", "debutante").reconstructed == ("colour", "vp")


@pytest.mark.parametrize(
    "text",
    [
        "[change.guest",
        "[change.guest.nobody]\nvp = 1",
        "[change.guest.governess]\nreconstructed = 5",
        '[change.guest.debutante]\nvp = "many"',
    ],
)
def test_a_broken_mod_is_named_and_left_as_it_is(gah_home, text):
    (opened := card("Governess")).enter("vp", "9")
    (path := gah_home / "mods" / "my-box" / "box.toml").write_text(text, "utf-8")

    for attempt in (MyBox, lambda: opened.enter("vp", "1")):
        with pytest.raises(gah.GahError, match=r"my-box has a fault.*box\.toml"):
            attempt()

    assert path.read_text("utf-8") == text


def test_an_inline_table_that_cannot_grow_is_not_spoilt(gah_home):
    card("Debutante").enter("vp", "9")
    text = "change = { guest = { debutante = { vp = 9 } } }\n"
    (path := gah_home / "mods" / "my-box" / "box.toml").write_text(text, "utf-8")

    with pytest.raises(gah.SaveError, match="too unusual"):
        card("Governess").enter("vp", "1")

    assert tomllib.loads(path.read_text("utf-8")) == tomllib.loads(text)


@pytest.mark.thorough
def test_the_zip_installs_and_is_written_over_nothing(gah_home, tmp_path):
    box = MyBox()
    card("Debutante", box).enter("vp", "9")

    path = box.export(str(tmp_path))

    for place, reason in ((tmp_path, "exists already"), (gah_home / "mods", "clash with itself")):
        with pytest.raises(gah.SaveError, match=reason):
            box.export(str(place))
    remove("my-box")
    shutil.copy(path, gah_home / "mods")
    with pytest.raises(gah.GahError, match="no folder of your own"):
        MyBox()
    remove("my-box")
    install(path)
    assert path.name == "my-box.zip" and card("Debutante").text("vp") == "9"


def test_the_zip_is_a_pack_with_the_same_values(tmp_path):
    box = MyBox()
    card("Debutante", box).enter("vp", "9")

    pack = read_pack(box.export(str(tmp_path / "mine")))

    assert pack.place.endswith("mine.zip") and not pack.faults
    assert pack.contents.files == read_pack(box.folder).contents.files
