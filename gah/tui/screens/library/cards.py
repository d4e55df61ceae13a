"""The card browser: a table to search, sort and filter, with the drawn card beside it."""

from __future__ import annotations

from functools import cache, partial
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup
from textual.events import Key
from textual.widgets import DataTable

from gah.engine.model.components import Hotel
from gah.engine.model.entries import KRONES, Entry, Guest
from gah.engine.runtime.ruleset import Ruleset
from gah.kit.cards import band, body, guest_band
from gah.kit.counters import order, price
from gah.kit.full_cards import full_card
from gah.kit.lines import Cell, Line, Rows, in_a_row, paragraph, words, wrap
from gah.text import joined, msg, sentence
from gah.tui.screens.library.card_index import FACETS, SORTS, CardIndex, IndexCard
from gah.tui.screens.library.search import NOTHING_FOUND, SearchBar
from gah.tui.screens.parts.fields import ListField, Value
from gah.tui.screens.parts.lists import Grid, GridColumn
from gah.tui.screens.parts.names import kind_name
from gah.tui.screens.parts.page import BACK, Page, Reader, heading

ORDER_WIDTH, CARD_HEIGHT = 12, 12
MOST_ROWS = 600
"""A longer table would hold up each letter that is typed."""
COLUMNS = {
    "name": GridColumn(msg("Name"), 14, share=1),
    "kind": GridColumn(msg("Kind"), 17, from_width=75),
    "colour": GridColumn(msg("Colour"), 7),
    "order": GridColumn(msg("Order"), ORDER_WIDTH),
    "vp": GridColumn(msg("VP"), 3, is_number=True),
    "cost": GridColumn(msg("Cost"), 5, is_number=True),
    "text": GridColumn(msg("Does"), 30, share=2, from_width=120),
}
UNFILTERED = {
    "kind": msg("Any kind"),
    "colour": msg("Any colour"),
    "order": msg("Any order"),
    "vp": msg("Any VP"),
    "cost": msg("Any cost"),
}
RECONSTRUCTED, OWN_DESIGN = Cell("~", "accent bold"), Cell("*", "accent bold")


class CardBrowser(Page):
    """Typing searches names, kinds and full texts. A click on a column's title sorts by it."""

    KEPT = ("_filters", "_sort", "_is_reversed")
    HEADING = msg("Cards")
    DEFAULT_CSS = """
    CardBrowser {
        #filters ListField { width: 14fr; max-width: 24; background: $surface; }
        #filters ListField:focus-within { background: $cursor; }
        #filters #kind { width: 21fr; }
        #filters #order { width: 18fr; }
        #filters #vp, #filters #cost { width: 12fr; }
        Grid { width: 1fr; }
        Reader { width: 30; }
        &.-wide Reader { width: 38; }
        &.-vast Reader { width: 45; }
        &.-tall #filters { margin: 1 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "in_grid('cursor_up')", show=False),
        Binding("down", "in_grid('cursor_down')", show=False),
        Binding("pageup", "in_grid('page_up')", show=False),
        Binding("pagedown", "in_grid('page_down')", show=False),
        Binding("tab", "app.focus_next", msg("filters")),
        Binding("ctrl+s", "sort", msg("sort"), tooltip=msg("By the next column")),
        Binding("ctrl+r", "reverse", msg("reverse")),
        Binding("shift+down", "turn(1)", msg("read on")),
        Binding("shift+up", "turn(-1)", show=False),
        BACK,
    ]

    def __init__(self, rules: Ruleset, *, with_opponents: bool = True) -> None:
        super().__init__()
        self._rules, self._index = rules, CardIndex(rules, with_opponents=with_opponents)
        self._search = SearchBar(msg("such as: blue guest wine"))
        self._grid = Grid(list(COLUMNS.values()), rules)
        self._grid.can_focus = False
        self._row = cache(lambda index: _row(self._index.cards[index]))
        self._facet_values = cache(self._index.values)
        self._filters: dict[str, Any] = {}
        self._sort, self._is_reversed = "", False
        self._found: list[int] = []

    def compose_body(self) -> ComposeResult:
        yield self._search
        with HorizontalGroup(id="filters"):
            for facet in FACETS:
                yield ListField("", partial(self._filter_values, facet), id=facet)
        yield Horizontal(self._grid, Reader(rules=self._rules))

    def _filter_values(self, facet: str) -> list[Value]:
        now, filters = self._filters.get(facet), self._filters
        values = [Value(UNFILTERED[facet], partial(filters.pop, facet, None), now is None)]
        for value in self._facet_values(facet):
            choose = partial(filters.update, {facet: value})
            values.append(Value(_filter_label(self._rules, facet, value), choose, value == now))
        return values

    def on_mount(self) -> None:
        self._list()

    def on_input_changed(self) -> None:
        self._list()

    def on_field_changed(self) -> None:
        for field in self.query(ListField):
            field.bring_up_to_date()
        self._list()

    def on_key(self, event: Key) -> None:
        self._search.take(event)

    def _list(self) -> None:
        terms = self._search.terms
        found = self._index.find(terms, self._filters, self._sort, is_reversed=self._is_reversed)
        self._found = found[:MOST_ROWS]
        self._search.tell(len(self._found), len(self._index.cards))
        if len(found) > MOST_ROWS:
            self.remark(msg("More cards match than are listed. Search or filter to see them."))
        else:
            self.remark(msg("Grand Austria Hotel"))
        arrow = "↓" if self._is_reversed else "↑"
        columns = [
            column._replace(title=joined([column.title, arrow], "")) if id == self._sort else column
            for id, column in COLUMNS.items()
        ]
        self._grid.show([self._row(index) for index in self._found], 0, columns)
        self.on_data_table_row_highlighted()

    def on_data_table_row_highlighted(self) -> None:
        if (row := self._grid.highlighted) is not None:
            self.query_one(Reader).show(partial(_draw, self._index.cards[self._found[row]]))
        else:
            text = msg("No card passes these filters.") if self._filters else NOTHING_FOUND
            self.query_one(Reader).show(lambda width, _: paragraph(text, width, "muted"))

    def on_data_table_header_selected(self, event: DataTable.HeaderSelected) -> None:
        if (id := list(COLUMNS)[int(event.column_key.value or 0)]) in SORTS:
            self._sort, self._is_reversed = id, id == self._sort and not self._is_reversed
            self._list()

    async def action_in_grid(self, action: str) -> None:
        """Move in the table while the search box or a filter keeps the focus."""
        await self._grid.run_action(action)

    def action_sort(self) -> None:
        """Sort by the next column in view, and after the last by none."""
        in_view = (list(COLUMNS)[int(key.value or 0)] for key in self._grid.columns)
        ids = ["", *(id for id in in_view if id in SORTS)]
        self._sort = ids[(ids.index(self._sort) + 1) % len(ids)] if self._sort in ids else ""
        self._list()

    def action_reverse(self) -> None:
        """Turn the order round."""
        self._is_reversed = not self._is_reversed
        self._list()


def _filter_label(rules: Ruleset, facet: str, value: Any) -> str:
    match facet:
        case "kind":
            return kind_name(value)
        case "colour":
            return sentence(rules.colours[value].name)
        case "order":
            return msg("With {item}", item=rules.items[value].name)
        case "vp":
            return msg("{vp} VP", vp=value)
    return rules.describe_goods({KRONES: value}, brief=True)


def _row(card: IndexCard) -> list[Line]:
    entry, rules = card.entry, card.rules
    marks = [
        [RECONSTRUCTED] if entry.reconstructed else [],
        [OWN_DESIGN] if entry.own_design else [],
    ]
    return [
        in_a_row([words(entry.name), *marks]),
        words(kind_name(entry.kind), "muted"),
        words(rules.colours[card.colour].name, card.colour) if card.colour else [],
        order(rules, card.order, ORDER_WIDTH),
        [] if card.vp is None else [Cell(str(card.vp))],
        [] if card.cost is None else price(rules, card.cost),
        words(_does(card), "muted"),
    ]


def _does(card: IndexCard) -> str:
    """A plugin's kind may have no brief text, and its whole text would fill the table."""
    entry = card.entry
    has_brief = type(entry).brief is not Entry.brief
    return sentence(entry.brief(card.rules)) if has_brief else ""


def _draw(card: IndexCard, width: int, height: int) -> Rows:
    rows = [
        *wrap(heading(kind_name(card.entry.kind)), width),
        *_large_card(card, width),
    ]
    legend = [row for line in _legend() for row in wrap(line, width, 2)]
    return [*rows, *([] for _ in range(max(1, height - len(rows) - len(legend)))), *legend]


def _large_card(card: IndexCard, width: int) -> Rows:
    """With air between its lines, which the table's own cards have no room for."""
    entry, rules = card.entry, card.rules
    if isinstance(entry, Hotel):
        return full_card(rules, entry, width)
    if isinstance(entry, Guest):
        head, rows = guest_band(entry, width, 2), [[], order(rules, entry.order, width - 2)]
    elif card.cost is not None:
        cost = rules.describe_goods({KRONES: card.cost}, brief=True)
        head, rows = band(entry.name, cost, "good", width, 2), []
    else:
        head, rows = band(entry.name, "", "accent", width, 2), []
    printed = len(rules.printed_text(entry))
    for number, text in enumerate(rules.card_text(entry)):
        rows += [[], *paragraph(text, width - 2, "" if number < printed else "accent")]
    return [*head, *body([*rows, []], width, CARD_HEIGHT)]


def _legend() -> list[Line]:
    return [
        [RECONSTRUCTED, Cell(" "), *words(msg("has reconstructed values"), "muted")],
        [OWN_DESIGN, Cell(" "), *words(msg("this edition's own design"), "muted")],
    ]
