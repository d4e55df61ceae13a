"""The queue of guests, as a row of cards."""

from collections.abc import Iterator

from textual.geometry import Region

from gah.kit import signs
from gah.kit.canvas import Canvas
from gah.kit.cards import body, guest_card
from gah.kit.counters import item, price
from gah.kit.lines import Cell, Line, Rows, centred, in_a_row, length, styled, widest, words
from gah.session import QueuePlace
from gah.text import msg
from gah.tui.table.choosing import spots
from gah.tui.table.panels.panel import Sign, TablePanel, key

NARROWEST, WIDEST, LOWEST, TALLEST = 15, 24, 5, 9
"""The size of a card."""


class GuestsPanel(TablePanel):
    """The dearest guest first. Each card has its price and its colour under it."""

    NAME = spots.GUESTS
    KEYS = (key("g", "bring('guests')", msg("guests"), msg("Go to the queue"), "guests"),)

    def signs(self) -> Iterator[Sign]:
        rules = self.shown.table.rules
        for id, entry in rules.items.items():
            yield [item(rules, id)], entry.name
        first = item(rules, next(iter(rules.items)))
        yield [first, first], msg("under a guest's name: the order, to be served before a check-in")
        yield [Cell("+"), first], msg("you gain it; under an order, as the guest's reward")
        yield [Cell("!", "bad bold")], msg("a module has a note here: put the cursor on it")
        for colour in rules.colours.values():
            if colour.any_room:
                text = msg("a {colour} guest takes a room of any colour", colour=colour.name)
                yield [Cell("   ", f"on:{colour.id}")], text

    def lay_out(self, width: int, height: int) -> Rows:
        queue = self.shown.table.queue
        across = max(1, min(len(queue), (width + 1) // (NARROWEST + 1)))
        card_width = min(WIDEST, (width + 1) // across - 1)
        top = 1 if height > LOWEST + 2 else 0
        card_height = max(LOWEST, min(TALLEST, height - top - 1))
        down = -(-len(queue) // across)
        canvas = Canvas(width, top + down * (card_height + 1))
        if top:
            canvas.line(0, 0, self.heading(msg("Queue"), "bring('guests')"))
        for index, place in enumerate(queue):
            row, column = divmod(index, across)
            x, y = column * (card_width + 1), top + row * (card_height + 1)
            self._card(canvas, place, Region(x, y, card_width, card_height))
        return self.finished(canvas)

    def _card(self, canvas: Canvas, place: QueuePlace, area: Region) -> None:
        x, y, width, height = area
        if (guest := place.card) is None:
            canvas.put(x, y, body([], width, height, "card/shade"))
            return
        rules, spot = self.shown.table.rules, spots.queue(guest.id)
        self.spots[spot] = area.grow((0, 0, 1, 0))
        paper = "chosen" if self.is_chosen(spot) else "card"
        canvas.put(x, y, guest_card(rules, guest, width, height, paper=paper))
        canvas.line(x, y + height, self._tag(place, width))
        if marks := self.marks("guest", guest.id):
            self._mark(canvas, marks, area)

    def _tag(self, place: QueuePlace, width: int) -> Line:
        assert place.card is not None
        rules, spot = self.shown.table.rules, spots.queue(place.card.id)
        cost, colour = price(rules, place.price), words(rules.colours[place.card.colour].name)
        text = widest(width - 1, in_a_row([cost, colour], " · "), in_a_row([cost, colour]), cost)
        text = widest(width - 1, [Cell(" "), *text], text)
        if spot == self.shown.cursor:
            return styled(centred([Cell(signs.CURSOR), *text], width), "bold on:accent")
        style = "muted" if spot not in self.shown.lit else "" if place.price else "good"
        return centred([self.pointer(spot), *styled(text, style)], width)

    @staticmethod
    def _mark(canvas: Canvas, marks: Line, area: Region) -> None:
        """In the lowest corner of the card that is blank. The prompt says what it means."""
        chip = styled([Cell(" "), *marks, Cell(" ")], "bold on:bad/shade")
        for line in (chip, marks, [Cell("!", "bad bold")]):
            x = area.right - length(line)
            for y in reversed(range(area.y + 2, area.bottom)):
                if x > area.x and not any(
                    canvas.is_written(at, y) for at in range(x - 1, area.right)
                ):
                    canvas.line(x, y, line)
                    return
