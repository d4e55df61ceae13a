"""A `.po` file as Poedit, Weblate and editors write it, and as nobody should."""

import codecs
import unicodedata

import pytest

from gah.packs.checking.translations import TranslationCheck
from gah.packs.languages import po_files
from gah.packs.reading import pack_files
from gah.packs.reading.pack import read_pack
from gah.text import msg, plural
from tests.packs.translations import CARDS, DRAW, POLISH, QUIT, po, said, write_language

SOUND = po(QUIT, CARDS)
TOOK = 'msgid "{who} took {guest}"\nmsgstr "%s"\n'
FROM_TOOLS = f"""\
# -*- mode: po -*-
#-----
#, fuzzy
msgid ""
msgstr ""
"PO-Revision-Date: some day\\n"
"Language: pl-PL\\n"
"Plural-Forms: {POLISH[:30]}"
"{POLISH[30:]}\\n"
"X-Generator: Poedit 3.4\\n"

#, fuzzy, python-brace-format
#| msgid "Setting"
msgid "Settings"
msgstr "Ustawienie"

#, fuzzy
#~| msgid "Older"
#~ msgid "Old"
#~ msgstr ""
#~ "Stary"

#: \u2068a file.py
msgid ""
"Qu"
  "it"
msgstr\t"Wyjdź"

{CARDS}"""


def faults(text, name="pl.po"):
    pack = read_pack(write_language(text, name).parent)
    return [f"{fault.line}: {fault.problem}" for fault in TranslationCheck(pack).faults]


@pytest.mark.parametrize(
    "data",
    [
        FROM_TOOLS,
        codecs.BOM_UTF8 + SOUND.replace("\n", "\r\n").encode(),
        SOUND.encode("utf-16"),
        po(QUIT, CARDS, charset="ISO-8859-2").encode("iso8859-2"),
        po(QUIT, CARDS, charset="windows-1250").encode("cp1250"),
        po(QUIT, CARDS, charset="ISO-8859-2"),
        po(QUIT, CARDS, charset="CHARSET", language="", plurals="nplurals=INTEGER; plural=X;"),
        unicodedata.normalize("NFD", SOUND),
        f"{QUIT}\n{CARDS}".rstrip(),
    ],
    ids=["tools", "bom", "utf-16", "latin-2", "cp1250", "resaved", "template", "nfd", "no-header"],
)
def test_it_is_read_however_it_was_saved(data):
    assert faults(data) == []
    assert (said(msg("Quit")), said(msg("Settings"))) == ("Wyjdź", "Settings")
    assert said(plural("draw {n} Staff card", "draw {n} Staff cards", 5)) == "5 kart"


@pytest.mark.parametrize(
    ("translation", "problem"),
    [
        ("{who} {gueest}", "has the unknown slot {gueest}; did you mean 'guest'?"),
        ("{who} bierze", "lacks the slot {guest}"),
        ("{who} {guest.__class__}", "'{guest.__class__}' is no slot"),
        ("{who} {guest[0]}", "'{guest[0]}' is no slot"),
        ("{who} {guest!r}", "'{guest!r}' is no slot"),
        ("{who} {guest:{who}}", "is no slot"),
        ("{who} {guest} {}", "'{}' is no slot"),
        ("{who} {guest", "'{guest' is no slot"),
        ("{who} " + "{guest}" * 4, "has the slot {guest} more than 3 times"),
        ("{who} \x1b[2J {guest}", "has the control character '\\x1b'"),
        ("{who} \\a {guest}", "has the control character '\\x07'"),
        ("{who} \u202e {guest}", "has the control character '\\u202e'"),
        ("{who}\\n{guest}", "has a line break"),
        ("{who} {guest}" + "x" * 200, "is longer than the limit of 172 characters"),
        ("\\n@who=you ty", "has only further forms"),
        ("{who} {guest}\\n@ ty", "'@' cannot name a form"),
        ("{who} {guest}\\n@a b\\n@a c", "has the form @a twice"),
        ("{who} {guest}\\n@woh=you ty", "the English has no slot {woh}"),
        ("{who} {guest}\\n@who=you {gast}", "has the unknown slot {gast}"),
    ],
)
def test_a_wrong_entry_is_reported_and_stays_english(translation, problem):
    fault, *_ = faults(po(TOOK % translation, QUIT))
    assert fault.startswith("7: ") and problem in fault
    assert said(msg("{who} took {guest}", who="Ada", guest="Earl")) == "Ada took Earl"
    assert said(msg("Quit")) == "Wyjdź"


@pytest.mark.parametrize("forms", [(0, 1), (0, 2), (0, 1, 2, 3)])
def test_so_is_a_plural_with_too_few_or_too_many_forms(forms):
    entry = DRAW + "".join(f'msgstr[{n}] "{{n}}"\n' for n in forms)
    assert faults(po(entry)) == [
        f"7: has {len(forms)} of the language's 3 plural forms; give a msgstr for each"
    ]
    assert said(plural("draw {n} Staff card", "draw {n} Staff cards", 1)) == "draw 1 Staff card"


def test_a_number_keeps_its_sign_and_an_item_has_one_letter_of_its_own():
    letter = 'msgctxt "item symbol of {0}"\nmsgid "{0}"\nmsgstr "{1}"\n'.format
    letters = letter("S", "K"), letter("C", "k"), letter("W", "酒"), letter("K", "Ka")
    assert faults(po('msgid "{vp:+} VP"\nmsgstr "{vp} PZ"\n', *letters)) == [
        "7: would lose the sign of {vp}; write {vp:+}",
        "19: has to be one letter, of one cell's width",
        "23: has to be one letter, of one cell's width",
        "15: is also the item symbol of S; choose another letter",
    ]


def test_a_slot_has_no_format_and_asks_only_for_a_form_that_there_is():
    earl = 'msgctxt "guest"\nmsgid "Earl"\nmsgstr "Hrabia\\n@acc Hrabiego"\n'
    assert faults(po(TOOK % "{who:^} {guest:^acc}", earl)) == []
    assert faults(po(TOOK % "{who:>999999999} {guest:akk}", earl)) == [
        "7: {who:>999999999} asks for a form that no translation has; use one of: acc",
        "7: {guest:akk} asks for a form that no translation has; use one of: acc",
    ]
    assert said(msg("{who} took {guest}", who="Ada", guest=3)) == "Ada 3"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (po('msgid "Quit"\nmsgstr Wyjdź'), "8: cannot be read; write msgid or msgstr"),
        (po('msgid "Quit"\nmsgstr "a "b" c"'), "8: cannot be read"),
        (po('msgid "Quit"\nmsgstr „Wyjdź“'), "8: cannot be read"),
        (po('msgid "Quit"\n', QUIT), "9: msgid cannot follow msgid"),
        (po('msgstr "Wyjdź"'), "7: msgstr cannot follow msgstr"),
        (po('msgid "Quit"'), "7: the end cannot follow msgid"),
        (po(QUIT, "<<<<<<< HEAD"), "10: cannot be read"),
        (po(QUIT, QUIT), "10: stands twice, first on line 7"),
        (SOUND.encode("iso8859-2"), "8: is not Unicode text"),
        (b"\xde\x12\x04\x95\0\0\0\0", "1: is not Unicode text"),
        (po(QUIT, language="fr"), "its header says 'fr'; rename it to fr.po"),
        (po(plurals="nplurals=999999999; plural=0;"), "with up to 9 forms"),
        (po(plurals="nplurals=2; plural=exit();"), "has no rule after plural=, as 'e' is out of"),
        (po(plurals="nplurals=2; plural=n;"), "gives 2 the form 2, but nplurals is 2"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) and "msgid" not in value[:5] else "",
)
def test_a_wrong_file_is_reported(text, problem):
    (fault,) = faults(text)
    assert problem in fault
    assert said(plural("draw {n} Staff card", "draw {n} Staff cards", 5)) == "draw 5 Staff cards"


@pytest.mark.parametrize(
    ("name", "problem"), [("my words.po", "as in pl.po"), ("en.po", "English is the original")]
)
def test_so_is_one_whose_name_is_no_other_language(name, problem):
    assert problem in faults(SOUND, name)[0]


def test_its_size_is_limited(monkeypatch):
    monkeypatch.setattr(po_files, "MAX_LINES", 10)
    assert faults(SOUND) == ["0: has more than the limit of 10 lines"]
    assert faults(b"#" * (pack_files.MAX_PO_BYTES + 1)) == [
        "0: holds more than the limit of 8 MB of .po"
    ]
    assert said(msg("Quit")) == "Quit"
