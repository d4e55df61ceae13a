"""Positions with ballrooms on the table."""

from gah_ballrooms import floor
from gah_ballrooms.entries import RehearsalRoom
from gah_ballrooms.places import DancePlace
from tests.staging import position, stage

BALLROOMS = ("apollosaal", "zum-sperl", "zur-kettenbruecke")


def ball(
    *,
    ballrooms=BALLROOMS,
    dancers=(),
    room="winter-salon",
    waiting=(0, 0, 5),
    champagne=0,
    kitchen=None,
    packs=(),
    arrange=None,
    **rest,
):
    """`stage` with ballrooms. `dancers` lists each seat's places, as in "apollosaal top".

    Unless told otherwise, the players' dancers all wait in one area, so no area is asked for.
    """

    def arrange_ballrooms(table):
        floor.lay_out(table, ballrooms)
        for seat, places in enumerate(dancers):
            for place in places:
                floor.put_dancer(table.at(seat), DancePlace.from_args(place.split()))
        for seat in table.everyone():
            if seat.is_opponent:
                floor.set_waiting(seat, [10 - floor.placed(seat)])
            else:
                floor.move_in(seat, table.rules.all(RehearsalRoom)[room])
                if waiting:
                    floor.set_waiting(seat, waiting)
        if arrange:
            arrange(table)

    kitchen = {"champagne": champagne, **(kitchen or {})}
    return stage(packs=["ballrooms", *packs], kitchen=kitchen, arrange=arrange_ballrooms, **rest)


def dancers(game, seat=0):
    """Where a seat's dancers stand, from the left and from the bottom."""
    seen = position(game, seat)
    return [
        " ".join(place.args)
        for ballroom in floor.ballrooms(seen).values()
        for place in floor.places_in(seen, ballroom)
        for _ in range(floor.dancers_at(seen, place).count(seat))
    ]


def waiting(game, seat=0):
    return floor.waiting(position(game, seat))


def champagne(game, seat=0):
    return position(game, seat).stock("champagne")


def belongings(game):
    """All that a reward or bonus can change for seat 0, as numbers."""
    seen = position(game)
    return {
        **{what: seen.stock(what) for what in (*seen.rules.tracks, *seen.rules.items)},
        "hand": len(seen.hand),
        "staff": len(seen.staff),
        "guests": len(seen.cafe),
        "tiles": len(seen.rooms) - len(seen.empty_rooms()),
        "occupied": len(seen.occupied_rooms()),
        "dancers": floor.placed(seen),
    }


def changes(game, *moves):
    """What these moves change. They have to leave nothing pending."""
    before = belongings(game)
    game.play(*moves)
    assert not position(game)._state.stack, game.view(0).prompt
    return {what: n - before[what] for what, n in belongings(game).items() if n != before[what]}
