"""One card after another, drawn as its values are typed in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import islice
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Input

from gah.engine.model.entries import Entry
from gah.engine.model.errors import GahError
from gah.kit import signs
from gah.kit.full_cards import full_card
from gah.kit.lines import (
    Cell,
    Line,
    Rows,
    in_a_row,
    length,
    padded,
    paragraph,
    spread,
    styled,
    words,
    wrap,
)
from gah.storage.box import MOD_ID, BoxCard, BoxSection, MyBox
from gah.text import data_term, msg, plural, sentence, term
from gah.tui.dialogs.questions import AskName
from gah.tui.screens.library.search import folded
from gah.tui.screens.parts.lists import Menu
from gah.tui.screens.parts.names import kind_name
from gah.tui.screens.parts.page import Page, Reader, heading
from gah.tui.widgets.picture import Picture
from gah.tui.widgets.text import TextBox, plain

WIDEST_CARD, NEXT_CARDS = 48, 5


def remaining(cards: Sequence[BoxCard]) -> str:
    """How many of their values are still ours."""
    left, total = sum(len(c.unknown) for c in cards), sum(len(c.keys) for c in cards)
    if not left:
        return msg("All {total} values are yours", total=total)
    return plural(
        "{n} of {total} values remains", "{n} of {total} values remain", left, total=total
    )


class BoxEntryScreen(Page):
    """Typing replaces the value under the cursor. Enter takes it, whether it is changed or not."""

    KEPT = ("_place",)
    HEADING = msg("My box")
    AUTO_FOCUS = "TextBox"
    DEFAULT_CSS = """
    BoxEntryScreen {
        Menu { display: none; width: 30; height: 100%; margin-right: 1; }
        &.-wide Menu, &.-vast Menu { display: block; }
        &.-short #body { padding-top: 1; }
        #form { width: 5fr; max-width: 72; }
        #form Picture { padding: 0 1; overflow: hidden; }
        TextBox, TextBox:focus { width: 1fr; margin: 1 1 0 1; background: $cursor; }
        Reader { width: 4fr; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "confirm", msg("confirm"), priority=True),
        Binding("down,tab", "value(1)", msg("skip"), priority=True),
        Binding("up,shift+tab", "value(-1)", show=False, priority=True),
        Binding("pagedown", "card(1)", msg("next card"), priority=True),
        Binding("pageup", "card(-1)", show=False, priority=True),
        Binding("ctrl+r", "put_back", msg("put back"), priority=True),
        Binding("ctrl+f", "find", msg("find"), priority=True),
        Binding("escape", "back", msg("back")),
    ]

    def __init__(self, box: MyBox, section: BoxSection) -> None:
        super().__init__()
        self._box, self._cards, self._title = box, section.cards, section.name
        self._places = [(card, key) for card in section.cards for key in card.keys]
        self._place = next((n for n, (c, key) in enumerate(self._places) if key in c.unknown), 0)
        self._drawn: Entry | None = None
        self._fault = ""
        self._keys_by_row: list[str] = []
        self._menu, self._input = Menu(), TextBox()
        self._menu.can_focus = False
        self._values, self._notes = Picture(self._draw_values), Picture(self._draw_notes)
        self._reader = Reader(self._draw_card)

    @property
    def _card(self) -> BoxCard:
        return self._places[self._place][0]

    @property
    def _key(self) -> str:
        return self._places[self._place][1]

    def compose_body(self) -> ComposeResult:
        with Horizontal():
            yield self._menu
            with VerticalScroll(id="form", can_focus=False):
                yield self._values
                yield self._input
                yield self._notes
            yield self._reader

    def on_mount(self) -> None:
        self._menu.show(map(_row, self._cards))
        self._go(self._place)

    # Drawing

    def _draw_values(self, width: int, height: int) -> Rows:
        card, place = self._card, self._cards.index(self._card) + 1
        count = words(msg("{n} of {all}", n=place, all=len(self._cards)), "muted")
        title = [*heading(kind_name(card.kind)), Cell(f" {card.number or ''}", "accent")]
        rows, self._keys_by_row = [spread(title, count, width)], [""]
        labels = {key: words(sentence(_label(key))) for key in card.keys}
        room = max(map(length, labels.values())) + 5
        for key, label in labels.items():
            is_known = key not in card.unknown
            cursor = Cell(signs.CURSOR if key == self._key else " ", "accent bold")
            tick = Cell(signs.TICK if is_known else " ", "good")
            value = words(card.text(key) or msg("none"), "bold" if is_known else "muted")
            line = [*padded([cursor, tick, Cell(" "), *label], room), *value]
            for row in wrap(line, width, room):
                rows.append(styled(padded(row, width), "on:surface" if key == self._key else ""))
                self._keys_by_row.append(key)
        return rows

    def _draw_notes(self, width: int, height: int) -> Rows:
        meaning, how = self._card.about(self._key)
        is_as_it_was = self._input.value == self._card.text(self._key)
        confirm = msg("If it is right already, Enter confirms it.") if is_as_it_was else ""
        notes = ((self._fault, "bad"), (meaning, ""), (how, "muted"), (confirm, "muted"))
        return [row for text, style in notes for row in paragraph(text, width, style)]

    def _draw_card(self, width: int, height: int) -> list[Line]:
        """Under it stand the next ones, so that the owner can have them ready."""
        if not self._drawn:
            return []
        rows = full_card(self._card.rules, self._drawn, min(width, WIDEST_CARD))
        later = (card for card in self._cards[self._cards.index(self._card) + 1 :] if card.unknown)
        names = [
            row
            for card in islice(later, NEXT_CARDS)
            for row in wrap(
                in_a_row([words(card.name), words(str(card.number or ""), "muted")]), width
            )
        ]
        has_room = names and len(rows) + len(names) + 2 <= height and not self._menu.display
        return [*rows, [], heading(term("cards", "Next")), *names] if has_room else rows

    def _go(self, place: int) -> None:
        if self._places[place][0] is not self._card:
            self._drawn = None
        self._place = place
        with self.prevent(Input.Changed, Menu.OptionHighlighted):
            self._input.value = self._card.text(self._key)
            self._menu.highlighted = self._cards.index(self._card)
        self._input.select_all()
        self.remark(msg("{pack}: {left}", pack=self._title, left=remaining(self._cards)))
        self._values.repaint()
        self.on_input_changed()

    def on_input_changed(self) -> None:
        """While the text is no value, the card stays as it last was."""
        try:
            self._drawn, self._fault = self._card.entry(self._key, self._input.value), ""
        except GahError as error:
            self._fault = error.message
        self._notes.repaint()
        self._reader.show(self._draw_card, self._card.rules)

    # Entering

    def action_confirm(self) -> None:
        """Take the value, and go on to the next that is not known."""
        is_first = not self._box.folder
        if not self._attempt(lambda: self._card.enter(self._key, self._input.value)):
            return
        if is_first:
            self.app.keep_mod(MOD_ID, is_kept=True)
        count = len(self._places)
        later = ((self._place + step) % count for step in range(1, count + 1))
        places = (n for n in later if self._is_next(*self._places[n], n))
        if (place := next(places, None)) is None:
            self.app.notify(plain(remaining(self._cards)).plain, markup=False)
            self.action_back()
        else:
            self._go(place)

    def _is_next(self, card: BoxCard, key: str, place: int) -> bool:
        """A card is walked to its end, so that the same keys always mean the same values."""
        return (card is self._card and place > self._place) or key in card.unknown

    def action_put_back(self) -> None:
        """Return to this edition's value."""
        is_known = self._key not in self._card.unknown
        if not is_known or self._attempt(lambda: self._card.put_back(self._key)):
            self._go(self._place)

    def _attempt(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except GahError as error:
            self._fault = error.message
            self._notes.repaint()
            return False
        self._menu.replace_option_prompt_at_index(self._cards.index(self._card), _row(self._card))
        return True

    # Going about

    def action_value(self, step: int) -> None:
        """Go to the next value or the one before, and leave this one as it was."""
        self._go((self._place + step) % len(self._places))

    def action_card(self, step: int) -> None:
        """Go to the next card or the one before."""
        self._go_to(self._cards[(self._cards.index(self._card) + step) % len(self._cards)])

    def _go_to(self, card: BoxCard, key: str = "") -> None:
        self._go(self._places.index((card, key or card.keys[0])))

    def action_find(self) -> None:
        """Ask for a card, since a pile seldom lies in our order."""

        def accept(text: str) -> str | None:
            cards = [card for card in self._cards if str(card.number) == text != "0"]
            named = [card for card in self._cards if folded(text) in folded(card.name)]
            cards += sorted(named, key=lambda card: not folded(card.name).startswith(folded(text)))
            if not cards:
                return msg("No card of this pack has that name or number.")
            self._go_to(cards[0])
            return None

        if self.is_active:
            text = msg("Type a part of its name, or its number.")
            self.app.push_screen(AskName(msg("Find a card"), text, accept=accept))

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._go_to(self._cards[event.option_index])

    def on_click(self, event: events.Click) -> None:
        row = event.screen_y - self._values.region.y
        if self._values.region.contains_point(event.screen_offset) and row:
            self._go_to(self._card, self._keys_by_row[row])


def _label(key: str) -> str:
    return msg("VP") if key == "vp" else data_term("field", key.replace("_", " ").replace(".", " "))


def _row(card: BoxCard) -> Content:
    return plain(" " if card.unknown else signs.TICK, "$good") + " " + plain(card.name)
