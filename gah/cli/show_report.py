"""A position as everyone at the table sees it, as text or as data."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from gah.engine.back_doors import known_state, position_of
from gah.engine.game import Game, View
from gah.engine.model.components import letter_of
from gah.engine.model.entries import KRONES, Entry
from gah.engine.runtime.position import Position
from gah.engine.runtime.ruleset import Ruleset
from gah.engine.views.view_records import PlayerView, RoomView
from gah.text import joined, listed, msg, plural, say, width_of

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
        yield msg("The game is over.")
    elif game.is_over:
        winners = listed(view.players[seat].name for seat in game.winners)
        yield msg("The game is over. Won by {winners}.", winners=winners)
    else:
        now = msg("Round {round} of {rounds}.")
        if position.phase == "setup":
            now = msg("Round {round} of {rounds} (setup).")
        turn = msg("{who} to move: {asks}", who=view.players[view.seat].name, asks=view.prompt)
        yield joined([now.fill(round=view.round, rounds=rules.numbers.rounds), turn], " ")
    yield ""
    yield from _table(view, rules)
    for player in view.players:
        yield ""
        yield from _player(player, rules)
    yield from _panels(position)


def _table(view: View, rules: Ruleset) -> Iterator[str]:
    costs = zip(rules.numbers.queue_costs, view.queue, strict=False)
    scorings = zip(rules.numbers.emperor_scorings, view.emperor_tiles, strict=False)
    dice = zip(rules.actions, view.dice, strict=True)
    tile = msg("after round {round}: {tile}")
    yield from _labelled(msg("Packs"), [", ".join(rules.packs)])
    yield from _labelled(msg("Guests"), (_on_offer(id, cost, rules) for cost, id in costs))
    yield from _labelled(msg("Dice"), ["  ".join(" ".join([str(s)] * n) for s, n in dice if n)])
    yield from _labelled(msg("Politics"), _politics(view, rules))
    yield from _labelled(
        msg("Emperor"),
        (tile.fill(round=scoring.round, tile=rules.tiles[id].name) for scoring, id in scorings),
    )


def _on_offer(id: str, cost: int, rules: Ruleset) -> str:
    guest = rules.guests[id]
    return msg(
        "{price}  {guest} ({colour}, {vp} VP): {order}",
        price=rules.describe_goods({KRONES: cost}, brief=True),
        guest=guest.name,
        colour=rules.colours[guest.colour].name,
        vp=guest.vp,
        order=rules.describe_goods(guest.order, brief=True),
    )


def _politics(view: View, rules: Ruleset) -> Iterator[str]:
    for card in view.politics:
        claims = (msg("claimed by {who}", who=view.players[seat].name) for seat in card.claims)
        yield joined([rules.politics[card.id].brief(rules), *claims], "; ")


def _player(player: PlayerView, rules: Ruleset) -> Iterator[str]:
    head = msg("{who}: {vp} VP, {krones}, Emperor space {space}", who=player.name, vp=player.vp)
    yield head.fill(krones=rules.krones(player.krones), space=player.emperor)
    floors = sorted({room.floor for room in player.rooms}, reverse=True)
    drawn = {(room.floor, room.column): _room(room, rules) for room in player.rooms}
    columns = range(1, max(column for _, column in drawn) + 1)
    rows = (" ".join(drawn.get((floor, column), " . ") for column in columns) for floor in floors)
    held = (rules.entries(kind)[id] for kind, id in player.held)
    yield from _labelled(msg("Hotel"), rows)
    yield from _labelled(msg("Café"), _cafe(player, rules))
    yield from _labelled(msg("Kitchen"), [_goods(player.kitchen, rules)])
    yield from _labelled(msg("Staff"), [_names(rules.staff[id] for id in player.staff)])
    yield from _labelled(msg("Holds"), [_names(held)])
    if player.hand_size:
        yield from _labelled(msg("Hand"), [plural("{n} card", "{n} cards", player.hand_size)])


def _cafe(player: PlayerView, rules: Ruleset) -> Iterator[str]:
    for guest in player.cafe:
        goods = _goods(guest.lacks, rules)
        text = msg("{guest} lacks {goods}") if goods else msg("{guest} lacks nothing")
        yield text.fill(guest=rules.guests[guest.id].name, goods=goods)


def _room(room: RoomView, rules: Ruleset) -> str:
    symbol = say(letter_of(rules.colours, room.colour))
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
    return joined(entry.name for entry in entries)


def _labelled(label: str, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(filter(None, lines)):
        shown = "" if number else say(label)
        yield f"  {shown}{' ' * max(1, _LABEL_WIDTH - width_of(shown))}{say(line)}".rstrip()
