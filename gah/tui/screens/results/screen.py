"""After the game: the outcome, what can be learnt from it, and what to do next."""

from __future__ import annotations

from typing import ClassVar

from textual.binding import Binding, BindingType

from gah.engine.model.seating import HUMAN
from gah.session import Session
from gah.text import joined, msg
from gah.tui.screens.places import open_new_game
from gah.tui.screens.results.outcome import TABS, WAYS_OUT, OutcomeScreen
from gah.tui.screens.review.page import ReviewPage
from gah.tui.screens.review.replay import ReplayScreen
from gah.tui.screens.review.turn import TurnScreen
from gah.tui.widgets.picture import Painter

MORE_TABS = {"review": msg("Review"), "records": msg("Records")}
NEXT_STEPS = (
    Binding("r", "replay", msg("Replay"), False, tooltip=msg("Step through the game")),
    Binding("s", "again", msg("Same seed again"), False, tooltip=msg("The same cards and dice")),
    Binding("n", "new_game", msg("New game"), False, tooltip=msg("Choose players and modules")),
    Binding("t", "title", msg("Title screen"), False, tooltip=msg("This game stays saved")),
)
ORDINARY = ("again", "new_game")
"""The steps that follow only a game at one keyboard which is no challenge."""
WAYS_ON = Binding("escape", "back", msg("What next"))
"""After a challenge, the screen below has them."""


class ResultsScreen(OutcomeScreen):
    """With the review and the records, and the ways to another game."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "records", msg("all records")),
        *NEXT_STEPS,
        *WAYS_OUT,
    ]

    def __init__(self, session: Session) -> None:
        self._session, self._game = session, session.finished()
        table, has_review = self._game.table, bool(self._game.reviews)
        tabs = {id: title for id, title in MORE_TABS.items() if id != "review" or has_review}
        is_shared = len(session.own_seats) < sum(seat.kind == HUMAN for seat in table.seats)
        self._is_ordinary = not (table.rules.challenge or is_shared)
        steps = [step for step in NEXT_STEPS if self._is_ordinary or step.action not in ORDINARY]
        super().__init__(table, [*steps, WAYS_ON] if table.rules.challenge else steps, TABS | tabs)
        self._review: ReviewPage | None = None

    def on_mount(self) -> None:
        challenge = self._table.rules.challenge
        facts = [challenge.name if challenge else msg("seed {seed}", seed=self._game.seed)]
        self.remark(joined([*facts, msg("assisted")] if self._game.assisted else facts))

    async def show_page(self, page: str) -> None:
        if page == "review" and not self._review:
            self._review = ReviewPage(self._game)
            await self.query_one("#body").mount(self._review, after=self._reader)
        self._reader.display = page != "review"
        self.set_focus(None)
        if self._review:
            self._review.display = page == "review"
            (self._review.begin if page == "review" else self._review.stop)()
        if page == "records" and page not in self._painters:
            self._painters[page] = self._open_records()
        await super().show_page(page)
        self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        """The review goes on only behind one of its own turns."""
        if self._review and TurnScreen not in map(type, self.app.screen_stack[-1:]):
            self._review.stop()

    def on_screen_resume(self) -> None:
        if self._review and self._review.display:
            self._review.begin()

    def _open_records(self) -> Painter:
        from gah.tui.screens.records.book import RecordBook

        book = RecordBook(self._player)
        book.with_assisted = self._game.assisted
        self.app.announce(book.notices)
        return book.painter("overview")

    @property
    def _player(self) -> str:
        return next((self._table.seats[seat].name for seat in self._session.own_seats), "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The other pages of the records open from their first."""
        if action in ORDINARY:
            return self._is_ordinary
        return action != "records" or self._tabs.active == "records"

    def action_records(self) -> None:
        """Open all of the records."""
        from gah.tui.screens.records.screen import RecordsScreen

        if self.is_active:
            self.app.push_screen(RecordsScreen(self._player))

    def action_replay(self) -> None:
        """Step through the game."""
        if self.is_active:
            self.app.push_screen(ReplayScreen(self._game.replay))

    def action_again(self) -> None:
        """Begin a game with the same cards and dice."""
        if self.is_active:
            self.app.play(self._session.again())

    def action_new_game(self) -> None:
        """Choose another game."""
        if self.is_active:
            open_new_game(self.app)

    def action_title(self) -> None:
        """Put the game away."""
        self.app.go_to_title()
