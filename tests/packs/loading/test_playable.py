import copy
import json
from dataclasses import replace

import pytest

import gah
from gah.packs.checking.checkup import check_pack, pack_at
from gah.packs.loading.catalog import rules_for
from gah.packs.loading.compiler import compile_content
from tests.packs.mods import OWL, faults_in, rules_with, write_mod


def removing(kind, keep=lambda entry: False):
    entries = rules_for([]).entries(kind)
    return f"[remove]\n{kind} = {json.dumps([id for id in entries if not keep(entries[id])])}"


def echo(id, when, gain, more="", kind="staff"):
    cost = "cost = 1" if kind == "staff" else ""
    trigger = f'when = "gain", where.what = "{when}", then = [{{ do = "gain", {gain} }}]{more}'
    return f'[{kind}.{id}]\nname = "{id.title()}"\n{cost}\ntriggers = [{{ {trigger} }}]\n'


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (removing("guest", lambda guest: guest.number < 53), "too few guests: the queue"),
        (removing("staff", lambda card: card.number < 12), "too few Staff cards"),
        (removing("politics", lambda card: card.slot != "B"), "Politics cards for slot 'B'"),
        (removing("emperor", lambda tile: tile.slot != "C"), "Emperor tiles for slot 'C'"),
        ('[remove]\nhotel = ["night"]', 'a hotel with side = "night"'),
        ('[remove]\naction = ["rooms"]', "an action for space 3"),
        ('[remove]\nrules = ["base"]', "needs the entry rules.base"),
        ('[remove]\ntrack = ["vp"]', "there is no track or item 'vp'"),
        ('[remove]\ntag = ["dish-or-drink"]', "there is no tag 'dish-or-drink'"),
        ('[change.rules.base]\npolitics_slots = ["A", "B", "C", "D"]', "for slot 'D'"),
        ("[change.rules.base]\nqueue_costs = []", "at least one value"),
        ("[change.rules.base]\nfloor_costs = [0, 1]", "more floors than floor_costs"),
        ('[change.hotel.night]\nfloors = ["b r y", ". b y"]', "a1, at the bottom left"),
        ('[change.hotel.night]\nfloors = ["b . y"]', "c1 could never be prepared"),
        ('[change.hotel.night]\nfloors = ["b - y"]', "'-' is not a room"),
        ('[change.hotel.night]\nfloors = ["b .+2 y"]', "'.+2' is not a room"),
        ('[change.hotel.night]\nfloors = [". .", "b y"]', "every floor needs 1 to 12 rooms"),
        ("[change.hotel.night]\nfloors = []", "every floor needs 1 to 12 rooms"),
        ('[change.colour.red]\nstyle = "purpel"', "did you mean 'purple'"),
        ("[change.track.krones]\nstart = 21", "more than its max of 20"),
        ("[change.track.vp]\nmax = 50", "VP have no start, max"),
        ('[action.nap]\nname = "Nap"\nspace = 2', "action.drinks has the same space"),
        ('[item.chai]\nname = "chai"\nsymbol = "C"', "item.cake has the same symbol"),
        ('[change.item.cake]\nstyle = "[b]"', "must be a colour"),
        (echo("miser", "krones", "krones = 1"), "for ever: Miser; give one a limit"),
        (echo("a", "krones", "cake = 1") + echo("b", "dish", "krones = 1"), "for ever: A and B"),
        (echo("a", "vp", "emperor = 1"), "for ever"),
        (echo("envy", "vp", "vp = 1", ', who = "others"', "house_rule"), "for ever: Envy"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_pack_that_cannot_be_played_is_refused_in_its_own_file(cards, message):
    found = faults_in(cards)

    assert any(message in fault for fault in found), found
    assert all(fault.startswith("cards.toml:") for fault in found), found


def test_a_broken_card_of_the_base_game_is_blamed_on_the_removal_that_it_misses():
    found = faults_in('[remove]\ntag = ["dish-or-drink"]\nguest = ["earl"]')

    blamed = {fault.partition(": this breaks")[0] for fault in found if "dish-or-drink" in fault}
    assert blamed == {"cards.toml:2: [remove] tag[1]"}


@pytest.mark.parametrize(
    "cards",
    [
        echo("a", "krones", "krones = 1", ', limit = "turn"'),
        echo("a", "krones", "krones = 1", ", optional = true"),
        echo("a", "krones", "krones = 1", ', who = "others"'),
        echo("a", "krones", "krones = 1", ", where.min_amount = 2"),
        echo("a", "krones", "cake = 1") + echo("b", "drink", "krones = 1"),
    ],
    ids=range(5),
)
def test_a_chain_of_triggers_that_ends_is_allowed(cards):
    assert "mod:a" in rules_with(cards).staff


@pytest.mark.parametrize(
    "effect",
    [
        '{ do = "gain", krones = 1, per = { count = "round" } }',
        '{ do = "divide", between = ["krones", "emperor"] }',
    ],
)
def test_the_random_games_find_a_loop_that_depends_on_play(effect):
    trigger = f'triggers = [{{ when = "gain", then = [{effect}] }}]'
    write_mod(f'\n[staff.miser]\nname = "Miser"\ncost = 99\n{trigger}')

    (fault,) = check_pack(pack_at("mod")).faults

    assert (fault.entry, fault.line) == ("staff.miser", 1)
    assert "limit" in fault.problem


def test_an_options_default_is_one_of_its_choices():
    with (write_mod(OWL) / "pack.toml").open("a") as file:
        file.write('[options.mood]\nname = "Mood"\nchoices = ["calm", "wild"]\ndefault = "clam"')

    with pytest.raises(gah.PackError, match=r"pack.toml:8: \[options.mood\] default: .*'calm'\?"):
        rules_for(["mod"])


def edited(part, *path, to=None):
    """The base game's content with one value replaced, or else deleted."""
    content = rules_for([]).content
    tree = table = {part: copy.deepcopy(getattr(content, part))}
    *parents, last = (part, *path)
    for key in parents:
        table = table[key]
    table.pop(last) if to is None else table.update({last: to})
    return replace(content, **tree)


@pytest.mark.parametrize(
    "content",
    [
        edited("entries", "rules"),
        edited("entries", "track", "emperor"),
        edited("entries", "guest"),
        edited("entries", "guest", to=[]),
        edited("entries", "guest", "earl", to=3),
        edited("entries", "guest", "two words", to={}),
        edited("entries", "guest", "earl", "vp", to=10**5000),
        edited("entries", "guest", "earl", "name", to="\ud800"),
        edited("entries", "spaceship", to={}),
        edited("entries", to="none"),
        edited("options", "base.side"),
        edited("options", "base.side", "choices", to=["night", "dusk"]),
        edited("packs", "base", to="\x1b"),
        edited("plugins", "os", to="os"),
    ],
    ids=range(14),
)
def test_a_saves_content_is_checked_as_a_pack_is(content):
    with pytest.raises(gah.PackError) as error:
        compile_content(content, "save")

    assert str(error.value).replace("\n", "").isprintable()
