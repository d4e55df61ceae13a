"""What stands beside the form: a module with its boards, or the game as it is chosen so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from gah.engine.model.entries import Entry
from gah.engine.model.errors import GahError
from gah.engine.model.seating import HUMAN, Seat
from gah.engine.runtime.ruleset import Ruleset
from gah.kit import signs
from gah.kit.cards import body, card, is_card
from gah.kit.full_cards import full_card, text_card
from gah.kit.lines import Cell, Line, Rows, columns, flow, in_a_row, words, wrap
from gah.packs.checking.changes import EntryChange, changes_of
from gah.packs.loading.catalog import rules_for
from gah.packs.reading.pack import Pack
from gah.session import BOARD_WIDTH, TableView, first_seats, sample_table
from gah.text import msg
from gah.tui.screens.parts.names import kind_name
from gah.tui.screens.parts.page import heading
from gah.tui.screens.parts.street import Plot, street

TO_LEARN = {
    "nothing": msg("No new rules to learn"),
    "little": msg("Little to learn"),
    "some": msg("Some new rules to learn"),
    "much": msg("Much to learn"),
}
SAMPLE_SEATS = (f"{HUMAN}:Ada", f"{HUMAN}:Max")
CARD_WIDTH = 32
FEWEST_CARDS = 3


def learning_meter(pack: Pack) -> Line:
    """A pip for each step of what a pack adds to learn, if it says."""
    if not pack.manifest.to_learn:
        return []
    full = list(TO_LEARN).index(pack.manifest.to_learn)
    return [Cell(signs.PIP * full, "accent"), Cell("○" * (len(TO_LEARN) - 1 - full), "muted")]


class Exhibit:
    """One module or mod. Until it is prepared, it shows only its summary."""

    def __init__(self, pack: Pack, try_after: Pack | None) -> None:
        self.pack, self._try_after = pack, try_after
        self.rules: Ruleset | None = None
        """With the packs that it requires. A broken one has none."""
        self._boards: list[Callable[[int], Rows]] = []
        self._changes: list[EntryChange] = []

    def prepare(self) -> None:
        """Load it and play its sample game. That takes a while, so call it from a worker."""
        manifest = self.pack.manifest
        try:
            rules, required = rules_for([manifest.id]), rules_for(manifest.requires)
        except GahError:
            return
        own = [id for id in rules.registry.panels if id not in required.registry.panels]
        table = sample_table(manifest.id, [SAMPLE_SEATS, first_seats()]) if own else None
        boards = [partial(_board, table, id) for id in own if table and id in table.boards]
        changes = _varied(changes_of(self.pack))
        self.rules, self._boards, self._changes = rules, list(boards), changes

    def summary(self, width: int, *, is_on: bool, is_brief: bool = False) -> list[Line]:
        """A card that says what it changes, how much it adds to learn and when to try it."""
        manifest = self.pack.manifest
        lines = [words(manifest.description)]
        if manifest.to_learn:
            lines.append(in_a_row([learning_meter(self.pack), words(TO_LEARN[manifest.to_learn])]))
        if manifest.try_order and self._try_after:
            after = msg("Try it after {module}", module=self._try_after.manifest.name)
            lines += [] if is_brief else [words(after, "muted")]
        elif manifest.try_order:
            lines.append(
                [Cell(f"{signs.BONUS} ", "good"), *words(msg("Try this one first"), "good")]
            )
        rows = [row for line in lines for row in wrap(line, width - 2)]
        state = msg("on") if is_on else ""
        return card(manifest.name, rows, width, "good" if is_on else "accent", state)

    def draw(self, width: int, height: int, *, is_on: bool) -> list[Line]:
        """Its summary over its boards, and over as many of its cards as fill the height."""
        rows = [*self.summary(width, is_on=is_on), *body(self._counts(width - 2), width)]
        if boards := self._boards:
            rows += [[], *columns(boards, width, BOARD_WIDTH)]
        changes = [change for change in self._changes if not boards or self._card_of(change)]
        across = max(1, (width + 1) // (CARD_WIDTH + 1))
        cards: list[Line] = []
        for start in range(0, len(changes), across):
            pieces = [partial(self._card, change) for change in changes[start : start + across]]
            more = columns(pieces, width, CARD_WIDTH)
            is_due = not boards and start < FEWEST_CARDS
            if len(rows) + len(cards) + len(more) + 1 > height and not is_due:
                break
            cards += more
        return [*rows, [], heading(msg("Some of its cards")), *cards[:-1]] if cards else rows

    def _card_of(self, change: EntryChange) -> Entry | None:
        entry = self.rules.entries(change.kind).get(change.id) if self.rules else None
        return entry if entry and is_card(entry) else None

    def _counts(self, width: int) -> list[Line]:
        kinds = Counter(change.kind for change in self._changes if self._card_of(change))
        counts = (
            msg("{kind} ×{n}", kind=kind_name(k), n=n) for k, n in kinds.most_common() if n > 1
        )
        return flow((words(count, "muted") for count in counts), width, "  ")

    def _card(self, change: EntryChange, width: int) -> Rows:
        if self.rules and (entry := self._card_of(change)):
            return [*full_card(self.rules, entry, width), []]
        lines = [words(text) for text in change.text or [change.summary]]
        return [*text_card(change.name, lines, width), []]


def _board(table: TableView, id: str, width: int) -> Rows:
    return [heading(table.boards[id].title), *table.board(id, width)]


def _varied(changes: Sequence[EntryChange]) -> list[EntryChange]:
    """Each kind's first comes before any kind's second, so that a few show the most."""
    seen: Counter[str] = Counter()
    ranked = []
    for change in changes:
        ranked.append((seen[change.kind], change))
        seen[change.kind] += 1
    return [change for _, change in sorted(ranked, key=lambda pair: pair[0])]


def empty_street(rules: Ruleset, seats: Sequence[Seat], side: str, width: int, height: int) -> Rows:
    """A hotel for each seat, before any room is prepared."""
    hotels = [id for id, hotel in rules.hotels.items() if hotel.side == side] or [*rules.hotels]
    row = [Plot(seat.name, hotels[n % len(hotels)], {}) for n, seat in enumerate(seats)]
    return street(rules, row, width, height)


def gallery(exhibits: Sequence[Exhibit], on: Sequence[str], width: int) -> Rows:
    """The summaries of several."""

    def piece(exhibit: Exhibit, width: int) -> Rows:
        return [*exhibit.summary(width, is_on=exhibit.pack.id in on, is_brief=True), []]

    cards = columns([partial(piece, exhibit) for exhibit in exhibits], width, BOARD_WIDTH - 2)
    return cards[:-1]
