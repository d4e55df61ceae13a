"""All that there is to say about a spot: its card in full, and what the markers on it mean."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gah.engine.model.entries import EmperorTile, Entry, Guest, Holding, Politics, Staff
from gah.engine.model.moves import Move
from gah.engine.model.pieces import describe_all
from gah.kit.cards import is_card
from gah.kit.full_cards import full_card, text_card
from gah.kit.lines import Cell, Line, Rows, in_a_row, words
from gah.session import Marker, SeatView, TableView
from gah.text import joined, listed, msg, plural, sentence
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot

Page = Callable[[int], Rows]
"""Something to read, drawn for a width."""


def _on_dice(table: TableView, spot: Spot) -> list[Marker]:
    if not (number := spots.space_of(spot)):
        return []
    space = table.spaces[number]
    own = [die for die in space.dice if spots.die(space, die) == spot]
    return [marker for die in own for marker in table.markers("die", die)]


def _on_place(table: TableView, spot: Spot) -> list[Marker]:
    if number := spots.space_of(spot):
        return table.markers("space", str(number))
    if spot.panel == spots.HOTEL:
        return table.markers("room", spot.id, table.seat)
    return table.markers(*spot.card) if spot.card else []


def meanings(table: TableView, spot: Spot) -> list[Line]:
    """The meaning of each marker on a spot. What comes with a die is part of its consequence."""
    return [words(marker.meaning, "accent") for marker in _on_place(table, spot)]


def _entry(table: TableView, spot: Spot) -> Entry | None:
    return table.rules.entries(spot.card[0]).get(spot.card[1]) if spot.card else None


def _room(table: TableView, name: str) -> Iterator[str]:
    me, rules = table.me, table.rules
    room = me.rooms[name]
    group = me.groups[room.group]
    yield plural(
        "Its {colour} group of {n} room pays {goods} when full; occupied so far: {filled}",
        "Its {colour} group of {n} rooms pays {goods} when full; occupied so far: {filled}",
        group.size,
        colour=rules.colours[room.colour].name,
        goods=rules.describe_goods(group.bonus),
        filled=group.occupied,
    )
    yield msg("Occupied, it scores {vp} VP at the end", vp=me.floors[room.floor - 1].vp)
    if room.price is not None:
        yield msg("Preparing it costs {krones}", krones=table.rules.krones(room.price))
        if room.vp:
            yield msg("Preparing it scores {vp} VP", vp=room.vp)


def _space(table: TableView, number: int) -> Iterator[str]:
    space = table.spaces[number]
    strength = max(1, space.strength)
    yield plural("{n} die lies here", "{n} dice lie here", len(space.dice))
    if effects := table.rules.action_effects(number, strength):
        does = describe_all(effects, table.rules)
        yield msg("At strength {strength}: {effects}", strength=strength, effects=does)
    else:
        yield msg("Perform any other action at strength {strength}", strength=strength)
    if space.fee:
        yield msg("It costs you {krones}", krones=table.rules.krones(space.fee))


def _race(table: TableView, id: str) -> Iterator[str]:
    race = table.politics[id]
    left = listed(map(str, race.places[len(race.claims) :]))
    yield msg("Free places: {places} VP", places=left) if left else msg("No place is free")
    for player, (reached, needed) in zip(table.players, race.progress, strict=True):
        if player.seat in race.claims:
            vp = race.places[race.claims.index(player.seat)]
            yield msg("{who} claimed it for {vp} VP", who=player.name, vp=vp)
        elif player.is_opponent:
            yield msg("{who} claims by its cards, and need not meet the condition", who=player.name)
        else:
            yield msg(
                "{who}: {reached} of {needed}", who=player.name, reached=reached, needed=needed
            )


def _scoring(table: TableView, tile: str) -> Iterator[str]:
    for forecast in table.me.forecasts:
        if forecast.tile == tile:
            yield msg(
                "After round {round} you score your space and drop by {drop}. "
                "Reach {safe} to avoid the penalty, or {bonus} for the bonus",
                round=forecast.round,
                drop=forecast.drop,
                safe=forecast.safe_space,
                bonus=forecast.bonus_space,
            )


def _situation(table: TableView, spot: Spot) -> list[str]:
    """What is not printed on a spot's card."""
    if spot.panel == spots.HOTEL and spot.id:
        return list(_room(table, spot.id))
    if number := spots.space_of(spot):
        return list(_space(table, number))
    if spot.panel == spots.POLITICS and spot.id:
        return list(_race(table, spot.id))
    return list(_scoring(table, spot.id)) if spot.panel == spots.EMPEROR else []


def _sentences(texts: Sequence[str]) -> Line:
    return words(joined([joined(map(sentence, texts), ". "), "."], ""), "muted") if texts else []


def in_a_line(table: TableView, spot: Spot) -> list[Line]:
    """The same as running text, the most important first, for the prompt."""
    rules, situation = table.rules, _situation(table, spot)
    match entry := _entry(table, spot):
        case Guest():
            texts = [entry.describe(rules)[1:]]
        case Staff():
            texts = [Holding.describe(entry, rules)]
        case Politics() | EmperorTile():
            texts = [entry.describe(rules), situation[:1], situation[1:]]
        case Entry():
            texts = [entry.describe(rules)]
        case _:
            if spot.panel == spots.DICE:
                return [words(marker.meaning, "muted") for marker in _on_dice(table, spot)]
            texts = [situation[:1], situation[1:2]]
    return [line for line in map(_sentences, texts) if line]


def _track(table: TableView, width: int) -> Rows:
    values = table.rules.numbers.emperor_vp
    pairs = [[Cell(f"{space}:", "muted"), Cell(f"{vp}", "bold")] for space, vp in enumerate(values)]
    lines = [words(msg("The VP that you score on each space:")), in_a_row(pairs, "  ")]
    return text_card(msg("Emperor track"), lines, width)


def _seat(table: TableView, player: SeatView, width: int) -> Rows:
    lines = [words(msg("Emperor space {space}", space=player.emperor))]
    if not player.is_opponent:
        stock = {what: n for what, n in player.kitchen.items() if n}
        kitchen = table.rules.describe_goods(stock) or msg("nothing")
        lines.append(words(msg("Kitchen: {goods}", goods=kitchen)))
    return text_card(player.name, lines, width, f"seat{player.seat}", msg("{vp} VP", vp=player.vp))


def _rival(table: TableView, player: SeatView) -> list[Page]:
    """With a solo opponent's last card first."""
    boards = (board.id for board in table.boards.values() if board.seat == player.seat)
    links = [cell.card for id in boards for row in table.board(id, 0) for cell in row if cell.card]
    entries = [table.rules.entries(kind)[id] for kind, id in dict.fromkeys(links)]
    entries += [held.card for held in (*player.holdings, *player.staff)]
    entries += [guest.card for guest in player.cafe.values()]
    return [partial(_seat, table, player), *(partial(full_card, table.rules, e) for e in entries)]


def pages(table: TableView, spot: Spot) -> list[Page]:
    """The cards and tiles at a spot, in full."""
    rules, entry = table.rules, _entry(table, spot)
    printed = rules.card_text(entry) if entry else []
    more = [words(text) for text in _situation(table, spot)]
    markers = _on_dice(table, spot) + _on_place(table, spot)
    more += [words(m.meaning, "accent") for m in markers if m.meaning not in printed]
    if spot.panel == spots.EMPEROR:
        tiles = [
            partial(
                full_card,
                rules,
                rules.tiles[f.tile],
                more=list(map(words, _scoring(table, f.tile))),
            )
            for f in table.me.forecasts
        ]
        return [*tiles, partial(_track, table)]
    if entry:
        return [partial(full_card, rules, entry, more=more)]
    if number := spots.space_of(spot):
        return [partial(text_card, table.spaces[number].action.name, more)]
    if spot.panel == spots.HOTEL and spot.id:
        colour = table.me.rooms[spot.id].colour
        return [partial(text_card, msg("Room {room}", room=spot.id), more, colour=colour)]
    for player in table.rivals:
        if spot.panel == spots.rival(player.seat):
            return _rival(table, player)
    boards = (id for id in table.boards if spots.board(id) == spot.panel)
    return [partial(table.board, id) for id in boards]


def card_named(table: TableView, move: Move) -> Spot | None:
    """The first card that a button's move names."""
    rules = table.rules
    named = (rules.entries(kind).get(id) for id in move.args for kind in rules.registry.kinds)
    cards = (entry for entry in named if entry and is_card(entry))
    return next((Spot(spots.PROMPT, card=(card.kind, card.id)) for card in cards), None)
