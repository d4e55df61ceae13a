"""Your cards: those that you are looking at, those in play and those in your hand."""

from collections.abc import Iterator

from textual.geometry import Region

from gah.engine.model.entries import Staff
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    in_a_row,
    length,
    padded,
    styled,
    words,
    wrap,
)
from gah.session import HeldCard
from gah.text import joined, msg, plural
from gah.tui.table.choosing import spots
from gah.tui.table.panels.held_cards import Ruling, card_rows, state_tag, tags
from gah.tui.table.panels.panel import Sign, TablePanel, key

LONGEST_NAME = 26
USUAL_ROWS = 6
STRIPED = 70
"""Under this width a card takes several rows, so the hand is striped."""


class StaffPanel(TablePanel):
    """A row for each card: its price or its state, its name, and all that it does."""

    NAME = spots.STAFF
    KEYS = (key("s", "bring('staff')", msg("Staff"), msg("Go to your Staff"), "staff", show=True),)

    def inputs(self) -> object:
        return super().inputs(), self.shown.is_concealed

    def signs(self) -> Iterator[Sign]:
        yield state_tag("passive"), msg("a hired card, which works by itself")
        yield state_tag("ready"), msg("a hired card that you can use on your turn")
        yield state_tag("used"), msg("one that you have used for now")
        yield state_tag("held"), msg("something else that works for you")

    @property
    def cards(self) -> list[HeldCard]:
        """Those that may be shown, in their order."""
        me = self.shown.table.me
        if self.shown.is_concealed:
            return [*me.staff, *me.holdings]
        return [*me.looking, *me.staff, *me.hand, *me.holdings]

    def lay_out(self, width: int, height: int) -> Rows:
        """Where rows are short it gives up its heading, the cards that are done, and long texts."""
        title = in_a_row([self.heading(msg("Staff"), "bring('staff')"), self._summary()], "  ")
        heading = wrap([Cell(" "), *title], width)
        done = [card for card in self.cards if self._is_done(card)]
        is_browsed = self.has_cursor and self.shown.cursor not in self.shown.lit
        for head, folded, is_brief in (
            (heading, [], False),
            (heading, [], True),
            (heading, done, True),
            ([], done, True),
            (heading, done, True),  # it scrolls, and the heading counts the cards
        ):
            rows = self._rows(head, folded, width, is_brief=is_brief)
            if len(rows) <= height or (is_browsed and is_brief):
                break
        return rows

    @property
    def is_long(self) -> bool:
        """Whether it has more cards to tell of than its usual place has rows."""
        return sum(not self._is_done(card) for card in self.cards) > USUAL_ROWS

    def _is_done(self, card: HeldCard) -> bool:
        """Whether it has done all that it ever will, and cannot be chosen."""
        entry = card.card
        if card.where != "play" or not isinstance(entry, Staff):
            return False
        is_working = entry.triggers or entry.modifiers or entry.activations or entry.restrictions
        return not (is_working or entry.final) and spots.staff(card.id) not in self.shown.lit

    def _rows(
        self, heading: Rows, folded: list[HeldCard], width: int, *, is_brief: bool
    ) -> list[Line]:
        self.spots, cards = {}, [card for card in self.cards if card not in folded]
        rules, rows = self.shown.table.rules, list(map(list, heading))
        tag_width = max(map(length, tags(rules, self.cards)), default=0)
        names = min(LONGEST_NAME, max((length(words(c.card.name)) for c in cards), default=0))
        if folded:
            text = msg("{cards}: done", cards=joined(card.card.name for card in folded))
            line = [Cell(" "), *state_tag("passive", tag_width), Cell(" "), *words(text, "muted")]
            rows += [
                styled(padded(row, width), "on:card") for row in wrap(line, width, tag_width + 2)
            ]
        ruling = Ruling(tag_width, names, width, is_brief)
        for number, card in enumerate(cards):
            spot = spots.staff(card.id, card.card.kind)
            is_striped = width < STRIPED and number % 2
            paper = "card" if card.where == "play" else "surface" if is_striped else ""
            paper = "chosen" if self.is_chosen(spot) else paper
            is_lit = card.where == "play" or spot in self.shown.lit
            lines = card_rows(rules, card, ruling, self.pointer(spot), paper, is_lit=is_lit)
            self.spots[spot] = Region(0, len(rows), width, len(lines))
            rows += lines
        return rows

    def _summary(self) -> Line:
        me = self.shown.table.me
        parts = [msg("{n} hired", n=len(me.staff)), msg("{n} in hand", n=me.hand_size)]
        if self.shown.is_concealed and me.hand_size:
            parts[-1] = plural("{n} hidden card in hand", "{n} hidden cards in hand", me.hand_size)
        elif me.looking:
            parts.insert(0, msg("{n} to choose from", n=len(me.looking)))
        return words(joined(parts), "muted")
