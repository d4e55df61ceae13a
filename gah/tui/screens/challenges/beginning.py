"""Takes a player to the table of a challenge."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gah.engine.model.errors import GahError
from gah.kit.goals import briefing_rows
from gah.session import Session
from gah.session.career import briefing_of, unfinished_try
from gah.text import msg, term
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import Confirm, Notice
from gah.tui.table.dialogs.reading import Reading

if TYPE_CHECKING:
    from gah.tui.app import GahApp


class GoOnOrBeginAgain(Confirm):
    """Escape does neither."""

    def action_cancel(self) -> None:
        self.finish()


def begin_challenge(app: GahApp, id: str, *, briefed: bool) -> None:
    """Begin it, or offer to go on if its last try is unfinished."""
    begin = partial(sit_down, app, partial(Session.challenge, id), briefed=briefed)
    save = unfinished_try(id)
    if not (save and save.header) or (app.session and app.session.path == save.path):
        begin()
        return
    text = msg("Your last try at it is saved in round {round}.", round=save.header.round)
    go_on = Answer(term("saved game", "Go on"), partial(app.open_save, save.path))
    app.push_screen(GoOnOrBeginAgain(msg("Go on?"), text, go_on, Answer(msg("Begin again"), begin)))


def sit_down(app: GahApp, take_seat: Callable[[], Session], *, briefed: bool = True) -> None:
    """Go to the table of a game, or say why there is none."""
    try:
        session = take_seat()
    except GahError as error:
        app.push_screen(Notice(msg("This game cannot be played"), error.message))
        return
    app.play(session)
    if not briefed:
        brief(app, session)


def brief(app: GahApp, session: Session) -> None:
    """Lay the story, the goals and the house rules over the table."""
    briefing = briefing_of(session.rules)
    if briefing.goals and not session.has_begun:
        page = partial(briefing_rows, briefing)
        app.push_screen(Reading(briefing.name, lambda: [page], session.rules, Answer(msg("Begin"))))


def offer_to_begin_again(app: GahApp, session: Session) -> None:
    """Give up a try that is under way."""
    text = msg("You get the same cards and dice. This try is deleted, unless you have named it.")
    again = Answer(msg("Begin again"), partial(try_again, app, session, keep=False))
    app.push_screen(Confirm(msg("Begin again?"), text, again, Answer(msg("Play on"))))


def try_again(app: GahApp, session: Session, *, keep: bool) -> None:
    """A new game of the same challenge."""
    if not keep:
        session.discard()
    app.play(session.again())
