"""The dialogs in which one player asks for an undo or a hint, and the others answer."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from gah.kit.lines import Line, Rows, paragraph, wrap
from gah.session.friends import Request, Visit, Wish
from gah.text import joined, listed, msg, plural
from gah.tui.base_app import BaseApp
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import Confirm
from gah.tui.friends.chat import ChatDialog
from gah.tui.friends.header import ASKS
from gah.tui.table.dialogs.asides import Asides
from gah.tui.table.keys import CHAT
from gah.tui.table.telling.log import log_line
from gah.tui.widgets.picture import Picture

ASSISTED = msg("The game's result would then be marked as assisted, for everyone.")


class PartyAsides(Asides):
    """It asks the others where their consent is needed."""

    def __init__(self, app: BaseApp, visit: Visit, refuse: Callable[[str], None]) -> None:
        super().__init__(app, visit.watcher)
        self._visit, self._refuse = visit, refuse

    def undo(self) -> bool:
        if not self._visit.watcher.needs_consent("undo"):
            return super().undo()
        undo = self._visit.watcher.to_undo
        reason = msg("Your move showed a die or a card that was unknown before.")
        if undo and undo.movers != {self._visit.seat}:
            reason = msg("Others have moved since, and their moves would be taken back too.")
        self._offer_to_ask("undo", msg("Ask to take your move back?"), reason)
        return True

    def hint(self) -> None:
        if self._visit.watcher.needs_consent("hint"):
            reason = msg("A hint shows you alone what the Master bot would do.")
            self._offer_to_ask("hint", msg("Ask for a hint?"), reason)
        else:
            super().hint()

    def _offer_to_ask(self, wish: Wish, title: str, reason: str) -> None:
        visit = self._visit
        if refusal := visit.why_not(wish):
            self._refuse(refusal)
            return
        others, away = visit.others, visit.watcher.notices.away
        said = [
            reason,
            plural(
                "{who} has to agree.", "{who} have to agree.", len(others), who=self._names(others)
            ),
        ]
        if away:
            said.append(
                plural(
                    "{who} is away, and can answer only on coming back.",
                    "{who} are away, and can answer only on coming back.",
                    len(away),
                    who=self._names(away),
                )
            )
        said += [ASSISTED] if visit.would_assist(visit.seat, wish) else []
        answers = Answer(msg("Ask"), partial(self._ask, wish)), Answer(msg("Not now"))
        self._app.push_screen(Confirm(title, joined(said, " "), *answers))

    def _names(self, seats: tuple[int, ...]) -> str:
        return listed(self._visit.seats[seat].name for seat in seats)

    def _ask(self, wish: Wish) -> None:
        if refusal := self._visit.ask(wish):
            self._refuse(refusal)


class Agree(Confirm):
    """It opens unasked, so no answer has the focus: an Enter meant for the table does nothing."""

    BINDINGS: ClassVar[list[BindingType]] = [
        CHAT,
        Binding("pageup", "scroll(-8)", show=False),
        Binding("pagedown", "scroll(8)", show=False),
    ]
    DEFAULT_CSS = "Agree.dialog .box Picture { margin-top: 1; max-height: 70vh; }"

    def __init__(self, visit: Visit, request: Request) -> None:
        answer = partial(visit.answer, request.number)
        yes = Answer(msg("Agree (y)"), partial(answer, agrees=True))
        no = Answer(msg("Refuse (n)"), partial(answer, agrees=False))
        super().__init__(msg("Do you agree?"), "", yes, no, default=None)
        self._visit, self._request = visit, request
        self._picture = Picture(self._draw, visit.rules)

    def compose_body(self) -> ComposeResult:
        yield self._picture

    def follow(self) -> None:
        """Close if the request has ended. Otherwise a bot may have added to what is at stake."""
        request = self._visit.request
        if request and request.number == self._request.number:
            self._picture.repaint()
        else:
            self.finish()

    def on_screen_resume(self) -> None:
        self.follow()

    def action_chat(self) -> None:
        """Talk it over first."""
        self.app.push_screen(ChatDialog(self._visit))

    def action_scroll(self, rows: int) -> None:
        """Read on."""
        self._picture.scroll_relative(y=rows, animate=False)

    def _draw(self, width: int, height: int) -> Rows:
        visit, request = self._visit, self._request
        asks = ASKS[request.wish].fill(who=visit.seats[request.seat].name)
        rows: list[Line] = paragraph(asks, width, f"seat{request.seat} bold")
        if visit.would_assist(request.seat, request.wish):
            rows += paragraph(ASSISTED, width)
        if request.wish == "undo" and (
            lines := [*filter(None, map(log_line, visit.at_stake(request.seat)))]
        ):
            rows += [[], *paragraph(msg("This would be taken back:"), width, "muted")]
            rows += [row for line in lines for row in wrap(line, width, 2)]
        return rows
