"""Which spots of the table a player chooses, one after the other, to make each legal move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gah.engine.model.moves import Move
from gah.session import BOARD_WIDTH, OpenQuestion, TableView, read_space_move
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot

Path = tuple[Spot, ...]
SERVE = Spot(spots.PROMPT, "serve")
ON_DICE = ("reroll_die", "turn_die", "add_die", "remove_die")
"""The questions whose moves name the faces of dice, and then any marked one."""


class Route(NamedTuple):
    """One way to a move. A move may have several."""

    path: Path
    move: Move


def items_button(number: int) -> Spot:
    """The button that opens the items dialog for one of the open questions."""
    return Spot(spots.PROMPT, f"items {number}")


def routes(table: TableView, question: OpenQuestion) -> list[Route]:
    """At least one route for every legal move. What has no place on the table is a button."""
    asked = {move: n for n, q in enumerate(question.asks) for move in q.moves}
    cells: dict[Move, list[Spot]] = {}
    for board in table.boards.values():
        linked = (cell for row in table.board(board.id, BOARD_WIDTH) for cell in row if cell.move)
        for spot in dict.fromkeys(spots.cell(spots.panel_of(board), cell) for cell in linked):
            if spot and spot.move:
                cells.setdefault(spot.move, []).append(spot)
    found, chosen_in_dialog = [], []
    for move in question.moves:
        if question.is_about_items(move):
            button = items_button(asked[move]) if move in asked else SERVE
            chosen_in_dialog += [Route((spot,), move) for spot in (*_wanting(table, move), button)]
            continue
        is_on_dice = move in asked and question.asks[asked[move]].id in ON_DICE
        paths = list(_on_dice(table, move) if is_on_dice else places_of(table, move))
        is_placed = bool(paths)
        if is_placed and move.verb == "use":
            # First, so that a card that is used every round need not cover the dice to be offered.
            card = paths[0][0]
            paths.insert(0, (card._replace(panel=spots.PROMPT),))
        paths += [(cell,) for cell in cells.get(move._replace(via=""), ())]
        paths = paths or [(spots.option(move),)]
        if not is_placed and move.args and move.args[0] in table.me.cafe:
            paths.append((spots.cafe(move.args[0]), spots.option(move)))
        found += [Route(path, move) for path in paths]
    # A guest who can move on is not chosen in order to be served.
    taken = {route.path[0] for route in found}
    return _told_apart(found) + [r for r in chosen_in_dialog if r.path[0] not in taken]


def _wanting(table: TableView, move: Move) -> list[Spot]:
    return [spots.cafe(move.args[-1])] if move.args[-1] in table.me.cafe else []


def places_of(table: TableView, move: Move) -> Iterator[Path]:
    """The places of the base game's moves. A plugin may use their verbs for other things."""
    me = table.me
    cards = {held.id: held.card.kind for held in me.cards}
    match move.verb, move.args:
        case "take" | "shoo" | "copy", (guest,) if guest in table.guests_on_offer:
            yield (spots.queue(guest),)
        case "fill", (guest,) if guest in me.cafe:
            yield (spots.cafe(guest),)
        case "checkin", (guest, room) if guest in me.cafe and room in me.rooms:
            yield spots.cafe(guest), spots.room(room)
            yield spots.room(room), spots.cafe(guest)
        case "prepare" | "occupy" | "remove" | "vacate", (room,) if room in me.rooms:
            yield (spots.room(room),)
        case "hire" | "keep" | "bottom" | "dismiss" | "use", (card, *_) if card in cards:
            yield (spots.staff(card, cards[card]),)
        case "refresh" | "recall" | "imitate", (card,) if card in cards:
            yield (spots.staff(card, cards[card]),)
        case "claim", (card,) if card in table.politics:
            yield (spots.politics(card),)
        case "die" | "action", _ if parts := read_space_move(move):
            if parts.space in table.rules.actions:
                die = spots.die(table.spaces[parts.space], parts.marked)
                is_copy = parts.action not in (0, parts.space)
                yield (die, spots.die(table.spaces[parts.action])) if is_copy else (die,)


def _on_dice(table: TableView, move: Move) -> Iterator[Path]:
    spaces = [table.spaces[int(word)] for word in move.args if word.isdecimal()]
    if spaces:
        marked = "" if move.args[-1].isdecimal() else move.args[-1]
        yield spots.die(spaces[0], marked), *map(spots.die, spaces[1:])


def boost_of(move: Move) -> tuple[int, bool] | None:
    """For a move that takes a die, its space and whether it is boosted."""
    parts = read_space_move(move) if move.verb == "die" else None
    return (parts.space, parts.boost) if parts else None


def _told_apart(found: list[Route]) -> list[Route]:
    """Where a path ends without settling the move, a button does. The boost is a switch."""

    def key(path: Path, move: Move) -> tuple[Path, bool]:
        return path, bool((boost := boost_of(move)) and boost[1])

    passing = Counter(
        key(path[:end], move) for path, move in found for end in range(1, len(path) + 1)
    )
    return [
        Route((*path, spots.option(move)) if passing[key(path, move)] > 1 else path, move)
        for path, move in found
    ]
