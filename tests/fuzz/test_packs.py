"""A pack with a slip in it can be played and saved, or is refused with a `GahError`."""

import copy
from typing import NamedTuple

import tomli_w
from hypothesis import strategies as st

import gah
from gah.packs.loading.catalog import list_packs, rules_for
from gah.packs.loading.new_game import start_game
from gah.packs.reading.sources import bundled_packs
from tests.fuzz.harness import assert_plain, fuzz, play_on
from tests.fuzz.mutations import mutate_tree, mutated_bytes
from tests.playthroughs.games import Playthrough
from tests.properties.strategies import among
from tests.storage.games import facts, tables

rarely = among([*[False] * 7, True])


class Mod(NamedTuple):
    files: dict[str, bytes]
    featured: frozenset[tuple[str, str]]
    """The entries that it adds or changes, to be put on top of their piles."""
    setup: Playthrough
    is_listed: bool


@st.composite
def mods(draw):
    seats, modules, options = draw(among(tables()))
    rules = rules_for(modules, seats)
    manifest = {
        "id": "fuzz",
        "name": "Fuzz",
        "version": "1",
        "format": 1,
        "requires": [pack for pack in rules.packs if pack in bundled_packs()],
        "options": {"mood": {"name": "Mood", "choices": ["on", "off"], "default": "on"}},
        "help": [{"title": "Fuzz", "text": "Rules.", "moves": ["use"]}],
    }
    cards, featured = cards_with_slips(draw, rules.content.entries)
    documents = {"pack.toml": manifest, "cards.toml": cards}
    if draw(rarely):
        mutate_tree(draw, documents[draw(among(documents))])
    files = {name: tomli_w.dumps(document).encode() for name, document in documents.items()}
    if draw(rarely):
        name = draw(among(files))
        files[name] = mutated_bytes(draw, files[name])
    setup = Playthrough(draw(st.integers(0, 999)), seats, ("fuzz",), options)
    return Mod(files, featured, setup, is_listed=draw(rarely))


def cards_with_slips(draw, entries):
    """A mod's file: bundled entries added again, changed or removed, with a slip in each."""
    cards, featured = {}, set()
    for _ in range(draw(among([1, 1, 2]))):
        kind = draw(among(["staff", "staff", "guest", "rules", *entries]))
        id = draw(among(entries[kind]))
        fields = copy.deepcopy(dict(entries[kind][id]))
        fields.pop("reconstructed", None)
        mutate_tree(draw, fields, donor=entries[kind])
        match draw(among([*["change"] * 4, "add", "add", "remove"])):
            case "add":
                cards.setdefault(kind, {})[f"new-{id}"] = fields
                featured.add((kind, f"fuzz:new-{id}"))
            case "change":
                cards.setdefault("change", {}).setdefault(kind, {})[id] = fields
                featured.add((kind, id))
            case "remove":
                cards.setdefault("remove", {}).setdefault(kind, []).append(id)
    return cards, frozenset(featured)


def check_mod(mod, player, home):
    (folder := home / "mods" / "fuzz").mkdir(parents=True)
    for name, data in mod.files.items():
        (folder / name).write_bytes(data)
    seed, seats, packs, options = mod.setup
    try:
        if mod.is_listed:
            assert_plain("".join(str(fault) for pack in list_packs() for fault in pack.faults))
        game = start_game(seats, packs, seed, options, mod.featured)
        play_on(game, player)
    except gah.GahError as error:
        assert_plain(str(error))
        assert {path.name: path.read_bytes() for path in folder.iterdir()} == mod.files
        return False
    gah.save(game, home / "game.toml")
    assert facts(gah.load(home / "game.toml")) == facts(game)
    return True


def test_a_pack_with_a_slip_is_played_or_refused_cleanly():
    fuzz(check_mod, mods(), quick=30)
