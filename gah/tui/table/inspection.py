"""All that there is to say about a spot: its card in full, and what the markers on it mean."""

from __future__ import annotations

from gah.engine.model.entries import Entry
from gah.engine.model.moves import Move
from gah.session import BOARD_WIDTH, Marker
from gah.text import listed, sentence
from gah.text.superseded import counted
from gah.tui import paint
from gah.tui.paint import Line, Run, Spot, joined
from gah.tui.panels import spots
from gah.tui.panels.guests import kitchen
from gah.tui.panels.scene import Tableau

Page = tuple[str, list[Line]]
"""A heading and its lines."""


def _markers(tableau: Tableau, spot: Spot) -> list[Marker]:
    if space := spots.space_of(spot):
        dice = tableau.table.spaces[space].dice
        own = [die for die in dice if spots.die(tableau.table, space, die) == spot]
        on_dice = [marker for die in own for marker in tableau.table.markers("die", die)]
        return on_dice + tableau.table.markers("space", str(space))
    if spot.panel == spots.HOTEL:
        return tableau.table.markers("room", spot.id, tableau.me.seat)
    return tableau.table.markers(*spot.card) if spot.card else []


def notes(tableau: Tableau, spot: Spot) -> list[Line]:
    """The meaning of each marker on a spot."""
    return [[Run(marker.meaning, "accent")] for marker in _markers(tableau, spot)]


def _card(tableau: Tableau, entry: Entry) -> Page:
    return entry.name, paint.card_text(entry, tableau.rules)


def _room(tableau: Tableau, name: str) -> Page:
    me, rules = tableau.me, tableau.rules
    room = me.rooms[name]
    group = me.groups[room.group]
    lines = [
        f"{sentence(rules.colours[room.colour].name)} group, {group.occupied} of {group.size} "
        f"occupied: pays {rules.describe_goods(group.bonus)} when full",
        f"An occupied room here scores {me.floors[room.floor - 1].vp} VP at the end",
    ]
    if room.price is not None:
        printed = f" and scores {room.vp} VP" if room.vp else ""
        lines.append(f"Preparing it costs {counted(room.price, 'krone')}{printed}")
    return f"Room {name}", [[Run(line)] for line in lines]


def _emperor(tableau: Tableau) -> list[Page]:
    rules, forecast = tableau.rules, tableau.me.forecast
    numbers, pages = rules.numbers, []
    for scoring, id in zip(numbers.emperor_scorings, tableau.table.emperor_tiles, strict=False):
        if forecast and scoring.round >= forecast.round:
            rule = (
                f"Disks drop by {scoring.drop}: reach {scoring.drop + 1} to avoid the penalty, "
                f"{scoring.drop + numbers.emperor_bonus_space} for the bonus"
            )
            name, lines = _card(tableau, rules.tiles[id])
            pages.append((f"{name}, after round {scoring.round}", [[Run(rule)], *lines]))
    values = [
        [
            Run(
                "Space" + "".join(f"{space:>3}" for space in range(len(numbers.emperor_vp))),
                "muted",
            )
        ],
        [Run("VP   " + "".join(f"{vp:>3}" for vp in numbers.emperor_vp))],
    ]
    return [*pages, ("Before the drop, each disk scores", values)]


def _politics(tableau: Tableau, id: str) -> list[Line]:
    card = tableau.table.politics[id]
    left = tableau.rules.numbers.politics_vp[len(card.claims) :]
    lines = [[Run(f"Free places: {listed(map(str, left))} VP" if left else "No place is free")]]
    for seat, (reached, needed) in enumerate(card.progress):
        if seat in card.claims:
            text = (
                f" claimed it for {tableau.rules.numbers.politics_vp[card.claims.index(seat)]} VP"
            )
        elif tableau.table.seats[seat].is_opponent:
            continue
        else:
            text = f": {reached} of {needed}"
        lines.append([tableau.name(seat), Run(text)])
    return lines


def _rival(tableau: Tableau, seat: int) -> list[Page]:
    player, rules = tableau.table.players[seat], tableau.rules
    lines = paint.hotel_grid(
        player.rooms.values(), lambda room: [paint.room_face(room, room.state, rules)], walls=True
    )
    if not tableau.table.seats[seat].is_opponent:
        lines.append([Run("Kitchen: "), *joined(kitchen(tableau, player, form="{n} {name}"), ", ")])
    cards: list[Entry] = [guest.card for guest in player.cafe.values()]
    cards += [held.card for held in player.holdings + player.staff]
    return [(player.name, lines), *(_card(tableau, card) for card in cards)]


def pages(tableau: Tableau, spot: Spot) -> list[Page]:
    """The cards and tiles at a spot, in full."""
    rules, found = tableau.rules, []
    if spot.card and (entry := rules.entries(spot.card[0]).get(spot.card[1])):
        found = [_card(tableau, entry)]
    elif spot.panel == spots.HOTEL and spot.id:
        found = [_room(tableau, spot.id)]
    elif spot.panel == spots.EMPEROR:
        found = _emperor(tableau)
    elif spot.panel.startswith(spots.RIVAL):
        found = _rival(tableau, int(spot.panel.removeprefix(spots.RIVAL)))
    elif spot.panel.startswith(spots.BOARD):
        id = spot.panel.removeprefix(spots.BOARD)
        found = [(rules.registry.panels[id].title, tableau.board(id, 2 * BOARD_WIDTH - 4))]
    if found:
        more = _politics(tableau, spot.id) if spot.panel == spots.POLITICS and spot.id else []
        found[0] = found[0][0], found[0][1] + more + notes(tableau, spot)
    return found


def in_a_line(tableau: Tableau, spot: Spot, *, is_named: bool) -> Line:
    """The same as running text, where that is short, without a name that was just said."""
    is_single = spot.card or spot.panel in (spots.HOTEL, spots.EMPEROR)
    if not is_single or not (found := pages(tableau, spot)):
        return []
    heading, lines = found[0]
    if spot.card and spot.card[0] in ("guest", "staff"):
        lines = lines[1:]
    if spot.panel == spots.POLITICS:
        lines = [line for line in lines[1:] if line[0] != tableau.name(tableau.me.seat)]
    lines = [line for line in lines if line and line[0].style != "muted"]
    lines = [line[:1] if len(line) > 2 else line for line in lines]  # an order without its letters
    sentences = (
        [
            Run(
                paint.words(line).rstrip(".") + ".",
                "accent" if line[0].style == "accent" else "muted",
            )
        ]
        for line in lines
    )
    name = [] if is_named or spot.panel == spots.POLITICS else [Run(f"{heading}. ", "muted bold")]
    return name + joined(sentences)


def card_named(tableau: Tableau, move: Move) -> Spot | None:
    """The first card that a button's move names."""
    rules = tableau.rules
    named = (rules.entries(kind).get(id) for id in move.args for kind in rules.registry.kinds)
    cards = (entry for entry in named if entry and paint.is_card(entry))
    return next((Spot(spots.PROMPT, card=(card.kind, card.id)) for card in cards), None)
