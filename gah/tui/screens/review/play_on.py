"""Going on from a point of a finished game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gah.engine.model.moves import Move
from gah.session import Session
from gah.session.finished import Replay
from gah.text import msg
from gah.tui.dialogs.dialog import Answer
from gah.tui.dialogs.questions import Confirm

if TYPE_CHECKING:
    from gah.tui.app import GahApp


def offer_to_play_on(app: GahApp, replay: Replay, moves: int, then: Sequence[Move] = ()) -> None:
    """Say what it means, and on a yes go to the table of the new game."""

    def play_on() -> None:
        try:
            session = Session.play_on(replay, moves, then)
        except Exception as error:  # a plugin's, in a move that the game never made
            app.report_crash(error)
        else:
            app.play(session)

    text = msg(
        "A new game goes on from here, with the same cards and dice to come. "
        "It counts as assisted. The finished game stays saved as it is."
    )
    answers = Answer(msg("Play on"), play_on), Answer(msg("Not now"))
    app.push_screen(Confirm(msg("Play on from here?"), text, *answers))
