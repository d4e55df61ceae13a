"""The saved games: continue, rename, copy or delete."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.message import Message

from gah.engine.model.errors import GahError
from gah.kit.lines import Line, Rows, paragraph, words
from gah.packs.loading.catalog import available_packs
from gah.packs.reading.pack import Pack
from gah.session import TableView, saved_table
from gah.storage import saves
from gah.storage.saves import SaveInfo
from gah.text import joined, msg, plural, tr
from gah.text.figures import timed
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import AskName, Confirm, Notice
from gah.tui.screens.parts.lists import Grid, GridColumn
from gah.tui.screens.parts.names import pack_names, scores_line
from gah.tui.screens.parts.page import BACK, Page, Reader
from gah.tui.screens.parts.street import plots, street

COLUMNS = (
    GridColumn(msg("Name"), 16, share=2),
    GridColumn(msg("Players and scores"), 20, share=3),
    GridColumn(msg("Round"), 7),
    GridColumn(msg("Modules"), 16, share=2, from_width=100),
    GridColumn(msg("Saved"), 16),
)
NO_GAMES = msg("No games yet. Each game that you begin is saved here after every move.")


class SaveGlimpse(Reader):
    """The hotels of one save. A thread reads it, and passes over any that were left meanwhile."""

    @dataclass
    class Read(Message):
        """A save's table, or why there is none."""

        save: SaveInfo
        found: TableView | str

    def __init__(self, packs: Mapping[str, Pack]) -> None:
        super().__init__()
        self._packs = packs
        self._wanted: SaveInfo | None = None
        self._is_reading = False

    def look_at(self, save: SaveInfo | None) -> None:
        """Tell of a save at once, and draw its hotels when they have been read."""
        if save is None:
            self.show(lambda width, height: paragraph(NO_GAMES, width, "muted"))
        elif save != self._wanted:
            self.show(partial(self._draw, save, save.fault))
        self._wanted, is_new = save, save != self._wanted
        if is_new:
            self._begin_reading()

    def _begin_reading(self) -> None:
        if self._wanted and self._wanted.header and not self._is_reading:
            self._is_reading = True
            self.run_worker(partial(self._read, self._wanted), thread=True)

    def _read(self, save: SaveInfo) -> None:
        try:
            self.post_message(self.Read(save, saved_table(save.path)))
        except GahError as error:
            self.post_message(self.Read(save, error.message))

    def on_save_glimpse_read(self, event: Read) -> None:
        self._is_reading = False
        if event.save != self._wanted:
            self._begin_reading()
        else:
            rules = event.found.rules if isinstance(event.found, TableView) else None
            self.show(partial(self._draw, event.save, event.found), rules)

    def _draw(self, save: SaveInfo, found: TableView | str, width: int, height: int) -> Rows:
        facts = [save.path.name]
        if header := save.header:
            facts.insert(0, pack_names(header.packs, self._packs))
            facts += [msg("assisted")] if header.assisted else []
        caption = paragraph(joined(facts, " · "), width, "muted")
        if not isinstance(found, TableView):
            return [*caption, *paragraph(found, width, "bad")]
        coarse = self.app.terminal.is_coarse  # type: ignore[attr-defined]
        room = height - len(caption)
        hotels = street(found.rules, plots(found), width, room, coarse=coarse)
        return [*caption, *([] for _ in range((room - len(hotels) + 1) // 2)), *hotels]


class SavedGamesScreen(Page):
    """The newest first. The list reads only their headers."""

    HEADING = msg("Saved games")
    DEFAULT_CSS = """
    SavedGamesScreen {
        Grid { height: auto; max-height: 41%; margin-bottom: 1; }
        &.-tiny Grid { max-height: 75%; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "open", msg("open"), priority=True),
        Binding("r", "rename", msg("rename")),
        Binding("c", "copy", msg("copy")),
        Binding("d,delete", "delete", msg("delete")),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saves: list[SaveInfo] = []
        self._packs = available_packs()
        self._grid = Grid(COLUMNS)

    def compose_body(self) -> ComposeResult:
        yield self._grid
        yield SaveGlimpse(self._packs)

    def on_mount(self) -> None:
        self._reload()

    def _reload(self, go_to: Path | None = None) -> None:
        try:
            self._saves = saves.list_saves()
        except GahError as error:
            self._saves = []
            self.app.announce([error.message])
        paths = [save.path for save in self._saves]
        row = paths.index(go_to) if go_to in paths else self._grid.highlighted or 0
        self._grid.show([self._row(save) for save in self._saves], row)
        self.remark(plural("{n} game", "{n} games", len(self._saves)))
        self.on_data_table_row_highlighted()

    def _row(self, save: SaveInfo) -> list[Line]:
        if not (header := save.header):
            return [words(save.name, "bad"), words(save.fault, "bad"), [], [], []]
        played = msg("{round} of {rounds}", round=header.round, rounds=header.rounds)
        return [
            words(save.name, "" if header.finished else "bold"),
            words(scores_line(header)),
            words(msg("over"), "muted") if header.finished else words(played, "good"),
            words(pack_names(header.packs, self._packs), "muted"),
            words(timed(header.saved), "muted"),
        ]

    @property
    def _highlighted(self) -> SaveInfo | None:
        return None if (row := self._grid.highlighted) is None else self._saves[row]

    def _save(self) -> SaveInfo | None:
        return self._highlighted if self.is_active else None

    def on_data_table_row_highlighted(self) -> None:
        self.query_one(SaveGlimpse).look_at(self._highlighted)

    def on_data_table_row_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        """Go on with the highlighted game."""
        if save := self._save():
            self.app.open_save(save.path)

    def action_rename(self) -> None:
        """Give the highlighted game another name."""
        if save := self._save():
            self._ask_name(msg("Rename"), save.name, partial(saves.rename, save.path))

    def action_copy(self) -> None:
        """Copy the highlighted game."""
        if save := self._save():
            name = tr("{game} copy", game=save.name)
            self._ask_name(msg("Copy as"), name, partial(saves.copy, save.path))

    def _ask_name(self, title: str, value: str, act: Callable[[str], Path]) -> None:
        def accept(name: str) -> str | None:
            try:
                self._reload(act(name))
            except GahError as error:
                return error.message
            return None

        self.app.push_screen(AskName(title, value=value, accept=accept))

    def action_delete(self) -> None:
        """Delete the highlighted game, after asking."""
        if not (save := self._save()):
            return

        def delete() -> None:
            try:
                saves.delete(save.path)
            except GahError as error:
                self.app.push_screen(Notice(msg("This game cannot be deleted"), error.message))
            self._reload()

        text = msg("{game}\n\nIt will be gone for good, with its backup.", game=save.name)
        yes, no = Answer(msg("Delete"), delete), Answer(msg("Keep"))
        self.app.push_screen(Confirm(msg("Delete this game?"), text, yes, no, default=False))
