"""A damaged or edited save opens as a playable game, or is refused with `SaveError`."""

import json
import tomllib
import warnings
from typing import NamedTuple

import tomli_w
from hypothesis import strategies as st

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.runtime.timeline import Timeline
from gah.storage.saves import describe
from tests.fuzz.harness import assert_plain, fuzz, play_on, sample, sample_numbers
from tests.fuzz.mutations import mutate_tree, mutated_bytes
from tests.properties.strategies import among
from tests.storage.games import facts

PARTS = [*["position"] * 5, "game", "checkpoint", "history", "entry", "anywhere"]


class ChangedSave(NamedTuple):
    sample: int
    is_edited: bool
    """Whether it admits the change, as a save edited by hand does. If not, it is damaged."""
    data: bytes


@st.composite
def changed_saves(draw):
    number = draw(sample_numbers)
    data = sample(number)[1]
    how = draw(among(["edited", "edited", "edited", "damaged data", "damaged bytes"]))
    if how == "damaged bytes":
        return ChangedSave(number, False, mutated_bytes(draw, data))
    document = tomllib.loads(data.decode())
    if how == "edited":
        document["checkpoint"]["checksum"] = "edited"
    parts = [draw(among(PARTS)) for _ in range(draw(among([1, 1, 1, 2, 4])))]
    # Entries go first, while the tables that hold them are sure to be whole.
    for part in sorted(parts, key=lambda part: part != "entry"):
        change(draw, document, part)
    return ChangedSave(number, how == "edited", tomli_w.dumps(document).encode())


def change(draw, document, part):
    tree = document.get(part)
    if part == "entry":
        entries = document["content"]["entries"]
        lines = entries[draw(among(entries))]
        entry = json.loads(lines[at := draw(among(range(len(lines))))])
        mutate_tree(draw, entry)
        lines[at] = json.dumps(entry, default=str)
    elif part == "position" and isinstance(tree, dict) and tree and draw(st.booleans()):
        key = draw(among(tree))  # so that a short field is hit as often as a long pile
        mutate_tree(draw, branch := {key: tree.pop(key)}, donor=tree)
        tree.update(branch)
    else:
        mutate_tree(draw, tree if isinstance(tree, dict) else document)


def check_save(save, player, home):
    (path := home / "game.toml").write_bytes(save.data)
    assert_plain(describe(path).name + describe(path).fault)
    try:
        with warnings.catch_warnings(record=True) as notices:
            warnings.simplefilter("always")
            game = gah.load(path)
    except gah.SaveError as error:
        assert_plain(str(error))
        assert path.read_bytes() == save.data
        return False
    if not save.is_edited:
        assert_same_game(game, sample(save.sample)[0], may_be_earlier=bool(notices))
    try:
        play_on(game, player)
        gah.save(game, home / "again.toml")
    except gah.GahError:
        assert save.is_edited
    else:
        assert facts(gah.load(home / "again.toml")) == facts(game)
    return True


def assert_same_game(game, original, may_be_earlier):
    allowed = [original]
    if may_be_earlier:
        allowed.append(gah.Game(Timeline(timeline_of(original).checkpoint().state)))
    assert facts(game) in map(facts, allowed)


def test_a_changed_save_opens_or_is_refused_cleanly():
    fuzz(check_save, changed_saves(), quick=40)
