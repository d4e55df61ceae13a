"""The records: games, wins, best and mean for each kind of game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from gah.packs.loading.catalog import available_packs
from gah.packs.reading.pack import Pack
from gah.storage.profile.records import Matchup, load_records
from gah.tui.screens.names import pack_names, seat_label
from gah.tui.screens.page import BLANK, Page, Reader, fitted, stacked, styled
from gah.tui.widgets.text import plain

NUMBER_WIDTH, MAX_LABEL = 6, 60


def draw_records(summaries: Sequence[Matchup], packs: Mapping[str, Pack], width: int) -> Content:
    """Unassisted games first, and assisted ones apart."""
    if not summaries:
        return styled("No finished games yet. Each one that you finish is counted here.", "$muted")
    label_width = max(8, min(MAX_LABEL, width - 4 * NUMBER_WIDTH))

    def row(label: Content, *cells: object) -> Content:
        columns = (fitted(str(cell), NUMBER_WIDTH, right=True) for cell in cells)
        return BLANK.join([fitted(label, label_width), *columns])

    rows: list[Content] = []
    for is_assisted, title in ((False, "On your own"), (True, "Assisted by hints or undo")):
        if lines := [line for line in summaries if line.assisted == is_assisted]:
            rows += [BLANK] * bool(rows)
            rows.append(row(plain(title), "Games", "Wins", "Best", "Mean").stylize("bold $accent"))
        for line in lines:
            rivals = ", ".join(seat_label(seat, packs) for seat in line.opponents)
            who, *more = plain(f"{line.player} v {rivals}").wrap(label_width)
            rows += [row(who, line.games, line.wins, line.best, f"{line.mean:.1f}"), *more]
            setup = [pack_names(line.packs, packs) or "Base game"]
            setup += [f"{key.removeprefix('base.')} {value}" for key, value in line.options.items()]
            rows.append(styled(f"  {'; '.join(setup)}", "$muted"))
    return stacked(rows)


class RecordsScreen(Page):
    """Every record, the kind of game last played first."""

    HEADING = "Records"

    def compose_body(self) -> ComposeResult:
        yield Reader()

    def on_mount(self) -> None:
        show_records(self)


def show_records(page: Page) -> None:
    """Fill a page's reader with the records, and tell of any damage to them."""
    records = load_records()
    page.app.announce(records.notices)
    draw = partial(draw_records, records.matchups(), available_packs())
    page.query_one(Reader).show("Records", draw)
