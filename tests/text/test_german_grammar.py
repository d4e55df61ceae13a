"""The German that gah puts together: case, gender, number, person, and the room that it takes."""

import re
from contextvars import copy_context
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from gah.engine.back_doors import position_of, tell
from gah.kit.cards import guest_band, reward
from gah.packs.languages.choice import language_for
from gah.packs.languages.entry_faults import forms_of
from gah.packs.languages.po_files import parse_po
from gah.packs.loading.catalog import rules_for
from gah.text import is_own_name, readable, say, say_as, speaking
from gah.text.spelling import spell_with
from gah.tui.look.ascii import REPERTOIRES
from gah.tui.table.panels.cafe import kitchen
from tests.engine.vocabulary.cards import holding
from tests.session.evening import table_of
from tests.staging import stage
from tests.tui.screens.cuts import plain_text

CONTENT = Path(__file__).parents[2] / "content"
MODULES = ("ballrooms", "celebrities", "some-more", "unique-hotels")
SMALLEST_CARD = 15, 2
RIVALS = {
    "einquartieren": r"\bein(?:zu|ge)?check",
    "bezogen": r"\bbelegte?[nms]? Zimmer|Zimmer (?:\w+ )?belegen",
    "gratis": r"kostenlos|umsonst",
    "besetzen": r"beanspruch",
    "SP": r"(?-i:\bVP\b)",
    "Krone": r"\bMünzen?\b|\bGulden\b",
    "Ware": r"Rohstoff|Ressource",
    "Torte": r"\bKuchen\b",
    "Etage": r"Stockwerk",
    "Mülleimer": r"Abfalleimer|Papierkorb",
}
"""Each word, and those that must not stand for the same thing."""
OPPONENTS_ONLY = re.compile(
    "drew a card|drew {card}|discarded a|had no (space|Politics)|counted down|claims this"
    "|opened|reserved|cogwheel"
)


@pytest.fixture(autouse=True)
def in_german():
    with speaking(language_for({"GAH_LANGUAGE": "de"}).catalogue):
        yield


@cache
def entries(*paths):
    return [entry for path in paths for entry in parse_po(path.read_bytes()).entries]


def card(kind, id):
    rules = rules_for(MODULES)
    return [say(line) for line in rules.card_text(rules.entries(kind)[id])]


@pytest.mark.parametrize(
    ("goods", "words"),
    [
        ({"krones": 0}, "0 Kronen"),
        ({"krones": 1, "emperor": 1}, "1 Krone und 1 Kaiserschritt"),
        ({"krones": 2, "cake": 2, "wine": 2}, "2 Kronen, 2 Torten und 2 Wein"),
        ({"dish-or-drink": 1}, "1 Speise oder 1 Getränk"),
    ],
)
def test_goods_agree_with_their_number(goods, words):
    assert say(rules_for([]).describe_goods(goods)) == words


@pytest.mark.parametrize(
    ("kind", "id", "line"),
    [
        ("guest", "sculptor", "Belohnung: Bereite gratis ein Zimmer in Etage 1-2 vor"),
        ("guest", "poet", "Belohnung: Erhalte 1 Torte; stelle eine Personalkarte für 2 Kronen"),
        ("guest", "painter", "Bereite ein Zimmer für 1 Krone weniger vor"),
        ("celebrity", "curie", "Nachdem du eine Personalkarte eingestellt hast: Erhalte 2 Speisen"),
        ("entrance", "kaufman", "2: Erhalte 1 SP"),
        ("staff", "groom", "Wenn du einen roten Gast einquartierst: Erhalte 2 Kronen"),
        ("staff", "concierge", "Bei Spielende: 3 SP pro bezogenes blaues Zimmer"),
        ("staff", "leading-dancer", "Bei Spielende: 2 SP pro entsandten Tänzer"),
        ("staff", "porter", "Sofort: Erfülle aus dem Vorrat die Bestellung eines Gastes"),
        ("staff", "handmaid", "Du darfst gratis bis zu 2 Zimmer vorbereiten und beziehen"),
        ("staff", "bootblack", "1 Krone und 1 Kaiserschritt pro Stärkepunkt"),
        ("politics", "four-red-three-yellow", "4 bezogene rote und 3 bezogene gelbe Zimmer"),
        ("entrance", "grand-wray", "Du beginnst mit 1 Strudel und 2 Kaiserschritten"),
        ("entrance", "chateau-paulwei", "Der Bonus einer roten oder gelben Zimmergruppe"),
        ("celebrity", "freud", "gilt schon als erfüllt, wenn noch 1 Ware fehlt"),
    ],
)
def test_a_printed_card_is_declined(kind, id, line):
    assert line in "\n".join(card(kind, id))


@pytest.mark.parametrize(
    ("ability", "line"),
    [
        (
            'triggers = [{ when = "take_guest", who = "others", where = { colour = ["red", "blue"],'
            ' size = 1 }, optional = true, then = [{ do = "prepare_room", free = true }] }]',
            "Wenn ein Mitspieler einen roten oder blauen Gast mit 1 bestellten Ware nimmt:"
            " Du darfst gratis ein Zimmer vorbereiten",
        ),
        (
            'restrictions = [{ forbid = "hire", only_if = { count = "rooms", state = "vacant",'
            " at_most = 0 } }]",
            "Es ist dir verboten, eine Personalkarte einzustellen,"
            " falls du keine freien Zimmer hast",
        ),
        (
            'final = { vp = 2, count = "guests", colour = "green" }',
            "Bei Spielende: 2 SP pro einquartierten grünen Gast",
        ),
    ],
)
def test_so_is_a_card_of_a_mod(ability, line):
    rules = position_of(holding(ability).view(0)).rules
    assert list(map(say, rules.card_text(rules.entries("token")["mod:charm"]))) == [line]


@pytest.mark.parametrize(
    ("conditions", "line"),
    [
        (
            'goals = [{ count = "rooms", colour = "red", state = "any", at_least = 1 },'
            ' { count = "rooms", colour = "blue", state = "any", at_least = 1 }]',
            "Bedingung: 1 rotes und 1 blaues Zimmer",
        ),
        ('goals = []\nonly_if = { count = "round", at_least = 5 }', "Es läuft Runde 5 oder eine"),
    ],
)
def test_a_condition_can_stand_alone(conditions, line):
    game = holding("", f'[politics.aim]\nname = "Aim"\nslot = "A"\n{conditions}')
    rules = position_of(game.view(0)).rules
    assert say(rules.card_text(rules.politics["mod:aim"])[0]).startswith(line)


@pytest.mark.parametrize(
    ("guest", "taking", "serving"),
    [
        ("sovereign", "Den Fürsten gratis nehmen", "Dem Fürsten 1 "),
        ("countess", "Die Gräfin gratis nehmen", "Der Gräfin 1 "),
        ("mr-horsa", "Herrn Horsa gratis nehmen", "Herrn Horsa 1 "),
        ("m-polo", "M. Polo gratis nehmen", "M. Polo 1 "),
    ],
)
def test_a_guest_has_its_article_and_case(guest, taking, serving):
    view = stage(queue=("earl", "major", "poet", "princess", guest)).view(0)
    assert say(view.describe(f"take {guest}")) == taking
    game = stage(queue=("earl",), cafe=[guest], kitchen=dict.fromkeys(rules_for([]).items, 1))
    serve = next(move for move in game.legal_moves() if move.verb == "serve")
    assert say(game.view(0).describe(serve)).startswith(serving)


@pytest.mark.parametrize(
    ("seat", "line", "wait"),
    [
        ("human", "Du nimmst den Dichter", "Warten auf dich."),
        ("human:Anna", "Anna nimmt den Dichter", "Warten auf Anna."),
        ("human:You", "You nimmt den Dichter", "Warten auf You."),
    ],
)
def test_the_log_addresses_the_lone_player_and_speaks_of_all_others(seat, line, wait):
    game = stage(seats=(seat, "bot:easy"))
    events = game.play("take poet")
    assert line in [say(tell(event, position_of(game.view(0)))) for event in events]
    assert say(game.view(1).prompt) == wait


def test_every_line_of_the_log_has_its_verb_for_du():
    files = (
        CONTENT / "base/rules.de.po",
        *(CONTENT / m / "de.po" for m in (*MODULES, "start-player")),
    )
    lines = [e for e in entries(*files) if e.english.one.startswith("{who} ")]
    forms = [
        dict(forms_of(text))
        for line in lines
        for text in line.texts
        if not OPPONENTS_ONLY.search(line.english.one)
    ]
    to_you = [each.get("who=you", each[""]) for each in forms]
    assert len(to_you) > 70
    assert [text for text in to_you if not re.match(r"\{who\} \w+[sz]t\b", text)] == []


def test_a_card_says_when_its_name_is_our_own():
    note = "Name: eigene Übersetzung"
    assert note in card("staff", "waitress")
    assert note not in card("guest", "sculptor") + card("celebrity", "curie")
    assert note not in card("emperor", "a-free-room")  # which has a number, and no name

    base, every = rules_for([]), rules_for(MODULES)
    assert not any(is_own_name(guest.name) for guest in base.guests.values())
    added = [guest for id, guest in every.guests.items() if id not in base.guests]
    others = [*added, *every.staff.values(), *every.politics.values()]
    printed = [say(e.name) for e in others if not is_own_name(e.name) and say(e.name) != e.name]
    assert printed == ["Frühstückskellner"]


def test_a_discount_is_in_whatever_the_money_is_called():
    money = '[change.track.krones]\nname = "Gulden"\nplural = "Gulden"\nshort = "fl"'
    rules = position_of(holding("", money).view(0)).rules
    guest = rules.guests["veterinary-councillor"]
    assert say(rules.card_text(guest)[-1]).endswith("Personalkarte für 3 Gulden weniger ein")
    assert say(guest.brief(rules)) == "Personal 3 fl billiger"
    assert say_as("narrow", guest.brief(rules)) == "Personal -3 fl"
    assert guest.brief(rules) == "hire for 3 less"


def test_the_kitchen_stands_in_columns():
    table = table_of(stage(packs=["ballrooms"], kitchen={"cake": 2}))
    rows = plain_text(kitchen(table.rules, table.me, 32, 3)).splitlines()
    assert rows == [
        " S  0 Strudel     T  2 Torten",
        " W  0 Wein        K  0 Kaffee",
        " C  0 Champagner",
    ]


def test_every_occasion_has_its_perfect():
    rules = rules_for([*MODULES, "start-player"])
    whose = product(rules.events.values(), ("you", "others", "anyone"))
    occasions = list(filter(None, (event.occasion({}, rules, who) for event, who in whose)))
    assert len(occasions) > 80
    assert [say(each) for each in occasions if say_as("perfekt", each) == say(each)] == []


def test_letters_are_initials_and_differ():
    rules = rules_for(MODULES)
    rooms = [colour for colour in rules.colours.values() if not colour.any_room]
    assert all(say(e.symbol) == say(e.name)[0] for e in (*rules.items.values(), *rooms))
    for kind in rules.items, rules.colours:
        assert len({say(entry.symbol) for entry in kind.values()}) == len(kind)


@pytest.mark.parametrize("speller", [str, REPERTOIRES["ascii"].spell], ids=["unicode", "ascii"])
def test_every_guest_fits_the_smallest_card(speller):
    def misfits():
        spell_with(lambda: speller)
        for guest in rules.guests.values():
            head = guest_band(guest, *SMALLEST_CARD)
            words = [word for row in head for cell in row for word in cell.text.split()]
            spellings = (readable(say_as(form, guest.name)).split() for form in ("", "narrow"))
            is_whole = any(set(spelling) <= set(words) for spelling in spellings)
            if not is_whole or "ansehen" in str(reward(rules, guest, *SMALLEST_CARD)):
                yield guest.id

    rules = rules_for(MODULES)
    assert copy_context().run(list, misfits()) == []


@pytest.mark.parametrize("word", RIVALS)
def test_a_thing_has_no_second_name(word):
    every = entries(*sorted(CONTENT.glob("*/*de.po")))
    texts = [text for e in every if e.english.context != "help keywords" for text in e.texts]
    assert any(word in text for text in texts)
    assert list(filter(re.compile(RIVALS[word], re.IGNORECASE).search, texts)) == []
