"""Games to save, and ways to compare and to change what was saved."""

import tomllib
from dataclasses import fields

import tomli_w

import gah
from gah.engine.back_doors import timeline_of
from gah.engine.model.state import Player
from gah.packs.loading.catalog import available_packs, valid_seats
from gah.storage.format import digests
from tests.staging import play_randomly

MODULES = ("ballrooms", "celebrities", "unique-hotels", "start-player", "some-more")
SOLO_MODULES = ("ballrooms", "celebrities", "unique-hotels", "some-more")
SAVED_FIELDS = (
    *("seed", "setup", "streams", "piles", "notes", "round", "step", "step_is_done", "start"),
    *("queue", "dice", "order", "covered", "waiting", "politics", "emperor_tiles", "turn"),
    *("winners", "players"),
)
_TABLES = [
    (("human:Ada", "human:Émile"), (), {"base.staff": "draft", "base.side": "day"}),
    (("human", "automa:normal"), (), {}),
    (("human", "bot:easy", "human"), MODULES, {}),
    (("human", "automa:hard"), SOLO_MODULES, {}),
    (("human", "official:medium"), SOLO_MODULES, {}),
]


def tables():
    """Seats, packs and options that between them use every pack that is installed."""
    return [
        (seats, tuple(pack for pack in packs if pack in available_packs()), options)
        for seats, packs, options in _TABLES
        if all(seat.startswith("human") or seat in valid_seats() for seat in seats)
    ]


def game_after(moves, seats=("human:Ada", "human:Émile"), seed=1, **setup):
    game = gah.new_game(seats=seats, seed=seed, **setup)
    return play_randomly(game, seed, until=lambda game: len(game.history) >= moves)


def between_effects(moves=30, **setup):
    """A game with no effect pending, so that its checkpoint is its position."""
    game = game_after(moves, **setup)
    return play_randomly(game, until=lambda game: not timeline_of(game).state.stack)


def amid_effects(moves=30, **setup):
    """A game that is at least one move past its checkpoint."""
    game = between_effects(moves, **setup)
    return play_randomly(game, until=lambda game: timeline_of(game).state.stack)


def finished(**setup):
    return game_after(10_000, **setup)


def facts(game):
    """All that the rest of a game depends on, read without any of storage's code."""
    state = timeline_of(game).state
    names = [field.name for field in fields(Player) if field.name != "powers"]
    return {name: getattr(state, name) for name in SAVED_FIELDS} | {
        "players": [{name: getattr(player, name) for name in names} for player in state.players],
        "order of tables": [list(table) for table in (state.politics, *state.notes.values())],
        "order of guests": [list(player.cafe) for player in state.players],
        "legal": list(state.legal),
    }


def saved(game, folder, name="game.toml"):
    folder.mkdir(parents=True, exist_ok=True)
    gah.save(game, folder / name)
    return folder / name


def rewrite(path, change, *, as_if_by_gah=False):
    """Change a save's data: by hand, or as if another release had written it so."""
    document = tomllib.loads(path.read_text(encoding="utf-8"))
    change(document)
    if as_if_by_gah:
        content = digests.fingerprint(document["content"])
        checksum = digests.checksum(document["game"], content, document.get("position"))
        document["checkpoint"]["checksum"] = checksum
    path.write_bytes(tomli_w.dumps(document).encode())
    return path


def put(field, value):
    """A change for `rewrite` that sets a field such as `position.players.0.hand`."""

    def change(table):
        *way, last = [int(key) if key.isdecimal() else key for key in field.split(".")]
        for key in way:
            table = table[key]
        table[last] = value(table[last]) if callable(value) else value

    return change
