"""Positions with a lounge."""

from gah_celebrities import lounge
from gah_celebrities.entries import Celebrity
from gah_celebrities.lounge import Armchair
from tests.staging import position, stage

DICE = ("red", "blue", "yellow")


def party(
    *,
    guests=("gandhi", "tolkien", "curie"),
    chits=(0, 0, 0),
    on=(3, 4, 5),
    white=(1, 1, 2, 2, 3, 4, 6),
    stack=None,
    discards=(),
    hosting=(),
    packs=(),
    arrange=None,
    **rest,
):
    """`stage` with the red, blue and yellow dice `on` these spaces, and their `guests`.

    Seat 0 is already `hosting` some other celebrities.
    """

    def arrange_lounge(table):
        table._state.dice = (*on, *white, *[0] * (len(table._state.dice) - 3 - len(white)))
        for die, celebrity, chit in zip(DICE, guests, chits, strict=True):
            lounge.seat_celebrity(table, die, Armchair(celebrity, chit) if celebrity else None)
        rest = [id for id in table.rules.all(Celebrity) if id not in (*guests, *hosting, *discards)]
        table.set_pile(lounge.STACK, rest if stack is None else stack)
        table.set_pile(lounge.DISCARDS, discards)
        if arrange:
            arrange(table)

    held = [(Celebrity.kind, id) for id in hosting]
    return stage(packs=["celebrities", *packs], held=held, arrange=arrange_lounge, **rest)


def hosted(game, seat=0):
    return position(game, seat).held(Celebrity.kind)


def in_lounge(game):
    """Each celebrity with its chits, from the left."""
    return [chair[:2] for chair in lounge.armchairs(position(game)).values()]
