import pytest

from gah.packs.reading.faults import MAX_FAULTS
from gah.text.finishing import UNPRINTABLE
from tests.packs.mods import OWL, faults, faults_in, write_mod

STAFF = '[staff.cook]\nname = "Cook"\ncost = 1\n'
GAIN = 'then = [{ do = "gain", vp = 1 }]'


def test_every_fault_comes_at_once_with_its_file_line_entry_and_field():
    folder = write_mod(
        """
        [guest.owl]
        name = "Owl"
        color = "blue"
        order = { cofee = 2 }
        reward = [
            { do = "gain", krones = 1 },
            { do = "prepare_rom" },
        ]

        [change.guest.baronss]
        vp = 1

        [staff.cook]
        name = "Cook"
        cost = 1
        [[staff.cook.triggers]]
        when = "acommodate"
        then = [{ do = "gain", vp = 1 }]
        """,
        version=1.5,
    )
    (folder / "more.toml").write_text("[guest.lark]\ncolour = red\n")

    assert faults("mod") == [
        "cards.toml:3: [guest.owl] color: unknown field; did you mean 'colour'?",
        "cards.toml:4: [guest.owl] order.cofee: there is no item 'cofee'; did you mean 'coffee'?",
        "cards.toml:7: [guest.owl] reward[2].do: 'prepare_rom' is unknown; "
        "did you mean 'prepare_room'?",
        "cards.toml:10: [change.guest.baronss] there is no guest 'baronss'; "
        "did you mean 'baroness'?",
        "cards.toml:17: [staff.cook] triggers[1].when: is unknown; did you mean 'accommodate'?",
        'more.toml:2: is not valid TOML (invalid value); put text in quotes, as in "blue"',
        'pack.toml:3: version: must be text in quotes, not 1.5; write "1.5"',
    ]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (OWL.replace('"blue"', '"Blue"'), "did you mean 'blue'?"),
        (OWL.replace("blue", "ｂｌｕｅ"), "did you mean 'blue'?"),
        (OWL.replace("3", '"3"'), "vp: must be a whole number, not '3'; write 3, without quotes"),
        (OWL.replace("3", "3.0"), "write 3"),
        (OWL.replace("3", "true"), "must be a whole number, not true"),
        (OWL.replace("3", "nan"), "must be a whole number"),
        (OWL.replace("3", "1000"), "must be from -999 to 999"),
        (OWL.replace("vp", "points"), "did you mean 'vp'?"),
        (OWL.replace("vp", "VP"), "did you mean 'vp'?"),
        (OWL.replace('name = "Owl"', ""), "name: is missing"),
        (OWL.replace('"Owl"', '" "'), "must have 1 to 60 characters"),
        (OWL.replace('"Owl"', '"' + "o" * 500 + '"'), "longer than the limit"),
        (OWL.replace('"Owl"', '"O\\u001b[31mwl"'), "has the control character '\\x1b'"),
        (OWL.replace('"Owl"', '"O\\u202ewl"'), "has the control character"),
        (OWL.replace("owl]", '"o\\u001bwl"]'), "did you mean 'o-wl'?"),
        (OWL.replace("owl]", "Owl]"), "did you mean 'owl'?"),
        (OWL.replace("guest.", "guests."), "unknown kind; did you mean 'guest'?"),
        (OWL.replace("[guest.owl]", "[guest]"), "needs an id, as in [guest.ID]"),
        (OWL.replace("[guest.owl]", "[[guest]]"), "write [guest.ID] for each"),
        (OWL.replace("[guest.owl]", "[[guest.owl]]"), "one pair of brackets"),
        (OWL.replace("{ coffee = 2 }", '["coffee"]'), "must be a table"),
        (OWL + OWL, "defines '[guest.owl]' a second time"),
        (OWL + 'id = "owl"', "id: unknown field"),
        (OWL + 'reward = { do = "occupy" }', "put it in [square brackets]"),
        (OWL + 'reward = ["occupy"]', 'as in { do = "occupy" }'),
        (OWL + 'reward = [{ do = "gain", money = 1 }]', "did you mean 'krones'?"),
        (OWL + 'reward = [{ do = "gain", vp = 1, pre = 1 }]', "did you mean 'per'?"),
        (OWL + 'reward = [{ do = "hire", free = "yes" }]', "write true, without quotes"),
        (OWL + "reward = [" + '{ do = "occupy" },' * 201 + "]", "limit of 200"),
        (OWL + 'needs = "ballrooms"', "needs: must be a list"),
        (OWL + 'reconstructed = ["color"]', "did you mean 'colour'?"),
        (STAFF + 'final = { vp = 1, count = "fact", of = "flor" }', "did you mean 'floor'?"),
        (STAFF + 'final = { pv = 1, count = "staff" }', "pv: unknown field"),
        (STAFF + 'triggers = [{ when = "pass" }]', "it does nothing"),
        (STAFF + f'triggers = [{{ when = "occupy", where.color = "red", {GAIN} }}]', "'colour'?"),
        (STAFF + f'triggers = [{{ when = "occupy", where.colour = "Red", {GAIN} }}]', "'red'?"),
        (STAFF + 'modifiers = [{ of = "room_costs", add = 1 }]', "did you mean 'room_cost'?"),
        ("rounds = 8", "put it under a heading"),
        ("[rules.base]\nrounds = 8", "write [change.rules.base]"),
        ("[change.rules]\nrounds = 8", "as in [change.rules.base]"),
        ("[changes.guest.earl]\nvp = 1", "did you mean [change.KIND.ID]?"),
        ("[change.gest.earl]\nvp = 1", "did you mean 'guest'?"),
        ("[change.guest.earl]\nvps = 1", "cards.toml:2: [change.guest.earl] vps: unknown field"),
        ('[change.guest.earl]\nreset = ["rewards"]', "did you mean 'reward'?"),
        ("[remove.guest.earl]", 'list ids as in guest = ["ID"]'),
        ('[remove]\nguest = [\n"earl",\n"erl"]', "cards.toml:4: [remove] guest[2]: there is no"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_slip_gets_one_message_that_gives_the_right_form(cards, message):
    (fault,) = faults_in(cards)

    assert message in fault
    assert not UNPRINTABLE.search(fault)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"format": 2}, "needs a newer release"),
        ({"require": ["base"]}, "did you mean 'requires'?"),
        ({"requires": "base"}, "must be a list"),
        ({"name": ""}, "must have 1 to 60 characters"),
        ({"after": ["mod"]}, "names the pack itself"),
        ({"name": "A\x1b[2J"}, "control character"),
        ({"plugin": "no-such-plugin"}, "The plugin 'no-such-plugin' is not installed"),
    ],
)
def test_a_manifest_is_checked_too(fields, message):
    (fault,) = faults_in(OWL, **fields)

    assert fault.startswith("pack.toml:")
    assert message in fault


def test_cards_in_the_manifest_are_sent_to_another_file():
    with (write_mod() / "pack.toml").open("a") as file:
        file.write(OWL)

    assert faults("mod") == [
        "pack.toml:5: guest: does not belong in pack.toml; "
        "move it to another file, such as cards.toml"
    ]


def test_a_faulty_entry_is_not_blamed_again_on_those_that_name_it():
    trigger = f'triggers = [{{ when = "take_guest", where.guest = "owl", {GAIN} }}]'

    assert len(faults_in(OWL.replace("3", '"3"') + STAFF + trigger)) == 1


def test_checking_stops_in_a_file_that_is_wrong_throughout():
    cards = "".join(OWL.replace("owl", f"owl-{n}").replace("vp", "pv") for n in range(300))

    assert len(faults_in(cards)) == MAX_FAULTS
