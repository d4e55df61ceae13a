"""The saved games: continue, rename, copy or delete."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from gah.engine.model.errors import GahError
from gah.packs.loading.catalog import available_packs
from gah.storage import saves
from gah.storage.format.header import SaveHeader
from gah.storage.saves import SaveInfo
from gah.text.superseded import counted
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import AskName, Confirm, Notice
from gah.tui.screens.names import pack_names, scores_line
from gah.tui.screens.page import WIDE, Menu, Page, fitted, stacked, styled
from gah.tui.widgets.text import plain

ROUND_WIDTH, DATE_WIDTH, FRAME_WIDTH = 8, 17, 5


class SavedGamesScreen(Page):
    """The newest first. Only headers are read until a game is opened."""

    HEADING = "Saved games"
    KEYS = (("enter", "open"),)
    DEFAULT_CSS = """
    SavedGamesScreen #columns { height: 1; padding: 0 2; color: $muted; text-wrap: nowrap; }
    SavedGamesScreen #about { height: 4; padding: 0 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "rename", "rename"),
        Binding("c", "copy", "copy"),
        Binding("d,delete", "delete", "delete"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saves: list[SaveInfo] = []
        self._packs = available_packs()

    def compose_body(self) -> ComposeResult:
        yield Static(id="columns")
        yield Menu()
        yield Static(id="about")

    def on_mount(self) -> None:
        self._reload()

    def on_resize(self) -> None:
        self._list(self.query_one(Menu).highlighted or 0)

    def _reload(self, go_to: Path | None = None) -> None:
        try:
            self._saves = saves.list_saves()
        except GahError as error:
            self._saves = []
            self.app.announce([str(error)])
        paths = [save.path for save in self._saves]
        self._list(paths.index(go_to) if go_to in paths else self.query_one(Menu).highlighted or 0)

    def _list(self, highlighted: int) -> None:
        if not self.size.width:  # the first resize is still to come
            return
        heads = self._columns("Name", "Players and scores", "Round", "Modules", "Saved")
        self.query_one("#columns", Static).update(heads)
        menu = self.query_one(Menu)
        menu.border_subtitle = counted(len(self._saves), "game")
        menu.show(map(self._row, self._saves), highlighted)
        if not self._saves:
            about = "No games yet. Each game that you begin is saved here after every move."
            self.query_one("#about", Static).update(about)

    def _columns(self, name: str, scores: str, round: str, packs: str, date: str) -> Content:
        room = max(self.size.width - FRAME_WIDTH - ROUND_WIDTH - DATE_WIDTH, 24)
        packs_width = room // 4 if self.size.width >= WIDE else 0
        name_width = (room - packs_width) * 2 // 5
        cells = (
            (name, name_width),
            (scores, room - packs_width - name_width),
            (round, ROUND_WIDTH),
            (packs, packs_width),
            (date, DATE_WIDTH),
        )
        return Content(" ").join(fitted(t, w - 1) for t, w in cells if w)

    def _row(self, save: SaveInfo) -> Content:
        if not (header := save.header):
            return self._columns(save.name, save.fault, "", "", "").stylize("$bad")
        round = "over" if header.finished else f"{header.round} of {header.rounds}"
        packs = pack_names(header.packs, self._packs)
        row = self._columns(save.name, scores_line(header), round, packs, _date(header))
        return row.stylize("$muted") if header.finished else row

    def _save(self) -> SaveInfo | None:
        index = self.query_one(Menu).highlighted
        return self._saves[index] if self.is_active and index is not None else None

    def on_option_list_option_highlighted(self) -> None:
        if (index := self.query_one(Menu).highlighted) is None:
            return
        save = self._saves[index]
        if header := save.header:
            packs = pack_names(header.packs, self._packs) or "The base game"
            assisted = ", assisted" if header.assisted else ""
            lines = [styled(scores_line(header), "bold"), plain(packs + assisted)]
        else:
            lines = [styled(f"{save.name}: {save.fault}", "$bad")]
        self.query_one("#about", Static).update(stacked([*lines, styled(save.path.name, "$muted")]))

    def on_option_list_option_selected(self) -> None:
        if save := self._save():
            self.app.open_save(save.path)

    def action_rename(self) -> None:
        """Give the highlighted game another name."""
        if save := self._save():
            self._ask_name("Rename", save.name, lambda name: saves.rename(save.path, name))

    def action_copy(self) -> None:
        """Copy the highlighted game."""
        if save := self._save():
            self._ask_name("Copy as", f"{save.name} copy", lambda name: saves.copy(save.path, name))

    def _ask_name(self, title: str, value: str, act: Callable[[str], Path]) -> None:
        def accept(name: str) -> str | None:
            try:
                self._reload(act(name))
            except GahError as error:
                return str(error)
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
                self.app.push_screen(Notice("This game cannot be deleted", str(error)))
            self._reload()

        text = f"{save.name}\n\nIt will be gone for good, with its backup."
        question = Confirm(
            "Delete this game?", text, Answer("Delete", delete), Answer("Keep"), default=False
        )
        self.app.push_screen(question)


def _date(header: SaveHeader) -> str:
    return f"{header.saved:%Y-%m-%d %H:%M}"
