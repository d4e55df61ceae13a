"""The turns of a finished game where the Strong bot would have done clearly better."""

from collections.abc import Callable, Sequence
from itertools import groupby

from textual.content import Content

from gah.session import FinishedGame
from gah.tui.screens.page import BLANK, stacked, styled
from gah.tui.widgets.text import plain


def review_text(game: FinishedGame, should_stop: Callable[[], bool]) -> Content:
    """The review of each human's turns. It takes a while, so call it from a worker."""
    rows: list[Content] = []
    for seat, slips in game.review(should_stop):
        rows.append(styled(game.table.seats[seat].name, f"bold $seat{seat}"))
        if not slips:
            rows += [styled("Strong found no turn to play clearly better.", "$good"), BLANK]
        for slip in slips:
            rows += [
                styled(
                    f"Round {slip.round}: Strong expects {slip.gain:.0f} VP more by the end",
                    "bold $accent",
                ),
                styled("- Played: ", "bold") + styled(_turn(slip.played), "$muted"),
                styled("- Strong: ", "bold $good") + styled(_turn(slip.better), "$muted"),
                styled("- Why: ", "bold") + plain(slip.reason),
                BLANK,
            ]
    return stacked(rows) if rows else styled("No human played, so there is no review.", "$muted")


def _turn(moves: Sequence[str]) -> str:
    """Moves in a row, with a repeated one said once."""
    runs = ((move, len(list(run))) for move, run in groupby(moves))
    return "; ".join(move if count == 1 else f"{move} (x{count})" for move, count in runs)
