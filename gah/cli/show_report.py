"""A position as everyone at the table sees it, as text or as data."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gah.engine.back_doors import known_state, position_of
from gah.engine.game import Game, View
from gah.engine.model.entries import Entry
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.views.view_records import PlayerView, RoomView
from gah.text import listed
from gah.text.superseded import counted

_PANEL_WIDTH = 76
_LABEL_WIDTH = 10


def as_data(game: Game) -> dict[str, Any]:
    """What `--json` prints. Cards go by id and seats by number, from 0."""
    view = game.view(game.seat_to_move or 0)
    state = known_state(view)
    return {
        "round": view.round,
        "is_over": game.is_over,
        "seat_to_move": game.seat_to_move,
        "scores": game.scores(),
        "winners": game.winners,
        "challenge": state.rules.challenge.id if state.rules.challenge else None,
        "packs": list(state.rules.packs),
        "options": dict(state.setup.options),
        "moves": len(game.history),
        "queue": list(view.queue),
        "dice": list(view.dice),
        "politics": [{"id": card.id, "claims": list(card.claims)} for card in view.politics],
        "emperor_tiles": list(view.emperor_tiles),
        "players": [_player_data(p, state.setup.seats[p.seat].text) for p in view.players],
    }


def _player_data(player: PlayerView, seat: str) -> dict[str, Any]:
    return {
        "seat": seat,
        "name": player.name,
        "vp": player.vp,
        "krones": player.krones,
        "emperor": player.emperor,
        "kitchen": dict(player.kitchen),
        "cafe": [{"id": guest.id, "lacks": dict(guest.lacks)} for guest in player.cafe],
        "hotel": player.hotel,
        "vacant": [room.name for room in player.rooms if room.state == "vacant"],
        "occupied": [room.name for room in player.rooms if room.state == "occupied"],
        "staff": list(player.staff),
        "held": [{"kind": kind, "id": id} for kind, id in player.held],
        "hand_size": player.hand_size,
    }


def as_lines(game: Game) -> Iterator[str]:
    """What `gah show` prints."""
    view = game.view(game.seat_to_move or 0)
    position = position_of(view)
    rules = position.rules
    if game.is_over and len(view.players) == 1:
        yield "The game is over."
    elif game.is_over:
        yield f"The game is over. Won by {listed(view.players[s].name for s in game.winners)}."
    else:
        stage = " (setup)" if position.phase == "setup" else ""
        mover = view.players[view.seat].name
        yield f"Round {view.round} of {rules.numbers.rounds}{stage}. {mover} to move: {view.prompt}"
    yield ""
    yield from _table(view, rules)
    for player in view.players:
        yield ""
        yield from _player(player, rules)
    yield from _panels(position)


def _table(view: View, rules: Ruleset) -> Iterator[str]:
    costs = zip(rules.numbers.queue_costs, view.queue, strict=False)
    guests = ((cost, rules.guests[id]) for cost, id in costs)
    politics = ((rules.politics[card.id], card.claims) for card in view.politics)
    scorings = zip(rules.numbers.emperor_scorings, view.emperor_tiles, strict=False)
    dice = zip(rules.actions, view.dice, strict=True)
    yield from _labelled("Packs", [", ".join(rules.packs)])
    yield from _labelled(
        "Guests",
        (
            f"{cost} kr  {guest.name} ({rules.colours[guest.colour].name}, {guest.vp} VP): "
            + rules.describe_goods(guest.order, brief=True)
            for cost, guest in guests
        ),
    )
    yield from _labelled("Dice", ["  ".join(" ".join([str(s)] * n) for s, n in dice if n)])
    yield from _labelled(
        "Politics",
        (
            card.brief(rules) + "".join(f"; claimed by {view.players[s].name}" for s in claims)
            for card, claims in politics
        ),
    )
    yield from _labelled(
        "Emperor",
        (f"after round {scoring.round}: {rules.tiles[id].name}" for scoring, id in scorings),
    )


def _player(player: PlayerView, rules: Ruleset) -> Iterator[str]:
    krones = counted(player.krones, "krone")
    yield f"{player.name}: {player.vp} VP, {krones}, Emperor space {player.emperor}"
    floors = sorted({room.floor for room in player.rooms}, reverse=True)
    drawn = {(room.floor, room.column): _room(room, rules) for room in player.rooms}
    columns = range(1, max(column for _, column in drawn) + 1)
    rows = (" ".join(drawn.get((floor, column), " . ") for column in columns) for floor in floors)
    yield from _labelled("Hotel", rows)
    yield from _labelled(
        "Café",
        (
            f"{rules.guests[guest.id].name} lacks {_goods(guest.lacks, rules) or 'nothing'}"
            for guest in player.cafe
        ),
    )
    yield from _labelled("Kitchen", [_goods(player.kitchen, rules)])
    yield from _labelled("Staff", [_names(rules.staff[id] for id in player.staff)])
    yield from _labelled("Holds", [_names(rules.entries(kind)[id] for kind, id in player.held)])
    if player.hand_size:
        yield from _labelled("Hand", [counted(player.hand_size, "card")])


def _room(room: RoomView, rules: Ruleset) -> str:
    symbol = rules.colours[room.colour].symbol
    shapes = {"empty": f" {symbol} ", "vacant": f"({symbol})", "occupied": f"[{symbol.upper()}]"}
    return shapes[room.state]


def _panels(position: Position) -> Iterator[str]:
    for panel in position.rules.registry.panels.values():
        if rows := panel.draw(position, _PANEL_WIDTH):
            yield from ("", panel.title)
            yield from (f"  {''.join(cell.text for cell in row)}".rstrip() for row in rows)


def _goods(goods: Mapping[str, int], rules: Ruleset) -> str:
    return rules.describe_goods({item: amount for item, amount in goods.items() if amount})


def _names(entries: Iterable[Entry]) -> str:
    return ", ".join(entry.name for entry in entries)


def _labelled(label: str, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(filter(None, lines)):
        yield f"  {'' if number else label:<{_LABEL_WIDTH}}{line}".rstrip()
