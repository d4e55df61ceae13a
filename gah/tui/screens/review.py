"""The turns of a finished game where the Strong bot would have done clearly better."""

from collections.abc import Callable

from textual.content import Content

from gah.bots.review import review
from gah.engine.game import Game, timeline_of
from gah.engine.setup import HUMAN
from gah.tui.paint import plain
from gah.tui.screens.page import BLANK, stacked, styled


def review_text(game: Game, should_stop: Callable[[], bool]) -> Content:
    """The review of each human's turns. It takes a while, so call it from a worker."""
    rows: list[Content] = []
    for number, seat in enumerate(timeline_of(game).state.setup.seats):
        if seat.kind != HUMAN:
            continue
        slips = review(game, number, should_stop)
        rows.append(styled(seat.name, f"bold $seat{number}"))
        if not slips:
            rows += [styled("Strong found no turn to play clearly better.", "$good"), BLANK]
        for slip in slips:
            rows += [
                styled(f"Round {slip.round}: about {slip.gain:.0f} VP more", "bold $accent"),
                styled("- Played: ", "bold") + styled("; ".join(slip.played), "$muted"),
                styled("- Strong: ", "bold $good") + styled("; ".join(slip.better), "$muted"),
                plain(slip.reason),
                BLANK,
            ]
    return stacked(rows) if rows else styled("No human played, so there is no review.", "$muted")
