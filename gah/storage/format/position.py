"""A position with no effect pending, as plain data and back.

Steps, cards and rooms go by name and never by index, so that a later release can add to them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from gah.engine.model.chance import FACES
from gah.engine.model.entries import VP
from gah.engine.model.errors import SaveError
from gah.engine.model.state import NO_DIE, NOBODY, Player, State, Turn
from gah.engine.runtime.registry import Notes, Registry
from gah.engine.runtime.ruleset import Ruleset
from gah.storage.format import toml_text
from gah.storage.format.values import MAX_NUMBER, SavedValue
from gah.text import joined, msg
from gah.text.finishing import UNPRINTABLE

SPANS = ("turn", "round", "game")
MAX_NOTE_DEPTH = 8


def encode_position(state: State) -> dict[str, Any]:
    """The `[position]` table."""
    turn = state.turn
    return {
        "round": state.round,
        "step": state.rules.registry.steps[state.step].id,
        "step_is_done": state.step_is_done,
        "start": state.start,
        "turn": {
            "seat": turn.seat,
            "begun": turn.begun,
            "guests_bought": turn.guests_bought,
            "die_taken": turn.die_taken,
        },
        "order": state.order,
        "covered": state.covered,
        "waiting": state.waiting,
        "dice": state.dice,
        "queue": state.queue,
        "politics": [{"card": card, "claims": seats} for card, seats in state.politics.items()],
        "emperor_tiles": state.emperor_tiles,
        "winners": state.winners,
        "streams": dict(state.streams),
        "piles": dict(state.piles),
        "notes": {name: _encode_notes(name, notes) for name, notes in state.notes.items()},
        "players": [_encode_player(player, state.rules) for player in state.players],
    }


def _encode_player(player: Player, rules: Ruleset) -> dict[str, Any]:
    def names(rooms: int) -> list[str]:
        return [room.name for room in rules.layouts[player.hotel].rooms_in(rooms)]

    tallies: dict[str, dict[str, int]] = {}
    for (span, name), amount in player.tallies.items():
        tallies.setdefault(span, {})[name] = amount
    return {
        "hotel": player.hotel,
        "stock": dict(player.stock),
        "cafe": [{"guest": guest, "lacks": dict(lacks)} for guest, lacks in player.cafe.items()],
        "vacant": names(player.tiles & ~player.occupied),
        "occupied": names(player.occupied),
        "paid_groups": names(player.paid_groups),
        "hand": player.hand,
        "looking": player.looking,
        "staff": player.staff,
        "held": player.held,
        "accommodated": player.accommodated,
        "tallies": tallies,
        "ledger": tuple(
            (round, str(line), str(name), vp) for round, line, name, vp in player.ledger
        ),
    }


def _encode_notes(name: str, notes: Notes) -> list[tuple[str, Any]]:
    """Pairs and not a table, since a plugin may rely on their order."""
    for key, value in notes.items():
        if not isinstance(key, str) or not _is_note((key, value), MAX_NOTE_DEPTH + 1):
            raise SaveError(
                msg(
                    "The game cannot be saved: the notes {name} hold {value} under {key}, "
                    "and a plugin may only note whole numbers, text, and tuples of these.",
                    name=repr(name),
                    value=repr(value),
                    key=repr(key),
                )
            )
    return list(notes.items())


def _is_note(value: object, depth: int) -> bool:
    if isinstance(value, tuple | list):
        return depth > 0 and all(_is_note(item, depth - 1) for item in value)
    if isinstance(value, str):
        return not UNPRINTABLE.search(value)
    return isinstance(value, int) and abs(value) <= MAX_NUMBER


def spell_position(position: Mapping[str, Any]) -> str:
    """The text of what `encode_position` made."""
    tables = ("streams", "piles", "notes")
    simple = {key: value for key, value in position.items() if key not in (*tables, "players")}
    return "".join(
        [
            toml_text.table("[position]", simple),
            *(toml_text.table(f"[position.{key}]", position[key]) for key in tables),
            *(toml_text.table("[[position.players]]", player) for player in position["players"]),
        ]
    )


def decode_position(saved: SavedValue, blank: State, note_versions: SavedValue) -> State:
    """Fill in a copy of a new game's state. Piles, goods and notes that it lacks stay empty."""
    state = blank.copy()
    rules, registry, last_seat = state.rules, state.rules.registry, len(state.players) - 1
    _refuse_unknown_keys(saved, encode_position(blank))
    steps = [step.id for step in registry.steps]
    state.round = saved["round"].number(1, rules.numbers.rounds)
    state.step = steps.index(saved["step"].one_of(steps))
    state.step_is_done = saved["step_is_done"].flag()
    state.start = saved["start"].number(0, last_seat)
    turn = saved["turn"]
    state.turn = Turn(
        seat=turn["seat"].number(NOBODY, last_seat),
        begun=turn["begun"].flag(),
        guests_bought=turn["guests_bought"].number(),
        die_taken=turn["die_taken"].flag(),
    )
    state.order = saved["order"].numbers(0, last_seat)
    covered = saved["covered"].each(len(state.order))
    state.covered = tuple(face.number(NO_DIE, max(FACES)) for face in covered)
    state.waiting = saved["waiting"].numbers(0, last_seat)
    state.dice = saved["dice"].numbers(0, max(FACES))
    state.queue = saved["queue"].ids(rules.guests)
    state.politics = {
        laid["card"].one_of(rules.politics): laid["claims"].numbers(0, last_seat)
        for laid in saved["politics"].each()
    }
    state.emperor_tiles = saved["emperor_tiles"].ids(rules.tiles)
    state.winners = saved["winners"].numbers(0, last_seat)
    state.streams = {name: uses.number() for name, uses in saved["streams"].items()}
    for name, cards in saved["piles"].items(registry.piles):
        state.piles[name] = cards.ids(rules.entries(registry.piles[name].kind))
    for name, pairs in saved["notes"].items(registry.note_versions):
        notes = {key.text(): _note(value) for key, value in (p.each(2) for p in pairs.each())}
        state.notes[name] = _upgraded(registry, name, notes, note_versions[name].number())
    for player, fields in zip(state.players, saved["players"].each(last_seat + 1), strict=True):
        _decode_player(fields, player, rules)
    state.index_powers()
    return state


def _decode_player(saved: SavedValue, player: Player, rules: Ruleset) -> None:
    _refuse_unknown_keys(saved, _encode_player(player, rules))
    player.hotel = saved["hotel"].one_of(rules.hotels)
    for what, amount in saved["stock"].items(player.stock):
        player.stock[what] = amount.number(-MAX_NUMBER if what == VP else 0)
    for table in saved["cafe"].each():
        guest = table["guest"].one_of(rules.guests)
        if guest in player.cafe:
            raise table["guest"].fault(msg("{field} seats {id} a second time"), id=repr(guest))
        order = rules.guests[guest].order
        lacks = dict(table["lacks"].items(order))
        player.cafe[guest] = {i: lacks[i].number(1, order[i]) for i in order if i in lacks}
    bits = rules.layouts[player.hotel].bits
    vacant, player.occupied, player.paid_groups = (
        sum(bits[name] for name in set(saved[key].ids(bits)))
        for key in ("vacant", "occupied", "paid_groups")
    )
    if vacant & player.occupied:
        raise saved["vacant"].fault(msg("{field} names a room that is also occupied"))
    player.tiles = vacant | player.occupied
    player.hand = saved["hand"].ids(rules.staff)
    player.looking = saved["looking"].ids(rules.staff)
    player.staff = saved["staff"].ids(rules.staff)
    player.held = tuple(
        (kind.one_of(rules.registry.kinds), id.one_of(rules.entries(kind.text())))
        for kind, id in (pair.each(2) for pair in saved["held"].each())
    )
    player.accommodated = tuple(
        (guest.one_of(rules.guests), round.number(1, rules.numbers.rounds))
        for guest, round in (pair.each(2) for pair in saved["accommodated"].each())
    )
    player.tallies = {
        (span, name): amount.number(-MAX_NUMBER)
        for span, tallies in saved["tallies"].items(SPANS)
        for name, amount in tallies.items()
    }
    player.ledger = tuple(_ledger_row(row, rules) for row in saved["ledger"].each())


def _ledger_row(saved: SavedValue, rules: Ruleset) -> tuple[int, str, str, int]:
    """A row is saved in English, and comes back as the messages that it was scored with."""
    round, line, name, vp = saved.each(4)
    return (
        round.number(1, rules.numbers.rounds + 1),
        rules.source_names.line(line.text()),
        rules.source_names.name(line.text(), name.text()),
        vp.number(-MAX_NUMBER),
    )


def _refuse_unknown_keys(saved: SavedValue, known: Mapping[str, Any]) -> None:
    for key, value in saved.items():
        if key not in known:
            raise value.fault(msg("{field} is no part of a position"))


def _note(saved: SavedValue) -> Any:
    if not _is_note(saved.raw, MAX_NOTE_DEPTH):
        raise saved.fault(msg("{field} must be a whole number, plain text, or a list of these"))
    return tuple(map(_note, saved.each())) if isinstance(saved.raw, list) else saved.raw


def _upgraded(registry: Registry, name: str, notes: Notes, version: int) -> Notes:
    current = registry.note_versions[name]
    if version == current:
        return notes
    if version < current and name in registry.note_upgrades:
        return dict(registry.note_upgrades[name](notes, version))
    problem = msg(
        "it holds version {version} of the plugin data {name}, and the installed plugin "
        "reads version {current}.",
        version=version,
        name=repr(name),
        current=current,
    )
    if version > current:
        raise SaveError(joined([problem, msg("Upgrade the plugin")], " "))
    raise SaveError(joined([problem, msg("Go back to the plugin's older release")], " "))
