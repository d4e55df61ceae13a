"""The reason for refusing a move that bids and turned dice share."""

from gah.plugin import plural


def too_dear(cost: int, held: int) -> str:
    """Why something cannot be paid for."""
    return plural(
        "needs {n} krone, you have {held}", "needs {n} krones, you have {held}", cost, held=held
    ).named("too-dear")
