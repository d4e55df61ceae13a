"""The reasons for refusing a move that several choices share."""

from collections.abc import Iterable

from gah.text import Message, data_term, joined, msg

SPELLING = "spelling"
"""The id of any advice on how to type a move."""
NOT_IN_CAFE = msg("that guest is not in your café").named("not-in-cafe")


def choose_from(answers: Iterable[object]) -> Message:
    """What could be typed instead."""
    return msg("choose from: {answers}", answers=joined(map(str, answers))).named("choose-from")


def as_typed(kind: str, id: str) -> Message:
    """An entry as a move names it. Where its id is also its name, it translates as that does."""
    return data_term(kind, id)
