"""One case each for move text, saves and packs.

A case takes a `Random` and an empty folder that is `GAH_HOME`, and returns whether its input was
accepted. Anything that it raises is a finding.
"""

import copy
import json
import tomllib
import warnings
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import tomli_w

import gah
from gah.cli.show_report import as_lines
from gah.engine.back_doors import if_ended_now, position_of, tell, timeline_of
from gah.engine.runtime.timeline import Timeline
from gah.packs.loading.catalog import list_packs, rules_for
from gah.packs.loading.new_game import start_game
from gah.packs.reading.sources import bundled_packs
from gah.storage.saves import describe
from gah.text.finishing import UNPRINTABLE
from tests.fuzz.mutations import mutate_bytes, mutate_tree, mutate_words
from tests.staging import play_randomly
from tests.storage.games import facts, tables

MOVES_PLAYED_ON = 300
SAMPLES_PER_TABLE = 12


@cache
def sample(number):
    """A game at some moment, with its save."""
    seats, packs, options = tables()[number % len(tables())]
    game = gah.new_game(seats=seats, packs=packs, options=options, seed=number)
    length = Random(number).randrange(45 * len(seats))
    play_randomly(game, number, until=lambda game: len(game.history) >= length)
    with TemporaryDirectory() as folder:
        gah.save(game, path := Path(folder, "sample.toml"))
        return game, path.read_bytes()


def any_sample(random):
    return sample(random.randrange(len(tables()) * SAMPLES_PER_TABLE))


def assert_plain(text):
    assert not UNPRINTABLE.search(text.replace("\n", "")), ascii(text)


def play_on(game, random):
    """Do what the app would: show the table, word the moves, play and undo."""
    for number in range(MOVES_PLAYED_ON):
        view = game.view(game.seat_to_move or 0)
        if number % 20 == 0:
            assert_plain("".join(as_lines(game)))
            if_ended_now(view)
        if game.is_over:
            break
        move = random.choice(game.legal_moves())
        assert_plain(view.prompt + view.describe(move))
        game.play(move)
        if number % 30 == 0:
            game.undo()
    assert_plain("".join(tell(event, position_of(view)) for event in timeline_of(game).state.log))


def moves(random, home):
    game = any_sample(random)[0].copy()
    accepted = False
    for _ in range(40):
        legal = [str(move) for move in game.legal_moves()]
        known = [*legal, *game.history, "end"]
        text = mutate_words(random.choice(legal or known), " ".join(known).split(), random)
        view, before = game.view(game.seat_to_move or 0), game.history
        try:
            game.play(text)
            accepted = True
        except gah.IllegalMove as error:
            assert_plain(str(error))
            assert game.history == before and game.view(view.seat) == view
            if legal:
                game.play(random.choice(legal))
        for ask in (view.why_not, view.describe, view.preview):
            try:
                ask(text)
            except gah.IllegalMove as error:
                assert_plain(str(error))
    return accepted


def saves(random, home):
    original, data = any_sample(random)
    is_edited = random.random() < 0.6
    path = home / "game.toml"
    is_parsed = is_edited or random.random() < 0.4
    path.write_bytes(_edited(data, is_edited, random) if is_parsed else mutate_bytes(data, random))
    assert_plain(describe(path).name + describe(path).fault)
    try:
        with warnings.catch_warnings(record=True) as notices:
            warnings.simplefilter("always")
            game = gah.load(path)
    except gah.SaveError as error:
        assert_plain(str(error))
        return False
    if not is_edited:
        _assert_same_game(game, original, may_be_earlier=bool(notices))
    try:
        play_on(game, random)
        gah.save(game, home / "again.toml")
    except gah.GahError:
        assert is_edited
    else:
        assert facts(gah.load(home / "again.toml")) == facts(game)
    return True


def _edited(data, admit_it, random):
    document = tomllib.loads(data.decode())
    if admit_it:
        document["checkpoint"]["checksum"] = "edited"
    for _ in range(random.choice((1, 1, 1, 2, 4))):
        part = random.choice(("position",) * 5 + ("game", "checkpoint", "history", "entry", ""))
        tree = document.get(part)
        if part == "position" and isinstance(tree, dict) and random.random() < 0.7:
            key = random.choice(list(tree))
            mutate_tree(branch := {key: tree.pop(key)}, random, donor=tree)
            tree.update(branch)
        elif part == "entry":
            lines = tomllib.loads(data.decode())["content"]
            kind = random.choice(list(lines["entries"].values()))
            entry = json.loads(kind[at := random.randrange(len(kind))])
            mutate_tree(entry, random)
            kind[at] = json.dumps(entry, default=str)
            document["content"] = lines
        else:
            mutate_tree(tree if isinstance(tree, dict) else document, random)
    return tomli_w.dumps(document).encode()


def _assert_same_game(game, original, may_be_earlier):
    at_checkpoint = Timeline(timeline_of(original).checkpoint().state)
    allowed = [facts(original)] + [facts(gah.Game(at_checkpoint))] * may_be_earlier
    assert facts(game) in allowed


def packs(random, home):
    seats, modules, options = random.choice(tables())
    entries = rules_for(modules, seats).content.entries
    manifest = {
        "id": "fuzz",
        "name": "Fuzz",
        "version": "1",
        "format": 1,
        "requires": [pack for pack in rules_for(modules, seats).packs if pack in bundled_packs()],
        "options": {"mood": {"name": "Mood", "choices": ["on", "off"], "default": "on"}},
        "help": [{"title": "Fuzz", "text": "Rules.", "moves": ["use"]}],
    }
    cards, featured = _cards(entries, random)
    if random.random() < 0.1:
        mutate_tree(random.choice((manifest, cards)), random)
    files = {"pack.toml": manifest, "cards.toml": cards}
    files = {name: tomli_w.dumps(tables).encode() for name, tables in files.items()}
    if random.random() < 0.15:
        name = random.choice(list(files))
        files[name] = mutate_bytes(files[name], random)
    (folder := home / "mods" / "fuzz").mkdir(parents=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    try:
        if random.random() < 0.1:
            assert_plain("".join(str(fault) for pack in list_packs() for fault in pack.faults))
        game = start_game(seats, ["fuzz"], random.randrange(1000), options, featured)
        play_on(game, random)
    except gah.GahError as error:
        assert_plain(str(error))
        return False
    gah.save(game, home / "game.toml")
    assert facts(gah.load(home / "game.toml")) == facts(game)
    return True


def _cards(entries, random):
    """A mod's file: bundled entries added again, changed or removed, with a slip in each."""
    cards, featured = {}, set()
    for _ in range(random.choice((1, 1, 2))):
        kind = random.choice([*entries, "staff", "staff", "guest", "rules"])
        id = random.choice(list(entries[kind]))
        fields = copy.deepcopy(dict(entries[kind][id]))
        fields.pop("reconstructed", None)
        mutate_tree(fields, random, donor=entries[kind])
        verb = random.choice(("add", "add", "change", "change", "change", "change", "remove"))
        if verb == "add":
            cards.setdefault(kind, {})[f"new-{id}"] = fields
            featured.add((kind, f"fuzz:new-{id}"))
        elif verb == "change":
            cards.setdefault("change", {}).setdefault(kind, {})[id] = fields
            featured.add((kind, id))
        else:
            cards.setdefault("remove", {}).setdefault(kind, []).append(id)
    return cards, frozenset(featured)


TARGETS = {"moves": moves, "saves": saves, "packs": packs}
