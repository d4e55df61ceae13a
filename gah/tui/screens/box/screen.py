"""What is left to enter, pack by pack, and what becomes of the mod."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from gah.engine.model.errors import GahError
from gah.kit import signs
from gah.kit.full_cards import full_card
from gah.kit.lines import Cell, Line, Rows, beside, paragraph, words
from gah.kit.tracks import bar
from gah.storage.box import MOD_ID, BoxCard, BoxSection, MyBox
from gah.text import msg, term
from gah.tui.dialogs.questions import AskName, Notice
from gah.tui.screens.box.entry import BoxEntryScreen, remaining
from gah.tui.screens.parts.lists import Grid, GridColumn
from gah.tui.screens.parts.page import BACK, Page, Reader, heading
from gah.tui.widgets.picture import Picture

BAR, CARD_WIDTH = 24, 38
COLUMNS = (
    GridColumn(msg("Pack"), 26, share=1),
    *(GridColumn(title, 6, is_number=True) for title in (msg("Cards"), msg("Values"))),
    GridColumn(msg("Entered"), BAR),
    GridColumn(msg("Left"), 4, is_number=True),
)
INTRODUCTION = msg(
    "Some printed values were not to hand, so this edition supplies its own. "
    "If you own the box, type yours in, a few keys a card. "
    "Each is saved at once, so you can stop anywhere and go on later."
)


class MyBoxScreen(Page):
    """Enter goes to the first value of a pack that is still to be given."""

    HEADING = msg("My box")
    DEFAULT_CSS = """
    MyBoxScreen {
        #head { padding: 0 1; margin: 1 0; }
        #state { padding: 0 1; background: $surface; }
        Grid { height: auto; max-height: 60%; max-width: 100; }
        Reader { padding: 0 1; overflow: hidden; }
        &.-tall #head { margin: 0 0 1 0; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", msg("type them in"), priority=True),
        Binding("k", "keep", msg("on or off"), tooltip=msg("Keep your values on in every game")),
        Binding("x", "export", msg("export"), tooltip=msg("A zip to share")),
        BACK,
    ]

    def __init__(self, box: MyBox) -> None:
        super().__init__()
        self._box, self._grid = box, Grid(COLUMNS)
        self._foot = Picture(self._draw_foot, id="state")
        self._next = Reader()

    def compose_body(self) -> ComposeResult:
        yield Picture(lambda width, height: paragraph(INTRODUCTION, min(width, 98)), id="head")
        yield self._grid
        yield self._next
        yield self._foot

    def on_screen_resume(self) -> None:
        sections, row = self._box.sections, self._grid.highlighted
        if row is None:  # where the owner left off, if a pack is half done
            row = max(range(len(sections)), key=lambda n: _urgency(sections[n].cards), default=0)
        self._grid.show(list(map(_row, sections)), row)
        self.remark(remaining(self._box.cards))
        self._foot.repaint()
        self.on_data_table_row_highlighted()
        self.refresh_bindings()

    def on_data_table_row_highlighted(self) -> None:
        if (row := self._grid.highlighted) is not None:
            cards = [card for card in self._box.sections[row].cards if card.unknown]
            self._next.show(partial(_draw_next, cards), cards[0].rules if cards else None)

    def _draw_foot(self, width: int, height: int) -> Rows:
        if not self._box.folder:
            text = msg("Your values become the mod {mod}, which is then kept on.", mod=MOD_ID)
            return paragraph(text, width, "muted")
        state, style = msg("Your values are off, unless you tick them for a game."), "accent"
        if MOD_ID in self.app.settings.kept_mods:
            state, style = msg("Your values are on in every game that has their cards."), "good"
        place = msg("They are the mod in {path}", path=str(self._box.folder))
        return [*paragraph(state, width, style), *paragraph(place, width, "muted")]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """There is no mod until a value is entered."""
        return action not in ("keep", "export") or bool(self._box.folder)

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        """Go to the cards of the pack under the cursor."""
        if self.is_active and (row := self._grid.highlighted) is not None:
            if (section := self._box.sections[row]).cards:
                self.app.push_screen(BoxEntryScreen(self._box, section))

    def action_keep(self) -> None:
        """Switch the setting."""
        self.app.keep_mod(MOD_ID, is_kept=MOD_ID not in self.app.settings.kept_mods)
        self._foot.repaint()

    def action_export(self) -> None:
        """Ask where the zip goes."""
        written = []

        def accept(typed: str) -> str | None:
            try:
                written.append(self._box.export(typed or "~"))
            except GahError as error:
                return error.message
            return None

        def tell() -> None:
            text = msg("It is in {path}. A friend adds it with: gah mods install {file}")
            text = text.fill(path=str(written[0]), file=written[0].name)
            self.app.push_screen(Notice(msg("Exported"), text))

        if self.is_active:
            text = msg("Give a folder or a new file for the zip.")
            self.app.push_screen(AskName(msg("Export"), text, value="~", accept=accept, then=tell))


def _draw_next(cards: Sequence[BoxCard], width: int, height: int) -> Rows:
    """The first that are left, as far as they fit whole."""
    first = cards[: (width + 1) // (CARD_WIDTH + 1)]
    drawn = (full_card(card.rules, card.entry(), CARD_WIDTH) for card in first)
    whole = list(takewhile(lambda rows: len(rows) < height, drawn))
    return [heading(term("cards", "Next")), *beside(*whole)] if whole else []


def _urgency(cards: Sequence[BoxCard]) -> tuple[bool, bool]:
    left = sum(len(card.unknown) for card in cards)
    return bool(left), left < sum(len(card.keys) for card in cards)


def _row(section: BoxSection) -> list[Line]:
    total = sum(len(card.keys) for card in section.cards)
    left = sum(len(card.unknown) for card in section.cards)
    return [
        words(section.name),
        *([Cell(str(count), "muted")] for count in (len(section.cards), total)),
        bar(total - left, total, BAR),
        [Cell(str(left), "bold") if left else Cell(signs.TICK, "good")],
    ]
