"""Your café and your kitchen."""

from collections.abc import Iterator

from textual.geometry import Region

from gah.engine.runtime.ruleset import Ruleset
from gah.kit.cards import band, body, guest_band, reward
from gah.kit.counters import item, order
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    flow,
    length,
    padded,
    spread,
    styled,
    widest,
    words,
)
from gah.session import CafeGuest, SeatView
from gah.text import msg, plural, tr
from gah.tui.table.choosing import spots
from gah.tui.table.panels.panel import Sign, TablePanel, key

WIDEST = 46
STATE_WIDTH = 15
TALLEST = 5
"""The most rows for one table, with the gap after it."""


def kitchen(rules: Ruleset, player: SeatView, width: int, height: int) -> list[Line]:
    """What a seat has of each item, with their names if there is room."""
    tiles = {id: (item(rules, id), "bold" if n else "dim") for id, n in player.kitchen.items()}
    named = [
        [tile, Cell(" "), *words(rules.describe_goods({id: player.kitchen[id]}), style)]
        for id, (tile, style) in tiles.items()
    ]
    column = max(map(length, named), default=0)
    aligned = [padded(part, column) for part in named]
    in_pairs = [padded(part, max(map(length, named[n % 2 :: 2]))) for n, part in enumerate(named)]
    for parts, gap in ((aligned, "  "), (aligned, " "), (in_pairs, " "), (named, "  ")):
        if len(rows := flow(parts, width, gap)) <= height:
            return rows
    return flow(
        ([tile, Cell(str(player.kitchen[id]), style)] for id, (tile, style) in tiles.items()), width
    )


class CafePanel(TablePanel):
    """Each table with its guest, what the guest lacks, and whether a room is vacant."""

    NAME = spots.CAFE
    KEYS = (
        key("c", "bring('cafe')", msg("café"), msg("Go to your café"), "cafe"),
        key("v", "serve", msg("serve"), msg("Move items from your kitchen to guests")),
    )

    def signs(self) -> Iterator[Sign]:
        rules = self.shown.table.rules
        first = next(iter(rules.items))
        yield order(rules, {first: 1}, 3, {}), msg("an item that a guest has been served")
        yield [item(rules, first), Cell("2")], msg("so many are in your kitchen")

    def lay_out(self, width: int, height: int) -> Rows:
        table, me, width = self.shown.table, self.shown.table.me, min(width, WIDEST)
        tables = max(1, len(me.cafe) + me.free_tables)
        stock = kitchen(table.rules, me, width, max(1, min(3, height - 1 - 3 * tables)))
        room = height - len(stock)
        needs = 2 * len(me.cafe) + me.free_tables
        rows = [self.heading(msg("Café"), "bring('cafe')")] if room > needs else []
        room -= len(rows)
        pitch = max(2, min(TALLEST, room // tables))
        size = pitch - 1 if pitch > 3 else pitch
        low = [guest for guest in me.cafe.values() if self._fits_a_row(guest, width)]
        for guest in me.cafe.values():
            lines = self._guest(guest, width, 1 if guest in low[: max(0, needs - room)] else size)
            self.spots[spots.cafe(guest.id)] = Region(0, len(rows), width, len(lines))
            rows += lines + [[]] * (pitch - size)
        for _ in range(me.free_tables):
            rows += _free_table(width, size if pitch * tables <= room else 1) + [[]] * (
                pitch - size
            )
        if height - len(rows) > len(stock):
            rows += [[]] * (height - len(rows) - len(stock) - 1)
            rows.append(words(tr("Kitchen").upper(), "accent bold"))
        return [*rows, *stock]

    def _order_beside(self, guest: CafeGuest, width: int) -> Line:
        room = min(width // 2, width - 2 - length(words(guest.card.name)))
        return order(self.shown.table.rules, guest.card.order, room, guest.lacks)

    def _fits_a_row(self, guest: CafeGuest, width: int) -> bool:
        """Beside its order. A name that no band could hold is shortened either way."""
        name = length(words(guest.card.name))
        return name + length(self._order_beside(guest, width)) < width or name > width

    def _guest(self, guest: CafeGuest, width: int, height: int) -> list[Line]:
        rules, spot = self.shown.table.rules, spots.cafe(guest.id)
        pointer = self.pointer(spot)
        if height == 1:
            tiles = self._order_beside(guest, width)
            name = band(guest.card.name, "", guest.card.colour, width - 1 - length(tiles))
            return [[pointer, *name[0], *tiles]]
        room = min(width // 2, width - STATE_WIDTH - 2)
        tiles = [pointer, *order(rules, guest.card.order, room, guest.lacks)]
        state = widest(width - length(tiles) - 1, *self._states(guest))
        rows = [spread(tiles, state, width - 1 if length(tiles + state) < width - 1 else width)]
        paper = "chosen" if self.is_chosen(spot) else "card"
        lines = [*guest_band(guest.card, width), styled(padded(rows[0], width), f"on:{paper}")]
        if height > 2:
            marks = widest(width - 2, self.marks("guest", guest.id))
            brings = reward(rules, guest.card, width - length(marks), height - 2)
            brings[-1:] = (
                [spread(row, marks, width - 1) for row in brings[-1:]] if marks else brings[-1:]
            )
            lines += body(brings, width, height - 2, paper)
        return lines

    def _states(self, guest: CafeGuest) -> Iterator[Line]:
        """Whether a room is vacant, in ever fewer words. All but the last name the colour."""
        colour = self.shown.table.rules.colours[guest.card.colour]
        if guest.card.rooms != 1 or guest.card.stays or guest.card.leaves_by:
            return _own_wish(guest)
        if guest.has_room:
            style = "good bold" if guest.is_complete else "good"
            full = (
                msg("{colour}, vacant room")
                if colour.any_room
                else plural("vacant {colour} room", "vacant {colour} rooms", 1)
            )
            texts = [full, msg("{colour}, room OK"), msg("room OK")]
        else:
            style = "bad bold" if guest.is_complete else "muted"
            full = msg("{colour}, no room") if colour.any_room else msg("no {colour} room")
            texts = [full, msg("no room")]
        return (words(text.fill(colour=colour.name), style) for text in texts)


def _own_wish(guest: CafeGuest) -> Iterator[Line]:
    """For a guest whose colour does not say what it needs."""
    if not guest.suits:
        return iter([words(msg("takes no room"), "muted"), words(msg("no stay"), "muted")])
    texts = [msg("rooms to suit"), msg("room OK")]
    if not guest.has_room:
        texts = [msg("no rooms to suit"), msg("no room")]
    style = "good" if guest.has_room else "bad" if guest.is_complete else "muted"
    return (words(text, style) for text in texts)


def _free_table(width: int, height: int) -> list[Line]:
    label = widest(width - 4, words(f" {tr('free table')} ", "muted"))
    left = (width - 2 - length(label)) // 2
    right = width - 2 - left - length(label)
    if height == 1:
        return [[Cell("╌" * (left + 1), "frame"), *label, Cell("╌" * (right + 1), "frame")]]
    middle = [[Cell(f"╎{' ' * (width - 2)}╎", "frame")]] * (height - 2)
    bottom = [Cell("╰" + "╌" * left, "frame"), *label, Cell("╌" * right + "╯", "frame")]
    return [[Cell(f"╭{'╌' * (width - 2)}╮", "frame")], *middle, bottom]
