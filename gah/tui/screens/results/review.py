"""The turns of a finished game where the Master bot would have done clearly better."""

from collections.abc import Sequence
from itertools import groupby

from gah.kit.counters import seat_name
from gah.kit.full_cards import text_card
from gah.kit.lines import Line, in_a_row, paragraph, words
from gah.session import Review, TableView
from gah.text import joined, msg

WIDEST = 100


def draw_review(table: TableView, reviews: Sequence[Review], width: int, height: int) -> list[Line]:
    """A card for each slip of each human."""
    if not reviews:
        return paragraph(msg("No human played, so there is no review."), width, "muted")
    rows: list[Line] = []
    for seat, slips in reviews:
        rows.append(seat_name(table.seats, seat, width))
        if not slips:
            rows += [*paragraph(msg("Master found no turn to play clearly better."), width), []]
        for slip in slips:
            title = msg("Round {round}: Master expects {vp} VP more by the end")
            lines = [
                in_a_row([words(msg("Played:"), "bold"), words(_turn(slip.played), "muted")]),
                in_a_row([words(msg("Master:"), "good bold"), words(_turn(slip.better))]),
                in_a_row([words(msg("Why:"), "bold"), words(slip.reason)]),
            ]
            name = title.fill(round=slip.round, vp=round(slip.gain))
            rows += [*text_card(name, lines, min(width, WIDEST), f"seat{seat}"), []]
    return rows


def _turn(moves: Sequence[str]) -> str:
    """Moves in a row, with a repeated one said once."""
    runs = ((move, len(list(run))) for move, run in groupby(moves))
    return joined(
        (move if n == 1 else msg("{move} (×{n})", move=move, n=n) for move, n in runs), "; "
    )
