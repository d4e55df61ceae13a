import cProfile
import pstats

import pytest

import gah
from gah.packs.checking.changes import changes_of
from gah.packs.loading.catalog import clashes, rules_for
from gah.packs.reading.pack import MAX_ENTRIES, read_pack
from tests.packs.mods import OWL, PLAYERS, faults, faults_in, rules_with, write_mod
from tests.staging import me, stage

TEA = """
[item.tea]
name = "tea"
symbol = "T"
[guest.owl]
name = "Owl"
colour = "blue"
order = { tea = 1 }
reward = [{ do = "gain", tea = 2 }]
[change.staff.groom]
triggers = [{ when = "accommodate", where.guest = ["owl"], then = [{ do = "gain", vp = 9 }] }]
"""


def test_a_change_alters_its_fields_and_no_others():
    rules = rules_with("[change.guest.earl]\nvp = 8\n[change.track.krones]\nstart = 12")

    assert (rules.guests["earl"].vp, rules.guests["earl"].order) == (8, {"cake": 1, "coffee": 2})
    assert me(gah.new_game(seats=PLAYERS, packs=["mod"])).krones == 12
    assert rules_for([]).guests["earl"].vp == 10


def test_a_field_can_go_back_to_its_default():
    assert rules_with('[change.track.krones]\nreset = ["max"]').tracks["krones"].max is None


def test_a_changed_field_is_no_longer_reconstructed():
    write_mod(OWL + 'reconstructed = ["vp", "order"]', "box")

    rules = rules_with("[change.guest.owl]\nvp = 3", requires=["box"])

    assert rules.guests["box:owl"].reconstructed == ("order",)


def test_a_card_can_be_replaced_by_its_namesake():
    rules = rules_with(OWL.replace("owl", "earl") + '[remove]\nguest = ["earl"]')

    assert "earl" not in rules.guests
    assert rules.guests["mod:earl"].name == "Owl"


def test_a_mod_names_its_own_entries_without_the_prefix_that_moves_and_saves_have(tmp_path):
    write_mod(TEA)
    write_mod(TEA.replace('"T"', '"U"').partition("[change")[0], "other")
    guest = {"cafe": ["mod:owl"], "kitchen": {"mod:tea": 1}, "staff": ["groom"], "vacant": "a1"}
    game = stage(packs=["mod", "other"], **guest)

    game.play("serve mod:tea mod:owl", "checkin mod:owl a1")
    gah.save(game, tmp_path / "game.toml")

    player = me(gah.load(tmp_path / "game.toml"))
    assert (player.vp, player.kitchen["mod:tea"], player.kitchen["other:tea"]) == (9 + 2, 2, 0)


def test_accents_are_one_spelling_however_they_were_composed():
    cards = OWL.replace("owl]", '"cafe\u0301"]').replace("Owl", "Cafe\u0301 花子")

    assert rules_with(cards).guests["mod:café"].name == "Café 花子"


def test_an_id_in_two_files_is_a_duplicate():
    (write_mod(OWL) / "more.toml").write_text("\n" + OWL)

    (fault,) = faults("mod")

    assert fault.startswith("more.toml:2: [guest.owl] is defined twice, first at ")
    assert "cards.toml:1" in fault


def test_a_pack_cannot_change_one_field_twice():
    change = "[change.guest.earl]\nvp = 1\n"
    (write_mod(change) / "more.toml").write_text(change)

    assert "vp: is also changed in" in faults("mod")[0]


def test_an_entry_is_in_play_only_with_the_packs_that_it_needs():
    write_mod(id="other")

    assert "mod:owl" not in rules_with(OWL + 'needs = ["other"]').guests
    assert "mod:owl" in rules_for(["mod", "other"]).guests


def test_a_change_to_a_pack_under_after_applies_only_when_that_is_on():
    write_mod(OWL, "other")

    assert "other:owl" not in rules_with("[change.guest.owl]\nvp = 7", after=["other"]).guests
    assert rules_for(["mod", "other"]).guests["other:owl"].vp == 7
    assert "did you mean 'other:owl'?" in faults_in("[change.guest.owll]", after=["other"])[0]


def test_a_change_to_a_pack_that_is_not_named_says_what_to_add():
    write_mod(OWL, "a-pack")
    write_mod('[change.guest."a-pack:owl"]\nvp = 7')

    assert 'add requires = ["a-pack"]' in faults("mod", "a-pack")[0]


def test_the_later_pack_wins_a_clash_and_is_named():
    write_mod("[change.guest.earl]\nvp = 1\nnumber = 1\n[change.guest.duke]\nvp = 1", "a")
    write_mod('[change.guest.earl]\nvp = 2\n[remove]\nguest = ["duke"]', "b")

    assert rules_for(["b", "a"]).guests["earl"].vp == 2
    assert clashes(["b", "a"]) == [
        "a and b both change guest.earl.vp; b wins.",
        "a changes guest.duke, which b removes; b wins.",
    ]


def test_a_removal_wins_over_a_later_change():
    write_mod('[remove]\nguest = ["duke"]', "a")
    write_mod("[change.guest.duke]\nvp = 1", "b")

    assert "duke" not in rules_for(["a", "b"]).guests
    assert clashes(["a", "b"]) == ["b changes guest.duke, which a removes; a wins."]


def test_packs_go_by_requirements_and_then_by_id():
    write_mod(id="a", after=["c", "absent"])
    write_mod(id="b")
    write_mod(id="c", requires=["d"])
    write_mod(id="d")

    assert rules_for(["c", "a", "b"]).packs == ("base", "b", "d", "c", "a")
    assert rules_for(["b", "a"]).packs == ("base", "a", "b")


def test_a_missing_requirement_is_named():
    write_mod(id="teahouse")

    assert faults_in("", requires=["tea-house"]) == [
        "pack.toml:5: requires[1]: the pack 'tea-house' is missing; did you mean 'teahouse'?"
    ]


def test_a_cycle_is_named():
    write_mod(id="a", requires=["b"])
    write_mod(id="b", requires=["c"])
    write_mod(id="c", after=["a"])

    assert "cycle: a after b after c after a" in faults("a")[0]


def test_a_conflict_is_named():
    write_mod(id="a", conflicts=["b"])
    write_mod(id="b")

    with pytest.raises(gah.SetupError, match="'a' conflicts with 'b'"):
        rules_for(["a", "b"])


def test_what_a_pack_does_is_told_in_the_cards_own_words():
    folder = write_mod(OWL + '[change.track.krones]\nstart = 5\n[remove]\nstaff = ["butler"]')

    assert [(change.heading, change.text) for change in changes_of(read_pack(folder))] == [
        ("adds guest.mod:owl (Owl)", ("Blue guest, 3 VP", "Order: 2 coffee", "Reward: none")),
        ("changes track.krones (krone): start", ("start = 5",)),
        ("removes staff.butler (Butler)", ()),
    ]


def test_too_many_entries_are_refused():
    cards = "[guest]\n" + "".join(f"g{n}={{}}\n" for n in range(MAX_ENTRIES + 1))

    assert faults_in(cards) == ["pack.toml: has more than the limit of 30,000 entries"]


@pytest.mark.parametrize("text", ["a." * 100_001, "1," * 500_001], ids=["dots", "commas"])
def test_a_pack_that_would_take_too_long_to_parse_is_refused_unparsed(text):
    assert "is too intricate" in faults_in(text)[0]


def test_the_work_of_loading_is_proportional_to_the_number_of_cards():
    def calls(cards):
        write_mod("".join(OWL.replace("owl", f"owl-{n}") for n in range(cards)))
        with cProfile.Profile() as profile:
            rules = rules_for(["mod"])
        assert len(rules.guests) == 56 + cards
        return pstats.Stats(profile).total_calls

    calls(1)

    assert calls(5000) < 10 * calls(500)
