"""Files that are not what gah wrote."""

import os
import tracemalloc

import pytest
from hypothesis import given

import gah
from gah.engine.back_doors import timeline_of
from gah.storage.files.faults import DamagedSave
from gah.storage.format import hand_edits
from gah.storage.format.documents import MAX_SAVE_BYTES, MAX_SAVE_VALUES
from gah.storage.format.reader import read_save
from gah.storage.saves import describe
from tests.properties.strategies import examples, players, seeds
from tests.staging import play_randomly
from tests.storage.games import amid_effects, between_effects, facts, put, rewrite, saved, tables


@pytest.fixture
def path(tmp_path):
    return saved(between_effects(), tmp_path)


def test_a_save_that_is_cut_at_any_byte_is_damaged(path):
    """Each byte of the header and the last parts, and every hundredth of the rest."""
    size = path.stat().st_size - len("\n")
    for cut in range(size - 1, -1, -1):
        if cut < 400 or size - cut < 60 or cut % 100 == 0:
            os.truncate(path, cut)
            with pytest.raises(DamagedSave, match=r"game\.toml is damaged: .*(cut short|empty)"):
                gah.load(path)
            assert describe(path).fault.startswith("damaged")


@pytest.mark.parametrize(
    "data", [b"", b"\0" * 4096, b"\x89PNG\r\n", b"Dear Ada,", b"[tool]\nx = 1\n", b'format = "1"']
)
def test_a_file_that_is_no_save_is_named_and_never_written_over(data, path):
    path.write_bytes(data)

    with pytest.raises(DamagedSave, match=r"game\.toml is damaged"):
        gah.load(path)
    with pytest.raises(gah.SaveError, match="Not saved over"):
        gah.save(between_effects(), path)
    assert path.read_bytes() == data


def test_a_damaged_save_offers_its_backup_only_if_that_is_sound(tmp_path):
    game = between_effects()
    path, before = saved(game, tmp_path), facts(game.copy())
    game.play(game.legal_moves()[0])
    gah.save(game, path)
    os.truncate(path, 1000)

    with pytest.raises(DamagedSave, match=r"backup.*game\.toml\.bak") as damage:
        gah.load(path)
    assert facts(gah.load(damage.value.backup)) == before

    os.truncate(damage.value.backup, 1000)
    with pytest.raises(DamagedSave) as damage:
        gah.load(path)
    assert damage.value.backup is None


FOUR_GUESTS = [{"guest": id, "lacks": {}} for id in ("earl", "poet", "duke", "major")]
IMPOSSIBLE = [
    ("position.round", 8, "position.round must be 1 to 7"),
    ("position.round", "3", "position.round must be a whole number, not '3'"),
    ("position.step", "turn", "position.step cannot hold 'turn'; did you mean 'turns'"),
    ("position.step", "decks", "position.step must be a step of a round"),
    ("position.dice.0", 7, "position.dice[1] must be 0 to 6"),
    ("position.dice", [1], "position.dice needs 10 values"),
    ("position.order", [0, 0, 0, 1], "position.order must name each seat 2 times"),
    ("position.turn.seat", 2, "position.turn.seat must be -1 to 1"),
    ("position.turn.seat", -1, "position.turn.seat must be the seat of a human"),
    ("position.winners", [0], "position.winners must be empty"),
    ("position.queue.0", "nobody", "position.queue[1] cannot hold 'nobody'"),
    ("position.queue", lambda queue: queue[:1] * 5, "which is also in position.queue"),
    ("position.emperor_tiles", [], "position.emperor_tiles needs 3 tiles"),
    ("position.politics.0.claims", [1, 1], "position.politics[1].claims holds up to 3 seats"),
    ("position.piles.treasure", [], "position.piles cannot hold 'treasure'"),
    ("position.players", lambda players: players[:1], "position.players needs 2 values, not 1"),
    ("position.players.1.stock.krones", -1, "position.players[2].stock.krones must be 0 or more"),
    ("position.players.1.stock.krones", 21, "position.players[2].stock.krones must be 20 or less"),
    ("position.players.1.stock.cake", 10**9, "players[2].stock.cake must be 9999 or less"),
    ("position.players.0.cafe", FOUR_GUESTS, "position.players[1].cafe has 3 tables"),
    ("position.players.0.stock.vp", 500, "position.players[1].stock.vp must be"),
    ("position.players.0.occupied", ["f1"], "position.players[1].occupied[1] cannot hold 'f1'"),
    (
        "position.players.0",
        lambda p: p | {"vacant": ["a1"], "occupied": ["a1"]},
        "[1].vacant names",
    ),
    ("position.players.0.cafe.0.lacks", {"gold": 1}, "position.players[1].cafe[1].lacks cannot"),
    ("position.players.0.hand", ["chef", "chef"], "position.players[1].hand holds 'chef', which"),
    ("position.players.0.krones", 5, "position.players[1].krones is no part of a position"),
    ("position.players.0.ledger", [[1, "\x1b[2J", "", 0]], "ledger[1][2] holds a control char"),
    ("game.seats.0", "human:\x1b[2J", "game.seats[1] holds a control character"),
    ("game.seats", ["human"], "game.seats or game.options: A game needs 2 to 4 seats"),
    ("game.seed", -1, "game.seed must be 0 to"),
    ("content.entries.guest.0", "{", "content.entries.guest[1] is not a line of JSON"),
    ("content.entries.guest.0", lambda line: line.replace('e": "', 'e": "\\u001b'), "control char"),
]


@pytest.mark.parametrize(("field", "value", "message"), IMPOSSIBLE)
@pytest.mark.parametrize("admitted", [False, True])
def test_an_impossible_position_names_its_field(field, value, message, admitted, path):
    rewrite(path, put(field, value))
    if admitted:
        rewrite(path, put("checkpoint.checksum", "edited"))

    with pytest.raises(DamagedSave) as damage:
        gah.load(path)
    assert message in str(damage.value)
    assert str(damage.value).isprintable()


def test_a_changed_position_opens_only_once_the_edit_is_admitted_and_is_then_assisted(path):
    rewrite(path, put("position.players.0.stock.krones", 19))
    with pytest.raises(DamagedSave, match=r"players\[1\].stock.krones is not what its moves lead"):
        gah.load(path)

    loaded = read_save(rewrite(path, put("checkpoint.checksum", "edited")))

    assert loaded.game.view(0).players[0].krones == 19
    assert loaded.metadata.assisted
    assert "edited by hand" in loaded.notices[0]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("game.seed", 2),
        ("position.piles.guests", lambda pile: pile[1:]),
        ("content.entries.guest.0", lambda line: line.replace('"name": "', '"name": "X')),
    ],
)
def test_a_change_that_leaves_a_possible_game_is_still_not_loaded(field, value, path):
    with pytest.raises(DamagedSave, match="checksum does not match"):
        gah.load(rewrite(path, put(field, value)))


def test_edited_notes_that_their_plugin_cannot_use_are_refused(tmp_path):
    seats, packs, _ = tables()[2]
    path = saved(between_effects(60, seats=seats, packs=packs), tmp_path)

    def spoil(document):
        document["checkpoint"]["checksum"] = "edited"
        for notes in document["position"]["notes"].values():
            notes[:] = [[key, [[[]]]] for key, _ in notes]

    with pytest.raises(DamagedSave, match=r"cannot be (played on|set up)"):
        gah.load(rewrite(path, spoil))


@pytest.mark.parametrize(("seats", "packs", "options"), tables())
@examples(2)
@given(seed=seeds, player=players)
def test_no_position_of_a_real_game_is_called_impossible(seats, packs, options, seed, player):
    game = gah.new_game(seats=seats, packs=packs, options=options, seed=seed)
    while not game.is_over:
        game.play(player(game.legal_moves()))
        if not (state := timeline_of(game).state).stack:
            hand_edits.check_possible(state)


def test_last_moves_that_have_gone_missing_are_taken_from_the_history(tmp_path):
    game = amid_effects()

    path = rewrite(saved(game, tmp_path), put("checkpoint.moves_since", []))

    assert facts(gah.load(path)) == facts(game)


def test_a_damaged_history_costs_only_the_undo(path):
    with pytest.warns(UserWarning, match=r"left out: history\.plays\[1\]"):
        game = gah.load(rewrite(path, put("history.plays.0", 7)))

    assert facts(play_randomly(game)) == facts(play_randomly(between_effects()))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (lambda: "#" * (MAX_SAVE_BYTES + 1), "larger than the limit"),
        (lambda: f"a = [{'1,' * (MAX_SAVE_BYTES // 3)}]", "lines and values"),
        (lambda: "".join(f"[a{n}]\n" for n in range(MAX_SAVE_VALUES)), "lines and values"),
        (lambda: f"a = {'[' * 5000}", "nested"),
        (lambda: f"{'a.' * 20_000}a = 1", "nested"),
        (lambda: f"a = {'9' * 100_000}", "too large"),
    ],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(text, limit, path):
    path.write_text(f"{text()}\n[end]\ncomplete = true\n")
    tracemalloc.start()
    try:
        with pytest.raises(DamagedSave, match=limit):
            gah.load(path)
        assert tracemalloc.get_traced_memory()[1] < 50_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["missing.toml", "", "a\0b", "x" * 5000, None])
def test_a_path_that_holds_no_file_is_a_save_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(gah.SaveError):
        gah.load(name)
    if name != "missing.toml":
        with pytest.raises(gah.SaveError):
            gah.save(between_effects(), name)
