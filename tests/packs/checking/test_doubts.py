"""Nothing that a pack says is ignored without a word."""

import pytest

import gah
from gah.packs.checking.changes import fullest_mix
from gah.packs.checking.checkup import check_pack, pack_at
from gah.packs.checking.doubts import doubts_about
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.pack import read_pack
from gah.packs.reading.sources import bundled_packs, packs_by_id
from tests.engine.vocabulary.cards import staged, text
from tests.packs.mods import DOCS, OWL, faults, faults_in, rules_with, write_mod
from tests.staging import moves, needs

CARD = '[staff.odd]\nname = "Odd"\ncost = 1\n'
GAIN = 'then = [{ do = "gain", vp = 1 }]'
MODULES = needs("automa", "ballrooms", "celebrities", "official-solo")


def doubts(pack):
    mix = fullest_mix(pack, {**packs_by_id(), pack.id: pack})
    return [f"{fault.field}: {fault.problem}" for fault in doubts_about(pack, mix)]


def trigger(when, where):
    return f'{CARD}triggers = [{{ when = "{when}", where = {{ {where} }}, {GAIN} }}]'


@pytest.mark.parametrize(
    ("cards", "note"),
    [
        (trigger("die", "die = [6, 7]"),
         "triggers[1].where: this can never happen: `die` is from 1 to 6"),
        (trigger("round", "min_round = 8"), "`round` is from 1 to 7"),
        (trigger("prepare", "min_floor = 3, max_floor = 2"), "`floor` is from 1 to 4"),
        (trigger("occupy", 'colour = "green"'), "no room fits"),
        (trigger("prepare", 'room = "z9"'), "no room fits"),
        (trigger("take_guest", 'guest = "earl", colour = "red"'), "no guest fits"),
        (trigger("hire", "min_cost = 9"), "no Staff card fits"),
        (trigger("group", "size = 9"), "no group fits"),
        (CARD + 'final = { count = "rooms", floor = 5 }', "`floor` is from 1 to 4"),
        (CARD + 'final = { count = "tally", name = "tips" }', "nothing adds to the tally 'tips'"),
        (CARD + 'at_once = [{ do = "tally", name = "tips" }]', "nothing reads the tally 'tips'"),
        (CARD + 'final = { count = "fact", of = "floor" }', "is always 0 here: no event"),
        (OWL + 'reward = [{ do = "gain", vp = { count = "fact", of = "strength" } }]',
         "reward[1].vp.of: is always 0 here: the facts here are colour, floor,"),
        (OWL + 'reward = [{ do = "hire", same = ["cost"] }]', "nothing can be chosen"),
        (OWL + 'reward = [{ do = "hire", only_if = { count = "round", at_least = 9 } }]',
         "reward[1].only_if.at_least: this can never happen: the count goes up to 7"),
        (OWL + "stays = { min_floor = 5 }", "no hotel has rooms that fit this guest"),
        (OWL + 'rooms = 6\nlie = "side_by_side"', "no hotel has rooms that fit this guest"),
        ('[token.charm]\nname = "Charm"', "nothing hands it out"),
        (OWL + '[remove]\nguest = ["owl"]', "removes this pack's own entry"),
    ],
)  # fmt: skip
def test_what_can_never_happen_is_noted(cards, note):
    (found,) = doubts(read_pack(write_mod(cards)))

    assert note in found


def test_check_prints_them_with_their_line():
    write_mod(trigger("die", "die = 7"))

    checkup = check_pack(pack_at("mod"))

    assert checkup.faults == ()
    assert "cards.toml:4: [staff.odd] triggers[1].where: this can never" in checkup.notes[0]


@MODULES
def test_sound_packs_have_no_such_notes():
    examples = [read_pack(folder.parent) for folder in (DOCS / "examples").glob("*/pack.toml")]
    packs = [*examples, *bundled_packs().values()]

    assert {pack.id: notes for pack in packs if (notes := doubts(pack))} == {}


@MODULES
def test_a_second_set_of_a_modules_numbers_is_noted():
    pack = read_pack(
        write_mod('[lounge.mine]\nname = "L"\nchit_vp = 1\nmax_chits = 1', requires=["celebrities"])
    )

    assert doubts(pack) == [": is never used; to alter the numbers, write [change.lounge.rules]"]


@MODULES
@pytest.mark.parametrize(
    ("cards", "word", "pack"),
    [
        (OWL.replace("coffee", "champagne"), "champagne", "ballrooms"),
        (OWL + 'reward = [{ do = "swap_celebrity" }]', "swap_celebrity", "celebrities"),
        (OWL + "dances = false", "dances", "ballrooms"),
        (OWL + 'leaves_by = ["dance"]', "dance", "ballrooms"),
        (CARD + 'final = { count = "dancers" }', "dancers", "ballrooms"),
        (trigger("dancer", ""), "dancer", "ballrooms"),
        (trigger("gain", 'what = "champagne"'), "champagne", "ballrooms"),
        ('[automa.mine]\nname = "Mine"\nhand = "left"', "automa", "automa"),
    ],
)
def test_an_unknown_word_is_traced_to_its_module(cards, word, pack):
    (fault,) = faults_in(cards)

    assert f"{word!r} belongs to the pack {pack!r}; add requires" in fault


def test_an_entry_that_was_meant_as_a_change_says_so():
    assert faults_in("[guest.earl]\nvp = 12") == [
        "cards.toml:1: [guest.earl] lacks fields that a new guest needs; "
        "to alter the guest 'earl', write [change.guest.earl]"
    ]


@MODULES
def test_a_replacement_is_never_removed_in_place_of_the_original():
    card = """
        [remove]
        automa = ["card-1"]
        [automa.card-1]
        name = "Mine"
        needs = ["automa"]
        hand = "left"
    """
    for after in ("ballrooms", "automa"):
        write_mod(card, after=[after])
        deck = rules_for(["mod", "automa"]).entries("automa")
        assert ("mod:card-1" in deck, "card-1" in deck) == (True, False)
        assert "mod" in rules_for(["mod"]).packs

    write_mod(card, id="a-mod")  # its id would put it before the Automa
    (fault,) = faults("a-mod", "automa")
    assert 'or after = ["automa"] to pack.toml' in fault

    diva = '[remove]\nguest = ["diva"]\n' + OWL.replace("owl", "diva")
    assert "mod:diva" in rules_with(diva, after=["ballrooms"]).guests


@MODULES
@pytest.mark.parametrize("packs", [[], ["ballrooms"]])
def test_a_mods_own_opponent_plays_with_any_module(packs):
    cards = """
        [official_opponent.franz]
        name = "Franz"
        private_staff = 0
        extra_staff = 0
        countdown = 3
        [official_card.only]
        name = "Only"
        deck = "franz"
        hand = "left"
    """
    write_mod(cards, requires=["official-solo"])

    game = gah.new_game(seats=["human", "official:easy"], packs=["mod", *packs], seed=1)

    assert game.view(0).players[1].name == "Franz"


def test_what_follows_a_look_up_is_no_part_of_its_last_case():
    cases = (
        '[{ values = [1], then = [{ do = "occupy" }] }, { at_least = 2, then = [{ do = "hire" }] }]'
    )
    look_up = f'{{ do = "look_up", by = {{ count = "claims" }}, cases = {cases} }}'
    rules_with(f'{OWL}reward = [{look_up}, {{ do = "gain", vp = 1 }}, {look_up}]')

    first, *cases = text("guest", "owl").splitlines()[2:]

    assert "(1: occupy a vacant room / 2+: hire a Staff card at full price); gain 1 VP; by" in first
    assert cases == ["  1: occupy a vacant room", "  2+: hire a Staff card at full price"]


@needs("ballrooms", "start-player", "unique-hotels", "some-more")
def test_renamed_krones_have_their_new_name_on_cards_moves_and_refusals():
    thalers = """
        [change.track.krones]
        name = "thaler"
        plural = "thalers"
        short = "th"
    """
    write_mod(thalers)
    rules = rules_for(["mod", "ballrooms", "start-player", "unique-hotels", "some-more"])
    entries = [entry for kind in rules.registry.kinds for entry in rules.entries(kind).values()]
    texts = [line for entry in entries for line in (*rules.printed_text(entry), entry.brief(rules))]
    game = staged(thalers, krones=2, cafe=["dame"], kitchen={"coffee": 1})
    texts += [*map(game.view(0).describe, moves(game)), game.view(0).why_not("take earl")]

    written = [e.name for e in entries] + [getattr(e, "summary", "") for e in entries]
    generated = [
        line for line in texts if not any("krone" in w.lower() and w in line for w in written)
    ]

    assert [line for line in generated if "krone" in line.lower() or " kr " in f"{line} "] == []
    assert {"Staff, 5 thalers", "Take Major for 2 thalers"} <= set(texts)
