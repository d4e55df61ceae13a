"""Your cards: those that you are looking at, those in play and those in your hand."""

from collections.abc import Iterator
from functools import lru_cache

from textual.geometry import Region

from gah.engine.model.entries import Holding, Staff
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.counters import price
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    capitalised,
    centred,
    fitting,
    in_a_row,
    length,
    padded,
    shortened,
    styled,
    widest,
    words,
    wrap,
)
from gah.session import HeldCard
from gah.text import joined, msg, plural, tr
from gah.tui.table.choosing import spots
from gah.tui.table.choosing.spots import Spot
from gah.tui.table.panels.panel import Sign, TablePanel, key

LONGEST_NAME = 26
LEAST_TEXT = 36
"""With less room than this beside its name, a card's text goes under it."""
USUAL_ROWS = 6
STRIPED = 70
"""Under this width a card takes several rows, so the hand is striped."""
TAGS = {
    "ready": (msg("ready"), "bold on:accent"),
    "used": (msg("used"), "on:frame"),
    "passive": (msg("hired"), "bold on:good"),
    "held": (msg("yours"), "bold on:muted"),
}


class StaffPanel(TablePanel):
    """A row for each card: its price or its state, its name, and all that it does."""

    NAME = spots.STAFF
    KEYS = (key("s", "bring('staff')", msg("Staff"), msg("Go to your Staff"), "staff", show=True),)

    def inputs(self) -> object:
        return super().inputs(), self.shown.is_concealed

    def signs(self) -> Iterator[Sign]:
        yield self._state("passive"), msg("a card in play, which works by itself")
        yield self._state("ready"), msg("a card in play that you can use on your turn")
        yield self._state("used"), msg("one that you have used for now")
        yield self._state("held"), msg("something else that works for you")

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
        is_working = entry.triggers or entry.modifiers or entry.activations or entry.final
        return not is_working and spots.staff(card.id) not in self.shown.lit

    def _rows(
        self, heading: Rows, folded: list[HeldCard], width: int, *, is_brief: bool
    ) -> list[Line]:
        self.spots, cards = {}, [card for card in self.cards if card not in folded]
        rows = list(map(list, heading))
        tag_width = max((length(self._tag(card)) for card in self.cards), default=0)
        names = min(LONGEST_NAME, max((length(words(c.card.name)) for c in cards), default=0))
        if folded:
            text = msg("{cards}: done", cards=joined(card.card.name for card in folded))
            line = [Cell(" "), *self._state("passive", tag_width), Cell(" "), *words(text, "muted")]
            rows += [
                styled(padded(row, width), "on:card") for row in wrap(line, width, tag_width + 2)
            ]
        for number, card in enumerate(cards):
            spot = spots.staff(card.id, card.card.kind)
            head = [self.pointer(spot), *self._tag(card, tag_width), Cell(" ")]
            lines = self._card(card, spot, head, names, width, is_brief=is_brief)
            self.spots[spot] = Region(0, len(rows), width, len(lines))
            is_striped = width < STRIPED and number % 2
            paper = "card" if card.where == "play" else "surface" if is_striped else ""
            paper = "chosen" if self.is_chosen(spot) else paper
            rows += [styled(padded(line, width), paper and f"on:{paper}") for line in lines]
        return rows

    def _summary(self) -> Line:
        me = self.shown.table.me
        parts = [msg("{n} hired", n=len(me.staff)), msg("{n} in hand", n=me.hand_size)]
        if self.shown.is_concealed and me.hand_size:
            parts[-1] = plural("{n} hidden card in hand", "{n} hidden cards in hand", me.hand_size)
        elif me.looking:
            parts.insert(0, msg("{n} to choose from", n=len(me.looking)))
        return words(joined(parts), "muted")

    @staticmethod
    def _state(state: str, width: int = 0) -> Line:
        text, style = TAGS[state]
        return styled(centred([Cell(" "), *words(text), Cell(" ")], width), style)

    def _tag(self, card: HeldCard, width: int = 0) -> Line:
        if card.price is None:
            is_staff = isinstance(card.card, Staff) or card.state != "passive"
            return self._state(card.state if is_staff else "held", width)
        is_cheaper = isinstance(card.card, Staff) and card.price < card.card.cost
        cost = [Cell(" "), *price(self.shown.table.rules, card.price), Cell(" ")]
        line = [Cell(" " * (width - length(cost))), *cost]
        return styled(line, "good bold" if is_cheaper else "accent bold")

    def _card(
        self, card: HeldCard, spot: Spot, head: Line, names: int, width: int, *, is_brief: bool
    ) -> list[Line]:
        is_beside = width - length(head) - names - 2 >= LEAST_TEXT
        room = names if is_beside else width - length(head)
        first = [*head, Cell(shortened(card.card.name, room), "bold")]
        indent = length(head) + names + 2 if is_beside else 3
        style = "" if card.where == "play" or spot in self.shown.lit else "muted"
        full, brief = (styled(text, style) for text in self._texts(card))
        wordings = [[full], [brief]] if is_brief else [[full]]
        text = fitting(wordings, width - indent) or wrap(wordings[-1][0], width - indent)
        if is_beside:
            rows = [
                [*padded([] if y else first, indent), *row] for y, row in enumerate(text or [[]])
            ]
        elif is_brief and (short := widest(width - length(first) - 2, full, brief)):
            rows = [[*first, Cell("  "), *short]]
        else:
            rows = [first, *([Cell(" " * indent), *row] for row in text)]
        return rows

    def _texts(self, card: HeldCard) -> tuple[Line, Line]:
        """In full and in brief, with what a game-end card is worth now."""
        whole, short = _card_texts(self.shown.table.rules, card.card.kind, card.card.id)
        now = tr("now {vp} VP", vp=card.worth or 0)
        worth = [] if card.worth is None else [Cell(now, "good on:good/shade")]
        full, brief = words(whole), capitalised(words(short))
        return in_a_row([full, worth]), in_a_row([brief, worth])


@lru_cache(maxsize=128)
def _card_texts(rules: Ruleset, kind: str, id: str) -> tuple[str, str]:
    entry = rules.entries(kind)[id]
    lines = Holding.describe(entry, rules) if isinstance(entry, Staff) else entry.describe(rules)
    return joined(lines, ". "), entry.brief(rules)
